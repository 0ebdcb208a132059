import type { Card } from './card';

// prettier-ignore
export const STORM_CARDS = {
  chainLightning: { build: 'storm', sort: 'boon', plain: true, ranks: [
    { everySeconds: 1.5, leaps: 2, damage: 30 },
    { everySeconds: 1.2, leaps: 4, damage: 54 },
    { everySeconds: 1, leaps: 7, damage: 80 },
  ] },
  static: { build: 'storm', sort: 'boon', ranks: [
    { metres: 700, bolts: 4, damage: 17 },
    { metres: 600, bolts: 6, damage: 23 },
    { metres: 500, bolts: 9, damage: 23 },
  ] },
  lightningRod: { build: 'storm', sort: 'boon', ranks: [
    { everySeconds: 2, rods: 1, damage: 13 },
    { everySeconds: 1, rods: 1, damage: 24 },
    { everySeconds: 1, rods: 3, damage: 38 },
  ] },
  ballLightning: { build: 'storm', sort: 'boon', ranks: [
    { everySeconds: 4, balls: 1, damage: 12 },
    { everySeconds: 4, balls: 2, damage: 14 },
    { everySeconds: 4, balls: 3, damage: 17 },
  ] },
  hail: { build: 'storm', sort: 'boon', plain: true, ranks: [
    { everySeconds: 2.5, stones: 6, damage: 16 },
    { everySeconds: 2, stones: 10, damage: 17 },
    { everySeconds: 2, stones: 16, damage: 18 },
  ] },
  frostbite: { build: 'storm', sort: 'boon', ranks: [
    { metres: 90, splinters: 3, damage: 14 },
    { metres: 120, splinters: 5, damage: 22 },
    { metres: 150, splinters: 8, damage: 30 },
  ] },
  gust: { build: 'storm', sort: 'boon', ranks: [
    { everySeconds: 2.5, metres: 220, damage: 110 },
    { everySeconds: 2, metres: 260, damage: 180 },
    { everySeconds: 1.5, metres: 300, damage: 240 },
  ] },
  eyeOfTheStorm: { build: 'storm', sort: 'boon', ranks: [
    { metres: 170, growthSeconds: 8, damage: 80 },
    { metres: 210, growthSeconds: 6, damage: 130 },
    { metres: 250, growthSeconds: 4, damage: 180 },
  ] },
  liveWire: { build: 'storm', sort: 'trade-off', ranks: [
    { arcs: 1, damage: 14, times: { pulseDamage: 0.75 } },
    { arcs: 2, damage: 16, times: { pulseDamage: 0.75 } },
    { arcs: 3, damage: 19, times: { pulseDamage: 0.75 } },
  ] },
  squall: { build: 'storm', sort: 'boon', ranks: [
    { times: { cardRate: 1.2 } },
    { times: { cardRate: 1.45 } },
    { times: { cardRate: 1.75 } },
  ] },
  thunderhead: { build: 'storm', sort: 'evolution', evolves: { from: 'chainLightning', partner: 'static' }, ranks: [
    { forks: 10, restSeconds: 1, leaps: 3, damage: 60 },
  ] },
  blizzard: { build: 'storm', sort: 'evolution', evolves: { from: 'hail', partner: 'gust' }, ranks: [
    { metres: 280, damage: 270 },
  ] },
} as const satisfies Record<string, Card>;
