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

/** After the flight's tick. What one perk does is an event that all of them then see. */
export function applyCardEffects(turn: TickContext, command: FlightCommand): void {
  const { run, flight } = turn;
  if (run.flight.player.hull <= 0) return;
  const wind = (card: CardName, ticks: number | void): void => {
    if (ticks) run.clocks[card] = ticks;
  };
  let power = 1;
  for (const card of run.cards) {
    const perk = CARD_EFFECTS[card];
    const waiting = run.clocks[card] ?? 0;
    if (waiting > 0) {
      run.clocks[card] = waiting - 1;
      perk?.waiting?.(turn, waiting - 1);
    } else wind(card, perk?.tick?.(turn, command));
    power *= perk?.power?.(run, flight.rules) ?? 1;
  }
  run.flight.kit.power = power;
  for (const event of flight.events) {
    for (const card of run.cards) if (!run.clocks[card]) wind(card, CARD_EFFECTS[card]?.react?.(turn, event));
  }
}
