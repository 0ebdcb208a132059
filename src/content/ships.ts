import type { Gun, Hull } from '../flight/rules';

const cannon: Gun = { damage: 8, speed: 780, range: 290, shotRadius: 4, reloadSeconds: 0.12, fan: 1, spread: 0 };

export const SHIPS = {
  scout: {
    name: 'Scout',
    radius: 24,
    mass: 2,
    hull: 100,
    shield: 50,
    armour: 0,
    cruise: 200,
    acceleration: 400,
    turnRate: 9,
    turbo: 2.5,
    gun: cannon,
  },
} satisfies Record<string, Hull>;
