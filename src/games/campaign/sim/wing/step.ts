import type { FlightConfig } from '@/space/sim/flight-context';
import type { CampaignState, TickContext } from '../state';

export function stepWing(_context: TickContext): void {}

export function withWingConfig(_campaign: CampaignState, config: FlightConfig): FlightConfig {
  return config;
}
