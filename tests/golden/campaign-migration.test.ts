// Format-1 campaign records at the edges of what the release could store. The golden saves and recordings cover the rest.

import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { NO_COMMAND } from '@/space/sim/command';
import { CAMPAIGN_SAVE_LAYOUT, CAMPAIGN_STATE_FORMAT } from '@/games/campaign/save/schema';
import { CHAPTERS_V1 } from '@/games/campaign/save/v1/story-order';
import { campaignGame } from '@/games/campaign/sim/game';
import { heardCount, isEndingDue, linesSoFar, nextLine, storyPosition } from '@/games/campaign/sim/story/queries';
import { reloaded } from '@tests/games/campaign/scenario';
import { migrated, readCampaignStates } from './fixture-loader';
import { PILOT_NAMES } from '@/space/text/racers';

const STATES = readCampaignStates().flatMap(({ start, end }) => [start, end]);
const [BASE] = STATES;
const onJob = (kind) => structuredClone(STATES.find(({ attempt }) => attempt?.job.kind === kind));
const withStory = (story) => ({ ...BASE, attempt: null, story: { ...BASE.story, ...story } });

/** Migrates a state as a save: split into the release's ten records, each opened by itself. */
function openAsRecords({ worlds, visit, attempt, flight, ...rest }) {
  const { head, parts } = CAMPAIGN_SAVE_LAYOUT;
  const stored = {
    flight: { world: rest.world, visit, attempt, flight },
    ...Object.fromEntries(worlds.map((record, index) => [`world${index + 1}`, record])),
  };
  return CAMPAIGN_SAVE_LAYOUT.join(
    v.parse(head(1), { ...rest, kit: flight.kit, tick: flight.tick }),
    Object.fromEntries(Object.entries(stored).map(([name, record]) => [name, v.parse(parts[name](1), record)])),
  );
}

/** Format 1 stored each racer's English name. */
const withPilotId = ({ name, ...racer }) => ({
  ...racer,
  pilot: Object.keys(PILOT_NAMES).find((id) => PILOT_NAMES[id]() === name),
});

test('a state migrates alike whole and record by record, and keeps its flight, worlds, pilot and visit', () => {
  for (const state of STATES) {
    const campaign = migrated('campaign', state);
    const { flight, worlds, pilot, world, bound } = state;
    const { race } = state.visit;
    const visit = { ...state.visit, race: race && { ...race, racers: race.racers.map(withPilotId) } };
    expect(campaign).toMatchObject({ ruleset: 'original', flight, worlds, pilot, visit, world, bound });
    expect(openAsRecords(state)).toEqual(campaign);
    expect(heardCount(campaign)).toBe(state.story.heard);
    expect(campaign.attempt?.job.text).toBeUndefined();
  }
});

test('every beat opens at its own place, with any count of lines heard, on either side of every choice', () => {
  const places = CHAPTERS_V1.flatMap(({ beats }, chapter) => beats.map((_, beat) => ({ chapter, beat })));
  for (const answer of [0, 1])
    for (const place of [...places, { chapter: 16, beat: 0 }]) {
      const answers = { vesper: answer, logbook: answer, truth: answer, ilse: answer };
      const open = (heard) => migrated('campaign', withStory({ ...place, answers, heard }));
      const { chapterIndex, beatIndex } = storyPosition(open(0));
      const { length } = linesSoFar(open(0));
      const counts = [0, length - 1, length];
      expect([chapterIndex, beatIndex]).toEqual([place.chapter, place.beat]);
      expect(counts.map((heard) => heardCount(open(heard)))).toEqual(counts);
    }
});

test('a count of lines beyond the story so far replays none, and a told story keeps its ending', () => {
  expect(nextLine(migrated('campaign', withStory({ chapter: 3, beat: 1, heard: 9999 })))).toBeUndefined();
  const told = (closed) => migrated('campaign', withStory({ chapter: 16, beat: 0, heard: 9999, closed }));
  expect([isEndingDue(told(false)), isEndingDue(told(true))]).toEqual([true, false]);
});

describe('a Mine job whose drones were caught twice by one blast', () => {
  const state = onJob('mine');
  Object.assign(state.attempt, { failures: 2, rounds: -1, done: 0, faults: 2 });

  test('opens, and can be saved again', () => {
    const campaign = openAsRecords(state);
    expect(campaign.attempt.state).toMatchObject({ seams: -1, catches: 2 });
    expect(reloaded(campaign)).toEqual(migrated('campaign', state));
  });

  test('needs a blast to make up the lost seam, as it did in the release', () => {
    const campaign = migrated('campaign', state);
    const job = campaign.attempt.state;
    job.heatTicks = job.blastAtTicks - 1;
    campaignGame.step(campaign, { ...NO_COMMAND, order: null });
    expect(job).toMatchObject({ seams: 0, mined: 0, heatTicks: 0 });
    expect(hashState(reloaded(campaign))).toBe(hashState(campaign));
  });
});

test.each([
  ['a beat past its chapter’s last', withStory({ chapter: 0, beat: 7 })],
  ['a chapter past the end', withStory({ chapter: 17, beat: 0 })],
  ['a hunt in no known phase', { ...onJob('hunt'), attempt: { ...onJob('hunt').attempt, stage: 4 } }],
  ['a ninth world', { ...BASE, world: 9 }],
  ['the fields of format 2', migrated('campaign', BASE)],
])('a format-1 state with %s is refused', (_, state) => {
  expect(v.safeParse(CAMPAIGN_STATE_FORMAT(1), state).success).toBe(false);
});
