// The abilities of elites. An elite is a tougher raider of any kind, with one ability.

import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, ORIGIN, type Point } from '@/engine/sim/vector';
import { isClearOfGravityWells } from './currents';
import { isSwarmer, type FlightContext } from './flight-context';
import { MINE_RADIUS, MINE_TRIGGER_METRES } from './mines';
import { timeScaleOf } from './motion';
import { FIRING_METRES } from './ai/behaviour-helpers';
import { findFreePosition, teleport } from './placement';
import { fireGun } from './shots';
import { addRock } from './spawn';
import type { FlightRules } from './rules';
import type { FlightState, Raider, EliteAbility } from './state';
import { warpIn } from './warps';

export const WARD = { metres: 200, guard: 0.65 };
const BLINK = { ticks: seconds(2.4), swing: 1.3, minMetres: 170 };
const SUMMON = { hullShare: 0.5, metres: 520, spread: 0.2 };
const MINES_DROPPED = 3;

export function scatterMines(state: FlightState, raider: Raider): void {
  for (let index = 0; index < MINES_DROPPED; index++) {
    const at = offset(raider, raider.heading + (TURN * index) / MINES_DROPPED, raider.radius * 3 + MINE_TRIGGER_METRES);
    addRock(state, { ...at, kind: 'mine', radius: MINE_RADIUS });
  }
}

export function isWardedBy(rules: FlightRules, raider: Raider, warden: Raider): boolean {
  const wardable = raider.kind === 'raider' && raider.trick !== 'ward' && !isSwarmer(rules, raider);
  return wardable && distance(raider, warden) < WARD.metres;
}

/** Each handler returns its cooldown in ticks. `mines` has none, because it acts on death. */
const ELITE_ABILITY_HANDLERS: Partial<Record<EliteAbility, (flight: FlightContext, elite: Raider) => number>> = {
  ward({ state, rules }, elite) {
    for (const other of state.raiders)
      if (isWardedBy(rules, other, elite)) other.guard = Math.max(other.guard, WARD.guard);
    return 0;
  },
  blink({ state, rules, events }, elite) {
    // No blink during an attack, which may be telegraphed.
    if (elite.calmTicks > 1 || elite.hull === elite.maxHull || elite.move === 'attack') return 0;
    const { player } = state;
    const from = { x: elite.x, y: elite.y };
    const metres = Math.max(BLINK.minMetres, distance(player, elite));
    const wanted = offset(player, bearing(player, elite) + elite.flank * BLINK.swing, metres);
    const isSafe = (at: Point): boolean => isClearOfGravityWells(rules.hazards.holes, at);
    teleport(elite, findFreePosition(state, { ...wanted, radius: elite.radius }, isSafe));
    events.push({ type: 'blink', x: elite.x, y: elite.y, from });
    return BLINK.ticks;
  },
  barrage(flight, elite) {
    const { barrage } = flight.rules.elites;
    if (distance(elite, flight.state.player) > FIRING_METRES) return 0;
    fireGun(flight, elite, barrage, { x: elite.x, y: elite.y, direction: elite.heading });
    return seconds(barrage.reloadSeconds);
  },
  summon(flight, elite) {
    const { player } = flight.state;
    if (elite.hull > elite.maxHull * SUMMON.hullShare) return 0;
    flight.rules.elites.summons.forEach((model, index) => {
      warpIn(flight, model, offset(player, bearing(player, ORIGIN) + (index - 1) * SUMMON.spread, SUMMON.metres));
    });
    return Number.MAX_SAFE_INTEGER;
  },
};

export function updateEliteAbilities(flight: FlightContext): void {
  for (const raider of flight.state.raiders) {
    if (!raider.trick || raider.fuse) continue;
    raider.trickTicks = Math.max(0, raider.trickTicks - timeScaleOf(raider));
    if (raider.trickTicks === 0) raider.trickTicks = ELITE_ABILITY_HANDLERS[raider.trick]?.(flight, raider) ?? 0;
  }
}
