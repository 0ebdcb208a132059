// Corona: the ship flies in a small sun. It is painted under the hulls, and is thin in the middle, so that they show.

import { varied } from '@assets/sounds/layer-builders';
import { mixColours, type Colour } from '@/engine/render/palette';
import { LAYER_HEIGHT, type Sprites } from '@/engine/render/sprites';
import { TURN } from '@/engine/sim/maths';
import { offset, type Circle, type Point } from '@/engine/sim/vector';
import type { RankOf } from '../../content/cards';
import { statFactor } from '../../sim/modifiers';
import type { CardFrame, CardLook } from './card-look';
import { progressOf, scatter } from './ship-lights';
import { shipIn } from './strokes';

const UMBER: Colour = [0.2, 0.05, 0];
const EMBER: Colour = [1, 0.3, 0.04];
const FLAME: Colour = [1, 0.48, 0.03];
const SUNLIGHT: Colour = [1, 0.72, 0.12];
/** The sun's disc, as a share of the reach at which it burns. Its flames make up the rest. */
const DISC_SHARE = 0.68;
const TONGUES = 44;
const LOOPS = 4;
const LOOP_STEPS = 22;

/** An arch of fire that stands on the sun's limb, `height` metres tall. */
function drawProminence(
  sprites: Sprites,
  sun: Circle,
  loop: { direction: number; height: number; girth: number },
  alpha: number,
): void {
  const { direction, height, girth } = loop;
  // Each arch leans its own way, as a flame does.
  const lean = Math.sin(direction * 7 + height * 0.03) * girth * 0.7;
  const pointAt = (step: number): Point => {
    const phase = (Math.PI * step) / LOOP_STEPS;
    const across = -Math.cos(phase) * girth * (0.55 + Math.sin(phase) * 0.9) + lean * Math.sin(phase) ** 2;
    return offset(offset(sun, direction, sun.radius * 0.92 + Math.sin(phase) * height), direction + TURN / 4, across);
  };
  for (let step = 0; step < LOOP_STEPS; step++) {
    const [from, to] = [pointAt(step), pointAt(step + 1)];
    const swell = 0.6 + Math.sin((Math.PI * step) / LOOP_STEPS) * 0.6;
    sprites.beam(from, to, girth * 0.42 * swell).tint(EMBER, alpha * 0.8);
    sprites.beam(from, to, girth * 0.14 * swell).tint(SUNLIGHT, alpha * 1.2);
    if (step % 2 === 0) sprites.glow(from, girth * 1.1).tint(FLAME, alpha * 0.3);
    if (step % 3 === 0)
      sprites.flame(from, direction + Math.PI + scatter(step) - 0.5, girth * 1.5, girth * 0.2).tint(EMBER, alpha * 0.5);
  }
}

function sunIn(frame: CardFrame<RankOf<'corona'>>): Circle {
  const ship = shipIn(frame);
  return { ...ship, radius: (ship.radius + frame.numbers.metres) * statFactor(frame.run, 'cardReach') * DISC_SHARE };
}

export const CORONA_LOOK: CardLook<RankOf<'corona'>> = {
  underlay(frame) {
    const sun = sunIn(frame);
    frame.sprites.blot(sun, sun.radius * 2).tint(UMBER, 0.72);
  },
  paint(frame) {
    const { sprites, models, calm } = frame;
    const time = frame.seconds * (calm ? 0.3 : 1);
    const sun = sunIn(frame);
    sprites.height = LAYER_HEIGHT.under;
    sprites.glow(sun, sun.radius * 2.6).tint(EMBER, 0.35);
    sprites.haze({ ...sun, radius: sun.radius * 1.06 }, time * 0.06).tint(FLAME, 0.8);
    sprites.stream({ ...sun, radius: sun.radius * 0.86 }, sun.radius * 0.24, time * 0.12).tint(SUNLIGHT, 0.7);
    for (let tongue = 0; tongue < TONGUES; tongue++) {
      const direction = (TURN * (tongue + scatter(tongue) * 0.7)) / TONGUES + time * 0.15;
      const flicker = 0.5 + 0.5 * Math.sin(time * (3 + scatter(tongue + 9) * 4) + tongue * 2.4);
      const length = sun.radius * (0.4 + flicker * (tongue % 4 === 0 ? 0.65 : 0.3));
      sprites
        .flame(offset(sun, direction, sun.radius * 0.9), direction + Math.PI, length, sun.radius * 0.15)
        .tint(mixColours(EMBER, FLAME, flicker), 0.3);
    }
    for (let loop = 0; loop < LOOPS; loop++) {
      const age = time * 0.4 + loop / LOOPS;
      const life = Math.sin((age % 1) * Math.PI);
      const direction = (TURN * (loop + scatter(Math.floor(age) * 7 + loop) * 0.6)) / LOOPS;
      drawProminence(sprites, sun, { direction, height: sun.radius * 0.85 * life, girth: sun.radius * 0.27 }, life);
    }
    models.addLight({ ...sun, radius: sun.radius * 3 }, FLAME, 1.1);
  },
  wave(frame, wave, front) {
    const { sprites } = frame;
    const fade = 1 - progressOf(wave, front) ** 4;
    sprites.height = LAYER_HEIGHT.under;
    if (wave.arc) {
      const sun = { ...shipIn(frame), radius: Math.min(front.radius, wave.reach * 0.33) };
      const loop = {
        direction: wave.arc.direction,
        height: front.radius - sun.radius * 0.92,
        girth: 20 + front.radius * 0.1,
      };
      drawProminence(sprites, sun, loop, 0.3 + fade);
    } else sprites.stream({ ...shipIn(frame), radius: front.radius }, 22, wave.id).tint(FLAME, fade * 0.4);
    sprites.height = LAYER_HEIGHT.over;
  },
  event() {},
  sound: varied(0.15, [
    { wave: 'rumble', from: 300, to: 900, seconds: 0.45, gain: 0.12, attack: 0.1 },
    { wave: 'hiss', from: 700, to: 2200, seconds: 0.3, gain: 0.04, attack: 0.08 },
  ]),
};
