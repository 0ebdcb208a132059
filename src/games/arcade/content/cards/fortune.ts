import type { Card } from './card';

// prettier-ignore
export const FORTUNE_CARDS = {
  scrapShield: { build: 'fortune', sort: 'boon', ranks: [{ shield: 2 }, { shield: 3 }, { shield: 4, times: { magnet: 1.6 } }] },
  powderKeg: { build: 'fortune', sort: 'boon', plain: true, ranks: [{ radii: 6, damage: 26 }, { radii: 7.5, damage: 55 }, { radii: 9, damage: 95 }] },
  quartermaster: { build: 'fortune', sort: 'boon', ranks: [
    { times: { prices: 0.85 }, supplies: ['emp'], everyWave: false },
    { times: { prices: 0.75 }, supplies: ['emp', 'stasis'], everyWave: false },
    { times: { prices: 0.65 }, supplies: ['emp', 'stasis'], everyWave: true },
  ] },
  hotStreak: { build: 'fortune', sort: 'gamble', ranks: [{ base: 0.8, gain: 0.1 }, { base: 0.74, gain: 0.16 }, { base: 0.66, gain: 0.24 }] },
  mostWanted: { build: 'fortune', sort: 'gamble', ranks: [
    { plus: { elites: 2 }, times: { salvage: 1.3 } },
    { plus: { elites: 3 }, times: { salvage: 1.55 } },
    { plus: { elites: 4 }, times: { salvage: 1.85 } },
  ] },
  bloodMoney: { build: 'fortune', sort: 'gamble', ranks: [
    { times: { harm: 1.25, score: 1.5, salvage: 1.5 } },
    { times: { harm: 1.35, score: 1.8, salvage: 1.8 } },
    { times: { harm: 1.45, score: 2.2, salvage: 2.2 } },
  ] },
  loadedDice: { build: 'fortune', sort: 'gamble', ranks: [
    { minTenths: 8, maxTenths: 17 },
    { minTenths: 9, maxTenths: 22 },
    { minTenths: 10, maxTenths: 30 },
  ] },
  coinToss: { build: 'fortune', sort: 'gamble', ranks: [{ prizes: 2 }, { prizes: 3 }, { prizes: 4 }] },
  slotGun: { build: 'fortune', sort: 'boon', plain: true, ranks: [
    { coins: 1, damage: 12, hops: 0 },
    { coins: 2, damage: 13, hops: 0 },
    { coins: 3, damage: 14, hops: 1 },
  ] },
  chum: { build: 'fortune', sort: 'gamble', ranks: [
    { times: { crowd: 1.2 }, kills: 25, salvage: 6 },
    { times: { crowd: 1.35 }, kills: 25, salvage: 12 },
    { times: { crowd: 1.5 }, kills: 25, salvage: 20 },
  ] },
  carnival: { build: 'fortune', sort: 'evolution', evolves: { from: 'powderKeg', partner: 'mostWanted' }, ranks: [
    { radii: 10, damage: 110, reloadSeconds: 0.5, rocketDamage: 120, rocketMetres: 120 },
  ] },
  jackpot: { build: 'fortune', sort: 'evolution', evolves: { from: 'slotGun', partner: 'scrapShield' }, ranks: [
    { reloadSeconds: 0.2, fountains: 5, damage: 10, pieces: 12, payout: 18 },
  ] },
} as const satisfies Record<string, Card>;
