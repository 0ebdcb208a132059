// Counts what a bot's campaign says about the game: deaths, failures, help taken, and time parked or racing.

import type { TrialWatcher } from '@/engine/game/rules';
import type { ModeEvent } from '@/space/sim/events';
import { stagedClimax } from '../sim/assists/queries';
import { currentGuideStep } from '../sim/guide/guide';
import type { CampaignEvent, CampaignState } from '../sim/state';
import { nextLine } from '../sim/story/queries';

/** Time is sampled, because the card's step is slow to work out. */
const SAMPLE_TICKS = 13;

/** The card has nothing to offer but listening. */
function isParked(campaign: CampaignState): boolean {
  return nextLine(campaign) !== undefined && currentGuideStep(campaign).instruction === 'listen';
}

export function storyWatcher(): TrialWatcher<CampaignState, ModeEvent<CampaignEvent>> {
  const counts = { deaths: 0, mostFailures: 0, helped: 0, passed: 0 };
  const samples = { all: 0, parked: 0, watching: 0, racing: 0 };
  const shareOf = (some: number): number => Math.round((some / Math.max(1, samples.all)) * 1e4) / 1e4;
  return {
    watch(campaign, events) {
      const { attempt, story, pilot } = campaign;
      if (campaign.flight.tick % SAMPLE_TICKS === 0) {
        samples.all++;
        if (isParked(campaign)) samples.parked++;
        if (stagedClimax(campaign)) samples.watching++;
        if (attempt?.id === 0 && attempt.job.kind === 'race') samples.racing++;
      }
      counts.mostFailures = Math.max(
        counts.mostFailures,
        story.failures,
        ...pilot.contracts.map((one) => one.failures),
      );
      for (const event of events) {
        if (event.type === 'kill' && event.target.kind === 'player') counts.deaths++;
        if (event.type !== 'mode' || event.own.type !== 'assists') continue;
        if (event.own.kind === 'aided') counts.helped++;
        if (event.own.kind === 'passed') counts.passed++;
      }
    },
    report: () => ({
      ...counts,
      parkedShare: shareOf(samples.parked),
      sceneShare: shareOf(samples.watching),
      racingShare: shareOf(samples.racing),
    }),
  };
}
