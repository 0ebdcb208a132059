// The players of Tower Defense. They read the field, the panels and the wave preview, and never the dice.

import { isSameSquare, SQUARES } from '../content/maps';
import { whyRefused } from '../sim/orders';
import { BRANCHES, TOWER_KINDS, type Order, type TowersCommand, type TowersState } from '../sim/state';
import { createDice, pick } from '@/engine/sim/dice';
import type { Controller } from '@/engine/sim/game';
import { REACTION_TICKS, type BotSkill } from '@/engine/sim/bot';
import { towersExpert } from './expert';

type OrderBot = Controller<TowersState, Order | null>;

function createIdle(): OrderBot {
  return ({ wave }) => (wave === 0 ? { type: 'wave' } : null);
}

/** Buys whatever it can afford, wherever its thumb lands, and strikes at any creep. */
function createNovice(seed: number): OrderBot {
  const dice = createDice(seed);
  return (state) => {
    if (state.tick % REACTION_TICKS !== 0) return null;
    if (state.strikeTicks === 0 && state.creeps.length > 0) {
      const { x, y } = pick(dice, state.creeps);
      return { type: 'strike', x: Math.round(x), y: Math.round(y) };
    }
    const square = pick(dice, SQUARES);
    const tower = state.towers.find((one) => isSameSquare(one, square));
    const order: Order = tower
      ? { type: 'upgrade', id: tower.id, branch: pick(dice, BRANCHES) }
      : { type: 'build', kind: pick(dice, TOWER_KINDS), ...square };
    if (whyRefused(state, order) === null) return order;
    return state.wave === 0 && state.towers.length > 0 ? { type: 'wave' } : null;
  };
}

const BOTS: Record<BotSkill, (seed: number) => OrderBot> = {
  idle: createIdle,
  circler: createIdle,
  novice: createNovice,
  expert: towersExpert,
};

export function towersBot(skill: BotSkill, seed: number): Controller<TowersState, TowersCommand> {
  const defender = BOTS[skill](seed);
  return (state) => ({ order: defender(state) });
}
