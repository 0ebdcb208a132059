import type { Card } from './card';

export const GUN_CARDS = {
  ricochet: { build: 'guns', sort: 'boon', plain: true, ranks: [{ plus: { hops: 1 } }] },
  bloodhound: { build: 'guns', sort: 'boon', ranks: [{ plus: { homing: 4 }, times: { range: 1.15 } }] },
  tailGunner: { build: 'guns', sort: 'boon', plain: true, ranks: [{}] },
  shrapnel: { build: 'guns', sort: 'boon', plain: true, ranks: [{}] },
  deadeye: { build: 'guns', sort: 'boon', ranks: [{}] },
  hairTrigger: { build: 'guns', sort: 'boon', plain: true, ranks: [{ times: { fireRate: 1.2 } }] },
  heavyRounds: { build: 'guns', sort: 'trade-off', ranks: [{ times: { damage: 1.4, range: 0.85 } }] },
  glassCannon: { build: 'guns', sort: 'trade-off', ranks: [{ times: { damage: 1.5, hull: 0.7 } }] },
} as const satisfies Record<string, Card>;
