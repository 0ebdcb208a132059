// The expert plans a maze, and then always saves for whatever removes the most danger for its price.

import { TOWER_KINDS, type TowerKind } from '../content/units';
import { GROUNDS } from '../content/ground';
import { isAmong, SQUARE_SIZE, squareAt, SQUARES, type Square } from '../sim/grid';
import { flyerRoute, groundAt, mapOf, squaresOf } from '../sim/map';
import { BRANCHES, type Order, type Tower, type TowersState } from '../sim/state';
import { availableTowers, priceOf, whyRefused } from '../sim/orders';
import { routeOf } from '../sim/obstacles';
import { createDice } from '@/engine/sim/dice';
import type { Controller } from '@/engine/sim/game';
import { seconds } from '@/engine/sim/ticks';
import { minBy } from '@/engine/sim/vector';
import {
  createDamageEstimator,
  createDangerEstimator,
  expectedCreeps,
  sumDamage,
  type PlacedTower,
} from './defence-estimate';
import { planWalls } from './maze-planner';

const ORDER_INTERVAL_TICKS = seconds(0.25);
/** A creep this near the exit is worth the strike. */
const STRIKE_EXIT_DISTANCE = 2.5 * SQUARE_SIZE;

interface BuildPlan {
  kinds: readonly TowerKind[];
  walls: readonly Square[];
  /** Where a tower would leave the planned route as it is. */
  sites: readonly Square[];
  /** How much sandstone stood when the plan was made. */
  sandstone: number;
}

interface PurchaseOption {
  order: Order;
  dangerRemoved: number;
}

function createBuildPlan(state: TowersState, seed: number, kinds: readonly TowerKind[]): BuildPlan {
  const walls = planWalls(state, createDice(seed));
  const route = routeOf(state, ...walls).map(squareAt);
  const sites = SQUARES.filter(
    (square) => GROUNDS[groundAt(mapOf(state), square)].buildable && !isAmong(route, square),
  );
  const available = availableTowers(state).filter((kind) => kinds.includes(kind));
  return { kinds: available, walls, sites, sandstone: state.walls.length };
}

function upgradesOf(tower: Tower): { order: Order; after: PlacedTower }[] {
  const { id, tier } = tower;
  if (tier === 1) return [{ order: { type: 'upgrade', id, branch: 0 }, after: { ...tower, tier: 2 } }];
  if (tier === 3) return [];
  return BRANCHES.map((branch) => ({ order: { type: 'upgrade', id, branch }, after: { ...tower, tier: 3, branch } }));
}

function purchaseOptions(state: TowersState, { kinds, walls, sites }: BuildPlan): PurchaseOption[] {
  const { towers } = state;
  const map = mapOf(state);
  const creeps = expectedCreeps(state);
  const routes = { map, ground: routeOf(state), air: flyerRoute(map) };
  const dangerOf = createDangerEstimator(state);
  const dangerWith = (all: readonly PlacedTower[], ground = routes.ground): number =>
    dangerOf(sumDamage(all.map(createDamageEstimator({ ...routes, ground }, all, creeps))));
  const damageOf = createDamageEstimator(routes, towers, creeps);
  const damage = sumDamage(towers.map(damageOf));
  const danger = dangerOf(damage);
  const route = routes.ground.map(squareAt);
  // Half a wall lengthens nothing, so each missing piece is credited with a share of the finished maze.
  const missing = walls.filter((wall) => !isAmong(towers, wall));
  const wallRelief = Math.max(0, danger - dangerWith(towers, routeOf(state, ...missing))) / missing.length;

  const builds = sites
    .filter((site) => !isAmong(towers, site))
    .flatMap((site) => {
      const detour = isAmong(route, site) ? routeOf(state, site) : undefined;
      const mayChangeArcs = squaresOf(map, 'pylon').some(
        ({ column, row }) => column === site.column || row === site.row,
      );
      return kinds.map((kind): PurchaseOption => {
        const tower: PlacedTower = { kind, tier: 1, branch: null, ...site };
        const changesOthers = detour !== undefined || mayChangeArcs || kind === 'frost';
        const left = changesOthers
          ? dangerWith([...towers, tower], detour)
          : dangerOf(sumDamage([damage, damageOf(tower)]));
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
          : dangerOf(sumDamage([damage, damageOf(after), damageOf(tower).map((lost) => -lost)]));
      return { order, dangerRemoved: danger - left };
    }),
  );
  return [...builds, ...upgrades];
}

function bestPurchase(state: TowersState, plan: BuildPlan): { order: Order; price: number } | undefined {
  const priced = purchaseOptions(state, plan).map((option) => ({ ...option, price: priceOf(state, option.order) }));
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
  let purchase: ReturnType<typeof bestPurchase>;
  let judgedWave = -1;
  return (state) => {
    if (state.tick % ORDER_INTERVAL_TICKS !== 0) return null;
    const urgent = urgentOrder(state);
    if (urgent) return urgent;
    const isStale = plan?.sandstone !== state.walls.length && judgedWave !== state.wave;
    if (!plan || isStale) plan = createBuildPlan(state, seed, kinds);
    if (judgedWave !== state.wave) purchase = bestPurchase(state, plan);
    judgedWave = state.wave;
    if (purchase && purchase.price <= state.gold && whyRefused(state, purchase.order) === null) {
      judgedWave = -1;
      return purchase.order;
    }
    return state.cleared === state.wave ? { type: 'wave' } : null;
  };
}
