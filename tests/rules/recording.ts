import { flightBot } from '../../src/bots/skills';
import { hashState } from '../../src/core/hash';
import { arcade } from '../../src/modes/arcade/game';
import { arcadeScene } from '../../src/modes/arcade/mission';

/** A bot's whole run, as a replay and the hash that it ends on. */
export function record(skill, seed) {
  const run = arcade.create({ seed });
  const state = structuredClone(run);
  const bot = flightBot(skill, seed, arcadeScene);
  const commands = [];
  while (arcade.status(run).outcome === 'playing') {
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
