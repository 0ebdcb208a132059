import * as v from 'valibot';
import { StateSchema } from './schema';

export const StateFromV1Schema = v.pipe(
  StateSchema,
  v.transform((state) => ({
    ...state,
    unfinishedReloads: [],
    design: null,
    withheld: [],
    lawTicks: 0,
    frames: [],
    walls: [],
  })),
);
