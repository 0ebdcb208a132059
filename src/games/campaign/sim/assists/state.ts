// The state, orders, events and phrases of difficulty and help.

import * as v from 'valibot';
import { LEVEL_NAMES } from '@/engine/sim/game';

export const AssistsSchema = v.object({ level: v.picklist(LEVEL_NAMES) });
export const newAssists = (): v.InferOutput<typeof AssistsSchema> => ({ level: 'normal' });

/** What lasts only until the next jump. */
export const AssistVisitSchema = v.object({});
export const newAssistVisit = (): v.InferOutput<typeof AssistVisitSchema> => ({});

export const AssistOrderSchema = v.variant('action', [
  v.object({ type: v.literal('assists'), action: v.literal('none') }),
]);
export type AssistOrder = v.InferOutput<typeof AssistOrderSchema>;

export type AssistEvent = { type: 'assists'; kind: 'none' };

export type AssistPhrase = { topic: 'assists'; id: 'none' };
