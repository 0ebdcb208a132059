// A shader for each kind of planet. They are kept apart, since a software renderer runs every branch of one shader.

import type { Shader } from '../materials';
import type { Planet } from '../scene-theme';
import { quadShader } from './instanced-quad';

const SHARED = `
uniform sampler2D clouds;
uniform vec3 sea;
uniform vec3 land;

const vec3 SUN = vec3(-0.66, 0.68, 0.32);
const mat2 TILT = mat2(0.93, 0.37, -0.37, 0.93);

// Where this pixel is: on the disc, on the globe, and on a flat chart of the globe that is still or turning.
vec2 disc;
float r;
vec3 facing;
vec2 chart;
vec2 map;
float sun;
float day;
float seconds;

vec4 cloudAt(vec2 at) {
  return texture2D(clouds, at);
}

float ridge(float value, float width) {
  return 1.0 - smoothstep(0.0, 1.0, abs(value - 0.5) / width);
}

vec2 turned(vec2 at, float angle) {
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * at;
}

vec2 scatter(vec2 cell) {
  vec3 mixed = fract(cell.xyx * vec3(0.317, 0.573, 0.791) + 0.37) * 17.0;
  return fract(mixed.xy * mixed.yz + mixed.zx * mixed.xy);
}

// From 1 at the globe's edge to 0 at the quad's.
float fade() {
  return clamp(1.0 - (r - 1.0) / (extra.y - 1.0), 0.0, 1.0);
}

// The globe against what surrounds it, both premultiplied.
vec4 globe(vec3 colour, vec4 around) {
  return mix(vec4(colour, 1.0), around, smoothstep(-1.0, 0.0, (r - 1.0) / max(0.000001, extra.x)));
}

vec4 inAir(vec3 colour, float depth) {
  float lit = 0.14 + smoothstep(-0.4, 0.9, sun);
  float air = power(clamp(1.0 - (r - 1.0) / depth, 0.0, 1.0), 4.0);
  return globe(colour + tint.rgb * power(1.0 - facing.z, 3.0) * lit * 0.75, vec4(tint.rgb * air * lit * 0.62, 0.0));
}
`;

const MAIN = `
void main() {
  disc = spot * extra.y;
  r = length(disc);
  facing = vec3(disc / max(1.0, r), sqrt(max(0.0, 1.0 - r * r)));
  chart = TILT * facing.xy / (1.0 + facing.z);
  map = chart * 0.42 + vec2(form.w, 0.0);
  sun = dot(facing, SUN);
  day = smoothstep(-0.1, 0.75, sun);
  seconds = extra.z;
  gl_FragColor = planet();
}`;

const BELTS = `
// A giant's belts: clouds stretched along lines of latitude, and ruffled where they meet.
float belts(float ruffle) {
  float latitude = (TILT * facing.xy).y + facing.z * 0.26;
  latitude += (cloudAt(map * vec2(1.6, 3.0)).r - 0.5) * ruffle;
  float streaks = cloudAt(vec2(map.x * 0.3, latitude * 1.4)).b;
  return 0.2 + 0.2 * sin(latitude * 13.0) + 0.12 * sin(latitude * 31.0 + 1.0) + streaks * 0.6;
}
`;

const SHARDS = `
// The plane broken into shards: how this one slants, and how far its nearest crack and its centre are.
vec4 shardAt(vec2 at) {
  float nearest = 9.0;
  float second = 9.0;
  vec2 slant = vec2(0.0);
  for (int index = 0; index < 9; index++) {
    vec2 cell = floor(at) + vec2(index / 3 - 1, index - index / 3 * 3 - 1);
    vec2 seed = scatter(cell);
    float away = length(cell + seed - at);
    second = min(second, max(away, nearest));
    if (away < nearest) slant = seed - 0.5;
    nearest = min(nearest, away);
  }
  return vec4(slant, second - nearest, nearest);
}
`;

const LIVING = `
vec4 planet() {
  vec4 detail = cloudAt(map * 4.3);
  float height = cloudAt(map).b * 0.82 + detail.b * 0.18;
  float shore = smoothstep(0.53, 0.55, height);
  vec3 surface = mix(sea * (0.55 + smoothstep(0.3, 0.55, height) * 0.75), land * (0.6 + detail.a * 0.8), shore);
  float cloud = cloudAt(map * vec2(0.9, 2.3) + vec2(form.w * 0.6, 0.3) + detail.rg * 0.025).a;
  surface = mix(surface, vec3(0.5, 0.62, 0.8), smoothstep(0.52, 0.85, cloud) * 0.7);
  float towns = shore * smoothstep(0.66, 0.82, cloudAt(map * 13.0).b) * smoothstep(0.45, 0.7, detail.g);
  float night = 1.0 - smoothstep(-0.1, 0.25, sun);
  return inAir(surface * (0.09 + day * 0.8) + vec3(0.7, 0.42, 0.16) * towns * night, 0.136);
}`;

const OCEAN = `
float cyclone(vec2 eye, float size) {
  vec2 from = (chart - eye) / size;
  float away = length(from);
  vec2 wound = turned(from, 3.0 * log(away + 0.08) - seconds * 0.04);
  float arms = 2.0 * wound.x * wound.y / (away * away + 0.001);
  float cloud = cloudAt(wound * 0.3 + eye).b * 0.5 + cloudAt(from * 0.8).a * 0.35 + arms * 0.17;
  return smoothstep(0.2, 0.85, cloud + 0.36 - away * 0.55) * smoothstep(0.03, 0.1, away);
}

vec4 planet() {
  vec4 deep = cloudAt(map * 1.4);
  vec3 surface = sea * (0.55 + deep.r * 0.9) + tint.rgb * ridge(deep.g, 0.1) * 0.05;
  float streaks = smoothstep(0.55, 0.9, cloudAt(map * vec2(1.3, 3.6) + deep.rg * 0.1).a) * 0.4;
  float storms = max(cyclone(vec2(0.02, 0.52), 0.2), cyclone(vec2(0.06, -0.1), 0.22));
  storms = max(storms, cyclone(vec2(-0.36, 0.17), 0.34));
  return inAir(mix(surface, land, max(streaks, storms * 0.9)) * (0.14 + day * 0.75), 0.14);
}`;

const RINGED = `${BELTS}
float rings(float away) {
  float body = smoothstep(1.3, 1.42, away) * (1.0 - smoothstep(2.0, 2.12, away));
  float gaps = smoothstep(0.015, 0.045, abs(away - 1.8)) * (0.6 + 0.4 * smoothstep(0.0, 0.03, abs(away - 1.55)));
  return body * gaps * (0.62 + 0.14 * sin(away * 23.0) + 0.09 * sin(away * 71.0));
}

vec4 planet() {
  vec2 level = TILT * disc;
  float away = length(level / vec2(1.0, 0.3));
  float ringShadow = level.y < 0.1 ? rings(length((level + vec2(0.0, 0.13)) / vec2(1.0, 0.3))) : 0.0;
  vec3 surface = mix(sea, land, smoothstep(0.1, 0.9, belts(0.07))) * (1.0 - ringShadow * 0.8);
  vec4 planet = inAir(surface * (0.1 + smoothstep(-0.3, 0.8, sun) * 0.8), 0.1);
  float offAxis = abs(level.y + level.x * 0.42 - 0.2);
  float globeShadow = smoothstep(0.0, 0.7, level.x) * (1.0 - smoothstep(0.3, 0.46, offAxis));
  float ring = rings(away);
  vec4 dust = vec4(mix(land, sea, 0.3 + 0.3 * sin(away * 9.0)) * (0.85 - 0.64 * globeShadow), 1.0) * ring;
  return level.y < 0.0 ? dust + planet * (1.0 - ring) : planet + dust * (1.0 - planet.a);
}`;

const STORMY = `${BELTS}
vec4 planet() {
  float belt = belts(0.24);
  vec3 colour = mix(sea, land, smoothstep(0.1, 1.0, belt)) * (0.2 + day * 0.7);
  // Each patch of cloud swells and fades in its own time, so there is never one large flash.
  vec2 cell = floor(chart * 4.0);
  float phase = fract(seconds * 0.2 + scatter(cell).x);
  float strike = smoothstep(0.0, 0.04, phase) * (1.0 - smoothstep(0.05, 0.3, phase));
  float near = 1.0 - smoothstep(0.0, 0.5, length(fract(chart * 4.0) - 0.5));
  vec2 jag = cloudAt(map * 5.0).bg - 0.5;
  vec2 along = turned(fract(chart * 4.0) - 0.5, scatter(cell).y * 6.0) + jag * 0.22;
  float fork = min(abs(along.y), abs(along.y - max(0.0, along.x) * 0.8));
  float bolt = 1.0 - smoothstep(0.0, 0.022, fork);
  colour += (tint.rgb * near * (0.45 + jag.x * 0.7) + vec3(0.7, 0.7, 0.9) * bolt) * near * strike;
  return inAir(colour, 0.16);
}`;

const GLASS = `${SHARDS}
vec4 planet() {
  vec4 shard = shardAt(map * 17.0);
  float gleam = power(dot(unit(facing + vec3(shard.xy * 0.9, 0.0)), vec3(0.1, 0.72, 0.68)), 8.0);
  float seam = shard.z;
  float heat = smoothstep(0.25, 0.62, cloudAt(map * 1.7).b);
  vec3 colour = (sea + tint.rgb * gleam * (0.36 + shard.w * 0.2)) * smoothstep(0.0, 0.07, seam);
  colour += land * heat * ((1.0 - smoothstep(0.0, 0.045, seam)) * 0.7 + exp(-seam * 7.0) * 0.2);
  return inAir(colour + tint.rgb * power(1.0 - facing.z, 4.0) * 0.3, 0.06);
}`;

const ICE = `${SHARDS}
vec4 planet() {
  vec4 broad = cloudAt(map * 1.2);
  vec4 fine = cloudAt(map * 3.7);
  vec3 surface = mix(sea, land, 0.25 + 0.75 * smoothstep(0.4, 0.5, broad.b * 0.8 + fine.b * 0.2)) * (0.85 + fine.a * 0.3);
  float seam = shardAt(map * 22.0 + fine.rg * 0.7).z;
  float cracks = (1.0 - smoothstep(0.0, 0.09, seam)) * smoothstep(0.4, 0.6, broad.g);
  vec4 planet = inAir(mix(surface, sea, cracks * 0.85) * vec3(0.85, 0.95, 1.0) * (0.12 + day * 0.66), 0.08);
  vec2 way = disc / max(r, 0.001);
  float bearing = angleOf(way.yx);
  float foot = 1.05 + 0.04 * sin(bearing * 5.0 + seconds * 0.25) + 0.012 * sin(bearing * 13.0 - seconds * 0.4);
  float rays = cloudAt(vec2(bearing * 1.1 + seconds * 0.004, seconds * 0.006)).b;
  float height = (r - foot) / (0.12 + rays * 0.3);
  float curtain = smoothstep(-0.2, 0.04, height) * power(clamp(1.0 - height, 0.0, 1.0), 1.6) * (0.3 + rays);
  vec3 aurora = mix(vec3(0.08, 0.7, 0.52), vec3(0.5, 0.22, 0.95), clamp(height * 1.5, 0.0, 1.0));
  return planet + vec4(aurora * curtain * smoothstep(0.1, 0.85, dot(way, vec2(-0.5, 0.87))) * 0.9, 0.0);
}`;

const SUN = `
// A loop of fire that stands on the sun's edge.
float prominence(float bearing, float size, float ruffle) {
  vec2 from = turned(disc, bearing) - vec2(0.0, 1.0 + size * 0.2);
  float off = abs(length(from * vec2(1.0, 0.8)) / size - 1.0 + ruffle);
  return exp(-off * 7.0) * (0.75 + 0.25 * sin(seconds * 0.3 + bearing * 9.0));
}

vec4 planet() {
  vec4 broad = cloudAt(map * 1.5);
  float cells = cloudAt(map * 6.0 + broad.rg * 0.12 + seconds * 0.002).b;
  float heat = broad.a * 0.5 + (1.0 - abs(cells * 2.0 - 1.0)) * 0.5;
  vec3 colour = mix(sea, land, smoothstep(0.35, 0.95, heat)) * (0.3 + 0.7 * smoothstep(0.2, 0.32, broad.b));
  colour += tint.rgb * power(1.0 - facing.z, 3.5) * 0.85;
  float flames = cloudAt(disc / max(r, 0.001) * 0.9 + r * 0.2 - seconds * 0.005).r;
  float ruffle = (cloudAt(disc * 1.3 + seconds * 0.006).a - 0.5) * 0.7;
  float loops = prominence(0.3, 0.1, ruffle) + prominence(0.85, 0.16, ruffle) + prominence(1.35, 0.07, ruffle);
  vec3 around = tint.rgb * power(fade(), 22.0 - flames * 20.0) * 0.7 + land * (power(fade(), 3.0) * 0.35 + loops * fade());
  return globe(colour, vec4(around, 0.0));
}`;

const ECLIPSED = `${SHARDS}
// A moon in the copper of an eclipse. It has a face and no halo, so it is never taken for a black hole.
vec4 planet() {
  vec4 broad = cloudAt(map * 1.6);
  vec4 pit = shardAt(map * 15.0 + broad.rg * 0.3);
  float across = pit.w / (0.24 + pit.x * 0.3);
  float crater = 0.3 * exp(-abs(across - 1.0) * 7.0) - 0.28 * (1.0 - smoothstep(0.6, 1.0, across));
  vec3 surface = mix(sea, land, smoothstep(-0.7, 0.9, sun));
  surface *= 0.5 + smoothstep(0.35, 0.6, broad.b) * 0.35 + cloudAt(map * 7.0).a * 0.25 + crater;
  // The last sliver that the sun still reaches.
  float sliver = smoothstep(0.55, 1.0, dot(disc, vec2(-0.64, 0.77)) - facing.z * 0.35);
  return inAir(surface * (1.0 + tint.rgb * sliver * 1.6), 0.06);
}`;

/** The tint is the atmosphere and the parameter the spin. The extras are the edge's softness, the reach and the time. */
function planetKind(surface: string, reach: number): Shader & { reach: number } {
  return { ...quadShader(SHARED + surface + MAIN), reach };
}

/** `reach` is how far its air, rings or corona go, in radii of its globe. */
export const PLANET_KINDS: Record<Planet['kind'], Shader & { reach: number }> = {
  living: planetKind(LIVING, 1.136),
  ocean: planetKind(OCEAN, 1.14),
  ringed: planetKind(RINGED, 2.15),
  stormy: planetKind(STORMY, 1.16),
  glass: planetKind(GLASS, 1.06),
  ice: planetKind(ICE, 1.52),
  sun: planetKind(SUN, 1.5),
  eclipsed: planetKind(ECLIPSED, 1.06),
};
