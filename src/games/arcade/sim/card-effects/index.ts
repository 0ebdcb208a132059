import type { CardName } from '../../content/cards';
import type { FlightCommand } from '@/space/sim/command';
import type { TickContext } from '../state';
import { GUN_AND_SPEED_EFFECTS } from './guns-and-speed';
import { ARMOUR_AND_FORTUNE_EFFECTS } from './armour-and-fortune';
import type { CardEffect } from './card-effect';
import { PULSE_EFFECTS } from './pulse';

export const CARD_EFFECTS: Partial<Record<CardName, CardEffect>> = {
  ...GUN_AND_SPEED_EFFECTS,
  ...PULSE_EFFECTS,
  ...ARMOUR_AND_FORTUNE_EFFECTS,
};

/** Runs after the flight's tick. Events that one card causes are then seen by every card. */
export function applyCardEffects(context: TickContext, command: FlightCommand): void {
  const { run, flight } = context;
  if (run.flight.player.hull <= 0) return;
  const startCooldown = (card: CardName, ticks: number | void): void => {
    if (ticks) run.clocks[card] = ticks;
  };
  let power = 1;
  for (const card of run.cards) {
    const effect = CARD_EFFECTS[card];
    const cooldown = run.clocks[card] ?? 0;
    if (cooldown > 0) {
      run.clocks[card] = cooldown - 1;
      effect?.waiting?.(context, cooldown - 1);
    } else startCooldown(card, effect?.tick?.(context, command));
    power *= effect?.power?.(run, flight.rules) ?? 1;
  }
  run.flight.kit.power = power;
  for (const event of flight.events) {
    for (const card of run.cards)
      if (!run.clocks[card]) startCooldown(card, CARD_EFFECTS[card]?.react?.(context, event));
  }
}
