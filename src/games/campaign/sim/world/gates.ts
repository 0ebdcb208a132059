// Gates: what they ask of a ship, the way through them, and coming out at the other side.

import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { bestGunTier, isGun } from '@/space/content/outfit';
import { teleport } from '@/space/sim/placement';
import { addCraft, emptyEntities } from '@/space/sim/spawn';
import { galaxyEntryOf, type GateNeeds } from '../../content/galaxy';
import type { SiteOf } from '../../content/map-layers';
import { refuse, accept, type Deal } from '../command';
import { spawnBuilding } from '../economy/construction';
import { recallDrones } from '../economy/mining-drones';
import { ensureTransport } from '../economy/transport-line';
import { flightWithRules } from '../flight-rules';
import { newSystemVisits } from '../fresh-systems';
import { ensureLamp } from '../lamps/body';
import { worldRecordOf, type CampaignState, type WorldVisit } from '../state';
import { liftFog } from './exploration';
import { originalMap } from './map';
import { FIRST_RAID_TICKS } from './patrols-and-raids';
import { wakeRocks } from './rock-streaming';

type Gate = SiteOf<'gate'>;

export const JUMP_RANGE_METRES = 190;

export function gatesOf(world: number): Gate[] {
  return originalMap(world).sites.filter((site) => site.kind === 'gate');
}

export function gateInReach({ world, flight }: CampaignState): Gate | undefined {
  return gatesOf(world).find((gate) => distance(gate, flight.player) <= JUMP_RANGE_METRES);
}

/** What the ship still lacks to enter a world, one need apiece. A visited world asks for nothing, so no way back is shut. */
export function unmetGateNeeds(campaign: CampaignState, world: number): GateNeeds[] {
  if (worldRecordOf(campaign, world).visited) return [];
  const { pilot } = campaign;
  const { gunTier = 0, guns = 0, module } = galaxyEntryOf(world).needs;
  return [
    ...(pilot.fitted.filter(isGun).length < guns ? [{ guns }] : []),
    ...(bestGunTier(pilot) < gunTier ? [{ gunTier }] : []),
    ...(module && !pilot.fitted.includes(module) ? [{ module }] : []),
  ];
}

/** The worlds to jump through, ending with the goal. The path prefers worlds that have been visited. */
export function worldPathTo(campaign: CampaignState, goal: number): number[] {
  const costOf = (way: readonly number[]): number =>
    way.reduce((sum, world) => sum + (worldRecordOf(campaign, world).visited ? 1 : 10 * world), 0);
  let ways = [[campaign.world]];
  for (;;) {
    const [best = [], ...rest] = ways.toSorted((a, b) => costOf(a) - costOf(b));
    const end = best.at(-1) ?? goal;
    if (end === goal) return best.slice(1);
    const onward = galaxyEntryOf(end).gates.filter((world) => !best.includes(world));
    ways = [...rest, ...onward.map((world) => [...best, world])];
  }
}

export function newVisit(): WorldVisit {
  return {
    docked: false,
    course: null,
    mining: false,
    drones: [],
    traffic: [],
    raid: null,
    race: null,
    formation: false,
    halted: false,
    raidTicks: FIRST_RAID_TICKS,
    wreckedTicks: 0,
    towed: null,
    ...newSystemVisits(),
  };
}

/** Empties the flight, and fills it with a world as the player left it. */
export function enterWorld(campaign: CampaignState, world: number, at: Point): void {
  const { flight } = campaign;
  Object.assign(campaign, { world, visit: newVisit(), bound: campaign.bound === world ? 0 : campaign.bound });
  Object.assign(flight, emptyEntities());
  // Only a trade goes on through a gate. Any other job waits where it was, to be begun again.
  if (campaign.attempt?.job.kind !== 'trade') campaign.attempt = null;
  flight.arrivedTick = flight.tick;
  flight.kit.aimedId = 0;
  const record = worldRecordOf(campaign);
  record.visited = true;
  teleport(flight.player, at);
  addCraft(flightWithRules(campaign), 'station', ORIGIN);
  for (const building of record.buildings) if (building.hull > 0) spawnBuilding(campaign, building);
  ensureLamp(campaign);
  ensureTransport(campaign);
  wakeRocks(campaign, true);
  liftFog(campaign);
}

export function jumpThroughGate(campaign: CampaignState, { to }: Gate): Deal {
  const [need] = unmetGateNeeds(campaign, to);
  if (need) return refuse({ id: 'gateShut', need });
  return accept(0, (events) => {
    const gate = gatesOf(to).find((back) => back.to === campaign.world) ?? ORIGIN;
    recallDrones(campaign);
    enterWorld(campaign, to, offset(gate, bearing(gate, ORIGIN), JUMP_RANGE_METRES / 3));
    campaign.flight.player.heading = bearing(gate, ORIGIN);
    events.push({ type: 'jumped', world: to });
  });
}
