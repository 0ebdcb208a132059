// What the campaign adds to the HUD, as signals.

import { batch, signal } from '@preact/signals';
import { BUILDING_KINDS } from '../../content/crafts';
import { atLevel, shipOf } from '../../content/outfit';
import { flareWarningSeconds, isShaded, secondsToFlare } from '../../flight/features/flares';
import { SICKENING_DOSE } from '../../flight/features/radiation';
import { fieldAt, LEVELS } from '../../modes/campaign/building';
import { unitsHeld } from '../../modes/campaign/hold';
import { mapOf } from '../../modes/campaign/map';
import { atHand, whyRefused } from '../../modes/campaign/orders';
import { recordOf, type CampaignState } from '../../modes/campaign/state';

export class Dials {
  readonly hold = { figure: signal(''), full: signal(false) };
  readonly gauge = { kind: signal(''), label: signal(''), bar: signal('') };
  readonly dock = { word: signal(''), ready: signal(false) };
  readonly drones = { ready: signal(false), out: signal(false) };
  /** Building is likely to be wanted here. */
  readonly buildable = signal(false);

  show(campaign: CampaignState): void {
    batch(() => {
      const [held, { hold }] = [unitsHeld(campaign), shipOf(campaign.pilot)];
      this.hold.figure.value = `${held}/${hold}`;
      this.hold.full.value = held >= hold;
      this.dock.word.value = atHand(campaign).word;
      this.dock.ready.value = whyRefused(campaign, { type: 'dock' }) === null;
      this.drones.ready.value = whyRefused(campaign, { type: 'drones' }) === null;
      this.drones.out.value = campaign.visit.mining;
      const { player, kit } = campaign.flight;
      const affordable = BUILDING_KINDS.some((kind) => atLevel(LEVELS[kind], 1).price <= kit.salvage);
      this.buildable.value =
        affordable && (fieldAt(campaign.world, player) !== undefined || recordOf(campaign).buildings.length > 0);
      this.showGauge(campaign);
    });
  }

  /** A flare on its way comes before the dose. */
  private showGauge({ world, flight }: CampaignState): void {
    const { hazards } = mapOf(world);
    const { dose } = flight.kit;
    const wait = secondsToFlare(hazards, flight);
    const flare = wait < flareWarningSeconds(hazards);
    const flareKind = flare && isShaded(hazards, flight, flight.player) ? 'shaded' : 'flare';
    this.gauge.kind.value = flare ? flareKind : dose > SICKENING_DOSE ? 'sick' : dose > 0 ? 'dose' : '';
    this.gauge.label.value = flare ? `Flare ${Math.ceil(wait)}` : dose > SICKENING_DOSE ? 'Dose high' : 'Dose';
    this.gauge.bar.value = `--share:${(flare ? wait / flareWarningSeconds(hazards) : dose).toFixed(2)}`;
  }
}
