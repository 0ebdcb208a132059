// The eight flagships. Their hulls differ so that each takes about as long, given how often its core can be opened.

import type { AttackPlan, Gun, FlagshipPhase, RaiderHull } from '../sim/rules';

const flagshipBase = {
  habit: 'flagship',
  radius: 84,
  mass: 400,
  shield: 0,
  armour: 0,
  guard: 0.9,
  breach: 0.09,
  cruise: 110,
  acceleration: 260,
  turnRate: 0.9,
  turbo: 2.8,
  ram: { damage: 8, fatal: false },
  salvage: 140,
  charge: 1,
  points: 5000,
} as const;

/** Sixty bolts leave less than a ship's width between them for as far as they fly. */
const ringGun: Gun = { damage: 17, speed: 175, range: 440, shotRadius: 7.5, reloadSeconds: 0, fan: 60, spread: 0 };
const laneGun: Gun = { damage: 11, speed: 380, range: 620, shotRadius: 6, reloadSeconds: 0.11, fan: 3, spread: 0.5 };
const sweepGun: Gun = { damage: 10, speed: 300, range: 520, shotRadius: 5, reloadSeconds: 0.05, fan: 1, spread: 0 };

const ring = { kind: 'ring', gun: ringGun, gapHalfAngle: 0.42, tellSeconds: 1.4, restSeconds: 2.2 } as const;
const tightRing = { ...ring, gapHalfAngle: 0.34, tellSeconds: 1.15, restSeconds: 1.7 };
const lanes = { kind: 'lanes', gun: laneGun, seconds: 0.9, tellSeconds: 0.9, restSeconds: 1.2 } as const;
const sweep = {
  kind: 'sweep',
  gun: sweepGun,
  halfAngle: 0.55,
  seconds: 1.3,
  tellSeconds: 1.1,
  restSeconds: 1.1,
} as const;
const comb = {
  kind: 'comb',
  gun: { ...laneGun, fan: 1 },
  count: 3,
  apartMetres: 130,
  seconds: 1,
  tellSeconds: 0.9,
  restSeconds: 1,
} as const;
const shells = {
  kind: 'shells',
  pattern: 'cluster',
  count: 4,
  reach: 75,
  damage: 24,
  tellSeconds: 1.1,
  restSeconds: 0.9,
} as const;
const charge = {
  kind: 'charge',
  speed: 620,
  beyondMetres: 130,
  damage: 30,
  tellSeconds: 1.15,
  restSeconds: 1.3,
} as const;

function launch(model: string, count: number): AttackPlan {
  return { kind: 'launch', model, count, tellSeconds: 0.9, restSeconds: 1.4 };
}

/** A gun whose shots are spread evenly round the flagship. */
function spokes(gun: Gun, fan: number): Gun {
  return { ...gun, fan, spread: (2 * Math.PI) / fan };
}

function phases(openSeconds: number, first: AttackPlan[], second: AttackPlan[]): FlagshipPhase[] {
  return [
    { from: 1, openSeconds, attacks: first },
    { from: 0.5, openSeconds: openSeconds * 0.9, attacks: second },
  ];
}

const surge: Gun = { ...laneGun, kind: 'surge', speed: 320 };
const swell = { ...comb, gun: { ...surge, fan: 1, reloadSeconds: 0.3 }, count: 5, apartMetres: 120 };
const paddles = { ...sweep, gun: { ...spokes(surge, 3), reloadSeconds: 0.14 }, halfAngle: 0.4 };

const grit: Gun = { ...laneGun, kind: 'scatter', shotRadius: 5, fan: 5, spread: 0.13, reloadSeconds: 0.3 };
const boulder = { kind: 'asteroid', radius: 46, hardness: 2.5 } as const;
const rockfall = { ...shells, pattern: 'ring', count: 4, leaves: boulder } as const;

const ion: Gun = { ...laneGun, kind: 'ion', damage: 8 };
const ionSweep = { ...sweep, gun: { ...ion, fan: 1 } };
const strikes = { ...shells, count: 5, reach: 62, damage: 20, tellSeconds: 0.95 };

const rail: Gun = { ...laneGun, kind: 'rail', pierce: 99, speed: 620, damage: 13, reloadSeconds: 0.09 };
const bars = { ...lanes, gun: spokes(rail, 6), seconds: 1.3, tellSeconds: 1.1, restSeconds: 0.9 };
const railComb = { ...comb, gun: { ...rail, fan: 1 } };
const snipe = { ...lanes, gun: { ...rail, fan: 1, damage: 20 }, fromTurret: true, seconds: 0.3, restSeconds: 0.6 };

const frost: Gun = { ...laneGun, kind: 'frost', speed: 300, damage: 9, reloadSeconds: 0.16 };
const floe = { kind: 'ice', radius: 32, hardness: 6 } as const;
const hail = { ...shells, pattern: 'ring', count: 5, reach: 60, damage: 18, leaves: floe } as const;

const flak: Gun = { ...sweepGun, kind: 'flak', shotRadius: 6.5, reloadSeconds: 0.08 };
const flakSweep = { ...sweep, gun: { ...flak, fan: 2, spread: Math.PI } };
const nova = { ...shells, pattern: 'self', count: 1, reach: 235, damage: 45, tellSeconds: 1.3 } as const;
const embers = { ...shells, pattern: 'row', count: 5, reach: 70 } as const;

const wheel = { ...sweep, gun: { ...spokes(sweepGun, 4), reloadSeconds: 0.13 }, halfAngle: 0.35, seconds: 1.6 };

export const FLAGSHIPS = {
  tollkeeper: {
    ...flagshipBase,
    method: 'gap',
    hull: 1900,
    guard: 0.82,
    breach: 0.02,
    phases: phases(
      5,
      [ring, lanes, ring, launch('chaser', 2), lanes],
      [tightRing, sweep, launch('shard', 4), tightRing, { ...lanes, gun: { ...laneGun, fan: 5 }, restSeconds: 0.9 }],
    ),
  },
  breakwater: {
    ...flagshipBase,
    method: 'flank',
    hull: 1250,
    phases: phases(
      5,
      [swell, shells, paddles, launch('lancer', 1)],
      [paddles, embers, swell, launch('lancer', 2), { ...shells, count: 6 }],
    ),
  },
  quarryman: {
    ...flagshipBase,
    method: 'bait',
    hull: 1400,
    turnRate: 3,
    phases: phases(
      6,
      [{ ...lanes, gun: grit }, charge, rockfall, charge],
      [charge, rockfall, { ...charge, tellSeconds: 0.95 }, launch('dasher', 2), { ...lanes, gun: { ...grit, fan: 7 } }],
    ),
  },
  galvanist: {
    ...flagshipBase,
    method: 'arc',
    hull: 1400,
    cruise: 150,
    phases: phases(
      6,
      [strikes, { ...lanes, gun: { ...ion, fan: 2, spread: 0.36 } }, ionSweep, launch('chaser', 2)],
      [
        { ...strikes, count: 7 },
        { ...lanes, gun: spokes(ion, 8) },
        launch('shooter', 2),
        { ...strikes, pattern: 'row' },
        ionSweep,
      ],
    ),
  },
  portcullis: {
    ...flagshipBase,
    method: 'turrets',
    hull: 1400,
    cruise: 80,
    phases: phases(
      5,
      [bars, snipe, railComb, snipe, embers],
      [{ ...bars, gun: spokes(rail, 8) }, snipe, { ...railComb, count: 5 }, launch('marksman', 1), snipe],
    ),
  },
  orrery: {
    ...flagshipBase,
    method: 'plates',
    hull: 1400,
    cruise: 130,
    acceleration: 500,
    phases: phases(
      6,
      [hail, { ...lanes, gun: frost }, { ...sweep, gun: { ...frost, fan: 2, spread: Math.PI } }],
      [hail, { ...sweep, gun: spokes(frost, 3) }, launch('rammer', 4), { ...comb, gun: { ...frost, fan: 1 } }],
    ),
  },
  salamander: {
    ...flagshipBase,
    method: 'vent',
    breach: 0.14,
    hull: 1500,
    turnRate: 2.4,
    phases: phases(
      9,
      [{ ...sweep, gun: flak }, embers, nova, launch('chaser', 2)],
      [embers, { ...charge, beyondMetres: 60 }, nova, flakSweep, launch('missileBoat', 1)],
    ),
  },
  eventide: {
    ...flagshipBase,
    method: 'rim',
    hull: 1500,
    cruise: 160,
    salvage: 220,
    points: 10_000,
    phases: phases(
      6,
      [
        launch('shooter', 3),
        { ...lanes, gun: { ...laneGun, fan: 5, spread: 0.42 } },
        { ...shells, count: 6 },
        launch('missileBoat', 1),
        wheel,
        { ...shells, pattern: 'ring', count: 7 },
      ],
      [
        launch('dasher', 2),
        tightRing,
        { ...comb, count: 5 },
        launch('shooter', 3),
        wheel,
        { ...shells, count: 7 },
        nova,
      ],
    ),
  },
} satisfies Record<string, RaiderHull>;
