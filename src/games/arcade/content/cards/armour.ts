import type { Card } from './card';

export const ARMOUR_CARDS = {
  leech: { build: 'armour', sort: 'boon', ranks: [{}] },
  spite: { build: 'armour', sort: 'boon', ranks: [{}] },
  secondWind: { build: 'armour', sort: 'boon', ranks: [{}] },
  mirror: { build: 'armour', sort: 'boon', ranks: [{}] },
  halo: { build: 'armour', sort: 'boon', plain: true, ranks: [{}] },
  bulkheads: { build: 'armour', sort: 'boon', plain: true, ranks: [{ times: { hull: 1.35 } }] },
  capacitors: { build: 'armour', sort: 'boon', plain: true, ranks: [{ times: { shield: 1.45 } }] },
  ironclad: { build: 'armour', sort: 'trade-off', ranks: [{ plus: { armour: 5 }, times: { speed: 0.9 } }] },
} as const satisfies Record<string, Card>;
