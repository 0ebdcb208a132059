// The shaders of haze, of stars and weather, and of shadows.

import type { Shader } from '../materials';
import { DEFINED_MATHS } from './defined-maths';
import { quadShader } from './instanced-quad';

/** The tint is premultiplied. The extras place the pattern, and the shape and parameter are its cover and veins. */
export const HAZE_SHADER = quadShader(`
uniform sampler2D clouds;
// From the quad to the pattern, for each sheet.
uniform vec4 axes[3];

void main() {
  vec4 axis = axes[int(extra.z + 0.5)];
  vec2 at = extra.xy + axis.xy * spot.x + axis.zw * spot.y;
  float cloud = texture2D(clouds, at).r * 0.68 + texture2D(clouds, at * 2.0 + extra.w).g * 0.32;
  float billow = smoothstep(0.0, 0.4, cloud - 0.75 + form.z * 0.55);
  float vein = max(0.0, 1.0 - abs(cloud - 0.5) / (0.01 + form.z * 0.16));
  gl_FragColor = tint * mix(billow, vein * vein, form.w);
}`);

export const MOTE_SHAPE = { dot: 0, bubble: 1, flake: 2, shard: 3 };

/**
 * An instance is: x, y, parallax, size; velocity, sway, phase; a colour; shape, stretch, spin, twinkle.
 * Lengths are in short sides of the screen.
 */
export const MOTE_SHADER: Shader = {
  vertexSource: `
attribute vec3 position;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
uniform mat4 viewProjection;
// The camera's x and y, the layer's height, and a short side, in the camera's units.
uniform vec4 camera;
// How far a parallax of 1 has slid, the field's side, and the time.
uniform vec4 field;
// How far a parallax of 1 is smeared, and how much twinkling is allowed.
uniform vec3 streak;
varying vec3 spot;
varying vec4 tint;
${DEFINED_MATHS}
void main() {
  float seconds = field.w;
  float phase = world1.w;
  spot = vec3(position.xy, world3.x);
  tint = vec4(world2.rgb, world2.a * (1.0 - world3.w * streak.z * (0.5 + 0.5 * sin(seconds * 1.7 + phase * 3.0))));
  vec2 sway = vec2(sin(seconds * 0.9 + phase), cos(seconds * 0.7 + phase * 2.0)) * world1.z;
  vec2 moved = world0.xy + (world1.xy * seconds + sway - field.xy) * world0.z;
  vec2 sides = mod(moved + field.z * 0.5, field.z) - field.z * 0.5;
  // Only a dot is smeared. Other shapes keep their own outline.
  vec2 smear = (world3.x < 0.5 ? streak.xy * world0.z : vec2(0.0)) - unit(vec3(world1.xy, 0.0)).xy * world0.w * world3.y;
  float angle = angleOf(smear) + world3.z * (seconds + phase * 9.0);
  vec2 corner = position.xy * (world0.w + vec2(length(smear), 0.0));
  sides += vec2(cos(angle), sin(angle)) * corner.x + vec2(-sin(angle), cos(angle)) * corner.y;
  gl_Position = viewProjection * vec4(camera.xy + sides * camera.w, -camera.z, 1.0);
}`,
  fragmentSource: `
varying vec3 spot;
varying vec4 tint;

void main() {
  float r = length(spot.xy);
  float fade = max(0.0, 1.0 - r);
  vec2 folded = abs(spot.xy);
  float speck = fade * fade * 1.3 + 0.6 * smoothstep(0.45, 0.95, fade);
  float bubble = max(0.0, 1.0 - abs(r - 0.8) * 6.0) * (0.65 + spot.y * 0.35) + smoothstep(0.0, 0.2, fade) * 0.1;
  float arm = min(folded.y, abs(folded.y * 0.5 - folded.x * 0.866));
  float flake = max(0.0, 1.0 - arm * 6.0) * smoothstep(0.0, 0.3, fade) + fade * fade * 0.5;
  float shard = smoothstep(0.0, 0.15, 1.0 - folded.x - folded.y) * (spot.y > 0.0 ? 1.0 : 0.45);
  float amount = spot.z < 0.5 ? speck : spot.z < 1.5 ? bubble : spot.z < 2.5 ? flake : shard;
  gl_FragColor = vec4(tint.rgb * amount * tint.a, 0.0);
}`,
};

/** The extras are the middle of a silhouette in the atlas, and half its side. */
export const SHADOW_SHADER = quadShader(`
uniform sampler2D silhouettes;

void main() {
  gl_FragColor = vec4(0.0, 0.0, 0.0, texture2D(silhouettes, extra.xy + spot * extra.z).r * tint.a);
}`);

/** Lamps and beams among the far scenery. They are large, so they are kept out of the long sprite shader. */
export const FAR_LIGHT_SHADER = quadShader(`
void main() {
  float fade = max(0.0, 1.0 - length(spot));
  float glow = fade * fade * 1.3 + form.w * smoothstep(0.6, 0.95, fade);
  float across = 1.0 - abs(spot.y);
  float beam = across * across * mix(1.0, (0.5 - spot.x * 0.5) * smoothstep(-1.0, -0.85, spot.x), form.w);
  gl_FragColor = vec4(tint.rgb * tint.a * (form.z < 0.5 ? glow : beam), 0.0);
}`);
