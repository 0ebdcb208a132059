import { keysOf } from '@/engine/sim/key-schema';
import type { Point } from '@/engine/sim/vector';
import { SUPPLIES } from '@/space/sim/state';
import { GOOD_PRICES } from '../../content/goods';
import { addCargo, cargoRoomLeft } from '../economy/cargo';
import { giveFitting } from '../economy/gifts';
import { payFactorOf } from '../flight-rules';
import type { TickContext } from '../state';
import { giveOutlawGun } from '../stations/won-guns';
import { liftFog } from '../world/exploration';
import type { Reward } from './script';

/** Returns the salvage that was paid. */
export function grantReward({ campaign, events }: Omit<TickContext, 'flight'>, reward: Reward, place: Point): number {
  const { kit, player } = campaign.flight;
  let salvage = Math.round((reward.salvage ?? 0) * payFactorOf(campaign.world));
  for (const good of keysOf(GOOD_PRICES)) {
    const offered = reward.goods?.[good] ?? 0;
    const units = Math.max(0, Math.min(offered, cargoRoomLeft(campaign)));
    salvage += (offered - units) * GOOD_PRICES[good];
    if (units === 0) continue;
    addCargo(campaign, good, units);
    events.push({ type: 'loaded', x: player.x, y: player.y, good, units });
  }
  kit.salvage += salvage;
  for (const supply of SUPPLIES) kit.supplies[supply] += reward.supplies?.[supply] ?? 0;
  if (reward.fitting) giveFitting(campaign, reward.fitting, events);
  if (reward.gun) giveOutlawGun(campaign, reward.gun, events);
  if (reward.favour) events.push({ type: 'helped', favour: reward.favour });
  if (reward.chartMetres) liftFog(campaign, place, reward.chartMetres);
  return salvage;
}
