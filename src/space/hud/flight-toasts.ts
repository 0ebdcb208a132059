// Which of a flight's events are news. Whatever the HUD already shows is not.

import { isHullCritical } from '../sim/damage';
import { raiderHull } from '../sim/flight-context';
import type { FlightEvent } from '../sim/events';
import type { FlightRules } from '../sim/rules';
import type { DamageCause } from '../sim/state';
import { ACTIONS } from '@/engine/input/actions';
import type { ToastQueue, Toast } from '@/engine/ui/toast-queue';

/** Harm whose source is not a raider in plain sight. */
const DAMAGE_TOASTS: Partial<Record<DamageCause, string>> = {
  crash: 'Crashed at turbo speed',
  hole: 'Turbo out of the core',
  radiation: 'Radiation burns the hull',
  flare: 'Caught by the flare',
  lightning: 'Struck by an arc',
  fall: 'Caught under a rockfall',
};

function toastFor(event: FlightEvent): Toast | undefined {
  if (event.type === 'miss' && event.target.kind === 'player') return { title: 'Ring missed', danger: true };
  if (event.type === 'refused') return { title: event.reason, subject: 'refusal' };
  if (event.type === 'enraged') return { title: 'The flagship is enraged', danger: true };
  if (event.type === 'pickup' && event.item !== 'salvage') return { title: `${ACTIONS[event.item].label()} aboard` };
  if (event.type !== 'hit' || event.target.kind !== 'player' || event.landed === 'shield') return undefined;
  const harm = DAMAGE_TOASTS[event.cause];
  if (harm && event.cause !== 'crash') return { title: harm, danger: true };
  if (isHullCritical(event.target)) return { title: 'Hull critical', danger: true };
  return harm ? { title: harm, danger: true } : undefined;
}

export function pushFlightToasts(news: ToastQueue, event: FlightEvent, rules: FlightRules): void {
  if (event.type === 'arrive' && event.target.kind === 'flagship') {
    news.pushBanner(`${raiderHull(rules, event.target.model).name} is here`);
  }
  const story = toastFor(event);
  if (story) news.push(story);
}
