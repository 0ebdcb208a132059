import type { Card } from './card';

// prettier-ignore
export const ORDNANCE_CARDS = {
  sentry: { build: 'ordnance', sort: 'boon', ranks: [
    { everySeconds: 6, lifeSeconds: 9, damage: 9 },
    { everySeconds: 4, lifeSeconds: 10, damage: 13 },
    { everySeconds: 3, lifeSeconds: 12, damage: 16 },
  ] },
  mortar: { build: 'ordnance', sort: 'boon', plain: true, ranks: [
    { everySeconds: 2.5, shells: 1, damage: 64 },
    { everySeconds: 2.5, shells: 2, damage: 72 },
    { everySeconds: 2, shells: 3, damage: 72 },
  ] },
  rocketPod: { build: 'ordnance', sort: 'boon', plain: true, ranks: [
    { everySeconds: 2, rockets: 2, damage: 24 },
    { everySeconds: 2, rockets: 4, damage: 27 },
    { everySeconds: 2, rockets: 7, damage: 28 },
  ] },
  boomerang: { build: 'ordnance', sort: 'boon', ranks: [
    { boomerangs: 1, damage: 24 },
    { boomerangs: 2, damage: 28 },
    { boomerangs: 3, damage: 34 },
  ] },
  clusterBomb: { build: 'ordnance', sort: 'boon', ranks: [
    { everySeconds: 3, bomblets: 5, damage: 44 },
    { everySeconds: 2.5, bomblets: 8, damage: 60 },
    { everySeconds: 2, bomblets: 12, damage: 90 },
  ] },
  torpedo: { build: 'ordnance', sort: 'boon', ranks: [
    { everySeconds: 6, metres: 130, damage: 150 },
    { everySeconds: 5, metres: 170, damage: 280 },
    { everySeconds: 4, metres: 220, damage: 400 },
  ] },
  limpet: { build: 'ordnance', sort: 'boon', ranks: [
    { metres: 130, everySeconds: 2, damage: 70 },
    { metres: 160, everySeconds: 1.2, damage: 90 },
    { metres: 190, everySeconds: 0.7, damage: 90 },
  ] },
  strafingRun: { build: 'ordnance', sort: 'boon', ranks: [
    { straightSeconds: 1.2, lines: 1, damage: 90 },
    { straightSeconds: 1, lines: 2, damage: 100 },
    { straightSeconds: 0.8, lines: 3, damage: 110 },
  ] },
  bigBang: { build: 'ordnance', sort: 'boon', ranks: [
    { times: { cardReach: 1.25 } },
    { times: { cardReach: 1.5 } },
    { times: { cardReach: 1.8 } },
  ] },
  hotLoad: { build: 'ordnance', sort: 'trade-off', ranks: [
    { times: { cardDamage: 1.35, damage: 0.8 } },
    { times: { cardDamage: 1.7, damage: 0.8 } },
    { times: { cardDamage: 2.1, damage: 0.8 } },
  ] },
  stockade: { build: 'ordnance', sort: 'evolution', evolves: { from: 'sentry', partner: 'limpet' }, ranks: [
    { everySeconds: 1.5, lifeSeconds: 9, damage: 24, fenceDamage: 40 },
  ] },
  meteorShower: { build: 'ordnance', sort: 'evolution', evolves: { from: 'mortar', partner: 'bigBang' }, ranks: [
    { perSecond: 5, damage: 130 },
  ] },
} as const satisfies Record<string, Card>;
