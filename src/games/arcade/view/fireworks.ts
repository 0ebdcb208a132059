// Draws the finale's stars and fireworks. They are seeded, so the picture depends only on the tick.

import { createDice, pick, roll } from '@/engine/sim/dice';
import { lerp, inverseLerp, TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { offset, type Point } from '@/engine/sim/vector';
import type { FlightFrame } from '@/space/view/flight-frame';
import { PALETTE, type Colour } from '@/engine/render/palette';

type FinaleFrame = Pick<FlightFrame, 'camera' | 'sprites' | 'calm'>;

const SEED = 8;
/** The interval keeps the fireworks under three large flashes a second. */
const LAUNCH_INTERVAL_SECONDS = 0.4;
const CLIMB_SECONDS = 0.7;
const BLOOM_SECONDS = 2.2;
const FLASH_SECONDS = 0.25;
const COLOURS: readonly Colour[] = [
  PALETTE.goal,
  PALETTE.friend,
  PALETTE.bolt,
  PALETTE.ore,
  PALETTE.emp,
  PALETTE.fire,
  PALETTE.stasis,
];

/** How far out a spark flies, as a share of the firework's size. */
const BURST_PATTERNS: readonly ((angle: number, spark: number) => number)[] = [
  (_angle, spark) => [1, 0.72, 0.42][spark % 3] ?? 1,
  (_angle, spark) => (spark % 2 ? 1 : 0.55),
  (angle) => 0.5 + 0.5 * Math.abs(Math.cos(angle * 2.5)) ** 3,
  (_angle, spark) => 0.35 + 0.65 * ((spark * 0.618) % 1),
];
const SPARKS = 60;

const dice = createDice(SEED);
/** Places are shares of the half screen from its middle, and sizes shares of its short side. */
const STARS = Array.from({ length: 70 }, () => ({
  x: roll(dice, -1),
  y: roll(dice, -1),
  size: roll(dice, 0.008, 0.03),
  phase: roll(dice, 0, TURN),
}));
const FIREWORKS = Array.from({ length: 47 }, (_, index) => ({
  x: roll(dice, 0.1, 0.75) * (index % 2 ? 1 : -1),
  y: roll(dice, -0.45, 0.75),
  size: roll(dice, 0.2, 0.38),
  turn: roll(dice, 0, TURN),
  colours: [pick(dice, COLOURS), pick(dice, COLOURS)] as const,
  pattern: pick(dice, BURST_PATTERNS),
}));

type Firework = (typeof FIREWORKS)[number];

function toWorldPoint({ camera }: FinaleFrame, { x, y }: Point): Point {
  return { x: camera.x + x * camera.halfWidth, y: camera.y + y * camera.halfHeight };
}

function drawStars(frame: FinaleFrame, seconds: number): void {
  for (const star of STARS) {
    const at = toWorldPoint(frame, star);
    const shine = inverseLerp(seconds, 0, 1) * (frame.calm ? 0.6 : 0.55 + 0.45 * Math.sin(seconds * 2.2 + star.phase));
    const arm = star.size * frame.camera.span * shine;
    frame.sprites.glow(at, arm * 0.6, 1).tint(PALETTE.goal, shine);
    for (let point = 0; point < 4; point++)
      frame.sprites.beam(at, offset(at, (TURN * point) / 4, arm), arm * 0.12, 1).tint(PALETTE.white, shine);
  }
}

function drawRocket(frame: FinaleFrame, { x, y, colours }: Firework, climbed: number): void {
  const along = (share: number): Point =>
    toWorldPoint(frame, { x: lerp(x * 0.4, x, share), y: lerp(-1.1, y, share * (2 - share)) });
  const size = frame.camera.span * 0.008;
  frame.sprites.beam(along(climbed), along(climbed - 0.18), size, 1).tint(PALETTE.goal, 1.2);
  frame.sprites.glow(along(climbed), size * 3, 1).tint(colours[0]);
}

/** With reduced motion a burst fades in and out in place, with no flash. */
function drawBloom(frame: FinaleFrame, firework: Firework, age: number): void {
  const { sprites, camera, calm } = frame;
  const { colours, turn, pattern } = firework;
  const size = firework.size * camera.span;
  const pace = calm ? 0 : Math.exp(-3.2 * age);
  const alpha = inverseLerp(age, BLOOM_SECONDS, BLOOM_SECONDS / 3) * (calm ? inverseLerp(age, 0, 0.8) : 1);
  const { x, y } = toWorldPoint(frame, firework);
  const middle = { x, y: calm ? y : y - age * age * size * 0.06 };
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = (TURN * spark) / SPARKS;
    const reach = pattern(angle, spark);
    const out = size * reach * (1 - pace);
    const at = offset(middle, angle + turn, out);
    const colour = colours[reach > 0.7 ? 0 : 1];
    sprites.flame(at, angle + turn, out * (0.2 + pace * 0.7), size * 0.024).tint(colour, alpha);
    sprites.glow(at, size * 0.05, 0.6).tint(colour, alpha * 0.8);
  }
  if (!calm && age < FLASH_SECONDS) sprites.glow(middle, size, 0.5).tint(colours[0], 1 - age / FLASH_SECONDS);
}

/** `ticks` are counted from the finale's start. */
export function drawFinale(frame: FinaleFrame, ticks: number): void {
  const seconds = ticks * TICK_SECONDS;
  drawStars(frame, seconds);
  const oldest = Math.max(0, Math.ceil((seconds - CLIMB_SECONDS - BLOOM_SECONDS) / LAUNCH_INTERVAL_SECONDS));
  for (let index = oldest; index * LAUNCH_INTERVAL_SECONDS <= seconds; index++) {
    const firework = FIREWORKS[index % FIREWORKS.length];
    const age = seconds - index * LAUNCH_INTERVAL_SECONDS;
    if (!firework) continue;
    if (age >= CLIMB_SECONDS) drawBloom(frame, firework, age - CLIMB_SECONDS);
    else if (!frame.calm) drawRocket(frame, firework, age / CLIMB_SECONDS);
  }
}
