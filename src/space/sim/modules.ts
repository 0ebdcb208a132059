// The modules that act by themselves: evasive thrusters, point defense, charging and mending.

import { length } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, gap, minBy, offset, ORIGIN, toward } from '@/engine/sim/vector';
import { repairHull, SHIELD_RECHARGE_DELAY_TICKS } from './damage';
import { hullOf, type FlightContext } from './flight-context';
import type { HelmInput } from './helm';
import { obstaclesOf } from './mines';
import { predictPosition, speedOf } from './motion';
import { chargePulse } from './pickups';
import { avoidObstacles } from './ai/obstacle-avoidance';
import { isRaider } from './body-kinds';
import { bodiesOf } from './state';

const POINT_DEFENSE_METRES = 110;
const COLLISION_BRAKING = { metres: 6, seconds: 0.12 };
const MIN_LOOK_AHEAD_METRES = 50;
/** How hard evasion leans against the way that the ship is sliding. */
const COUNTER_STEER = 1.2;

/** Evasive Thrusters bend the player's course round whatever is solid. */
export function applyEvasiveSteering({ state, rules }: FlightContext, helm: HelmInput): HelmInput {
  const { evadeSeconds } = rules.gear;
  const { player } = state;
  if (evadeSeconds === 0 || state.kit.handsOff) return helm;
  const wanted = helm.x === 0 && helm.y === 0 && helm.turbo ? offset(ORIGIN, player.heading, 1) : helm;
  const speed = speedOf(player);
  const course = avoidObstacles(player, wanted, obstaclesOf(state), MIN_LOOK_AHEAD_METRES + speed * evadeSeconds);
  if (course === wanted || speed === 0) return { ...helm, x: course.x, y: course.y };
  const push = length(course.x, course.y);
  const x = course.x * (1 + COUNTER_STEER) - (player.vx / speed) * push * COUNTER_STEER;
  const y = course.y * (1 + COUNTER_STEER) - (player.vy / speed) * push * COUNTER_STEER;
  const kept = push / length(x, y);
  return { ...helm, x: x * kept, y: y * kept };
}

/** Evasive Thrusters also brake where steering cannot avoid a collision, as among close rocks at turbo. */
export function brakeBeforeCollision({ state, rules }: FlightContext): void {
  const { player } = state;
  if (rules.gear.evadeSeconds === 0) return;
  const speed = speedOf(player);
  const reach = COLLISION_BRAKING.metres + speed * COLLISION_BRAKING.seconds;
  const near = bodiesOf(state).filter(
    (body) => body !== player && body.kind !== 'wingman' && gap(player, body) < reach,
  );
  for (const body of near) {
    const spare = (gap(player, body) - COLLISION_BRAKING.metres) / COLLISION_BRAKING.seconds;
    const { x, y } = toward(player, body);
    // The ship gives way to debris and traffic, but does not run from a ram.
    const coming = isRaider(body) ? 0 : -(body.vx * x + body.vy * y);
    const excess = player.vx * x + player.vy * y + coming - Math.max(0, spare);
    if (excess <= 0) continue;
    player.vx -= x * excess;
    player.vy -= y * excess;
  }
  // Braking never adds speed. If a touch is unavoidable it drops to cruising speed, where a touch does no damage.
  const next = predictPosition(player, TICK_SECONDS);
  const squeezed = near.some(
    (body) => distance(next, predictPosition(body, TICK_SECONDS)) < player.radius + body.radius + 1,
  );
  const maxSpeed = squeezed ? Math.min(speed, hullOf(rules, player).cruise) : speed;
  const kept = speedOf(player) > maxSpeed ? maxSpeed / speedOf(player) : 1;
  player.vx *= kept;
  player.vy *= kept;
}

/** Shoots down one hostile shot near the ship, a missile before a bolt. */
function updatePointDefense({ state: { player, kit, shots }, rules, events }: FlightContext): void {
  kit.guardTicks = Math.max(0, kit.guardTicks - 1);
  if (rules.gear.guardSeconds === 0 || kit.guardTicks > 0) return;
  const threat = minBy(shots, (shot) => {
    const away = distance(shot, player);
    if (shot.side === 'player' || away > POINT_DEFENSE_METRES) return Infinity;
    return shot.kind === 'missile' ? away - POINT_DEFENSE_METRES : away;
  });
  if (!threat) return;
  threat.metresLeft = 0;
  kit.guardTicks = seconds(rules.gear.guardSeconds);
  const { x, y, side } = threat;
  events.push({ type: 'ray', x, y, from: { x: player.x, y: player.y }, side: 'player', kind: 'beam' });
  events.push({ type: 'fizzle', x, y, side });
}

export function updateModules(flight: FlightContext): void {
  const { player } = flight.state;
  const { trickle, mending } = flight.rules.gear;
  chargePulse(flight, trickle * TICK_SECONDS);
  if (player.calmTicks >= SHIELD_RECHARGE_DELAY_TICKS) repairHull(player, mending * TICK_SECONDS);
  updatePointDefense(flight);
}
