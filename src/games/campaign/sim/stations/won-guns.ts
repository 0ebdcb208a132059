// Hands the pilot a gun that was won from an outlaw.

import type { OutlawGunName } from '@/space/content/guns';
import { FITTING_NAMES, isGun, slotsFor } from '@/space/content/outfit';
import { tuningOf } from '../../content/rulesets';
import type { CampaignEvent, CampaignState } from '../state';

/** It comes at the tier of the best gun owned, so that it is of use at once. It is fitted if a mount is free. */
export function giveOutlawGun(campaign: CampaignState, gun: OutlawGunName, events: CampaignEvent[]): void {
  const { pilot } = campaign;
  const { taken, size } = slotsFor(pilot, gun, tuningOf(campaign));
  pilot.owned[gun] = Math.max(...FITTING_NAMES.filter(isGun).map((other) => pilot.owned[other] ?? 1));
  if (taken.includes(gun)) return;
  if (taken.length < size) pilot.fitted.push(gun);
  else events.push({ type: 'notice', notice: { id: 'stored', fitting: gun } });
}
