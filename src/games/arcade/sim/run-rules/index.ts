// Runs the rules of a run's ship and of its rungs that act in flight.

import { dropSalvage } from '@/space/sim/pickups';
import { RUNG_NAMES, type RungName, type RungRules } from '../../content/rungs';
import type { TickContext } from '../state';
import { rungRuleOf, shipRuleOf } from './active-rules';
import { updateCharges } from './charges';
import { FLIGHT_RULES } from './rungs';

function applyShipRule({ run, flight, events }: TickContext): void {
  const { oreSalvage = 1, rerollsPerWorld = 0 } = shipRuleOf(run);
  for (const event of flight.events) {
    if (event.type !== 'kill') continue;
    const { target } = event;
    // The rock has dropped its own salvage already.
    if (target.kind === 'ore') dropSalvage(run.flight, target, Math.round(target.salvage * (oreSalvage - 1)));
    if (target.kind === 'flagship' && run.bar && rerollsPerWorld > 0) {
      run.bar.rerolls += rerollsPerWorld;
      events.push({ type: 'rerollsGained', rerolls: rerollsPerWorld });
    }
  }
}

function applyRung<Name extends RungName>(context: TickContext, name: Name, numbers?: RungRules[Name]): void {
  if (numbers) FLIGHT_RULES[name]?.(context, numbers);
}

/** Runs after the cards' effects, on each tick of flight. */
export function applyRunRules(context: TickContext): void {
  applyShipRule(context);
  if (context.run.rung === 0) return;
  updateCharges(context);
  for (const name of RUNG_NAMES) applyRung(context, name, rungRuleOf(context.run, name));
}
