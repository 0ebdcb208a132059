// What a battle's turn is, and what several turns do alike.

import { gap, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import type { Hazards } from '@/space/sim/hazards';
import type { Marker } from '@/space/sim/scene';
import type { Body, Craft, FlightState, Raider } from '@/space/sim/state';
import { warpIn } from '@/space/sim/warps';
import { LAMP_HULL } from '../../../content/siege/battles';
import type { EngineModel } from '../../../content/siege/hulls';
import { damageFactorOf } from '../../flight-rules';
import type { BattleContext } from '../plan';

export type TurnContext = BattleContext & { lamp: Craft };

export interface Turn {
  /** Sends its craft, from a place on a lane. */
  send(context: BattleContext, from: Point): void;
  /** What the card has the pilot stop. */
  threats(flight: FlightState): Body[];
  step(context: TurnContext): void;
  /** Sets raiders' guards. It runs within the flight's tick, which clears them. */
  guard?(flight: FlightState): void;
  marks?(flight: FlightState): Marker[];
  /** The currents or holes that it adds to the field. */
  drift?(flight: FlightState, lamp: Craft): Partial<Pick<Hazards, 'gyres' | 'holes'>>;
}

const TOUCH_METRES = 14;

export const isTouching = (a: Body, b: Body): boolean => gap(a, b) < TOUCH_METRES;

export const enginesOf = ({ raiders }: FlightState, engine: EngineModel): Raider[] =>
  raiders.filter(({ model, hull }) => model === engine && hull > 0);

/** The parts of a turn that has one kind of siege craft. */
export function sending(engine: EngineModel): Pick<Turn, 'send' | 'threats'> {
  return { send: ({ flight }, from) => warpIn(flight, engine, from), threats: (flight) => enginesOf(flight, engine) };
}

/** `share` is of `LAMP_HULL`, so that a sturdier or an eased lamp takes more blows. */
export function strikeLamp({ campaign, flight, events, lamp }: TurnContext, { x, y }: Point, share: number): void {
  applyDamage(flight, lamp, { x, y, damage: LAMP_HULL * damageFactorOf(campaign.world) * share, cause: 'blast' });
  events.push({ type: 'siege', kind: 'struck', x, y });
}

/** Destroys a craft that has done its work. It was not shot down, so it drops nothing. */
export function spend({ flight }: TurnContext, body: Body): void {
  applyDamage(flight, body, { damage: body.maxHull * 100, cause: 'ram' });
}
