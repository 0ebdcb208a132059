// What the shaders of hulls and of far scenery share: paints, the world's light, and the detail of a surface.

import { PAINT_NAMES } from '../paint-colours';
import { DEFINED_MATHS } from './defined-maths';

/** For a vertex shader. A matrix has four numbers to spare, the `w` of each column. */
export const LIT_VERTEX = `
attribute vec3 position;
attribute vec3 normal;
attribute vec4 paint;
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
uniform mat4 viewProjection;
// For each paint: colour and glow; then plating, grain, gloss and pulse.
uniform vec4 paints[${PAINT_NAMES.length * 2}];
// The way to the key light, then the colours of the key, ambient and rim lights.
uniform vec3 lighting[4];
${DEFINED_MATHS}
vec3 turned(vec3 way) {
  return world0.xyz * way.x + world1.xyz * way.y + world2.xyz * way.z;
}

vec4 baseOfPaint() {
  return paints[int(paint.w + 0.5) * 2] * vec4(paint.rgb, 1.0);
}

vec4 finishOfPaint() {
  return paints[int(paint.w + 0.5) * 2 + 1];
}

vec3 diffuse(vec3 facing) {
  return lighting[2] + lighting[1] * max(0.0, dot(facing, lighting[0]));
}

vec3 highlights(vec3 facing, float gloss) {
  float edge = max(0.0, dot(facing, vec3(-lighting[0].xy, 0.1)) * 1.3);
  float gleam = power(dot(facing, unit(lighting[0] + vec3(0.0, 0.0, 1.0))), 28.0);
  return lighting[3] * edge * edge + lighting[1] * gleam * gloss * 0.6;
}
`;

/** For a fragment shader. */
export const SURFACE_DETAIL = `
uniform sampler2D clouds;

float luck(vec2 cell) {
  vec2 mixed = fract(cell * vec2(0.318, 0.577) + 0.21) * 13.0;
  return fract(mixed.x * mixed.y + mixed.x);
}

// How bright a plated surface is. A unit is a square, which is cut at random into one, two or three plates.
float plating(vec2 at) {
  vec2 pixel = fwidth(at) + 0.0001;
  vec2 cell = floor(at);
  float chance = luck(cell);
  vec2 cuts = chance < 0.35 ? vec2(1.0) : chance < 0.65 ? vec2(2.0, 1.0) : vec2(1.0, 3.0);
  vec2 toSeam = (0.5 - abs(fract(at * cuts) - 0.5)) / (pixel * cuts);
  float seam = max(0.0, 1.0 - min(toSeam.x, toSeam.y));
  float tone = luck(floor(at * cuts) + cell * 3.0) - 0.5;
  // Plates fade out as they shrink to a few pixels, where they would shimmer.
  return 1.0 + (tone * 0.2 - seam * 0.3) * (1.0 - smoothstep(0.09, 0.24, max(pixel.x, pixel.y)));
}
`;
