import type { Card } from './card';

export const FORTUNE_CARDS = {
  scrapShield: { build: 'fortune', sort: 'boon', ranks: [{}] },
  powderKeg: { build: 'fortune', sort: 'boon', ranks: [{}] },
  quartermaster: { build: 'fortune', sort: 'boon', ranks: [{ times: { prices: 0.85 } }] },
  hotStreak: { build: 'fortune', sort: 'gamble', ranks: [{}] },
  mostWanted: { build: 'fortune', sort: 'gamble', ranks: [{ plus: { elites: 2 }, times: { salvage: 1.3 } }] },
  bloodMoney: { build: 'fortune', sort: 'gamble', ranks: [{ times: { harm: 1.25, score: 1.5, salvage: 1.5 } }] },
  loadedDice: { build: 'fortune', sort: 'gamble', ranks: [{}] },
  coinToss: { build: 'fortune', sort: 'gamble', ranks: [{}] },
} as const satisfies Record<string, Card>;
