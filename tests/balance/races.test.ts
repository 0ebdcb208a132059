// The races' bot runs. With LONG they print the figures in docs/races.md.

import { expect, test } from 'vitest';
import { raceBot } from '@/games/races/bot/race-bot';
import { COURSES } from '@/games/races/content/courses';
import { challengeResultOfRace } from '@/games/races/save/challenge-link';
import { faultOf } from '@/games/races/sim/design/faults';
import { races } from '@/games/races/sim/game';
import { raceClockTicks } from '@/games/races/sim/state';
import { trackOf } from '@/games/races/sim/track';
import { NO_COMMAND } from '@/space/sim/command';
import { flown, shakyThumb, sharedLink } from '@tests/games/races/jittery-race';
import { cluttered } from '@tests/games/races/scribbles';
import { LONG, seconds, seeds } from '@tests/space/sim/scenario';

const NUMBERS = COURSES.map((_, index) => index + 1);
const LARGE_SEED = 2_000_000_000;
const QR_CHARACTERS = 1100;

function spreadOf(label, values) {
  const sorted = values.toSorted((a, b) => a - b);
  const spread = { least: sorted[0], median: sorted[sorted.length >> 1], most: sorted.at(-1), count: values.length };
  if (LONG) console.info(label, JSON.stringify(spread));
  return spread;
}

/** How many rings each rival had left when the player finished. */
const ringsBehind = (race) => race.race.racers.slice(1).map(({ splits }) => trackOf(race).rings.length - splits.length);
const playableDesigns = (short, full) =>
  seeds(short, full)
    .map(cluttered)
    .filter((design) => !faultOf(design));

test('against the Cadets the novice makes the podium on at least 18 courses, and has to race for it', () => {
  const fields = seeds(1, 6).map((seed) =>
    NUMBERS.map((course) => flown({ seed, course, level: 'cadet' }, raceBot('novice', seed))),
  );
  const within = (place) => fields.map((field) => field.filter((race) => race.place && race.place <= place).length);
  expect(spreadOf('podiums', within(3)).least).toBeGreaterThanOrEqual(18);
  expect(spreadOf('wins', within(1)).most).toBeLessThan(NUMBERS.length);
  const nearest = fields.flat().map((race) => Math.min(...ringsBehind(race)));
  expect(spreadOf('rings to the best Cadet', nearest).median).toBeLessThanOrEqual(2);
});

test.each([
  ['its own courses', () => NUMBERS.map((course) => ({ course }))],
  ['cluttered designs', () => playableDesigns(12, 48).map((design) => ({ design }))],
])('on %s a shaking thumb’s link is verified, and as a rule is under 1,000 characters', (label, venuesOf) => {
  const shares = ['expert', 'novice'].flatMap((skill) =>
    venuesOf().flatMap((where, index) => {
      const race = flown({ seed: LARGE_SEED + index, ...where }, shakyThumb(skill, index));
      return race.place ? [{ ticks: raceClockTicks(race), ...sharedLink(challengeResultOfRace(race)) }] : [];
    }),
  );
  const lengthsOf = (some) => some.map(({ link }) => link.length);
  const ordinary = shares.filter(({ ticks }) => ticks <= seconds(100));
  expect(ordinary.every(({ isWhole }) => isWhole)).toBe(true);
  expect(spreadOf(`${label}, up to 100 s`, lengthsOf(ordinary)).most).toBeLessThanOrEqual(1500);
  spreadOf(`${label}, 80 to 100 s`, lengthsOf(ordinary.filter(({ ticks }) => ticks >= seconds(80))));
  const { median, most } = spreadOf(label, lengthsOf(shares));
  expect([median <= 1000, most <= 1800]).toEqual([true, true]);
  const scannable = lengthsOf(shares).filter((length) => length <= QR_CHARACTERS);
  expect(spreadOf(`${label}, in a QR code`, scannable).count).toBeGreaterThan(shares.length * 0.6);
});

test('a tremor as large as the stick still makes a link that fits', () => {
  const shares = NUMBERS.map((course) => flown({ seed: LARGE_SEED, course }, shakyThumb('expert', course, 31)))
    .filter(({ place }) => place)
    .map((race) => sharedLink(challengeResultOfRace(race)));
  const { most, count } = spreadOf(
    'full tremor',
    shares.map(({ link }) => link.length),
  );
  expect([most <= 1800, count]).toEqual([true, NUMBERS.length]);
  expect(shares.filter(({ isWhole }) => isWhole).length).toBeGreaterThanOrEqual(20);
});

/** Flies the expert to the finish, and the rivals on until they are all home or a minute has passed. */
function raceOut(setup) {
  const race = flown(setup, raceBot('expert', 1));
  const limit = race.flight.tick + seconds(60);
  while (race.flight.tick < limit && ringsBehind(race).some((rings) => rings > 0)) races.step(race, NO_COMMAND);
  return race;
}

const DAYS = seeds(16, 240).map((step) => new Date(Date.UTC(2027, 0, step * 11)).toISOString().slice(0, 10));

test.each([
  ['daily courses', () => DAYS.map((source) => ({ source }))],
  ['cluttered designs', () => playableDesigns(16, 240).map((design) => ({ design }))],
])('the expert finishes all %s within 90 s, and rivals finish too', (label, venuesOf) => {
  const ended = venuesOf().map((where, index) => raceOut({ seed: 1, level: index % 3 ? 'normal' : 'chill', ...where }));
  expect(ended.filter(({ place }) => place === null).map(({ day, design }) => day ?? design)).toEqual([]);
  expect(
    spreadOf(
      `${label}, seconds`,
      ended.map((race) => Math.round(raceClockTicks(race) / 60)),
    ).most,
  ).toBeLessThanOrEqual(90);
  const home = ended.flatMap(ringsBehind).filter((rings) => rings === 0);
  expect(spreadOf(`${label}, rivals home`, home).count).toBeGreaterThanOrEqual(ended.length * 3 * 0.98);
});
