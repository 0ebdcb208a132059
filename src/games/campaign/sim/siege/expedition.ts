// An expedition: leg after leg into the dark, until the pilot banks the haul or loses the ship.

import { TURN } from '@/engine/sim/maths';
import { bearing, distance, offset, ORIGIN, toward, type Point } from '@/engine/sim/vector';
import { repairHull } from '@/space/sim/damage';
import type { FlightFeature } from '@/space/sim/flight-context';
import { createRock } from '@/space/sim/spawn';
import { boonValue, MAX_COUNT } from '../../content/siege/boons';
import { KEPT_HAUL_SHARE, LEG_MENDING_SHARE, legAt, legLumens } from '../../content/siege/legs';
import { accept, type Deal } from '../command';
import { recallDrones } from '../economy/mining-drones';
import { removeCraft } from '../npc-crafts';
import type { CampaignEvent, CampaignState } from '../state';
import { enterWorld } from '../world/gates';
import { closeBattle, dismissRaiders, openBattle, stepBattle } from './battle';
import { DARK, DARK_ARRIVAL, darkMapOf } from './dark-map';
import type { BattleContext } from './plan';
import { hoopOf } from './siege';
import type { Expedition } from './state';

/** Holds the ship and all that chases it within the leg. It slides along the rim, unhurt. */
export const darkRimFeature: FlightFeature = {
  beforeMove({ state }) {
    for (const ship of [state.player, ...state.raiders]) {
      if (ship.kind === 'flagship' || distance(ship, DARK) + ship.radius <= DARK.radius) continue;
      const out = toward(DARK, ship);
      const outward = Math.max(0, ship.vx * out.x + ship.vy * out.y);
      ship.vx -= out.x * outward;
      ship.vy -= out.y * outward;
    }
  },
};

function travel(campaign: CampaignState, world: number, to: Point): void {
  recallDrones(campaign);
  enterWorld(campaign, world, to);
}

function enterLeg(campaign: CampaignState, expedition: Expedition, events: CampaignEvent[]): void {
  const { flight, siege } = campaign;
  const leg = legAt(expedition.depth);
  siege.expedition = expedition;
  travel(campaign, leg.sky, DARK_ARRIVAL);
  flight.player.heading = TURN / 4;
  for (const rock of darkMapOf(leg).rocks) flight.rocks.push(createRock(flight.nextId++, rock));
  openBattle(campaign, 'leg');
  events.push({ type: 'siege', kind: 'leg', depth: leg.depth });
}

export function firstDepthOf({ siege }: CampaignState): number {
  return Math.min(boonValue('ladder', siege.boons.ladder), Math.max(1, siege.deepest));
}

export function embark(campaign: CampaignState): Deal {
  return accept(0, (events) =>
    enterLeg(campaign, { home: campaign.world, depth: firstDepthOf(campaign), haul: 0 }, events),
  );
}

export function goDeeper(campaign: CampaignState, expedition: Expedition): Deal {
  const depth = Math.min(MAX_COUNT, expedition.depth + 1);
  return accept(0, (events) => enterLeg(campaign, { ...expedition, depth }, events));
}

/** Ends the expedition, and banks a share of its haul. */
export function bankHaul(campaign: CampaignState, share: number, events: CampaignEvent[]): void {
  const { siege } = campaign;
  const haul = siege.expedition?.haul ?? 0;
  const lumens = Math.floor(haul * share);
  closeBattle(campaign, events);
  siege.lumens = Math.min(MAX_COUNT, siege.lumens + lumens);
  siege.expedition = null;
  events.push({ type: 'siege', kind: 'banked', lumens, lost: haul - lumens });
}

export function goHome(campaign: CampaignState, { home }: Expedition): Deal {
  return accept(0, (events) => {
    bankHaul(campaign, 1, events);
    // The ship arrives outside the hoop, where a second press would set out again.
    const hoop = hoopOf(home);
    travel(campaign, home, offset(hoop, bearing(hoop, ORIGIN), hoop.radius * 1.5));
  });
}

function clearLeg({ campaign, battle, events }: BattleContext, expedition: Expedition, yields: boolean): void {
  const { siege, flight } = campaign;
  const { depth } = expedition;
  const lumens = yields ? legLumens(legAt(depth), boonValue('wick', siege.boons.wick)) : 0;
  dismissRaiders(campaign, events);
  Object.assign(battle, { cleared: true, sides: [], lanterns: [] });
  expedition.haul = Math.min(MAX_COUNT, expedition.haul + lumens);
  repairHull(flight.player, flight.player.maxHull * LEG_MENDING_SHARE);
  events.push({ type: 'siege', kind: 'cleared', depth, lumens, record: yields && depth > siege.deepest });
  if (yields) siege.deepest = Math.max(siege.deepest, depth);
  else removeCraft(flight, battle.lampId);
}

/** A stray lamp that goes out costs its leg's lumens and no more. A lost ship is towed to the nearest station. */
export function stepLeg(context: BattleContext, expedition: Expedition): void {
  const { campaign, battle, events } = context;
  const { visit, flight } = campaign;
  // No chart reaches here, so the autopilot has nothing to fly by.
  visit.course = null;
  if (visit.docked) {
    bankHaul(campaign, KEPT_HAUL_SHARE, events);
    flight.pickups = [];
    return;
  }
  const outcome = battle.cleared || flight.player.hull <= 0 ? undefined : stepBattle(context);
  if (outcome) clearLeg(context, expedition, outcome === 'won');
}
