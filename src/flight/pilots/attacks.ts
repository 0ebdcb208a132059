// A flagship's attacks. Each is aimed once, shown as a tell, and then goes exactly where it was shown.

import { roll, rollSign } from '../../core/dice';
import { lerp, TURN } from '../../core/maths';
import { seconds } from '../../core/time';
import { bearing, offset } from '../../core/vector';
import type { Flight } from '../flight';
import { predict } from '../motion';
import type { AttackPlan, Gun } from '../rules';
import { addShot, announceFire, fanOut } from '../shots';
import { throwRaider } from '../spawn';
import type { Attack, Raider } from '../state';
import { startWave } from '../waves';

/** How far round from the player the gap opens (radians): never on them, never out of reach. */
const GAP_OFFSET = { least: 0.6, most: 0.9 };
const LAUNCH_SPEED = 160;
/** How far out its bays are, in radii. The tell is drawn there too. */
export const BAY_RADII = 1.3;

type Plan<Kind> = Extract<AttackPlan, { kind: Kind }>;

interface Volley {
  flight: Flight;
  flagship: Raider;
  attack: Attack;
}

export function aimAttack({ state }: Flight, flagship: Raider, plan: AttackPlan): Attack {
  const { player, dice } = state;
  const direction =
    plan.kind === 'ring'
      ? bearing(flagship, player) + rollSign(dice) * roll(dice, GAP_OFFSET.least, GAP_OFFSET.most)
      : bearing(flagship, predict(player, 0.4));
  return { x: flagship.x, y: flagship.y, direction, ageTicks: 0 };
}

/** How long it goes on after the tell. */
export function firingTicks(plan: AttackPlan): number {
  return 'seconds' in plan ? seconds(plan.seconds) : 0;
}

/** The bays that a launch leaves by. */
export function bayDirections(plan: Plan<'launch'>, direction: number): number[] {
  return Array.from({ length: plan.count }, (_, index) => direction + (TURN * (index + 0.5)) / plan.count);
}

function shootAlong({ flight, flagship, attack }: Volley, gun: Gun, directions: readonly number[]): void {
  for (const direction of directions) {
    addShot(flight, flagship, gun, { ...offset(attack, direction, flagship.radius), direction });
  }
  const { direction } = attack;
  announceFire(flight, flagship, gun, { ...offset(attack, direction, flagship.radius), direction });
}

/** The gap travels with the bolts as a front of its own, which is how slipping through it is noticed. */
function ring(volley: Volley, { gun, gapHalfAngle }: Plan<'ring'>): void {
  const { flight, flagship, attack } = volley;
  const spread = (TURN - 2 * gapHalfAngle) / (gun.fan - 1);
  shootAlong(volley, gun, fanOut({ ...gun, spread }, attack.direction + TURN / 2));
  const arc = { direction: attack.direction, halfAngle: gapHalfAngle };
  const from = flagship.radius;
  startWave(flight, 'gap', attack, { from, reach: from + gun.range, speed: gun.speed, damage: 0, arc });
}

function launch({ flight, flagship, attack }: Volley, plan: Plan<'launch'>): void {
  const bays = { x: attack.x, y: attack.y, radius: flagship.radius * BAY_RADII };
  for (const direction of bayDirections(plan, attack.direction)) {
    const target = throwRaider(flight, plan.model, bays, { direction, speed: LAUNCH_SPEED });
    flight.events.push({ type: 'arrive', x: target.x, y: target.y, target });
  }
}

/** Called on each tick after the tell, until `firingTicks` have passed. */
export function pressAttack(volley: Volley, plan: AttackPlan): void {
  const { flagship, attack } = volley;
  if (plan.kind === 'ring') ring(volley, plan);
  else if (plan.kind === 'launch') launch(volley, plan);
  else if (flagship.reloadTicks <= 0) {
    flagship.reloadTicks = seconds(plan.gun.reloadSeconds);
    const done = Math.min(1, (attack.ageTicks - seconds(plan.tellSeconds)) / firingTicks(plan));
    const swing = plan.kind === 'sweep' ? lerp(-plan.halfAngle, plan.halfAngle, done) * flagship.flank : 0;
    shootAlong(volley, plan.gun, fanOut(plan.gun, attack.direction + swing));
  }
}
