// Has a bot play a campaign, and watches it for what must hold at every moment.

import { campaignBot } from '../../src/bots/campaign';
import { campaignGame } from '../../src/modes/campaign/game';
import { leadingTrack } from '../../src/modes/campaign/goals';
import { stepOf } from '../../src/modes/campaign/guide/guide';
import { roomLeft } from '../../src/modes/campaign/hold';
import { reloaded } from './campaign';
import { deepestOverlap, seconds } from './scenario';

const MINUTE = seconds(60);

export function faultOfCard({ text, word }) {
  return text.length > 19 || word.length > 12 || /undefined|NaN/.test(text + word) ? `"${text}", "${word}"` : null;
}

/** Plays until `done`, for at most some minutes. Returns the minute of each goal, and whatever went wrong. */
export function play(campaign, done, minutes, { seed = 1, watchTicks = 7 } = {}) {
  const bot = campaignBot('expert', seed);
  const { flight } = campaign;
  const start = flight.tick;
  const [goals, faults, deaths] = [new Map(), new Set(), []];
  while (!done() && flight.tick - start < minutes * MINUTE) {
    for (const { type, own, target, cause } of campaignGame.step(campaign, bot(campaign))) {
      if (own?.type === 'goal') goals.set(own.text, (flight.tick - start) / MINUTE);
      if (type === 'kill' && target === flight.player) deaths.push(cause);
    }
    if (flight.tick % watchTicks === 0 && deepestOverlap(flight) > 1) faults.add(`overlap at tick ${flight.tick}`);
    if (roomLeft(campaign) < 0) faults.add('overfull');
    if (flight.tick % seconds(1) === 0) faults.add(faultOfCard(stepOf(campaign)));
    // The schema refuses any NaN or Infinity.
    if (flight.tick % seconds(20) === 0) reloaded(campaign);
  }
  if (!done()) faults.add(`stuck in world ${campaign.world} at ${JSON.stringify(stepOf(campaign))}`);
  faults.delete(null);
  return { goals, deaths, faults: [...faults], minutes: (flight.tick - start) / MINUTE };
}

/** From a new campaign to the end of both tracks. */
export function career(seed, watchTicks) {
  const campaign = campaignGame.create({ seed });
  return { campaign, ...play(campaign, () => !leadingTrack(campaign), 50, { seed, watchTicks }) };
}
