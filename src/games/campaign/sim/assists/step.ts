import type { FlightConfig } from '@/space/sim/flight-context';
import type { CampaignState, TickContext } from '../state';

export function stepAssists(_context: TickContext): void {}

export function withAssistsConfig(_campaign: CampaignState, config: FlightConfig): FlightConfig {
  return config;
}
