// What the campaign adds to the HUD, as signals.

import { batch, signal } from '@preact/signals';
import { BUILDING_KINDS } from '@/space/content/crafts';
import { atLevel, fittedHull } from '@/space/content/outfit';
import { fieldAt, BUILDING_LEVELS } from '../sim/economy/construction';
import { cargoUnits } from '../sim/economy/cargo';
import { dockKeyAction, whyRefused } from '../sim/orders';
import { worldRecordOf, type CampaignState } from '../sim/state';
import { HazardGaugeStore } from '@/space/hud/hazard-gauge';
import { isInTutorial, type TutorialHint } from './tutorial';
import { currentMap } from '../sim/world/current-map';
import { tuningOf } from '../content/rulesets';

export class HudIndicators {
  readonly hold = { figure: signal(''), full: signal(false) };
  readonly exposure = new HazardGaugeStore();
  readonly dock = { word: signal(''), ready: signal(false) };
  readonly drones = { ready: signal(false), out: signal(false) };
  readonly formation = { ready: signal(false), held: signal(false) };
  readonly hint = signal<TutorialHint | undefined>(undefined);
  readonly inTutorial = signal(false);
  /** Building is likely to be wanted here. */
  readonly buildable = signal(false);

  update(campaign: CampaignState): void {
    batch(() => {
      const [held, { hold }] = [cargoUnits(campaign), fittedHull(campaign.pilot, tuningOf(campaign))];
      this.hold.figure.value = `${held}/${hold}`;
      this.hold.full.value = held >= hold;
      this.inTutorial.value = isInTutorial(campaign);
      this.dock.word.value = dockKeyAction(campaign).word;
      this.dock.ready.value = whyRefused(campaign, { type: 'dock' }) === null;
      this.drones.ready.value = whyRefused(campaign, { type: 'drones' }) === null;
      this.drones.out.value = campaign.visit.mining;
      this.formation.ready.value = whyRefused(campaign, { type: 'formation' }) === null;
      this.formation.held.value = campaign.visit.formation;
      const { player, kit } = campaign.flight;
      const affordable = BUILDING_KINDS.some((kind) => atLevel(BUILDING_LEVELS[kind], 1).price <= kit.salvage);
      this.buildable.value =
        affordable && (fieldAt(campaign, player) !== undefined || worldRecordOf(campaign).buildings.length > 0);
      this.exposure.update(currentMap(campaign).hazards, campaign.flight);
    });
  }
}
