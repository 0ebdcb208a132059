// What every pace has in common: the player's ship, its command, and the fields that a state starts with.

import * as v from 'valibot';
import { cabinetFields } from '@/engine/cabinet/sim/base-state-schema';
import { coordinate, count, dragFields, upTo } from '@/engine/save/common-schemas';
import { clamp } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { FIELD, SHIP_SIZE } from '../content/dimensions';
import { RulesetIdSchema } from '../content/rulesets';

export const RESPAWN_TICKS = seconds(1.2);
/** Each spare ship is drawn, and no more than this fit across the field. */
const MAX_LIVES = 13;

export const SharedStateSchema = v.object({
  ...cabinetFields,
  ruleset: RulesetIdSchema,
  /** The wave, from 1. */
  batch: count,
  /** Includes the ship in play. */
  lives: upTo(MAX_LIVES, 0),
  /** `downTicks` is the wait for a new ship. */
  player: v.object({ x: coordinate, lastX: coordinate, downTicks: count }),
});

/** `to` is the x that a finger drags the ship toward, no faster than `move` would. */
export const AttackersCommandSchema = v.object({ ...dragFields, shoot: v.boolean() });

export type SharedState = v.InferOutput<typeof SharedStateSchema>;
export type AttackersCommand = v.InferOutput<typeof AttackersCommandSchema>;

export const NO_COMMAND: AttackersCommand = { move: 0, to: null, shoot: false };

/** The nearest x at which a ship is wholly inside the field. */
export function insideField(x: number): number {
  return clamp(x, SHIP_SIZE.width / 2, FIELD.width - SHIP_SIZE.width / 2);
}

/** Where a tick of this command takes a ship from `x`. */
export function steeredX(x: number, { move, to }: AttackersCommand, speed: number): number {
  return insideField(x + (move === 0 && to !== null ? clamp(to - x, -speed, speed) : move * speed));
}
