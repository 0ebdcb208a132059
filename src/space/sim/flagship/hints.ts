// Tells the player how to open a flagship's core, for the mission card and the markers.

import { clamp, TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, gap, minBy, nearest, offset, type Point } from '@/engine/sim/vector';
import { gravityWellOf } from '../currents';
import { raiderHull } from '../flight-context';
import { predictPosition } from '../motion';
import type { FlightRules, FlagshipWeakness } from '../rules';
import type { Mission } from '../scene';
import { isAnchored } from '../body-kinds';
import type { FlightState, Raider } from '../state';
import { BAIT } from './charge';
import { flagshipOf } from './core';
import { FLAGSHIP_BEHAVIOURS } from './weaknesses';
import { flagshipPartsOf } from './parts';

const BAIT_METRES = { min: 170, max: 750, standOff: 60 };
/** Ice farther from the flagship's middle than this throws no shard as far as its plates. */
const ICE_METRES = 310;
const TURRET_METRES = 160;
const DOWNSTREAM_METRES = 240;
const RIM_SWING = 1.1;

export type FlagshipHintId =
  | 'rideCurrent'
  | 'baitIntoRock'
  | 'lureOverArc'
  | 'turretRising'
  | 'breakTurret'
  | 'burstIce'
  | 'lureToIce'
  | 'waitOutFlare'
  | 'diveIntoVent'
  | 'lureToRim'
  | 'flyThroughGap'
  | 'coreOpen'
  | 'guardUp'
  | 'holdOverArc';

export interface FlagshipHint extends Pick<Mission, 'target'> {
  id: FlagshipHintId;
  /** Where the player should fly. */
  spot?: Point;
}

type HintProvider = (state: FlightState, rules: FlightRules, flagship: Raider) => FlagshipHint;

const gapHint: HintProvider = (_state, _rules, target) => ({ id: 'flyThroughGap', target });

const flank: HintProvider = ({ player }, { hazards }, flagship) => {
  const gyre = minBy(hazards.gyres, (one) => Math.abs(distance(one, flagship) - one.radius));
  const spot =
    gyre &&
    offset(gyre, bearing(gyre, player) + (Math.sign(gyre.speed) * DOWNSTREAM_METRES) / gyre.radius, gyre.radius);
  return { id: 'rideCurrent', target: flagship, spot };
};

/** Points to a spot in front of a rock, so that a charge at the player ends on the rock. */
const bait: HintProvider = ({ player, rocks }, _rules, flagship) => {
  const rock = minBy(rocks, (one) => {
    const away = gap(one, flagship);
    const fits = isAnchored(one) && one.radius >= BAIT.minRadius && away > BAIT_METRES.min && away < BAIT_METRES.max;
    return fits ? distance(one, player) + away / 2 : Infinity;
  });
  const spot = rock && offset(rock, bearing(rock, flagship), rock.radius + BAIT_METRES.standOff);
  return { id: 'baitIntoRock', target: flagship, spot };
};

/** Points beyond a fence by the flagship's holding distance, so that the flagship stops on the fence. */
const arc: HintProvider = (_state, { hazards }, flagship) => {
  const fence = nearest(flagship, hazards.fences);
  if (!fence) return { id: 'lureOverArc', target: flagship };
  const across = bearing(...fence.ends) + TURN / 4;
  const beyond = [1, -1].map((side) => offset(fence, across, side * FLAGSHIP_BEHAVIOURS.arc.holdMetres));
  const onIt = distance(fence, flagship) < flagship.radius;
  const spot = onIt ? undefined : minBy(beyond, (place) => -distance(place, flagship));
  return { id: onIt ? 'holdOverArc' : 'lureOverArc', target: flagship, spot };
};

/** Leads the player round the hull to the turret, a step at a time. */
const turrets: HintProvider = (state, _rules, flagship) => {
  const [turret] = flagshipPartsOf(state);
  if (!turret) return { id: 'turretRising', target: flagship };
  const from = bearing(flagship, state.player);
  const swing = wrapAngle(bearing(flagship, turret) - from);
  const spot = offset(flagship, from + clamp(swing, -1, 1), flagship.radius + TURRET_METRES);
  const round = Math.abs(swing) < 1;
  return { id: 'breakTurret', target: round ? turret : flagship, spot: round ? undefined : spot };
};

const plates: HintProvider = ({ rocks }, _rules, flagship) => {
  const floes = rocks.filter(({ kind }) => kind === 'ice');
  const ice = minBy(floes, (rock) => (distance(rock, flagship) < ICE_METRES ? distance(rock, flagship) : Infinity));
  if (ice) return { id: 'burstIce', target: ice };
  const far = nearest(flagship, floes);
  const spot = far && offset(far, bearing(flagship, far) + 0.9, far.radius + 110);
  return { id: 'lureToIce', target: flagship, spot };
};

const vent: HintProvider = ({ player, duel }, _rules, flagship) => {
  if (!duel?.meter) return { id: 'waitOutFlare', target: flagship };
  const spot = offset(predictPosition(flagship, 0.6), bearing(flagship, player), flagship.radius + player.radius + 12);
  return { id: 'diveIntoVent', target: flagship, spot };
};

/** Leads the player round the edge of a hole's pull, so that the pursuing flagship cuts inside it. */
const rim: HintProvider = ({ player }, { hazards }, flagship) => {
  const hole = nearest(flagship, hazards.holes);
  if (!hole) return { id: 'lureToRim', target: flagship };
  const from = bearing(hole, player);
  const swing = clamp(wrapAngle(bearing(flagship, hole) - from), -RIM_SWING, RIM_SWING);
  return { id: 'lureToRim', target: flagship, spot: offset(hole, from + swing, gravityWellOf(hole).radius + 60) };
};

const HINTS: Record<FlagshipWeakness, HintProvider> = { gap: gapHint, flank, bait, arc, turrets, plates, vent, rim };

export function flagshipHint(state: FlightState, rules: FlightRules): FlagshipHint | undefined {
  const flagship = flagshipOf(state);
  if (!flagship || !state.duel) return undefined;
  if (state.duel.openTicks > 0) return { id: 'coreOpen', target: flagship };
  if (state.duel.waryTicks > 0) return { id: 'guardUp', target: flagship };
  const { method = 'gap' } = raiderHull(rules, flagship.model);
  return method === 'scripted' ? undefined : HINTS[method](state, rules, flagship);
}
