// The ways into the field. Each is given for a squad from the left, and mirrored for one from the right.

interface Path {
  x: number;
  y: number;
  /** Anticlockwise from the right. */
  degrees: number;
  /** Each leg's length, and the degrees that it turns to the left. None comes near the player's row. */
  legs: readonly (readonly [number, number])[];
}

// oxfmt-ignore
const TABLE = {
  hook: { x: 140, y: 304, degrees: -105, legs: [[60, -25], [110, 0], [120, 210]] },
  loop: { x: -16, y: 90, degrees: 10, legs: [[85, 15], [190, 400]] },
  slalom: { x: 30, y: 304, degrees: -90, legs: [[45, 70], [50, 0], [70, -140], [30, 0], [120, 240]] },
  crossing: { x: -16, y: 230, degrees: -35, legs: [[170, 0], [130, 220], [40, 0]] },
  eight: { x: -16, y: 130, degrees: 0, legs: [[128, 0], [140, 360], [140, -360], [50, 80]] },
  drop: { x: 95, y: 304, degrees: -90, legs: [[180, 0], [100, -190]] },
  descent: { x: 64, y: 304, degrees: -90, legs: [[30, 30]] },
} as const satisfies Record<string, Path>;

export type PathId = keyof typeof TABLE;
export const PATHS: Record<PathId, Path> = TABLE;

/** The short way that a wave's leaders take, so that they live to show what they do. */
export const LEADERS_PATH: PathId = 'descent';
