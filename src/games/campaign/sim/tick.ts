// What the campaign does after each tick of the flight.

import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { isCraft, isRaider } from '@/space/sim/body-kinds';
import type { CraftKind } from '@/space/sim/state';
import { stepBuildings, produceAndRepair } from './economy/buildings';
import { recoverPrices } from './economy/market';
import { stepDrones } from './economy/mining-drones';
import { stepTransport, advanceLineOneSecond } from './economy/transport-line';
import { awardGoals } from './goals';
import { stepAssignments } from './jobs/assignments';
import type { TickContext, CampaignState } from './state';
import { stepStory } from './story/progress';
import { stepExploration, liftFog } from './world/exploration';
import { stepRaids, sendPatrols } from './world/patrols-and-raids';
import { stepRace } from './world/ring-race';
import { recordRockDamage, wakeRocks } from './world/rock-streaming';
import { towIfWrecked } from './world/station';
import { stepTraffic } from './world/traffic';
import { stepDiscovery } from './discovery/step';
import { stepWing } from './wing/step';
import { stepStations } from './stations/step';
import { stepLamps } from './lamps/step';
import { stepSiege } from './siege/step';
import { stepAssists } from './assists/step';

/** Rocks, patrols and fog are updated this often. The fastest ship goes 150 m in that time. */
const SLOW_UPDATE_TICKS = 10;

const UNANNOUNCED_CRAFTS: ReadonlySet<CraftKind> = new Set(['civilian', 'rival', 'wingman']);

function handleFlightEvents({ campaign, flight, events }: TickContext): void {
  const { tally } = campaign.pilot;
  for (const event of flight.events) {
    recordRockDamage(campaign, event);
    if (event.type !== 'hit' && event.type !== 'kill') continue;
    const { target } = event;
    if (isCraft(target) && !UNANNOUNCED_CRAFTS.has(target.kind))
      events.push({ type: event.type === 'hit' ? 'struck' : 'lost', model: target.model });
    if (event.type === 'kill' && isRaider(target) && event.cause !== 'ram') tally.kills++;
    if (event.type === 'kill' && target.kind === 'wreck') tally.wrecks++;
  }
}

/** Every world runs on the one clock, whether or not the player is in it. */
function advanceWorldsOneSecond(campaign: CampaignState): void {
  campaign.worlds.forEach((record, index) => {
    recoverPrices(record);
    produceAndRepair(campaign, index + 1, campaign.flight.tick / TICKS_PER_SECOND);
    advanceLineOneSecond(campaign, index + 1);
  });
}

export function stepCampaignSystems(context: TickContext): void {
  const { campaign, events } = context;
  const { tick } = campaign.flight;
  handleFlightEvents(context);
  for (const stepSystem of [stepBuildings, stepDrones, stepTransport, stepTraffic]) stepSystem(context);
  for (const stepSystem of [stepExploration, stepRaids, stepRace, stepAssignments, stepStory]) stepSystem(context);
  for (const stepSystem of [stepDiscovery, stepLamps, stepSiege, stepWing, stepStations, stepAssists])
    stepSystem(context);
  if (tick % SLOW_UPDATE_TICKS === 0) {
    wakeRocks(campaign);
    sendPatrols(context);
    liftFog(campaign);
  }
  if (tick % TICKS_PER_SECOND === 0) advanceWorldsOneSecond(campaign);
  awardGoals(campaign, events);
  towIfWrecked(campaign, events);
}
