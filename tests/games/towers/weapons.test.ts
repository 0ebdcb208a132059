import { describe, expect, test } from 'vitest';
import { STRIKE, TOWER_KINDS, towerStats } from '@/games/towers/content/units';
import { PRIORITIES } from '@/games/towers/sim/state';
import { lost, seconds } from '@tests/space/sim/scenario';
import { towersScenario, OPEN_FLOOR, TOWER_POSITION, singleTowerScenario } from './scenario';

const FLYER = { kind: 'flyer' };
const damageOf = (tower) => towerStats(tower).damage;
const areHurt = (...creeps) => creeps.map((creep) => lost(creep) > 0);

describe('every tower', () => {
  test.each(TOWER_KINDS)('%s fires at its own pace, and only within its range', (kind) => {
    const { tower, dummy, run, events } = singleTowerScenario(kind);
    const { range: reach, reloadSeconds } = towerStats(tower);
    const prey = kind === 'flak' ? FLYER : {};
    dummy(reach + 1, 0, prey);
    run(seconds(1));
    expect(events('fire')).toEqual([]);
    dummy(-(reach - 1), 0, prey);
    run(seconds(reloadSeconds) + 1);
    expect(events('fire').map(({ tick }) => tick - seconds(1))).toEqual([1, 1 + seconds(reloadSeconds)]);
    expect(Math.abs(tower.direction)).toBeCloseTo(Math.PI);
  });

  test.each([
    ['laser', true, true],
    ['missile', true, false],
    ['frost', true, true],
    ['arc', true, true],
    ['flak', false, true],
    ['rail', true, false],
  ])('%s hits walkers: %s, flyers: %s', (kind, ...expected) => {
    const { dummy, volley } = singleTowerScenario(kind);
    const [walker, flyer] = [dummy(45, 0, { hull: 9999, maxHull: 9999 }), dummy(50, 0, FLYER)];
    volley();
    const [first] = [walker, flyer].filter((creep) => lost(creep) > 0);
    const hurt = areHurt(walker, flyer);
    first.hull = 0;
    volley();
    expect([walker, flyer].map((creep, index) => hurt[index] || lost(creep) > 0)).toEqual(expected);
  });

  test.each(PRIORITIES)('can be told to shoot the %s creep', (priority) => {
    const { tower, dummy, step } = singleTowerScenario('laser');
    const creeps = {
      nearest: dummy(30, 0),
      last: dummy(0, 70),
      first: dummy(0, -70),
      strongest: dummy(-60, 0, { hull: 20_000, maxHull: 20_000 }),
    };
    step({ type: 'priority', id: tower.id, priority });
    expect(Object.keys(creeps).filter((name) => lost(creeps[name]) > 0)).toEqual([priority]);
  });
});

describe('the laser', () => {
  test('hits one creep at once, and armour blunts it without stopping it', () => {
    const { tower, dummy, volley } = singleTowerScenario('laser');
    const creep = dummy(40, 0, { armour: 2 });
    volley();
    expect(lost(creep)).toBe(damageOf(tower) - 2);
    Object.assign(creep, { hull: creep.maxHull, armour: 1000 });
    volley();
    expect(lost(creep)).toBeCloseTo(damageOf(tower) * 0.15);
  });

  test('Focus stays on one creep, grows to three times, and starts again on the next', () => {
    const { tower, dummy, volley } = singleTowerScenario('laser', 0);
    const held = dummy(0, 60);
    volley();
    expect(lost(held)).toBe(damageOf(tower));
    const leader = dummy(0, -60);
    for (let shots = 0; shots < 15; shots++) volley();
    held.hull = held.maxHull;
    volley();
    expect([lost(held), lost(leader)]).toEqual([3 * damageOf(tower), 0]);
    held.hull = 0;
    volley();
    expect(lost(leader)).toBe(damageOf(tower));
  });

  test('Prism hits three', () => {
    const { dummy, volley } = singleTowerScenario('laser', 1);
    const creeps = [dummy(0, -60), dummy(40, -40), dummy(40, 0), dummy(0, 60)];
    volley();
    expect(areHurt(...creeps)).toEqual([true, true, true, false]);
  });
});

describe('the missile', () => {
  test('flies, and its blast reaches a neighbour later and as hard', () => {
    const { tower, dummy, run, until, events } = singleTowerScenario('missile');
    const [target, near, far] = [dummy(0, -80), dummy(0, -50), dummy(0, 40)];
    run(10);
    expect(lost(target)).toBe(0);
    until(() => lost(target) > 0);
    expect(lost(near)).toBe(0);
    run(seconds(0.5));
    expect([target, near, far].map(lost)).toEqual([damageOf(tower), damageOf(tower), 0]);
    expect(events('blast')).toHaveLength(1);
  });

  test('follows a runner, and still lands after its tower is sold', () => {
    const { tower, dummy, run, step } = singleTowerScenario('missile');
    const runner = dummy(40, -80, { kind: 'runner', frozenTicks: 0 });
    run(1);
    step({ type: 'sell', id: tower.id });
    run(seconds(1.2));
    expect(lost(runner)).toBe(damageOf(tower));
  });

  test('Napalm burns through armour for three seconds', () => {
    const { dummy, volley, run } = singleTowerScenario('missile', 0);
    const creep = dummy(60, 0, { armour: 1e6 });
    volley();
    const struck = lost(creep);
    run(seconds(3));
    const burnt = lost(creep);
    run(seconds(1));
    expect(burnt - struck).toBeGreaterThan(150);
    expect(lost(creep)).toBe(burnt);
  });

  test('Shredder halves armour', () => {
    const { dummy, volley } = singleTowerScenario('missile', 1);
    const creep = dummy(60, 0, { armour: 20 });
    volley();
    expect(creep.armour).toBe(10);
  });
});

describe('frost', () => {
  test('slows all around it, for a while', () => {
    const { dummy, volley, run } = singleTowerScenario('frost');
    const creeps = [dummy(40, 0), dummy(-40, 0)];
    const free = dummy(120, 0);
    volley();
    const strides = () => {
      for (const creep of [...creeps, free]) creep.frozenTicks = 0;
      run(1);
      return [...creeps, free].map(({ x, y, lastX, lastY }) => Math.hypot(x - lastX, y - lastY));
    };
    const [east, west, usual] = strides();
    expect([east / usual, west / usual]).toEqual([expect.closeTo(0.6), expect.closeTo(0.6)]);
    run(seconds(1.5));
    expect(strides()[0]).toBeCloseTo(usual);
  });

  test('Freeze stops creeps on every third pulse, but never a boss', () => {
    const { dummy, volley, run } = singleTowerScenario('frost', 0);
    const creeps = [dummy(40, 0, { kind: 'brute', frozenTicks: 0 }), dummy(-40, 0, { kind: 'boss', frozenTicks: 0 })];
    const stopped = [1, 2, 3].map(() => {
      volley();
      run(1);
      return creeps.map(({ x, y, lastX, lastY }) => x === lastX && y === lastY);
    });
    expect(stopped.map(([brute]) => brute)).toEqual([false, false, true]);
    expect(stopped.map(([, boss]) => boss)).toEqual([false, false, false]);
  });

  test('Brittle adds 30% to what other towers do', () => {
    const { dummy, volley, build } = singleTowerScenario('frost', 1);
    const creep = dummy(40, 0);
    volley();
    creep.hull = creep.maxHull;
    build('laser', 5, 5);
    expect(lost(creep)).toBeCloseTo(1.3 * damageOf({ kind: 'laser', tier: 1, branch: null }));
  });
});

describe('the arc', () => {
  const chainFrom = (dummy) => Array.from({ length: 9 }, (_, index) => dummy(60, index * 30));

  test('leaps through four creeps, fading, and not across a gap', () => {
    const { tower, dummy, volley } = singleTowerScenario('arc');
    const creeps = chainFrom(dummy);
    volley();
    expect(creeps.map((creep) => lost(creep) / damageOf(tower)).slice(0, 5)).toEqual([1, 0.75, 0.5625, 0.421875, 0]);
    for (const creep of creeps) creep.hull = creep.maxHull;
    creeps[1].hull = 0;
    volley();
    expect(areHurt(creeps[0], creeps[2])).toEqual([true, false]);
  });

  test('Storm leaps through eight at full strength', () => {
    const { tower, dummy, volley } = singleTowerScenario('arc', 0);
    const creeps = chainFrom(dummy);
    volley();
    expect(creeps.map((creep) => lost(creep) / damageOf(tower))).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 0]);
  });

  test('Drain adds a share of the hull that is left', () => {
    const { tower, dummy, volley } = singleTowerScenario('arc', 1);
    const creep = dummy(60, 0);
    volley();
    expect(lost(creep)).toBeCloseTo(damageOf(tower) + 100);
  });
});

describe('flak', () => {
  test('bursts among flyers', () => {
    const { tower, dummy, volley } = singleTowerScenario('flak');
    const flyers = [dummy(60, 0, FLYER), dummy(60, 20, FLYER)];
    volley();
    expect(flyers.map(lost)).toEqual([damageOf(tower), damageOf(tower)]);
    expect(flyers[0].slowedTicks).toBe(0);
  });

  test('Low fire hits walkers at a third', () => {
    const { tower, dummy, volley } = singleTowerScenario('flak', 0);
    const creeps = [dummy(60, 0), dummy(60, 10, FLYER)];
    volley();
    expect(creeps.map(lost)).toEqual([expect.closeTo(damageOf(tower) / 3), damageOf(tower)]);
  });

  test('Snare slows flyers', () => {
    const { dummy, volley } = singleTowerScenario('flak', 1);
    const flyer = dummy(60, 0, FLYER);
    volley();
    expect(flyer.slowedTicks).toBeGreaterThan(0);
  });
});

describe('the rail', () => {
  test('pierces armour and a line, and nothing beside or behind', () => {
    const { tower, dummy, volley } = singleTowerScenario('rail');
    const creeps = [dummy(0, -120), dummy(0, -40, { armour: 50 }), dummy(30, -60), dummy(0, 60)];
    volley();
    expect(creeps.map(lost)).toEqual([damageOf(tower), damageOf(tower), 0, 0]);
  });

  test('Hunter hits a boss three times as hard', () => {
    const { tower, dummy, volley } = singleTowerScenario('rail', 0);
    const creeps = [dummy(0, -120, { kind: 'boss' }), dummy(0, -40)];
    volley();
    expect(creeps.map(lost)).toEqual([3 * damageOf(tower), damageOf(tower)]);
  });

  test('Finisher kills what it leaves under a fifth', () => {
    const { tower, dummy, volley } = singleTowerScenario('rail', 1);
    const creeps = [dummy(0, -120, { hull: 1999 + damageOf(tower) }), dummy(0, -40, { hull: 2001 + damageOf(tower) })];
    volley();
    expect(creeps.map(({ hull }) => hull)).toEqual([0, 2001]);
  });
});

describe('the strike', () => {
  test('lands where it is aimed, and its blast travels through walkers and flyers alike', () => {
    const { dummy, step, run, until, events } = towersScenario(OPEN_FLOOR, { wave: 1 });
    const creeps = [dummy(0, 0, { armour: 1000 }), dummy(STRIKE.reach, 0, FLYER), dummy(-STRIKE.reach - 12, 0)];
    step({ type: 'strike', ...TOWER_POSITION });
    expect(areHurt(...creeps)).toEqual([false, false, false]);
    until(() => events('blast').length > 0);
    expect(events('blast')).toMatchObject([{ kind: 'strike', ...TOWER_POSITION }]);
    expect(areHurt(...creeps)).toEqual([true, false, false]);
    run(seconds(1));
    expect(creeps.map(lost)).toEqual([lost(creeps[0]), lost(creeps[0]), 0]);
  });

  test('keeps up with the waves, and must reload', () => {
    const damageAt = (wave) => {
      const { dummy, step, run, events } = towersScenario(OPEN_FLOOR, { wave });
      const creep = dummy(0, 0);
      const strike = () => step({ type: 'strike', ...TOWER_POSITION });
      strike();
      run(seconds(STRIKE.reloadSeconds) - 2);
      const damage = lost(creep);
      strike();
      strike();
      expect([events('refused').length, events('fire').length]).toEqual([1, 2]);
      return damage;
    };
    expect(damageAt(20)).toBeGreaterThan(10 * damageAt(1));
  });
});
