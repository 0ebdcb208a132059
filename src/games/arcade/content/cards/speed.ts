import type { Card } from './card';

// prettier-ignore
export const SPEED_CARDS = {
  /** `damage` is dealt under turbo, and `cruiseShare` of it at speed without. */
  afterburner: { build: 'speed', sort: 'boon', ranks: [
    { damage: 16, reach: 75, cruiseShare: 0 },
    { damage: 40, reach: 75, cruiseShare: 0.5 },
    { damage: 56, reach: 100, cruiseShare: 0.5 },
  ] },
  batteringRam: { build: 'speed', sort: 'boon', ranks: [
    { plus: { crashProof: 1 }, damage: 130, reach: 45, needsTurbo: true },
    { plus: { crashProof: 1 }, damage: 220, reach: 70, needsTurbo: false },
    { plus: { crashProof: 1 }, damage: 380, reach: 130, needsTurbo: false },
  ] },
  retroBlast: { build: 'speed', sort: 'boon', ranks: [
    { pellets: 9, damage: 12, spread: 0.12, reloadSeconds: 1.2 },
    { pellets: 15, damage: 24, spread: 0.085, reloadSeconds: 1 },
    { pellets: 25, damage: 32, spread: 0.07, reloadSeconds: 0.8 },
  ] },
  slipstream: { build: 'speed', sort: 'boon', ranks: [{ power: 1.35 }, { power: 1.75 }, { power: 2.3 }] },
  scavenger: { build: 'speed', sort: 'boon', ranks: [
    { fuel: 1 / 3, swarmerFuel: 0.03, turboPower: 1 },
    { fuel: 0.5, swarmerFuel: 0.04, turboPower: 1.5 },
    { fuel: 0.75, swarmerFuel: 0.05, turboPower: 2.2 },
  ] },
  caltrops: { build: 'speed', sort: 'boon', plain: true, ranks: [
    { mines: 1, damage: 40, reloadSeconds: 3 },
    { mines: 2, damage: 65, reloadSeconds: 2.5 },
    { mines: 3, damage: 70, reloadSeconds: 2 },
  ] },
  featherweight: { build: 'speed', sort: 'trade-off', ranks: [
    { times: { speed: 1.2, hull: 0.8, cardRate: 1 } },
    { times: { speed: 1.25, hull: 0.8, cardRate: 1.2 } },
    { times: { speed: 1.3, hull: 0.8, cardRate: 1.5 } },
  ] },
  redline: { build: 'speed', sort: 'trade-off', ranks: [
    { times: { fireRate: 1.35, shield: 0.6 } },
    { times: { fireRate: 1.75, shield: 0.5 } },
    { times: { fireRate: 2.25, shield: 0.4 } },
  ] },
  bowWave: { build: 'speed', sort: 'boon', plain: true, ranks: [
    { damage: 60, degrees: 110, reach: 250, reloadSeconds: 1 },
    { damage: 105, degrees: 150, reach: 270, reloadSeconds: 0.9 },
    { damage: 150, degrees: 200, reach: 290, reloadSeconds: 0.8 },
  ] },
  lasso: { build: 'speed', sort: 'boon', ranks: [
    { blasts: 1, damage: 200, ropeMetres: 1000 },
    { blasts: 2, damage: 220, ropeMetres: 1200 },
    { blasts: 3, damage: 260, ropeMetres: 1400 },
  ] },
  comet: { build: 'speed', sort: 'evolution', evolves: { from: 'afterburner', partner: 'slipstream' }, ranks: [
    { damage: 48, reach: 65, lifeSeconds: 1.7 },
  ] },
  sonicBoom: { build: 'speed', sort: 'evolution', evolves: { from: 'bowWave', partner: 'featherweight' }, ranks: [
    { damage: 290, reach: 360, reloadSeconds: 0.5 },
  ] },
} as const satisfies Record<string, Card>;
