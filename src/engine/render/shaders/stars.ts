import type { Shader } from '../batch';

/** An instance is: x, y, parallax, size; a phase and three unused; a colour. Positions are in short sides of the screen. */
const vertexSource = `
attribute vec3 position;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
uniform mat4 viewProjection;
// The camera's x and y, the sky's height, and a short side, in metres.
uniform vec4 camera;
// How far a parallax of 1 has slid, the field's side, and the phase of the twinkle.
uniform vec4 field;
// The direction of the streak, and its length.
uniform vec3 streak;
varying vec2 spot;
varying vec4 tint;

void main() {
  spot = position.xy;
  tint = vec4(world2.rgb, 0.45 + world0.z + 0.18 * sin(field.w + world1.x));
  vec2 sides = mod(world0.xy - field.xy * world0.z + field.z * 0.5, field.z) - field.z * 0.5;
  vec2 corner = position.xy * (world0.w * camera.w + vec2(streak.z * world0.z, 0.0));
  vec2 place = camera.xy + sides * camera.w + streak.xy * corner.x + vec2(-streak.y, streak.x) * corner.y;
  gl_Position = viewProjection * vec4(place, -camera.z, 1.0);
}`;

const fragmentSource = `
varying vec2 spot;
varying vec4 tint;

void main() {
  float fade = max(0.0, 1.0 - length(spot));
  gl_FragColor = vec4(tint.rgb * fade * fade * 1.3 + 0.6 * smoothstep(0.45, 0.95, fade), 0.0) * tint.a;
}`;

export const STAR_SHADER: Shader = {
  source: { vertexSource, fragmentSource },
  uniforms: ['camera', 'field', 'streak'],
  samplers: [],
};
