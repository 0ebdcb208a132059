import * as v from 'valibot';

export const SortieStateSchema = v.object({});
export type SortieState = v.InferOutput<typeof SortieStateSchema>;

export function newSortieState(): SortieState {
  return {};
}
