// Docking, launching, collecting, and being towed in.

import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { distance, type Circle } from '@/engine/sim/vector';
import { CRAFTS } from '@/space/content/crafts';
import { displaceOverlapping, teleport } from '@/space/sim/placement';
import { refuse, accept, type Deal } from '../command';
import { cargoUnits } from '../economy/cargo';
import { recallDrones } from '../economy/mining-drones';
import { worldRecordOf, pilotHull, type CampaignEvent, type CampaignState } from '../state';
import { SHELTER } from './map';
import { wakeRocks } from './rock-streaming';

/** A ship can dock from within this. */
export const DOCKING_ZONE: Circle = { x: 0, y: 0, radius: CRAFTS.station.radius + 230 };
export const BERTH = { x: 0, y: -CRAFTS.station.radius - 75 };
const TOW_DELAY_TICKS = seconds(2.6);
const TOW_FEE_SHARE = 0.1;

/** Sets the ship in its berth as its outfit makes it, whole, with a full turbo and no dose. */
export function resetShipInBerth(campaign: CampaignState): void {
  const { pilot, flight } = campaign;
  const { player, kit } = flight;
  const { radius, hull, shield, armour } = pilotHull(campaign);
  teleport(player, BERTH);
  Object.assign(player, { model: pilot.ship, radius, hull, maxHull: hull, shield, maxShield: shield, armour });
  Object.assign(player, { heading: -TURN / 4, turn: 0, slowedTicks: 0 });
  Object.assign(kit, { turboFuel: 1, turboSpent: false, dose: 0, aimedId: 0, mounts: [] });
  displaceOverlapping(flight, player);
}

export function dock(campaign: CampaignState, events: CampaignEvent[]): void {
  const { pilot, visit } = campaign;
  recallDrones(campaign);
  resetShipInBerth(campaign);
  Object.assign(visit, { docked: true, course: null, wreckedTicks: 0 });
  worldRecordOf(campaign).docked = true;
  events.push({ type: 'docked' });
  // The station replaces the last drone, so that there is always a way to earn.
  if (pilot.drones > 0) return;
  pilot.drones = 1;
  events.push({ type: 'notice', notice: 'droneLent' });
}

export function launch(campaign: CampaignState, events: CampaignEvent[]): void {
  Object.assign(campaign.visit, { docked: false, towed: null });
  campaign.flight.player.vy = -pilotHull(campaign).cruise;
  events.push({ type: 'launched' });
}

/** Rewards, and the till of every transport line. */
export function salvageOwed({ pilot, worlds }: CampaignState): number {
  return worlds.reduce((sum, { line }) => sum + (line?.till ?? 0), pilot.rewards);
}

export function collectSalvageOwed(campaign: CampaignState): Deal {
  const salvage = salvageOwed(campaign);
  if (salvage === 0) return refuse('nothingToCollect');
  return accept(-salvage, (events) => {
    campaign.pilot.rewards = 0;
    for (const { line } of campaign.worlds) if (line) line.till = 0;
    events.push({ type: 'collected', salvage });
  });
}

/** Tows a destroyed ship to its berth, less its cargo and a tenth of its salvage. */
export function towIfWrecked(campaign: CampaignState, events: CampaignEvent[]): void {
  const { visit, pilot, flight } = campaign;
  if (flight.player.hull > 0 || ++visit.wreckedTicks < TOW_DELAY_TICKS) return;
  visit.towed = { salvage: Math.floor(flight.kit.salvage * TOW_FEE_SHARE), cargo: cargoUnits(campaign) };
  flight.kit.salvage -= visit.towed.salvage;
  dock(campaign, events);
  pilot.cargo = {};
  wakeRocks(campaign, true);
}

export function isSheltered({ flight }: CampaignState): boolean {
  return distance(flight.player, SHELTER) < SHELTER.radius;
}
