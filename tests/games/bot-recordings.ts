import { hashState } from '@/engine/sim/hash';
import { Recorder } from '@/engine/sim/recorder';
import { GAME_RULES } from './game-rules';

/** A bot's game, to its end or for so many ticks, as the journal records it. `watch` sees the state after each tick. */
export function journalOf(name, ticks, { skill = 'expert', setup = {}, watch = (_state, _tick) => {} } = {}) {
  const { game } = GAME_RULES[name];
  const state = game.create({ seed: 1, ...setup });
  const [bot, journal] = [GAME_RULES[name].bot(skill, 1), new Recorder(state)];
  while (journal.ticks < ticks && game.status(state).outcome === 'playing') {
    const command = bot(state);
    journal.record(state, command);
    game.step(state, command);
    watch(state, journal.ticks);
  }
  return journal.recording(hashState(state));
}
