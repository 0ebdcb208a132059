// The figures of each world's law on the grid. Lengths are in units, and a square is 40 of them.

import { seconds } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import type { Current, Ground } from './ground';

/** A piece's own field takes in the eight squares round it. */
export const PIECE_REACH = 60;

export const BEACON = { rangeFactor: 1.35 };
export const CURRENT = { paceWith: 1.7, paceAgainst: 0.5 };
export const FLOWS: Readonly<Partial<Record<Ground, Point>> & Record<Current, Point>> = {
  north: { x: 0, y: 1 },
  south: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
};
/** Each walker beside a wall takes its own radius off the wall's hull, this often. */
export const SANDSTONE = { hull: 3600, wearTicks: seconds(0.25) };
/** An arc takes a share of the hull that is left, so it keeps up with the waves and never kills by itself. */
export const PYLON = { periodTicks: seconds(3), hullShare: 0.12 };
export const HEAVY = { pace: 0.5 };
export const COLUMN = { radius: 17 };
export const ICE = { pace: 1.6, crashTicks: seconds(0.8) };
export const FLARE = {
  periodTicks: seconds(20),
  warningTicks: seconds(3),
  unitsPerTick: 8,
  overheatTicks: seconds(7),
  hullShare: 0.2,
  shadeRows: 2,
};
export const HOLE = { rangeFactor: 0.75, takesBelow: 1 / 3 };
