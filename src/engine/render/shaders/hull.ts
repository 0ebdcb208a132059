// The shaders of solid models, and of the faint ones behind them. Alpha is how far a pixel is kept from blooming.

import type { Shader } from '../materials';
import { LIT_VERTEX, SURFACE_DETAIL } from './surface';

/** A lamp's colour is three bytes in one number, where 255 is this bright. */
export const BRIGHTEST_LAMP = 2.2;
/** Law 1: scenery is this faint so that it is never taken for something solid. */
const FAINT_OPACITY = 0.08;

/** The matrix's spare numbers are where the instance's lamp is from its centre, the lamp's reach, and its colour. */
const vertexSource = `${LIT_VERTEX}
attribute vec4 tint;
// How worn the hull is, and its radius.
attribute vec4 hull;
varying vec4 shade;
// Where on the hull this is, in plates and in radii.
varying vec4 skin;
// Plating, grain and wear.
varying vec3 finish;

void main() {
  vec4 base = baseOfPaint();
  vec4 coat = finishOfPaint();
  vec3 local = turned(position);
  vec3 facing = unit(turned(normal));
  float radius = hull.y;
  vec3 lamp = floor(mod(vec3(world3.w) / vec3(65536.0, 256.0, 1.0), 256.0)) * ${(BRIGHTEST_LAMP / 255).toFixed(6)};

  vec3 toLamp = vec3(world0.w - local.x, world1.w - local.y, world2.w * 0.14);
  float falloff = max(0.0, 1.0 - length(toLamp) / world2.w);
  vec3 lamplight = lamp * falloff * (0.2 + max(0.0, dot(facing, unit(toLamp))));
  // The side nearer the key light is a little brighter, which keeps flat decks from looking like cut paper.
  float sheen = 1.0 + 0.2 * dot(local.xy, lighting[0].xy) / radius;
  vec3 lit = base.rgb * (diffuse(facing) * sheen + lamplight) + lamplight * 0.08 + highlights(facing, coat.z);
  vec3 colour = mix(lit, base.rgb * 1.1, base.a);
  // A positive amount washes the hull with the tint, and a negative one dyes it.
  shade = vec4(tint.a < -0.5 ? colour * tint.rgb : mix(colour, tint.rgb, tint.a), 1.0 - base.a * base.a);

  vec2 chart = position.xy + position.z * vec2(0.6, 0.5) * coat.y;
  skin = vec4(position.xy * (0.9 + radius * 0.035), chart);
  finish = vec3(coat.xy * (1.0 - max(0.0, tint.a)), hull.x * (1.0 - base.a * base.a));
  gl_Position = viewProjection * vec4(world3.xy + local.xy, -world3.z - local.z, 1.0);
}`;

const VARYINGS = 'varying vec4 shade;\nvarying vec4 skin;\nvarying vec3 finish;\n';

export const PLAIN_HULL_SHADER: Shader = {
  vertexSource,
  fragmentSource: `${VARYINGS}
void main() {
  float soot = finish.z * smoothstep(-0.2, 0.9, sin(skin.z * 6.0 + 1.0) * sin(skin.w * 5.0 + skin.z * 2.0) + finish.z * 0.4);
  gl_FragColor = vec4(shade.rgb * (1.0 - soot * 0.45), shade.a);
}`,
};

export const DETAILED_HULL_SHADER: Shader = {
  vertexSource,
  fragmentSource: `${VARYINGS}${SURFACE_DETAIL}
void main() {
  vec4 noise = texture2D(clouds, skin.zw * (0.2 + finish.y * 0.22) + 0.3);
  float tone = mix(1.0, plating(vec2(skin.x, abs(skin.y) + 0.5)), finish.x) * (1.0 + finish.y * (noise.a - 0.5) * 0.75);
  // Soot spreads as the hull wears, and at last its heart burns through.
  float burn = noise.b * 1.25 + finish.z * 0.52 - 0.92;
  float soot = smoothstep(-0.12, 0.08, burn) * min(1.0, finish.z * 5.0);
  float ember = smoothstep(0.26, 0.4, burn) * finish.z * (1.0 - finish.y);
  gl_FragColor = vec4(shade.rgb * tone * (1.0 - soot * 0.5) + vec3(1.2, 0.42, 0.08) * ember, shade.a * (1.0 - ember));
}`,
};

/** All faint models are one mesh. A vertex's red says which it belongs to, and the matrix's last number which is wanted. */
export const FAINT_HULL_SHADER: Shader = {
  vertexSource: `${LIT_VERTEX}
varying vec3 shade;

void main() {
  vec3 place = world3.xyz + turned(position) * step(abs(paint.r - world3.w), 0.5);
  shade = min(diffuse(unit(turned(normal))), 1.0);
  gl_Position = viewProjection * vec4(place.xy, -place.z, 1.0);
}`,
  fragmentSource: `
varying vec3 shade;

void main() {
  gl_FragColor = vec4(shade, 1.0) * ${FAINT_OPACITY};
}`,
};
