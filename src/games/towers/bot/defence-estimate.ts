// How the expert weighs a defence: roughly how much of a wave of each kind of creep it would kill.

import { isFlyer, hullFor } from '../sim/creeps';
import { DRAIN_SHARE, MIN_DAMAGE_SHARE, LOW_FIRE_SHARE } from '../sim/damage';
import { centreOf, portalSquare } from '../content/maps';
import { CREEP_KINDS, SQUARE_SIZE } from '../sim/state';
import type { CreepKind, TowerVariant, Square, TowersState } from '../sim/state';
import { CREEPS, towerStats, type Trait } from '../content/units';
import { nextWave } from '../sim/waves';
import { lerp } from '@/engine/sim/maths';
import { distance, type Point } from '@/engine/sim/vector';

export type PlacedTower = TowerVariant & Square;

/** For each of `CREEP_KINDS`, the damage that a wave of it would take. */
export type DamageByCreepKind = readonly number[];

/** Where walkers and flyers pass, a point to a square. */
export interface Lanes {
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
/** What a trait is felt to add, where the figures do not show it. */
const TRAIT_GAIN: Partial<Record<Trait, number>> = { napalm: 1.4, shred: 1.1, finish: 1.15 };
const CHILL_GAIN = 1.5;
const UNANNOUNCED_WEIGHT = 0.3;
/** Keeps a kind that nothing can hit from outweighing all else. */
const MIN_SHARE_KILLED = 0.3;

export function expectedCreeps({ wave, course }: TowersState): ExpectedCreep[] {
  const level = wave + 1;
  return CREEP_KINDS.map((kind) => ({ kind, hull: hullFor(kind, level, course), armour: CREEPS[kind].armour * level }));
}

export function airLane(course: number): Point[] {
  const from = centreOf(portalSquare(course, 'entrance'));
  const to = centreOf(portalSquare(course, 'exit'));
  const steps = Math.round(distance(from, to) / SQUARE_SIZE);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: lerp(from.x, to.x, step / steps),
    y: lerp(from.y, to.y, step / steps),
  }));
}

function creepsPerShot(model: TowerVariant, kind: CreepKind): number {
  const { reach, trait } = towerStats(model);
  if (kind === 'boss') return trait === 'hunter' || trait === 'focus' ? 2.8 : 1;
  const perSquare = SQUARE_SIZE / (CREEPS[kind].speed * CREEPS[kind].spawnGapSeconds);
  if (model.kind === 'arc') return trait === 'storm' ? 6 : 2.7;
  if (model.kind === 'rail') return kind === 'swarm' ? 0.8 : 1.2;
  if (model.kind === 'laser') return trait === 'prism' ? 2.4 : trait === 'focus' ? 1.4 : 1;
  return 1 + (perSquare * reach) / SQUARE_SIZE;
}

function damagePerHit(model: TowerVariant, { kind, hull }: ExpectedCreep): number {
  const { damage, trait } = towerStats(model);
  if (trait === 'drain') return damage + (hull / 2) * DRAIN_SHARE;
  if (trait === 'level' && !isFlyer({ kind })) return damage * LOW_FIRE_SHARE;
  return damage * ((trait && TRAIT_GAIN[trait]) ?? 1);
}

function damagePerSecond(model: TowerVariant, foe: ExpectedCreep): number {
  const { kind } = foe;
  const { reloadSeconds, targets } = towerStats(model);
  if (targets !== 'both' && isFlyer({ kind }) !== (targets === 'air')) return 0;
  const dealt = damagePerHit(model, foe);
  const armour = model.kind === 'rail' ? 0 : foe.armour;
  return (Math.max(dealt * MIN_DAMAGE_SHARE, dealt - armour) * creepsPerShot(model, kind)) / reloadSeconds;
}

function squaresCovered(tower: PlacedTower, lane: readonly Point[], gains: readonly number[]): number {
  const centre = centreOf(tower);
  const { range } = towerStats(tower);
  return lane.reduce((sum, point, index) => (distance(centre, point) <= range ? sum + (gains[index] ?? 1) : sum), 0);
}

/** How much longer creeps linger at each point, for the frost that reaches it. */
function chillAlong(lane: readonly Point[], frosts: readonly PlacedTower[]): number[] {
  return lane.map((point) => {
    const near = frosts.filter((frost) => distance(centreOf(frost), point) <= towerStats(frost).range);
    const traits = new Set(near.map((frost) => towerStats(frost).trait).filter((trait) => trait !== null));
    return near.length > 0 ? CHILL_GAIN * (1 + traits.size * 0.3) : 1;
  });
}

/** Gives the toll of any one tower, among these lanes and frosts. */
export function createDamageEstimator(
  lanes: Lanes,
  towers: readonly PlacedTower[],
  foes: readonly ExpectedCreep[],
): (tower: PlacedTower) => DamageByCreepKind {
  const frosts = towers.filter(({ kind }) => kind === 'frost');
  const groundChill = chillAlong(lanes.ground, frosts);
  const airChill = chillAlong(lanes.air, frosts);
  return (tower) => {
    const ground = squaresCovered(tower, lanes.ground, groundChill);
    const air = squaresCovered(tower, lanes.air, airChill);
    return foes.map((foe) => {
      const { kind } = foe;
      const { speed, spawnGapSeconds } = CREEPS[kind];
      const squares = isFlyer({ kind }) ? air : ground;
      const filingPast = (USUAL_COUNT[kind] - 1) * spawnGapSeconds * Math.min(1, squares / 4);
      return damagePerSecond(tower, foe) * ((squares * SQUARE_SIZE) / speed + filingPast);
    });
  };
}

export function sumDamage(tolls: readonly DamageByCreepKind[]): DamageByCreepKind {
  return CREEP_KINDS.map((_, index) => tolls.reduce((sum, toll) => sum + (toll[index] ?? 0), 0));
}

/** Gives the danger that a toll leaves. The weakest side counts most, and so does what the preview shows. */
export function createDangerEstimator(state: TowersState): (toll: DamageByCreepKind) => number {
  const { groups } = nextWave(state);
  const threats = expectedCreeps(state).map(({ kind, hull }) => ({
    hull: hull * USUAL_COUNT[kind],
    weight: [...groups, ...state.creeps].some((seen) => seen.kind === kind) ? 1 : UNANNOUNCED_WEIGHT,
  }));
  return (toll) =>
    threats.reduce((sum, { hull, weight }, index) => {
      const killed = MIN_SHARE_KILLED + (toll[index] ?? 0) / hull;
      return sum + weight / (killed * killed);
    }, 0);
}
