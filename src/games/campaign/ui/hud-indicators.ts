import { batch, signal } from '@preact/signals';
import { BUILDING_KINDS, buildingLevel } from '../content/economy';
import { fieldAt } from '../sim/economy/construction';
import { cargoUnits, cargoRoomLeft } from '../sim/economy/cargo';
import { dockKeyAction, whyRefused, type DockAction } from '../sim/orders';
import { worldRecordOf, pilotHull, type CampaignState } from '../sim/state';
import { isInTutorial, type TutorialHint } from './tutorial';

/** What the campaign adds to the flight's HUD, as signals, so that only what changes renders again. */
export class HudIndicators {
  readonly hold = { usage: signal(''), full: signal(false) };
  readonly dock = { action: signal<DockAction>('dock'), ready: signal(false) };
  readonly drones = { ready: signal(false), out: signal(false) };
  readonly formation = { ready: signal(false), held: signal(false) };
  readonly hint = signal<TutorialHint | undefined>(undefined);
  readonly inTutorial = signal(false);
  /** The pilot can afford a building, and is at a field or has built in this world. */
  readonly buildable = signal(false);

  update(campaign: CampaignState): void {
    const { player, kit } = campaign.flight;
    const affordable = BUILDING_KINDS.some((kind) => buildingLevel(kind).price <= kit.salvage);
    batch(() => {
      for (const type of ['dock', 'drones', 'formation'] as const)
        this[type].ready.value = !whyRefused(campaign, { type });
      this.hold.usage.value = `${cargoUnits(campaign)}/${pilotHull(campaign).hold}`;
      this.hold.full.value = cargoRoomLeft(campaign) <= 0;
      this.inTutorial.value = isInTutorial(campaign);
      this.dock.action.value = dockKeyAction(campaign).action;
      this.drones.out.value = campaign.visit.mining;
      this.formation.held.value = campaign.visit.formation;
      this.buildable.value =
        affordable && (fieldAt(campaign, player) !== undefined || worldRecordOf(campaign).buildings.length > 0);
    });
  }
}
