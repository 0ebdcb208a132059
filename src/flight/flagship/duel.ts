// The round that every flagship keeps: close in, stand still, show an attack, make it, rest.

import { seconds } from '../../core/time';
import { distance, toward, type Point } from '../../core/vector';
import { raiderHull, type Flight } from '../flight';
import { steer } from '../helm';
import { isCrushable } from '../impacts';
import { paceOf, speedOf } from '../motion';
import { dropItem } from '../pickups';
import { swerve } from '../pilots/avoid';
import type { AttackPlan, FlightRules, Method, RaiderHull } from '../rules';
import { isAnchored, type Raider } from '../state';
import { aimAttack, pressAttack } from './attacks';
import type { Bout } from './core';
import { CONDUCTS } from './methods';
import type { Duel } from './state';

/** It attacks from no farther than this, so that it and its tell are on the screen. */
const ENGAGE_METRES = 420;
const PURSUIT_METRES = 520;
const ARRIVED_METRES = 30;
const LOOK_METRES = 160;
const STEADY_SPEED = 12;
const ENRAGE_REST_TICKS = seconds(1.5);

/** The attack that it is making, or will make next. */
export function planOf(rules: FlightRules, flagship: Raider, duel: Duel): AttackPlan | undefined {
  const attacks = raiderHull(rules, flagship.model).phases?.[duel.phase]?.attacks ?? [];
  return attacks[duel.cursor % attacks.length];
}

function conductOf({ method = 'gap' }: RaiderHull): (typeof CONDUCTS)[Method] {
  return CONDUCTS[method];
}

/** It waits for the attack in hand to end, so that a tell is always kept, and for its core to shut, so that an opening is. */
function enrage(bout: Bout): void {
  const { flight, flagship, hull, duel } = bout;
  const next = hull.phases?.[duel.phase + 1];
  if (!next || duel.attack || duel.openTicks > 0 || flagship.hull > flagship.maxHull * next.from) return;
  Object.assign(duel, { phase: duel.phase + 1, cursor: 0, restTicks: ENRAGE_REST_TICKS });
  conductOf(hull).rally?.(bout);
  dropItem(flight.state, flagship, 'repair', 1);
  flight.events.push({ type: 'enraged', x: flagship.x, y: flagship.y });
}

function keepGuard(bout: Bout): void {
  const { flagship, hull, duel } = bout;
  const wasOpen = duel.openTicks > 0;
  duel.openTicks = Math.max(0, duel.openTicks - paceOf(flagship));
  duel.waryTicks = Math.max(0, duel.waryTicks - paceOf(flagship));
  const conduct = conductOf(hull);
  if (wasOpen && duel.openTicks === 0) {
    duel.waryTicks = seconds(conduct.warySeconds);
    conduct.shut?.(bout);
  }
  // Only the flagship that moors keeps its refuge once it has recovered.
  if (duel.waryTicks === 0 && hull.method !== 'flank') duel.refuge = null;
  flagship.guard = duel.openTicks > 0 ? 0 : (hull.guard ?? 0);
}

function fight(bout: Bout, ready: boolean): void {
  const { flight, flagship, duel } = bout;
  const plan = planOf(flight.rules, flagship, duel);
  if (!plan) return;
  const { attack } = duel;
  if (!attack) {
    duel.restTicks = Math.max(0, duel.restTicks - paceOf(flagship));
    if (!ready || speedOf(flagship) > STEADY_SPEED) return;
    duel.attack = aimAttack(flight, flagship, plan);
    flight.events.push({ type: 'tell', x: flagship.x, y: flagship.y, attack: plan.kind });
    return;
  }
  attack.ageTicks += paceOf(flagship);
  if (attack.ageTicks < seconds(plan.tellSeconds) || !pressAttack({ flight, flagship, attack }, plan)) return;
  const restTicks = Math.max(duel.restTicks, seconds(plan.restSeconds));
  Object.assign(duel, { attack: null, cursor: duel.cursor + 1, restTicks });
  flagship.flank = flagship.flank === 1 ? -1 : 1;
}

/** Round what it cannot plough through. */
function courseTo({ flight, flagship }: Bout, place: Point): Point {
  const { rocks, crafts } = flight.state;
  const solids = [...rocks, ...crafts].filter((body) => isAnchored(body) && !isCrushable(body));
  return swerve(flagship, toward(flagship, place), solids, LOOK_METRES);
}

export function flyFlagship(flight: Flight, flagship: Raider, hull: RaiderHull): void {
  const { player, duel } = flight.state;
  if (!duel) return;
  const bout = { flight, flagship, hull, duel };
  const conduct = conductOf(hull);
  if (duel.phase + duel.cursor === 0 && !duel.attack && !duel.refuge && duel.partIds.length === 0)
    conduct.rally?.(bout);
  duel.ageTicks++;
  keepGuard(bout);
  enrage(bout);
  const away = distance(flagship, player);
  const moving = duel.refuge !== null && distance(flagship, duel.refuge) > ARRIVED_METRES;
  const ready = player.hull > 0 && duel.restTicks === 0 && away <= ENGAGE_METRES && !moving;
  const pinned = duel.openTicks > 0 && hull.method !== 'gap';
  const brake = ready || pinned || duel.attack !== null || (duel.refuge ? !moving : away < conduct.holdMetres);
  const facing = duel.attack && planOf(flight.rules, flagship, duel)?.kind === 'charge' ? duel.attack.spots[0] : player;
  const course = brake ? toward(flagship, facing ?? player) : courseTo(bout, duel.refuge ?? player);
  const far = duel.refuge ? distance(flagship, duel.refuge) > LOOK_METRES : away > PURSUIT_METRES;
  steer(flagship, hull, { ...course, turbo: far, brake });
  fight(bout, ready);
  conduct.watch?.(bout);
}
