// The players of Tower Defense. They read the field, the panels and the wave preview, and never the dice.

import { isSameSquare, SQUARES } from '../cabinets/towers/rules/maps';
import { whyRefused } from '../cabinets/towers/rules/orders';
import {
  BRANCHES,
  TOWER_KINDS,
  type Order,
  type TowersCommand,
  type TowersState,
} from '../cabinets/towers/rules/state';
import { createDice, pick } from '../core/dice';
import type { Player } from '../core/game';
import { REACTION_TICKS } from './hands';
import type { Skill } from './skills';
import { towersExpert } from './towers-expert';

type Defender = Player<TowersState, Order | null>;

function idle(): Defender {
  return ({ wave }) => (wave === 0 ? { type: 'wave' } : null);
}

/** Buys whatever it can afford, wherever its thumb lands, and strikes at any creep. */
function novice(seed: number): Defender {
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

const DEFENDERS: Record<Skill, (seed: number) => Defender> = { idle, circler: idle, novice, expert: towersExpert };

export function towersBot(skill: Skill, seed: number): Player<TowersState, TowersCommand> {
  const defender = DEFENDERS[skill](seed);
  return (state) => ({ order: defender(state) });
}
