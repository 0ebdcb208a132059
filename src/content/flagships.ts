import type { AttackPlan, Gun, RaiderHull } from '../flight/rules';

/** Sixty bolts leave less than a ship's width between them for as far as they fly. */
const ringGun: Gun = { damage: 17, speed: 175, range: 440, shotRadius: 7.5, reloadSeconds: 0, fan: 60, spread: 0 };
const laneGun: Gun = { damage: 11, speed: 380, range: 620, shotRadius: 6, reloadSeconds: 0.11, fan: 3, spread: 0.5 };
const sweepGun: Gun = { damage: 10, speed: 300, range: 520, shotRadius: 5, reloadSeconds: 0.05, fan: 1, spread: 0 };

const ring: AttackPlan = { kind: 'ring', gun: ringGun, gapHalfAngle: 0.42, tellSeconds: 1.4, restSeconds: 2.2 };
const tightRing: AttackPlan = { ...ring, gapHalfAngle: 0.34, tellSeconds: 1.15, restSeconds: 1.7 };
const lanes: AttackPlan = { kind: 'lanes', gun: laneGun, seconds: 0.9, tellSeconds: 0.9, restSeconds: 1.2 };
const launch: AttackPlan = { kind: 'launch', model: 'chaser', count: 2, tellSeconds: 0.9, restSeconds: 1.8 };

export const FLAGSHIPS = {
  tollkeeper: {
    name: 'The Tollkeeper',
    habit: 'flagship',
    radius: 84,
    mass: 400,
    hull: 1900,
    shield: 0,
    armour: 6.5,
    cruise: 110,
    acceleration: 200,
    turnRate: 0.9,
    turbo: 2.8,
    ram: { damage: 8, fatal: false },
    phases: [
      { from: 1, openSeconds: 5, attacks: [ring, lanes, ring, launch, lanes] },
      {
        from: 0.5,
        openSeconds: 4.5,
        attacks: [
          tightRing,
          { kind: 'sweep', gun: sweepGun, halfAngle: 0.55, seconds: 1.3, tellSeconds: 1.1, restSeconds: 1.1 },
          { ...launch, model: 'shard', count: 4, restSeconds: 1.2 },
          tightRing,
          { ...lanes, gun: { ...laneGun, fan: 5 }, restSeconds: 0.9 },
        ],
      },
    ],
    salvage: 140,
    charge: 1,
    points: 5000,
  },
} satisfies Record<string, RaiderHull>;
