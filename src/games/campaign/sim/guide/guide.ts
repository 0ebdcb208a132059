// Works out the next step for the mission card, from the state alone. Every state has one.

import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { distance, offset, type Circle } from '@/engine/sim/vector';
import { isShaded } from '@/space/sim/features/flares';
import { ringsAhead } from '@/space/sim/race-state';
import { flareIsNear, setCourse, nearestShade } from '../autopilot';
import { cargoRoomLeft } from '../economy/cargo';
import { activeGoalTrack, currentGoal } from '../goals';
import { trackedAssignment } from '../jobs/assignments';
import { MAX_CONTRACTS } from '../jobs/contract-board';
import { activeJobDisplay } from '../jobs/runner';
import { lampStep } from '../lamps/guide';
import { battleDisplay, siegeStep } from '../siege/guide';
import type { StepStatus } from '../messages';
import { executeOrder } from '../orders';
import { findBuilding, type CampaignEvent, type CampaignState, type Raid } from '../state';
import { currentMap } from '../world/current-map';
import { racingOf } from '../world/ring-race';
import { launch, salvageOwed } from '../world/station';
import { stationStep, collectPayStep, EARN_RANK_STEP, gatherStep, huntStep, sellAnyStep } from './common-steps';
import { goalStep } from './goal-steps';
import { circleAround, type GuideStep } from './guide-step';
import { assignmentStep, storyStep } from './job-steps';
import { travelStep } from './travel-steps';
import { stagedClimax } from '../assists/queries';
import { CLIMAX_STEP } from './assist-steps';

const GUARDING_METRES = 220;
const FIGHT_METRES = 700;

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

function highestPriorityStep(campaign: CampaignState): GuideStep {
  const { visit, flight, bound } = campaign;
  if (flight.player.hull <= 0) return { kind: 'wait', instruction: 'shipLost', status: 'towComing' };
  if (stagedClimax(campaign)) return CLIMAX_STEP;
  const [ring] = visit.race ? ringsAhead(racingOf(campaign)) : [];
  const pastRing = ring && circleAround(offset(ring, ring.direction, 30), 20);
  if (pastRing) return { kind: 'race', instruction: 'ringRace', status: 'nextRing', place: pastRing };
  const job = activeJobDisplay(campaign);
  // Calling the drones in before a lode blows comes even before a flare.
  const urgent = visit.mining && job?.step.order;
  if (!visit.docked && flareIsNear(campaign) && !urgent) return takeShadeStep(campaign);
  const underWay = job ?? battleDisplay(campaign);
  if (underWay) return underWay.step;
  if (visit.raid) return defendOutpostStep(campaign, visit.raid);
  if (visit.docked && salvageOwed(campaign) > 0) return collectPayStep(campaign);
  if (bound) return travelStep(campaign, bound);
  const tracked = trackedAssignment(campaign);
  if (tracked) return assignmentStep(campaign, tracked);
  const { following } = campaign.pilot;
  const story = following === 'story' && (storyStep(campaign) ?? siegeStep(campaign));
  if (story) return story;
  const lamp = following === 'lamps' && lampStep(campaign);
  if (lamp) return lamp;
  const track = activeGoalTrack(campaign);
  const goal = track && currentGoal(campaign, track);
  if (goal) return goalStep(campaign, goal);
  // With both tracks done, the guide goes on earning salvage.
  const timeToSell = visit.docked || cargoRoomLeft(campaign) <= 0;
  return (timeToSell && sellAnyStep(campaign, 'freePlay')) || gatherStep(campaign, 'freePlay');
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

/** Whether the player has set a course of their own, which takes over the mission card until it ends. */
export function isOnDetour({ visit: { course } }: CampaignState, { kind, place }: GuideStep): boolean {
  const urgent = kind === 'wait' || kind === 'hunt' || kind === 'defend';
  return course !== null && !urgent && (!place || distance(course, place) > place.radius);
}

/** A course that ends within a place ends well inside it, so that a current does not carry the ship straight out again. */
export const courseInto = (place: Circle): Circle => circleAround(place, place.radius * 0.85);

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
  setCourse(campaign, courseInto(step.place));
  events.push({ type: 'underway' });
  return step.targetId;
}
