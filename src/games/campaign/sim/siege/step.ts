import type { FlightConfig } from '@/space/sim/flight-context';
import type { CampaignState, TickContext } from '../state';

export function stepSiege(_context: TickContext): void {}

export function withSiegeConfig(_campaign: CampaignState, config: FlightConfig): FlightConfig {
  return config;
}
