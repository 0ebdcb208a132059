// The expert plans a maze, and then always saves for whatever removes the most danger for its price.

import { groundAt, isSameSquare, squareAt, SQUARES } from '../content/maps';
import { priceOf, whyRefused } from '../sim/orders';
import { BRANCHES, SQUARE_SIZE, TOWER_KINDS } from '../sim/state';
import type { Order, Square, Tower, TowerKind, TowersState } from '../sim/state';
import { routeOf } from '../sim/pathfinding';
import { createDice } from '@/engine/sim/dice';
import type { Controller } from '@/engine/sim/game';
import { seconds } from '@/engine/sim/ticks';
import { minBy } from '@/engine/sim/vector';
import {
  airLane,
  expectedCreeps,
  sumDamage,
  createDamageEstimator,
  createDangerEstimator,
  type PlacedTower,
} from './defence-estimate';
import { planWalls } from './maze-planner';

const ORDER_INTERVAL_TICKS = seconds(0.25);
/** A creep this near the exit is worth the strike. */
const STRIKE_EXIT_DISTANCE = 2.5 * SQUARE_SIZE;

interface BuildPlan {
  kinds: readonly TowerKind[];
  walls: readonly Square[];
  /** Where a tower would leave the planned way as it is. */
  sites: readonly Square[];
}

interface PurchaseOption {
  order: Order;
  /** Danger removed. */
  dangerRemoved: number;
}

function createBuildPlan(state: TowersState, seed: number, kinds: readonly TowerKind[]): BuildPlan {
  const walls = planWalls(state, createDice(seed));
  const way = routeOf(state, ...walls).map(squareAt);
  const sites = SQUARES.filter(
    (square) =>
      ['floor', 'pad'].includes(groundAt(state.course, square.column, square.row)) &&
      !way.some((step) => isSameSquare(step, square)),
  );
  return { kinds, walls, sites };
}

function upgradesOf(tower: Tower): { order: Order; after: PlacedTower }[] {
  const { id, tier } = tower;
  if (tier === 1) return [{ order: { type: 'upgrade', id, branch: 0 }, after: { ...tower, tier: 2 } }];
  if (tier === 3) return [];
  return BRANCHES.map((branch) => ({ order: { type: 'upgrade', id, branch }, after: { ...tower, tier: 3, branch } }));
}

function purchaseOptions(state: TowersState, { kinds, walls, sites }: BuildPlan): PurchaseOption[] {
  const { towers, course } = state;
  const foes = expectedCreeps(state);
  const lanes = { ground: routeOf(state), air: airLane(course) };
  const dangerOf = createDangerEstimator(state);
  const dangerWith = (all: readonly PlacedTower[], ground = lanes.ground): number =>
    dangerOf(sumDamage(all.map(createDamageEstimator({ ...lanes, ground }, all, foes))));
  const tollOf = createDamageEstimator(lanes, towers, foes);
  const toll = sumDamage(towers.map(tollOf));
  const danger = dangerOf(toll);
  const way = lanes.ground.map(squareAt);
  // Half a wall lengthens nothing, so each missing piece is credited with a share of the finished maze.
  const missing = walls.filter((wall) => !towers.some((tower) => isSameSquare(tower, wall)));
  const wallRelief = Math.max(0, danger - dangerWith(towers, routeOf(state, ...missing))) / missing.length;

  const builds = sites
    .filter((site) => !towers.some((tower) => isSameSquare(tower, site)))
    .flatMap((site) => {
      const detour = way.some((step) => isSameSquare(step, site)) ? routeOf(state, site) : undefined;
      return kinds.map((kind): PurchaseOption => {
        const tower: PlacedTower = { kind, tier: 1, branch: null, ...site };
        const changesOthers = detour !== undefined || kind === 'frost';
        const left = changesOthers
          ? dangerWith([...towers, tower], detour)
          : dangerOf(sumDamage([toll, tollOf(tower)]));
        return {
          order: { type: 'build', kind, ...site },
          dangerRemoved: danger - left + (missing.includes(site) ? wallRelief : 0),
        };
      });
    });
  const upgrades = towers.flatMap((tower) =>
    upgradesOf(tower).map(({ order, after }) => {
      const left =
        tower.kind === 'frost'
          ? dangerWith(towers.map((other) => (other === tower ? after : other)))
          : dangerOf(sumDamage([toll, tollOf(after), tollOf(tower).map((damage) => -damage)]));
      return { order, dangerRemoved: danger - left };
    }),
  );
  return [...builds, ...upgrades];
}

function bestPurchase(state: TowersState, plan: BuildPlan): { order: Order; price: number } | undefined {
  const priced = purchaseOptions(state, plan).map((wish) => ({ ...wish, price: priceOf(state, wish.order) }));
  return minBy(priced, ({ dangerRemoved, price }) => -dangerRemoved / price);
}

function urgentOrder(state: TowersState): Order | null {
  const leader = minBy(state.creeps, ({ toGo }) => toGo);
  if (leader && leader.toGo < STRIKE_EXIT_DISTANCE && state.strikeTicks === 0)
    return { type: 'strike', x: Math.round(leader.x), y: Math.round(leader.y) };
  const rail = state.towers.find(({ kind, priority }) => kind === 'rail' && priority !== 'strongest');
  return rail ? { type: 'priority', id: rail.id, priority: 'strongest' } : null;
}

/** `kinds` limits what it builds. */
export function towersExpert(
  seed: number,
  kinds: readonly TowerKind[] = TOWER_KINDS,
): Controller<TowersState, Order | null> {
  let plan: BuildPlan | undefined;
  let buy: ReturnType<typeof bestPurchase>;
  let judgedWave = -1;
  return (state) => {
    if (state.tick % ORDER_INTERVAL_TICKS !== 0) return null;
    const urgent = urgentOrder(state);
    if (urgent) return urgent;
    plan ??= createBuildPlan(state, seed, kinds);
    if (judgedWave !== state.wave) buy = bestPurchase(state, plan);
    judgedWave = state.wave;
    if (buy && buy.price <= state.gold && whyRefused(state, buy.order) === null) {
      judgedWave = -1;
      return buy.order;
    }
    return state.cleared === state.wave ? { type: 'wave' } : null;
  };
}
