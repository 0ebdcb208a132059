// The cycle that every flagship follows: close in, stop, telegraph an attack, make it, rest.

import { seconds } from '@/engine/sim/ticks';
import { distance, toward, type Point } from '@/engine/sim/vector';
import { raiderHull, type FlightContext } from '../flight-context';
import { steer } from '../helm';
import { isCrushable } from '../collision-response';
import { timeScaleOf, speedOf } from '../motion';
import { dropItem } from '../pickups';
import { avoidObstacles } from '../ai/obstacle-avoidance';
import type { AttackPlan, FlightRules, RaiderHull } from '../rules';
import { isAnchored } from '../body-kinds';
import type { Raider } from '../state';
import { aimAttack, updateAttack } from './attacks';
import type { DuelContext } from './core';
import { FLAGSHIP_BEHAVIOURS } from './weaknesses';
import type { Duel } from './state';

/** A flagship attacks only from this near, so that it and its telegraph are on the screen. */
const ENGAGE_METRES = 420;
const PURSUIT_METRES = 520;
const ARRIVED_METRES = 30;
const LOOK_AHEAD_METRES = 160;
const STEADY_SPEED = 12;
const ENRAGE_REST_TICKS = seconds(1.5);

/** The attack that the flagship is making, or will make next. */
export function currentAttackPlan(rules: FlightRules, flagship: Raider, duel: Duel): AttackPlan | undefined {
  const attacks = raiderHull(rules, flagship.model).phases?.[duel.phase]?.attacks ?? [];
  return attacks[duel.cursor % attacks.length];
}

/** Starts the next phase, but not during an attack or an open core, so that neither is cut short. */
function advancePhaseIfDue(context: DuelContext): void {
  const { flight, flagship, hull, duel } = context;
  const next = hull.phases?.[duel.phase + 1];
  if (!next || duel.attack || duel.openTicks > 0 || flagship.hull > flagship.maxHull * next.from) return;
  Object.assign(duel, { phase: duel.phase + 1, cursor: 0, restTicks: ENRAGE_REST_TICKS });
  FLAGSHIP_BEHAVIOURS[hull.method ?? 'gap'].onPhaseStart?.(context);
  dropItem(flight.state, flagship, 'repair', 1);
  flight.events.push({ type: 'enraged', x: flagship.x, y: flagship.y });
}

function updateGuard(context: DuelContext): void {
  const { flagship, hull, duel } = context;
  const wasOpen = duel.openTicks > 0;
  duel.openTicks = Math.max(0, duel.openTicks - timeScaleOf(flagship));
  duel.waryTicks = Math.max(0, duel.waryTicks - timeScaleOf(flagship));
  const behaviour = FLAGSHIP_BEHAVIOURS[hull.method ?? 'gap'];
  if (wasOpen && duel.openTicks === 0) {
    duel.waryTicks = seconds(behaviour.immuneSeconds);
    behaviour.onCoreClosed?.(context);
  }
  // Only the `flank` flagship, which moors in a whirlpool, keeps its refuge once it has recovered.
  if (duel.waryTicks === 0 && hull.method !== 'flank') duel.refuge = null;
  const shutGuard = context.flight.rules.coreLocked ? 1 : (hull.guard ?? 0);
  flagship.guard = duel.openTicks > 0 ? 0 : shutGuard;
}

function updateAttackCycle(context: DuelContext, ready: boolean): void {
  const { flight, flagship, duel } = context;
  const plan = currentAttackPlan(flight.rules, flagship, duel);
  if (!plan) return;
  const { attack } = duel;
  if (!attack) {
    duel.restTicks = Math.max(0, duel.restTicks - timeScaleOf(flagship));
    if (!ready || speedOf(flagship) > STEADY_SPEED) return;
    duel.attack = aimAttack(flight, flagship, plan);
    flight.events.push({ type: 'tell', x: flagship.x, y: flagship.y, attack: plan.kind });
    return;
  }
  attack.ageTicks += timeScaleOf(flagship);
  if (attack.ageTicks < seconds(plan.tellSeconds) || !updateAttack({ flight, flagship, attack }, plan)) return;
  const restTicks = Math.max(duel.restTicks, seconds(plan.restSeconds));
  Object.assign(duel, { attack: null, cursor: duel.cursor + 1, restTicks });
  flagship.flank = flagship.flank === 1 ? -1 : 1;
}

/** A course to a place, round whatever the flagship cannot crush. */
function courseTo({ flight, flagship }: DuelContext, place: Point): Point {
  const { rocks, crafts } = flight.state;
  const solids = [...rocks, ...crafts].filter((body) => isAnchored(body) && !isCrushable(body));
  return avoidObstacles(flagship, toward(flagship, place), solids, LOOK_AHEAD_METRES);
}

export function flyFlagship(flight: FlightContext, flagship: Raider, hull: RaiderHull): void {
  const { player, duel } = flight.state;
  if (!duel) return;
  const context = { flight, flagship, hull, duel };
  const behaviour = FLAGSHIP_BEHAVIOURS[hull.method ?? 'gap'];
  if (duel.phase + duel.cursor === 0 && !duel.attack && !duel.refuge && duel.partIds.length === 0)
    behaviour.onPhaseStart?.(context);
  duel.ageTicks++;
  updateGuard(context);
  advancePhaseIfDue(context);
  const away = distance(flagship, player);
  const moving = duel.refuge !== null && distance(flagship, duel.refuge) > ARRIVED_METRES;
  const ready = player.hull > 0 && duel.restTicks === 0 && away <= ENGAGE_METRES && !moving;
  const pinned = duel.openTicks > 0 && hull.method !== 'gap';
  const brake = ready || pinned || duel.attack !== null || (duel.refuge ? !moving : away < behaviour.holdMetres);
  const facing =
    duel.attack && currentAttackPlan(flight.rules, flagship, duel)?.kind === 'charge' ? duel.attack.spots[0] : player;
  const course = brake ? toward(flagship, facing ?? player) : courseTo(context, duel.refuge ?? player);
  const far = duel.refuge ? distance(flagship, duel.refuge) > LOOK_AHEAD_METRES : away > PURSUIT_METRES;
  steer(flagship, hull, { ...course, turbo: far, brake });
  updateAttackCycle(context, ready);
  behaviour.onTick?.(context);
}
