import type { HullStats } from '../sim/rules';

export const SHIP_NAMES = ['scout', 'courier', 'prospector', 'interceptor', 'gunship', 'cruiser'] as const;
export type ShipName = (typeof SHIP_NAMES)[number];

export interface PlayerHull extends HullStats {
  price: number;
  /** Units of cargo. */
  hold: number;
  mounts: number;
  /** How many modules it takes. */
  slots: number;
}

export const SHIPS: Readonly<Record<ShipName, PlayerHull>> = {
  scout: {
    price: 0,
    radius: 24,
    mass: 2,
    hull: 100,
    shield: 50,
    armour: 0,
    cruise: 200,
    acceleration: 400,
    turnRate: 9,
    turbo: 2.5,
    hold: 20,
    mounts: 1,
    slots: 3,
  },
  courier: {
    price: 2400,
    radius: 27,
    mass: 2.6,
    hull: 120,
    shield: 60,
    armour: 0,
    cruise: 275,
    acceleration: 380,
    turnRate: 5.5,
    turbo: 2.5,
    hold: 45,
    mounts: 2,
    slots: 4,
  },
  prospector: {
    price: 2800,
    radius: 32,
    mass: 5,
    hull: 190,
    shield: 60,
    armour: 1.5,
    cruise: 175,
    acceleration: 300,
    turnRate: 5,
    turbo: 2.5,
    hold: 80,
    mounts: 2,
    slots: 5,
  },
  interceptor: {
    price: 4000,
    radius: 21,
    mass: 1.6,
    hull: 95,
    shield: 120,
    armour: 0,
    cruise: 245,
    acceleration: 720,
    turnRate: 13,
    turbo: 2.5,
    hold: 12,
    mounts: 2,
    slots: 4,
  },
  gunship: {
    price: 9500,
    radius: 32,
    mass: 5.5,
    hull: 230,
    shield: 110,
    armour: 2.5,
    cruise: 195,
    acceleration: 380,
    turnRate: 6,
    turbo: 2.5,
    hold: 35,
    mounts: 3,
    slots: 6,
  },
  cruiser: {
    price: 22_000,
    radius: 40,
    mass: 12,
    hull: 400,
    shield: 190,
    armour: 4,
    cruise: 165,
    acceleration: 270,
    turnRate: 3.6,
    turbo: 2.5,
    hold: 60,
    mounts: 4,
    slots: 8,
  },
};
