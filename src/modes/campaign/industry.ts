// What is built goes on working: outposts mine, platforms fire, and damage is made good.

import { OUTPOSTS, PLATFORMS } from '../../content/crafts';
import { atLevel } from '../../content/outfit';
import { seconds } from '../../core/time';
import { bearing, between, distance, leastBy, offset, sweep } from '../../core/vector';
import { glances } from '../../flight/hits';
import { lead } from '../../flight/motion';
import type { Gun } from '../../flight/rules';
import { fire } from '../../flight/shots';
import type { Craft, Raider } from '../../flight/state';
import { goodOf, LEVELS, standing } from './building';
import { refuse, type Deal } from './command';
import { findCraft, type Turn } from './crews';
import { roomLeft, stow } from './hold';
import { recordOf, type Building, type CampaignState } from './state';

export const LOADING_METRES = 240;
const MENDED_EACH_SECOND = 0.01;

/** Once a second, in every world. */
export function produce(campaign: CampaignState, world: number, second: number): void {
  const raided = world === campaign.world && campaign.visit.raid !== null;
  for (const building of recordOf(campaign, world).buildings) {
    if (building.hull === 0) continue;
    const { hull } = atLevel(LEVELS[building.kind], building.level);
    if (!raided) building.hull = Math.min(hull, building.hull + hull * MENDED_EACH_SECOND);
    const craft = world === campaign.world ? findCraft(campaign.flight, building.id) : undefined;
    if (craft) craft.hull = building.hull;
    const { secondsEach, storage } = atLevel(OUTPOSTS, building.level);
    if (building.kind === 'outpost' && second % secondsEach === 0)
      building.stock = Math.min(storage, building.stock + 1);
  }
}

export function outpostAlongside(campaign: CampaignState): Building | undefined {
  return standing(recordOf(campaign).buildings, 'outpost').find(
    (outpost) => distance(outpost, campaign.flight.player) <= LOADING_METRES,
  );
}

export function loadFrom(campaign: CampaignState, outpost: Building): Deal {
  const units = Math.min(outpost.stock, roomLeft(campaign));
  if (units <= 0) return refuse(outpost.stock === 0 ? 'The outpost is empty' : 'The hold is full');
  return {
    price: 0,
    apply(events) {
      const good = goodOf(campaign.world, outpost);
      outpost.stock -= units;
      stow(campaign, good, units);
      events.push({ type: 'loaded', x: outpost.x, y: outpost.y, good, units });
    },
  };
}

function guard({ flight }: Turn, platform: Craft, level: number): void {
  const gun: Gun = atLevel(PLATFORMS, level).gun;
  platform.reloadTicks = Math.max(0, platform.reloadTicks - 1);
  const muzzle = { x: platform.x, y: platform.y, radius: 0 };
  const inTheClear = (raider: Raider): boolean =>
    flight.state.rocks.every((rock) => sweep(muzzle, between(platform, raider), rock) > 1);
  const target = leastBy(flight.state.raiders, (raider) => {
    const away = distance(raider, platform);
    if (raider.hull <= 0 || away > gun.range || !inTheClear(raider)) return Infinity;
    // It fires at a front shield only for want of anything else.
    return glances(flight, gun, raider, platform) ? away + gun.range : away;
  });
  if (!target) return;
  const direction = bearing(platform, lead(platform, gun.speed, target));
  platform.heading = direction;
  if (platform.reloadTicks > 0) return;
  fire(flight, platform, gun, { ...offset(platform, direction, platform.radius), direction, targetId: target.id });
  platform.reloadTicks = seconds(gun.reloadSeconds);
}

/** Each tick, where the player is: the record follows the bodies, and a ruin loses its stock. */
export function manBuildings(turn: Turn): void {
  for (const building of recordOf(turn.campaign).buildings) {
    const craft = findCraft(turn.flight.state, building.id);
    building.hull = craft?.hull ?? 0;
    if (!craft) building.stock = 0;
    else if (building.kind === 'platform') guard(turn, craft, building.level);
  }
}
