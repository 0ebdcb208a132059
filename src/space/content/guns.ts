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
const GUN_STATS = {
  cannon: { damage: 8, speed: 780, range: 290, shotRadius: 4, reloadSeconds: 7 / 60 },
  scatter: { damage: 8, speed: 700, range: 200, shotRadius: 3, reloadSeconds: 0.5, fan: 7, spread: 0.13 },
  ion: { damage: 16, speed: 640, range: 290, shotRadius: 6, reloadSeconds: 0.28 },
  mine: { damage: 52, speed: 18, range: 320, shotRadius: 24, reloadSeconds: 0.9, blast: 90 },
  missile: { damage: 52, speed: 400, range: 340, shotRadius: 5, reloadSeconds: 1.1, blast: 110, homing: 2.4 },
  arc: { damage: 16, speed: HITSCAN, range: 240, shotRadius: 3, reloadSeconds: 0.36, hops: 3 },
  beam: { damage: 3.6, speed: HITSCAN, range: 260, shotRadius: 2, reloadSeconds: 0.1 },
  rail: { damage: 50, speed: HITSCAN, range: 400, shotRadius: 3, reloadSeconds: 1.3, pierce: 99 },
};

/** The cannon fires plain bolts. Every other gun fires the kind of shot that it is named after. */
function priced(name: GunName, price: number): GunModel {
  return { price, gun: { fan: 1, spread: 0, ...(name !== 'cannon' && { kind: name }), ...GUN_STATS[name] } };
}

export const GUNS: Readonly<Record<GunName, GunModel>> = {
  cannon: priced('cannon', 120),
  scatter: priced('scatter', 200),
  ion: priced('ion', 240),
  mine: priced('mine', 220),
  missile: priced('missile', 380),
  arc: priced('arc', 420),
  beam: priced('beam', 480),
  rail: priced('rail', 520),
};
