import type { CardName } from '../../../content/cards';
import type { FlightCommand } from '../../../flight/command';
import type { Turn } from '../state';
import { ARMS_PERKS } from './arms';
import { FORTUNE_PERKS } from './fortunes';
import type { Perk } from './perk';
import { PULSE_PERKS } from './pulses';

export const PERKS: Partial<Record<CardName, Perk>> = { ...ARMS_PERKS, ...PULSE_PERKS, ...FORTUNE_PERKS };

/** After the flight's tick. What one perk does is an event that all of them then see. */
export function workPerks(turn: Turn, command: FlightCommand): void {
  const { run, flight } = turn;
  if (run.flight.player.hull <= 0) return;
  const wind = (card: CardName, ticks: number | void): void => {
    if (ticks) run.clocks[card] = ticks;
  };
  let power = 1;
  for (const card of run.cards) {
    const perk = PERKS[card];
    const waiting = run.clocks[card] ?? 0;
    if (waiting > 0) {
      run.clocks[card] = waiting - 1;
      perk?.waiting?.(turn, waiting - 1);
    } else wind(card, perk?.tick?.(turn, command));
    power *= perk?.power?.(run, flight.rules) ?? 1;
  }
  run.flight.kit.power = power;
  for (const event of flight.events) {
    for (const card of run.cards) if (!run.clocks[card]) wind(card, PERKS[card]?.react?.(turn, event));
  }
}
