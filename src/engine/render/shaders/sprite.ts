import { quadShader } from './instanced-quad';

export const SPRITE_SHAPE = {
  glow: 0,
  flame: 1,
  beam: 2,
  ring: 3,
  wedge: 4,
  orb: 5,
  puff: 6,
  plate: 7,
  arrow: 8,
  vortex: 9,
  stream: 10,
  haze: 11,
  shadow: 12,
  pane: 13,
  lane: 14,
  dome: 15,
  blot: 16,
  glyph: 17,
};

// A vortex and a stream always have a width, so they divide by it with no floor. Mesa's software renderer runs every
// branch for every sprite, and with a floor their texture look-ups spread so wide that a frame takes minutes.
export const SPRITE_SHADER = quadShader(
  `
uniform float metresPerPixel;
uniform sampler2D glyphs;
uniform sampler2D clouds;

vec4 light(float amount, float heat) {
  return vec4(tint.rgb * amount + vec3(heat), 0.0);
}

// 1 inside an edge that lies this many metres away, softened over a pixel.
float inside(float metres) {
  return clamp(metres / metresPerPixel + 0.5, 0.0, 1.0);
}

float withinArc(float halfAngle, float r) {
  return halfAngle > 3.14 ? 1.0 : inside((halfAngle - abs(angleOf(spot))) * r * form.x);
}

vec4 paint(float shape, float r) {
  float fade = max(0.0, 1.0 - r);
  if (shape < ${SPRITE_SHAPE.glow}.5) return light(fade * fade * 1.3, form.w * smoothstep(0.45, 0.95, fade));
  if (shape < ${SPRITE_SHAPE.flame}.5) {
    float tail = (1.0 - spot.x) * 0.5;
    float body = max(0.0, 1.0 - abs(spot.y) / (1.02 - tail * 0.8)) * smoothstep(0.0, 0.14, tail) * (1.0 - tail);
    return light(body * 1.9, form.w * smoothstep(0.3, 0.75, body));
  }
  if (shape < ${SPRITE_SHAPE.beam}.5) {
    float across = 1.0 - abs(spot.y);
    return light(across * across * mix(1.0, 0.5 - spot.x * 0.5, form.w), 0.0);
  }
  if (shape < ${SPRITE_SHAPE.ring}.5) {
    float depth = (1.0 - r) * form.x - form.w;
    float line = max(0.0, 1.0 - abs(depth) / max(0.0001, form.w));
    float haze = depth > 0.0 ? exp(-depth / max(0.001, extra.x)) * 0.42 : line * line * 0.42;
    float ripple = 1.0 + extra.z * sin(angleOf(spot) * 24.0 + r * 30.0);
    return light(line * line * 0.9 + haze * ripple, power(line, 5.0) * 0.45) * withinArc(extra.y, r);
  }
  if (shape < ${SPRITE_SHAPE.wedge}.5) {
    float bands = 0.75 + 0.25 * sin(r * form.x * 0.09 + extra.z);
    return light(smoothstep(0.0, 0.5, fade) * step(form.w, r) * withinArc(extra.y, r) * bands, 0.0);
  }
  if (shape < ${SPRITE_SHAPE.orb}.5) {
    float ball = inside((0.4 - r) * form.x);
    vec3 hot = mix(vec3(1.0), tint.rgb, smoothstep(0.2, 0.38, r));
    return mix(vec4(tint.rgb * fade * fade * 1.7, fade * 0.7), vec4(hot, 1.0), ball);
  }
  if (shape < ${SPRITE_SHAPE.puff}.5) {
    float grain = texture2D(clouds, spot * 0.24 + extra.xy).b;
    float body = smoothstep(0.0, 0.8, fade * grain * grain * 4.6 - 0.1);
    // Fire shrinks to the thickest parts as it cools, and stays bright there.
    float hot = smoothstep(0.08, 0.8, body * form.w * (0.45 + grain));
    vec3 smoke = mix(vec3(0.05, 0.045, 0.06), tint.rgb * grain, extra.z) * body;
    return vec4(smoke + tint.rgb * hot * (1.05 + hot * hot * vec3(0.0, 0.4, 1.4)), body * 0.62);
  }
  if (shape < ${SPRITE_SHAPE.plate}.5) {
    vec2 corner = max(abs(spot) * form.xy - (form.xy - form.y), 0.0);
    return vec4(tint.rgb, 1.0) * inside(form.y - length(corner) - metresPerPixel * 0.5);
  }
  if (shape < ${SPRITE_SHAPE.arrow}.5) {
    float edge = min((0.85 - spot.x) * 0.5 - abs(spot.y), (spot.x + 0.25 + abs(spot.y) * 0.6) * 0.8) * form.x;
    return vec4(tint.rgb * inside(edge - metresPerPixel), inside(edge + metresPerPixel * 0.5));
  }
  if (shape < ${SPRITE_SHAPE.vortex}.5) {
    float cores = r / form.w;
    float turn = (angleOf(spot) + 2.2 * log(cores + 0.01)) / 6.2832;
    float swirl = texture2D(clouds, vec2(turn + extra.x, cores * 0.21 + extra.x * 0.4)).b;
    float disc = fade * fade * swirl * swirl * 4.4 / max(1.0, cores);
    float rim = exp(-abs(cores - 1.0) * form.x * form.w * 0.25);
    float outside = inside((r - form.w) * form.x);
    vec3 fire = tint.rgb * disc + vec3(1.0, 0.62, 0.3) * disc * disc * 0.3 + vec3(rim * 0.8);
    return vec4(fire * outside, max(1.0 - outside, smoothstep(0.0, 0.7, fade) * 0.8));
  }
  if (shape < ${SPRITE_SHAPE.stream}.5) {
    float across = (r - 1.0) / form.w + 1.0;
    float body = max(0.0, 1.0 - across * across);
    float flow = texture2D(clouds, vec2(angleOf(spot) / 3.1416 - extra.x, across * 0.75)).b;
    return light(body * (0.12 + smoothstep(0.42, 0.85, flow) * 0.75), 0.0);
  }
  if (shape < ${SPRITE_SHAPE.haze}.5) {
    float mist = texture2D(clouds, spot * 0.45 + extra.xy).r * texture2D(clouds, spot * 0.7 - extra.yx).g;
    return light(smoothstep(0.0, 0.16, fade) * (0.12 + mist * mist * 3.0), 0.0);
  }
  if (shape < ${SPRITE_SHAPE.shadow}.5) {
    return vec4(tint.rgb, 1.0) * (1.0 - smoothstep(0.75, 1.0, abs(spot.y))) * smoothstep(-1.0, -0.55, spot.x) * (0.8 + spot.x * 0.2);
  }
  if (shape < ${SPRITE_SHAPE.pane}.5) return vec4(tint.rgb, 1.0);
  if (shape < ${SPRITE_SHAPE.lane}.5) {
    vec2 metres = spot * form.xy;
    vec2 room = form.xy - abs(metres);
    float edge = max(0.0, 1.0 - abs(min(room.y, spot.x > 0.0 ? room.x : 99.0) - 2.5) / 2.5);
    float chevron = inside(5.0 - abs(mod(metres.x + abs(metres.y) * 0.7 - extra.x, 70.0) - 35.0));
    float filled = inside((form.w * 2.0 - 1.0 - spot.x) * form.x);
    return light(edge + 0.07 + chevron * 0.22 + filled * 0.18, 0.0) * smoothstep(-1.0, -0.85, spot.x);
  }
  if (shape < ${SPRITE_SHAPE.dome}.5) {
    // Hexagons, crowded toward the rim as they would be on a ball.
    vec2 skin = spot * 3.4 / (0.55 + 0.45 * sqrt(max(0.0, 1.0 - r * r)));
    vec2 tile = vec2(1.0, 1.732);
    vec2 one = abs(mod(skin, tile) - tile * 0.5);
    vec2 other = abs(mod(skin - tile * 0.5, tile) - tile * 0.5);
    vec2 cell = dot(one, one) < dot(other, other) ? one : other;
    float seam = smoothstep(0.44, 0.5, max(cell.x, dot(cell, tile * 0.5)));
    float whole = ((1.1 - form.w * 2.3) - spot.x + abs(spot.y) * (1.0 - form.w) + sin(spot.y * 23.0) * 0.04) * form.x;
    float tear = max(0.0, 1.0 - abs(whole) / 7.0);
    float shine = power(r, 9.0) * 0.85 + seam * (0.08 + r * r * 0.3) + tear * 1.5;
    return vec4(tint.rgb * shine + vec3(tear * 0.4), extra.x) * inside(whole) * inside((1.0 - r) * form.x);
  }
  if (shape < ${SPRITE_SHAPE.blot}.5) return vec4(tint.rgb, 1.0) * smoothstep(0.0, 0.5, fade);
  vec4 letter = texture2D(glyphs, extra.xy + (spot * vec2(0.5, -0.5) + 0.5) * extra.zw);
  return vec4(tint.rgb * letter.r, 1.0) * letter.a;
}

void main() {
  gl_FragColor = paint(form.z, length(spot)) * tint.a;
}`,
);
