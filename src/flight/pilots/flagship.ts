import { seconds } from '../../core/time';
import { distance, toward } from '../../core/vector';
import { raiderHull, type Flight } from '../flight';
import { steer } from '../helm';
import { paceOf, speedOf } from '../motion';
import { dropItem } from '../pickups';
import type { AttackPlan, FlightRules, RaiderHull } from '../rules';
import type { Duel, Raider } from '../state';
import { aimAttack, firingTicks, pressAttack } from './attacks';

/** It attacks from no farther than this, so that it and its tell are on the screen. */
const ENGAGE_METRES = 400;
const HOLD_METRES = 290;
const PURSUIT_METRES = 520;
const STEADY_SPEED = 12;
const ENRAGE_REST_TICKS = seconds(1.5);

/** The attack that it is making, or will make next. */
export function planOf(rules: FlightRules, flagship: Raider, duel: Duel): AttackPlan | undefined {
  const attacks = raiderHull(rules, flagship.model).phases?.[duel.phase]?.attacks ?? [];
  return attacks[duel.cursor % attacks.length];
}

/** It waits for the attack in hand to end, so that a tell is always kept. */
function enrage(flight: Flight, flagship: Raider, hull: RaiderHull, duel: Duel): void {
  const next = hull.phases?.[duel.phase + 1];
  if (!next || duel.attack || flagship.hull > flagship.maxHull * next.from) return;
  Object.assign(duel, { phase: duel.phase + 1, cursor: 0, restTicks: ENRAGE_REST_TICKS, openTicks: 0 });
  dropItem(flight.state, flagship, 'repair', 1);
  flight.events.push({ type: 'enraged', x: flagship.x, y: flagship.y });
}

function fight(flight: Flight, flagship: Raider, duel: Duel, ready: boolean): void {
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
  const sinceTell = attack.ageTicks - seconds(plan.tellSeconds);
  if (sinceTell >= 0) pressAttack({ flight, flagship, attack }, plan);
  if (sinceTell < firingTicks(plan)) return;
  Object.assign(duel, { attack: null, cursor: duel.cursor + 1, restTicks: seconds(plan.restSeconds) });
  flagship.flank = flagship.flank === 1 ? -1 : 1;
}

/** Closes in while it rests, and stands still to attack. */
export function flyFlagship(flight: Flight, flagship: Raider, hull: RaiderHull): void {
  const { player, duel } = flight.state;
  if (!duel) return;
  duel.openTicks = Math.max(0, duel.openTicks - paceOf(flagship));
  flagship.armour = duel.openTicks > 0 ? 0 : hull.armour;
  enrage(flight, flagship, hull, duel);
  const away = distance(flagship, player);
  const ready = player.hull > 0 && duel.restTicks === 0 && away <= ENGAGE_METRES;
  fight(flight, flagship, duel, ready);
  const brake = ready || duel.attack !== null || away < HOLD_METRES;
  steer(flagship, hull, { ...toward(flagship, player), turbo: away > PURSUIT_METRES, brake });
}
