// Works out the next step for the mission card, from the state alone. Every state has one.

import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { distance, nearest, offset } from '@/engine/sim/vector';
import { WORLDS } from '@/space/content/worlds';
import { isShaded } from '@/space/sim/features/flares';
import { ringsAhead } from '@/space/sim/race-state';
import type { Goal } from '../../content/goals';
import type { Site } from '../../content/map-layers';
import { flareIsNear, setCourse, nearestShade } from '../autopilot';
import { cargoRoomLeft, cargoUnits } from '../economy/cargo';
import { activeGoalTrack, goalProgress, currentGoal } from '../goals';
import { trackedAssignment } from '../jobs/assignments';
import { MAX_CONTRACTS } from '../jobs/contract-board';
import { activeJobDisplay } from '../jobs/runner';
import type { StepStatus } from '../messages';
import { executeOrder } from '../orders';
import { findBuilding, worldRecordOf, type CampaignEvent, type CampaignState, type Raid } from '../state';
import { currentMap } from '../world/current-map';
import { racingOf } from '../world/ring-race';
import { launch, salvageOwed } from '../world/station';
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
import { circleAround, type GuideStep } from './guide-step';
import { assignmentStep, storyStep } from './job-steps';
import { changeShipStep, upgradeGunStep, travelOnwardStep, travelStep } from './travel-steps';

const GUARDING_METRES = 220;
const FIGHT_METRES = 700;

/** The nearest such site here, or the way to a world that has not been stripped of them. */
function seekSiteStep(campaign: CampaignState, kind: Site['kind'], status: StepStatus): GuideStep {
  const site = nearest(campaign.flight.player, unspentSites(campaign, kind));
  if (site) return visitSiteStep(campaign, site, status);
  return travelOnwardStep(campaign, (world) => unspentSites({ ...campaign, world }, kind).length > 0);
}

function mineStep(campaign: CampaignState, status: StepStatus): GuideStep {
  if (campaign.pilot.drones === 0) return stationStep(campaign, { kind: 'outfit', instruction: 'fetchDrone', status });
  if (cargoRoomLeft(campaign) > 0 || campaign.visit.drones.length > 0) return seekSiteStep(campaign, 'field', status);
  const good = goodToSell(campaign);
  return good ? sellStep(campaign, good, 'holdFull') : huntStep(campaign, 'holdFull');
}

function goalStep(campaign: CampaignState, goal: Goal): GuideStep {
  const status: StepStatus = { id: 'goal', done: goalProgress(campaign, goal.measure), total: goal.count };
  switch (goal.measure) {
    case 'caches':
      return seekSiteStep(campaign, 'cache', status);
    case 'beacons':
      return seekSiteStep(campaign, 'beacon', status);
    case 'wrecks':
      return seekSiteStep(campaign, 'wreck', status);
    case 'kills':
      return huntStep(campaign, status);
    case 'mined':
      return mineStep(campaign, status);
    case 'sold': {
      // The ship goes back to sell only once it has enough for the goal.
      const enough = campaign.visit.docked || goalProgress(campaign, 'sold') + cargoUnits(campaign) >= goal.count;
      const good = enough ? goodToSell(campaign) : undefined;
      return good ? sellStep(campaign, good, status) : mineStep(campaign, status);
    }
    case 'gunTier':
      return upgradeGunStep(campaign);
    case 'drones':
      return purchaseStep(campaign, 'buyDrone', { type: 'stock', ware: 'drone' });
    case 'ships':
      return changeShipStep(campaign, (ship) => !campaign.pilot.ships.includes(ship));
    case 'worlds':
      if (worldRecordOf(campaign).docked)
        return travelOnwardStep(campaign, (world) => !worldRecordOf(campaign, world).docked);
      return stationStep(campaign, { kind: 'travel', instruction: 'dock', status });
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
      return tradeRunStep(campaign, status);
    case 'outpostLevel':
      return upgradeOutpostStep(campaign);
  }
}

function defendOutpostStep(campaign: CampaignState, { buildingId, ticks }: Raid): GuideStep {
  const { player } = campaign.flight;
  const outpost = findBuilding(campaign, buildingId) ?? player;
  const status: StepStatus = ticks < 0 ? { id: 'raidIn', count: Math.ceil(-ticks / TICKS_PER_SECOND) } : 'underFire';
  const fight = ticks >= 0 && distance(outpost, player) < FIGHT_METRES ? huntStep(campaign, status) : undefined;
  const place = fight?.targetId ? fight.place : circleAround(outpost, GUARDING_METRES);
  return { kind: 'defend', instruction: 'saveOutpost', status, place, targetId: fight?.targetId };
}

function takeShadeStep(campaign: CampaignState): GuideStep {
  const { flight } = campaign;
  const instruction = isShaded(currentMap(campaign).hazards, flight, flight.player) ? 'stayInShade' : 'getIntoShade';
  return { kind: 'wait', instruction, status: 'flare', place: circleAround(nearestShade(campaign), 25) };
}

/** With both tracks done, the guide goes on earning salvage. */
function freePlayStep(campaign: CampaignState): GuideStep {
  const good = campaign.visit.docked || cargoRoomLeft(campaign) <= 0 ? goodToSell(campaign) : undefined;
  return good ? sellStep(campaign, good, 'freePlay') : gatherStep(campaign, 'freePlay');
}

function highestPriorityStep(campaign: CampaignState): GuideStep {
  const { visit, flight, bound } = campaign;
  if (flight.player.hull <= 0) return { kind: 'wait', instruction: 'shipLost', status: 'towComing' };
  const [ring] = visit.race ? ringsAhead(racingOf(campaign)) : [];
  const pastRing = ring && circleAround(offset(ring, ring.direction, 30), 20);
  if (pastRing) return { kind: 'race', instruction: 'ringRace', status: 'nextRing', place: pastRing };
  const job = activeJobDisplay(campaign);
  // Calling the drones in before a lode blows comes even before a flare.
  const urgent = visit.mining && job?.step.order;
  if (!visit.docked && flareIsNear(campaign) && !urgent) return takeShadeStep(campaign);
  if (job) return job.step;
  if (visit.raid) return defendOutpostStep(campaign, visit.raid);
  if (visit.docked && salvageOwed(campaign) > 0) return collectPayStep(campaign);
  if (bound) return travelStep(campaign, bound);
  const tracked = trackedAssignment(campaign);
  if (tracked) return assignmentStep(campaign, tracked);
  const story = campaign.pilot.following === 'story' && storyStep(campaign);
  if (story) return story;
  const track = activeGoalTrack(campaign);
  const goal = track && currentGoal(campaign, track);
  return goal ? goalStep(campaign, goal) : freePlayStep(campaign);
}

export function currentGuideStep(campaign: CampaignState): GuideStep {
  const step = highestPriorityStep(campaign);
  if (step !== EARN_RANK_STEP) return step;
  const { contracts } = campaign.pilot;
  // With a contract in this world, or no room to sign another, the rank is earned from one in hand.
  const contract = contracts.find(({ world }) => world === campaign.world) ?? contracts[MAX_CONTRACTS - 1];
  if (contract) return assignmentStep(campaign, contract);
  return stationStep(campaign, { ...step, order: { type: 'sign', notice: 0 } });
}

export function isAtStepPlace({ flight }: CampaignState, { place, reach }: GuideStep): boolean {
  return !place || distance(place, flight.player) <= (reach ?? place.radius);
}

/** Obeys the mission card's key: sets a course for the step, or does it if the ship is there. Returns what to aim at. */
export function followGuideStep(campaign: CampaignState, events: CampaignEvent[]): number | undefined {
  const step = currentGuideStep(campaign);
  const there = isAtStepPlace(campaign, step);
  if (step.advice && !(there && step.order)) {
    if (!step.targetId) events.push({ type: 'notice', notice: { id: 'advice', advice: step.advice } });
    return step.targetId;
  }
  if (there && step.order) executeOrder(campaign, step.order, events);
  else if (campaign.visit.docked) launch(campaign, events);
  else if (there && !step.targetId) events.push({ type: 'refused', refusal: 'mustWait' });
  if (there || !step.place) return step.targetId;
  // The course ends well inside the place, so that a current does not carry the ship straight out again.
  setCourse(campaign, { ...step.place, radius: step.place.radius * 0.85 });
  events.push({ type: 'underway' });
  return step.targetId;
}
