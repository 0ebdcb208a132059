// What a glance at Remix's field shows: where the player's row is about to be unsafe, and what is worth being under.
// It reads only what is drawn, which is positions, speeds and tells.

import { FIELD, PLAYER_Y } from '../content/dimensions';
import { BOLT_RADIUS, CORE_RADIUS, ENEMIES, HALF_WIDTHS, TELL_TICKS, type AttackId } from '../content/remix/enemies';
import { CAPSULE, GUNS } from '../content/remix/power-ups';
import { guardOf, isAttacking, isBoss } from '../sim/remix/roster';
import type { Enemy, Hazard, RemixState } from '../sim/remix/state';

/** A stretch of the player's row, and the ticks from now between which it is unsafe. */
export interface Threat {
  x: number;
  halfWidth: number;
  from: number;
  until: number;
}

/** `x` is where to be, and `drift` how far that moves in a tick. */
export interface Prize {
  x: number;
  drift: number;
  halfWidth: number;
  worth: number;
}

export interface Glance {
  threats: Threat[];
  prizes: Prize[];
  /** Where the lit mirrors are. */
  mirrors: number[];
}

const LANE_ATTACKS: readonly AttackId[] = ['plunge', 'slam', 'lunge'];
const SWEEP_SLICES = 5;

/** Where a round thing will cross the row, if it keeps its course. */
function crossing({ x, y, vx, vy }: Pick<Hazard, 'x' | 'y' | 'vx' | 'vy'>, radius: number): Threat[] {
  const reach = radius + CORE_RADIUS;
  if (y < PLAYER_Y - reach) return [];
  if (vy > -0.1) return y < PLAYER_Y + reach ? [{ x, halfWidth: reach, from: 0, until: 15 }] : [];
  const [ticks, passing] = [(PLAYER_Y - y) / vy, reach / -vy];
  return [
    {
      x: x + vx * ticks,
      halfWidth: reach + Math.abs(vx) * passing * 0.6,
      from: ticks - passing,
      until: ticks + passing,
    },
  ];
}

function threatsOfHazard(hazard: Hazard): Threat[] {
  const { shape, x, y, vx, vy, waitTicks, lifeTicks } = hazard;
  if (shape === 'bolt') return crossing(hazard, BOLT_RADIUS);
  if (shape === 'net') {
    const [ticks, apart] = [(PLAYER_Y - y) / vy, FIELD.width + HALF_WIDTHS.netGap - CORE_RADIUS];
    return [-1, 1].map((side) => ({ x: x + side * apart, halfWidth: FIELD.width, from: ticks - 3, until: ticks + 3 }));
  }
  const slice = lifeTicks / SWEEP_SLICES;
  return Array.from({ length: vx === 0 ? 1 : SWEEP_SLICES }, (_, index) => ({
    x: x + vx * slice * (index + 0.5),
    halfWidth: HALF_WIDTHS[shape] + CORE_RADIUS + Math.abs(vx * slice) / 2,
    from: waitTicks + slice * index,
    until: waitTicks + lifeTicks,
  }));
}

function threatsOfEnemy(enemy: Enemy): Threat[] {
  const { kind, mode, attack, x, y, aim, ticks } = enemy;
  const [vx, vy, { radius }] = [x - enemy.lastX, y - enemy.lastY, ENEMIES[kind]];
  const left = mode === 'telling' ? TELL_TICKS[attack] - ticks : 0;
  const marked = mode === 'telling' || mode === 'striking';
  if (marked && LANE_ATTACKS.includes(attack) && y > 0)
    return [{ x, halfWidth: radius + CORE_RADIUS, from: left + (y - PLAYER_Y - radius) / 9, until: left + 60 }];
  if (marked && attack === 'tractor')
    return [{ x, halfWidth: HALF_WIDTHS.tractor, from: left + 25, until: left + 120 }];
  if (mode === 'telling' && attack === 'snipe') return [{ x: aim.x, halfWidth: 8, from: left + 35, until: left + 70 }];
  if (kind === 'mine')
    return crossing({ x, y, vx, vy }, radius).map((threat) => ({
      ...threat,
      halfWidth: HALF_WIDTHS.blast + CORE_RADIUS,
      until: threat.until + 15,
    }));
  // A pod sways about a line that runs straight down.
  if (kind === 'pod' && marked) return crossing({ x, y, vx: 0, vy }, radius);
  return y < 140 && !enemy.entry ? crossing({ x, y, vx, vy }, radius) : [];
}

function prizeOfEnemy(enemy: Enemy, shotSpeed: number): Prize {
  const { kind, x, y, cargo } = enemy;
  const drift = x - enemy.lastX;
  const ticks = (y - PLAYER_Y) / Math.max(1, shotSpeed - (y - enemy.lastY));
  const urgency = (isAttacking(enemy) ? 1.5 : 1) + (cargo || kind === 'nurse' ? 1 : 0) + (isBoss(enemy) ? 4 : 0);
  // A fast one is hard to lead.
  return { x: x + drift * ticks, drift, halfWidth: ENEMIES[kind].radius, worth: urgency / (1 + Math.abs(drift)) };
}

export function glanceAt({ enemies, hazards, capsules, ship }: RemixState): Glance {
  const present = enemies.filter((enemy) => guardOf(enemy) !== 'absent');
  const { speed, pierces } = GUNS[ship.gun];
  const open = present.filter((enemy) => enemy.y > PLAYER_Y + 20 && (pierces || !guardOf(enemy)));
  const mirrors = pierces ? [] : present.filter((enemy) => guardOf(enemy) === 'mirror').map(({ x }) => x);
  const falling = capsules.filter(({ y }) => y < 90);
  return {
    threats: [...hazards.flatMap(threatsOfHazard), ...present.flatMap(threatsOfEnemy)].toSorted(
      (a, b) => a.from - b.from,
    ),
    prizes: [
      ...open.map((enemy) => prizeOfEnemy(enemy, speed)),
      ...falling.map(({ x }) => ({ x, drift: 0, halfWidth: CAPSULE.reach * 0.7, worth: 8 })),
    ],
    mirrors,
  };
}
