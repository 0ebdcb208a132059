// Every order is priced here and carried out here, so that none is paid for unless it is done.

import { TURN } from '@/engine/sim/maths';
import { seconds, TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { minBy, type Point } from '@/engine/sim/vector';
import { isFlyer } from './creeps';
import { GROUNDS } from '../content/ground';
import { STARS_FOR_TOWER } from '../content/tour';
import { STRIKE, TOWER_KINDS, type TowerKind } from '../content/units';
import { leaveFrame, wouldLeaveFrame } from './frames';
import { centreOf, FIELD, isAmong, isSameSquare, squareAt, type Square } from './grid';
import { groundAt, mapOf } from './map';
import { distanceFieldWith } from './obstacles';
import { nextTierPrice, replacementPrice } from './prices';
import type { Branch, Order, Refusal, TickContext, Tower, TowersState } from './state';
import { earlyCallGold, hasNextWave, outcomeOf, startWave } from './waves';
import { launchShot } from './shots';
import { UNREACHABLE, stepsToExit } from './pathfinding';

const REFUND_PERCENT = 70;

/** An order's price and effect. Only `apply` changes the state, so a panel can ask without buying. */
interface Deal {
  price: number;
  refusal?: Refusal;
  apply: (context: TickContext) => void;
}

function refuse(reason: Refusal['reason'], amount?: number): Deal {
  return { price: 0, refusal: { reason, amount }, apply: () => undefined };
}

export function availableTowers({ withheld }: TowersState): TowerKind[] {
  return TOWER_KINDS.filter((kind) => !withheld.includes(kind));
}

function whyCannotBuild(state: TowersState, square: Square): Refusal['reason'] | undefined {
  const { towers, creeps } = state;
  const map = mapOf(state);
  const { buildable, walkable } = GROUNDS[groundAt(map, square)];
  if (!buildable) return 'unbuildable';
  if (isAmong(towers, square)) return 'occupied';
  if (!walkable) return undefined;
  const distances = distanceFieldWith(state, [square]);
  if (stepsToExit(distances, map.entrance) === UNREACHABLE) return 'closesRoute';
  const walkedOn = creeps.filter((creep) => !isFlyer(creep)).map(squareAt);
  if (isAmong(walkedOn, square)) return 'creepInTheWay';
  return walkedOn.some((place) => stepsToExit(distances, place) === UNREACHABLE) ? 'trapsCreep' : undefined;
}

/** Returns the ticks left of the longest reload that a sold tower of this kind has not finished, and takes it off the list. */
function takeOverReload(state: TowersState, kind: TowerKind): number {
  const unfinished = state.unfinishedReloads.filter(({ readyTick }) => readyTick > state.tick);
  const ofKind = unfinished.filter((reload) => reload.kind === kind);
  const taken = minBy(ofKind, ({ readyTick }) => -readyTick);
  state.unfinishedReloads = unfinished.filter((reload) => reload !== taken);
  return taken ? taken.readyTick - state.tick : 0;
}

export function addTower(state: TowersState, kind: TowerKind, { column, row }: Square): Tower {
  const tower: Tower = {
    id: state.nextId++,
    kind,
    column,
    row,
    tier: 1,
    branch: null,
    priority: 'first',
    direction: TURN / 4,
    reloadTicks: takeOverReload(state, kind),
    targetId: 0,
    streak: 0,
  };
  state.towers = [...state.towers, tower];
  state.frames = state.frames.filter((frame) => !isSameSquare(frame, tower));
  // A creep that was about to step here turns back to the middle of its own square.
  for (const creep of state.creeps) if (isSameSquare(creep.goal, tower)) creep.goal = squareAt(creep);
  return tower;
}

function buildDeal(state: TowersState, kind: TowerKind, square: Square): Deal {
  if (state.withheld.includes(kind)) return refuse('withheld', STARS_FOR_TOWER[kind]);
  const reason = whyCannotBuild(state, square);
  return {
    price: nextTierPrice(state, kind),
    refusal: reason && { reason },
    apply: ({ events }) =>
      events.push({ type: 'built', kind, id: addTower(state, kind, square).id, ...centreOf(square) }),
  };
}

function upgradeDeal(state: TowersState, tower: Tower, branch: Branch): Deal {
  const { id, kind, tier } = tower;
  if (tier === 3) return refuse('fullyUpgraded');
  return {
    price: nextTierPrice(state, kind, tier),
    apply: ({ events }) => {
      tower.tier = tier === 1 ? 2 : 3;
      tower.branch = tier === 1 ? null : branch;
      tower.streak = 0;
      events.push({ type: 'upgraded', kind, id, ...centreOf(tower) });
    },
  };
}

/** Until the first wave everything is paid back, so that a plan can be tried out. */
function sellDeal(state: TowersState, tower: Tower): Deal {
  const worth = replacementPrice(state, tower);
  const gold = state.wave === 0 ? worth : Math.floor((worth * REFUND_PERCENT) / 100);
  return {
    price: -gold,
    apply: (context) => {
      state.towers = state.towers.filter((other) => other !== tower);
      if (tower.reloadTicks > 0)
        state.unfinishedReloads.push({ kind: tower.kind, readyTick: state.tick + tower.reloadTicks });
      context.events.push({ type: 'sold', kind: tower.kind, gold, ...centreOf(tower) });
      if (wouldLeaveFrame(state, tower)) leaveFrame(context, tower);
    },
  };
}

function strikeDeal(state: TowersState, { x, y }: Point): Deal {
  if (state.wave === 0) return refuse('noWaveYet');
  if (state.strikeTicks > 0) return refuse('reloading', Math.ceil(state.strikeTicks / TICKS_PER_SECOND));
  if (!(x >= 0 && x <= FIELD.width && y >= 0 && y <= FIELD.height)) return refuse('offField');
  return {
    price: 0,
    apply: (context) => {
      state.strikeTicks = seconds(STRIKE.reloadSeconds);
      const from = centreOf(mapOf(state).exit);
      launchShot(context, from, { kind: 'strike', model: null, targetId: 0, aim: { x, y } });
    },
  };
}

function callWaveDeal(state: TowersState): Deal {
  if (!hasNextWave(state)) return refuse('lastWave');
  if (state.waiting.length > 0) return refuse('waveComing');
  // Subtracted from zero, since negating no gold would give -0.
  return { price: 0 - earlyCallGold(state), apply: startWave };
}

function dealIgnoringGold(state: TowersState, order: Order): Deal {
  if (order.type === 'build') return buildDeal(state, order.kind, order);
  if (order.type === 'strike') return strikeDeal(state, order);
  if (order.type === 'wave') return callWaveDeal(state);
  const tower = state.towers.find(({ id }) => id === order.id);
  if (!tower) return refuse('towerGone');
  if (order.type === 'upgrade') return upgradeDeal(state, tower, order.branch);
  if (order.type === 'sell') return sellDeal(state, tower);
  return { price: 0, apply: () => Object.assign(tower, { priority: order.priority, targetId: 0 }) };
}

function dealFor(state: TowersState, order: Order): Deal {
  if (outcomeOf(state) !== 'playing') return refuse('gameOver');
  const deal = dealIgnoringGold(state, order);
  const short = deal.price - state.gold;
  return !deal.refusal && short > 0 ? refuse('needsGold', short) : deal;
}

export function whyRefused(state: TowersState, order: Order): Refusal | null {
  return dealFor(state, order).refusal ?? null;
}

/** The price is negative if the order pays. A tower has its price even where it cannot stand. */
export function priceOf(state: TowersState, order: Order): number {
  return dealIgnoringGold(state, order).price;
}

export function executeOrder(context: TickContext, order: Order): void {
  const { price, refusal, apply } = dealFor(context.state, order);
  if (refusal) {
    context.events.push({ type: 'refused', refusal });
    return;
  }
  context.state.gold -= price;
  apply(context);
}
