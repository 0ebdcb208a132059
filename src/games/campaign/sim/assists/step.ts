// What help and staged scenes do in each tick.

import type { FlightConfig } from '@/space/sim/flight-context';
import { GUARDED_HARM, OVERCHARGE } from '../../content/assists/aids';
import type { CampaignState, TickContext } from '../state';
import { stepClimax, withShipHeld } from './climax';
import { stepGuards } from './guards';
import { activeAid, stagedClimax } from './queries';

export function stepAssists(context: TickContext): void {
  const visit = context.campaign.visit.assists;
  if (visit.hushTicks > 0) visit.hushTicks--;
  stepGuards(context);
  stepClimax(context);
}

function withOvercharge({ rules, features }: FlightConfig): FlightConfig {
  const guns = rules.gear.guns.map((gun) => ({ ...gun, damage: gun.damage * OVERCHARGE.power }));
  const [harm, peril] = [rules.harm * OVERCHARGE.harm, rules.peril * OVERCHARGE.harm];
  return { rules: { ...rules, harm, peril, gear: { ...rules.gear, guns } }, features };
}

export function withAssistsConfig(campaign: CampaignState, config: FlightConfig): FlightConfig {
  if (stagedClimax(campaign)) return withShipHeld(config);
  const aid = activeAid(campaign);
  if (aid?.overcharge) return withOvercharge(config);
  return aid?.guards ? { ...config, rules: { ...config.rules, harm: config.rules.harm * GUARDED_HARM } } : config;
}
