// JavaScript engines agree on arithmetic and sqrt to the last bit, and on little else.
// The rules take their trigonometry from here, so that a run replays the same everywhere.

export const TURN = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Where `value` lies between `from` (0) and `to` (1), held to that range. */
export function inverseLerp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The same angle, between -π and π. */
export function wrapAngle(radians: number): number {
  return radians - TURN * Math.round(radians / TURN);
}

/** Sine, by a Taylor series over the nearest quarter turn; within 1e-9. */
export function sin(radians: number): number {
  let x = wrapAngle(radians);
  if (x > QUARTER_TURN) x = Math.PI - x;
  else if (x < -QUARTER_TURN) x = -Math.PI - x;
  const s = x * x;
  const tail = 1 / 362_880 + s * (-1 / 39_916_800 + s * (1 / 6_227_020_800));
  return x * (1 + s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail))));
}

export function cos(radians: number): number {
  return sin(radians + QUARTER_TURN);
}

/** Arctangent for slopes of 0 to 1. Halving the angle first makes a short series enough. */
function atanOfGentle(slope: number): number {
  const x = slope / (1 + Math.sqrt(1 + slope * slope));
  const s = x * x;
  return 2 * x * (1 + s * (-1 / 3 + s * (1 / 5 + s * (-1 / 7 + s * (1 / 9 + s * (-1 / 11 + s * (1 / 13)))))));
}

/** Like `Math.atan2` within 1e-6, but ignores the sign of zero, which a save does not keep. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  const acute = up <= across ? atanOfGentle(up / across) : QUARTER_TURN - atanOfGentle(across / up);
  const upper = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -upper : upper;
}
