// The gauge for a flare on its way and for a dose of radiation.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { flareWarningSeconds, isShaded, secondsToFlare } from '../sim/features/flares';
import { SHIELD_BLOCKING_DOSE } from '../sim/features/radiation';
import type { Hazards } from '../sim/hazards';
import type { FlightState } from '../sim/state';

export class HazardGaugeStore {
  readonly kind = signal('');
  readonly label = signal('');
  readonly bar = signal('');

  /** A flare on its way comes before the dose. */
  update(hazards: Hazards, flight: FlightState): void {
    const { dose } = flight.kit;
    const wait = secondsToFlare(hazards, flight);
    const flare = wait < flareWarningSeconds(hazards);
    const flareKind = flare && isShaded(hazards, flight, flight.player) ? 'shaded' : 'flare';
    this.kind.value = flare ? flareKind : dose > SHIELD_BLOCKING_DOSE ? 'sick' : dose > 0 ? 'dose' : '';
    this.label.value = flare ? `Flare ${Math.ceil(wait)}` : dose > SHIELD_BLOCKING_DOSE ? 'Dose high' : 'Dose';
    this.bar.value = `--share:${(flare ? wait / flareWarningSeconds(hazards) : dose).toFixed(2)}`;
  }
}

export function HazardGauge({ exposure: { kind, label, bar } }: { exposure: HazardGaugeStore }): VNode | null {
  if (!kind.value) return null;
  return (
    <p class={`flagship gauge ${kind.value}`}>
      <b>{label}</b>
      <i class="bar" style={bar} />
    </p>
  );
}
