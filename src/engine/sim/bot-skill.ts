// What the bots of every game share.

import type { Controller } from './game';
import { seconds } from './ticks';

export const BOT_SKILLS = ['idle', 'circler', 'novice', 'average', 'expert'] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** A novice's reaction time. */
export const REACTION_TICKS = seconds(0.3);

/** Returns a function that gives back each command `REACTION_TICKS` calls later, and `idle` until then. */
export function createReactionDelay<Command>(idle: Command): (command: Command) => Command {
  const pending = Array.from({ length: REACTION_TICKS }, () => idle);
  return (command) => {
    pending.push(command);
    return pending.shift() ?? idle;
  };
}

const TURN_TICKS = seconds(2);

/** An average player, for a game that has no bot of that skill: the expert and the novice take turns of 2 s. */
export function takingTurns<State, Command>(
  botOf: (skill: 'expert' | 'novice') => Controller<State, Command>,
): Controller<State, Command> {
  const [expert, novice] = [botOf('expert'), botOf('novice')];
  let ticks = 0;
  return (state) => {
    // Both watch all the time, so that neither takes over with an old picture of the game.
    const commands = { expert: expert(state), novice: novice(state) };
    return Math.floor(ticks++ / TURN_TICKS) % 2 === 0 ? commands.expert : commands.novice;
  };
}
