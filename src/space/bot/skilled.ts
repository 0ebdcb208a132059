// The expert and the average pilot. Each acts on what it saw a moment ago, and so must judge where things will be by then.

import { createDice, roll } from '@/engine/sim/dice';
import { atan2, length } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, offset, ORIGIN, rounded } from '@/engine/sim/vector';
import { NO_COMMAND, STICK_STEPS, type FlightCommand } from '../sim/command';
import { driftVelocityAt } from '../sim/currents';
import { BRAKE_SECONDS } from '../sim/helm';
import type { Observation, ObservedEntity } from './observation';
import { repeatHelm, type BotPilot } from './pilot';
import { GRIP, plannedCommand } from './planner';

export interface PilotTraits {
  /** From seeing a thing to the thumb's answer. */
  reactionTicks: number;
  thinkEveryTicks: number;
  /** How many of the nearest shots it keeps track of, and how many of the nearest swarmers. */
  attention: number;
  /** The chance that it is looking elsewhere when it should think, and so holds its course. */
  lapseChance: number;
  /** The most that its thumb strays from the direction that it means. */
  wobbleRadians: number;
}

export const EXPERT: PilotTraits = {
  reactionTicks: seconds(0.15),
  thinkEveryTicks: 4,
  attention: Infinity,
  lapseChance: 0,
  wobbleRadians: 0,
};
export const AVERAGE: PilotTraits = {
  reactionTicks: seconds(0.25),
  thinkEveryTicks: 15,
  attention: 1,
  lapseChance: 0.6,
  wobbleRadians: 0.45,
};

/** Where the ship will be once the commands that are on their way to the thumb have been carried out. */
function shipAfter({ me, driftSources }: Observation, pending: readonly FlightCommand[]): Observation['me'] {
  let { x, y, vx, vy } = me;
  const { cruise, acceleration, turbo: boost } = me.hull;
  const drift = driftVelocityAt(driftSources, me);
  for (const command of pending) {
    const { brake, turbo } = command;
    const speed = brake ? 0 : (cruise * (turbo ? boost : 1)) / STICK_STEPS;
    const [missingX, missingY] = [command.x * speed - vx, command.y * speed - vy];
    const rate = brake ? cruise / BRAKE_SECONDS : acceleration * GRIP;
    const share = Math.min(1, (rate * TICK_SECONDS) / (length(missingX, missingY) || 1));
    vx += missingX * share;
    vy += missingY * share;
    x += (vx + drift.x) * TICK_SECONDS;
    y += (vy + drift.y) * TICK_SECONDS;
  }
  return { ...me, x, y, vx, vy };
}

/** The observation as the pilot expects it to be when its next command lands. Whatever turns or fires meanwhile surprises it. */
function anticipate(seen: Observation, pending: readonly FlightCommand[], attention: number): Observation {
  const elapsed = pending.length * TICK_SECONDS;
  const moved = <Thing extends ObservedEntity>(thing: Thing): Thing => ({
    ...thing,
    x: thing.x + thing.vx * elapsed,
    y: thing.y + thing.vy * elapsed,
  });
  const noticed = (things: readonly ObservedEntity[]): readonly ObservedEntity[] =>
    things.length > attention
      ? things.toSorted((a, b) => distance(a, seen.me) - distance(b, seen.me)).slice(0, attention)
      : things;
  const raiders = seen.raiders.map(moved);
  const goal = raiders.find(({ id }) => id === seen.goal?.id) ?? seen.goal;
  return {
    ...seen,
    me: shipAfter(seen, pending),
    raiders,
    goal,
    swarmers: noticed(seen.swarmers).map(moved),
    shots: noticed(seen.shots).map(moved),
    // It remembers what it has just decided to press.
    can: (gadget) => seen.can(gadget) && (gadget === 'turbo' || !pending.some((command) => command[gadget])),
  };
}

export function createSkilledPilot(
  { reactionTicks, thinkEveryTicks, attention, lapseChance, wobbleRadians }: PilotTraits,
  seed: number,
): BotPilot {
  const dice = createDice(seed);
  const pending: FlightCommand[] = Array.from({ length: reactionTicks }, () => NO_COMMAND);
  let ticks = 0;
  const decide = (seen: Observation): FlightCommand => {
    const command = plannedCommand(anticipate(seen, pending, attention));
    const direction = atan2(command.y, command.x) + roll(dice, -wobbleRadians, wobbleRadians);
    return { ...command, ...rounded(offset(ORIGIN, direction, Math.min(STICK_STEPS, length(command.x, command.y)))) };
  };
  return (look) => {
    const thinking = ticks++ % thinkEveryTicks === 0 && roll(dice) >= lapseChance;
    pending.push(thinking ? decide(look()) : repeatHelm(pending.at(-1) ?? NO_COMMAND));
    return pending.shift() ?? NO_COMMAND;
  };
}
