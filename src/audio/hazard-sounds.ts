// The warning of a flare, and the ticking of a dose.

import { flareWarningSeconds, secondsToFlare } from '../flight/features/flares';
import { isInRadiationCloud } from '../flight/features/radiation';
import type { Hazards } from '../flight/hazards';
import type { FlightState } from '../flight/state';
import type { AudioEngine } from './speaker';

const GEIGER_TICKS = 9;

export class HazardSounds {
  private warned = false;

  constructor(private readonly audio: AudioEngine) {}

  tick(hazards: Hazards, flight: FlightState): void {
    const near = secondsToFlare(hazards, flight) < flareWarningSeconds(hazards);
    if (near && !this.warned) this.audio.play('flareWarning');
    this.warned = near;
    if (flight.tick % GEIGER_TICKS === 0 && isInRadiationCloud(hazards.clouds, flight.player))
      this.audio.play('geiger');
  }
}
