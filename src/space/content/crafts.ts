// Friendly hulls, and what the player can build and buy to work for them.

import type { CraftHull, Gun } from '../sim/rules';
import type { Supply } from '../sim/state';
import { SHIPS } from './ships';

const unarmoured = { shield: 0, armour: 0, turbo: 1 };
const stationary = { ...unarmoured, mass: 1000, cruise: 0, acceleration: 0, turnRate: 0 };

export const CRAFTS = {
  station: { ...stationary, name: 'Station', kind: 'station', radius: 130, hull: 1 },
  depot: { ...stationary, name: 'Depot', kind: 'station', radius: 80, hull: 1 },
  rival: { ...SHIPS.scout, name: 'Rival', kind: 'rival' },
  outpost: { ...stationary, name: 'Outpost', kind: 'outpost', radius: 46, hull: 900 },
  platform: { ...stationary, name: 'Platform', kind: 'platform', radius: 32, hull: 500 },
  transport: {
    ...unarmoured,
    name: 'Transport',
    kind: 'transport',
    radius: 30,
    mass: 8,
    hull: 260,
    cruise: 175,
    acceleration: 220,
    turnRate: 2.4,
  },
  freighter: {
    ...unarmoured,
    name: 'Freighter',
    kind: 'civilian',
    radius: 40,
    mass: 16,
    hull: 220,
    cruise: 145,
    acceleration: 120,
    turnRate: 1.3,
  },
  convoy: {
    ...unarmoured,
    name: 'Freighter',
    kind: 'freighter',
    radius: 46,
    mass: 30,
    hull: 300,
    armour: 3,
    cruise: 160,
    acceleration: 170,
    turnRate: 1.4,
  },
  robot: {
    ...unarmoured,
    name: 'Robot',
    kind: 'robot',
    radius: 26,
    mass: 4,
    hull: 260,
    cruise: 130,
    acceleration: 320,
    turnRate: 3,
  },
  relay: { ...stationary, name: 'Relay', kind: 'outpost', radius: 50, hull: 400 },
  hulk: {
    ...unarmoured,
    name: 'Hulk',
    kind: 'transport',
    radius: 38,
    mass: 14,
    hull: 420,
    cruise: 125,
    acceleration: 150,
    turnRate: 1.6,
  },
  leviathan: {
    ...unarmoured,
    name: 'Leviathan',
    kind: 'leviathan',
    radius: 105,
    mass: 3000,
    hull: 1,
    cruise: 165,
    acceleration: 420,
    turnRate: 2.6,
    turbo: 4,
  },
  civilian: {
    ...unarmoured,
    name: 'Shuttle',
    kind: 'civilian',
    radius: 17,
    mass: 1.4,
    hull: 70,
    cruise: 190,
    acceleration: 260,
    turnRate: 3.5,
  },
  drone: {
    ...unarmoured,
    name: 'Drone',
    kind: 'drone',
    radius: 9,
    mass: 0.15,
    hull: 30,
    cruise: 310,
    acceleration: 900,
    turnRate: 10,
  },
} satisfies Record<string, CraftHull>;

export const BUILDING_KINDS = ['outpost', 'platform'] as const;
export type BuildingKind = (typeof BUILDING_KINDS)[number];

export const MAX_BUILDINGS: Readonly<Record<BuildingKind, number>> = { outpost: 3, platform: 6 };

/** This table and the next two have one row for each upgrade level. */
export const OUTPOST_LEVELS = [
  { price: 420, hull: CRAFTS.outpost.hull, secondsEach: 6, storage: 40 },
  { price: 800, hull: 1600, secondsEach: 3, storage: 90 },
  { price: 2400, hull: 2800, secondsEach: 2, storage: 200 },
] as const;

const turret: Gun = { damage: 9, speed: 820, range: 380, shotRadius: 4, reloadSeconds: 0.25, fan: 1, spread: 0 };

export const PLATFORM_LEVELS = [
  { price: 240, hull: CRAFTS.platform.hull, gun: turret },
  { price: 560, hull: 1000, gun: { ...turret, damage: 15, range: 440, reloadSeconds: 0.2 } },
  {
    price: 1700,
    hull: 1800,
    gun: { ...turret, kind: 'missile', damage: 70, speed: 440, range: 520, reloadSeconds: 0.6, blast: 100, homing: 4 },
  },
] as const satisfies readonly { price: number; hull: number; gun: Gun }[];

/** `till` is how much salvage waits at the station before the line stops. */
export const TRANSPORT_LINE_LEVELS = [
  { price: 360, load: 20, till: 800 },
  { price: 700, load: 50, till: 2400 },
  { price: 2000, load: 120, till: 7000 },
] as const;

/** The price of each drone, the first included. */
export const DRONE_PRICES = [60, 60, 90, 180, 340, 600] as const;

export const DRILL_LEVELS = [
  { price: 0, load: 1, hull: 30 },
  { price: 420, load: 2, hull: 60 },
  { price: 1400, load: 3, hull: 100 },
  { price: 3600, load: 5, hull: 160 },
] as const;

export const SUPPLY_PRICES: Readonly<Record<Supply, number>> = { repair: 40, emp: 70, stasis: 60 };
export const MAX_SUPPLIES = 5;
