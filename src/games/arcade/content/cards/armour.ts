import type { Card } from './card';

// prettier-ignore
export const ARMOUR_CARDS = {
  leech: { build: 'armour', sort: 'boon', ranks: [{ share: 0.01 }, { share: 0.02 }, { share: 0.03 }] },
  spite: { build: 'armour', sort: 'boon', ranks: [
    { bolts: 10, damage: 22, homing: 0, restSeconds: 0 },
    { bolts: 16, damage: 36, homing: 0, restSeconds: 0.3 },
    { bolts: 20, damage: 40, homing: 7, restSeconds: 0.3 },
  ] },
  secondWind: { build: 'armour', sort: 'boon', ranks: [{ share: 0.4, uses: 1 }, { share: 0.65, uses: 1 }, { share: 0.65, uses: 2 }] },
  mirror: { build: 'armour', sort: 'boon', ranks: [
    { reloadSeconds: 3, bolts: 1 },
    { reloadSeconds: 2, bolts: 2 },
    { reloadSeconds: 1.5, bolts: 3 },
  ] },
  halo: { build: 'armour', sort: 'boon', plain: true, ranks: [
    { reloadSeconds: 2, metres: 115, damage: 34 },
    { reloadSeconds: 1.5, metres: 140, damage: 85 },
    { reloadSeconds: 1, metres: 170, damage: 95 },
  ] },
  bulkheads: { build: 'armour', sort: 'boon', plain: true, ranks: [
    { times: { hull: 1.35 }, mendShare: 0 },
    { times: { hull: 1.75 }, mendShare: 0 },
    { times: { hull: 2.2 }, mendShare: 0.2 },
  ] },
  capacitors: { build: 'armour', sort: 'boon', plain: true, ranks: [
    { times: { shield: 1.45 }, damage: 0, restSeconds: 0 },
    { times: { shield: 2 }, damage: 0, restSeconds: 0 },
    { times: { shield: 2.6 }, damage: 150, restSeconds: 3 },
  ] },
  ironclad: { build: 'armour', sort: 'trade-off', ranks: [
    { plus: { armour: 5 }, times: { speed: 0.9 } },
    { plus: { armour: 7 }, times: { speed: 0.9 } },
    { plus: { armour: 9, crashProof: 1 }, times: { speed: 0.9 } },
  ] },
  shieldBash: { build: 'armour', sort: 'boon', ranks: [
    { reloadSeconds: 1.5, share: 1.3, halfAngle: 0.6 },
    { reloadSeconds: 1.5, share: 2.4, halfAngle: 0.8 },
    { reloadSeconds: 1.5, share: 3.8, halfAngle: 1.2 },
  ] },
  temper: { build: 'armour', sort: 'boon', ranks: [{ gain: 0.03, hits: 10 }, { gain: 0.06, hits: 10 }, { gain: 0.11, hits: 10 }] },
  corona: { build: 'armour', sort: 'evolution', evolves: { from: 'halo', partner: 'temper' }, ranks: [
    { metres: 150, damage: 45, lashMetres: 320, lashDamage: 120, reloadSeconds: 0.5 },
  ] },
  kaleidoscope: { build: 'armour', sort: 'evolution', evolves: { from: 'mirror', partner: 'capacitors' }, ranks: [
    { facets: 8, metres: 84, mirrorSeconds: 0.5, reloadSeconds: 0.25, rays: 2, damage: 30 },
  ] },
} as const satisfies Record<string, Card>;
