// The gear that works by itself.

import { length } from '../core/maths';
import { seconds, TICK_SECONDS } from '../core/time';
import { distance, leastBy, offset, ORIGIN } from '../core/vector';
import { SHIELD_WAIT_TICKS } from './damage';
import type { Flight } from './flight';
import type { Helm } from './helm';
import { obstaclesOf } from './mines';
import { speedOf } from './motion';
import { chargePulse } from './pickups';
import { swerve } from './pilots/avoid';

const GUARD_METRES = 110;
const LEAST_LOOK_METRES = 50;
/** How hard evasion leans against the way that the ship is sliding. */
const COUNTER_STEER = 1.2;

/** Law 1: Evasive Thrusters bend the player's helm round whatever is solid. */
export function evade({ state, rules }: Flight, helm: Helm): Helm {
  const { evadeSeconds } = rules.gear;
  const { player } = state;
  if (evadeSeconds === 0) return helm;
  const wanted = helm.x === 0 && helm.y === 0 && helm.turbo ? offset(ORIGIN, player.heading, 1) : helm;
  const speed = speedOf(player);
  const course = swerve(player, wanted, obstaclesOf(state), LEAST_LOOK_METRES + speed * evadeSeconds);
  if (course === wanted || speed === 0) return { ...helm, x: course.x, y: course.y };
  const push = length(course.x, course.y);
  const x = course.x * (1 + COUNTER_STEER) - (player.vx / speed) * push * COUNTER_STEER;
  const y = course.y * (1 + COUNTER_STEER) - (player.vy / speed) * push * COUNTER_STEER;
  const kept = push / length(x, y);
  return { ...helm, x: x * kept, y: y * kept };
}

/** Point defense takes a missile before a bolt. */
function guard({ state: { player, kit, shots }, rules, events }: Flight): void {
  kit.guardTicks = Math.max(0, kit.guardTicks - 1);
  if (rules.gear.guardSeconds === 0 || kit.guardTicks > 0) return;
  const threat = leastBy(shots, (shot) => {
    const away = distance(shot, player);
    if (shot.side === 'player' || away > GUARD_METRES) return Infinity;
    return shot.kind === 'missile' ? away - GUARD_METRES : away;
  });
  if (!threat) return;
  threat.metresLeft = 0;
  kit.guardTicks = seconds(rules.gear.guardSeconds);
  const { x, y, side } = threat;
  events.push(
    { type: 'ray', x, y, from: { x: player.x, y: player.y }, side: 'player', kind: 'beam' },
    { type: 'fizzle', x, y, side },
  );
}

export function workModules(flight: Flight): void {
  const { player } = flight.state;
  const { trickle, mending } = flight.rules.gear;
  chargePulse(flight, trickle * TICK_SECONDS);
  if (player.calmTicks >= SHIELD_WAIT_TICKS)
    player.hull = Math.min(player.maxHull, player.hull + mending * TICK_SECONDS);
  guard(flight);
}
