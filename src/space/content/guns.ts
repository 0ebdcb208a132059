import type { Gun } from '../sim/rules';

/** The guns that shops sell. */
export const GUN_NAMES = ['cannon', 'scatter', 'ion', 'mine', 'missile', 'arc', 'beam', 'rail'] as const;
/** The guns that are won from the campaign's outlaws, in the order of their worlds. The campaign gives their shots their effects. */
export const OUTLAW_GUN_NAMES = [
  'ricochet',
  'harpoon',
  'auger',
  'snare',
  'prism',
  'icicle',
  'torch',
  'sinker',
] as const;
export type ShopGunName = (typeof GUN_NAMES)[number];
export type OutlawGunName = (typeof OUTLAW_GUN_NAMES)[number];
export type GunName = ShopGunName | OutlawGunName;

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
  ricochet: { damage: 17, speed: 820, range: 290, shotRadius: 4, reloadSeconds: 0.3 },
  harpoon: { damage: 60, speed: 950, range: 340, shotRadius: 4, reloadSeconds: 0.9 },
  auger: { damage: 10, speed: 330, range: 320, shotRadius: 9, reloadSeconds: 1, pierce: 3 },
  snare: { damage: 12, speed: 560, range: 270, shotRadius: 4, reloadSeconds: 0.9, fan: 2, spread: 0.36 },
  prism: { damage: 22, speed: 900, range: 300, shotRadius: 4, reloadSeconds: 0.45 },
  icicle: { damage: 14, speed: 760, range: 280, shotRadius: 4, reloadSeconds: 0.34 },
  torch: { damage: 2, speed: 520, range: 170, shotRadius: 9, reloadSeconds: 0.12, fan: 3, spread: 0.22, pierce: 99 },
  sinker: { damage: 11, speed: 420, range: 320, shotRadius: 6, reloadSeconds: 1.8 },
};

/** The cannon fires plain bolts. Every other gun fires the kind of shot that it is named after. */
function priced(name: ShopGunName, price: number): GunModel {
  return { price, gun: { fan: 1, spread: 0, ...(name !== 'cannon' && { kind: name }), ...GUN_STATS[name] } };
}

/** An outlaw's gun fires bolts with a look of their own. Its price is only what its tiers are reckoned from. */
function won(name: OutlawGunName, price: number): GunModel {
  return { price, gun: { fan: 1, spread: 0, look: name, ...GUN_STATS[name] } };
}

export function isOutlawGun(name: string | undefined): name is OutlawGunName {
  return OUTLAW_GUN_NAMES.some((gun) => gun === name);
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
  ricochet: won('ricochet', 200),
  harpoon: won('harpoon', 240),
  auger: won('auger', 280),
  snare: won('snare', 320),
  prism: won('prism', 360),
  icicle: won('icicle', 400),
  torch: won('torch', 440),
  sinker: won('sinker', 480),
};
