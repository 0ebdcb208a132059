// Tower Defense's bots. They read the field, the panels and the wave preview, and never the dice.

import { isSameSquare, SQUARES } from '../sim/grid';
import { BRANCHES, type Order, type TowersCommand, type TowersState } from '../sim/state';
import { availableTowers, whyRefused } from '../sim/orders';
import { createDice, pick } from '@/engine/sim/dice';
import type { Controller } from '@/engine/sim/game';
import { REACTION_TICKS, takingTurns, type BotSkill } from '@/engine/sim/bot-skill';
import { towersExpert } from './expert';

type OrderBot = Controller<TowersState, Order | null>;

const idle: OrderBot = ({ wave }) => (wave === 0 ? { type: 'wave' } : null);

/** The novice buys whatever it can afford on a random square, and aims the strike at a random creep. */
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
      : { type: 'build', kind: pick(dice, availableTowers(state)), ...square };
    if (whyRefused(state, order) === null) return order;
    return state.wave === 0 && state.towers.length > 0 ? { type: 'wave' } : null;
  };
}

export function towersBot(skill: BotSkill, seed: number): Controller<TowersState, TowersCommand> {
  if (skill === 'average') return takingTurns((one) => towersBot(one, seed));
  const bot = skill === 'expert' ? towersExpert(seed) : skill === 'novice' ? createNovice(seed) : idle;
  return (state) => ({ order: bot(state) });
}
