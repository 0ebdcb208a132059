import type { Gun } from '../sim/rules';

export const GUN_NAMES = ['cannon', 'scatter', 'ion', 'mine', 'missile', 'arc', 'beam', 'rail'] as const;
export type GunName = (typeof GUN_NAMES)[number];

export interface GunModel {
  price: number;
  /** At tier 1. */
  gun: Gun;
}

/** Each tier's multipliers of the damage and the price of tier 1. */
export const GUN_TIERS = [
  { damage: 1, price: 1 },
  { damage: 1.3, price: 1.5 },
  { damage: 1.65, price: 9 },
  { damage: 2.05, price: 24 },
  { damage: 2.5, price: 50 },
] as const;

/** A speed at which a shot crosses its whole range within a tick. */
const HITSCAN = 30_000;

/** A gun fires one shot at a time unless it has a `fan`. */
function priced(price: number, gun: Omit<Gun, 'fan' | 'spread'> & Partial<Gun>): GunModel {
  return { price, gun: { fan: 1, spread: 0, ...gun } };
}

export const GUNS: Readonly<Record<GunName, GunModel>> = {
  cannon: priced(120, { damage: 8, speed: 780, range: 290, shotRadius: 4, reloadSeconds: 7 / 60 }),
  scatter: priced(200, {
    kind: 'scatter',
    damage: 8,
    speed: 700,
    range: 200,
    shotRadius: 3,
    reloadSeconds: 0.5,
    fan: 7,
    spread: 0.13,
  }),
  ion: priced(240, { kind: 'ion', damage: 16, speed: 640, range: 290, shotRadius: 6, reloadSeconds: 0.28 }),
  mine: priced(220, { kind: 'mine', damage: 52, speed: 18, range: 320, shotRadius: 24, reloadSeconds: 0.9, blast: 90 }),
  missile: priced(380, {
    kind: 'missile',
    damage: 52,
    speed: 400,
    range: 340,
    shotRadius: 5,
    reloadSeconds: 1.1,
    blast: 110,
    homing: 2.4,
  }),
  arc: priced(420, {
    kind: 'arc',
    damage: 16,
    speed: HITSCAN,
    range: 240,
    shotRadius: 3,
    reloadSeconds: 0.36,
    hops: 3,
  }),
  beam: priced(480, { kind: 'beam', damage: 3.6, speed: HITSCAN, range: 260, shotRadius: 2, reloadSeconds: 0.1 }),
  rail: priced(520, {
    kind: 'rail',
    damage: 50,
    speed: HITSCAN,
    range: 400,
    shotRadius: 3,
    reloadSeconds: 1.3,
    pierce: 99,
  }),
};
