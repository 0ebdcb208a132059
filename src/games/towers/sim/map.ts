// The map that a game is played on, in one form for a classic map, a map of the tour and a player's design.

import { lerp } from '@/engine/sim/maths';
import { memoised, memoisedByKey, memoisedByObject } from '@/engine/sim/memoise';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { distance, type Point } from '@/engine/sim/vector';
import { worldAt } from '@/space/content/worlds';
import { DESIGN_LENGTHS, DESIGN_STARTING_GOLD, DESIGN_STRENGTHS, DESIGN_WAVES } from '../content/design-choices';
import { groundOfLetter, GROUNDS, type Ground } from '../content/ground';
import { MAPS } from '../content/maps';
import { THICK_ARMOUR, TOUR } from '../content/tour';
import { parseWaves, WAVES, type Wave } from '../content/waves';
import type { Design } from './design';
import { centreOf, isOnField, layoutIndex, SQUARE_SIZE, squareIndex, SQUARES, type Square } from './grid';

const CLASSIC_HULL_GROWTH = 1.19;

interface MapRules {
  world: number;
  /** Its waves go on for ever, no world's law holds on it, and a tower that is sold is gone at once. */
  isClassic: boolean;
  waves: readonly Wave[];
  startingGold: number;
  hullMultiplier: number;
  hullGrowth: number;
  /** By default 1. */
  armourMultiplier?: number;
}

export interface TowersMap extends MapRules {
  /** Both are in the order of `SQUARES`. */
  grounds: readonly Ground[];
  walkable: readonly boolean[];
  squaresByGround: ReadonlyMap<Ground, readonly Square[]>;
  entrance: Square;
  exit: Square;
  hasFlares: boolean;
}

function buildMap(layout: string, rules: MapRules): TowersMap {
  const { key, law } = worldAt(rules.world);
  const letters = layout.replaceAll(/\s/g, '');
  const grounds = SQUARES.map((square) => groundOfLetter(letters.charAt(layoutIndex(square)), key));
  const squaresByGround = new Map(
    [...new Set(grounds)].map((ground) => [ground, SQUARES.filter((_, index) => grounds[index] === ground)]),
  );
  const [entrance, exit] = [squaresByGround.get('entrance')?.[0], squaresByGround.get('exit')?.[0]];
  if (!entrance || !exit) throw new Error('A map needs an entrance and an exit.');
  const walkable = grounds.map((ground) => GROUNDS[ground].walkable === true);
  const hasFlares = !rules.isClassic && law.flares === true;
  return { ...rules, grounds, walkable, squaresByGround, entrance, exit, hasFlares };
}

export const courseMap = memoised((course: number): TowersMap => {
  const row = rowAt([...MAPS, ...TOUR], course, 'map');
  if (!('waves' in row))
    return buildMap(row.layout, { ...row, isClassic: true, waves: WAVES, hullGrowth: CLASSIC_HULL_GROWTH });
  const armourMultiplier = row.starsToOpen < THICK_ARMOUR.fromStars ? 1 : THICK_ARMOUR.multiplier;
  return buildMap(row.layout, { ...row, isClassic: false, waves: parseWaves(row.waves), armourMultiplier });
});

/** A copy of a state gets the same map as the original, so that its models are not built again. */
const latestDesignMap = memoisedByKey<Design, TowersMap>(JSON.stringify, ({ world, cells, ...chosen }) =>
  buildMap(cells, {
    ...rowAt(DESIGN_STRENGTHS, chosen.strength + 1, 'strength'),
    world,
    isClassic: false,
    waves: parseWaves(rowAt(DESIGN_WAVES, chosen.waves + 1, 'kind').waves).slice(0, DESIGN_LENGTHS[chosen.length]),
    startingGold: DESIGN_STARTING_GOLD,
  }),
);

export const designMap: (design: Design) => TowersMap = memoisedByObject(latestDesignMap);

export function mapOf({ course, design }: { course: number; design: Design | null }): TowersMap {
  return design ? designMap(design) : courseMap(course);
}

/** Everything off the field is a gap. */
export function groundAt({ grounds }: TowersMap, square: Square): Ground {
  const isSquare = isOnField(square) && Number.isInteger(square.row);
  return (isSquare && grounds[squareIndex(square)]) || 'gap';
}

const NO_SQUARES: readonly Square[] = [];

export function squaresOf({ squaresByGround }: TowersMap, ground: Ground): readonly Square[] {
  return squaresByGround.get(ground) ?? NO_SQUARES;
}

/** Points about a square apart on the straight line that flyers take from the entrance to the exit. */
export function flyerRoute({ entrance, exit }: TowersMap): Point[] {
  const [from, to] = [centreOf(entrance), centreOf(exit)];
  const steps = Math.round(distance(from, to) / SQUARE_SIZE);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: lerp(from.x, to.x, step / steps),
    y: lerp(from.y, to.y, step / steps),
  }));
}
