// Plays a later release: a raider and a course are retuned, and a card and a squad are added. New games must change, and
// what the first release stored must not.

import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expandRuns } from '@/engine/sim/recorder';
import { RecordStore } from '@/engine/storage/record-store';
import { CARDS } from '@/games/arcade/content/cards';
import { RULESETS as ARCADE_RULESETS } from '@/games/arcade/content/rulesets';
import { SQUAD_TEMPLATES } from '@/games/arcade/content/squads';
import { challengeResultOf } from '@/games/arcade/save/challenge-link';
import { retryRunSetup } from '@/games/arcade/save/run-setup';
import { dealHand } from '@/games/arcade/sim/dealing';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { planWaveSquads } from '@/games/arcade/sim/squads';
import { continueAsEndless } from '@/games/arcade/sim/world-travel';
import { RULESETS as RACE_RULESETS } from '@/games/races/content/rulesets';
import { challengeResultOfRace } from '@/games/races/save/challenge-link';
import { retryRaceSetup } from '@/games/races/save/progress';
import { playToEnd } from '@/engine/sim/play-to-end';
import { readLink, writeLink } from '@/shell/links/link-format';
import { memoryOf, openSlot } from '@tests/fixtures/sample-saves';
import { runAt } from '@tests/games/arcade/run-scenario';
import { findRules, GAME_RULES } from '@tests/games/game-rules';
import { openRecording, readJson } from './fixture-loader';
import { checkpointOf } from './state-adapters';

beforeAll(() => {
  CARDS.newCard = { build: 'guns', sort: 'boon', ranks: [{ times: { damage: 2 } }] };
  SQUAD_TEMPLATES.newSquad = { steps: [1, Infinity], formation: 'wall', raiders: ['rammer', 'rammer'] };
  const [arcade, races] = [ARCADE_RULESETS.original, RACE_RULESETS.original];
  const { raiders, rivals } = arcade.tuning;
  const tuning = {
    ...arcade.tuning,
    raiders: { ...raiders, chaser: { ...raiders.chaser, hull: 30 } },
    rivals: rivals.slice(1),
  };
  ARCADE_RULESETS.next = {
    ...arcade,
    tuning,
    cardPool: [...arcade.cardPool, 'newCard'],
    squadPool: [...arcade.squadPool, 'newSquad'],
  };
  RACE_RULESETS.next = {
    ...races,
    tuning,
    courses: races.courses.map((course) => ({ ...course, metres: course.metres * 0.8 })),
  };
});

// Test files share their modules.
afterAll(() => {
  delete CARDS.newCard;
  delete SQUAD_TEMPLATES.newSquad;
  delete ARCADE_RULESETS.next;
  delete RACE_RULESETS.next;
});

/** Plays a recording's commands on from `state`, which is `played` ticks in, and expects the recording's own end. */
function expectGoldenEnd({ game, recording, checkpoints }, state, played = 0) {
  const end = checkpoints.at(-1);
  for (const command of expandRuns(recording).slice(played)) GAME_RULES[game].game.step(state, command);
  expect(checkpointOf(game, state, end.ticks)).toEqual(end);
}

async function setupByLink(result) {
  const { value } = await readLink(writeLink(result, 'Ann', GAME_RULES[result.game]), findRules);
  return value.setup;
}

describe('a new game', () => {
  test.each([
    [undefined, { hull: 30, card: true, squad: true }],
    ['original', { hull: 24, card: false, squad: false }],
  ])('of the arcade with the ruleset %s has %o', (ruleset, expected) => {
    const runs = Array.from({ length: 60 }, (_, seed) => runAt({ seed, step: 2, ruleset }));
    expect({
      hull: arcadeFlightSetup(runAt({ ruleset })).rules.raiders.chaser.hull,
      card: runs.flatMap(dealHand).includes('newCard'),
      squad: runs.flatMap(planWaveSquads).some(({ raiders }) => raiders.includes('rammer')),
    }).toEqual(expected);
  });

  test('of the arcade passes its ruleset on by link', async () => {
    expect(await setupByLink(challengeResultOf(runAt()))).toMatchObject({ ruleset: 'next' });
  });

  test('of the races has the new course and rivals, and its link is verified by them', async () => {
    const { game, bot } = GAME_RULES.races;
    const [race, old] = [undefined, 'original'].map((ruleset) => game.create({ seed: 1, ruleset }));
    const [{ ticks }, before] = [race, old].map((state) => playToEnd(game, state, bot('expert', 1)));
    expect([race, old].map((state) => state.race.racers.length)).toEqual([3, 4]);
    expect(ticks).toBeLessThan(before.ticks * 0.9);
    expect(await setupByLink(challengeResultOfRace(race))).toMatchObject({
      ruleset: 'next',
      ghost: { verified: true },
    });
  });
});

describe.each([
  ['arcade', 'arcade-novice-lost', (run) => retryRunSetup(run, null)],
  ['races', 'races-06', (race) => retryRaceSetup(race, null)],
])('in the %s', (game, replayName, retrySetupOf) => {
  test('an old replay ends as it did', async () => {
    const golden = await openRecording(replayName);
    expectGoldenEnd(golden, golden.recording.state);
  });

  test('an old save plays on to the same end', async () => {
    const store = new RecordStore(
      memoryOf(readJson('late-player/database')),
      { read: async () => undefined },
      (trouble) => expect.fail(trouble),
    );
    const { state, tick } = await openSlot((key, schema) => store.load(key, schema), game);
    expectGoldenEnd(await openRecording(readJson('late-player/expected').slots[game].recording), state, tick);
  });

  test("an old link gives its sender's game, and so does a retry of it", async () => {
    const fixture = readJson('challenge-links').find(({ challenge }) => challenge.feat.game === game);
    const { value: challenge } = await readLink(fixture.link, findRules);
    const { create } = GAME_RULES[game].game;
    const start = create(challenge.setup);
    expect(create(retrySetupOf(start))).toEqual(start);
    // A race link adds the sender's run as a ghost, which the sender's own race did not have.
    expectGoldenEnd(await openRecording(fixture.recording), game === 'races' ? { ...start, ghost: null } : start);
  });
});

test('Endless keeps the ruleset of the run that was won', async () => {
  const { end } = await openRecording('arcade-normal-won');
  expect(continueAsEndless(end).ruleset).toBe('original');
});
