// The Curfew, the ninth flagship. Its hood lifts only while all of its lanterns burn.

import type { Gun, RaiderHull } from '@/space/sim/rules';

const FULL_TURN = 2 * Math.PI;
const bolt: Gun = { damage: 30, speed: 330, range: 620, shotRadius: 6, reloadSeconds: 0.12, fan: 1, spread: 0 };
const spokes = (fan: number): Gun => ({ ...bolt, fan, spread: FULL_TURN / fan });

/** A ring with a gap that is wide enough for the broadest ship. */
const toll = {
  kind: 'ring',
  gun: { ...bolt, damage: 50, speed: 165, range: 420, shotRadius: 7.5, reloadSeconds: 0, fan: 60 },
  gapHalfAngle: 0.5,
  tellSeconds: 1.7,
  restSeconds: 2,
} as const;
const bars = { kind: 'lanes', gun: spokes(5), seconds: 1.1, tellSeconds: 1.2, restSeconds: 1.1 } as const;
const shutters = { ...bars, kind: 'comb', gun: bolt, count: 4, apartMetres: 170 } as const;
const clapper = {
  kind: 'sweep',
  gun: { ...spokes(2), reloadSeconds: 0.07 },
  halfAngle: 0.5,
  seconds: 1.5,
  tellSeconds: 1.3,
  restSeconds: 1.1,
} as const;
const soot = {
  kind: 'shells',
  pattern: 'cluster',
  count: 5,
  reach: 80,
  damage: 62,
  tellSeconds: 1.4,
  restSeconds: 0.9,
} as const;
const snuff = { ...soot, pattern: 'self', count: 1, reach: 330, damage: 100, tellSeconds: 2 } as const;
const pounce = {
  kind: 'charge',
  speed: 560,
  beyondMetres: 60,
  damage: 80,
  tellSeconds: 1.5,
  restSeconds: 1.4,
} as const;

/** They fly at the lanterns that are lit. */
export const MOTH = 'spore';
const moths = (count: number) => ({ kind: 'launch', model: MOTH, count, tellSeconds: 1, restSeconds: 0.8 }) as const;

/** A larger ship lights a larger flame, which burns longer and holds the hood up longer. By gun mounts, from one. */
export const FLAMES = [
  { burnSeconds: 11, openSeconds: 2 },
  { burnSeconds: 13, openSeconds: 2 },
  { burnSeconds: 15, openSeconds: 2.5 },
  { burnSeconds: 32, openSeconds: 7.5 },
] as const;
const { openSeconds } = FLAMES[3];

export const CURFEW: RaiderHull = {
  habit: 'flagship',
  method: 'scripted',
  radius: 108,
  mass: 700,
  hull: 7400,
  shield: 0,
  armour: 0,
  guard: 0.99,
  cruise: 95,
  acceleration: 260,
  turnRate: 0.9,
  turbo: 2.8,
  ram: { damage: 10, fatal: false },
  salvage: 400,
  charge: 1,
  points: 20_000,
  phases: [
    { from: 1, openSeconds, attacks: [bars, soot, toll, shutters] },
    { from: 0.7, openSeconds, attacks: [moths(8), clapper, { ...soot, pattern: 'row' }, pounce, toll, bars] },
    {
      from: 0.35,
      openSeconds,
      attacks: [snuff, moths(12), { ...bars, gun: spokes(7) }, { ...soot, count: 7 }, toll, clapper, shutters],
    },
  ],
};

/** How long it takes to drink the Long Light. */
export const CURFEW_SECONDS = 280;

export const LANTERNS = {
  /** By phase: how many hang from it, and how many radians a second they swing round. */
  phases: [
    { count: 3, turnRate: 0.05 },
    { count: 4, turnRate: -0.12 },
    { count: 5, turnRate: 0.16 },
  ],
  chainMetres: 290,
  radius: 56,
  /** What a moth takes from a flame. */
  mothSeconds: 2,
} as const;
