import { dockKeyAction } from '../../sim/orders';
import { isAtLamp } from '../../sim/lamps/queries';
import { lampDockAction } from '../../sim/lamps/orders';
import type { CampaignHudStore } from '../hud-store';

/** Opens the lamp's panel, if that is what the dock key does where the ship is. Returns whether it did. */
export function hailLamp(store: CampaignHudStore): boolean {
  const campaign = store.read();
  const hails = campaign.flight.player.hull > 0 && isAtLamp(campaign) && lampDockAction(campaign)?.action === 'hail';
  if (!hails || dockKeyAction(campaign).action !== 'hail') return false;
  store.openPanel('lamp');
  return true;
}
