import { quadShader } from './quad';

/** The quad's extra figures say which part of the baked clouds it shows. */
export const SKY_SHADER = quadShader(
  `
uniform sampler2D clouds;
uniform vec3 space;
uniform vec3 firstCloud;
uniform vec3 secondCloud;

void main() {
  vec2 at = extra.xy + spot * extra.zw;
  vec4 broad = texture2D(clouds, at);
  vec4 fine = texture2D(clouds, at * 2.7 + extra.xy * 1.2 + broad.gr * 0.09);
  float first = smoothstep(0.42, 0.95, broad.r * 0.8 + fine.b * 0.28);
  float second = smoothstep(0.4, 0.95, broad.g * 0.8 + fine.r * 0.28);
  float wisps = pow(1.0 - abs(fine.a * 2.0 - 1.0), 5.0);
  vec3 colour = (firstCloud * first + secondCloud * second) * (0.5 + wisps * 0.26);
  colour += (firstCloud + secondCloud) * first * second * 0.12;
  // A little grain hides the bands that dark gradients make on a phone.
  float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) / 255.0;
  gl_FragColor = vec4(space + colour + grain, 1.0);
}`,
  ['space', 'firstCloud', 'secondCloud'],
  ['clouds'],
);

/** The tint is its air and the figure how far it has turned. The first extra is the width of its soft edge. */
export const PLANET_SHADER = quadShader(
  `
uniform sampler2D clouds;
uniform vec3 sea;
uniform vec3 land;

const float GLOBE = 0.88;
const vec3 SUN = vec3(-0.66, 0.68, 0.32);

void main() {
  vec2 disc = spot / GLOBE;
  float r = length(disc);
  vec3 facing = vec3(disc / max(1.0, r), sqrt(max(0.0, 1.0 - r * r)));
  float sun = dot(facing, SUN);
  float day = smoothstep(-0.1, 0.75, sun);

  vec2 tilted = mat2(0.93, 0.37, -0.37, 0.93) * facing.xy;
  vec2 map = tilted / (1.0 + facing.z) * 0.42 + vec2(form.w, 0.0);
  vec4 ground = texture2D(clouds, map);
  vec4 detail = texture2D(clouds, map * 4.3);
  float height = ground.b * 0.82 + detail.b * 0.18;
  float shore = smoothstep(0.53, 0.55, height);
  vec3 surface = mix(sea * (0.55 + smoothstep(0.3, 0.55, height) * 0.75), land * (0.6 + detail.a * 0.8), shore);
  float cloud = texture2D(clouds, map * vec2(0.9, 2.3) + vec2(form.w * 0.6, 0.3) + detail.rg * 0.025).a;
  surface = mix(surface, vec3(0.5, 0.62, 0.8), smoothstep(0.52, 0.85, cloud) * 0.7);

  vec3 colour = surface * (0.09 + day * 0.8);
  float towns = shore * smoothstep(0.66, 0.82, texture2D(clouds, map * 13.0).b) * smoothstep(0.45, 0.7, detail.g);
  colour += vec3(0.7, 0.42, 0.16) * towns * smoothstep(0.25, -0.1, sun);
  float lit = 0.14 + smoothstep(-0.4, 0.9, sun);
  colour += tint.rgb * pow(1.0 - facing.z, 3.0) * lit * 0.75;

  float solid = smoothstep(1.0, 1.0 - extra.x, r);
  float air = pow(max(0.0, 1.0 - (r - 1.0) / (1.0 / GLOBE - 1.0)), 4.0);
  gl_FragColor = mix(vec4(tint.rgb * min(1.0, air) * lit * 0.62, 0.0), vec4(colour, 1.0), solid);
}`,
  ['sea', 'land'],
  ['clouds'],
);
