// Times a chapter's staged scene, and keeps the ship still and safe while the camera is away.

import { seconds } from '@/engine/sim/ticks';
import type { FlightConfig, FlightFeature } from '@/space/sim/flight-context';
import { CLIMAX_LEAD_SECONDS, climaxSecondsOf } from '../../content/story/climaxes';
import type { CampaignEvent, CampaignState, TickContext } from '../state';
import { stagedClimax } from './queries';

/** No current, hole or ram moves the ship, and no shot counts. */
const holdShipFeature: FlightFeature = {
  afterMove({ state: { player } }) {
    Object.assign(player, { x: player.lastX, y: player.lastY, vx: 0, vy: 0, graceTicks: 1 });
  },
};

export function withShipHeld({ rules, features }: FlightConfig): FlightConfig {
  const safe = { ...rules, harm: 0, peril: 0, gear: { ...rules.gear, anchor: 1, lining: 1 } };
  return { rules: safe, features: [...features, holdShipFeature] };
}

export function endClimax({ assists }: CampaignState, events: CampaignEvent[]): void {
  if (assists.climax) events.push({ type: 'assists', kind: 'climaxEnded', chapter: assists.climax.chapter });
  assists.climax = null;
}

export function stepClimax({ campaign, events }: TickContext): void {
  const climax = stagedClimax(campaign);
  if (!climax) return;
  if (climax.ticks === 0) events.push({ type: 'assists', kind: 'climaxBegun', chapter: climax.chapter });
  if (++climax.ticks > seconds(CLIMAX_LEAD_SECONDS + climaxSecondsOf(climax.chapter))) endClimax(campaign, events);
}
