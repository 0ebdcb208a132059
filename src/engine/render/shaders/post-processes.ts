// The shaders of bloom, and of the last pass, which bends and grades the picture.

import type { Shader } from '../materials';

export const LENS_COUNT = 4;

function postProcessShader(body: string): Shader {
  return {
    vertexSource: `
attribute vec2 position;
varying vec2 at;

void main() {
  at = position * 0.5 + 0.5;
  gl_Position = vec4(position, 0.0, 1.0);
}`,
    fragmentSource: `uniform sampler2D textureSampler;\nvarying vec2 at;\n${body}`,
  };
}

/** Keeps what glows, and blurs it across. A pixel's alpha says how far it is mere paint, so hulls and text stay sharp. */
export const HIGHLIGHTS_SHADER = postProcessShader(`
// Between two look-ups. They zigzag, so that none of the rows that this pass shrinks into one is missed.
uniform vec2 stride;

void main() {
  vec3 glow = vec3(0.0);
  float side = 1.0;
  for (float tap = -5.5; tap < 6.0; tap++) {
    vec4 pixel = texture2D(textureSampler, at + vec2(tap, side) * stride);
    float bright = smoothstep(0.32, 0.95, max(pixel.r, max(pixel.g, pixel.b))) * (1.0 - pixel.a * 0.92);
    glow += pixel.rgb * bright * (6.5 - abs(tap)) / 42.0;
    side = -side;
  }
  gl_FragColor = vec4(glow, 1.0);
}`);

/** A Gaussian nine texels wide, in five filtered look-ups. */
export const BLUR_SHADER = postProcessShader(`
uniform vec2 stride;

vec3 pairAt(float texels) {
  return texture2D(textureSampler, at + stride * texels).rgb + texture2D(textureSampler, at - stride * texels).rgb;
}

void main() {
  gl_FragColor = vec4(texture2D(textureSampler, at).rgb * 0.227 + pairAt(1.385) * 0.316 + pairAt(3.231) * 0.07, 1.0);
}`);

/** Spreads the blurred highlights over a spiral of look-ups, and keeps them under that wider bloom. */
export const WIDE_BLOOM_SHADER = postProcessShader(`
uniform vec2 stride;

void main() {
  vec3 wide = vec3(0.0);
  vec2 way = vec2(1.0, 0.0);
  for (float tap = 1.0; tap <= 16.0; tap++) {
    wide += texture2D(textureSampler, at + way * stride * (0.5 + tap * 0.22)).rgb;
    // Turns by the golden angle, which spreads the look-ups evenly.
    way = mat2(-0.737, 0.675, -0.675, -0.737) * way;
  }
  gl_FragColor = vec4(wide * 0.042 + texture2D(textureSampler, at).rgb * 0.65, 1.0);
}`);

export const COMPOSITE_SHADER = postProcessShader(`
uniform sampler2D picture;
// The screen's sides, where the short one is 1. Lenses are in that unit.
uniform vec2 sides;
// For each lens: its middle, radius and half width.
uniform vec4 lenses[${LENS_COUNT}];
// How far each shifts the picture.
uniform vec4 shifts;
// The lift, then the gain, then the saturation.
uniform vec3 grade[3];

vec2 bend(vec4 lens, float shift) {
  vec2 from = at * sides - lens.xy;
  float away = length(from) + 0.0001;
  float band = max(0.0, 1.0 - abs(away - lens.z) / lens.w);
  return from / away * band * band * (3.0 - 2.0 * band) * shift;
}

void main() {
  vec2 bent = at + (${Array.from({ length: LENS_COUNT }, (_, lens) => `bend(lenses[${lens}], shifts[${lens}])`).join(' + ')}) / sides;
  vec4 pixel = texture2D(picture, bent);
  vec3 colour = pixel.rgb;
  // A screen blend, so that bloom brightens the dark round a light and never burns out what is bright already.
  // Little of it falls on paint, so hulls keep their outline in a blast.
  colour += texture2D(textureSampler, bent).rgb * (0.95 - pixel.a * 0.65) * (1.0 - colour);
  float peak = max(colour.r, max(colour.g, colour.b));
  vec2 fromMiddle = at - 0.5;
  vec3 graded = mix(vec3(dot(colour, vec3(0.3, 0.55, 0.15))), colour, grade[2].x) * grade[1] + grade[0] * (1.0 - peak);
  graded *= 1.0 - dot(fromMiddle, fromMiddle) * 0.62;
  // The brightest things keep their colour, since shots and marks are known by it.
  gl_FragColor = vec4(mix(graded, colour, smoothstep(0.7, 1.0, peak)), 1.0);
}`);
