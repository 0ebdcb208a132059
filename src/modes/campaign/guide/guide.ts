// Works out the one next step for the mission card, from the state alone. Whatever the player has done, there is one.

import type { Goal } from '../../../content/goals';
import { WORLDS } from '../../../content/worlds';
import { TICKS_PER_SECOND } from '../../../core/time';
import { distance, nearest, offset } from '../../../core/vector';
import { isShaded } from '../../../flight/features/flares';
import { ringsAhead } from '../../../flight/racing';
import { showJob } from '../attempts';
import { MOST_CONTRACTS } from '../board';
import { leadingTrack, measure, openGoal } from '../goals';
import { roomLeft, unitsHeld } from '../hold';
import { mapOf } from '../map';
import { carryOut } from '../orders';
import { racingOf } from '../racing';
import type { Site } from '../sites';
import { findBuilding, recordOf, type CampaignEvent, type CampaignState, type Raid } from '../state';
import { launch, salvageOwed } from '../station';
import { within, type Step } from '../step';
import { flareIsNear, setCourse, shadeFor } from '../voyage';
import { contractStep, errandStep, storyStep } from './errands';
import { anotherShip, betterGun, travelOn, travelTo } from './journeys';
import {
  atStation,
  collectOwed,
  EARN_RANK,
  forage,
  freshSites,
  goodToSell,
  hunt,
  purchase,
  sell,
  visitSite,
} from './steps';
import { anotherOutpost, awaitRaid, buildPlatform, payingLine, raiseOutpost, tradeRun } from './works';

const GUARDING_METRES = 220;
const FIGHT_METRES = 700;

/** The nearest such site here, or the way to a world that has not been stripped of them. */
function seek(campaign: CampaignState, kind: Site['kind'], word: string): Step {
  const site = nearest(campaign.flight.player, freshSites(campaign, kind));
  if (site) return visitSite(campaign, site, word);
  return travelOn(campaign, (world) => freshSites({ ...campaign, world }, kind).length > 0);
}

function mine(campaign: CampaignState, word: string): Step {
  if (campaign.pilot.drones === 0)
    return atStation(campaign, { kind: 'Outfit', text: 'Fetch a drone', word, order: null });
  if (roomLeft(campaign) > 0 || campaign.visit.drones.length > 0) return seek(campaign, 'field', word);
  const good = goodToSell(campaign);
  return good ? sell(campaign, good, 'hold full') : hunt(campaign, 'hold full');
}

function stepToward(campaign: CampaignState, goal: Goal): Step {
  const word = `${measure(campaign, goal.measure)} of ${goal.count}`;
  switch (goal.measure) {
    case 'caches':
      return seek(campaign, 'cache', word);
    case 'beacons':
      return seek(campaign, 'beacon', word);
    case 'wrecks':
      return seek(campaign, 'wreck', word);
    case 'kills':
      return hunt(campaign, word);
    case 'mined':
      return mine(campaign, word);
    case 'sold': {
      // It does not go home for each unit that a drone brings in.
      const enough = campaign.visit.docked || measure(campaign, 'sold') + unitsHeld(campaign) >= goal.count;
      const good = enough ? goodToSell(campaign) : undefined;
      return good ? sell(campaign, good, word) : mine(campaign, word);
    }
    case 'gunTier':
      return betterGun(campaign);
    case 'drones':
      return purchase(campaign, 'Outfit', 'Buy a drone', { type: 'stock', ware: 'drone' });
    case 'ships':
      return anotherShip(campaign, (ship) => !campaign.pilot.ships.includes(ship));
    case 'worlds':
      if (recordOf(campaign).docked) return travelOn(campaign, (world) => !recordOf(campaign, world).docked);
      return atStation(campaign, { kind: 'Travel', text: 'Dock at the station', word, order: null });
    case 'deepest':
      return travelTo(campaign, WORLDS.length);
    case 'outpostWorlds':
      return anotherOutpost(campaign);
    case 'platforms':
      return buildPlatform(campaign);
    case 'raids':
      return awaitRaid(campaign);
    case 'lines':
    case 'payingWorlds':
      return payingLine(campaign);
    case 'traded':
      return tradeRun(campaign, word);
    case 'outpostLevel':
      return raiseOutpost(campaign);
  }
}

function defend(campaign: CampaignState, raid: Raid): Step {
  const { player } = campaign.flight;
  const outpost = findBuilding(campaign, raid.buildingId) ?? player;
  const word = raid.ticks < 0 ? `in ${Math.ceil(-raid.ticks / TICKS_PER_SECOND)} s` : 'under fire';
  const step: Step = {
    kind: 'Defend',
    text: 'Save the outpost',
    word,
    place: within(outpost, GUARDING_METRES),
    order: null,
  };
  const fight = raid.ticks >= 0 && distance(outpost, player) < FIGHT_METRES ? hunt(campaign, word) : undefined;
  return fight?.targetId ? { ...step, place: fight.place, targetId: fight.targetId } : step;
}

function takeShade(campaign: CampaignState): Step {
  const { world, flight } = campaign;
  const shaded = isShaded(mapOf(world).hazards, flight, flight.player);
  return {
    kind: 'Wait',
    text: shaded ? 'Stay in the shade' : 'Get into shade',
    word: 'flare',
    place: within(shadeFor(campaign), 25),
    order: null,
  };
}

/** With both tracks done, there are still ships to save for. */
function freePlay(campaign: CampaignState): Step {
  const good = campaign.visit.docked || roomLeft(campaign) <= 0 ? goodToSell(campaign) : undefined;
  return good ? sell(campaign, good, 'free play') : forage(campaign, 'free play');
}

function wantedStep(campaign: CampaignState): Step {
  const { visit, flight, bound } = campaign;
  if (flight.player.hull <= 0) return { kind: 'Wait', text: 'Ship lost', word: 'tow coming', place: null, order: null };
  const [ring] = visit.race ? ringsAhead(racingOf(campaign)) : [];
  if (ring)
    return {
      kind: 'Race',
      text: 'Ring race',
      word: 'next ring',
      place: within(offset(ring, ring.direction, 30), 20),
      order: null,
    };
  const working = showJob(campaign);
  // Drones are called in from shade as well as from anywhere, and the lode will not wait.
  const urgent = visit.mining && working?.step.order;
  if (!visit.docked && flareIsNear(campaign) && !urgent) return takeShade(campaign);
  if (working) return working.step;
  if (visit.raid) return defend(campaign, visit.raid);
  if (visit.docked && salvageOwed(campaign) > 0) return collectOwed(campaign);
  if (bound) return travelTo(campaign, bound);
  const led = contractStep(campaign) ?? storyStep(campaign);
  if (led) return led;
  const track = leadingTrack(campaign);
  const goal = track && openGoal(campaign, track);
  return goal ? stepToward(campaign, goal) : freePlay(campaign);
}

export function stepOf(campaign: CampaignState): Step {
  const step = wantedStep(campaign);
  if (step !== EARN_RANK) return step;
  const local = campaign.pilot.contracts.find(({ world }) => world === campaign.world);
  if (local) return errandStep(campaign, local);
  const [spare] = campaign.pilot.contracts.slice(MOST_CONTRACTS - 1);
  if (spare) return errandStep(campaign, spare);
  return atStation(campaign, { ...step, order: { type: 'sign', notice: 0 } });
}

export function isThere({ flight }: CampaignState, { place, reach }: Step): boolean {
  return !place || distance(place, flight.player) <= (reach ?? place.radius);
}

/** The mission's key: sets a course for the step, or does it if the ship is there. Returns what to aim at. */
export function takeStep(campaign: CampaignState, events: CampaignEvent[]): number | undefined {
  const step = stepOf(campaign);
  const there = isThere(campaign, step);
  if (step.byHand && !(there && step.order)) {
    if (!step.targetId) events.push({ type: 'notice', text: step.byHand });
    return step.targetId;
  }
  if (there && step.order) carryOut(campaign, step.order, events);
  else if (campaign.visit.docked) launch(campaign, events);
  else if (there && !step.targetId) events.push({ type: 'refused', text: 'Nothing to do but wait' });
  if (there || !step.place) return step.targetId;
  // It aims well inside the place, so that a current does not carry the ship straight out again.
  setCourse(campaign, { ...step.place, radius: step.place.radius * 0.85 });
  events.push({ type: 'underway' });
  return step.targetId;
}
