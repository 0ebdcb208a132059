import type { FlightConfig } from '@/space/sim/flight-context';
import type { CampaignState, TickContext } from '../state';

export function stepLamps(_context: TickContext): void {}

export function withLampsConfig(_campaign: CampaignState, config: FlightConfig): FlightConfig {
  return config;
}
