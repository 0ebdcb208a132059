// How each kind of raider fights. A habit says where the raider wants to go, and fires its gun.

import { sin } from '../../core/maths';
import { seconds, TICK_SECONDS } from '../../core/time';
import { bearing, distance, offset, ORIGIN, toward, type Point } from '../../core/vector';
import type { Flight } from '../flight';
import { lead, predict } from '../motion';
import type { Gun, Habit, RaiderHull } from '../rules';
import { fire } from '../shots';
import type { Move, Raider } from '../state';

/** A raider opens fire only this near, which keeps it on a phone's screen. */
export const FIRING_METRES = 240;
/** Its gun glows for this long before the first shot. */
export const WIND_UP_TICKS = seconds(0.4);
const BURST_SHOTS = 3;
const BURST_GAP_TICKS = seconds(0.16);
const STRAFE_METRES = 190;
const SIEGE_METRES = 150;
/** Just enough stick to bring the nose round. */
const FACING = 0.15;

type Pilot = (flight: Flight, raider: Raider, hull: RaiderHull) => Point;

export function begin(raider: Raider, move: Move): void {
  raider.move = move;
  raider.moveTicks = 0;
}

/** After a ram it peels away, which gives the player a moment and the raider a run-up. */
function peelAway({ state: { player } }: Flight, raider: Raider): Point {
  return offset(ORIGIN, bearing(player, raider) + raider.flank * 0.7, 1);
}

/** Winds up, fires `shots` times and reloads. A player who gets out of range breaks off the attack. */
function workGun(flight: Flight, raider: Raider, gun: Gun, shots: number): void {
  const { player } = flight.state;
  const inRange = distance(raider, player) <= FIRING_METRES;
  if (raider.move !== 'attack') {
    if (inRange && raider.reloadTicks <= 0) begin(raider, 'attack');
    return;
  }
  if (raider.moveTicks < WIND_UP_TICKS || raider.reloadTicks > 0) return;
  if (inRange) {
    const direction = bearing(raider, lead(raider, gun.speed, player));
    fire(flight, raider, gun, { ...offset(raider, direction, raider.radius), direction });
    raider.reloadTicks = BURST_GAP_TICKS;
  }
  if (inRange && raider.moveTicks < WIND_UP_TICKS + BURST_GAP_TICKS * (shots - 1)) return;
  if (inRange) raider.reloadTicks = seconds(gun.reloadSeconds);
  begin(raider, 'approach');
}

/** Heads for where the player is going. A pack fans out on the way, and so arrives from several sides. */
const hound: Pilot = (flight, raider, hull) => {
  if (raider.move === 'withdraw') return peelAway(flight, raider);
  const { player } = flight.state;
  const away = distance(raider, player);
  const meeting = predict(player, Math.min(1.1, away / (hull.cruise * 1.4)));
  const fan = Math.min(0.55, Math.max(0, away - 120) / 500);
  return offset(ORIGIN, bearing(raider, meeting) + raider.flank * fan, 1);
};

/** Works round to the player's flank, turns in, fires a burst and moves on. */
const strafe: Pilot = (flight, raider, { gun }) => {
  const { player } = flight.state;
  if (gun) workGun(flight, raider, gun, BURST_SHOTS);
  if (raider.move === 'attack') return toward(raider, player, distance(raider, player) > STRAFE_METRES ? 1 : FACING);
  const ahead = predict(player, 0.6);
  return toward(raider, offset(ahead, bearing(ahead, raider) + raider.flank * 0.7, STRAFE_METRES));
};

/** Plods straight in and holds its ground behind a fan of heavy bolts. */
const siege: Pilot = (flight, raider, { gun }) => {
  const { player } = flight.state;
  if (gun) workGun(flight, raider, gun, 1);
  return toward(raider, predict(player, 0.8), distance(raider, player) > SIEGE_METRES ? 1 : FACING);
};

/** Snakes toward the player, which throws off a led shot. */
const weave: Pilot = (flight, raider) => {
  if (raider.move === 'withdraw') return peelAway(flight, raider);
  const { player } = flight.state;
  const swing = Math.min(0.9, distance(raider, player) / 220) * raider.flank;
  const sway = sin(raider.moveTicks * TICK_SECONDS * 4 + raider.id) * swing;
  return offset(ORIGIN, bearing(raider, predict(player, 0.3)) + sway, 1);
};

export const HABITS: Record<Exclude<Habit, 'flagship'>, Pilot> = { hound, strafe, siege, weave };
