import { describe, expect, test } from 'vitest';
import { createDice, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { distance, offset, ORIGIN } from '@/engine/sim/vector';
import { rules } from '@/games/races/rules';
import { challengeResultOfRace } from '@/games/races/save/challenge-link';
import { packNotchedLog, unpackNotchedLog } from '@/games/races/save/stick-log';
import { ghostOf, ghostPositionAt } from '@/games/races/sim/ghost';
import { notchOf, STICK_DIRECTIONS, stickAt } from '@/games/races/sim/notched-stick';
import { MAX_RACE_TICKS, raceClockTicks } from '@/games/races/sim/state';
import { trackOf } from '@/games/races/sim/track';
import { MAX_SHARED_CHARACTERS, readLink, writeLink } from '@/shell/links/link-format';
import { NO_COMMAND, quantiseStick } from '@/space/sim/command';
import { findRules } from '@tests/games/game-rules';
import { readJson } from '@tests/golden/fixture-loader';
import { seconds } from '@tests/space/sim/scenario';
import { flown, jitteryRace, shakyThumb, sharedLink } from './jittery-race';
import { cluttered } from './scribbles';

const open = (link) => readLink(link, findRules);
const opened = (result, version = rules.version) => open(writeLink(result, 'Ann', { version }));
const race = jitteryRace();
const [result, ghost] = [challengeResultOfRace(race), ghostOf(race, 'Ann')];

/** A stick that is anywhere at every tick. The buttons change about twice a second. */
function noise(seed) {
  const dice = createDice(seed);
  let buttons = {};
  return () => {
    if (roll(dice) < 1 / 30) buttons = { turbo: roll(dice) < 0.5, brake: roll(dice) < 0.2 };
    return { ...NO_COMMAND, ...quantiseStick(offset(ORIGIN, roll(dice, 0, TURN), Math.sqrt(roll(dice)))), ...buttons };
  };
}

describe('the notched stick', () => {
  const notches = [1, 2].flatMap((throttle) =>
    Array.from({ length: STICK_DIRECTIONS }, (_, direction) => ({ direction, throttle })),
  );

  test('takes any notch from any other, so that a log flies as it was read', () => {
    for (const held of [undefined, ...notches])
      expect(notches.map((notch) => notchOf(stickAt(notch), held))).toEqual(notches);
  });

  test('holds still under a tremor on the border of two notches', () => {
    const [dice, read] = [createDice(1), new Set()];
    let held;
    for (let reading = 0; reading < 200; reading++) {
      const angle = TURN / STICK_DIRECTIONS / 2 + roll(dice, -0.025, 0.025);
      held = notchOf(quantiseStick(offset(ORIGIN, angle, roll(dice, 0.8, 1))), held);
      read.add(JSON.stringify(held));
    }
    expect(read.size).toBe(1);
  });
});

test('a minute by a shaking thumb fits in 1,000 characters, and flies to the same tick', async () => {
  expect(raceClockTicks(race)).toBeGreaterThanOrEqual(seconds(55));
  expect(sharedLink(result).link.length).toBeLessThanOrEqual(1000);
  expect((await opened(result)).value).toMatchObject({
    result,
    setup: { seed: 7, course: race.course, level: 'normal', ghost },
  });
});

test.each([
  ['a design', { design: cluttered(1) }],
  ['a daily course, by its date alone', { source: '2027-03-14' }],
])('a link carries %s, and is verified', async (_, where) => {
  const own = flown({ seed: 3, ...where }, shakyThumb('expert', 1));
  const sent = challengeResultOfRace(own);
  expect([sent.design, sent.day, sent.course]).toEqual([where.design, where.source, undefined]);
  const { setup } = (await opened(sent)).value;
  expect(setup.ghost).toEqual(ghostOf(own, 'Ann'));
  expect(rules.game.create(setup).design).toEqual(own.design);
});

test('90 s of pure noise keeps its log, and five minutes of it still fit', () => {
  const { log } = flown({ seed: 1, course: 1 }, noise(1));
  expect(unpackNotchedLog(packNotchedLog(log))).toEqual(log);
  const noisy = (readings) => ({ ...result, ticks: MAX_RACE_TICKS, log: packNotchedLog(log.slice(0, readings)) });
  expect(sharedLink(noisy(93 * 12)).isWhole).toBe(true);
  expect(sharedLink(noisy(Infinity)).link.length).toBeLessThanOrEqual(MAX_SHARED_CHARACTERS);
});

test('a race by the fine stick is too long, and becomes an unverified ghost that keeps its splits', async () => {
  const fine = jitteryRace({ ruleset: 'original' });
  const { link, isWhole } = sharedLink(challengeResultOfRace(fine));
  expect([isWhole, link.length < 600]).toEqual([false, true]);
  const { ghost: paced } = (await open(link)).value.setup;
  const { ticks, splits } = ghostOf(fine, '');
  expect(paced).toMatchObject({ ticks, splits, verified: false });
  const { rings } = trackOf(fine);
  expect(Math.max(...splits.map((split, ring) => distance(ghostPositionAt(paced, split), rings[ring])))).toBeLessThan(
    80,
  );
});

test('each race link of the first release can be passed on within the limit, with its time', async () => {
  const results = readJson('challenge-links').filter(({ challenge }) => challenge.feat.game === 'races');
  expect(results.length).toBeGreaterThan(0);
  for (const fixture of results) {
    const { result: old } = (await open(fixture.link)).value;
    const { link } = sharedLink(old);
    expect(link.length).toBeLessThanOrEqual(MAX_SHARED_CHARACTERS);
    expect((await open(link)).value.setup.ghost).toMatchObject({
      ticks: old.ticks,
      splits: fixture.challenge.ghost.splits,
    });
  }
});

test('a time that does not hold is refused', async () => {
  const forgeries = [{ ticks: result.ticks - 1 }, { log: result.log.slice(0, 100), ticks: 120 }, { log: '' }];
  for (const change of forgeries) expect((await opened({ ...result, ...change })).found).toBe('damaged');
});

test('the ghost comes from the log, and not from a path that the link claims', async () => {
  expect((await opened({ ...result, bends: [0, 0], legs: [] })).value.setup.ghost).toEqual(ghost);
});

describe('after a correction', () => {
  const older = async (sent) => (await opened(sent, rules.version - 1)).value.setup.ghost;

  test('a link that still flies to its time is verified', async () => expect(await older(result)).toEqual(ghost));

  test('one that does not is a ghost that keeps an even pace to that time', async () => {
    const paced = await older({ ...result, log: result.log.slice(0, 100) });
    expect([paced.verified, paced.splits.length, paced.splits.at(-1)]).toEqual([
      false,
      ghost.splits.length,
      result.ticks,
    ]);
  });

  test('one of the first release follows its own path', async () => {
    const { challenge } = readJson('challenge-links').find((fixture) => fixture.challenge.feat.game === 'races');
    const sent = { ...challenge.feat, log: { x: '', y: '', buttons: '' } };
    expect(await older(sent)).toEqual({ ...challenge.ghost, name: 'Ann', verified: false });
  });
});

test.each([
  { course: 25 },
  { course: undefined },
  { day: '2027-01-01' },
  { course: undefined, day: 'tomorrow' },
  { bends: [1] },
  { bends: [] },
  { bends: [1e6, 0, 1e6, 0] },
  { log: 'A'.repeat(1e5) },
  { log: '?' },
  { log: { x: '', y: '', buttons: '0'.repeat(1e5) } },
])('an impossible field is refused under any rules (%#)', async (change) =>
  expect((await opened({ ...result, ...change }, rules.version - 1)).found).toBe('damaged'),
);
