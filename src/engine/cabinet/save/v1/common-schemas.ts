// The small schemas that the cabinets' format 1 is built from. This file is frozen.

import * as v from 'valibot';

export const real = v.pipe(v.number(), v.finite());
export const amount = v.pipe(real, v.minValue(0));
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const coordinate = v.pipe(real, v.minValue(-1e6), v.maxValue(1e6));
export const point = { x: coordinate, y: coordinate };
export const DiceSchema = v.object({ words: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.length(4)) });

export function upTo(max: number, min = 1): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
