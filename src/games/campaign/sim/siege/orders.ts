// What the dock key does at the siege's hoops, and the buying of boons.

import { distance, type Circle } from '@/engine/sim/vector';
import { hasFeature } from '../../content/rulesets';
import { boonPrice } from '../../content/siege/boons';
import { accept, refuse, type Deal, type DockKey } from '../command';
import { isBusy, type CampaignState } from '../state';
import { WAYS_ON } from './dark-map';
import { embark, goDeeper, goHome } from './expedition';
import { isBesieged, isSiegeOver } from './queries';
import { beginBattle, hoopOf, relightLamp } from './siege';
import type { SiegeOrder } from './state';

export function quoteSiegeOrder(campaign: CampaignState, { boon }: SiegeOrder): Deal {
  const { siege, visit } = campaign;
  if (!hasFeature(campaign, 'siege') || !isSiegeOver(campaign)) return refuse({ topic: 'siege', id: 'siegeFirst' });
  if (!visit.docked) return refuse('dockFirst');
  const price = boonPrice(boon, siege.boons[boon]);
  if (price > siege.lumens) return refuse({ topic: 'siege', id: 'lacksLumens', count: price - siege.lumens });
  return accept(0, (events) => {
    siege.lumens -= price;
    siege.boons[boon]++;
    events.push({ type: 'siege', kind: 'boon', boon });
  });
}

/** Whether the hoop beside this world's lamp is up. */
export function hasHoop(campaign: CampaignState): boolean {
  const { world, visit, siege } = campaign;
  if (!hasFeature(campaign, 'siege') || visit.battle || siege.engaged || siege.expedition) return false;
  return isSiegeOver(campaign) || isBesieged(campaign, world);
}

function hoopDeal(campaign: CampaignState): DockKey {
  if (isBusy(campaign)) return { action: 'begin', deal: refuse({ topic: 'siege', id: 'busy' }) };
  if (isSiegeOver(campaign)) return { action: 'jump', deal: embark(campaign) };
  if (campaign.siege.doused) return { action: 'use', deal: relightLamp(campaign) };
  return { action: 'begin', deal: beginBattle(campaign) };
}

/** What the dock key does here, if anything. */
export function siegeDockAction(campaign: CampaignState): DockKey | undefined {
  const { flight, visit, siege, world } = campaign;
  const isIn = (hoop: Circle): boolean => distance(hoop, flight.player) <= hoop.radius;
  if (siege.expedition && visit.battle?.cleared) {
    if (isIn(WAYS_ON.deeper)) return { action: 'jump', deal: goDeeper(campaign, siege.expedition) };
    if (isIn(WAYS_ON.home)) return { action: 'jump', deal: goHome(campaign, siege.expedition) };
  }
  return hasHoop(campaign) && isIn(hoopOf(world)) ? hoopDeal(campaign) : undefined;
}
