// When the explorer's game is over, and what it says about the campaign: how much was found, and how long the lulls were.

import type { GameRules, TrialWatcher } from '@/engine/game/rules';
import { seconds } from '@/engine/sim/ticks';
import type { ModeEvent } from '@/space/sim/events';
import { foundCount, isSecretFound } from '../sim/discovery/queries';
import type { CampaignCommand } from '../sim/command';
import { isSiegeOver } from '../sim/siege/queries';
import type { CampaignEvent, CampaignState } from '../sim/state';
import { worthBuying } from '../sim/stations/worth-buying';
import { hasLampsLeft } from './explorer';

type Event = ModeEvent<CampaignEvent>;

const MAX_TICKS = seconds(10 * 3600);
const minutesOf = (ticks: number): number => Math.round(ticks / seconds(6)) / 10;

/** Names what an event shows, if that could be new. A second side event of one kind is not, and nor is a purchase. */
function noveltyOf({ story, world }: CampaignState, event: CampaignEvent): string | undefined {
  if (event.type === 'stations' && event.kind === 'served') return `client ${event.client} ${event.done}`;
  if (event.type === 'jumped') return `world ${event.world}`;
  if (event.type === 'job' && event.stage === 'begun' && story.beat) return `job ${story.beat}`;
  if (event.type === 'chapter') return `chapter ${event.number}`;
  if (event.type === 'discovery' && event.kind === 'happened') return `side event ${event.encounter}`;
  if (event.type === 'discovery' && event.kind === 'seen') return `find ${event.encounter}`;
  if (event.type === 'discovery' && event.kind === 'ended') return `${event.encounter} ${event.outcome}`;
  if (event.type === 'lamps' && event.kind === 'raised') return `lamp ${event.world} stage ${event.stage}`;
  if (event.type === 'wing' && event.kind === 'joined') return `wingman ${event.id}`;
  if (event.type !== 'siege') return undefined;
  if (event.kind === 'begun' || event.kind === 'won') return `battle ${event.battle} ${event.kind}`;
  return event.kind === 'phase' ? `phase ${event.part} in ${world}` : undefined;
}

function explorerWatcher(): TrialWatcher<CampaignState, Event> {
  const known = new Set<string>();
  const counts = { finds: 0, secret: 0, sideEvents: 0, deaths: 0, mostSalvage: 0 };
  const ticks = { all: 0, story: 0, lull: 0, longestLull: 0, nothingToBuy: 0 };
  return {
    watch(campaign, events) {
      ticks.all++;
      ticks.longestLull = Math.max(ticks.longestLull, ++ticks.lull);
      if (campaign.story.beat !== null) ticks.story++;
      for (const event of events) {
        if (event.type === 'kill' && event.target.kind === 'player') counts.deaths++;
        if (event.type !== 'mode') continue;
        if (event.own.type === 'discovery' && event.own.kind === 'happened') counts.sideEvents++;
        const novelty = noveltyOf(campaign, event.own);
        if (novelty && !known.has(novelty)) ticks.lull = 0;
        if (novelty) known.add(novelty);
      }
      if (ticks.all % seconds(1) > 0) return;
      counts.finds = foundCount(campaign);
      counts.secret = Number(isSecretFound(campaign));
      counts.mostSalvage = Math.max(counts.mostSalvage, campaign.flight.kit.salvage);
      if (!hasLampsLeft(campaign) && worthBuying(campaign).length === 0) ticks.nothingToBuy += seconds(1);
    },
    report: () => ({
      ...counts,
      novelties: known.size,
      minutes: minutesOf(ticks.all),
      storyMinutes: minutesOf(ticks.story),
      longestLullMinutes: minutesOf(ticks.longestLull),
      nothingToBuyMinutes: minutesOf(ticks.nothingToBuy),
    }),
  };
}

export const EXPLORER_TRIAL = {
  tickLimit: () => MAX_TICKS,
  hasWon: (campaign) => isSiegeOver(campaign) && !hasLampsLeft(campaign),
  watcher: explorerWatcher,
} satisfies GameRules<CampaignState, CampaignCommand, Event>['trial'];
