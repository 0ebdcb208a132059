import type { FlightConfig } from '@/space/sim/flight-context';
import type { CampaignState, TickContext } from '../state';

export function stepStations(_context: TickContext): void {}

export function withStationsConfig(_campaign: CampaignState, config: FlightConfig): FlightConfig {
  return config;
}
