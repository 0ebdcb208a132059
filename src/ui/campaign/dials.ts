// What the campaign adds to the HUD, as signals.

import { batch, signal } from '@preact/signals';
import { BUILDING_KINDS } from '../../content/crafts';
import { atLevel, shipOf } from '../../content/outfit';
import { fieldAt, LEVELS } from '../../modes/campaign/building';
import { unitsHeld } from '../../modes/campaign/hold';
import { mapOf } from '../../modes/campaign/map';
import { atHand, whyRefused } from '../../modes/campaign/orders';
import { recordOf, type CampaignState } from '../../modes/campaign/state';
import { Exposure } from '../hud/gauge';
import { isLearning, type Hint } from './coach';

export class Dials {
  readonly hold = { figure: signal(''), full: signal(false) };
  readonly exposure = new Exposure();
  readonly dock = { word: signal(''), ready: signal(false) };
  readonly drones = { ready: signal(false), out: signal(false) };
  readonly formation = { ready: signal(false), held: signal(false) };
  readonly hint = signal<Hint | undefined>(undefined);
  readonly learning = signal(false);
  /** Building is likely to be wanted here. */
  readonly buildable = signal(false);

  show(campaign: CampaignState): void {
    batch(() => {
      const [held, { hold }] = [unitsHeld(campaign), shipOf(campaign.pilot)];
      this.hold.figure.value = `${held}/${hold}`;
      this.hold.full.value = held >= hold;
      this.learning.value = isLearning(campaign);
      this.dock.word.value = atHand(campaign).word;
      this.dock.ready.value = whyRefused(campaign, { type: 'dock' }) === null;
      this.drones.ready.value = whyRefused(campaign, { type: 'drones' }) === null;
      this.drones.out.value = campaign.visit.mining;
      this.formation.ready.value = whyRefused(campaign, { type: 'formation' }) === null;
      this.formation.held.value = campaign.visit.formation;
      const { player, kit } = campaign.flight;
      const affordable = BUILDING_KINDS.some((kind) => atLevel(LEVELS[kind], 1).price <= kit.salvage);
      this.buildable.value =
        affordable && (fieldAt(campaign.world, player) !== undefined || recordOf(campaign).buildings.length > 0);
      this.exposure.show(mapOf(campaign.world).hazards, campaign.flight);
    });
  }
}
