// Every order is priced here and carried out here, so that none is paid for unless it is done.

import { TURN } from '@/engine/sim/maths';
import { seconds, TICKS_PER_SECOND } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { isFlyer } from './creeps';
import { centreOf, portalSquare, groundAt, isSameSquare, squareAt } from '../content/maps';
import { launchShot } from './shots';
import { COLUMNS, ROWS, SQUARE_SIZE } from './state';
import type { Branch, Order, Square, Tower, TowerKind, TowersState, TickContext } from './state';
import { STRIKE, TOWERS } from '../content/units';
import { earlyCallGold, startWave } from './waves';
import { computeDistanceField, UNREACHABLE, stepsToExit } from './pathfinding';

const REFUND_PERCENT = 70;

/** Only `apply` changes anything, which is what makes a refusal free, and lets a panel ask without buying. */
interface Deal {
  price: number;
  refusal: string | null;
  apply: (turn: TickContext) => void;
}

function refuse(refusal: string): Deal {
  return { price: 0, refusal, apply: () => undefined };
}

function whyCannotBuild(state: TowersState, square: Square): string | null {
  const { course, towers, creeps } = state;
  const ground = groundAt(course, square.column, square.row);
  if (ground !== 'floor' && ground !== 'pad') return 'Cannot build here';
  if (towers.some((tower) => isSameSquare(tower, square))) return 'A tower stands here';
  if (ground === 'pad') return null;
  const ways = computeDistanceField(course, [...towers, square]);
  if (stepsToExit(ways, portalSquare(course, 'entrance')) === UNREACHABLE) return 'That would close the way';
  const walkedOn = creeps.filter((creep) => !isFlyer(creep)).map(squareAt);
  if (walkedOn.some((place) => isSameSquare(place, square))) return 'A creep is in the way';
  return walkedOn.some((place) => stepsToExit(ways, place) === UNREACHABLE) ? 'That would trap a creep' : null;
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
    reloadTicks: 0,
    targetId: 0,
    streak: 0,
  };
  state.towers = [...state.towers, tower];
  // A creep that was about to step here turns back to the middle of its own square.
  for (const creep of state.creeps) if (isSameSquare(creep.goal, tower)) creep.goal = squareAt(creep);
  return tower;
}

function buildDeal(state: TowersState, kind: TowerKind, square: Square): Deal {
  return {
    price: TOWERS[kind].prices[0],
    refusal: whyCannotBuild(state, square),
    apply: ({ events }) =>
      events.push({ type: 'built', kind, id: addTower(state, kind, square).id, ...centreOf(square) }),
  };
}

function upgradeDeal(tower: Tower, branch: Branch): Deal {
  const { id, kind, tier } = tower;
  if (tier === 3) return refuse('Fully upgraded');
  return {
    price: TOWERS[kind].prices[tier],
    refusal: null,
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
  const spent = TOWERS[tower.kind].prices.slice(0, tower.tier).reduce((sum, price) => sum + price);
  const gold = state.wave === 0 ? spent : Math.floor((spent * REFUND_PERCENT) / 100);
  return {
    price: -gold,
    refusal: null,
    apply: ({ events }) => {
      state.towers = state.towers.filter((other) => other !== tower);
      events.push({ type: 'sold', kind: tower.kind, gold, ...centreOf(tower) });
    },
  };
}

function strikeDeal(state: TowersState, { x, y }: Point): Deal {
  if (state.wave === 0) return refuse('Call the first wave');
  if (state.strikeTicks > 0) return refuse(`Ready in ${Math.ceil(state.strikeTicks / TICKS_PER_SECOND)} s`);
  if (!(x >= 0 && x <= COLUMNS * SQUARE_SIZE && y >= 0 && y <= ROWS * SQUARE_SIZE)) return refuse('Aim at the field');
  return {
    price: 0,
    refusal: null,
    apply: (turn) => {
      state.strikeTicks = seconds(STRIKE.reloadSeconds);
      launchShot(turn, centreOf(portalSquare(state.course, 'exit')), {
        kind: 'strike',
        model: null,
        targetId: 0,
        aim: { x, y },
      });
    },
  };
}

function callWaveDeal(state: TowersState): Deal {
  if (state.waiting.length > 0) return refuse('This wave is still coming');
  // Subtracted from zero, since negating no gold would give -0.
  return { price: 0 - earlyCallGold(state), refusal: null, apply: startWave };
}

function dealIgnoringGold(state: TowersState, order: Order): Deal {
  if (order.type === 'build') return buildDeal(state, order.kind, order);
  if (order.type === 'strike') return strikeDeal(state, order);
  if (order.type === 'wave') return callWaveDeal(state);
  const tower = state.towers.find(({ id }) => id === order.id);
  if (!tower) return refuse('That tower is gone');
  if (order.type === 'upgrade') return upgradeDeal(tower, order.branch);
  if (order.type === 'sell') return sellDeal(state, tower);
  return { price: 0, refusal: null, apply: () => Object.assign(tower, { priority: order.priority, targetId: 0 }) };
}

function dealFor(state: TowersState, order: Order): Deal {
  if (state.lives === 0) return refuse('The game is over');
  const deal = dealIgnoringGold(state, order);
  const short = deal.price - state.gold;
  return deal.refusal === null && short > 0 ? refuse(`${short} more gold needed`) : deal;
}

export function whyRefused(state: TowersState, order: Order): string | null {
  return dealFor(state, order).refusal;
}

/** Negative where the order pays. A tower has its price even where it cannot stand. */
export function priceOf(state: TowersState, order: Order): number {
  return dealIgnoringGold(state, order).price;
}

export function executeOrder(turn: TickContext, order: Order): void {
  const { price, refusal, apply } = dealFor(turn.state, order);
  if (refusal !== null) {
    turn.events.push({ type: 'refused', reason: refusal });
    return;
  }
  turn.state.gold -= price;
  apply(turn);
}
