// The Curfew's method. Dead lanterns hang round it on chains. The ship lights each by touch, and each burns down.

import { TURN, wrapAngle } from '@/engine/sim/maths';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { gap, nearest, offset, type Circle } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { canOpenCore, flagshipOf, openCore } from '@/space/sim/flagship/core';
import { timeScaleOf } from '@/space/sim/motion';
import { FLEEING, type FlightState } from '@/space/sim/state';
import { FLAMES, LANTERNS, MOTH } from '../../content/siege/curfew';
import { pilotHull, type CampaignState } from '../state';
import type { BattleContext, BattlePlan } from './plan';
import type { Battle } from './state';

export interface Lantern extends Circle {
  index: number;
  /** 0 if it is out. */
  ticksLeft: number;
}

const flameOf = (campaign: CampaignState): (typeof FLAMES)[number] =>
  rowAt(FLAMES, pilotHull(campaign).mounts, 'flame');

export const burnTicksOf = (campaign: CampaignState, { allowance }: BattlePlan): number =>
  seconds(flameOf(campaign).burnSeconds * allowance);

export function lanternsOf(flight: FlightState, { lanterns }: Battle): Lantern[] {
  const flagship = flagshipOf(flight);
  const spin = flight.duel?.spin ?? 0;
  if (!flagship || flagship.fuse) return [];
  return lanterns.map((ticksLeft, index) => {
    const { x, y } = offset(flagship, spin + (TURN * index) / lanterns.length, LANTERNS.chainMetres);
    return { x, y, radius: LANTERNS.radius, index, ticksLeft };
  });
}

/** A moth makes for the nearest flame and dies in it. With none lit, it hunts the ship. */
function flyMoths({ flight, battle }: BattleContext, lit: readonly Lantern[]): void {
  for (const moth of flight.state.raiders) {
    if (moth.model !== MOTH || moth.hull <= 0) continue;
    const flame = nearest(moth, lit);
    moth.preyId = flame ? FLEEING : 0;
    if (!flame) continue;
    moth.post = { x: flame.x, y: flame.y };
    if (gap(moth, flame) > 0) continue;
    // The last tick is left, so that the flame goes out as any other does.
    battle.lanterns[flame.index] = Math.max(1, (battle.lanterns[flame.index] ?? 0) - seconds(LANTERNS.mothSeconds));
    applyDamage(flight, moth, { damage: moth.hull, cause: 'ram' });
  }
}

export function stepLanterns(context: BattleContext): void {
  const { campaign, flight, battle, plan, events } = context;
  const { duel, player } = flight.state;
  const flagship = flagshipOf(flight.state);
  if (!duel || !flagship || duel.openTicks > 0) return;
  const { count, turnRate } = rowAt(LANTERNS.phases, duel.phase + 1, 'phase');
  if (battle.lanterns.length !== count || !canOpenCore(duel)) battle.lanterns = Array.from({ length: count }, () => 0);
  duel.spin = wrapAngle(duel.spin + turnRate * TICK_SECONDS * timeScaleOf(flagship));
  if (!canOpenCore(duel)) return;
  for (const lantern of lanternsOf(flight.state, battle)) {
    const { x, y, index, ticksLeft } = lantern;
    const left = player.hull > 0 && gap(lantern, player) < 0 ? burnTicksOf(campaign, plan) : Math.max(0, ticksLeft - 1);
    battle.lanterns[index] = left;
    if (left > 0 !== ticksLeft > 0) events.push({ type: 'siege', kind: left > 0 ? 'lantern' : 'snuffed', x, y });
  }
  const lit = lanternsOf(flight.state, battle).filter(({ ticksLeft }) => ticksLeft > 0);
  flyMoths(context, lit);
  if (lit.length < count) return;
  openCore(flight, 'scripted');
  duel.openTicks = seconds(flameOf(campaign).openSeconds);
}
