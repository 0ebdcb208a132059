// Every game of Star Attackers ends, skill shows in Remix, and no power-up is the best in every wave.

import { expect, test } from 'vitest';
import { POWER_UPS } from '@/games/attackers/content/remix/power-ups';
import { PLAYER_Y } from '@/games/attackers/content/dimensions';
import { attackers } from '@/games/attackers/sim/game';
import { ofType, playAs, remixScenario } from '@tests/games/attackers/scenario';
import { LONG, seconds, seeds } from '@tests/space/sim/scenario';

const TIMEOUT = { timeout: 600_000 };
const HALF_AN_HOUR = seconds(30 * 60);

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function playGames(skill, course, seedList) {
  const games = seedList.map((seed) => {
    const state = attackers.create({ seed, course });
    return playAs(skill, state, { seed, done: () => state.tick >= HALF_AN_HOUR });
  });
  const [waves, minutes] = [games.map(({ batch }) => batch), games.map(({ tick }) => Math.round(tick / 360) / 10)];
  const spread = (values) => `${Math.min(...values)} / ${median(values)} / ${Math.max(...values)}`;
  if (LONG)
    console.info(
      `pace ${course} ${skill}: waves ${spread(waves)}, minutes ${spread(minutes)}, past 15: ${waves.filter((wave) => wave > 15).length}`,
    );
  expect(
    games.filter(({ lives }) => lives > 0),
    `${skill} outlived half an hour`,
  ).toEqual([]);
  return waves;
}

test('Quickening ends even the expert’s game, but well after its early waves', TIMEOUT, () => {
  expect(Math.min(...playGames('expert', 1, seeds(3, 24)))).toBeGreaterThan(15);
});

test(
  'in Remix every game ends, each skill gets farther than the last, and the expert beats all three bosses',
  TIMEOUT,
  () => {
    const [idle, novice, average, expert] = ['idle', 'novice', 'average', 'expert'].map((skill) =>
      playGames(skill, 3, seeds(5, 24)),
    );
    expect(Math.max(...idle)).toBe(1);
    expect(median(novice)).toBeGreaterThanOrEqual(4);
    expect(median(average)).toBeGreaterThan(median(novice));
    expect(median(expert)).toBeGreaterThan(median(average));
    expect(expert.filter((wave) => wave > 15).length / expert.length).toBeGreaterThanOrEqual(0.9);
  },
);

/** A lost ship weighs about as much as a whole wave. */
const SECONDS_PER_SHIP = 20;
/** By now a wave's first flight is on the field, and so a bomb has something to hit. */
const CATCH_TICK = seconds(6);

/** What a wave costs the average bot, if it catches this power-up and no other. */
function costOf(powerUp, wave, seed) {
  const { state } = remixScenario({ wave, seed });
  let lost = 0;
  playAs('average', state, {
    seed,
    done: () => state.batch > wave,
    watch(events) {
      lost += ofType(events, 'shipLost').length;
      state.lives = 3;
      state.capsules = powerUp && state.tick === CATCH_TICK ? [{ x: state.player.x, y: PLAYER_Y, powerUp }] : [];
    },
  });
  return state.tick / seconds(1) + lost * SECONDS_PER_SHIP;
}

test('each power-up helps, and none is the best in more than half of the waves', TIMEOUT, () => {
  const powerUps = Object.keys(POWER_UPS);
  const waves = LONG ? Array.from({ length: 15 }, (_, index) => index + 1) : [3, 5, 6, 9, 11, 13];
  const tried = seeds(3, 8);
  const meanCost = (powerUp, wave) => tried.reduce((sum, seed) => sum + costOf(powerUp, wave, seed), 0) / tried.length;
  const [plain, ...costs] = [null, ...powerUps].map((powerUp) => waves.map((wave) => meanCost(powerUp, wave)));
  const total = (row) => row.reduce((sum, cost) => sum + cost);
  const bestIn = costs.map((row) => waves.filter((_, at) => costs.every((other) => row[at] <= other[at])));
  if (LONG)
    for (const [index, row] of costs.entries())
      console.info(
        `${powerUps[index]}: saves ${Math.round(100 - (100 * total(row)) / total(plain))}%, best in ${bestIn[index].join(' ')}`,
      );
  expect(powerUps.filter((_, index) => total(costs[index]) >= total(plain))).toEqual([]);
  expect(Math.max(...bestIn.map(({ length }) => length))).toBeLessThanOrEqual(waves.length / 2);
});
