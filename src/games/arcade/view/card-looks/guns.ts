import { notes, varied } from '@assets/sounds/layer-builders';
import { inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { glows, sparks } from '@/space/view/explosions';
import { interpolatedCircle } from '@/space/view/flight-frame';
import type { GUN_CARDS } from '../../content/cards/guns';
import { gunTargetOf, isHalfDead } from '../../sim/card-effects/guns';
import { isSteady } from '../../sim/card-effects/piloting';
import type { Device } from '../../sim/state';
import type { CardFrame, CardLooks } from './card-look';
import { cycleOf, glint, shipIn, streakOf, UNANNOUNCED, underHulls } from './strokes';

const GOLD: Colour = [1, 0.74, 0.26];
const DEEP_GOLD: Colour = [1, 0.6, 0.1];
const IVORY: Colour = [1, 0.95, 0.78];
/** No red or pink, which are the colours of hostile shots. */
const SPECTRUM: readonly Colour[] = [
  [1, 0.85, 0.25],
  [0.4, 1, 0.4],
  [0.2, 0.9, 1],
  [0.3, 0.45, 1],
  [0.65, 0.4, 1],
];
/** Metres along the spiral's radius, and radians round it, from one bolt of an arm to the next. */
const SPIRAL_STEP = { metres: 18, radians: 0.2 };
const BENT_LANCE_LEGS = 8;

/** Ticks that close in on the guns' target. */
function drawSight(frame: CardFrame<unknown>, ticks: number, turn: number, colour: Colour): void {
  const target = gunTargetOf(frame.run.flight);
  if (!target) return;
  const at = interpolatedCircle(frame, target);
  for (let tick = 0; tick < ticks; tick++) {
    const angle = turn + (tick * TURN) / ticks;
    frame.sprites.beam(offset(at, angle, at.radius + 5), offset(at, angle, at.radius + 22), 3.4, 0.7).tint(colour);
  }
}

/** Gravity bends the beam, which then runs in a curve to where it last ended. */
function lancePath(frame: CardFrame<unknown>, lance: Device): Point[] {
  const ship = shipIn(frame);
  const muzzle = offset(ship, lance.heading, ship.radius);
  if (!frame.scene.rules.gravity) return [muzzle, offset(ship, lance.heading, Math.max(ship.radius, lance.value + 10))];
  const straight = offset(ship, lance.heading, lance.value / 2);
  return Array.from({ length: BENT_LANCE_LEGS + 1 }, (_, leg) => {
    const share = leg / BENT_LANCE_LEGS;
    const along = (axis: keyof Point): number =>
      lerp(lerp(muzzle[axis], straight[axis], share), lerp(straight[axis], lance[axis], share), share);
    return { x: along('x'), y: along('y') };
  });
}

function drawLance(frame: CardFrame<unknown>, lance: Device): void {
  const { sprites, models, calm } = frame;
  const seconds = calm ? 0 : frame.seconds;
  const path = lancePath(frame, lance);
  const [muzzle = lance, tip = lance] = [path[0], path.at(-1)];
  const throb = 1 + Math.sin(seconds * 19) * 0.07;
  path.slice(1).forEach((to, leg) => {
    const from = path[leg] ?? to;
    underHulls(sprites, () => sprites.beam(from, to, 58).tint(GOLD, 0.28));
    sprites.beam(from, to, 24 * throb).tint(IVORY, 0.75);
    sprites.beam(from, to, 9).tint(PALETTE.white, 1.3);
  });
  const direction = bearing(muzzle, tip);
  for (let mote = 0; mote < 10 && path.length === 2; mote++) {
    const share = cycleOf(seconds * 1.8, mote);
    const along = offset(muzzle, direction, distance(muzzle, tip) * share);
    const at = offset(along, direction + TURN / 4, Math.sin(share * 9 + mote * 2) * 24);
    sprites.flame(at, direction, 44, 2.6).tint(IVORY, Math.sin(share * Math.PI));
  }
  sprites.glow(muzzle, 42, 0.7).tint(GOLD, 0.8);
  glint(sprites, muzzle, { size: 52, angle: direction + TURN / 8 }, { colour: IVORY, alpha: 0.8 });
  sprites.glow(tip, 50 * throb, 0.8).tint(IVORY, 0.7);
  glint(sprites, tip, { size: 84 * throb, angle: seconds }, { colour: IVORY, alpha: 0.9 });
  models.addLight({ x: tip.x, y: tip.y, radius: 220 }, IVORY, 1.4);
}

export const GUN_LOOKS: CardLooks<keyof typeof GUN_CARDS> = {
  bloodhound: {
    paint(frame) {
      const target = gunTargetOf(frame.run.flight);
      if (frame.numbers.finishing > 1 && target && isHalfDead(target)) drawSight(frame, 3, TURN / 4, PALETTE.friend);
    },
  },
  deadeye: {
    paint(frame) {
      if (isSteady({ state: frame.run.flight, rules: frame.scene.rules })) drawSight(frame, 4, TURN / 8, PALETTE.white);
    },
  },
  tailGunner: { shot: streakOf(GOLD, 52, 6) },
  shrapnel: { ...UNANNOUNCED, shot: streakOf([1, 0.84, 0.55], 30, 3.6), sound: null },
  glassCannon: {
    shot: streakOf(PALETTE.stasis, 46, 4.5),
    sound: varied(0.1, notes('sine', [3136, 4186, 2637], { step: 0.025, ring: 0.2, gain: 0.05 })),
  },
  prism: {
    event(effects, event) {
      if (event.type !== 'ray') return;
      const hue = Math.floor((bearing(event.from, event) + TURN) * 2) % SPECTRUM.length;
      const fork = { colour: SPECTRUM[hue] ?? IVORY, width: 9, seconds: 0.45 };
      effects.rays.add(event.from, event, event.kind === 'beam' ? { colour: IVORY, width: 12, seconds: 0.35 } : fork);
    },
    paint(frame) {
      const ship = shipIn(frame);
      const star = { size: frame.run.clocks.prism ? 9 : 18, angle: ship.heading };
      glint(frame.sprites, offset(ship, ship.heading, ship.radius + 10), star, { colour: IVORY, alpha: 1 });
    },
    sound: varied(0.03, [
      { wave: 'triangle', from: 2400, to: 1200, seconds: 0.14, gain: 0.07 },
      ...notes('sine', [1568, 1976, 2349], { step: 0.03, ring: 0.2, gain: 0.03 }),
    ]),
  },
  broadside: {
    shot: streakOf(GOLD, 60, 5),
    event(effects, event) {
      if (event.type !== 'fire') return;
      const { direction } = event;
      glows(effects, offset(event, direction, 22), GOLD, { count: 1, size: 16, speed: 120, direction, seconds: 0.25 });
    },
    sound: varied(0.15, [{ wave: 'rumble', from: 1500, to: 160, seconds: 0.22, gain: 0.1 }]),
  },
  carousel: {
    /** A bolt lies along its arm, so that the bolts join into a spiral. One that has bounced points where it flies. */
    shot(frame, shot, at) {
      const { sprites, scene } = frame;
      const ship = shipIn(frame);
      const round = distance(ship, at) * SPIRAL_STEP.radians;
      const inArm = shot.ownerId === scene.flight.player.id;
      const angle = inArm ? bearing(ship, at) - Math.atan2(round, SPIRAL_STEP.metres) : Math.atan2(shot.vy, shot.vx);
      const alpha = inverseLerp(shot.metresLeft, -10, 50) * inverseLerp(round, 1, 8);
      sprites.flame(at, angle, inArm ? 34 + round * 1.7 : 50, 8 + round * 0.09).tint(DEEP_GOLD, 0.75 * alpha);
      sprites.glow(at, 34).tint(DEEP_GOLD, 0.45 * alpha);
      glint(sprites, at, { size: 15, angle }, { colour: IVORY, alpha });
    },
    sound: { layers: notes('triangle', [1047, 1319, 1568, 1319, 2093, 1568], { step: 0.2, ring: 0.3, gain: 0.035 }) },
  },
  sunlance: {
    event(effects, event) {
      if (event.type !== 'ray' || event.kind === 'beam') return;
      effects.rays.add(event.from, event, { colour: GOLD, width: 4.5, seconds: 0.14 });
      sparks(effects, event.from, IVORY, { count: 1, size: 3, speed: 520, seconds: 0.35 });
    },
    paint(frame) {
      for (const lance of frame.devices) drawLance(frame, lance);
    },
    sound: varied(0.01, [
      { wave: 'triangle', from: 220, seconds: 0.2, gain: 0.022, attack: 0.06 },
      { wave: 'sine', from: 1320, seconds: 0.2, gain: 0.01, attack: 0.06 },
    ]),
  },
};
