// Which of a flight's events are news. Whatever the HUD already shows is not.

import { isCritical } from '../../flight/damage';
import { raiderHull } from '../../flight/flight';
import type { FlightEvent } from '../../flight/events';
import type { FlightRules } from '../../flight/rules';
import type { Cause } from '../../flight/state';
import { ACTIONS } from '../../input/actions';
import type { News, Story } from './news';

/** Harm whose source is not a raider in plain sight. */
const HARMS: Partial<Record<Cause, string>> = {
  crash: 'Crashed at turbo speed',
  hole: 'Turbo out of the core',
  radiation: 'Radiation burns the hull',
  flare: 'Caught by the flare',
  lightning: 'Struck by an arc',
  fall: 'Caught under a rockfall',
};

function storyOf(event: FlightEvent): Story | undefined {
  if (event.type === 'miss' && event.target.kind === 'player') return { title: 'Ring missed', danger: true };
  if (event.type === 'refused') return { title: event.reason, subject: 'refusal' };
  if (event.type === 'enraged') return { title: 'The flagship is enraged', danger: true };
  if (event.type === 'pickup' && event.item !== 'salvage') return { title: `${ACTIONS[event.item].label} aboard` };
  if (event.type !== 'hit' || event.target.kind !== 'player' || event.landed === 'shield') return undefined;
  const harm = HARMS[event.cause];
  if (harm && event.cause !== 'crash') return { title: harm, danger: true };
  if (isCritical(event.target)) return { title: 'Hull critical', danger: true };
  return harm ? { title: harm, danger: true } : undefined;
}

export function reportFlight(news: News, event: FlightEvent, rules: FlightRules): void {
  if (event.type === 'arrive' && event.target.kind === 'flagship') {
    news.announce(`${raiderHull(rules, event.target.model).name} is here`);
  }
  const story = storyOf(event);
  if (story) news.tell(story);
}
