import * as v from 'valibot';
import type { Point } from '@/engine/sim/vector';
import { REMIX_COURSE } from '../content/paces';
import { ClassicStateSchema, type ClassicEvent, type ClassicState } from './classic-state';
import { RemixStateSchema, type RemixEvent, type RemixState } from './remix/state';

export type AttackersState = ClassicState | RemixState;
export type AttackersEvent = ClassicEvent | RemixEvent | (Point & { type: 'over' });

const RemixHeadSchema = v.object({ course: v.literal(REMIX_COURSE) });

/** The course picks the schema, so that a refusal names the field at fault. */
export const AttackersStateSchema: v.GenericSchema<unknown, AttackersState> = v.lazy((state) =>
  v.is(RemixHeadSchema, state) ? RemixStateSchema : ClassicStateSchema,
);

export function isRemix(state: AttackersState): state is RemixState {
  return state.course === REMIX_COURSE;
}
