// Drones fly out, drill a rock's reserve, and bring it home.

import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, gap, minBy, offset } from '@/engine/sim/vector';
import { atLevel } from '@/space/content/outfit';
import { speedOf } from '@/space/sim/motion';
import { addCraft } from '@/space/sim/spawn';
import type { Craft, Rock } from '@/space/sim/state';
import { DRILL_LEVELS } from '../../content/economy';
import { refuse, accept, type Deal } from '../command';
import type { JobStates } from '../jobs/job-states';
import type { Refusal } from '../messages';
import { findCraft, flyCraft, removeCraft } from '../npc-crafts';
import { worldRecordOf, type TickContext, type CampaignState, type Drone } from '../state';
import { mapRock } from '../world/current-map';
import { oreReserveOf } from '../world/rock-streaming';
import { cargoRoomLeft, addCargo } from './cargo';
import { goodMinedAt } from './construction';

const MINING_RANGE_METRES = 420;
const DRILL_TICKS = seconds(2.6);
const LAUNCH_TICKS = seconds(0.3);
const DRILLING_METRES = 30;
/** A drone is taken aboard from this far, plus a few ticks of the ship's flight, so the ship never hits its own. */
const HATCH = { metres: 12, seconds: 0.05 };
/** A drone that is left this far behind is put straight back aboard. */
const LOST_METRES = 1000;

function oreLeftInRock(campaign: CampaignState, id: number): number {
  const job = mineJobOf(campaign);
  if (job) return Number(id === job.lodeId);
  const rock = mapRock(campaign, id);
  return rock ? oreReserveOf(campaign, rock) : 0;
}

/** Each of a lode's blasts exposes this much more ore, so even the best drones have to wait through some blasts. */
export const ORE_EXPOSED_PER_BLAST = 5;

export function exposedOre({ seams, mined }: JobStates['mine']): number {
  return Math.max(0, seams * ORE_EXPOSED_PER_BLAST - mined);
}

/** While a job's lode stands, drones work nothing else, and what they take is the job's. */
function mineJobOf({ attempt }: CampaignState): JobStates['mine'] | undefined {
  return attempt?.state.kind === 'mine' ? attempt.state : undefined;
}

/** The nearest rock with ore in it, though a busy one counts as farther. */
function nextRockToMine(campaign: CampaignState): Rock | undefined {
  const { player, rocks } = campaign.flight;
  const dronesOn = ({ id }: Rock): number => campaign.visit.drones.filter(({ rockId }) => rockId === id).length;
  const inReach = rocks.filter((rock) => rock.kind === 'ore' && distance(rock, player) <= MINING_RANGE_METRES);
  return minBy(inReach, (rock) =>
    oreLeftInRock(campaign, rock.id) === 0 ? Infinity : distance(rock, player) + dronesOn(rock) * MINING_RANGE_METRES,
  );
}

function whyCannotMine(campaign: CampaignState): Refusal | null {
  if (campaign.pilot.drones === 0) return 'noDrones';
  if (cargoRoomLeft(campaign) <= 0 && !mineJobOf(campaign)) return 'holdFull';
  return nextRockToMine(campaign) ? null : 'noOreInReach';
}

/** Sends the drones out, or calls them in. */
export function toggleDrones(campaign: CampaignState): Deal {
  const { visit } = campaign;
  const refusal = visit.mining ? null : whyCannotMine(campaign);
  if (refusal) return refuse(refusal);
  return accept(0, (events) => {
    visit.mining = !visit.mining;
    if (!visit.mining) for (const drone of visit.drones) drone.rockId = 0;
    events.push({ type: 'drones' });
  });
}

function takeAboard(campaign: CampaignState, drone: Drone): void {
  campaign.visit.drones = campaign.visit.drones.filter((other) => other !== drone);
  removeCraft(campaign.flight, drone.id);
  addCargo(campaign, drone.good, drone.load);
  campaign.pilot.tally.mined += drone.load;
}

export function recallDrones(campaign: CampaignState): void {
  campaign.visit.mining = false;
  for (const drone of campaign.visit.drones) takeAboard(campaign, drone);
}

function launchDrone({ campaign, flight, events }: TickContext): void {
  const { visit, pilot } = campaign;
  const { player } = flight.state;
  const rock = nextRockToMine(campaign);
  const idle = whyCannotMine(campaign);
  if (idle && visit.drones.length === 0) {
    visit.mining = false;
    events.push({ type: 'notice', notice: { id: 'refusal', refusal: idle } });
  }
  if (idle || !rock || visit.drones.length >= pilot.drones) return;
  const heading = bearing(player, rock);
  const craft = addCraft(flight, 'drone', offset(player, heading, player.radius + 3 * HATCH.metres));
  const { hull } = atLevel(DRILL_LEVELS, pilot.drill);
  Object.assign(craft, { heading, hull, maxHull: hull });
  visit.drones.push({ id: craft.id, rockId: rock.id, drillTicks: 0, good: goodMinedAt(campaign, rock), load: 0 });
}

function stepDrilling(context: TickContext, drone: Drone, craft: Craft, rock: Rock): void {
  const { campaign } = context;
  const face = offset(rock, bearing(rock, craft), rock.radius + craft.radius + DRILLING_METRES / 2);
  flyCraft(context, craft, face, { meeting: rock });
  if (gap(craft, rock) > DRILLING_METRES) return;
  craft.heading = bearing(craft, rock);
  if (++drone.drillTicks < DRILL_TICKS) return;
  drone.rockId = 0;
  const { load } = atLevel(DRILL_LEVELS, campaign.pilot.drill);
  const job = mineJobOf(campaign);
  if (job) {
    const units = Math.min(load, exposedOre(job));
    job.mined += units;
    if (units > 0) context.events.push({ type: 'loaded', x: rock.x, y: rock.y, good: drone.good, units });
    return;
  }
  const { mined } = worldRecordOf(campaign);
  drone.load = Math.min(load, oreLeftInRock(campaign, rock.id), cargoRoomLeft(campaign));
  mined[rock.id] = (mined[rock.id] ?? 0) + drone.load;
}

function flyDrone(context: TickContext, drone: Drone): void {
  const { campaign, flight, events } = context;
  const { player, rocks } = flight.state;
  const craft = findCraft(flight.state, drone.id);
  if (!craft) {
    campaign.visit.drones = campaign.visit.drones.filter((other) => other !== drone);
    // A drone that is lost on a job is replaced for free.
    if (!mineJobOf(campaign)) campaign.pilot.drones--;
    return;
  }
  const rock = drone.rockId === 0 ? undefined : rocks.find(({ id }) => id === drone.rockId);
  const apart = gap(craft, player);
  const touching = apart < (rock ? 0 : HATCH.metres) + speedOf(player) * HATCH.seconds;
  if (touching || apart > LOST_METRES) {
    takeAboard(campaign, drone);
    if (drone.load > 0) events.push({ type: 'loaded', x: player.x, y: player.y, good: drone.good, units: drone.load });
  } else if (rock) stepDrilling(context, drone, craft, rock);
  else flyCraft(context, craft, player, { meeting: player });
}

export function stepDrones(context: TickContext): void {
  const { visit, flight } = context.campaign;
  for (const drone of visit.drones) flyDrone(context, drone);
  if (visit.mining && flight.player.hull > 0 && flight.tick % LAUNCH_TICKS === 0) launchDrone(context);
}
