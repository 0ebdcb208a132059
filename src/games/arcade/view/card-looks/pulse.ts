import { notes, varied } from '@assets/sounds/layer-builders';
import { inverseLerp, lerp, TURN } from '@/engine/sim/maths';
import { offset, type Circle, type Point } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { flash, ripple, sparks } from '@/space/view/explosions';
import type { FlightFrame } from '@/space/view/flight-frame';
import type { WeaponLook } from '@/space/view/weapon-look';
import type { PULSE_CARDS } from '../../content/cards/pulse';
import { WELL_THROW_TICKS } from '../../sim/card-effects/singularity';
import type { Device } from '../../sim/state';
import type { CardFrame, CardLooks } from './card-look';
import { cycleOf, fadeOf, glint, shipIn, streakOf, UNANNOUNCED, underHulls } from './strokes';

const CYAN: Colour = [0.1, 0.85, 1];
const AZURE: Colour = [0.25, 0.6, 1];
const INDIGO: Colour = [0.26, 0.2, 1];
const PERIWINKLE: Colour = [0.55, 0.58, 1];
const BELLS = 12;
const GATHERING_TICKS = 60;
const WELL = { coreMetres: 27, arms: 5, armLegs: 9, motes: 22, shrinkTicks: 14 };

function softRing(colour: Colour, ripples: number): NonNullable<WeaponLook['wave']> {
  return ({ sprites }, wave, front) =>
    underHulls(sprites, () =>
      sprites.ring(front, { width: 4, haze: 20, ripple: ripples }).tint(colour, 0.75 * fadeOf(wave, front)),
    );
}

function drawBellRing({ sprites, calm }: FlightFrame, ring: Circle, alpha: number): void {
  underHulls(sprites, () => sprites.ring(ring, { width: 5, haze: ring.radius / 16 }).tint(CYAN, 0.7 * alpha));
  for (let bell = 0; bell < BELLS; bell++) {
    const angle = (bell * TURN) / BELLS + (calm ? 0 : ring.radius * 0.0058);
    const at = offset(ring, angle, ring.radius);
    sprites.glow(at, 15, 0.5).tint(CYAN, alpha * 0.8);
    glint(sprites, at, { size: 10 + ring.radius * 0.05, angle }, { colour: PALETTE.stasis, alpha });
  }
}

function drawFork({ sprites, seconds, calm }: CardFrame<unknown>, fork: Device): void {
  const at = (x: number, y: number): Point => ({ x: fork.x + x, y: fork.y + y });
  const quiver = calm ? 0 : Math.sin(seconds * 40) * 1.5;
  sprites.glow(fork, 46).tint(AZURE, 0.6);
  sprites.beam(at(0, -24), at(0, -6), 5).tint(PALETTE.stasis);
  for (const side of [-1, 1]) {
    sprites.beam(at(0, -7), at(side * 9, 1), 5).tint(PALETTE.stasis);
    sprites.beam(at(side * 8, 0), at(side * (8 + quiver), 26), 5).tint(PALETTE.stasis);
  }
}

interface WellShape {
  core: Circle;
  reach: number;
  seconds: number;
}

type WellFrame = CardFrame<{ reach: number }>;

/** A well opens as it is thrown, and shrinks just before it collapses. */
function wellShape({ blend, calm, numbers, seconds }: WellFrame, well: Device): WellShape {
  const age = well.ageTicks + blend;
  const open =
    inverseLerp(age, -12, WELL_THROW_TICKS) * lerp(0.45, 1, inverseLerp(well.value - age, 0, WELL.shrinkTicks));
  const core = { x: well.x, y: well.y, radius: WELL.coreMetres * open };
  return { core, reach: numbers.reach * open * 1.15, seconds: seconds * (calm ? 0.2 : 1) };
}

/** The point of a spiral that has fallen this share of the way in. */
function fallen({ core, reach }: WellShape, start: number, share: number): Point {
  return offset(core, start + share * share * 2 + share * 1.2, lerp(reach, core.radius, Math.sqrt(share)));
}

function drawWellPit({ sprites }: WellFrame, shape: WellShape): void {
  const { core, reach, seconds } = shape;
  sprites.blot(core, reach).tint([0.03, 0.01, 0.14], 0.6);
  sprites.glow(core, reach * 1.1).tint(INDIGO, 0.7);
  sprites.vortex(core, reach * 0.9, -seconds * 0.3).tint(INDIGO);
  for (let arm = 0; arm < WELL.arms; arm++) {
    const start = seconds * 1.6 + (arm * TURN) / WELL.arms;
    for (let leg = 1; leg < WELL.armLegs; leg++) {
      const share = leg / WELL.armLegs;
      const to = fallen(shape, start, (share + 1 / WELL.armLegs) ** 1.5);
      sprites.beam(fallen(shape, start, share ** 1.5), to, lerp(13, 4, share)).tint(INDIGO, share * 1.2);
    }
  }
}

function drawWellLight(frame: WellFrame, shape: WellShape): void {
  const { sprites, models } = frame;
  const { core, reach, seconds } = shape;
  for (let mote = 0; mote < WELL.motes; mote++) {
    const share = cycleOf(seconds * 0.9, mote);
    const [head, tail] = [fallen(shape, mote * 2.4, share), fallen(shape, mote * 2.4, Math.max(0, share - 0.09))];
    sprites.beam(head, tail, 3, 1).tint(PERIWINKLE, Math.sin(share * Math.PI) * 1.3);
  }
  sprites.ring(core, { width: 3 }).tint(PERIWINKLE);
  frame.bend({ ...core, radius: core.radius * 3.2, halfWidth: core.radius * 2.2, shift: core.radius * 0.4 });
  models.addLight({ ...core, radius: reach * 1.3 }, INDIGO, 1.6);
}

export const PULSE_LOOKS: CardLooks<keyof typeof PULSE_CARDS> = {
  coldSnap: {
    wave: softRing(PALETTE.stasis, 0.8),
    event: (effects, event) => sparks(effects, event, PALETTE.stasis, { count: 16, size: 4, speed: 480, seconds: 0.5 }),
    sound: varied(0.12, [{ wave: 'hiss', from: 7000, to: 3000, seconds: 0.2, gain: 0.1 }]),
  },
  graze: { shot: streakOf(CYAN, 44, 5) },
  heartbeat: {
    ...UNANNOUNCED,
    wave: softRing(AZURE, 0),
    sound: { layers: notes('sine', [98, 82], { step: 0.2, ring: 0.16, gain: 0.16 }) },
  },
  tuningFork: {
    wave: softRing(PALETTE.stasis, 0.3),
    paint(frame) {
      for (const fork of frame.devices) drawFork(frame, fork);
    },
    sound: { layers: notes('sine', [440, 880], { step: 0, ring: 0.5, gain: 0.03 }) },
  },
  carillon: {
    ...UNANNOUNCED,
    wave: (frame, wave, front) =>
      drawBellRing(frame, front, fadeOf(wave, front, 0.7) * inverseLerp(front.radius, 10, 50)),
    /** Three rings always hang round the ship, and brighten toward the next peal. */
    paint(frame) {
      const ship = shipIn(frame);
      const gathered = 0.7 + 0.3 * inverseLerp(frame.run.clocks.carillon ?? 0, GATHERING_TICKS, GATHERING_TICKS / 2);
      for (let ring = 1; ring <= 3; ring++)
        drawBellRing(frame, { ...ship, radius: ship.radius + ring * 22 }, gathered * (0.8 - ring * 0.17));
    },
    sound: {
      layers: [
        ...notes('sine', [784, 659, 587, 392], { step: 0.2, ring: 0.9, gain: 0.045 }),
        ...notes('sine', [2164, 1819, 1620, 1082], { step: 0.2, ring: 0.3, gain: 0.012 }),
      ],
    },
  },
  singularity: {
    ...UNANNOUNCED,
    wave({ sprites }, wave, front) {
      const width = wave.reach / 18;
      underHulls(sprites, () => sprites.ring(front, { width, haze: width * 3 }).tint(INDIGO, fadeOf(wave, front)));
    },
    underlay(frame) {
      for (const well of frame.devices) underHulls(frame.sprites, () => drawWellPit(frame, wellShape(frame, well)));
    },
    paint(frame) {
      for (const well of frame.devices) drawWellLight(frame, wellShape(frame, well));
    },
    acted(effects, at) {
      flash(effects, at, 105, INDIGO);
      ripple(effects, at, 260, 0.6);
      sparks(effects, at, PERIWINKLE, { count: 30, size: 4, speed: 800, seconds: 0.6 });
    },
    sound: {
      layers: [
        { wave: 'sine', from: 420, to: 38, seconds: 0.6, gain: 0.16 },
        { wave: 'rumble', from: 900, to: 70, seconds: 0.7, gain: 0.14 },
        { wave: 'triangle', from: 55, to: 165, seconds: 2.2, gain: 0.04, attack: 1.6, delay: 0.7 },
      ],
    },
  },
};
