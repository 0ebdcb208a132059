import * as v from 'valibot';

export const CrowdStateSchema = v.object({});
export type CrowdState = v.InferOutput<typeof CrowdStateSchema>;

export function newCrowdState(): CrowdState {
  return {};
}
