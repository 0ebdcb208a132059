// Plays the solar flare's warning, and the Geiger counter inside radiation.

import { flareWarningSeconds, secondsToFlare } from '../sim/features/flares';
import { isInRadiationCloud } from '../sim/features/radiation';
import type { Hazards } from '../sim/hazards';
import type { FlightState } from '../sim/state';
import type { AudioEngine } from '@/engine/audio/audio-engine';
import { SOUNDS } from '@assets/sounds/effects';

const GEIGER_TICKS = 9;

export class HazardSounds {
  private warned = false;

  constructor(private readonly audio: AudioEngine) {}

  tick(hazards: Hazards, flight: FlightState): void {
    const near = secondsToFlare(hazards, flight) < flareWarningSeconds(hazards);
    if (near && !this.warned) this.audio.play(SOUNDS.flareWarning);
    this.warned = near;
    if (flight.tick % GEIGER_TICKS === 0 && isInRadiationCloud(hazards.clouds, flight.player))
      this.audio.play(SOUNDS.geiger);
  }
}
