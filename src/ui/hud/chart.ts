// The minimap's marks, as SVG paths in a circle of radius 50 round the player.

import { distance, offset, ORIGIN, toward, type Point } from '../../core/vector';
import type { Scene } from '../../flight/scene';

const RANGE_METRES = 1000;
const UNITS_PER_METRE = 50 / RANGE_METRES;
/** What is out of range waits at the rim. */
const RIM_UNITS = 45;

export type Chart = Record<'rim' | 'rocks' | 'ore' | 'raiders' | 'goals' | 'player', string>;

function spot({ x, y }: Point): string {
  return `M${x.toFixed(1)} ${(-y).toFixed(1)}`;
}

function circle(at: Point, radius: number): string {
  return `${spot(at)}m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function diamond(at: Point, size: number): string {
  return `${spot(at)}m0 ${-size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`;
}

export function chartOf({ flight: { player, rocks, raiders }, mission, arenaRadius }: Scene): Chart {
  const charted = (at: Point, most = RIM_UNITS): Point =>
    toward(player, at, Math.min(most, distance(player, at) * UNITS_PER_METRE));
  const dots = (kind: string): string =>
    rocks
      .filter((rock) => rock.kind === kind && distance(rock, player) < RANGE_METRES)
      .map((rock) => `${spot(charted(rock, Infinity))}h0`)
      .join('');
  const corner = (turn: number, size: number): Point => offset(ORIGIN, player.heading + turn, size);
  return {
    rim: circle(charted(ORIGIN, Infinity), arenaRadius * UNITS_PER_METRE),
    rocks: dots('asteroid'),
    ore: dots('ore'),
    raiders: raiders.map((raider) => diamond(charted(raider), raider.kind === 'flagship' ? 7 : 3.6)).join(''),
    goals: mission.goals.map((goal) => circle(charted(goal), 3.6)).join(''),
    player: `${spot(corner(0, 6))}${[2.5, -2.5].map((turn) => spot(corner(turn, 5)).replace('M', 'L')).join('')}z`,
  };
}
