// Pretends that the campaign has grown: a new current ruleset retunes a raider, and adds a cloud, a rock, a patrol, beats,
// lines and a chapter. The first release's saves must open whole and gain these, and its replays must end as they did.

import { describe, expect, test, vi } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { expandRuns } from '@/engine/sim/recorder';
import { gap } from '@/engine/sim/vector';
import { NO_COMMAND } from '@/space/sim/command';
import { teleportTo } from '@/games/campaign/devtools/fixtures';
import { rules } from '@/games/campaign/rules';
import { settingOf } from '@/games/campaign/sim/flight-rules';
import { jobRouteOf } from '@/games/campaign/sim/jobs/runner';
import { JOB_SITE_COUNT } from '@/games/campaign/sim/jobs/routes';
import { chapterLandmarksOf } from '@/games/campaign/sim/story/chapter-landmarks';
import { finishBeat } from '@/games/campaign/sim/story/progress';
import { heardCount, linesSoFar, nextLine, storyAssignment } from '@/games/campaign/sim/story/queries';
import { currentMap } from '@/games/campaign/sim/world/current-map';
import { patrolsOf } from '@/games/campaign/sim/world/squads';
import { faultsOfLayers } from '@tests/games/campaign/ruleset-checks';
import { reloaded } from '@tests/games/campaign/scenario';
import { migrated, openRecording, readCampaignStates, readJson } from './fixture-loader';
import { describeJobSite, describeProgress, describeRock, describeSite } from './state-adapters';

const { CLOUD, ROCK, ROCK_ID } = vi.hoisted(() => ({
  CLOUD: { id: 1000, kind: 'cloud', x: -1400, y: 700, radius: 370, good: 'rations', units: 9, salvage: 120 },
  ROCK: { kind: 'asteroid', x: 700, y: 0, radius: 50 },
  ROCK_ID: 2000,
}));

vi.mock('@/games/campaign/content/rulesets', async (importOriginal) => {
  const actual = await importOriginal();
  const { tuning, patrols, contracts } = actual.RULESETS.original;
  const { chaser } = tuning.raiders;
  actual.RULESETS.grown = {
    features: [],
    tuning: { ...tuning, raiders: { ...tuning.raiders, chaser: { ...chaser, hull: 2 * chaser.hull } } },
    mapLayers: [{ world: 1, sites: [CLOUD], rocks: [ROCK], seed: 1, firstRockId: ROCK_ID }],
    storyAdditions: ['grown'],
    patrols: { ...patrols, anchorage: [...patrols.anchorage, { formation: 'pack', raiders: ['lancer'] }] },
    contracts,
  };
  return { ...actual, RULESET_IDS: [...actual.RULESET_IDS, 'grown'], CURRENT_RULESET: 'grown' };
});

// A new beat goes before every old one and a new line into every old one, so each save has some behind, beside and ahead of it.
vi.mock('@/games/campaign/content/story', async (importOriginal) => {
  const actual = await importOriginal();
  const [beatIds, lineIds] = [[...actual.BEAT_IDS], [...actual.SPOKEN_LINE_IDS]];
  const newLine = (id) => (lineIds.push(id), { id, addition: 'grown', speaker: 'pip', seconds: 3 });
  const newBeat = (id) => (
    beatIds.push(id),
    { id, addition: 'grown', task: 'dock', pay: 7, lines: [newLine(`${id} says`)] }
  );
  const chapters = actual.ALL_CHAPTERS.map((chapter) => ({
    ...chapter,
    beats: chapter.beats.flatMap((beat) => [
      newBeat(`new before ${beat.id}`),
      { ...beat, lines: [newLine(`new in ${beat.id}`), ...beat.lines] },
    ]),
  }));
  const sequel = { ...chapters[0], id: 'sequel', addition: 'grown', beats: [newBeat('new sequel')], closing: [] };
  return { ...actual, ALL_CHAPTERS: [...chapters, sequel], BEAT_IDS: beatIds, SPOKEN_LINE_IDS: lineIds };
});

const { game, formats } = rules;
const IDLE = { ...NO_COMMAND, order: null };
const { slots } = readJson('late-player/expected');
const SLOTS = ['campaign1', 'campaign2', 'campaign3'];

/** The late player's saves, and the start of every recording, which between them are in the middle of every kind of job. */
const SAVES = [
  ...SLOTS.map((slot) => [slot, slots[slot].state]),
  ...readCampaignStates().map(({ name, start }) => [name, start]),
];
const openForPlay = (stored) => formats.upgrade(migrated('campaign', stored));
const logOf = (campaign) => linesSoFar(campaign).slice(0, heardCount(campaign));
const routeOf = ({ attempt }) => attempt && jobRouteOf(attempt.world, attempt.job, attempt.ruleset);

describe.each(SAVES)('%s, opened for play', (_, stored) => {
  const before = migrated('campaign', stored);

  test('is at the same moment, with nothing lost', () => {
    const after = reloaded(openForPlay(stored));
    const told = before.story.beat === null;
    const story = { ...before.story, beat: told ? 'new sequel' : before.story.beat, missed: expect.any(Array) };
    expect(after).toEqual({ ...before, ruleset: 'grown', story });
    for (const view of [logOf, storyAssignment, routeOf, chapterLandmarksOf]) expect(view(after)).toEqual(view(before));
    expect(nextLine(after)?.id).toBe(nextLine(before)?.id ?? (told ? 'new sequel says' : undefined));
  });

  test('plays on, and meets the new beats ahead of it but none behind', () => {
    const campaign = openForPlay(stored);
    for (let tick = 0; tick < 30; tick++) game.step(campaign, IDLE);
    const met = [];
    for (; campaign.story.beat; finishBeat(campaign, [])) met.push(campaign.story.beat);
    expect(met.at(-1)).toBe('new sequel');
    if (met.length > 2) expect(met[1]).toMatch(/^new before/);
    expect(met.filter((id) => campaign.story.missed.includes(id))).toEqual([]);
    expect(logOf(campaign).slice(0, heardCount(before))).toEqual(logOf(before));
  });
});

test.each(SLOTS)('%s has the log and the notices that the release showed', (slot) => {
  const { log, board } = slots[slot].progress;
  const campaign = openForPlay(slots[slot].state);
  // The pretended lines have no words, so a sequel that has just begun is left out.
  if (campaign.story.beat === 'new sequel') campaign.story.missed.push('new sequel');
  expect(describeProgress(campaign)).toMatchObject({ log, board });
});

describe('in Anchorage', () => {
  const [, stored] = SAVES.find(([, { world, attempt, visit }]) => world === 1 && !attempt && !visit.docked);
  const hasRock = (campaign) => teleportTo(campaign, { x: 400, y: 0 }).flight.rocks.some(({ id }) => id === ROCK_ID);

  test('a save gains the raider’s new hull, the patrol, the cloud and the rock', () => {
    const [before, after] = [migrated('campaign', stored), openForPlay(stored)];
    const chaserHull = (campaign) => settingOf(campaign).rules.raiders.chaser.hull;
    expect(chaserHull(after)).toBe(2 * chaserHull(before));
    expect(patrolsOf(after)).toHaveLength(patrolsOf(before).length + 1);
    expect([hasRock(before), hasRock(after)]).toEqual([false, true]);
    for (const campaign of [before, after]) game.step(teleportTo(campaign, CLOUD), IDLE);
    expect([before, after].map(({ worlds, flight }) => [CLOUD.id in worlds[0].caches, flight.kit.dose > 0])).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  test('a new rock gives way to a building that stands in its place', () => {
    const built = structuredClone(stored);
    built.worlds[0].buildings.push({ id: 4008, kind: 'platform', x: ROCK.x, y: ROCK.y, level: 1, hull: 500, stock: 0 });
    expect(hasRock(openForPlay(built))).toBe(false);
  });

  test('every rock, site and job site keeps its id and its place, and new routes go round the cloud', () => {
    const [{ rocks, sites, jobSites }] = readJson('campaign-maps');
    expect(faultsOfLayers('grown')).toEqual([]);
    expect(currentMap({ ruleset: 'grown', world: 1 }).sites).toHaveLength(sites.length + 1);
    expect(Object.fromEntries(Object.keys(rocks).map((id) => [id, describeRock(1, Number(id))]))).toEqual(rocks);
    expect(sites.map((_, id) => describeSite(1, id))).toEqual(sites);
    expect(jobSites.map((_, id) => describeJobSite(1, id))).toEqual(jobSites);
    const stopsInCloud = (ruleset) =>
      Array.from({ length: JOB_SITE_COUNT }, (_, site) => jobRouteOf(1, { kind: 'escort', site, count: 5 }, ruleset))
        .flat()
        .filter((stop) => gap({ ...stop, radius: 0 }, CLOUD) < 0).length;
    expect([stopsInCloud('original') > 0, stopsInCloud('grown')]).toEqual([true, 0]);
  });
});

test('a new game starts with the new ruleset, at its first beat', () => {
  expect(game.create({ seed: 1 })).toMatchObject({ ruleset: 'grown', story: { beat: 'new before flyToBeacon' } });
});

test.each(['campaign-01-survey', 'campaign-18-contracts'])('the replay %s ends on its golden hashes', async (name) => {
  const { recording, checkpoints, end } = await openRecording(name);
  const { state } = recording;
  const hashes = expandRuns(recording).flatMap((command, tick) => {
    game.step(state, command);
    return checkpoints.filter(({ ticks }) => ticks === tick + 1).map(() => hashState(state.flight));
  });
  expect(hashes).toEqual(checkpoints.filter(({ ticks }) => ticks > 0).map(({ flightHash }) => flightHash));
  expect(JSON.parse(JSON.stringify(state))).toEqual(end);
});
