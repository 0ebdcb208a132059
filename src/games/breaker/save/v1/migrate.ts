// Format 1 had only the classic game, and called the combo `run`.

import * as v from 'valibot';
import { StateSchema } from './schema';

export const FromV1Schema = v.pipe(
  StateSchema,
  v.transform((state) => ({
    ...state,
    course: 1,
    combo: state.run,
    parTicks: 0,
    perks: { ranks: {}, charges: {}, netSaves: 0, shots: [], coins: [], dominoes: [] },
    run: null,
    warden: null,
    design: null,
  })),
);
