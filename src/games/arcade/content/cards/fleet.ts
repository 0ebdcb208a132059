import type { Card } from './card';

// prettier-ignore
export const FLEET_CARDS = {
  orbiters: { build: 'fleet', sort: 'boon', plain: true, ranks: [
    { blades: 2, damage: 28 },
    { blades: 3, damage: 42 },
    { blades: 5, damage: 46 },
  ] },
  wingmen: { build: 'fleet', sort: 'boon', plain: true, ranks: [
    { ships: 1, damage: 12, reloadSeconds: 0.5, rebuildSeconds: 6 },
    { ships: 2, damage: 13, reloadSeconds: 0.5, rebuildSeconds: 6 },
    { ships: 4, damage: 13, reloadSeconds: 0.5, rebuildSeconds: 6 },
  ] },
  swifts: { build: 'fleet', sort: 'boon', plain: true, ranks: [
    { swifts: 3, reloadSeconds: 1.5, damage: 34, blast: 0 },
    { swifts: 5, reloadSeconds: 0.8, damage: 40, blast: 0 },
    { swifts: 8, reloadSeconds: 0.5, damage: 42, blast: 60 },
  ] },
  flail: { build: 'fleet', sort: 'trade-off', ranks: [
    { balls: 1, damage: 110, times: { speed: 0.95 } },
    { balls: 1, damage: 220, times: { speed: 0.95 } },
    { balls: 2, damage: 220, times: { speed: 0.95 } },
  ] },
  decoy: { build: 'fleet', sort: 'boon', ranks: [
    { reloadSeconds: 9, damage: 130, metres: 150 },
    { reloadSeconds: 7, damage: 230, metres: 180 },
    { reloadSeconds: 5, damage: 320, metres: 220 },
  ] },
  rearguard: { build: 'fleet', sort: 'boon', ranks: [
    { shots: 2, restSeconds: 6, halfAngle: 0.7 },
    { shots: 4, restSeconds: 6, halfAngle: 0.95 },
    { shots: 6, restSeconds: 5, halfAngle: 1.3 },
  ] },
  medic: { build: 'fleet', sort: 'boon', ranks: [
    { calmSeconds: 4, share: 0.01, mendSeconds: 1 },
    { calmSeconds: 3, share: 0.01, mendSeconds: 0.7 },
    { calmSeconds: 2, share: 0.01, mendSeconds: 0.5 },
  ] },
  tug: { build: 'fleet', sort: 'boon', ranks: [
    { tugs: 1, times: { barRate: 1.1 } },
    { tugs: 2, times: { barRate: 1.2 } },
    { tugs: 3, times: { barRate: 1.35 } },
  ] },
  spotter: { build: 'fleet', sort: 'boon', ranks: [{ share: 0.2, marks: 1 }, { share: 0.4, marks: 1 }, { share: 0.6, marks: 2 }] },
  pennant: { build: 'fleet', sort: 'boon', ranks: [
    { times: { cardDamage: 1.2, cardRate: 1 } },
    { times: { cardDamage: 1.45, cardRate: 1 } },
    { times: { cardDamage: 1.6, cardRate: 1.15 } },
  ] },
  sawmill: { build: 'fleet', sort: 'evolution', evolves: { from: 'orbiters', partner: 'flail' }, ranks: [
    { blades: 7, damage: 62 },
  ] },
  armada: { build: 'fleet', sort: 'evolution', evolves: { from: 'wingmen', partner: 'pennant' }, ranks: [
    { ships: 10, damage: 23, reloadSeconds: 0.8, rebuildSeconds: 1.5 },
  ] },
} as const satisfies Record<string, Card>;
