// The expert plans a maze, and then always saves for whatever removes the most danger for its price.

import { groundAt, isSameSquare, squareAt, SQUARES } from '../cabinets/towers/rules/maps';
import { priceOf, whyRefused } from '../cabinets/towers/rules/orders';
import { BRANCHES, SQUARE, TOWER_KINDS } from '../cabinets/towers/rules/state';
import type { Order, Square, Tower, TowerKind, TowersState } from '../cabinets/towers/rules/state';
import { routeOf } from '../cabinets/towers/rules/ways';
import { createDice } from '../core/dice';
import type { Player } from '../core/game';
import { seconds } from '../core/time';
import { leastBy } from '../core/vector';
import { airLane, foesOf, sumOf, surveyor, worrier, type Placed } from './towers-judgement';
import { planWalls } from './towers-maze';

const TAP_TICKS = seconds(0.25);
/** A creep this near the exit is worth the strike. */
const LAST_STAND = 2.5 * SQUARE;

interface Plan {
  kinds: readonly TowerKind[];
  walls: readonly Square[];
  /** Where a tower would leave the planned way as it is. */
  sites: readonly Square[];
}

interface Wish {
  order: Order;
  /** Danger removed. */
  relief: number;
}

function planFor(state: TowersState, seed: number, kinds: readonly TowerKind[]): Plan {
  const walls = planWalls(state, createDice(seed));
  const way = routeOf(state, ...walls).map(squareAt);
  const sites = SQUARES.filter(
    (square) =>
      ['floor', 'pad'].includes(groundAt(state.course, square.column, square.row)) &&
      !way.some((step) => isSameSquare(step, square)),
  );
  return { kinds, walls, sites };
}

function upgradesOf(tower: Tower): { order: Order; after: Placed }[] {
  const { id, tier } = tower;
  if (tier === 1) return [{ order: { type: 'upgrade', id, branch: 0 }, after: { ...tower, tier: 2 } }];
  if (tier === 3) return [];
  return BRANCHES.map((branch) => ({ order: { type: 'upgrade', id, branch }, after: { ...tower, tier: 3, branch } }));
}

function wishesOf(state: TowersState, { kinds, walls, sites }: Plan): Wish[] {
  const { towers, course } = state;
  const foes = foesOf(state);
  const lanes = { ground: routeOf(state), air: airLane(course) };
  const dangerOf = worrier(state);
  const dangerWith = (all: readonly Placed[], ground = lanes.ground): number =>
    dangerOf(sumOf(all.map(surveyor({ ...lanes, ground }, all, foes))));
  const tollOf = surveyor(lanes, towers, foes);
  const toll = sumOf(towers.map(tollOf));
  const danger = dangerOf(toll);
  const way = lanes.ground.map(squareAt);
  // Half a wall lengthens nothing, so each missing piece is credited with a share of the finished maze.
  const missing = walls.filter((wall) => !towers.some((tower) => isSameSquare(tower, wall)));
  const wallRelief = Math.max(0, danger - dangerWith(towers, routeOf(state, ...missing))) / missing.length;

  const builds = sites
    .filter((site) => !towers.some((tower) => isSameSquare(tower, site)))
    .flatMap((site) => {
      const detour = way.some((step) => isSameSquare(step, site)) ? routeOf(state, site) : undefined;
      return kinds.map((kind): Wish => {
        const tower: Placed = { kind, tier: 1, branch: null, ...site };
        const changesOthers = detour !== undefined || kind === 'frost';
        const left = changesOthers ? dangerWith([...towers, tower], detour) : dangerOf(sumOf([toll, tollOf(tower)]));
        return {
          order: { type: 'build', kind, ...site },
          relief: danger - left + (missing.includes(site) ? wallRelief : 0),
        };
      });
    });
  const upgrades = towers.flatMap((tower) =>
    upgradesOf(tower).map(({ order, after }) => {
      const left =
        tower.kind === 'frost'
          ? dangerWith(towers.map((other) => (other === tower ? after : other)))
          : dangerOf(sumOf([toll, tollOf(after), tollOf(tower).map((damage) => -damage)]));
      return { order, relief: danger - left };
    }),
  );
  return [...builds, ...upgrades];
}

function bestBuy(state: TowersState, plan: Plan): { order: Order; price: number } | undefined {
  const priced = wishesOf(state, plan).map((wish) => ({ ...wish, price: priceOf(state, wish.order) }));
  return leastBy(priced, ({ relief, price }) => -relief / price);
}

function tactic(state: TowersState): Order | null {
  const leader = leastBy(state.creeps, ({ toGo }) => toGo);
  if (leader && leader.toGo < LAST_STAND && state.strikeTicks === 0)
    return { type: 'strike', x: Math.round(leader.x), y: Math.round(leader.y) };
  const rail = state.towers.find(({ kind, priority }) => kind === 'rail' && priority !== 'strongest');
  return rail ? { type: 'priority', id: rail.id, priority: 'strongest' } : null;
}

/** `kinds` limits what it builds. */
export function towersExpert(
  seed: number,
  kinds: readonly TowerKind[] = TOWER_KINDS,
): Player<TowersState, Order | null> {
  let plan: Plan | undefined;
  let buy: ReturnType<typeof bestBuy>;
  let judgedWave = -1;
  return (state) => {
    if (state.tick % TAP_TICKS !== 0) return null;
    const urgent = tactic(state);
    if (urgent) return urgent;
    plan ??= planFor(state, seed, kinds);
    if (judgedWave !== state.wave) buy = bestBuy(state, plan);
    judgedWave = state.wave;
    if (buy && buy.price <= state.gold && whyRefused(state, buy.order) === null) {
      judgedWave = -1;
      return buy.order;
    }
    return state.cleared === state.wave ? { type: 'wave' } : null;
  };
}
