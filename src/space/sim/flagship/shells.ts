// A flagship's shells, which land on spots that are marked first.

import { roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { bearing, distance, gap, offset, type Point } from '@/engine/sim/vector';
import { predictPosition } from '../motion';
import { addRock } from '../spawn';
import { bodiesOf, type FlightState, type Raider } from '../state';
import { BURST_SPEED, startShockwave } from '../shockwaves';
import type { AttackPlanOf, AttackContext } from './core';

const CLUSTER_METRES = { min: 110, max: 210 };
const ROW_METRES = 135;
const RING_METRES = 190;
/** Shells leave no more boulders once this many lie this near the flagship. */
const BOULDERS = { max: 4, metres: 520 };

/** Where shells will land. A cluster starts on the player. A ring surrounds them, and hits only one who flees. */
export function chooseShellTargets(
  { player, dice }: FlightState,
  flagship: Raider,
  { pattern, count }: AttackPlanOf<'shells'>,
): Point[] {
  const ahead = predictPosition(player, 0.5);
  const axis = bearing(flagship, player);
  return Array.from({ length: count }, (_, index) => {
    if (pattern === 'self') return { x: flagship.x, y: flagship.y };
    if (pattern === 'row') return offset(ahead, axis + TURN / 4, (index - (count - 1) / 2) * ROW_METRES);
    if (pattern === 'ring') return offset(ahead, axis + (TURN * (index + 0.5)) / count, RING_METRES);
    const metres = index === 0 ? 0 : roll(dice, CLUSTER_METRES.min, CLUSTER_METRES.max);
    return offset(ahead, axis + (TURN * (index + roll(dice, -0.2, 0.2))) / (count - 1 || 1), metres);
  });
}

export function landShells(
  { flight, flagship, attack }: AttackContext,
  { reach, damage, leaves }: AttackPlanOf<'shells'>,
): void {
  const { state, events } = flight;
  for (const spot of attack.spots) {
    startShockwave(flight, 'burst', spot, { reach, speed: BURST_SPEED, damage, side: 'raider' });
    events.push({ type: 'shell', x: spot.x, y: spot.y });
    const lying = state.rocks.filter(
      (rock) => rock.kind === leaves?.kind && distance(rock, flagship) < BOULDERS.metres,
    );
    if (!leaves || lying.length >= BOULDERS.max) continue;
    // A boulder lands where it was shown, or not at all.
    const boulder = { ...leaves, x: spot.x, y: spot.y };
    if (bodiesOf(state).every((body) => gap(body, boulder) > 0)) addRock(state, boulder);
  }
}
