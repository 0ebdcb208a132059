// The warning of a flare, and the ticking of a dose.

import { flareWarningSeconds, secondsToFlare } from '../flight/features/flares';
import { isIrradiated } from '../flight/features/radiation';
import type { Hazards } from '../flight/hazards';
import type { FlightState } from '../flight/state';
import type { Speaker } from './speaker';

const GEIGER_TICKS = 9;

export class HazardSounds {
  private warned = false;

  constructor(private readonly speaker: Speaker) {}

  tick(hazards: Hazards, flight: FlightState): void {
    const near = secondsToFlare(hazards, flight) < flareWarningSeconds(hazards);
    if (near && !this.warned) this.speaker.play('flareWarning');
    this.warned = near;
    if (flight.tick % GEIGER_TICKS === 0 && isIrradiated(hazards.clouds, flight.player)) this.speaker.play('geiger');
  }
}
