// Names what destroyed the player's ship, as far as the tick's events tell.

import type { FatalHit } from '@/engine/sim/keyframe-index';
import { MINE_BLAST } from '../sim/deaths';
import type { FlightEvent, ModeEvent } from '../sim/events';
import { flagshipOf } from '../sim/flagship/core';
import type { FlightScene } from '../sim/scene';
import { isRaider } from '../sim/body-kinds';
import type { DamageCause, FlightState } from '../sim/state';
import { msg, t, type Text } from '@/engine/i18n/messages';
import { raiderInSentence } from '../text/raiders';

const CAUSE_NAMES: Record<DamageCause, Text> = {
  shot: msg('A stray shot'),
  ram: msg('A ramming'),
  crash: msg('A crash at turbo speed'),
  pulse: msg('A pulse'),
  chain: msg('A chain blast'),
  emp: msg('An EMP'),
  blast: msg('A blast'),
  lightning: msg('An arc between pylons'),
  flare: msg('The flare'),
  hole: msg('A black hole'),
  radiation: msg('Radiation'),
  fall: msg('A rockfall'),
};

type HitEvent = Extract<FlightEvent, { type: 'hit' }>;

/** A blast's hit names no attacker, but its wave is still spreading, and shows what went off and where. */
function fatalBlastOf(flight: FlightState): FatalHit | undefined {
  const wave = flight.waves.findLast(
    ({ kind, side, crossed }) =>
      (kind === 'blast' || (kind === 'burst' && side === 'raider')) && crossed.includes(flight.player.id),
  );
  if (!wave) return undefined;
  const { x, y } = wave;
  if (wave.kind === 'blast') return { x, y, name: t('A raider blowing up') };
  if (wave.targetId !== 0) return { x, y, name: t('A missile') };
  if (wave.speed === MINE_BLAST.speed) return { x, y, name: t('A mine') };
  const flagship = flagshipOf(flight);
  return flagship && { x, y, name: t('Shelled by {raider}', { raider: raiderInSentence(flagship.model) }) };
}

function fatalHitOf(flight: FlightState, hit: HitEvent, events: readonly ModeEvent<unknown>[]): FatalHit {
  const { x, y, cause, byId } = hit;
  // A raider that dies of its own ramming has already been removed from the flight.
  const fallen = events.flatMap((event) => (event.type === 'kill' ? [event.target] : []));
  const raider = [...flight.raiders, ...fallen].filter(isRaider).find(({ id }) => id === byId);
  if (!raider) return (cause === 'blast' && fatalBlastOf(flight)) || { x, y, name: CAUSE_NAMES[cause]() };
  const values = { raider: raiderInSentence(raider.model) };
  const rammed = raider.kind === 'flagship' ? t('Run down by {raider}', values) : t('Rammed by {raider}', values);
  return { x, y, name: cause === 'ram' ? rammed : t('Shot by {raider}', values), bodyId: raider.id };
}

export interface FlightDeath extends FatalHit {
  cause: DamageCause;
}

export function flightDeathCause<State>(
  sceneOf: (state: State) => FlightScene,
): (state: State, events: readonly ModeEvent<unknown>[]) => FlightDeath | null {
  return (state, events) => {
    if (!events.some((event) => event.type === 'kill' && event.target.kind === 'player')) return null;
    const hit = events.findLast((event): event is HitEvent => event.type === 'hit' && event.target.kind === 'player');
    return hit ? { ...fatalHitOf(sceneOf(state).flight, hit, events), cause: hit.cause } : null;
  };
}
