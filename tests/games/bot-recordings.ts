import { arcadeBot } from '@/games/arcade/bot/arcade-bot';
import { attackersBot } from '@/games/attackers/bot/bots';
import { breakerBot } from '@/games/breaker/bot/bots';
import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { raceBot } from '@/space/bot/race-pilot';
import { towersBot } from '@/games/towers/bot/bots';
import { hashState } from '@/engine/sim/hash';
import { Recorder } from '@/engine/sim/recorder';
import { RULES } from './all-games';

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
