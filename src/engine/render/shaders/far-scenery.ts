// The shaders of far scenery. The camera is orthographic, so the vertex shader draws what is deep nearer the middle.

import type { Shader } from '../materials';
import { LAYER_HEIGHT } from '../sprites';
import { EYE_METRES, GRAIN_METRES } from '../far-view';
import { LIT_VERTEX, SURFACE_DETAIL } from './surface';

export const GROUND_LIGHT_COUNT = 3;

const SHARED = `
// The fog's colour, and the time.
uniform vec4 fog;
// The lit colour, and the share of fog.
varying vec4 shade;
// Plating, grain and glow.
varying vec3 finish;
// Where this is on the model and in the world, in metres.
varying vec4 skin;
// Where it shows on the plane of flight.
varying vec2 shown;
`;

/** The matrix's last spare number is its scale. */
const vertexSource = `${LIT_VERTEX}${SHARED}
// The viewpoint in metres, the fog at the plane of flight, and the depth at which it is whole.
uniform vec4 viewpoint;
// The camera's position, and its units to a metre.
uniform vec3 camera;

void main() {
  vec4 base = baseOfPaint();
  vec4 coat = finishOfPaint();
  vec3 place = world3.xyz + turned(position);
  vec3 facing = unit(turned(normal));
  float depth = max(0.0, -place.z);

  float wave = 1.0 - coat.w * (0.35 + 0.35 * sin(fog.w * 1.3 + (place.x + place.y) * 0.011 + place.z * 0.02));
  vec3 lit = base.rgb * diffuse(facing) + highlights(facing, coat.z) * 0.5;
  // Lights carry further through fog than surfaces do.
  float foggy = mix(viewpoint.z, 1.0, min(1.0, depth / viewpoint.w));
  shade = vec4(mix(lit, base.rgb * wave, base.a), mix(foggy, foggy * foggy * foggy, base.a));
  finish = vec3(coat.xy, base.a);
  vec3 metres = position * world3.w;
  skin = vec4(abs(normal.z) > 0.6 ? metres.xy : vec2(abs(normal.x) > abs(normal.y) ? metres.y : metres.x, metres.z), place.xy);

  float distance = 1.0 + depth / ${EYE_METRES}.0;
  shown = camera.xy + (place.xy - viewpoint.xy) * camera.z / distance;
  float height = mix(${LAYER_HEIGHT.deepest}.0, ${LAYER_HEIGHT.ground}.0, 1.0 / distance);
  // Multiplying by the distance keeps patterns straight on a face that slopes away.
  gl_Position = viewProjection * vec4(shown, -height, 1.0) * distance;
}`;

export const PLAIN_FAR_SHADER: Shader = {
  vertexSource,
  fragmentSource: `${SHARED}
void main() {
  gl_FragColor = vec4(mix(shade.rgb, fog.rgb, shade.a), 0.0);
}`,
};

export const DETAILED_FAR_SHADER: Shader = {
  vertexSource,
  fragmentSource: `${SHARED}${SURFACE_DETAIL}
// For each light: its place and reach, then its colour.
uniform vec3 lights[${GROUND_LIGHT_COUNT * 2}];

void main() {
  float grain = texture2D(clouds, skin.xy / ${GRAIN_METRES}.0).a - 0.5;
  float mist = texture2D(clouds, skin.zw * 0.0007 + fog.w * vec2(0.004, 0.0015)).r - 0.5;
  vec3 light = vec3(mix(1.0, plating(skin.xy / 42.0), finish.x) * (1.0 + grain * (finish.y * 0.85 + finish.x * 0.3)));
  vec3 blasts = vec3(0.0);
  for (int index = 0; index < ${GROUND_LIGHT_COUNT * 2}; index += 2) {
    float falloff = max(0.0, 1.0 - length(shown - lights[index].xy) / lights[index].z);
    blasts += lights[index + 1] * falloff * falloff;
  }
  // The light levels off, so that the ground never grows as bright as a hull.
  light += blasts * 1.5 / (1.0 + blasts * 0.9);
  // Banks of mist drift between the clear tops and the fog at the bottom.
  float foggy = clamp(shade.a + mist * 2.6 * shade.a * (1.0 - shade.a) * (1.0 - finish.z), 0.0, 1.0);
  gl_FragColor = vec4(mix(shade.rgb * light, fog.rgb, foggy), 0.0);
}`,
};
