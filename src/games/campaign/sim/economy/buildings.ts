// Runs what has been built: outposts mine, platforms fire, and both repair themselves.

import { seconds } from '@/engine/sim/ticks';
import { bearing, vectorBetween, distance, minBy, offset, sweep } from '@/engine/sim/vector';
import { atLevel } from '@/space/content/outfit';
import { interceptPoint } from '@/space/sim/motion';
import type { Gun } from '@/space/sim/rules';
import { isDeflected } from '@/space/sim/shot-hits';
import { fireGun } from '@/space/sim/shots';
import type { Craft, Raider } from '@/space/sim/state';
import { OUTPOST_LEVELS, PLATFORM_LEVELS, buildingLevel } from '../../content/economy';
import { refuse, accept, type Deal } from '../command';
import { findCraft } from '../npc-crafts';
import { worldRecordOf, type TickContext, type Building, type CampaignState } from '../state';
import { cargoRoomLeft, addCargo } from './cargo';
import { goodMinedAt, outpostsIn } from './construction';

export const LOADING_METRES = 240;
const REPAIR_SHARE_PER_SECOND = 0.01;

/** Mines and repairs for one second. It runs in every world, wherever the player is. */
export function produceAndRepair(campaign: CampaignState, world: number, second: number): void {
  const raided = world === campaign.world && campaign.visit.raid !== null;
  for (const building of worldRecordOf(campaign, world).buildings) {
    if (building.hull === 0) continue;
    const { hull } = buildingLevel(building.kind, building.level);
    if (!raided) building.hull = Math.min(hull, building.hull + hull * REPAIR_SHARE_PER_SECOND);
    const craft = world === campaign.world ? findCraft(campaign.flight, building.id) : undefined;
    if (craft) craft.hull = building.hull;
    const { secondsEach, storage } = atLevel(OUTPOST_LEVELS, building.level);
    if (building.kind === 'outpost' && second % secondsEach === 0)
      building.stock = Math.min(storage, building.stock + 1);
  }
}

export function outpostInReach(campaign: CampaignState): Building | undefined {
  return outpostsIn(campaign).find((outpost) => distance(outpost, campaign.flight.player) <= LOADING_METRES);
}

export function loadFromOutpost(campaign: CampaignState, outpost: Building): Deal {
  const units = Math.min(outpost.stock, cargoRoomLeft(campaign));
  if (units <= 0) return refuse(outpost.stock === 0 ? 'outpostEmpty' : 'holdFull');
  return accept(0, (events) => {
    const good = goodMinedAt(campaign, outpost);
    outpost.stock -= units;
    addCargo(campaign, good, units);
    events.push({ type: 'loaded', x: outpost.x, y: outpost.y, good, units });
  });
}

function stepPlatformGun({ flight }: TickContext, platform: Craft, level: number): void {
  const gun: Gun = atLevel(PLATFORM_LEVELS, level).gun;
  platform.reloadTicks = Math.max(0, platform.reloadTicks - 1);
  const muzzle = { x: platform.x, y: platform.y, radius: 0 };
  const inTheClear = (raider: Raider): boolean =>
    flight.state.rocks.every((rock) => sweep(muzzle, vectorBetween(platform, raider), rock) > 1);
  const target = minBy(flight.state.raiders, (raider) => {
    const away = distance(raider, platform);
    if (raider.hull <= 0 || away > gun.range || !inTheClear(raider)) return Infinity;
    // A raider with its front shield toward the platform is the last choice.
    return isDeflected(flight, gun, raider, platform) ? away + gun.range : away;
  });
  if (!target) return;
  const direction = bearing(platform, interceptPoint(platform, gun.speed, target));
  platform.heading = direction;
  if (platform.reloadTicks > 0) return;
  fireGun(flight, platform, gun, { ...offset(platform, direction, platform.radius), direction, targetId: target.id });
  platform.reloadTicks = seconds(gun.reloadSeconds);
}

/** Copies each building's hull from its craft, and fires the platforms. A ruin loses its stock. */
export function stepBuildings(context: TickContext): void {
  for (const building of worldRecordOf(context.campaign).buildings) {
    const craft = findCraft(context.flight.state, building.id);
    building.hull = craft?.hull ?? 0;
    if (!craft) building.stock = 0;
    else if (building.kind === 'platform') stepPlatformGun(context, craft, building.level);
  }
}
