// The first chapter is the tutorial. It points at one control at a time: the one that the card is asking for.

import { distance } from '@/engine/sim/vector';
import { leadingTrack } from '../sim/goals';
import { isAtStepPlace, currentGuideStep } from '../sim/guide/guide';
import type { CampaignState } from '../sim/state';
import { storyPosition } from '../sim/story/queries';

export type TutorialHint = 'steering' | 'autopilot' | 'pulse' | 'brake' | 'drones' | 'dock';

/** The hints for the pulse and the autopilot wait until the pilot has flown and fought by hand. */
const FIRST_BEAT_FOR_HINT = { autopilot: 2, pulse: 2 };
const PULSE_METRES = 260;
const STEERING_THRUST = 0.5;

/** During the tutorial a button is lit only when the card asks for it. */
export function isInTutorial(campaign: CampaignState): boolean {
  return storyPosition(campaign).chapterIndex === 0 && leadingTrack(campaign) === 'story';
}

export class Tutorial {
  private readonly tried = new Set<TutorialHint>();

  /** The control to point at. Call this every tick, so that it sees which controls the player has tried. */
  hintFor(campaign: CampaignState): TutorialHint | undefined {
    const { flight, visit, attempt } = campaign;
    const { chapterIndex, beatIndex } = storyPosition(campaign);
    if (chapterIndex > 0) return undefined;
    const { player, raiders, waves, kit } = flight;
    const { tried } = this;
    if (beatIndex > 0 || player.thrust > STEERING_THRUST) tried.add('steering');
    if (visit.course) tried.add('autopilot');
    if (waves.some(({ kind }) => kind === 'pulse')) tried.add('pulse');
    if (!tried.has('steering')) return 'steering';

    const step = currentGuideStep(campaign);
    const there = isAtStepPlace(campaign, step);
    const order = step.order?.type;
    if (there && (order === 'drones' || order === 'dock')) return order;
    if (there && attempt?.job.kind === 'survey') return 'brake';
    const due = (hint: keyof typeof FIRST_BEAT_FOR_HINT): boolean =>
      beatIndex >= FIRST_BEAT_FOR_HINT[hint] && !tried.has(hint);
    const crowded = raiders.some((raider) => distance(raider, player) < PULSE_METRES);
    if (due('pulse') && crowded && kit.pulseCharge >= 1) return 'pulse';
    return due('autopilot') && !there && !step.advice ? 'autopilot' : undefined;
  }
}
