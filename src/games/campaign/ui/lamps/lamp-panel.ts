import { discoveryDockAction } from '../../sim/discovery/orders';
import { dockKeyAction } from '../../sim/orders';
import type { CampaignState } from '../../sim/state';

/** Whether the dock key opens the lamp's panel where the ship is. Only the lamp and an encounter can be hailed. */
export function hailsLamp(campaign: CampaignState): boolean {
  return campaign.flight.player.hull > 0 && dockKeyAction(campaign).action === 'hail' && !discoveryDockAction(campaign);
}
