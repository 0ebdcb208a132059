// Lays out a leg of an expedition. It lies far outside its world's rim, where nothing of that world reaches.

import { createDice, roll, rollSign } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { memoisedByKey } from '@/engine/sim/memoise';
import { gap, offset, ORIGIN, SPIRAL_RADIANS, type Circle, type Point } from '@/engine/sim/vector';
import { NO_HAZARDS } from '@/space/content/base-rules';
import { worldAt } from '@/space/content/worlds';
import { gravityWellOf } from '@/space/sim/currents';
import { createFence, FENCE_CYCLE_TICKS, pylonsOf } from '@/space/sim/features/pylons';
import type { Hazards } from '@/space/sim/hazards';
import { MINE_RADIUS } from '@/space/sim/mines';
import type { RockSpec } from '@/space/sim/spawn';
import { generateRocks, type RockScatter } from '@/space/sim/terrain';
import { WISPS, type Leg, type LegFeature } from '../../content/siege/legs';
import { circleAround } from '../guide/guide-step';
import { originalMap } from '../world/map';

/** Level with the station, so that Cinder's flares cross it when they cross the world. */
export const DARK: Circle = { x: 40_000, y: 0, radius: 1000 };
export const DARK_ARRIVAL: Point = { x: DARK.x, y: -210 };
export const WAYS_ON = {
  deeper: { x: DARK.x + 115, y: 150, radius: 85 },
  home: { x: DARK.x - 115, y: 150, radius: 85 },
} as const satisfies Record<string, Circle>;

const CLEARING_METRES = 310;
const WISP_RADIUS = 46;
const SCATTERS: Partial<Record<LegFeature, RockScatter>> = {
  ice: { kind: 'ice', perSquareKm: 7, minRadius: 28, maxRadius: 48 },
  rubble: { kind: 'debris', perSquareKm: 14, minRadius: 14, maxRadius: 26 },
};
const MINES: RockScatter = { kind: 'mine', perSquareKm: 6, minRadius: MINE_RADIUS, maxRadius: MINE_RADIUS };

export interface DarkMap {
  hazards: Hazards;
  wells: readonly Circle[];
  rocks: readonly RockSpec[];
  wisps: readonly Circle[];
}

function layHazards({ depth, sky, features }: Leg): Hazards {
  const dice = createDice(~depth);
  const first = roll(dice, 0, TURN);
  const around = (turns: number, metres: number): Point => offset(DARK, first + TURN * turns, metres);
  const where = <T>(feature: LegFeature, things: T[]): T[] => (features.includes(feature) ? things : []);
  const fence = (turns: number): Hazards['fences'][number] =>
    createFence(around(turns, 520), roll(dice, 0, TURN), 160, Math.floor(FENCE_CYCLE_TICKS * turns));
  const cloud = (turns: number): Circle => circleAround(around(turns, 680), 190);
  return {
    ...NO_HAZARDS,
    flareStart: originalMap(sky).hazards.flareStart,
    gyres: where('current', [{ ...circleAround(DARK, 500), halfWidth: 170, speed: 135 * rollSign(dice) }]),
    fences: where('pylons', [0.2, 0.5, 0.8].map(fence)),
    holes: where('hole', [{ ...circleAround(around(0, 700), 48), reach: 520 }]),
    clouds: where('clouds', [0.35, 0.65].map(cloud)),
  };
}

function layWisps(depth: number, dangers: readonly Circle[]): Circle[] {
  const places = Array.from({ length: WISPS * 6 }, (_, step) =>
    circleAround(offset(DARK, (depth % 7) + step * SPIRAL_RADIANS, 300 + ((step * 170) % 450)), WISP_RADIUS),
  );
  return places.filter((place) => dangers.every((danger) => gap(danger, place) > 30)).slice(0, WISPS);
}

export const darkMapOf = memoisedByKey(
  ({ depth }: Leg) => String(depth),
  (leg): DarkMap => {
    const hazards = layHazards(leg);
    const wells = hazards.holes.map(gravityWellOf);
    const dangers = [...wells, ...hazards.clouds, ...hazards.fences];
    const wisps = leg.goal === 'gather' ? layWisps(leg.depth, dangers) : [];
    const native = worldAt(leg.sky).terrain.rocks.filter(({ kind }) => kind === 'asteroid');
    const strange = leg.features.flatMap((feature) => SCATTERS[feature] ?? []);
    const scatters = [...(leg.twist === 'mines' ? [MINES] : []), ...strange, ...native];
    const reserved = [...dangers, ...wisps].map(({ x, y, radius }) => ({ x: x - DARK.x, y, radius }));
    const seed = leg.depth % 0x8000_0000;
    const terrain = { seed, debrisSeed: ~seed, rocks: scatters };
    const scattered = generateRocks(terrain, DARK.radius, [circleAround(ORIGIN, CLEARING_METRES), ...reserved]);
    const rocks = scattered.map((rock) => Object.assign(rock, { x: rock.x + DARK.x }));
    return { hazards, wells, wisps, rocks: [...pylonsOf(hazards.fences), ...rocks] };
  },
);
