import type { Point } from '../core/vector';
import type { AttackPlan } from './rules';
import type { Body, Cause, Item, Side, WaveKind } from './state';

/** What happened in a tick, for the director, the view and the sound. Events are never saved. */
export type FlightEvent = Point &
  (
    | { type: 'fire'; side: Side; direction: number; heavy: boolean }
    | { type: 'hit'; target: Body; cause: Cause; damage: number; landed: 'shield' | 'armour' | 'hull' }
    | { type: 'kill'; target: Body; cause: Cause; depth: number }
    | { type: 'shieldDown'; target: Body }
    /** A shot ended without hurting anything. */
    | { type: 'fizzle'; side: Side }
    | { type: 'bump'; speed: number }
    | { type: 'wave'; kind: WaveKind }
    | { type: 'pickup'; item: Item; amount: number }
    | { type: 'arrive'; target: Body }
    | { type: 'tell'; attack: AttackPlan['kind'] }
    | { type: 'repair'; amount: number }
    | { type: 'refused'; reason: string }
    | { type: 'warp' | 'charged' | 'aimed' | 'opened' | 'enraged' }
  );

/** What a mode's tick yields: the flight's events, and its director's. */
export type ModeEvent<Own> = FlightEvent | { type: 'mode'; own: Own };
