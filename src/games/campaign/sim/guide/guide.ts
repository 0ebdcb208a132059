// Works out the one next step for the mission card, from the state alone. Whatever the player has done, there is one.

import type { Goal } from '../../content/goals';
import { WORLDS } from '@/space/content/worlds';
import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { distance, nearest, offset } from '@/engine/sim/vector';
import { isShaded } from '@/space/sim/features/flares';
import { ringsAhead } from '@/space/sim/race-state';
import { activeJobDisplay } from '../jobs/runner';
import { MAX_CONTRACTS } from '../jobs/contract-board';
import { activeGoalTrack, goalProgress, currentGoal } from '../goals';
import { cargoRoomLeft, cargoUnits } from '../economy/cargo';
import { executeOrder } from '../orders';
import { racingOf } from '../world/ring-race';
import type { Site } from '../../content/map-layers';
import { findBuilding, worldRecordOf, type CampaignEvent, type CampaignState, type Raid } from '../state';
import { launch, salvageOwed } from '../world/station';
import { circleAround, type GuideStep } from './guide-step';
import { flareIsNear, setCourse, nearestShade } from '../autopilot';
import { contractStep, assignmentStep, storyStep } from './job-steps';
import { changeShipStep, upgradeGunStep, travelOnwardStep, travelStep } from './travel-steps';
import {
  stationStep,
  collectPayStep,
  EARN_RANK_STEP,
  gatherStep,
  unspentSites,
  goodToSell,
  huntStep,
  purchaseStep,
  sellStep,
  visitSiteStep,
} from './common-steps';
import {
  anotherOutpostStep,
  awaitRaidStep,
  buildPlatformStep,
  transportLineStep,
  upgradeOutpostStep,
  tradeRunStep,
} from './economy-steps';
import { currentMap } from '../world/current-map';

const GUARDING_METRES = 220;
const FIGHT_METRES = 700;

/** The nearest such site here, or the way to a world that has not been stripped of them. */
function seekSiteStep(campaign: CampaignState, kind: Site['kind'], word: string): GuideStep {
  const site = nearest(campaign.flight.player, unspentSites(campaign, kind));
  if (site) return visitSiteStep(campaign, site, word);
  return travelOnwardStep(campaign, (world) => unspentSites({ ...campaign, world }, kind).length > 0);
}

function mineStep(campaign: CampaignState, word: string): GuideStep {
  if (campaign.pilot.drones === 0)
    return stationStep(campaign, { kind: 'outfit', text: 'Fetch a drone', word, order: null });
  if (cargoRoomLeft(campaign) > 0 || campaign.visit.drones.length > 0) return seekSiteStep(campaign, 'field', word);
  const good = goodToSell(campaign);
  return good ? sellStep(campaign, good, 'hold full') : huntStep(campaign, 'hold full');
}

function goalStep(campaign: CampaignState, goal: Goal): GuideStep {
  const word = `${goalProgress(campaign, goal.measure)} of ${goal.count}`;
  switch (goal.measure) {
    case 'caches':
      return seekSiteStep(campaign, 'cache', word);
    case 'beacons':
      return seekSiteStep(campaign, 'beacon', word);
    case 'wrecks':
      return seekSiteStep(campaign, 'wreck', word);
    case 'kills':
      return huntStep(campaign, word);
    case 'mined':
      return mineStep(campaign, word);
    case 'sold': {
      // It does not go home for each unit that a drone brings in.
      const enough = campaign.visit.docked || goalProgress(campaign, 'sold') + cargoUnits(campaign) >= goal.count;
      const good = enough ? goodToSell(campaign) : undefined;
      return good ? sellStep(campaign, good, word) : mineStep(campaign, word);
    }
    case 'gunTier':
      return upgradeGunStep(campaign);
    case 'drones':
      return purchaseStep(campaign, 'outfit', 'Buy a drone', { type: 'stock', ware: 'drone' });
    case 'ships':
      return changeShipStep(campaign, (ship) => !campaign.pilot.ships.includes(ship));
    case 'worlds':
      if (worldRecordOf(campaign).docked)
        return travelOnwardStep(campaign, (world) => !worldRecordOf(campaign, world).docked);
      return stationStep(campaign, { kind: 'travel', text: 'Dock at the station', word, order: null });
    case 'deepest':
      return travelStep(campaign, WORLDS.length);
    case 'outpostWorlds':
      return anotherOutpostStep(campaign);
    case 'platforms':
      return buildPlatformStep(campaign);
    case 'raids':
      return awaitRaidStep(campaign);
    case 'lines':
    case 'payingWorlds':
      return transportLineStep(campaign);
    case 'traded':
      return tradeRunStep(campaign, word);
    case 'outpostLevel':
      return upgradeOutpostStep(campaign);
  }
}

function defendOutpostStep(campaign: CampaignState, raid: Raid): GuideStep {
  const { player } = campaign.flight;
  const outpost = findBuilding(campaign, raid.buildingId) ?? player;
  const word = raid.ticks < 0 ? `in ${Math.ceil(-raid.ticks / TICKS_PER_SECOND)} s` : 'under fire';
  const step: GuideStep = {
    kind: 'defend',
    text: 'Save the outpost',
    word,
    place: circleAround(outpost, GUARDING_METRES),
    order: null,
  };
  const fight = raid.ticks >= 0 && distance(outpost, player) < FIGHT_METRES ? huntStep(campaign, word) : undefined;
  return fight?.targetId ? { ...step, place: fight.place, targetId: fight.targetId } : step;
}

function takeShadeStep(campaign: CampaignState): GuideStep {
  const { flight } = campaign;
  const shaded = isShaded(currentMap(campaign).hazards, flight, flight.player);
  return {
    kind: 'wait',
    text: shaded ? 'Stay in the shade' : 'Get into shade',
    word: 'flare',
    place: circleAround(nearestShade(campaign), 25),
    order: null,
  };
}

/** With both tracks done, there are still ships to save for. */
function freePlayStep(campaign: CampaignState): GuideStep {
  const good = campaign.visit.docked || cargoRoomLeft(campaign) <= 0 ? goodToSell(campaign) : undefined;
  return good ? sellStep(campaign, good, 'free play') : gatherStep(campaign, 'free play');
}

function highestPriorityStep(campaign: CampaignState): GuideStep {
  const { visit, flight, bound } = campaign;
  if (flight.player.hull <= 0) return { kind: 'wait', text: 'Ship lost', word: 'tow coming', place: null, order: null };
  const [ring] = visit.race ? ringsAhead(racingOf(campaign)) : [];
  if (ring)
    return {
      kind: 'race',
      text: 'Ring race',
      word: 'next ring',
      place: circleAround(offset(ring, ring.direction, 30), 20),
      order: null,
    };
  const working = activeJobDisplay(campaign);
  // Drones are called in from shade as well as from anywhere, and the lode will not wait.
  const urgent = visit.mining && working?.step.order;
  if (!visit.docked && flareIsNear(campaign) && !urgent) return takeShadeStep(campaign);
  if (working) return working.step;
  if (visit.raid) return defendOutpostStep(campaign, visit.raid);
  if (visit.docked && salvageOwed(campaign) > 0) return collectPayStep(campaign);
  if (bound) return travelStep(campaign, bound);
  const led = contractStep(campaign) ?? storyStep(campaign);
  if (led) return led;
  const track = activeGoalTrack(campaign);
  const goal = track && currentGoal(campaign, track);
  return goal ? goalStep(campaign, goal) : freePlayStep(campaign);
}

export function currentGuideStep(campaign: CampaignState): GuideStep {
  const step = highestPriorityStep(campaign);
  if (step !== EARN_RANK_STEP) return step;
  const local = campaign.pilot.contracts.find(({ world }) => world === campaign.world);
  if (local) return assignmentStep(campaign, local);
  const [spare] = campaign.pilot.contracts.slice(MAX_CONTRACTS - 1);
  if (spare) return assignmentStep(campaign, spare);
  return stationStep(campaign, { ...step, order: { type: 'sign', notice: 0 } });
}

export function isAtStepPlace({ flight }: CampaignState, { place, reach }: GuideStep): boolean {
  return !place || distance(place, flight.player) <= (reach ?? place.radius);
}

/** The mission's key: sets a course for the step, or does it if the ship is there. Returns what to aim at. */
export function followGuideStep(campaign: CampaignState, events: CampaignEvent[]): number | undefined {
  const step = currentGuideStep(campaign);
  const there = isAtStepPlace(campaign, step);
  if (step.byHand && !(there && step.order)) {
    if (!step.targetId) events.push({ type: 'notice', text: step.byHand });
    return step.targetId;
  }
  if (there && step.order) executeOrder(campaign, step.order, events);
  else if (campaign.visit.docked) launch(campaign, events);
  else if (there && !step.targetId) events.push({ type: 'refused', text: 'Nothing to do but wait' });
  if (there || !step.place) return step.targetId;
  // It aims well inside the place, so that a current does not carry the ship straight out again.
  setCourse(campaign, { ...step.place, radius: step.place.radius * 0.85 });
  events.push({ type: 'underway' });
  return step.targetId;
}
