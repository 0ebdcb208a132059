// A flagship's attacks. Each is aimed once, shown as a tell, and then goes exactly where it was shown.

import { roll, rollSign } from '@/engine/sim/dice';
import { lerp, TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import type { FlightContext } from '../flight-context';
import { predictPosition } from '../motion';
import type { AttackPlan, Gun } from '../rules';
import { addShot, emitFireEvent, fanDirections } from '../shots';
import { emitArrival, launchRaider } from '../spawn';
import type { Raider } from '../state';
import { startShockwave } from '../shockwaves';
import { updateCharge } from './charge';
import type { AttackPlanOf, AttackContext } from './core';
import { flagshipPartsOf } from './parts';
import { landShells, chooseShellTargets } from './shells';
import type { FlagshipAttack } from './state';

/** How far round from the player the gap opens (radians): never on them, never out of reach. */
const GAP_OFFSET = { min: 0.6, max: 0.9 };
const LAUNCH_SPEED = 160;
/** How far out its bays are, in radii. The tell is drawn there too. */
export const BAY_RADII = 1.3;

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

/** The bays that a launch leaves by. */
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

/** The gap travels with the bolts as a front of its own, which is how slipping through it is noticed. */
function fireRing(volley: AttackContext, { gun, gapHalfAngle }: AttackPlanOf<'ring'>): void {
  const { flight, flagship, attack } = volley;
  const spread = (TURN - 2 * gapHalfAngle) / (gun.fan - 1);
  shootAlong(volley, gun, fanDirections({ ...gun, spread }, attack.direction + TURN / 2));
  const arc = { direction: attack.direction, halfAngle: gapHalfAngle };
  const from = flagship.radius;
  startShockwave(flight, 'gap', attack, { from, reach: from + gun.range, speed: gun.speed, damage: 0, arc });
}

function launchRaiders({ flight, flagship, attack }: AttackContext, plan: AttackPlanOf<'launch'>): void {
  const bays = { x: attack.x, y: attack.y, radius: flagship.radius * BAY_RADII };
  for (const direction of bayDirections(plan, attack.direction)) {
    const target = launchRaider(flight, plan.model, bays, { direction, speed: LAUNCH_SPEED });
    emitArrival(flight, target);
  }
}

function fireStream(volley: AttackContext, plan: AttackPlanOf<'lanes' | 'sweep' | 'comb'>, done: number): void {
  const { flagship, attack } = volley;
  if (flagship.reloadTicks > 0) return;
  flagship.reloadTicks = seconds(plan.gun.reloadSeconds);
  const swing = plan.kind === 'sweep' ? lerp(-plan.halfAngle, plan.halfAngle, done) * flagship.flank : 0;
  for (const from of plan.kind === 'comb' ? combLaneOrigins(plan, attack) : [attack]) {
    shootAlong(
      { ...volley, attack: { ...attack, ...from } },
      plan.gun,
      fanDirections(plan.gun, attack.direction + swing),
    );
  }
}

/** Called on each tick after the tell. Returns whether the attack is over. */
export function updateAttack(volley: AttackContext, plan: AttackPlan): boolean {
  if (plan.kind === 'charge') return updateCharge(volley, plan);
  if ('seconds' in plan) {
    const done = Math.min(1, (volley.attack.ageTicks - seconds(plan.tellSeconds)) / seconds(plan.seconds));
    fireStream(volley, plan, done);
    return done === 1;
  }
  if (plan.kind === 'ring') fireRing(volley, plan);
  else if (plan.kind === 'launch') launchRaiders(volley, plan);
  else landShells(volley, plan);
  return true;
}
