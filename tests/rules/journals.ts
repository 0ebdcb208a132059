import { arcadeBot } from '../../src/bots/arcade';
import { attackersBot } from '../../src/bots/attackers';
import { breakerBot } from '../../src/bots/breaker';
import { campaignBot } from '../../src/bots/campaign';
import { raceBot } from '../../src/bots/races';
import { towersBot } from '../../src/bots/towers';
import { hashState } from '../../src/core/hash';
import { Recorder } from '../../src/core/journal';
import { RULES } from './games';

const BOTS = {
  arcade: arcadeBot,
  campaign: campaignBot,
  races: raceBot,
  attackers: attackersBot,
  towers: towersBot,
  breaker: breakerBot,
};

/** A bot's game, to its end or for so many ticks, as the journal records it. `watch` sees the state after each tick. */
export function journalOf(name, ticks, { skill = 'expert', setup = {}, watch = (_state, _tick) => {} } = {}) {
  const game = RULES[name];
  const state = game.create({ seed: 1, ...setup });
  const [bot, journal] = [BOTS[name](skill, 1), new Recorder(state)];
  while (journal.ticks < ticks && game.status(state).outcome === 'playing') {
    const command = bot(state);
    journal.record(state, command);
    game.step(state, command);
    watch(state, journal.ticks);
  }
  return journal.recording(hashState(state));
}
