import * as v from 'valibot';

/** How a game's state is laid out in storage: a head, which goes in its slot's record, and any number of records beside it. */
export interface SaveLayout<State> {
  head: v.GenericSchema;
  parts: Readonly<Record<string, v.GenericSchema>>;
  split(state: State): { head: unknown; parts: Record<string, unknown> };
  /** A part that could not be recovered is undefined. */
  join(head: unknown, parts: Readonly<Record<string, unknown>>): State;
}

/** For a game that fits one record. */
export function singleRecordLayout<State>(schema: v.GenericSchema<unknown, State>): SaveLayout<State> {
  return { head: schema, parts: {}, split: (head) => ({ head, parts: {} }), join: (head) => v.parse(schema, head) };
}
