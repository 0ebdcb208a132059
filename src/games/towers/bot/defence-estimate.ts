// How the expert weighs a defence: roughly how much of a wave of each kind of creep it would kill.

import { armourFor, isFlyer, hullFor } from '../sim/creeps';
import { DRAIN_SHARE, MIN_DAMAGE_SHARE, LOW_FIRE_SHARE } from '../sim/damage';
import { CREEP_KINDS, CREEPS, towerStats, type CreepKind, type TowerVariant, type Trait } from '../content/units';
import { FLARE, HOLE, PYLON } from '../content/laws';
import { centreOf, isAmong, SQUARE_SIZE, squareAt, type Square } from '../sim/grid';
import { arcsOf } from '../sim/laws/arcs';
import { fireRateAt, isHidden, pieceNear, rangeOf } from '../sim/laws/firing';
import { isShaded } from '../sim/laws/flares';
import { timesAlong } from '../sim/laws/route-time';
import { mapOf, type TowersMap } from '../sim/map';
import type { TowersState } from '../sim/state';
import { nextWaveGroups } from '../sim/waves';
import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { distance, type Point } from '@/engine/sim/vector';

export type PlacedTower = TowerVariant & Square;

/** For each of `CREEP_KINDS`, the damage that a wave of it would take. */
export type DamageByCreepKind = readonly number[];

/** The routes of walkers and of flyers, one point for each square. */
interface Routes {
  map: TowersMap;
  ground: readonly Point[];
  air: readonly Point[];
}

/** A kind of creep as it will be in the next wave. */
interface ExpectedCreep {
  kind: CreepKind;
  hull: number;
  armour: number;
}

const USUAL_COUNT: Record<CreepKind, number> = { grunt: 12, runner: 14, brute: 7, swarm: 30, flyer: 10, boss: 1.5 };
/** A rough damage multiplier for each trait whose effect the stats do not show. */
const TRAIT_GAIN: Partial<Record<Trait, number>> = { napalm: 1.4, shred: 1.1, finish: 1.15 };
const CHILL_GAIN = 1.5;
const UNANNOUNCED_WEIGHT = 0.3;
/** Keeps a kind that nothing can hit from outweighing all else. */
const MIN_SHARE_KILLED = 0.3;

export function expectedCreeps(state: TowersState): ExpectedCreep[] {
  const [level, map] = [state.wave + 1, mapOf(state)];
  return CREEP_KINDS.map((kind) => ({ kind, hull: hullFor(kind, level, map), armour: armourFor(kind, level, map) }));
}

function creepsPerShot(variant: TowerVariant, kind: CreepKind): number {
  const { reach, trait } = towerStats(variant);
  if (kind === 'boss') return trait === 'hunter' || trait === 'focus' ? 2.8 : 1;
  const perSquare = SQUARE_SIZE / (CREEPS[kind].speed * CREEPS[kind].spawnGapSeconds);
  if (variant.kind === 'arc') return trait === 'storm' ? 6 : 2.7;
  if (variant.kind === 'rail') return kind === 'swarm' ? 0.8 : 1.2;
  if (variant.kind === 'laser') return trait === 'prism' ? 2.4 : trait === 'focus' ? 1.4 : 1;
  return 1 + (perSquare * reach) / SQUARE_SIZE;
}

function damagePerHit(variant: TowerVariant, { kind, hull }: ExpectedCreep): number {
  const { damage, trait } = towerStats(variant);
  if (trait === 'drain') return damage + (hull / 2) * DRAIN_SHARE;
  if (trait === 'level' && !isFlyer({ kind })) return damage * LOW_FIRE_SHARE;
  return damage * ((trait && TRAIT_GAIN[trait]) ?? 1);
}

function damagePerSecond(variant: TowerVariant, creep: ExpectedCreep): number {
  const { kind } = creep;
  const { reloadSeconds, targets } = towerStats(variant);
  if (targets !== 'both' && isFlyer({ kind }) !== (targets === 'air')) return 0;
  const dealt = damagePerHit(variant, creep);
  const armour = variant.kind === 'rail' ? 0 : creep.armour;
  return (Math.max(dealt * MIN_DAMAGE_SHARE, dealt - armour) * creepsPerShot(variant, kind)) / reloadSeconds;
}

function squaresCovered(route: readonly Point[], gains: readonly number[], covers: (at: Point) => boolean): number {
  return route.reduce((sum, point, index) => (covers(point) ? sum + (gains[index] ?? 1) : sum), 0);
}

/** The share of its usual fire that the world's law leaves a tower. */
function fireShare(map: TowersMap, tower: Square): number {
  const isExposed = map.hasFlares && !isShaded(map, tower);
  return fireRateAt(map, tower) * (isExposed ? 1 - FLARE.overheatTicks / FLARE.periodTicks : 1);
}

/** What the law makes of a hit at each point: creeps linger on slow ground, and a hole further on finishes them. */
function lawAlong(map: TowersMap, route: readonly Point[]): number[] {
  const lastHole = route.findLastIndex((point) => pieceNear(map, 'hole', point));
  return timesAlong(map, route).map((time, index) => (index <= lastHole ? time / (1 - HOLE.takesBelow) : time));
}

/** How much further the towers' damage goes, for the hull that arcs take from a walker on these many squares. */
function arcGain(liveSquares: number, speed: number): number {
  return 1 + (PYLON.hullShare * liveSquares * SQUARE_SIZE * TICKS_PER_SECOND) / speed / PYLON.periodTicks;
}

/** How much longer creeps linger at each point, for the frost that reaches it. */
function chillAlong(map: TowersMap, route: readonly Point[], frosts: readonly PlacedTower[]): number[] {
  return route.map((point) => {
    const near = frosts.filter((frost) => distance(centreOf(frost), point) <= rangeOf(map, frost));
    const traits = new Set(near.map((frost) => towerStats(frost).trait).filter((trait) => trait !== null));
    return near.length > 0 ? CHILL_GAIN * (1 + traits.size * 0.3) : 1;
  });
}

/** Returns a function that estimates one tower's damage, given the routes and the other towers. */
export function createDamageEstimator(
  routes: Routes,
  towers: readonly PlacedTower[],
  creeps: readonly ExpectedCreep[],
): (tower: PlacedTower) => DamageByCreepKind {
  const frosts = towers.filter(({ kind }) => kind === 'frost');
  const { map } = routes;
  const law = lawAlong(map, routes.ground);
  const groundGains = chillAlong(map, routes.ground, frosts).map((chill, index) => chill * (law[index] ?? 1));
  const airGains = chillAlong(map, routes.air, frosts);
  const live = arcsOf(map, towers).flatMap(({ crosses }) => crosses);
  const liveSquares = routes.ground.filter((point) => isAmong(live, squareAt(point))).length;
  return (tower) => {
    const [from, range, share] = [centreOf(tower), rangeOf(map, tower), fireShare(map, tower)];
    const reaches = (at: Point): boolean => distance(from, at) <= range;
    const sees = (at: Point): boolean => reaches(at) && !isHidden(map, tower.kind, from, at);
    const ground = squaresCovered(routes.ground, groundGains, sees);
    const air = squaresCovered(routes.air, airGains, reaches);
    return creeps.map((creep) => {
      const { kind } = creep;
      const { speed, spawnGapSeconds } = CREEPS[kind];
      const squares = isFlyer({ kind }) ? air : ground;
      const filingPast = (USUAL_COUNT[kind] - 1) * spawnGapSeconds * Math.min(1, squares / 4);
      const gain = isFlyer({ kind }) ? share : share * arcGain(liveSquares, speed);
      return gain * damagePerSecond(tower, creep) * ((squares * SQUARE_SIZE) / speed + filingPast);
    });
  };
}

export function sumDamage(damages: readonly DamageByCreepKind[]): DamageByCreepKind {
  return CREEP_KINDS.map((_, index) => damages.reduce((sum, damage) => sum + (damage[index] ?? 0), 0));
}

/** Returns a function that rates the danger left after some damage. Poorly covered and previewed kinds count most. */
export function createDangerEstimator(state: TowersState): (damage: DamageByCreepKind) => number {
  const groups = nextWaveGroups(state);
  const threats = expectedCreeps(state).map(({ kind, hull }) => ({
    hull: hull * USUAL_COUNT[kind],
    weight: [...groups, ...state.creeps].some((seen) => seen.kind === kind) ? 1 : UNANNOUNCED_WEIGHT,
  }));
  return (damage) =>
    threats.reduce((sum, { hull, weight }, index) => {
      const killed = MIN_SHARE_KILLED + (damage[index] ?? 0) / hull;
      return sum + weight / (killed * killed);
    }, 0);
}
