// Runs the effects of the cards that a run holds.

import type { FlightCommand } from '@/space/sim/command';
import { numbersAt, type CardName } from '../../content/cards';
import { heldCards, rankOf } from '../held-cards';
import type { TickContext } from '../state';
import type { CardContext, CardEffect, CardEffects } from './card-effect';
import { ARMOUR_EFFECTS } from './armour';
import { FLEET_EFFECTS } from './fleet';
import { FORTUNE_EFFECTS } from './fortune';
import { GUN_EFFECTS } from './guns';
import { ORDNANCE_EFFECTS } from './ordnance';
import { PULSE_EFFECTS } from './pulse';
import { SPEED_EFFECTS } from './speed';
import { STORM_EFFECTS } from './storm';

export const CARD_EFFECTS: CardEffects<CardName> = {
  ...GUN_EFFECTS,
  ...PULSE_EFFECTS,
  ...SPEED_EFFECTS,
  ...ARMOUR_EFFECTS,
  ...FORTUNE_EFFECTS,
  ...FLEET_EFFECTS,
  ...STORM_EFFECTS,
  ...ORDNANCE_EFFECTS,
};

interface BoundEffect {
  effect: CardEffect<unknown>;
  context: CardContext;
}

function bindEffect({ run, flight, events }: TickContext, card: CardName, rank: number): BoundEffect {
  return { effect: CARD_EFFECTS[card] ?? {}, context: { run, flight, events, card, numbers: numbersAt(card, rank) } };
}

function heldEffects(tick: TickContext): BoundEffect[] {
  return heldCards(tick.run).map(({ card, rank }) => bindEffect(tick, card, rank));
}

export function applyWaveEffects(tick: TickContext): void {
  for (const { effect, context } of heldEffects(tick)) effect.wave?.(context);
}

/** The cards that a card wins as it is taken are taken too. */
export function applyTakenEffect(tick: TickContext, card: CardName): void {
  const { cards } = tick.run;
  const held = cards.length;
  const { effect, context } = bindEffect(tick, card, rankOf(tick.run, card));
  effect.taken?.(context);
  for (const won of new Set(cards.slice(held))) applyTakenEffect(tick, won);
}

/** A device goes with its card, when that evolves. One that is added here first acts on the next tick. */
function updateDevices({ run }: TickContext, held: readonly BoundEffect[]): void {
  const spent = [...run.devices].filter((device) => {
    const owner = held.find(({ context }) => context.card === device.card);
    device.lastX = device.x;
    device.lastY = device.y;
    device.ageTicks++;
    return !owner?.effect.device?.(owner.context, device);
  });
  if (spent.length > 0) run.devices = run.devices.filter((device) => !spent.includes(device));
}

/** Runs after the flight's tick. Events that one card causes are then seen by every card. */
export function applyCardEffects(tick: TickContext, command: FlightCommand): void {
  const { run, flight } = tick;
  if (run.flight.player.hull <= 0) return;
  const startCooldown = ({ card }: CardContext, ticks: number | void): void => {
    if (ticks) run.clocks[card] = ticks;
  };
  const held = heldEffects(tick);
  updateDevices(tick, held);
  let power = 1;
  for (const { effect, context } of held) {
    const cooldown = run.clocks[context.card] ?? 0;
    if (cooldown > 0) {
      run.clocks[context.card] = cooldown - 1;
      effect.waiting?.(context, cooldown - 1);
    } else startCooldown(context, effect.tick?.(context, command));
    power *= effect.power?.(context) ?? 1;
  }
  run.flight.kit.power = power;
  const reacting = held.filter(({ effect }) => 'react' in effect);
  for (const event of flight.events) {
    for (const { effect, context } of reacting)
      if (!run.clocks[context.card]) startCooldown(context, effect.react?.(context, event));
  }
}
