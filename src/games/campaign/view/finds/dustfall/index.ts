import { boom, notes, repeated } from '@assets/sounds/layer-builders';
import type { SoundLayer } from '@assets/sounds/sound';
import type { Point } from '@/engine/sim/vector';
import { TINT_MULTIPLY, type Tint } from '@/engine/render/model-renderer';
import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import type { Ship } from '@/space/sim/state';
import type { FlightFrame } from '@/space/view/flight-frame';
import { ASTEROID_MODELS } from '@/space/view/places/place';
import { fragments, glows, halo, ripple, smoke, sparks, type FlightEffects } from '@/space/view/explosions';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView } from '../../discovery/encounter-view';
import { effectOf } from '../prop-helpers';
import { DIGGING_PROPS, DUNE, WATER } from './digging-props';
import * as drawings from './drawings';
import { TREASURE_PROPS } from './treasure-props';

/** Each picture plays more of Oriel's tune. */
const BARS = [
  [784, 659],
  [784, 659, 880, 587],
  [784, 659, 880, 587, 784, 988, 880, 784],
];
/** Across the gallery. */
const BEAM_HEADING = 2.77;

const wood = (from: number): SoundLayer => ({ wave: 'triangle', from, to: from * 0.6, seconds: 0.07, gain: 0.28 });
const sandHiss = (seconds: number, gain: number): SoundLayer => ({ wave: 'hiss', from: 3800, to: 1500, seconds, gain });

/** A burst of sand and stones that reaches about so far. */
const sandBurst =
  (metres: number) =>
  (effects: FlightEffects, at: Point): void => {
    smoke(effects, at, PALETTE.sand, { count: metres / 10, size: metres * 0.7, speed: metres * 3.5, seconds: 1.3 });
    fragments(effects, at, DUNE, { count: metres / 5, size: 9, speed: metres * 5, seconds: 1.3 });
  };

function drawStone({ models }: FlightFrame, stone: Ship, tint: Tint): void {
  const form = ASTEROID_MODELS[Math.round(stone.heading / 2) % ASTEROID_MODELS.length] ?? 'asteroid';
  models.draw(form, poseAt({ ...stone, radius: stone.radius * 1.08 }, { heading: stone.heading }), tint);
}

export const DUSTFALL_VIEW: EncounterView = {
  drawings,
  raiderNames: { oldLug: { name: () => findName('dustfall.outlaw') } },
  looks: {
    payShell: {
      sound: { layers: [...boom(0.3, 0.3), { wave: 'sine', from: 2637, delay: 0.25, seconds: 0.4, gain: 0.05 }] },
    },
  },
  props: { ...DIGGING_PROPS, ...TREASURE_PROPS },
  ships: {
    /** Fallen rock, which lies on the gallery's old roof beam. */
    galleryBay(frame, bay) {
      drawStone(frame, bay, { colour: [0.62, 0.62, 0.74], amount: TINT_MULTIPLY });
      const beam = poseAt(
        { ...bay, radius: bay.radius * 1.25 },
        { heading: BEAM_HEADING + Math.sin(bay.heading) * 0.3, height: -20 },
      );
      frame.models.draw('pitTimber', beam, { colour: PALETTE.grit, amount: 0.7 });
    },
    vaultPlug(frame, plug) {
      drawStone(frame, plug, { colour: [1.15, 0.85, 1.1], amount: TINT_MULTIPLY });
      frame.sprites.ring({ ...plug, radius: plug.radius * 1.15 }, { width: 2, haze: 8 }).tint(DISCOVERY_COLOUR, 0.8);
    },
  },
  effects: {
    echo: effectOf(
      [0.12, 0.06, 0.03].map((gain, echo) => ({
        wave: 'sine',
        from: 1245,
        delay: 0.3 + echo * 0.25,
        seconds: 0.4,
        gain,
      })),
    ),
    dugUp: effectOf(
      [sandHiss(0.9, 0.2), ...notes('triangle', [392, 587], { step: 0.1, ring: 0.4, gain: 0.12 })],
      sandBurst(110),
    ),
    rainFalls: effectOf(
      [
        { ...sandHiss(2.6, 0.16), attack: 0.8 },
        ...notes('sine', [1319, 988, 1568, 1175], { step: 0.21, ring: 0.12, gain: 0.07 }),
      ],
      (to, at) => glows(to, at, WATER, { count: 60, size: 9, speed: 700, seconds: 2.6 }),
    ),
    towedOff: effectOf(notes('sawtooth', [110, 110], { step: 0.5, ring: 0.42, gain: 0.1 }), sandBurst(150)),
    thump: effectOf([{ wave: 'sine', from: 110, to: 42, seconds: 0.18, gain: 0.3 }], (to, at) =>
      smoke(to, at, PALETTE.sand, { count: 3, size: 26, speed: 170, seconds: 0.5 }),
    ),
    groundSwells: effectOf([{ wave: 'rumble', from: 120, to: 700, seconds: 1, gain: 0.3, attack: 0.6 }]),
    erupts: effectOf(boom(0.5, 0.3), (to, at) => {
      sandBurst(120)(to, at);
      ripple(to, at, 200, 0.5);
    }),
    clang: effectOf(notes('triangle', [311, 466, 739, 1109], { step: 0, ring: 1.3, gain: 0.09 }), (to, at) =>
      sparks(to, at, PALETTE.goal, { count: 36, size: 4, speed: 720, seconds: 0.9 }),
    ),
    withdraws: effectOf([{ wave: 'sawtooth', from: 320, to: 60, seconds: 0.7, gain: 0.09 }], sandBurst(80)),
    clodThrown: effectOf([{ wave: 'sine', from: 1500, to: 600, seconds: 1.7, gain: 0.04 }]),
    clodLands: effectOf([wood(130), sandHiss(0.3, 0.14)], sandBurst(45)),
    knock: effectOf(repeated([0, 0.16, 0.32], wood(420)), sandBurst(30)),
    timberLifted: effectOf([wood(330)], (to, at) => halo(to, at, 55, PALETTE.friend)),
    timberSet: effectOf(repeated([0, 0.11], wood(220)), (to, at) => halo(to, at, 80, PALETTE.health)),
    timberSnaps: effectOf([wood(700), sandHiss(0.12, 0.3)], (to, at) =>
      fragments(to, at, PALETTE.sand, { count: 14, size: 8, speed: 460, seconds: 1 }),
    ),
    roofFalls: effectOf(boom(0.9, 0.28), sandBurst(95)),
    sentryAims: effectOf([{ wave: 'triangle', from: 220, to: 880, seconds: 2.3, gain: 0.05, attack: 1.8 }]),
    sentrySighs: effectOf([{ wave: 'triangle', from: 620, to: 180, seconds: 0.5, gain: 0.1 }]),
    plugChips: effectOf([wood(260), sandHiss(0.2, 0.16)], sandBurst(45)),
    plugCrumbles: effectOf(boom(0.7, 0.3), sandBurst(100)),
    payday: effectOf(
      notes('sine', [2093, 2637, 2349, 3136, 2637, 3520], { step: 0.06, ring: 0.3, gain: 0.06 }),
      (to, at) => glows(to, at, PALETTE.goal, { count: 50, size: 8, speed: 560, seconds: 2 }),
    ),
    swept: effectOf([sandHiss(0.14, 0.05)], (to, at) =>
      smoke(to, at, PALETTE.sand, { count: 2, size: 30, speed: 190, seconds: 0.6 }),
    ),
    devilBursts: effectOf([{ wave: 'rumble', from: 2600, to: 300, seconds: 0.4, gain: 0.22 }], sandBurst(60)),
    cylinderTurns: effectOf([...repeated([0, 0.1, 0.2, 0.3], wood(520)), sandHiss(0.9, 0.18)], sandBurst(220)),
    ...Object.fromEntries(
      BARS.map((pitches, bar) => [
        `bar${bar}`,
        effectOf(notes('sine', pitches, { step: 0.44, ring: 1.3, gain: 0.13 }), (to, at) =>
          halo(to, at, 230, DISCOVERY_COLOUR),
        ),
      ]),
    ),
  },
};
