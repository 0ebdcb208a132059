// The ways that the storm's and the ordnance's weapons deal their damage.

import type { Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import type { Gun } from '@/space/sim/rules';
import { fireGun } from '@/space/sim/shots';
import type { Raider } from '@/space/sim/state';
import { statFactor, type RunBuild } from '../modifiers';
import { cardLook, cardPower, type CardContext } from './card-effect';
import { REACH_METRES } from './target-choice';

export function widened({ run }: CardContext, metres: number): number {
  return metres * statFactor(run, 'cardReach');
}

/** The reach of something that spreads from the ship. Big Bang widens it no farther than a phone shows. */
export function reachFromShip(run: RunBuild, metres: number): number {
  return Math.min(REACH_METRES.usual, metres * statFactor(run, 'cardReach'));
}

/** Fires a card's gun with a target, which a shot that homes will follow. */
export function launch(
  context: CardContext,
  gun: Gun,
  target: Raider,
  { from: { x, y }, direction }: { from: Point; direction: number },
): void {
  const { flight } = context;
  const own = { ...gun, blast: gun.blast && widened(context, gun.blast), look: cardLook(context) };
  fireGun(flight, flight.state.player, own, { x, y, direction, power: cardPower(context), targetId: target.id });
}

/** Hurts a raider that a card's light has touched. */
export function sear(context: CardContext, raider: Raider, damage: number): void {
  const { flight } = context;
  applyDamage(flight, raider, { damage: damage * cardPower(context), cause: 'shot', byId: flight.state.player.id });
}

export function showAction({ events, card }: CardContext, { x, y }: Point, from?: Point): void {
  events.push({ type: 'cardActed', card, x, y, from: from && { x: from.x, y: from.y } });
}

/** The raiders that this card's waves have hit on this tick, each with the wave's centre. */
export function struckByWaves({ flight, card }: CardContext): { raider: Raider; from: Point }[] {
  return flight.events.flatMap((event) => {
    if (event.type !== 'hit' || event.cause !== 'blast' || event.target.kind !== 'raider') return [];
    const raider = event.target;
    const from = flight.state.waves.find((wave) => wave.look === card && wave.crossed.includes(raider.id));
    return from ? [{ raider, from }] : [];
  });
}
