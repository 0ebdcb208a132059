// The means to start a side event with any dice, and to step through it.

import { createDice } from '@/engine/sim/dice';
import { pausedFlight } from '@/space/sim/step';
import { encounterPilot } from '@/games/campaign/bot/encounter-pilot';
import { campaignAtSideEvent } from '@/games/campaign/devtools/find-fixtures';
import { encounterDisplay, endEncounter } from '@/games/campaign/sim/discovery/runner';
import { beginSideEvent } from '@/games/campaign/sim/discovery/side-events';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { campaignGame } from '@/games/campaign/sim/game';
import { seconds } from '@tests/space/sim/scenario';
import { IDLE } from '../discovery/encounter-checks';

export const stateOf = (campaign) => campaign.visit.encounter?.state;
export const cueOf = (campaign) => encounterDisplay(campaign)?.cue;
export const propsOf = (campaign, wanted) => encounterDisplay(campaign).props.filter(({ look }) => look === wanted);
export const craftsOf = (campaign, wanted) => campaign.flight.crafts.filter(({ model }) => model === wanted);

/** `place` is where it is dealt, in place of the fixture's own. */
export function dealt(id, { world = 1, seed = 1, place } = {}) {
  const campaign = campaignAtSideEvent('cargoSpill', world);
  const context = { campaign, events: [], flight: pausedFlight(campaign.flight, settingOf(campaign).rules) };
  const at = place?.(campaign) ?? campaign.visit.encounter.place;
  endEncounter(context);
  campaign.flight.dice = createDice(seed);
  beginSideEvent(context, id, at);
  return campaign;
}

/** Steps until the event is over, `until` holds or time is up. Returns the outcome, or 'failed', and what was said. */
export function play(campaign, longest, { fly = () => IDLE, until = () => false } = {}) {
  const events = [];
  let ticks = 0;
  for (; ticks < seconds(longest) && campaign.visit.encounter && !until(stateOf(campaign)); ticks++)
    for (const { own } of campaignGame.step(campaign, fly(campaign))) if (own?.type === 'discovery') events.push(own);
  const end = events.find(({ kind }) => kind === 'ended' || kind === 'failed');
  return {
    outcome: end && (end.outcome ?? 'failed'),
    lines: events.flatMap(({ line }) => line ?? []),
    seconds: ticks / seconds(1),
  };
}

/** The expert plays until something holds of the event's state. */
export function playedUntil(campaign, until, choice = 0) {
  play(campaign, 60, { fly: encounterPilot('expert', 1, choice), until });
  if (!campaign.visit.encounter || !until(stateOf(campaign))) throw new Error(`It never came to be that ${until}`);
  return campaign;
}

export function order(campaign, given) {
  campaignGame.step(campaign, { ...IDLE, order: given });
}

export const choose = (option) => ({ type: 'discovery', action: 'choose', option });
