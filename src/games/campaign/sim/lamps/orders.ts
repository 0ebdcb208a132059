// Prices the lamps' orders.

import { RAISED_STAGES } from '../../content/lamps/lamps';
import { hasFeature } from '../../content/rulesets';
import { accept, refuse, type Deal, type DockKey } from '../command';
import { outpostInReach } from '../economy/buildings';
import { addCargo } from '../economy/cargo';
import { assignmentInReach } from '../jobs/assignments';
import { isBusy, worldRecordOf, type CampaignState } from '../state';
import { liftFog } from '../world/exploration';
import { addToYard, lampOutpostsIn } from './deliveries';
import { jumpByLamp } from './jumps';
import {
  awaitedHolderOf,
  deliverableTo,
  isAtLamp,
  lampPlaceOf,
  nextStageCost,
  oreWanted,
  stageWants,
  worksOf,
} from './queries';
import type { LampOrder } from './state';

/** Each stage lifts the fog this much farther round the lamp. */
const SIGHT_METRES_PER_STAGE = 2000;

function deliverCargo(campaign: CampaignState): Deal {
  const { world } = campaign;
  const loads = deliverableTo(campaign, world);
  if (!nextStageCost(campaign, world)) return refuse({ topic: 'lamps', id: 'whole' });
  if (loads.length === 0) return refuse({ topic: 'lamps', id: 'nothingWanted' });
  if (!campaign.visit.docked && !isAtLamp(campaign)) return refuse({ topic: 'lamps', id: 'notAtLamp' });
  return accept(0, (events) => {
    for (const { good, units } of loads) {
      addCargo(campaign, good, -units);
      addToYard(campaign, world, good, units);
      events.push({ type: 'lamps', kind: 'delivered', good, units, by: 'pilot' });
    }
  });
}

/** The pilot raises a stage in person, so that none is paid for or done unseen. */
function raiseStage(campaign: CampaignState): Deal {
  const { world } = campaign;
  const [works, cost, wants] = [worksOf(campaign, world), nextStageCost(campaign, world), stageWants(campaign, world)];
  const stage = RAISED_STAGES.at(works.stage);
  if (!cost || !stage) return refuse({ topic: 'lamps', id: 'whole' });
  const short = wants.find(({ units, held }) => held < units);
  if (short) return refuse({ topic: 'lamps', id: 'lacks', good: short.good, units: short.units - short.held });
  const client = awaitedHolderOf(campaign, world);
  if (client) return refuse({ topic: 'lamps', id: 'hasCrown', client });
  if (!isAtLamp(campaign)) return refuse({ topic: 'lamps', id: 'notAtLamp' });
  if (campaign.visit.battle) return refuse({ topic: 'lamps', id: 'inBattle' });
  return accept(cost.salvage, (events) => {
    for (const { good, units } of wants) addToYard(campaign, world, good, -units);
    Object.assign(works, { stage, announced: false });
    campaign.visit.lamps.raisedTick = campaign.flight.tick;
    liftFog(campaign, lampPlaceOf(world), stage * SIGHT_METRES_PER_STAGE);
    events.push({ type: 'lamps', kind: 'raised', world, stage }, { type: 'helped', favour: stage });
  });
}

function directLine(campaign: CampaignState, on: boolean): Deal {
  const { world } = campaign;
  if (!worldRecordOf(campaign).line) return refuse('noLine');
  if (on && oreWanted(campaign, world) === 0) return refuse({ topic: 'lamps', id: 'hasAllOre' });
  if (on && lampOutpostsIn(campaign, world).length === 0) return refuse({ topic: 'lamps', id: 'noOreOutpost' });
  return accept(0, (events) => {
    worksOf(campaign, world).fed = on;
    events.push({ type: 'lamps', kind: 'fed', on });
  });
}

export function quoteLampOrder(campaign: CampaignState, order: LampOrder): Deal {
  if (!hasFeature(campaign, 'lamps')) return refuse('notHere');
  switch (order.action) {
    case 'deliver':
      return deliverCargo(campaign);
    case 'raise':
      return raiseStage(campaign);
    case 'jump':
      return jumpByLamp(campaign, order.world);
    case 'feed':
      return directLine(campaign, order.on);
    case 'byHand':
      return accept(0, () => (campaign.lamps.byHand = order.on));
  }
}

/** At the lamp the dock key unloads. With nothing to unload it hails the crew, unless it has other work there. */
export function lampDockAction(campaign: CampaignState): DockKey | undefined {
  if (!isAtLamp(campaign) || !hasFeature(campaign, 'lamps')) return undefined;
  const deal = deliverCargo(campaign);
  if (!('refusal' in deal)) return { action: 'unload', deal };
  if (isBusy(campaign) || outpostInReach(campaign) || assignmentInReach(campaign)) return undefined;
  return { action: 'hail', deal: accept(0, (events) => events.push({ type: 'lamps', kind: 'hailed' })) };
}
