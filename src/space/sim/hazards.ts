// A map's hazards, as fixed data. The features in features/ act on them.

import type { Circle, Point } from '@/engine/sim/vector';

/** `radius` is the core's, and `reach` is where the pull ends. */
export interface BlackHole extends Circle {
  reach: number;
}

/** A current that runs in a ring. Its radius is to the middle of the stream. */
export interface Whirlpool extends Circle {
  halfWidth: number;
  /** The anticlockwise speed in the middle of the stream. */
  speed: number;
}

/** Two pylons that arc across the circle between them. */
export interface PylonFence extends Circle {
  ends: readonly [Point, Point];
  phaseTicks: number;
}

/** Where a cliff stands, and the zone that it falls along, which is measured from its middle. */
export interface Cliff extends Circle {
  direction: number;
  metres: number;
  halfWidth: number;
}

export interface Hazards {
  cliffs: readonly Cliff[];
  holes: readonly BlackHole[];
  gyres: readonly Whirlpool[];
  fences: readonly PylonFence[];
  /** Clouds of radiation. */
  clouds: readonly Circle[];
  /** How far north of the centre flares begin; null where there are none. */
  flareStart: number | null;
  /** The time from one flare to the next. */
  flareSeconds: number;
  shelter: Circle | null;
}
