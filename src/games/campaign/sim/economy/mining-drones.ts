// Drones fly out, drill a rock's reserve, and bring it home.

import { DRILL_LEVELS } from '@/space/content/crafts';
import { atLevel } from '@/space/content/outfit';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, gap, minBy, offset } from '@/engine/sim/vector';
import { speedOf } from '@/space/sim/motion';
import { addCraft } from '@/space/sim/spawn';
import type { Craft, Rock } from '@/space/sim/state';
import { goodMinedAt } from './construction';
import { refuse, type Deal } from '../command';
import { findCraft, flyCraft, removeCraft } from '../npc-crafts';
import type { TickContext } from '../tick-context';
import { cargoRoomLeft, addCargo } from './cargo';
import { mapRock } from '../world/current-map';
import { oreReserveOf } from '../world/rock-streaming';
import { worldRecordOf, type CampaignState, type Drone } from '../state';
import type { MineState } from '../jobs/job-states';

const MINING_RANGE_METRES = 420;
const DRILL_TICKS = seconds(2.6);
const LAUNCH_TICKS = seconds(0.3);
const DRILLING_METRES = 30;
/** A drone is taken aboard from this far, plus a few ticks of the ship's flight, so the ship never hits its own. */
const HATCH = { metres: 12, seconds: 0.05 };
/** Left this far behind, it is picked up by other means. */
const LOST_METRES = 1000;

function oreLeftInRock(campaign: CampaignState, id: number): number {
  const job = mineJobOf(campaign);
  if (job) return Number(id === job.lodeId);
  const rock = mapRock(campaign, id);
  return rock ? oreReserveOf(campaign, rock) : 0;
}

/** Each of a lode's blasts lays bare this much more, so however fine the drones, they have to sit some out. */
export const ORE_EXPOSED_PER_BLAST = 5;

export function exposedOre({ seams, mined }: MineState): number {
  return Math.max(0, seams * ORE_EXPOSED_PER_BLAST - mined);
}

/** While a job's lode stands, drones work nothing else, and what they take is the job's. */
function mineJobOf({ attempt }: CampaignState): MineState | undefined {
  return attempt?.state.kind === 'mine' ? attempt.state : undefined;
}

/** The nearest rock with ore in it, though a busy one counts as farther. */
function nextRockToMine(campaign: CampaignState): Rock | undefined {
  const { player, rocks } = campaign.flight;
  return minBy(rocks, (rock) => {
    if (rock.kind !== 'ore' || distance(rock, player) > MINING_RANGE_METRES || oreLeftInRock(campaign, rock.id) === 0)
      return Infinity;
    return (
      distance(rock, player) +
      campaign.visit.drones.filter(({ rockId }) => rockId === rock.id).length * MINING_RANGE_METRES
    );
  });
}

function whyCannotMine(campaign: CampaignState): string | null {
  if (campaign.pilot.drones === 0) return 'No drones left';
  if (cargoRoomLeft(campaign) <= 0 && !mineJobOf(campaign)) return 'The hold is full';
  return nextRockToMine(campaign) ? null : 'No ore in reach';
}

/** Sends the drones out, or calls them in. */
export function toggleDrones(campaign: CampaignState): Deal {
  const { visit } = campaign;
  const refusal = visit.mining ? null : whyCannotMine(campaign);
  if (refusal) return refuse(refusal);
  return {
    price: 0,
    apply(events) {
      visit.mining = !visit.mining;
      if (!visit.mining) for (const drone of visit.drones) drone.rockId = 0;
      events.push({ type: 'drones' });
    },
  };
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
    events.push({ type: 'notice', text: idle });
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
  flyCraft(context, craft, offset(rock, bearing(rock, craft), rock.radius + craft.radius + DRILLING_METRES / 2), {
    meeting: rock,
  });
  if (gap(craft, rock) > DRILLING_METRES) return;
  craft.heading = bearing(craft, rock);
  if (++drone.drillTicks < DRILL_TICKS) return;
  drone.rockId = 0;
  const job = mineJobOf(campaign);
  if (job) {
    const units = Math.min(atLevel(DRILL_LEVELS, campaign.pilot.drill).load, exposedOre(job));
    job.mined += units;
    if (units > 0) context.events.push({ type: 'loaded', x: rock.x, y: rock.y, good: drone.good, units });
    return;
  }
  const { mined } = worldRecordOf(campaign);
  drone.load = Math.min(
    atLevel(DRILL_LEVELS, campaign.pilot.drill).load,
    oreLeftInRock(campaign, rock.id),
    cargoRoomLeft(campaign),
  );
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
