import * as v from 'valibot';
import { amount, count, point, real, upTo } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import { SWARMER_MODELS } from '@/space/content/swarmers';

const MAX_MEMBERS = 200;

/** Swarmers of one kind that fly as one shape. `x` and `y` are its middle, or its head. */
const SwarmSchema = v.object({
  ...point,
  model: v.picklist(SWARMER_MODELS),
  direction: real,
  /** The bearing from the ship at which it gathers. */
  side: real,
  /** The way that it turns. */
  spin: v.picklist([1, -1]),
  size: upTo(MAX_MEMBERS),
  /** Its members' ids run on from this one, in the order of their places. 0 until they arrive. */
  firstId: count,
  /** How long it is still only shown, before its members arrive. */
  tellTicks: count,
  ageTicks: count,
  /** Where a snake's head has been, latest first. */
  trail: listOf(v.object(point), MAX_MEMBERS + 1),
});

export const CrowdStateSchema = v.object({
  /** Ticks flown in the run. */
  ticks: count,
  /** How many swarmers may be sent. It grows at the step's rate. */
  allowance: amount,
  /** Swarmers killed each second, of late. */
  killRate: amount,
  swarms: listOf(SwarmSchema, 100),
});

export type CrowdState = v.InferOutput<typeof CrowdStateSchema>;
export type Swarm = v.InferOutput<typeof SwarmSchema>;

export function newCrowdState(): CrowdState {
  return { ticks: 0, allowance: 0, killRate: 0, swarms: [] };
}
