// Gates: what they ask of a ship, the way through them, and coming out at the other side.

import { MODULES } from '@/space/content/modules';
import { bestGunTier, isGun } from '@/space/content/outfit';
import { worldAt, type GateRequirements } from '@/space/content/worlds';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { teleport } from '@/space/sim/placement';
import { addCraft, emptyEntities } from '@/space/sim/spawn';
import { spawnBuilding } from '../economy/construction';
import { refuse, type Deal } from '../command';
import { liftFog } from './exploration';
import { ensureTransport } from '../economy/transport-line';
import { mapOf } from './map';
import { recallDrones } from '../economy/mining-drones';
import { FIRST_RAID_TICKS } from './patrols-and-raids';
import { wakeRocks } from './rock-streaming';
import { settingOf } from '../flight-rules';
import type { Site } from '../../content/map-layers';
import { worldRecordOf, type CampaignState, type WorldVisit } from '../state';

export type Gate = Extract<Site, { kind: 'gate' }>;

export const JUMP_RANGE_METRES = 190;

export function gatesOf(world: number): Gate[] {
  return mapOf(world).sites.filter((site) => site.kind === 'gate');
}

export function gateInReach({ world, flight }: CampaignState): Gate | undefined {
  return gatesOf(world).find((gate) => distance(gate, flight.player) <= JUMP_RANGE_METRES);
}

/** What the ship still lacks to enter a world. A visited world asks for nothing, so a way back is never shut. */
export function unmetGateNeeds(campaign: CampaignState, world: number): GateRequirements {
  if (worldRecordOf(campaign, world).visited) return {};
  const { pilot } = campaign;
  const { gunTier = 0, guns = 0, module } = worldAt(world).needs;
  return {
    ...(pilot.fitted.filter(isGun).length < guns && { guns }),
    ...(bestGunTier(pilot) < gunTier && { gunTier }),
    ...(module && !pilot.fitted.includes(module) && { module }),
  };
}

export function describeNeeds({ gunTier, guns, module }: GateRequirements): string[] {
  return [guns && `${guns} guns`, gunTier && `a tier ${gunTier} gun`, module && MODULES[module].name].filter(
    (words) => typeof words === 'string',
  );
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
    ways = [
      ...rest,
      ...worldAt(end)
        .gates.filter((world) => !best.includes(world))
        .map((world) => [...best, world]),
    ];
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
  addCraft({ state: flight, rules: settingOf(campaign).rules }, 'station', ORIGIN);
  for (const building of record.buildings) if (building.hull > 0) spawnBuilding(campaign, building);
  ensureTransport(campaign);
  wakeRocks(campaign, true);
  liftFog(campaign);
}

export function jumpThroughGate(campaign: CampaignState, { to }: Gate): Deal {
  const [lack] = describeNeeds(unmetGateNeeds(campaign, to));
  if (lack) return refuse(`It needs ${lack}`);
  return {
    price: 0,
    apply(events) {
      const gate = gatesOf(to).find((back) => back.to === campaign.world) ?? ORIGIN;
      recallDrones(campaign);
      enterWorld(campaign, to, offset(gate, bearing(gate, ORIGIN), JUMP_RANGE_METRES / 3));
      campaign.flight.player.heading = bearing(gate, ORIGIN);
      events.push({ type: 'jumped', world: to });
    },
  };
}
