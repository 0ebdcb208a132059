import { arcadeBot } from '@/games/arcade/bot/arcade-bot';
import { hashState } from '@/engine/sim/hash';
import { arcade } from '@/games/arcade/sim/game';

/** A bot's run, to its end or until `done`, as a replay and the hash that it ends on. */
export function record(skill, seed, done = (_run) => false) {
  const run = arcade.create({ seed });
  const state = structuredClone(run);
  const bot = arcadeBot(skill, seed);
  const commands = [];
  while (arcade.status(run).outcome === 'playing' && !done(run)) {
    commands.push(bot(run));
    arcade.step(run, commands.at(-1));
  }
  return { state, commands, hash: hashState(run), outcome: run.stage };
}

/** The state after a replay's commands. */
export function playBack({ state, commands }) {
  const run = structuredClone(state);
  for (const command of commands) arcade.step(run, command);
  return run;
}
