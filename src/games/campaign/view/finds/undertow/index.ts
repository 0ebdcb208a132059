import { PALETTE } from '@/engine/render/palette';
import { drawFixture } from '@/space/view/crafts';
import { fragments, glows, halo, ripple, rings, sparks } from '@/space/view/explosions';
import { interpolatedCircle } from '@/space/view/flight-frame';
import { UNDERTOW_SOUNDS } from '../../../audio/finds/undertow-sounds';
import { outcomeOf } from '../../../sim/discovery/queries';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView } from '../../discovery/encounter-view';
import { wingmanDrawings } from '../../wing/drawings';
import { effectsOf, type Burst } from '../../discovery/effect-builders';
import { UNDERTOW_DRAWINGS } from './drawings';
import { PAPER, PEARL, UNDERTOW_PROPS } from './props';

const UNLIT = { colour: [0.04, 0.07, 0.14], amount: 0.4 } as const;

const barnacleBreaks: Burst = (effects, at) => {
  fragments(effects, at, PEARL, { count: 16, size: 9, speed: 420, seconds: 1.2 });
  halo(effects, at, 110, DISCOVERY_COLOUR);
};

export const UNDERTOW_VIEW: EncounterView = {
  drawings: { ...UNDERTOW_DRAWINGS, ...wingmanDrawings('odo') },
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
  effects: effectsOf(UNDERTOW_SOUNDS, {
    postHorn: (to, at) => halo(to, at, 260, PALETTE.goal),
    sackSpills: (to, at) => fragments(to, at, PAPER, { count: 7, size: 8, speed: 240, seconds: 1.2 }),
    sackCaught: (to, at) => halo(to, at, 60, PALETTE.friend),
    posted: (to, at) => halo(to, at, 170, PALETTE.goal),
    lettersFly: (to, at) => fragments(to, at, PAPER, { count: 44, size: 9, speed: 560, seconds: 2.4 }),
    hookSets: (to, at) => sparks(to, at, PALETTE.goal, { count: 16, size: 3, speed: 420, seconds: 0.5 }),
    knotTied: (to, at) => halo(to, at, 90, PALETTE.health),
    knotSlips: (to, at) => halo(to, at, 90, PALETTE.hostile),
    hauledOut: (to, at) => glows(to, at, PALETTE.stasis, { count: 26, size: 8, speed: 480, seconds: 1 }),
    withdraws: (to, at) => glows(to, at, PALETTE.stasis, { count: 22, size: 9, speed: 260, seconds: 1.2 }),
    jawsSnap: (to, at) => halo(to, at, 140, PALETTE.hostile),
    snore: (to, at) => {
      rings(to, at, DISCOVERY_COLOUR, { count: 1, size: 170, seconds: 0.5 });
      ripple(to, at, 220, 0.6);
    },
    ferryBell: (to, at) => halo(to, at, 150, PALETTE.goal),
    clamShuts: (to, at) => glows(to, at, PALETTE.stasis, { count: 14, size: 7, speed: 380, seconds: 0.9 }),
    reefBell: (to, at) => halo(to, at, 70, PALETTE.sand),
    clamTastes: (to, at) => glows(to, at, PEARL, { count: 30, size: 9, speed: 360, seconds: 1.8 }),
    springHooked: (to, at) => halo(to, at, 130, PALETTE.goal),
    ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((barnacle) => [`barnacle${barnacle}`, barnacleBreaks])),
  }),
};
