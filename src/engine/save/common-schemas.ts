// The small schemas that games build their own from.

import * as v from 'valibot';

export const real = v.pipe(v.number(), v.finite());
export const amount = v.pipe(real, v.minValue(0));
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** The limits of a coordinate and a size are far beyond any world's. Larger values would stall the spatial grid. */
export const coordinate = v.pipe(real, v.minValue(-1e6), v.maxValue(1e6));
export const size = v.pipe(amount, v.maxValue(5000));

export const point = { x: coordinate, y: coordinate };
export const circle = { ...point, radius: size };

export function upTo(max: number, min = 1): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const DiceSchema = v.object({ words: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.length(4)) });

/** A command's fields for moving along one axis, by buttons or by dragging. */
export const dragFields = { move: v.picklist([-1, 0, 1]), to: v.nullable(v.pipe(coordinate, v.integer())) };

export const GhostSchema = v.object({
  name: v.string(),
  ticks: count,
  splits: v.array(count),
  path: v.array(coordinate),
  verified: v.boolean(),
});

export const JsonTextSchema = v.pipe(v.string(), v.parseJson());
