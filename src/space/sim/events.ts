import type { Point } from '@/engine/sim/vector';
import type { AttackPlan } from './rules';
import type { Body, DamageCause, PickupItem, Shot, ShotKind, Side, ShockwaveKind } from './state';

export type GadgetRefusal =
  | 'turboRefilling'
  | 'pulseUncharged'
  | 'noRepairKits'
  | 'noEmps'
  | 'noStasis'
  | 'stillSpreading'
  | 'hullWhole';

/** What happened in a tick, for the director, the view and the sound. Events are never saved. */
export type FlightEvent = Point &
  (
    | { type: 'fire'; side: Side; kind: ShotKind; direction: number; heavy: boolean; look?: string }
    | {
        type: 'hit';
        target: Body;
        cause: DamageCause;
        damage: number;
        landed: 'shield' | 'armour' | 'hull';
        byId?: number;
        /** Whether a swarmer dealt it. */
        light?: boolean;
      }
    | { type: 'kill'; target: Body; cause: DamageCause; depth: number }
    | { type: 'shieldDown'; target: Body }
    /** A shot with a look has stopped on a body, with `metresLeft` of its range to go. A game may do more with it. */
    | { type: 'impact'; shot: Shot; target: Body; harmed: boolean; metresLeft: number }
    /** A shot ended without hurting anything. */
    | { type: 'fizzle'; side: Side }
    /** The path of a shot that is too fast to be seen flying. */
    | { type: 'ray'; from: Point; side: Side; kind: ShotKind; look?: string }
    | { type: 'mend' | 'blink'; from: Point }
    /** A racer has flown through its next ring, or gone past it. */
    | { type: 'ring'; target: Body; clean: boolean }
    | { type: 'miss'; target: Body }
    | { type: 'bump'; speed: number }
    | { type: 'wave'; kind: ShockwaveKind; look?: string }
    | { type: 'pickup'; item: PickupItem; amount: number }
    | { type: 'arrive'; target: Body }
    | { type: 'tell'; attack: AttackPlan['kind'] }
    | { type: 'repair'; amount: number }
    | { type: 'refused'; reason: GadgetRefusal }
    | {
        type:
          | 'warp'
          /** A swarmer has left the fight. */
          | 'leave'
          | 'signal'
          | 'dash'
          | 'deflect'
          | 'lightning'
          | 'flare'
          | 'charged'
          | 'aimed'
          | 'opened'
          | 'enraged'
          | 'charge'
          | 'shell'
          | 'vent'
          | 'rumble'
          | 'fall'
          | 'sling';
      }
  );

/** An event of a game built on the flight: the flight's, or the game's own. */
export type ModeEvent<Own> = FlightEvent | { type: 'mode'; own: Own };

export function mergeModeEvents<Own>(
  flightEvents: readonly FlightEvent[],
  ownEvents: readonly Own[],
): readonly ModeEvent<Own>[] {
  if (ownEvents.length === 0) return flightEvents;
  return [...flightEvents, ...ownEvents.map((own) => ({ type: 'mode' as const, own }))];
}
