import { roll } from '@/engine/sim/dice';
import { cos, lerp, sin, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, toward, type Point } from '@/engine/sim/vector';
import type { FlightContext } from './flight-context';
import { speedOf } from './motion';
import type { FlightRules } from './rules';
import type { FlightState, PickupItem, PlayerKit, Pickup } from './state';

export const PICKUP_LIFE_TICKS = seconds(25);
/** Loot scatters for this long before the ship can collect it. */
const SCATTER_TICKS = seconds(0.25);
const SCATTER_DRAG = 0.95;
/** Added to the ship's own speed, so that even a turbo cannot outrun a pickup. */
const HOMING_SPEED = 520;
const HOMING_GRIP = 0.16;
const SALVAGE_PER_PIECE = 4;
const CHARGE_PER_PICKUP = 0.015;

export function dropItem(state: FlightState, { x, y }: Point, item: PickupItem, amount: number): void {
  const direction = roll(state.dice, 0, TURN);
  const speed = roll(state.dice, 50, 170);
  const [vx, vy] = [cos(direction) * speed, sin(direction) * speed];
  state.pickups.push({ id: state.nextId++, item, amount, x, y, vx, vy, ageTicks: 0, homing: false });
}

export function dropSalvage(state: FlightState, at: Point, amount: number): void {
  for (let left = amount; left > 0; left -= SALVAGE_PER_PIECE) {
    dropItem(state, at, 'salvage', Math.min(left, SALVAGE_PER_PIECE));
  }
}

export function chargePulse({ state: { kit, player }, events }: FlightContext, share: number): void {
  if (kit.pulseCharge >= 1) return;
  kit.pulseCharge = Math.min(1, kit.pulseCharge + share);
  if (kit.pulseCharge === 1) events.push({ type: 'charged', x: player.x, y: player.y });
}

export function addPickupToKit(kit: PlayerKit, { item, amount }: Pickup): void {
  if (item === 'salvage') kit.salvage += amount;
  else kit.supplies[item] += amount;
}

/** Whether a pickup is a single salvage, in a flight whose crowd strews them. */
export function isScrap({ scrapCharge }: FlightRules, { item, amount }: Pick<Pickup, 'item' | 'amount'>): boolean {
  return scrapCharge !== undefined && item === 'salvage' && amount === 1;
}

function collect(flight: FlightContext, pickup: Pickup): void {
  const { item, amount, x, y } = pickup;
  addPickupToKit(flight.state.kit, pickup);
  const { scrapCharge = CHARGE_PER_PICKUP } = flight.rules;
  chargePulse(flight, isScrap(flight.rules, pickup) ? scrapCharge : CHARGE_PER_PICKUP);
  flight.events.push({ type: 'pickup', x, y, item, amount });
}

/** Returns whether the pickup remains. */
function updatePickup(flight: FlightContext, pickup: Pickup): boolean {
  const { player } = flight.state;
  const away = player.hull > 0 && ++pickup.ageTicks > SCATTER_TICKS ? distance(pickup, player) : Infinity;
  if (away < player.radius) {
    collect(flight, pickup);
    return false;
  }
  pickup.homing ||= away < flight.rules.gear.magnetMetres;
  if (pickup.homing && away < Infinity) {
    const wanted = toward(pickup, player, HOMING_SPEED + speedOf(player));
    pickup.vx = lerp(pickup.vx, wanted.x, HOMING_GRIP);
    pickup.vy = lerp(pickup.vy, wanted.y, HOMING_GRIP);
  } else {
    pickup.vx *= SCATTER_DRAG;
    pickup.vy *= SCATTER_DRAG;
  }
  pickup.x += pickup.vx * TICK_SECONDS;
  pickup.y += pickup.vy * TICK_SECONDS;
  return pickup.homing || pickup.ageTicks < PICKUP_LIFE_TICKS;
}

export function updatePickups(flight: FlightContext): void {
  flight.state.pickups = flight.state.pickups.filter((pickup) => updatePickup(flight, pickup));
}
