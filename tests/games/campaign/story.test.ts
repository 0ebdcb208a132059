// The story as data, and how its lines are spoken.

import { describe, expect, test } from 'vitest';
import { FLAGSHIPS } from '@/space/content/flagships';
import { JOB_KINDS } from '@/games/campaign/content/jobs';
import { MERIT_REWARDS, rankRequiredFor } from '@/games/campaign/content/ranks';
import { SHIP_NAMES, SHIPS } from '@/space/content/ships';
import { CHOICE_NAMES } from '@/games/campaign/content/story/cast';
import { EPILOGUE } from '@/games/campaign/content/story/epilogue';
import { worldAt } from '@/space/content/worlds';
import { distance, gap, offset, ORIGIN } from '@/engine/sim/vector';
import { driftVelocityAt } from '@/space/sim/currents';
import { addRaider } from '@/space/sim/spawn';
import { campaignGame } from '@/games/campaign/sim/game';
import { jobRouteOf } from '@/games/campaign/sim/jobs/runner';
import { originalMap } from '@/games/campaign/sim/world/map';
import { landmarksOf } from '@/games/campaign/sim/scene';
import { isPatrolPostActive } from '@/games/campaign/sim/world/patrols-and-raids';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import {
  heardCount,
  isOnPath,
  isEndingDue,
  linesInChapter,
  linesSoFar,
  nextLine,
} from '@/games/campaign/sim/story/queries';
import { displayedLine } from '@/games/campaign/sim/story/dialogue';
import { finishBeat } from '@/games/campaign/sim/story/progress';
import { currentGuideStep } from '@/games/campaign/sim/guide/guide';
import { siegeStep } from '@/games/campaign/sim/siege/guide';
import { reloaded, campaignScenario, cardOf } from './scenario';
import { STORY_JOBS } from './job-scenario';
import { CURRENT_RULESET } from '@/games/campaign/content/rulesets';
import { STORY_JOB_TITLES, LINE_TEXT, CHAPTER_TEXT } from '@/games/campaign/text/story';
import { CHAPTERS, jumpToBeat, hearAll } from '@/games/campaign/devtools/fixtures';
import { galaxyEntryOf } from '@/games/campaign/content/galaxy';
import { captionOf } from '@/games/campaign/text/places';

const NUMBERED = CHAPTERS.map((chapter, index) => [index + 1, chapter, index]);
const PATHS = Array.from({ length: 2 ** CHOICE_NAMES.length }, (_, bits) => ({
  ruleset: CURRENT_RULESET,
  story: {
    beat: null,
    missed: [],
    answers: Object.fromEntries(CHOICE_NAMES.map((name, bit) => [name, (bits >> bit) & 1])),
  },
}));
const jobsIn = ({ beats }, path) => beats.flatMap((beat) => (beat.job && isOnPath(path, beat) ? beat.job : []));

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
  expect([...chapters.flat(), ...EPILOGUE].filter(({ id }) => LINE_TEXT[id]().length > 84)).toEqual([]);
  expect(STORY_JOBS.filter(({ id }) => STORY_JOB_TITLES[id]().length > 19)).toEqual([]);
});

test.each(CHOICE_NAMES)(
  'each answer about %s changes a later job, later lines and the ending, and nothing earlier',
  (name) => {
    const beats = CHAPTERS.flatMap((chapter) => [...chapter.beats, { lines: chapter.closing }]);
    const asked = beats.findIndex(({ ask }) => ask === name);
    const hanging = (some) =>
      some.flatMap(({ when, lines }) => [when, ...lines.map((line) => line.when)]).filter((when) => when?.[0] === name);
    expect(hanging(beats.slice(0, asked + 1))).toEqual([]);
    for (const answer of [0, 1]) {
      const given = (when) => when?.[0] === name && when[1] === answer;
      expect(beats.some(({ job, when }) => job && given(when))).toBe(true);
      expect(hanging(beats).filter(given).length).toBeGreaterThanOrEqual(3);
      expect(EPILOGUE.some((line) => given(line.when))).toBe(true);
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
    ({ world, job }) =>
      !jobRouteOf(world, job, CURRENT_RULESET).every((at) => IN_THE_LAW[law](originalMap(world).hazards, at)),
  );
  expect([jobs.length > 8, astray.map(({ name }) => name)]).toEqual([true, []]);
});

test.each(NUMBERED)(
  'chapter %i leaves a mark that is there on a later visit, clear of every hazard',
  (_, { id, world, landmark }, index) => {
    const trip = campaignScenario({ world });
    const marks = (campaign) =>
      landmarksOf(campaign, Infinity).filter((one) => captionOf(one)[0] === CHAPTER_TEXT[id].landmark());
    jumpToBeat(trip.campaign, index);
    expect(marks(trip.campaign)).toEqual([]);
    jumpToBeat(trip.campaign, index + 1);
    trip.enter((world % 8) + 1);
    trip.enter(world);
    const [mark, ...others] = marks(reloaded(trip.campaign));
    expect([mark.kind, others]).toEqual([landmark, []]);
    expect(originalMap(world).wells.filter((well) => gap(well, { ...mark, radius: 0 }) < 0)).toEqual([]);
  },
);

test.each(NUMBERED.filter(([, { landmark }]) => landmark === 'picket'))(
  'after chapter %i some patrols are gone, and most are not',
  (_, { world }, index) => {
    const { campaign } = campaignScenario({ world, patrols: true });
    const manned = () =>
      originalMap(world).sites.filter((site) => site.kind === 'post' && isPatrolPostActive(campaign, site)).length;
    const before = manned();
    jumpToBeat(campaign, index + 1);
    expect(manned()).toBeLessThan(before);
    expect(manned()).toBeGreaterThan(before / 2);
  },
);

test('the story’s own merit licenses all that its gates ask for', () => {
  for (const [, { world }, index] of NUMBERED) {
    const { gunTier = 1, guns = 1 } = galaxyEntryOf(world).needs;
    const ships = SHIP_NAMES.filter((ship) => SHIPS[ship].mounts >= guns).map((ship) => rankRequiredFor(ship).merit);
    expect(Math.max(rankRequiredFor('cannon', gunTier).merit, Math.min(...ships))).toBeLessThanOrEqual(
      index * MERIT_REWARDS.chapter,
    );
  }
});

test.each([0, PATHS.length - 1])('every beat and chapter pays once, and the ending comes once (path %i)', (bits) => {
  const { campaign, pilot, order } = campaignScenario();
  const { story } = campaign;
  const beats = CHAPTERS.flatMap((chapter) => chapter.beats).filter((beat) => isOnPath(PATHS[bits], beat));
  story.answers = { ...PATHS[bits].story.answers };
  for (let beat = 0; beat < beats.length + 5; beat++) finishBeat(campaign, []);
  expect(pilot.rewards).toBe([...beats, ...CHAPTERS].reduce((sum, { pay = 0 }) => sum + pay, 0));
  expect(Object.keys(pilot.owned)).toEqual(['cannon', ...beats.flatMap(({ gift }) => gift ?? [])]);
  hearAll(campaign);
  campaign.assists.climax = null;
  expect([isEndingDue(campaign), order({ type: 'skip' }), isEndingDue(campaign)]).toEqual([true, undefined, false]);
  pilot.following = 'story';
  expect(currentGuideStep(campaign)).toEqual(siegeStep(campaign));
});

describe('a line', () => {
  function briefed() {
    const trip = campaignScenario();
    trip.campaign.story.lastHeard = null;
    return trip;
  }

  test('passes by itself in a few seconds, or at once when skipped, and stays in the log', () => {
    const { campaign, until, order } = briefed();
    const log = [...linesSoFar(campaign)];
    expect(until(() => heardCount(campaign) === 1, 7)).toBeGreaterThan(2);
    expect([order({ type: 'skip' }), nextLine(campaign), order({ type: 'skip' })]).toEqual([
      undefined,
      undefined,
      'Nobody is speaking',
    ]);
    expect(linesSoFar(campaign)).toEqual(log);
  });

  test('waits while a raider is near, and comes back afterwards', () => {
    const { campaign, flight, moveTo, wait } = briefed();
    moveTo({ x: 0, y: -1100 });
    const raider = addRaider(
      { state: flight, rules: settingOf(campaign).rules },
      'digger',
      offset(flight.player, 0, 500),
    );
    wait(8);
    expect([displayedLine(campaign), heardCount(campaign)]).toEqual([undefined, 0]);
    flight.raiders = flight.raiders.filter((other) => other !== raider);
    expect(displayedLine(campaign)).toBe(linesSoFar(campaign)[0]);
  });

  test('that only says what to do goes unspoken once that is done, and the others wait their turn', () => {
    const { campaign, order } = campaignScenario();
    campaign.story.lastHeard = null;
    finishBeat(campaign, []);
    const spoken = [];
    for (; nextLine(campaign); order({ type: 'skip' })) spoken.push(LINE_TEXT[nextLine(campaign).id]().split(' ')[0]);
    expect(spoken).toEqual(['Wick,', 'Snuffers!']);

    Object.assign(campaign.story, { beat: 'flyToBeacon', lastHeard: 'wickWakeUp' });
    finishBeat(campaign, []);
    expect(LINE_TEXT[nextLine(campaign).id]()).toMatch(/^Snuffers!/);
  });

  test('is the first thing in a new campaign', () => {
    expect(displayedLine(campaignGame.create({ seed: 1 }))).toBe(CHAPTERS[0].beats[0].lines[0]);
  });
});

test('a question waits for its lines, takes one answer, and then leads on by it', () => {
  const { campaign, pilot, order } = campaignScenario({ world: 2 });
  const { story } = campaign;
  story.beat = 'askVesper';
  pilot.following = 'story';
  expect(order({ type: 'answer', answer: 1 })).toBe('Nobody has asked');
  hearAll(campaign);
  expect([order({ type: 'answer', answer: 1 }), order({ type: 'answer', answer: 0 })]).toEqual([
    undefined,
    'Nobody has asked',
  ]);
  expect([story.answers, cardOf(campaign)]).toEqual([{ vesper: 1 }, 'Dock at the station']);
});
