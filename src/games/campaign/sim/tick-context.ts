import type { FlightContext } from '@/space/sim/flight-context';
import type { CampaignEvent, CampaignState } from './state';

/** What the campaign's systems work on in the second half of a tick, once the flight has stepped. */
export interface TickContext {
  campaign: CampaignState;
  flight: FlightContext;
  events: CampaignEvent[];
}
