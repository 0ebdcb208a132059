// The bar that gathered salvage fills, and when a full one deals a hand.

import { seconds } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { dropItem } from '@/space/sim/pickups';
import type { BarRules } from '../content/hands';
import { rulesetOf } from '../content/rulesets';
import { statFactor } from './modifiers';
import { type ArcadeState, type SalvageBar, type TickContext } from './state';

/** A windfall may fill the bar twice over. The second hand waits this long, so that there is play between them. */
export const MIN_TICKS_BETWEEN_HANDS = seconds(25);
/** This long after a hand, all loose salvage flies to the ship, so that a pilot who gathers little is not left behind. */
const RECALL_TICKS = seconds(33);
const CORE_PIECES = 8;

export function newSalvageBar({ rerolls, banishes }: BarRules): SalvageBar {
  return { salvage: 0, ticks: 0, hands: 0, deals: 0, rerolls, banishes };
}

/** The salvage that fills the bar. */
export function barSizeOf(run: ArcadeState): number {
  const rules = rulesetOf(run).hands.bar;
  if (!rules || !run.bar) return Infinity;
  return run.bar.hands === 0 ? rules.firstSalvage : rules.salvage + rules.growth * run.bar.hands;
}

export function fillBar(run: ArcadeState, salvage: number): void {
  if (run.bar) run.bar.salvage += salvage * statFactor(run, 'barRate');
}

function spillFromCore(run: ArcadeState, at: Point): void {
  const each = Math.round((barSizeOf(run) * (rulesetOf(run).hands.bar?.coreShare ?? 0)) / CORE_PIECES);
  for (let piece = 0; piece < CORE_PIECES; piece++) dropItem(run.flight, at, 'salvage', each);
  for (const pickup of run.flight.pickups.slice(-CORE_PIECES)) pickup.homing = true;
}

export function updateBar({ run, flight }: TickContext): void {
  if (!run.bar) return;
  for (const event of flight.events) {
    if (event.type === 'pickup' && event.item === 'salvage') fillBar(run, event.amount);
    if (event.type === 'opened') spillFromCore(run, event);
  }
  if (++run.bar.ticks >= RECALL_TICKS)
    for (const pickup of run.flight.pickups) pickup.homing ||= pickup.item === 'salvage';
}

/** A hand waits while a flagship attacks, lies open or dies, since those are moments to be flown and seen. */
export function isHandDue(run: ArcadeState): boolean {
  const { bar, flight } = run;
  if (!bar || bar.salvage < barSizeOf(run) || (bar.hands > 0 && bar.ticks < MIN_TICKS_BETWEEN_HANDS)) return false;
  const { duel, raiders } = flight;
  return (
    !duel || (!duel.attack && duel.openTicks === 0 && !raiders.some(({ id, fuse }) => id === duel.flagshipId && fuse))
  );
}

/** Empties the bar for the hand that has just been answered. What ran over is kept. */
export function spendBar(run: ArcadeState): void {
  if (!run.bar) return;
  const salvage = Math.max(0, run.bar.salvage - barSizeOf(run));
  Object.assign(run.bar, { salvage, ticks: 0, hands: run.bar.hands + 1, deals: run.bar.deals + 1 });
}
