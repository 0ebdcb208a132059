// What the bots of every game share.

import { seconds } from './ticks';

export const BOT_SKILLS = ['idle', 'circler', 'novice', 'expert'] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** A human's reaction time. */
export const REACTION_TICKS = seconds(0.3);

/** Returns a function that gives back each command `REACTION_TICKS` calls later, and `idle` until then. */
export function createReactionDelay<Command>(idle: Command): (command: Command) => Command {
  const pending = Array.from({ length: REACTION_TICKS }, () => idle);
  return (command) => {
    pending.push(command);
    return pending.shift() ?? idle;
  };
}
