// Names what destroyed the player's ship, as far as the tick's events tell.

import type { DeathCauseFinder, FatalHit } from '@/engine/sim/keyframe-index';
import { MINE_BLAST } from '../sim/deaths';
import type { FlightEvent, ModeEvent } from '../sim/events';
import { flagshipOf } from '../sim/flagship/core';
import { raiderHull } from '../sim/flight-context';
import type { FlightScene } from '../sim/scene';
import { isRaider, type DamageCause } from '../sim/state';

const CAUSE_NAMES: Record<DamageCause, string> = {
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

type HitEvent = Extract<FlightEvent, { type: 'hit' }>;

/** A blast names no ship, but its wave is still spreading, and shows what went off and where. */
function fatalBlastOf({ flight, rules }: FlightScene): FatalHit | undefined {
  const wave = flight.waves.findLast(
    ({ kind, side, crossed }) =>
      (kind === 'blast' || (kind === 'burst' && side === 'raider')) && crossed.includes(flight.player.id),
  );
  if (!wave) return undefined;
  const { x, y } = wave;
  if (wave.kind === 'blast') return { x, y, name: 'A raider blowing up' };
  if (wave.targetId !== 0) return { x, y, name: 'A missile' };
  if (wave.speed === MINE_BLAST.speed) return { x, y, name: 'A mine' };
  const flagship = flagshipOf(flight);
  return flagship && { x, y, name: `Shelled by ${raiderHull(rules, flagship.model).name}` };
}

function fatalHitOf(
  scene: FlightScene,
  { x, y, cause, byId }: HitEvent,
  events: readonly ModeEvent<unknown>[],
): FatalHit {
  const { flight, rules } = scene;
  // A raider that dies of its own ramming has already been swept away.
  const fallen = events.flatMap((event) => (event.type === 'kill' ? [event.target] : []));
  const raider = [...flight.raiders, ...fallen].filter(isRaider).find(({ id }) => id === byId);
  if (!raider) return (cause === 'blast' && fatalBlastOf(scene)) || { x, y, name: CAUSE_NAMES[cause] };
  const { name } = raiderHull(rules, raider.model);
  const deed = cause !== 'ram' ? 'Shot' : raider.kind === 'flagship' ? 'Run down' : 'Rammed';
  const article = raider.kind === 'flagship' ? '' : /^[AEIOU]/.test(name) ? 'an ' : 'a ';
  return { x, y, name: `${deed} by ${article}${name}`, bodyId: raider.id };
}

export function flightDeathCause<State>(
  sceneOf: (state: State) => FlightScene,
): DeathCauseFinder<State, ModeEvent<unknown>> {
  return (state, events) => {
    if (!events.some((event) => event.type === 'kill' && event.target.kind === 'player')) return null;
    const hit = events.findLast((event): event is HitEvent => event.type === 'hit' && event.target.kind === 'player');
    return hit ? fatalHitOf(sceneOf(state), hit, events) : null;
  };
}
