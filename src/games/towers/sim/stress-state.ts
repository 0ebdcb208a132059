// The state that the benchmark draws: far fuller than any real game, and it stays so.

import { pick, roll } from '@/engine/sim/dice';
import { addCreep, advanceCreep } from './creeps';
import { towers } from './game';
import { CREEP_KINDS, TOWER_KINDS } from '../content/units';
import { SQUARES } from './grid';
import { BRANCHES, type TowersState } from './state';
import { addTower, whyRefused } from './orders';
import { distanceFieldOf } from './obstacles';

const OPEN_FLOOR_MAP = 2;
const TOWER_COUNT = 60;
const CREEP_COUNT = 300;
const STRESS_HULL = 1e9;
const STRESS_LIVES = 99_999;

/** 60 towers of the last tier, and 300 creeps that go round and round and are too tough to die. */
export function createTowersStressState(seed: number): TowersState {
  const state = towers.create({ seed, course: OPEN_FLOOR_MAP });
  const { dice } = state;
  state.lives = STRESS_LIVES;
  while (state.towers.length < TOWER_COUNT) {
    const kind = pick(dice, TOWER_KINDS);
    const free = SQUARES.filter((square) => !whyRefused(state, { type: 'build', kind, ...square }));
    const tower = addTower(state, kind, pick(dice, free));
    tower.tier = 3;
    // Drain takes a share of the hull, however much there is.
    tower.branch = kind === 'arc' ? 0 : pick(dice, BRANCHES);
  }
  const distances = distanceFieldOf(state);
  while (state.creeps.length < CREEP_COUNT) {
    const creep = addCreep(state, pick(dice, CREEP_KINDS), 1);
    advanceCreep(creep, distances, 0);
    advanceCreep(creep, distances, roll(dice, 0, creep.toGo));
    Object.assign(creep, { hull: roll(dice, STRESS_HULL / 2, STRESS_HULL), maxHull: STRESS_HULL, returns: true });
  }
  return state;
}
