import type { Card } from './card';

// prettier-ignore
export const GUN_CARDS = {
  ricochet: { build: 'guns', sort: 'boon', plain: true, ranks: [
    { plus: { hops: 1 } },
    { plus: { hops: 2 } },
    { plus: { hops: 3 } },
  ] },
  /** `finishing` multiplies the guns' damage against a raider below half its hull. */
  bloodhound: { build: 'guns', sort: 'boon', ranks: [
    { plus: { homing: 4 }, times: { range: 1.15 }, finishing: 1 },
    { plus: { homing: 7 }, times: { range: 1.15 }, finishing: 1.6 },
    { plus: { homing: 11 }, times: { range: 1.15 }, finishing: 2.5 },
  ] },
  tailGunner: { build: 'guns', sort: 'boon', plain: true, ranks: [
    { barrels: 1, damage: 13 },
    { barrels: 2, damage: 15 },
    { barrels: 3, damage: 18 },
  ] },
  shrapnel: { build: 'guns', sort: 'boon', ranks: [
    { splinters: 6, swarmerSplinters: 2, damage: 14, homing: 0 },
    { splinters: 9, swarmerSplinters: 3, damage: 24, homing: 0 },
    { splinters: 12, swarmerSplinters: 3, damage: 24, homing: 12 },
  ] },
  deadeye: { build: 'guns', sort: 'boon', ranks: [{ power: 1.45 }, { power: 2 }, { power: 2.7 }] },
  hairTrigger: { build: 'guns', sort: 'boon', plain: true, ranks: [
    { times: { fireRate: 1.2 } },
    { times: { fireRate: 1.5 } },
    { times: { fireRate: 1.9 } },
  ] },
  heavyRounds: { build: 'guns', sort: 'trade-off', ranks: [
    { times: { damage: 1.4, range: 0.85 }, burst: null },
    { times: { damage: 1.75, range: 0.85 }, burst: null },
    { times: { damage: 2.1, range: 0.85 }, burst: { damage: 20, reach: 80, reloadSeconds: 0.5 } },
  ] },
  glassCannon: { build: 'guns', sort: 'trade-off', ranks: [
    { times: { damage: 1.5, hull: 0.7 }, shards: 0 },
    { times: { damage: 2, hull: 0.6 }, shards: 0 },
    { times: { damage: 2.6, hull: 0.5 }, shards: 16 },
  ] },
  prism: { build: 'guns', sort: 'boon', ranks: [
    { forks: 2, damage: 44, reloadSeconds: 1.5 },
    { forks: 3, damage: 85, reloadSeconds: 1.2 },
    { forks: 5, damage: 125, reloadSeconds: 1 },
  ] },
  broadside: { build: 'guns', sort: 'boon', ranks: [
    { barrels: 3, damage: 14, reloadSeconds: 1 },
    { barrels: 5, damage: 20, reloadSeconds: 1 },
    { barrels: 7, damage: 26, reloadSeconds: 1 },
  ] },
  carousel: { build: 'guns', sort: 'evolution', evolves: { from: 'tailGunner', partner: 'ricochet' }, ranks: [
    { arms: 3, damage: 80 },
  ] },
  sunlance: { build: 'guns', sort: 'evolution', evolves: { from: 'prism', partner: 'deadeye' }, ranks: [
    { forks: 3, damage: 25 },
  ] },
} as const satisfies Record<string, Card>;
