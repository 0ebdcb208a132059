// What a card can do besides changing stats, and helpers for doing it.

import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { gap, type Point } from '@/engine/sim/vector';
import type { FlightCommand } from '@/space/sim/command';
import type { FlightEvent } from '@/space/sim/events';
import type { Gun } from '@/space/sim/rules';
import { fireGun } from '@/space/sim/shots';
import { isRaider } from '@/space/sim/body-kinds';
import type { Raider } from '@/space/sim/state';
import { BURST_SPEED, startShockwave } from '@/space/sim/shockwaves';
import type { CardName, RankOf } from '../../content/cards';
import { rulesetOf } from '../../content/rulesets';
import { cardDamageScale } from '../flight-setup';
import { statFactor } from '../modifiers';
import type { Device, TickContext } from '../state';

/** A tick as one held card sees it, with the numbers of its rank. */
export interface CardContext<Numbers = unknown> extends TickContext {
  card: CardName;
  numbers: Numbers;
}

export interface CardEffect<Numbers> {
  /** Multiplies the damage of the ship's guns on this tick. */
  power?(context: CardContext<Numbers>): number;
  /** `tick` and `react` return a cooldown in ticks, or nothing if there is none. Neither runs during the cooldown. */
  tick?(context: CardContext<Numbers>, command: FlightCommand): number | void;
  react?(context: CardContext<Numbers>, event: FlightEvent): number | void;
  /** Runs on each tick of the cooldown. */
  waiting?(context: CardContext<Numbers>, ticksLeft: number): void;
  /** Runs on every tick for each of the card's devices. Returns whether the device remains. */
  device?(context: CardContext<Numbers>, device: Device): boolean;
  /** Runs as a wave begins. */
  wave?(context: CardContext<Numbers>): void;
  /** Runs as the card, or a rank of it, is taken from a hand. */
  taken?(context: CardContext<Numbers>): void;
}

export type CardEffects<Names extends CardName> = { readonly [Name in Names]?: CardEffect<RankOf<Name>> };

export function raiderKilledIn(event: FlightEvent): Raider | undefined {
  return event.type === 'kill' && event.cause !== 'ram' && isRaider(event.target) ? event.target : undefined;
}

export function raidersWithin({ flight: { state } }: TickContext, metres: number): Raider[] {
  return state.raiders.filter((raider) => raider.hull > 0 && gap(raider, state.player) < metres);
}

/** Multiplies the damage of a card's own shots and blasts. */
export function cardPower({ run }: TickContext): number {
  return cardDamageScale(run) * statFactor(run, 'cardDamage');
}

/** The cooldown of a card's weapon, in ticks. */
export function reloadTicks({ run }: TickContext, reloadSeconds: number): number {
  return seconds(reloadSeconds / statFactor(run, 'cardRate'));
}

export function cardLook({ run, card }: CardContext): CardName | undefined {
  return rulesetOf(run).cardLooks ? card : undefined;
}

/** Fires a card's own gun, from the ship unless a place is given. */
export function fireCardGun(
  context: CardContext,
  gun: Gun,
  direction: number,
  { x, y }: Point = context.flight.state.player,
): void {
  const { flight } = context;
  fireGun(
    flight,
    flight.state.player,
    { ...gun, look: cardLook(context) },
    { x, y, direction, power: cardPower(context) },
  );
}

/** A blast that hurts only what the player's shots do. */
export function cardBlast(context: CardContext, at: Point, reach: number, damage: number): void {
  startShockwave(context.flight, 'burst', at, {
    reach: reach * statFactor(context.run, 'cardReach'),
    speed: BURST_SPEED,
    damage: damage * cardPower(context),
    look: cardLook(context),
  });
}

export function addDevice({ run, card }: CardContext, { x, y }: Point, rest: Partial<Device> = {}): Device {
  const place = { x, y, lastX: x, lastY: y, heading: 0 };
  const device = { id: run.flight.nextId++, card, ...place, ageTicks: 0, targetId: 0, value: 0, ...rest };
  run.devices.push(device);
  return device;
}

export function devicesOf({ run, card }: Pick<CardContext, 'run' | 'card'>): Device[] {
  return run.devices.filter((device) => device.card === card);
}

export const BOLT: Gun = { damage: 10, speed: 640, range: 260, shotRadius: 4, reloadSeconds: 0, fan: 1, spread: 0 };

export function ringOf(gun: Gun, fan: number): Gun {
  return { ...gun, fan, spread: TURN / fan };
}
