import { batch, signal } from '@preact/signals';
import { distance, gap } from '@/engine/sim/vector';
import type { ButtonRoster, HudAction } from '@/space/hud/button-roster';
import { OCCASIONAL_BUTTONS } from '@/space/hud/useful-actions';
import {
  BUILD_RANGE_METRES,
  FIELD_REACH_METRES,
  footprintOf,
  PLATFORM_STANDOFF_METRES,
  whyCannotPlace,
} from '../sim/economy/construction';
import { cargoUnits, cargoRoomLeft } from '../sim/economy/cargo';
import { isInEncounter } from '../sim/discovery/queries';
import type { Refusal } from '../sim/messages';
import type { DockAction } from '../sim/command';
import { dockKeyAction, whyRefused } from '../sim/orders';
import { worldRecordOf, pilotHull, type CampaignState } from '../sim/state';
import { storyPosition } from '../sim/story/queries';
import { sitesOfKind } from '../sim/world/current-map';
import { SHELTER } from '../sim/world/map';
import type { Stance } from '../content/wing/pilots';
import { crewOf } from '../sim/wing/queries';
import { isInTutorial, type TutorialHint } from './tutorial';

/** The refusals that mean that there is nothing here to act on. After any other, such as a shut gate's, the button stays to say why. */
function isOutOfPlace(refusal: Refusal): boolean {
  return ['nothingInReach', 'noOreInReach', 'noDrones', 'holdFull', 'noConvoy', 'awaitTow', 'launchFirst'].some(
    (id) => id === refusal,
  );
}

/** Whether the build menu has anything to do: something built here to tend, or a building paid for with ground in range. */
function hasBuildingToDo(campaign: CampaignState): boolean {
  const { player } = campaign.flight;
  const { buildings, line } = worldRecordOf(campaign);
  if (campaign.siege.expedition) return false;
  if (buildings.length > 0 || line) return true;
  const clearsShelter =
    gap(footprintOf({ ...player, kind: 'platform' }), SHELTER) + BUILD_RANGE_METRES >= PLATFORM_STANDOFF_METRES;
  if (clearsShelter && !whyCannotPlace(campaign, 'platform')) return true;
  return (
    !whyCannotPlace(campaign, 'outpost') &&
    sitesOfKind(campaign, 'field').some(
      (field) => distance(field, player) <= field.radius + FIELD_REACH_METRES + BUILD_RANGE_METRES,
    )
  );
}

/** The buttons that a pilot may not have met yet. Convoys are rare, so Formation is introduced once in every sitting. */
function unmetButtons(campaign: CampaignState): HudAction[] {
  const unmet: HudAction[] = ['formation'];
  if (storyPosition(campaign).chapterIndex === 0) unmet.push(...OCCASIONAL_BUTTONS, 'drones');
  if (campaign.worlds.every(({ buildings }) => buildings.length === 0)) unmet.push('build');
  if (crewOf(campaign).length === 0) unmet.push('wing');
  return unmet;
}

/** What the campaign adds to the flight's HUD, as signals, so that only what changes renders again. */
export class HudIndicators {
  readonly hold = { usage: signal(''), full: signal(false) };
  readonly dock = { action: signal<DockAction>('dock'), ready: signal(false) };
  readonly drones = { ready: signal(false), out: signal(false) };
  readonly formation = { ready: signal(false), held: signal(false) };
  readonly wing = { present: signal(false), stance: signal<Stance>('follow') };
  readonly hint = signal<TutorialHint | undefined>(undefined);
  readonly inTutorial = signal(false);

  constructor(
    campaign: CampaignState,
    private readonly roster: ButtonRoster,
  ) {
    for (const action of unmetButtons(campaign)) roster.unmet.add(action);
  }

  update(campaign: CampaignState): void {
    batch(() => {
      for (const type of ['dock', 'drones', 'formation'] as const) {
        const refusal = whyRefused(campaign, { type });
        this[type].ready.value = !refusal;
        this.roster.note(type, !refusal || !isOutOfPlace(refusal));
      }
      this.wing.present.value = campaign.visit.wing.fliers.length > 0;
      this.wing.stance.value = campaign.visit.wing.stance;
      this.roster.note('wing', this.wing.present.value);
      // A battle is no time for a lesson.
      if (campaign.visit.battle) this.roster.unmet.delete('build');
      this.roster.note('build', hasBuildingToDo(campaign) && !isInEncounter(campaign));
      this.hold.usage.value = `${cargoUnits(campaign)}/${pilotHull(campaign).hold}`;
      this.hold.full.value = cargoRoomLeft(campaign) <= 0;
      this.inTutorial.value = isInTutorial(campaign);
      this.dock.action.value = dockKeyAction(campaign).action;
      this.drones.out.value = campaign.visit.mining;
      this.formation.held.value = campaign.visit.formation;
    });
  }
}
