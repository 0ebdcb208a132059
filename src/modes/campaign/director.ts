// What the campaign does after each tick of the flight.

import { TICKS_PER_SECOND } from '../../core/time';
import { craftHull } from '../../flight/flight';
import { isCraft, isRaider } from '../../flight/state';
import type { Turn } from './crews';
import { runErrands } from './errands';
import { explore, liftFog } from './exploring';
import { awardGoals } from './goals';
import { manBuildings, produce } from './industry';
import { flyTransport, haul } from './line';
import { recoverPrices } from './market';
import { workDrones } from './mining';
import { raidOutposts, sendPatrols } from './patrols';
import { runRace } from './racing';
import { noteWound, wakeRocks } from './rocks';
import type { CampaignState } from './state';
import { tow } from './station';
import { tellStory } from './story';
import { runTraffic } from './traffic';

/** What need not be done every tick is done this often. The fastest ship goes 150 m in that time. */
const SURVEY_TICKS = 10;

function readEvents({ campaign, flight, events }: Turn): void {
  const { tally } = campaign.pilot;
  for (const event of flight.events) {
    noteWound(campaign, event);
    if (event.type !== 'hit' && event.type !== 'kill') continue;
    const { target } = event;
    if (isCraft(target) && target.kind !== 'civilian' && target.kind !== 'rival') {
      events.push({ type: event.type === 'hit' ? 'struck' : 'lost', what: craftHull(flight.rules, target.model).name });
    }
    if (event.type === 'kill' && isRaider(target) && event.cause !== 'ram') tally.kills++;
    if (event.type === 'kill' && target.kind === 'wreck') tally.wrecks++;
  }
}

/** Every world runs on the one clock, whether or not the player is in it. */
function passSecond(campaign: CampaignState): void {
  campaign.worlds.forEach((record, index) => {
    recoverPrices(record);
    produce(campaign, index + 1, campaign.flight.tick / TICKS_PER_SECOND);
    haul(campaign, index + 1);
  });
}

export function direct(turn: Turn): void {
  const { campaign, events } = turn;
  const { tick } = campaign.flight;
  readEvents(turn);
  for (const work of [
    manBuildings,
    workDrones,
    flyTransport,
    runTraffic,
    explore,
    raidOutposts,
    runRace,
    runErrands,
    tellStory,
  ])
    work(turn);
  if (tick % SURVEY_TICKS === 0) {
    wakeRocks(campaign);
    sendPatrols(turn);
    liftFog(campaign);
  }
  if (tick % TICKS_PER_SECOND === 0) passSecond(campaign);
  awardGoals(campaign, events);
  tow(campaign, events);
}
