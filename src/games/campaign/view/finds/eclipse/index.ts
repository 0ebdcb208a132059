import { notes } from '@assets/sounds/layer-builders';
import type { SoundLayer } from '@assets/sounds/sound';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { flash, glows, halo, ripple } from '@/space/view/explosions';
import { drawShip } from '@/space/view/ships';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView } from '../../discovery/encounter-view';
import { wingmanDrawings } from '../../wing/drawings';
import * as drawings from './drawings';
import { ECLIPSE_PROPS, HATCHLING_COLOUR } from './props';

type Effect = NonNullable<EncounterView['effects']>[string];

/** The nursery's bells, from the lowest, and the first phrase of Oriel's tune. */
const BELL_PITCHES = [587, 659, 784, 880, 988];
const PHRASE = [784, 659, 880, 587];

const haloWith =
  (colour: Colour, metres: number, layers: readonly SoundLayer[]): Effect =>
  ({ effects, audio }, at) => {
    halo(effects, at, metres, colour);
    audio.play({ layers });
  };

const chime = (pitch: number): Effect =>
  haloWith(DISCOVERY_COLOUR, 110, notes('sine', [pitch, pitch * 2], { step: 0, ring: 1.1, gain: 0.1 }));

export const ECLIPSE_VIEW: EncounterView = {
  drawings: { ...drawings, ...wingmanDrawings('wren'), ...wingmanDrawings('glim') },
  raiderNames: { nobody: { name: () => findName('eclipse.outlaw') } },
  props: ECLIPSE_PROPS,
  ships: { wrenInOrbit: (frame, ship) => drawShip(frame, { ...ship, model: 'wrenShip' }) },
  effects: {
    minuteEnds: haloWith(
      PALETTE.stasis,
      520,
      notes('triangle', [659, 523, 587, 392], { step: 0.4, ring: 1.2, gain: 0.12 }),
    ),
    unveiled: haloWith(PALETTE.emp, 160, [{ wave: 'sawtooth', from: 90, to: 700, seconds: 0.3, gain: 0.1 }]),
    veiled: haloWith(PALETTE.emp, 110, [{ wave: 'sawtooth', from: 700, to: 70, seconds: 0.5, gain: 0.08 }]),
    canDropped: haloWith(PALETTE.goal, 60, [{ wave: 'sine', from: 1400, to: 500, seconds: 1.4, gain: 0.05 }]),
    canLost: haloWith(PALETTE.hostile, 70, notes('square', [196, 147], { step: 0.1, ring: 0.15, gain: 0.05 })),
    canCaught: haloWith(PALETTE.goal, 170, [{ wave: 'sawtooth', from: 160, to: 640, seconds: 0.6, gain: 0.09 }]),
    bobSlips: haloWith(PALETTE.hostile, 120, [{ wave: 'triangle', from: 620, to: 150, seconds: 0.5, gain: 0.12 }]),
    stillOpens: haloWith(
      PALETTE.goal,
      420,
      notes('triangle', [1568, 1175, 1760, 1319, 2093, 1397], { step: 0.06, ring: 0.4, gain: 0.07 }),
    ),
    eggKnocks: haloWith(HATCHLING_COLOUR, 260, notes('triangle', [131, 131], { step: 0.2, ring: 0.14, gain: 0.3 })),
    hatches({ effects, audio }, at) {
      flash(effects, at, 380, HATCHLING_COLOUR);
      ripple(effects, at, 700, 1.4);
      glows(effects, at, HATCHLING_COLOUR, { count: 70, size: 10, speed: 620, seconds: 3.5 });
      audio.play({
        ignoresVoiceLimit: true,
        layers: notes('triangle', [...PHRASE, 784, 988, 880, 784], { step: 0.42, ring: 1.6, gain: 0.14 }),
      });
    },
    ...Object.fromEntries(PHRASE.map((pitch, note) => [`chime${note}`, chime(pitch)])),
    ...Object.fromEntries(BELL_PITCHES.map((pitch, bell) => [`bell${bell}`, chime(pitch)])),
  },
};
