// A flagship's attacks. Each is aimed once, telegraphed, and then goes exactly where it was shown.

import { roll, rollSign } from '@/engine/sim/dice';
import { lerp, TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, gap, type Point } from '@/engine/sim/vector';
import type { FlightContext } from '../flight-context';
import { predictPosition } from '../motion';
import type { AttackPlan, Gun } from '../rules';
import { addShot, emitFireEvent, fanDirections } from '../shots';
import { emitArrival, launchRaider, addRock } from '../spawn';
import { bodiesOf, type Raider, type FlightState } from '../state';
import { startShockwave, BURST_SPEED } from '../shockwaves';
import { updateCharge } from './charge';
import type { AttackPlanOf, AttackContext } from './core';
import { flagshipPartsOf } from './parts';
import type { FlagshipAttack } from './state';

/** How far round from the player a ring's gap opens, in radians: never on them, never out of reach. */
const GAP_OFFSET = { min: 0.6, max: 0.9 };
const LAUNCH_SPEED = 160;
/** The distance of a flagship's launch bays from its middle, in radii. The telegraph is drawn there too. */
export const BAY_RADII = 1.3;
const CLUSTER_METRES = { min: 110, max: 210 };
const ROW_METRES = 135;
const RING_METRES = 190;
/** Shells leave no more boulders once this many lie this near the flagship. */
const BOULDERS = { max: 4, metres: 520 };

/** Where shells will land. A cluster starts on the player. A ring surrounds them, and hits only one who flees. */
function chooseShellTargets({ player, dice }: FlightState, flagship: Raider, plan: AttackPlanOf<'shells'>): Point[] {
  const { pattern, count } = plan;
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

function landShells({ flight, flagship, attack }: AttackContext, plan: AttackPlanOf<'shells'>): void {
  const { reach, damage, leaves } = plan;
  const { state, events } = flight;
  for (const spot of attack.spots) {
    startShockwave(flight, 'burst', spot, { reach, speed: BURST_SPEED, damage, side: 'raider' });
    events.push({ type: 'shell', x: spot.x, y: spot.y });
    if (!leaves) continue;
    const lying = state.rocks.filter((rock) => rock.kind === leaves.kind && distance(rock, flagship) < BOULDERS.metres);
    if (lying.length >= BOULDERS.max) continue;
    // A boulder lands where it was shown, or not at all.
    const boulder = { ...leaves, x: spot.x, y: spot.y };
    if (bodiesOf(state).every((body) => gap(body, boulder) > 0)) addRock(state, boulder);
  }
}

export function aimAttack({ state }: FlightContext, flagship: Raider, plan: AttackPlan): FlagshipAttack {
  const { player, dice } = state;
  const [turret = flagship] = plan.kind === 'lanes' && plan.fromTurret ? flagshipPartsOf(state) : [];
  const { x, y } = turret;
  const direction =
    plan.kind === 'ring'
      ? bearing(flagship, player) + rollSign(dice) * roll(dice, GAP_OFFSET.min, GAP_OFFSET.max)
      : bearing(turret, plan.kind === 'charge' ? player : predictPosition(player, 0.4));
  const spots = plan.kind === 'shells' ? chooseShellTargets(state, flagship, plan) : [];
  if (plan.kind === 'charge') spots.push(offset(flagship, direction, distance(flagship, player) + plan.beyondMetres));
  return { x, y, direction, ageTicks: 0, spots };
}

/** Where each lane of a comb begins, before the flagship's radius is added along it. */
export function combLaneOrigins(plan: AttackPlanOf<'comb'>, attack: Point & { direction: number }): Point[] {
  return Array.from({ length: plan.count }, (_, index) =>
    offset(attack, attack.direction + TURN / 4, (index - (plan.count - 1) / 2) * plan.apartMetres),
  );
}

/** The direction of each bay in a launch. */
export function bayDirections(plan: AttackPlanOf<'launch'>, direction: number): number[] {
  return Array.from({ length: plan.count }, (_, index) => direction + (TURN * (index + 0.5)) / plan.count);
}

function shootAlong({ flight, flagship, attack }: AttackContext, gun: Gun, directions: readonly number[]): void {
  for (const direction of directions) {
    addShot(flight, flagship, gun, { ...offset(attack, direction, flagship.radius), direction });
  }
  const { direction } = attack;
  emitFireEvent(flight, flagship, gun, { ...offset(attack, direction, flagship.radius), direction });
}

/** Fires a ring of bolts. Its gap travels with them as a shockwave, which detects the player passing through. */
function fireRing(context: AttackContext, { gun, gapHalfAngle }: AttackPlanOf<'ring'>): void {
  const { flight, flagship, attack } = context;
  const spread = (TURN - 2 * gapHalfAngle) / (gun.fan - 1);
  shootAlong(context, gun, fanDirections({ ...gun, spread }, attack.direction + TURN / 2));
  const arc = { direction: attack.direction, halfAngle: gapHalfAngle };
  const from = flagship.radius;
  startShockwave(flight, 'gap', attack, { from, reach: from + gun.range, speed: gun.speed, damage: 0, arc });
}

function launchRaiders({ flight, flagship, attack }: AttackContext, plan: AttackPlanOf<'launch'>): void {
  const bays = { x: attack.x, y: attack.y, radius: flagship.radius * BAY_RADII };
  for (const direction of bayDirections(plan, attack.direction))
    emitArrival(flight, launchRaider(flight, plan.model, bays, { direction, speed: LAUNCH_SPEED }));
}

function fireStream(context: AttackContext, plan: AttackPlanOf<'lanes' | 'sweep' | 'comb'>, done: number): void {
  const { flagship, attack } = context;
  if (flagship.reloadTicks > 0) return;
  flagship.reloadTicks = seconds(plan.gun.reloadSeconds);
  const swing = plan.kind === 'sweep' ? lerp(-plan.halfAngle, plan.halfAngle, done) * flagship.flank : 0;
  for (const from of plan.kind === 'comb' ? combLaneOrigins(plan, attack) : [attack]) {
    const directions = fanDirections(plan.gun, attack.direction + swing);
    shootAlong({ ...context, attack: { ...attack, ...from } }, plan.gun, directions);
  }
}

/** Runs an attack on each tick after its telegraph. Returns whether it is over. */
export function updateAttack(context: AttackContext, plan: AttackPlan): boolean {
  if (plan.kind === 'charge') return updateCharge(context, plan);
  if ('seconds' in plan) {
    const done = Math.min(1, (context.attack.ageTicks - seconds(plan.tellSeconds)) / seconds(plan.seconds));
    fireStream(context, plan, done);
    return done === 1;
  }
  if (plan.kind === 'ring') fireRing(context, plan);
  else if (plan.kind === 'launch') launchRaiders(context, plan);
  else landShells(context, plan);
  return true;
}
