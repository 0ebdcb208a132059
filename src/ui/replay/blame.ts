// Names what destroyed the player's ship, as far as the tick's events tell.

import type { Blame, Blow } from '../../core/reel';
import type { FlightEvent, ModeEvent } from '../../flight/events';
import { raiderHull } from '../../flight/flight';
import type { Scene } from '../../flight/scene';
import { isRaider, type Cause } from '../../flight/state';

const CAUSE_NAMES: Record<Cause, string> = {
  shot: 'A stray shot',
  ram: 'A ramming',
  crash: 'A crash at turbo speed',
  pulse: 'A pulse',
  chain: 'A chain blast',
  emp: 'An EMP',
  blast: 'A blast',
  lightning: 'An arc between pylons',
  flare: 'The flare',
  hole: 'A black hole',
  radiation: 'Radiation',
  fall: 'A rockfall',
};

type Hit = Extract<FlightEvent, { type: 'hit' }>;

function blowOf({ flight, rules }: Scene, { x, y, cause, byId }: Hit, events: readonly ModeEvent<unknown>[]): Blow {
  // A raider that dies of its own ramming has already been swept away.
  const fallen = events.flatMap((event) => (event.type === 'kill' ? [event.target] : []));
  const raider = [...flight.raiders, ...fallen].filter(isRaider).find(({ id }) => id === byId);
  if (!raider) return { x, y, name: CAUSE_NAMES[cause] };
  const { name } = raiderHull(rules, raider.model);
  const deed = cause !== 'ram' ? 'Shot' : raider.kind === 'flagship' ? 'Run down' : 'Rammed';
  const article = raider.kind === 'flagship' ? '' : /^[AEIOU]/.test(name) ? 'an ' : 'a ';
  return { x, y, name: `${deed} by ${article}${name}`, bodyId: raider.id };
}

export function blameInFlight<State>(sceneOf: (state: State) => Scene): Blame<State, ModeEvent<unknown>> {
  return (state, events) => {
    if (!events.some((event) => event.type === 'kill' && event.target.kind === 'player')) return null;
    const hit = events.findLast((event): event is Hit => event.type === 'hit' && event.target.kind === 'player');
    return hit ? blowOf(sceneOf(state), hit, events) : null;
  };
}
