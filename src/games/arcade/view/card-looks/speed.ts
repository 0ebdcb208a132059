import { varied } from '@assets/sounds/layer-builders';
import { inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Circle, type Point } from '@/engine/sim/vector';
import { mixColours, type Colour } from '@/engine/render/palette';
import type { Shockwave } from '@/space/sim/state';
import { sparks } from '@/space/view/explosions';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { SPEED_CARDS } from '../../content/cards/speed';
import { KNOT_METRES } from '../../sim/card-effects/lasso';
import { isCruising } from '../../sim/card-effects/piloting';
import type { CardFrame, CardLooks } from './card-look';
import { cycleOf, fadeOf, shipIn, streakOf, UNANNOUNCED, underHulls } from './strokes';

const VIOLET: Colour = [0.46, 0.27, 1];
const LILAC: Colour = [0.72, 0.64, 1];
const ORANGE: Colour = [1, 0.42, 0.08];
const EMBER: Colour = [1, 0.3, 0.03];
const WHITE_HOT: Colour = [1, 0.9, 0.65];
/** A chevron's wings end at this share of its tip's distance, and each that follows it is `apartMetres` behind. */
const CHEVRON = { wingShare: 0.78, count: 3, apartMetres: 30 };
/** Knots or embers farther apart than this were not flown between. */
const LONGEST_LINK_METRES = 120;

function drawChevrons({ sprites }: FlightFrame, wave: Shockwave, front: Circle): void {
  if (!wave.arc) return;
  const { direction, halfAngle } = wave.arc;
  const alpha = fadeOf(wave, front, 0.7) * inverseLerp(front.radius, 20, 70);
  for (let row = 0; row < CHEVRON.count; row++) {
    const radius = front.radius - row * CHEVRON.apartMetres;
    if (radius <= 0) return;
    const tip = offset(front, direction, radius);
    const strength = alpha / (1 + row * 0.45);
    for (const side of [-1, 1]) {
      const wing = offset(front, direction + side * halfAngle * (1 - row * 0.14), radius * CHEVRON.wingShare);
      sprites.beam(tip, wing, 22 - row * 5, 1).tint(VIOLET, strength * 1.4);
      if (row === 0) sprites.beam(tip, wing, 4.5, 1).tint(LILAC, alpha * 1.5);
    }
    if (row === 0) sprites.glow(tip, 26, 0.5).tint(VIOLET, alpha);
  }
}

/** Calls `paint` for each link of a trail of devices that ends at the ship. `share` runs from 0 at its tail to 1. */
function forEachLink(
  frame: CardFrame<unknown>,
  paint: (from: Point, to: Point, share: number, index: number) => void,
): void {
  const ship = shipIn(frame);
  frame.devices.forEach((from, index, all) => {
    const to = all[index + 1] ?? ship;
    if (distance(from, to) < LONGEST_LINK_METRES) paint(from, to, (index + 1) / all.length, index);
  });
}

function drawComet(frame: CardFrame<{ lifeSeconds: number }>): void {
  const { sprites, models, devices, numbers, blend, calm } = frame;
  const seconds = calm ? 0 : frame.seconds;
  const ship = shipIn(frame);
  underHulls(sprites, () => {
    forEachLink(frame, (from, to, share, index) => {
      const { id = 0, ageTicks = 0 } = devices[index] ?? {};
      const heat = Math.min(share, 1 - (ageTicks + blend) / (numbers.lifeSeconds * TICKS_PER_SECOND));
      const alpha = inverseLerp(heat, -0.05, 0.3) * inverseLerp(distance(from, to), -4, 22);
      const course = bearing(from, to);
      sprites.glow(from, lerp(55, 85, heat)).tint(EMBER, 0.2 * alpha);
      sprites.glow(from, lerp(26, 46, heat)).tint(EMBER, 0.62 * alpha);
      sprites.beam(from, to, lerp(3, 10, heat)).tint(mixColours(ORANGE, WHITE_HOT, heat), 0.7 * alpha);
      for (const side of [-1, 1]) {
        const life = cycleOf(seconds * 1.7, id * 2 + side);
        const tongue = offset(from, course + side * 1.9, 14 + life * 34);
        sprites.flame(tongue, course - side * 0.55, 66, 10).tint(EMBER, 0.5 * alpha * Math.sin(life * Math.PI));
      }
      if (index % 8 === 0) models.addLight({ x: from.x, y: from.y, radius: 150 }, ORANGE, alpha);
    });
    sprites.glow(ship, 78, 0.2).tint(ORANGE, 0.6);
  });
  const bow = { width: 4, haze: 9, direction: ship.heading, halfAngle: 1.25 };
  sprites.ring({ ...ship, radius: ship.radius + 14 }, bow).tint(WHITE_HOT, 0.7);
}

export const SPEED_LOOKS: CardLooks<keyof typeof SPEED_CARDS> = {
  afterburner: {
    ...UNANNOUNCED,
    wave({ sprites }, wave, front) {
      const heat = fadeOf(wave, front, 0.2);
      const cloud = { ...front, radius: lerp(wave.reach * 0.5, wave.reach, 1 - heat) };
      underHulls(sprites, () => sprites.puff(cloud, 0.4 + heat * 0.6, wave.id * 0.37).tint(ORANGE, heat * 0.9));
    },
    waveSound: varied(0.2, [{ wave: 'rumble', from: 700, to: 250, seconds: 0.2, gain: 0.03, attack: 0.05 }]),
  },
  retroBlast: { shot: streakOf(LILAC, 46, 4.5) },
  slipstream: {
    paint(frame) {
      if (!isCruising({ state: frame.run.flight, rules: frame.scene.rules })) return;
      const ship = shipIn(frame);
      const streaks = 2 * Math.round(frame.numbers.power * 2 - 1);
      for (let streak = 0; streak < streaks; streak++) {
        const life = cycleOf(frame.calm ? 0.3 : frame.seconds * 2.2, streak);
        const abeam = offset(ship, ship.heading + TURN / 4, (streak % 2 ? 1 : -1) * (ship.radius + 4 + streak * 2));
        const at = offset(abeam, ship.heading, 30 - life * 80);
        frame.sprites.flame(at, ship.heading, 56, 2.2).tint(LILAC, 0.7 * Math.sin(life * Math.PI));
      }
    },
  },
  bowWave: {
    wave({ sprites }, wave, front) {
      // Arcs of three lengths overlap, so that the crest thins toward its ends.
      for (const share of [1, 0.75, 0.45]) {
        const style = { width: 9 - share * 5, haze: 16, ...wave.arc, halfAngle: (wave.arc?.halfAngle ?? 0) * share };
        sprites.ring(front, style).tint(VIOLET, 0.45 * fadeOf(wave, front));
      }
    },
    sound: varied(0.1, [{ wave: 'hiss', from: 500, to: 1800, seconds: 0.28, gain: 0.07, attack: 0.06 }]),
  },
  lasso: {
    wave: ({ sprites }, wave, front) =>
      underHulls(sprites, () => sprites.ring(front, { width: 8, haze: 40 }).tint(VIOLET, fadeOf(wave, front))),
    paint(frame) {
      const spare = frame.numbers.ropeMetres / KNOT_METRES - frame.devices.length;
      underHulls(frame.sprites, () =>
        forEachLink(frame, (from, to, _share, index) => {
          const alpha = inverseLerp(index + spare, -1, 5);
          frame.sprites.beam(from, to, 4).tint(LILAC, 0.55 * alpha);
          frame.sprites.glow(from, 8, 0.3).tint(VIOLET, alpha);
        }),
      );
    },
    acted(effects, knot) {
      effects.rays.add(knot.from ?? knot, knot, { colour: VIOLET, width: 7, seconds: 0.45 });
    },
    waveSound: varied(0.05, [
      { wave: 'hiss', from: 6000, to: 1500, seconds: 0.09, gain: 0.16 },
      { wave: 'sine', from: 260, to: 70, seconds: 0.3, gain: 0.12 },
    ]),
  },
  comet: {
    ...UNANNOUNCED,
    wave() {},
    paint: drawComet,
    acted: (effects, ember) => sparks(effects, ember, WHITE_HOT, { count: 1, size: 2.6, speed: 240, seconds: 0.9 }),
    sound: varied(0.25, [
      { wave: 'rumble', from: 520, to: 200, seconds: 0.34, gain: 0.025, attack: 0.1 },
      { wave: 'hiss', from: 5200, seconds: 0.03, gain: 0.015 },
    ]),
  },
  sonicBoom: {
    ...UNANNOUNCED,
    wave: drawChevrons,
    sound: varied(0.06, [
      { wave: 'hiss', from: 3200, to: 500, seconds: 0.1, gain: 0.06 },
      { wave: 'sine', from: 130, to: 48, seconds: 0.16, gain: 0.1 },
      { wave: 'sine', from: 110, to: 42, seconds: 0.2, gain: 0.08, delay: 0.08 },
    ]),
  },
};
