// The story as data, and how its lines are spoken.

import { describe, expect, test } from 'vitest';
import { FLAGSHIPS } from '@/space/content/flagships';
import { JOB_KINDS } from '@/games/campaign/content/jobs';
import { MERIT_REWARDS, rankRequiredFor } from '@/games/campaign/content/ranks';
import { SHIP_NAMES, SHIPS } from '@/space/content/ships';
import { CHAPTERS } from '@/games/campaign/content/story';
import { CHOICE_NAMES } from '@/games/campaign/content/story/cast';
import { EPILOGUE } from '@/games/campaign/content/story/epilogue';
import { worldAt } from '@/space/content/worlds';
import { distance, gap, offset, ORIGIN } from '@/engine/sim/vector';
import { driftVelocityAt } from '@/space/sim/currents';
import { addRaider } from '@/space/sim/spawn';
import { campaignGame } from '@/games/campaign/sim/game';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { jobRouteOf } from '@/games/campaign/sim/jobs/runner';
import { mapOf } from '@/games/campaign/sim/world/map';
import { landmarksOf } from '@/games/campaign/sim/scene';
import { isPatrolPostActive } from '@/games/campaign/sim/world/patrols-and-raids';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { meetsCondition, isEndingDue, linesInChapter, linesSoFar, nextLine } from '@/games/campaign/sim/story/queries';
import { finishBeat, displayedLine } from '@/games/campaign/sim/story/progress';
import { reloaded, campaignScenario } from './scenario';
import { STORY_JOBS } from './job-scenario';

const NUMBERED = CHAPTERS.map((chapter, index) => [index + 1, chapter, index]);
const PATHS = Array.from({ length: 2 ** CHOICE_NAMES.length }, (_, bits) => ({
  chapter: CHAPTERS.length,
  beat: 0,
  answers: Object.fromEntries(CHOICE_NAMES.map((name, bit) => [name, (bits >> bit) & 1])),
}));
const jobsIn = ({ beats }, path) => beats.flatMap(({ job, when }) => (job && meetsCondition(path, when) ? job : []));

test('on every path there are sixteen chapters, no two with one sequence of steps, and every kind and flagship', () => {
  for (const path of PATHS) {
    const sequences = CHAPTERS.map((chapter) => jobsIn(chapter, path).map(({ kind }) => kind));
    expect(new Set(sequences.map(String)).size).toBe(16);
    expect(new Set(sequences.flat())).toEqual(new Set(JOB_KINDS));
    const duels = CHAPTERS.filter((_, index) => sequences[index].includes('flagship'));
    expect(duels.map(({ world }) => worldAt(world).flagship)).toEqual(Object.keys(FLAGSHIPS));
  }
});

test('every chapter has fifteen lines or more on every path, each short enough for a phone', () => {
  const chapters = PATHS.flatMap((path) => CHAPTERS.map((_, index) => linesInChapter(path, index)));
  expect(Math.min(...chapters.map(({ length }) => length))).toBeGreaterThanOrEqual(15);
  expect([...chapters.flat(), ...EPILOGUE].filter(([, text]) => text.length > 84)).toEqual([]);
  expect(STORY_JOBS.filter(({ job }) => job.text.length > 19)).toEqual([]);
});

test.each(CHOICE_NAMES)(
  'each answer about %s changes a later job, later lines and the ending, and nothing earlier',
  (name) => {
    const beats = CHAPTERS.flatMap((chapter) => [...chapter.beats, { say: chapter.closing }]);
    const asked = beats.findIndex(({ ask }) => ask === name);
    const hanging = (some) =>
      some.flatMap(({ when, say }) => [when, ...say.map((line) => line[2])]).filter((when) => when?.[0] === name);
    expect(hanging(beats.slice(0, asked + 1))).toEqual([]);
    for (const answer of [0, 1]) {
      const given = (when) => when?.[0] === name && when[1] === answer;
      expect(beats.some(({ job, when }) => job && given(when))).toBe(true);
      expect(hanging(beats).filter(given).length).toBeGreaterThanOrEqual(3);
      expect(EPILOGUE.some((line) => given(line[2]))).toBe(true);
    }
  },
);

/** Handling, wear, ice and flares hold everywhere in their worlds. These laws hold only in places. */
const IN_THE_LAW = {
  gyres: ({ gyres }, at) => distance(ORIGIN, driftVelocityAt({ gyres, holes: [] }, at)) > 60,
  fences: ({ fences }, at) => fences.some((fence) => distance(fence, at) < fence.radius + 300),
  greatHole: ({ holes }, at) => holes.some((hole) => distance(hole, at) < hole.reach),
};

test.each(Object.keys(IN_THE_LAW))('where the law is %s, every stop of every job is within its reach', (law) => {
  const jobs = STORY_JOBS.filter(({ world, job }) => worldAt(world).law[law] && job.kind !== 'race');
  const astray = jobs.filter(
    ({ world, job }) => !jobRouteOf(world, job).every((at) => IN_THE_LAW[law](mapOf(world).hazards, at)),
  );
  expect([jobs.length > 8, astray.map(({ name }) => name)]).toEqual([true, []]);
});

test.each(NUMBERED)(
  'chapter %i leaves a mark that is there on a later visit, clear of every hazard',
  (_, { world, legacy }, index) => {
    const trip = campaignScenario({ world });
    const marks = (campaign) => landmarksOf(campaign, Infinity).filter(({ label }) => label === legacy.label);
    trip.campaign.story.chapter = index;
    expect(marks(trip.campaign)).toEqual([]);
    trip.campaign.story.chapter = index + 1;
    trip.enter((world % 8) + 1);
    trip.enter(world);
    const [mark, ...others] = marks(reloaded(trip.campaign));
    expect([mark.kind, others]).toEqual([legacy.kind, []]);
    expect(mapOf(world).wells.filter((well) => gap(well, { ...mark, radius: 0 }) < 0)).toEqual([]);
  },
);

test.each(NUMBERED.filter(([, { legacy }]) => legacy.kind === 'picket'))(
  'after chapter %i some patrols are gone, and most are not',
  (_, { world }, index) => {
    const { campaign } = campaignScenario({ world, patrols: true });
    const manned = () =>
      mapOf(world).sites.filter(({ kind }, site) => kind === 'post' && isPatrolPostActive(campaign, site)).length;
    const before = manned();
    campaign.story.chapter = index + 1;
    expect(manned()).toBeLessThan(before);
    expect(manned()).toBeGreaterThan(before / 2);
  },
);

test('the story’s own merit licenses all that its gates ask for', () => {
  for (const [, { world }, index] of NUMBERED) {
    const { gunTier = 1, guns = 1 } = worldAt(world).needs;
    const ships = SHIP_NAMES.filter((ship) => SHIPS[ship].mounts >= guns).map((ship) => rankRequiredFor(ship).merit);
    expect(Math.max(rankRequiredFor('cannon', gunTier).merit, Math.min(...ships))).toBeLessThanOrEqual(
      index * MERIT_REWARDS.chapter,
    );
  }
});

test.each([0, PATHS.length - 1])('every beat and chapter pays once, and the ending comes once (path %i)', (bits) => {
  const { campaign, pilot, order } = campaignScenario();
  const { story } = campaign;
  const beats = CHAPTERS.flatMap((chapter) => chapter.beats).filter(({ when }) => meetsCondition(PATHS[bits], when));
  story.answers = { ...PATHS[bits].answers };
  for (let beat = 0; beat < beats.length + 5; beat++) finishBeat(campaign, []);
  expect(pilot.rewards).toBe([...beats, ...CHAPTERS].reduce((sum, { pay = 0 }) => sum + pay, 0));
  expect(Object.keys(pilot.owned)).toEqual(['cannon', ...beats.flatMap(({ gift }) => gift ?? [])]);
  story.heard = linesSoFar(story).length;
  expect([isEndingDue(story), order({ type: 'skip' }), isEndingDue(story)]).toEqual([true, undefined, false]);
  pilot.following = 'story';
  expect(currentGuideStep(campaign).text).toBe('Open the cache');
});

describe('a line', () => {
  function briefed() {
    const trip = campaignScenario();
    trip.campaign.story.heard = 0;
    return { ...trip, story: trip.campaign.story };
  }

  test('passes by itself in a few seconds, or at once when skipped, and stays in the log', () => {
    const { story, until, order } = briefed();
    const log = [...linesSoFar(story)];
    expect(until(() => story.heard === 1, 7)).toBeGreaterThan(2);
    expect([order({ type: 'skip' }), nextLine(story), order({ type: 'skip' })]).toEqual([
      undefined,
      undefined,
      'Nobody is speaking',
    ]);
    expect(linesSoFar(story)).toEqual(log);
  });

  test('waits while a raider is near, and comes back afterwards', () => {
    const { campaign, flight, story, moveTo, wait } = briefed();
    moveTo({ x: 0, y: -1100 });
    const raider = addRaider(
      { state: flight, rules: settingOf(campaign).rules },
      'digger',
      offset(flight.player, 0, 500),
    );
    wait(8);
    expect([displayedLine(campaign), story.heard]).toEqual([undefined, 0]);
    flight.raiders = flight.raiders.filter((other) => other !== raider);
    expect(displayedLine(campaign)).toBe(linesSoFar(story)[0]);
  });

  test('that only says what to do goes unspoken once that is done, and the others wait their turn', () => {
    const { campaign, order } = campaignScenario();
    Object.assign(campaign.story, { chapter: 0, beat: 0, heard: 0 });
    finishBeat(campaign, []);
    const spoken = [];
    for (; nextLine(campaign.story); order({ type: 'skip' })) spoken.push(nextLine(campaign.story)[1].split(' ')[0]);
    expect(spoken).toEqual(['Wick,', 'Snuffers!']);

    Object.assign(campaign.story, { beat: 0, heard: 1 });
    finishBeat(campaign, []);
    expect(nextLine(campaign.story)[1]).toMatch(/^Snuffers!/);
  });

  test('is the first thing in a new campaign', () => {
    expect(displayedLine(campaignGame.create({ seed: 1 }))).toBe(CHAPTERS[0].beats[0].say[0]);
  });
});

test('a question waits for its lines, takes one answer, and then leads on by it', () => {
  const { campaign, pilot, order } = campaignScenario({ world: 2 });
  const { story } = campaign;
  Object.assign(story, { chapter: 3, beat: CHAPTERS[3].beats.findIndex(({ ask }) => ask) });
  pilot.following = 'story';
  expect(order({ type: 'answer', answer: 1 })).toBe('Nobody has asked');
  story.heard = linesSoFar(story).length;
  expect([order({ type: 'answer', answer: 1 }), order({ type: 'answer', answer: 0 })]).toEqual([
    undefined,
    'Nobody has asked',
  ]);
  expect([story.answers, currentGuideStep(campaign).text]).toEqual([{ vesper: 1 }, 'Dock at the station']);
});
