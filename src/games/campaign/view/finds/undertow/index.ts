import { notes, repeated } from '@assets/sounds/layer-builders';
import type { SoundLayer } from '@assets/sounds/sound';
import { PALETTE } from '@/engine/render/palette';
import { drawFixture } from '@/space/view/crafts';
import { fragments, glows, halo, ripple, rings, sparks } from '@/space/view/explosions';
import { interpolatedCircle } from '@/space/view/flight-frame';
import { outcomeOf } from '../../../sim/discovery/queries';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView } from '../../discovery/encounter-view';
import { wingmanDrawings } from '../../wing/drawings';
import { effectOf } from '../prop-helpers';
import * as drawings from './drawings';
import { PAPER, PEARL, UNDERTOW_PROPS } from './props';

const UNLIT = { colour: [0.04, 0.07, 0.14], amount: 0.4 } as const;
/** The spring sounds lower as each barnacle frees more of it. */
const SPRING_PITCHES = [440, 392, 330, 294, 220, 196];

const thud = (from: number): SoundLayer => ({ wave: 'sine', from, to: from / 3, seconds: 0.2, gain: 0.3 });
const boing = (pitch: number): SoundLayer[] =>
  [0, 1, 2, 3].map((wobble) => ({
    wave: 'triangle',
    from: pitch * 0.7,
    to: pitch * 1.2,
    delay: wobble * 0.09,
    seconds: 0.14,
    gain: 0.16 - wobble * 0.035,
  }));

export const UNDERTOW_VIEW: EncounterView = {
  drawings: { ...drawings, ...wingmanDrawings('odo') },
  raiderNames: { motherGaff: { name: () => findName('undertow.outlaw') } },
  props: UNDERTOW_PROPS,
  ships: {
    mooredPacket(frame, ship, campaign) {
      const lit = outcomeOf(campaign, 'undertow.derelict') === 'deliver';
      drawFixture(frame, { ...ship, model: 'mailPacket' }, lit ? undefined : UNLIT);
    },
    anglersHide: (frame, ship, campaign) =>
      drawFixture(frame, ship, outcomeOf(campaign, 'undertow.outlaw') ? { ...UNLIT, wear: 0.8 } : undefined),
    mooredPunt: (frame, ship) => drawFixture(frame, { ...ship, model: 'odoShip' }),
    driftingPunt: (frame, ship) =>
      drawFixture(frame, { ...ship, ...interpolatedCircle(frame, ship), model: 'odoShip' }),
  },
  effects: {
    postHorn: effectOf(notes('sawtooth', [392, 523, 659, 523, 784], { step: 0.13, ring: 0.22, gain: 0.06 }), (to, at) =>
      halo(to, at, 260, PALETTE.goal),
    ),
    sackSpills: effectOf([thud(190)], (to, at) =>
      fragments(to, at, PAPER, { count: 7, size: 8, speed: 240, seconds: 1.2 }),
    ),
    sackCaught: effectOf(notes('triangle', [659, 880], { step: 0.05, ring: 0.14, gain: 0.11 }), (to, at) =>
      halo(to, at, 60, PALETTE.friend),
    ),
    posted: effectOf(
      [...repeated([0, 0.16], thud(260)), { wave: 'sine', from: 2093, delay: 0.34, seconds: 0.7, gain: 0.08 }],
      (to, at) => halo(to, at, 170, PALETTE.goal),
    ),
    lettersFly: effectOf([{ wave: 'hiss', from: 1800, to: 5200, seconds: 1.1, gain: 0.12, attack: 0.4 }], (to, at) =>
      fragments(to, at, PAPER, { count: 44, size: 9, speed: 560, seconds: 2.4 }),
    ),
    hookSets: effectOf([{ wave: 'square', from: 1500, to: 300, seconds: 0.12, gain: 0.08 }, thud(220)], (to, at) =>
      sparks(to, at, PALETTE.goal, { count: 16, size: 3, speed: 420, seconds: 0.5 }),
    ),
    reelStrikes: effectOf(
      notes('square', [900, 960, 1020, 1080, 1140, 1200, 1260, 1320], { step: 0.06, ring: 0.025, gain: 0.04 }),
    ),
    knotTied: effectOf([{ wave: 'triangle', from: 180, to: 520, seconds: 0.25, gain: 0.2 }], (to, at) =>
      halo(to, at, 90, PALETTE.health),
    ),
    knotSlips: effectOf([{ wave: 'triangle', from: 520, to: 110, seconds: 0.45, gain: 0.18 }], (to, at) =>
      halo(to, at, 90, PALETTE.hostile),
    ),
    hauledOut: effectOf([{ wave: 'sine', from: 180, to: 1100, seconds: 0.16, gain: 0.25 }], (to, at) =>
      glows(to, at, PALETTE.stasis, { count: 26, size: 8, speed: 480, seconds: 1 }),
    ),
    withdraws: effectOf([{ wave: 'sine', from: 900, to: 160, seconds: 0.3, gain: 0.18 }], (to, at) =>
      glows(to, at, PALETTE.stasis, { count: 22, size: 9, speed: 260, seconds: 1.2 }),
    ),
    jawsSnap: effectOf(
      repeated([0, 0.14], { wave: 'rumble', from: 2200, to: 200, seconds: 0.12, gain: 0.35 }),
      (to, at) => halo(to, at, 140, PALETTE.hostile),
    ),
    snore: effectOf(
      [
        { wave: 'sawtooth', from: 46, to: 68, seconds: 0.55, gain: 0.16, attack: 0.1 },
        { wave: 'sine', from: 1300, to: 700, delay: 0.6, seconds: 0.5, gain: 0.04, attack: 0.15 },
      ],
      (to, at) => {
        rings(to, at, DISCOVERY_COLOUR, { count: 1, size: 170, seconds: 0.5 });
        ripple(to, at, 220, 0.6);
      },
    ),
    ferryBell: effectOf(notes('sine', [1319, 1319], { step: 0.22, ring: 0.8, gain: 0.11 }), (to, at) =>
      halo(to, at, 150, PALETTE.goal),
    ),
    clamShuts: effectOf([thud(150), { wave: 'hiss', from: 2600, to: 900, seconds: 0.08, gain: 0.2 }], (to, at) =>
      glows(to, at, PALETTE.stasis, { count: 14, size: 7, speed: 380, seconds: 0.9 }),
    ),
    reefBell: effectOf(notes('sine', [1760, 2217, 1760], { step: 0.07, ring: 0.4, gain: 0.07 }), (to, at) =>
      halo(to, at, 70, PALETTE.sand),
    ),
    clamTastes: effectOf(
      [0, 1, 2].map((gulp) => ({
        wave: 'sine',
        from: 200 + gulp * 70,
        to: 620,
        delay: gulp * 0.13,
        seconds: 0.11,
        gain: 0.18,
      })),
      (to, at) => glows(to, at, PEARL, { count: 30, size: 9, speed: 360, seconds: 1.8 }),
    ),
    springHooked: effectOf(boing(520), (to, at) => halo(to, at, 130, PALETTE.goal)),
    ...Object.fromEntries(
      SPRING_PITCHES.map((pitch, barnacle) => [
        `barnacle${barnacle}`,
        effectOf([thud(240), ...boing(pitch)], (to, at) => {
          fragments(to, at, PEARL, { count: 16, size: 9, speed: 420, seconds: 1.2 });
          halo(to, at, 110, DISCOVERY_COLOUR);
        }),
      ]),
    ),
  },
};
