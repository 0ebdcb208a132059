// Whatever befalls a step of the story, the card leads back to it, and it pays once.

import { describe, expect, test } from 'vitest';
import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { JOB_KINDS } from '@/games/campaign/content/jobs';
import { hashState } from '@/engine/sim/hash';
import { bodiesOf } from '@/space/sim/state';
import { campaignGame } from '@/games/campaign/sim/game';
import { gatesOf } from '@/games/campaign/sim/world/gates';
import { storyPosition } from '@/games/campaign/sim/story/queries';
import { BERTH } from '@/games/campaign/sim/world/station';
import { reloaded } from '@tests/games/campaign/scenario';
import { arrivedIn, atStoryJob, STORY_JOBS } from '@tests/games/campaign/job-scenario';
import { play } from '@tests/games/campaign/bot-playthrough';
import { LONG, seconds } from '@tests/space/sim/scenario';
import { jobBodyId } from '@/games/campaign/sim/jobs/runner';
import { CHAPTERS, jumpToBeat } from '@/games/campaign/devtools/fixtures';
import { galaxyEntryOf } from '@/games/campaign/content/galaxy';

function leave({ campaign, moveTo, order }) {
  const gate = gatesOf(campaign.world).find(({ to }) => campaign.worlds[to - 1].visited || to === 2);
  moveTo(gate);
  expect(order({ type: 'dock' })).toBeUndefined();
}

const UPSETS = {
  /** What it guards is destroyed, or its clock runs out. One that has neither is left for the station. */
  failed({ campaign, flight, step, moveTo, order }) {
    const { attempt } = campaign;
    const charge = flight.crafts.find(({ id, kind }) => id === jobBodyId(attempt) && kind !== 'leviathan');
    if (charge) charge.hull = 0;
    attempt.ticks = seconds(1e4);
    step();
    if (!campaign.attempt) return;
    moveTo(BERTH);
    order({ type: 'dock' });
  },
  abandoned: ({ order }) => expect(order({ type: 'abandon', id: 0 })).toBeUndefined(),
  'died in'({ player, campaign, until }) {
    player.hull = 0;
    until(() => campaign.visit.docked, 5);
  },
  'left for another world': leave,
};

function halfway(job) {
  const trip = atStoryJob(job);
  const { campaign } = trip;
  const ticks = seconds(job.chapter === 0 && job.beat < 2 ? 1.4 : 9);
  play(campaign, () => campaign.attempt?.ticks >= ticks, 2);
  expect([campaign.story.beat, campaign.attempt?.job.kind]).toEqual([job.id, job.job.kind]);
  return trip;
}

function hasPassed(campaign, { chapter, beat }) {
  const { chapterIndex, beatIndex } = storyPosition(campaign);
  return chapterIndex > chapter || beatIndex > beat;
}

/** The short form gives each job one upset, and each kind of job all of them, and stops once the job has begun again. */
const CASES = STORY_JOBS.flatMap((job, index) =>
  Object.keys(UPSETS)
    .filter(
      (_, upset) =>
        LONG ||
        upset === index % 4 ||
        job === STORY_JOBS.find((one) => one.chapter > 0 && one.job.kind === job.job.kind),
    )
    .map((upset) => [job.name, upset, job]),
);

test.each(CASES)('%s can be %s', (_, upset, job) => {
  const trip = halfway(job);
  const { campaign, pilot } = trip;
  const { attempt } = campaign;
  const owed = pilot.rewards;
  UPSETS[upset](trip);
  // A trade is carried on through a gate or a tow.
  if (job.job.kind !== 'trade') {
    expect([campaign.attempt, campaign.flight.duel, campaign.visit.race]).toEqual([null, null, null]);
    expect(bodiesOf(campaign.flight).filter(({ id, hull }) => id === jobBodyId(attempt) && hull > 0)).toEqual([]);
  }
  expect([campaign.story.beat, pilot.rewards]).toEqual([job.id, owed]);
  const whole = LONG || job.job.kind === 'trade';
  const done = () => hasPassed(campaign, job) || (!whole && campaign.attempt !== null);
  expect(play(campaign, done, 15, { watchTicks: 31 }).faults).toEqual([]);
});

const SAVED = LONG ? STORY_JOBS : JOB_KINDS.map((kind) => STORY_JOBS.findLast(({ job }) => job.kind === kind));

test.each(SAVED.map((job) => [job.name, job]))(
  '%s, saved and loaded halfway, goes on exactly as it would have',
  (_, job) => {
    const { campaign } = halfway(job);
    const loaded = reloaded(campaign);
    const bot = campaignBot('expert', 1);
    for (let tick = 0; tick < seconds(12); tick++) {
      const command = bot(campaign);
      for (const state of [campaign, loaded]) campaignGame.step(state, command);
    }
    expect(hashState(loaded)).toBe(hashState(campaign));
  },
);

const OTHER_BEATS = CHAPTERS.flatMap(({ world, beats }, chapter) =>
  beats.flatMap(({ job, when }, beat) =>
    job ? [] : { name: `${chapter + 1}.${beat + 1}`, world, chapter, beat, when },
  ),
);

describe.each(['died in', 'left for another world'])('a docking, purchase or question can be %s', (upset) => {
  test.each(OTHER_BEATS.filter((_, index) => LONG || index % 4 === 1))('$name', (at) => {
    const trip = arrivedIn(at.world);
    if (at.when) trip.campaign.story.answers[at.when[0]] = at.when[1];
    jumpToBeat(trip.campaign, at.chapter, at.beat);
    Object.assign(trip.pilot, { following: 'story' });
    trip.campaign.worlds[galaxyEntryOf(at.world).gates[0] - 1].visited = true;
    UPSETS[upset](trip);
    const campaign = reloaded(trip.campaign);
    expect(play(campaign, () => hasPassed(campaign, at), 4).faults).toEqual([]);
  });
});
