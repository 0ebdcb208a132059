// Elites' abilities, and the shapes that squads arrive in.

import { describe, expect, test } from 'vitest';
import { ELITES, FORMATIONS, RAIDERS } from '@/space/content/raiders';
import { difficultyAt } from '@/games/arcade/content/difficulty';
import { rulesetOf } from '@/games/arcade/content/rulesets';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { bearing, distance, ORIGIN } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { WARD } from '@/space/sim/elites';
import { makeElite } from '@/space/sim/spawn';
import { ELITE_ABILITIES } from '@/space/sim/state';
import { planWaveSquads, spawnSquad } from '@/games/arcade/sim/squads';
import { arena, runAt } from '@tests/games/arcade/run-scenario';
import { dummyAt, lost, seconds } from './scenario';

function withElite(ability, others = {}) {
  const game = arena({ elite: dummyAt(0, 200, 100), ...others });
  if (ability) makeElite(game.rules, game.elite, ability);
  const strike = (raider, damage) =>
    applyDamage({ ...game, events: [] }, raider, { x: 0, y: 0, damage, cause: 'shot' });
  return { ...game, strike };
}

/** Whether each ability shows itself. */
const PLAYED = {
  ward(ability) {
    const { elite, near, far, fly, strike } = withElite(ability, {
      near: dummyAt(WARD.metres - 20, 200),
      far: dummyAt(-WARD.metres - 20, 200),
    });
    fly();
    for (const raider of [elite, near, far]) strike(raider, 20);
    const covered = lost(near);
    strike(elite, 1e6);
    fly({}, 2);
    strike(near, 20);
    expect([lost(far), lost(near) - covered]).toEqual([20, expect.closeTo(20)]);
    return Math.abs(covered - 20 * (1 - WARD.guard)) < 1e-9;
  },
  blink(ability) {
    const { elite, fly, strike, events } = withElite(ability);
    fly({}, seconds(1));
    expect(events('blink')).toEqual([]);
    fly({}, seconds(1), () => strike(elite, 0.1));
    return events('blink').length === 1 && distance(elite, { x: 0, y: 200 }) > 150;
  },
  barrage(ability) {
    const { state, fly } = withElite(ability);
    fly();
    const quarters = new Set(state.shots.map(({ vx, vy }) => `${vx > 0} ${vy > 0}`));
    return state.shots.length === ELITES.barrage.fan && quarters.size === 4;
  },
  mines(ability) {
    const { elite, state, fly, strike } = withElite(ability);
    fly({}, seconds(1));
    expect(state.rocks).toEqual([]);
    strike(elite, 1e6);
    fly();
    return state.rocks.filter(({ kind }) => kind === 'mine').length > 1;
  },
  summon(ability) {
    const { elite, fly, strike, events } = withElite(ability);
    strike(elite, elite.maxHull / 2 - 1);
    fly({}, seconds(1));
    expect(events('warp')).toEqual([]);
    strike(elite, 1);
    fly({}, seconds(4));
    return (
      events('arrive')
        .map(({ target }) => target.model)
        .join() === ELITES.summons.join()
    );
  },
};

test.each([...ELITE_ABILITIES, null])('an elite with %s uses that ability and no other', (ability) => {
  expect(ELITE_ABILITIES.filter((one) => PLAYED[one](ability))).toEqual(ability ? [ability] : []);
});

test('an elite is tougher, and pays more', () => {
  const [plain, elite] = [null, 'ward'].map((ability) => {
    const game = withElite(ability);
    game.strike(game.elite, 1e6);
    game.fly();
    return [game.elite.maxHull, game.run.score, game.state.pickups.reduce((sum, { amount }) => sum + amount, 0)];
  });
  expect(elite).toEqual([
    Math.round(plain[0] * ELITES.toughness),
    plain[1] * ELITES.worth,
    RAIDERS.chaser.salvage * ELITES.worth,
  ]);
});

test.each([0, 1, 4, 7])('the fight of step %i has as many elites as its row says', (step) => {
  expect(planWaveSquads(runAt({ step })).flatMap(({ tricks }) => tricks)).toHaveLength(
    difficultyAt(rulesetOf(runAt()), step, 'normal').elites,
  );
});

describe('a squad of six arrives', () => {
  const span = (values) => Math.max(...values) - Math.min(...values);
  const SHAPES = {
    pack: (swings, ranges) =>
      span(swings) > 0.3 &&
      span(swings) < 1.5 &&
      ranges[0] > ranges[1] + 9 &&
      ranges[1] > ranges[2] + 9 &&
      ranges[5] > ranges[3] + 9,
    pincer: (swings) =>
      swings.filter((swing) => Math.abs(swing) < 0.6).length === 3 &&
      swings.filter((swing) => Math.abs(swing) > 2.5).length === 3,
    ring: (swings) =>
      swings.slice(1).every((swing, index) => Math.abs(wrapAngle(swing - swings[index]) - TURN / 6) < 0.01),
    wall: (swings, ranges) => span(swings) > 0.5 && span(swings) < 2 && span(ranges) < 1,
    column: (swings, ranges) =>
      span(swings) < 0.01 && ranges.slice(1).every((range, index) => range > ranges[index] + 40),
    escort: (swings, [leader, ...screen]) =>
      span(screen) < 1 && leader > screen[0] + 80 && Math.min(...swings) < 0 && Math.max(...swings) > 0,
  };

  test.each(FORMATIONS)('as a %s and in no other shape, 500 m off or more, led by its elite', (formation) => {
    const { state, rules, until } = arena();
    spawnSquad({ state, rules, events: [] }, { formation, raiders: Array(6).fill('chaser'), tricks: ['ward'] }, 0);
    until(() => state.raiders.length === 6, 2);
    const swings = state.raiders.map((raider) =>
      wrapAngle(bearing(ORIGIN, raider) - bearing(ORIGIN, state.raiders[0])),
    );
    const ranges = state.raiders.map((raider) => distance(ORIGIN, raider));
    expect(FORMATIONS.filter((shape) => SHAPES[shape](swings, ranges))).toEqual([formation]);
    expect(Math.min(...ranges)).toBeGreaterThanOrEqual(500);
    expect(state.raiders.map(({ trick }) => trick)).toEqual(['ward', null, null, null, null, null]);
  });
});
