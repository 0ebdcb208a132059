// Discovery's orders: buying a rumour, and answering an encounter's cue.

import { distance } from '@/engine/sim/vector';
import { pausedFlight } from '@/space/sim/step';
import type { Find } from '../../content/finds';
import { accept, refuse, type Deal, type DockKey } from '../command';
import { payFactorOf, settingOf } from '../flight-rules';
import type { CampaignEvent, CampaignState } from '../state';
import { findRecordOf, foundCount, openFindsIn, updateFindRecord } from './queries';
import { scriptOf } from './registry';
import { encounterDisplay, resolveEncounter, scriptTickOf } from './runner';
import { KEY_DEEDS, type ChoiceOption, type Cue } from './script';
import type { DiscoveryOrder } from './state';

/** A rumour costs its teller's drink. */
const RUMOUR_PRICE = 10;
/** The best rumours are kept for a pilot who has made so many finds in the world. */
const FINDS_BEFORE_RUMOUR: Partial<Record<Find['kind'], number>> = { pocket: 1, relic: 2 };

/** A rumour's terms, leaving aside where the ship is. */
export function quoteRumour(campaign: CampaignState, id: Find['id']): Deal {
  const find = openFindsIn(campaign).find((one) => one.id === id);
  const { rumoured, seen } = findRecordOf(campaign, id);
  if (!find) return refuse({ topic: 'discovery', id: 'noSuchRumour' });
  if (rumoured || seen) return refuse({ topic: 'discovery', id: 'heardAlready' });
  const count = (FINDS_BEFORE_RUMOUR[find.kind] ?? 0) - foundCount(campaign, find.world);
  if (count > 0) return refuse({ topic: 'discovery', id: 'stranger', count });
  return accept(Math.round(RUMOUR_PRICE * payFactorOf(find.world)), (events) => {
    updateFindRecord(campaign, id, { rumoured: true });
    events.push({ type: 'discovery', kind: 'rumour', encounter: id });
  });
}

function cueInReach(campaign: CampaignState): Cue | undefined {
  const cue = encounterDisplay(campaign)?.cue;
  return cue && distance(cue, campaign.flight.player) <= cue.radius ? cue : undefined;
}

/** The choice that the pilot can make where the ship is. */
export function choiceInReach(campaign: CampaignState): (Cue & { options: readonly ChoiceOption[] }) | undefined {
  const cue = cueInReach(campaign);
  return cue?.options && { ...cue, options: cue.options };
}

function act(campaign: CampaignState, events: CampaignEvent[], option?: string): void {
  const { encounter } = campaign.visit;
  if (!encounter) return;
  const context = { campaign, events, flight: pausedFlight(campaign.flight, settingOf(campaign).rules) };
  encounter.started = true;
  campaign.visit.course = null;
  const result = scriptOf(encounter.id).act?.(scriptTickOf(context, encounter), option);
  if (result) resolveEncounter(context, encounter, result);
}

function choose(campaign: CampaignState, id: string): Deal {
  const option = choiceInReach(campaign)?.options.find((one) => one.id === id);
  if (!option) return refuse({ topic: 'discovery', id: 'noSuchOption' });
  return option.refusal ? refuse(option.refusal) : accept(option.price ?? 0, (events) => act(campaign, events, id));
}

export function quoteDiscoveryOrder(campaign: CampaignState, order: DiscoveryOrder): Deal {
  if (order.action === 'choose') return choose(campaign, order.option);
  return campaign.visit.docked ? quoteRumour(campaign, order.find) : refuse('dockFirst');
}

export function discoveryDockAction(campaign: CampaignState): DockKey | undefined {
  const cue = cueInReach(campaign);
  const action = KEY_DEEDS.find((deed) => deed === cue?.deed);
  if (!action) return undefined;
  // A cue with options is answered by a `choose` order, and the key only opens their screen.
  return { action, deal: accept(0, (events) => cue?.options ?? act(campaign, events)) };
}
