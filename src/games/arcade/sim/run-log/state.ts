import * as v from 'valibot';

export const RunLogSchema = v.object({});
export type RunLog = v.InferOutput<typeof RunLogSchema>;

export function newRunLog(): RunLog {
  return {};
}
