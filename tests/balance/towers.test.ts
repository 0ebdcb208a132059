import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { towersBot } from '@/games/towers/bot/bots';
import { towersExpert } from '@/games/towers/bot/expert';
import { towers } from '@/games/towers/sim/game';
import { TOWER_KINDS } from '@/games/towers/content/units';
import { TowersCommandSchema, TowersStateSchema } from '@/games/towers/sim/state';
import { hasHeldAllWaves } from '@/games/towers/sim/waves';
import { hashState } from '@/engine/sim/hash';
import { LONG, seconds, seeds } from '@tests/space/sim/scenario';
import { COURSES, playUntilHeldOrLost, OPEN_FLOOR, ROAD } from '@tests/games/towers/scenario';

const SHORTEST = 6;
const stored = (value) => JSON.parse(JSON.stringify(value));

describe.each(COURSES)('map %i', (course) => {
  test.each(seeds(1, 6))('the expert holds thirty waves (seed %i)', (seed) => {
    expect(hasHeldAllWaves(playUntilHeldOrLost(towersBot('expert', seed), { seed, course }))).toBe(true);
  });

  test.each(seeds(1, 6))('the novice does not (seed %i)', (seed) => {
    const state = playUntilHeldOrLost(towersBot('novice', seed), { seed, course });
    expect([hasHeldAllWaves(state), state.lives, state.kills > 0]).toEqual([false, 0, true]);
  });
});

test.each(LONG ? COURSES : [SHORTEST])('with no wave called early, map %i is held in 12 to 20 minutes', (course) => {
  const expert = towersBot('expert', 1);
  const patient = (seen) => {
    const { order } = expert(seen);
    return { order: order?.type === 'wave' && seen.wave > 0 ? null : order };
  };
  const state = playUntilHeldOrLost(patient, { seed: 1, course });
  expect(hasHeldAllWaves(state)).toBe(true);
  expect(state.tick).toBeGreaterThan(seconds(12 * 60));
  expect(state.tick).toBeLessThan(seconds(20 * 60));
});

test.each(['idle', 'circler'])('the %s bot calls the first wave, and soon loses', (skill) => {
  const state = playUntilHeldOrLost(towersBot(skill, 1), { seed: 1 });
  expect([state.lives, state.towers, state.wave <= 4]).toEqual([0, [], true]);
});

test.each(TOWER_KINDS)('%s towers alone do not win every map', (kind) => {
  for (const seed of seeds(1, 3)) {
    const winsAll = COURSES.every((course) => {
      const expert = towersExpert(seed, [kind]);
      const state = playUntilHeldOrLost((seen) => ({ order: expert(seen) }), { seed, course });
      expect(new Set(state.towers.map((tower) => tower.kind))).toEqual(new Set([kind]));
      return hasHeldAllWaves(state);
    });
    expect(winsAll).toBe(false);
  }
});

test.runIf(LONG)('the endless waves beat the expert in the end', () => {
  const bot = towersBot('expert', 1);
  const state = playUntilHeldOrLost(bot, { seed: 1, course: ROAD });
  while (state.lives > 0 && state.wave < 60) towers.step(state, bot(state));
  expect([hasHeldAllWaves(state), state.lives]).toEqual([true, 0]);
});

test.each(['novice', 'expert'])('the %s changes nothing itself, and is blind to the dice', (skill) => {
  const state = towers.create({ seed: 1, course: OPEN_FLOOR });
  const bot = towersBot(skill, 1);
  while (state.wave < 3) {
    const seen = { ...stored(state), dice: null };
    const before = JSON.stringify(seen);
    const command = bot(seen);
    expect(JSON.stringify(seen)).toBe(before);
    towers.step(state, command);
  }
  expect(state.kills).toBeGreaterThan(0);
});

describe('saves', () => {
  test.each(LONG ? COURSES : [SHORTEST])(
    'a game that is saved and loaded all the way ends alike (map %i)',
    (course) => {
      const state = towers.create({ seed: 2, course });
      const bot = towersBot('expert', 2);
      const loadedWith = new Set();
      let twin = stored(state);
      while (state.lives > 0 && !hasHeldAllWaves(state)) {
        const command = bot(state);
        towers.step(state, command);
        towers.step(twin, command.order ? v.parse(TowersCommandSchema, stored(command)) : command);
        if (state.tick % 97 !== 0) continue;
        twin = v.parse(TowersStateSchema, stored(twin));
        for (const part of ['creeps', 'shots', 'blasts', 'waiting']) if (twin[part].length > 0) loadedWith.add(part);
      }
      expect(loadedWith.size).toBe(4);
      expect(hashState(twin)).toBe(hashState(state));
    },
  );

  test.each([{ course: 23 }, { gold: -1 }, { wave: 1e9 }, { waiting: ['dragon'] }, { towers: [{ id: 1 }] }])(
    'a damaged save is turned away: %j',
    (damage) => {
      const state = towers.create({ seed: 1 });
      expect([v.is(TowersStateSchema, state), v.is(TowersStateSchema, { ...state, ...damage })]).toEqual([true, false]);
    },
  );

  test.each([
    { type: 'build', kind: 'catapult', column: 0, row: 0 },
    { type: 'upgrade', id: 1, branch: 2 },
    { type: 'strike', x: 'here', y: 0 },
  ])('so is an unknown order: %j', (order) => {
    expect(v.is(TowersCommandSchema, { order })).toBe(false);
  });
});
