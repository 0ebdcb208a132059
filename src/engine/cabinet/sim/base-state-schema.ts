import type * as v from 'valibot';
import { count, DiceSchema } from '../../save/common-schemas';
import type { Dice } from '../../sim/dice';

const dice: v.GenericSchema<unknown, Dice> = DiceSchema;

/** The fields that every cabinet's state schema starts with. */
export const cabinetFields = { tick: count, score: count, dice };
