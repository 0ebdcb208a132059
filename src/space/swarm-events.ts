// Tells a crowd's events from the rest. They come several a second, so the picture and the sound play them down.

import { SWARMER_LOOK } from './sim/deaths';
import type { FlightEvent } from './sim/events';
import { isSwarmBody } from './sim/flight-context';
import { isScrap } from './sim/pickups';
import type { FlightRules } from './sim/rules';

export function isSwarmEvent(rules: FlightRules, event: FlightEvent): boolean {
  if (event.type === 'wave') return event.look === SWARMER_LOOK;
  if (event.type === 'pickup') return isScrap(rules, event);
  return event.type === 'leave' || ('target' in event && isSwarmBody(rules, event.target));
}
