// Plays a whole run: a pilot in flight, and a chooser in the menus.

import type { BotSkill } from '@/engine/sim/bot-skill';
import { createDice, pick, roll, type Dice } from '@/engine/sim/dice';
import type { Controller } from '@/engine/sim/game';
import { seconds } from '@/engine/sim/ticks';
import { flightBot } from '@/space/bot/flight-bot';
import type { WithheldKnowledge } from '@/space/bot/observation';
import { NO_COMMAND } from '@/space/sim/command';
import { whyCannotDock } from '../sim/depot';
import { arcadeScene } from '../sim/scene';
import { MENU_STAGES, type ArcadeCommand, type ArcadeOrder, type ArcadeState } from '../sim/state';
import { chooseFromHand } from './card-choice';
import { chooseOffer } from './shopping';
import { chooseSortieOrder } from './sortie-choices';
import { TASK_TACTICS, withNaiveTarget } from './task-tactics';

/** A run that has gone on for this long is stuck. */
export const MAX_RUN_TICKS = seconds(60 * 60);

interface Judgement {
  /** How much chance sways its choice of a card. Without it, the choice is blind. */
  whim?: number;
  /** The chance that it weighs a price or a bargain, and does not choose at random. */
  care: number;
}

const JUDGEMENTS: Record<BotSkill, Judgement> = {
  idle: { care: 0 },
  circler: { care: 0 },
  novice: { whim: 8, care: 0 },
  average: { whim: 4, care: 0.5 },
  expert: { whim: 1, care: 1 },
};

function chooseMenuOrder(run: ArcadeState, { whim, care }: Judgement, dice: Dice): ArcadeOrder {
  const { stage } = run;
  const careful = roll(dice) < care;
  const onSortie = chooseSortieOrder(run, dice, careful);
  if (onSortie) return onSortie;
  if (stage === 'route') return { type: 'world', world: pick(dice, run.ways) };
  if (stage === 'cards') return chooseFromHand(run, dice, whim);
  const index = stage === 'depot' ? chooseOffer(run, dice, careful) : undefined;
  return index === undefined ? { type: 'leave', stage } : { type: 'buy', index };
}

/** A bot from which `builds` is withheld takes its cards at random. */
export function arcadeBot(
  skill: BotSkill,
  seed: number,
  withheld?: WithheldKnowledge,
): Controller<ArcadeState, ArcadeCommand> {
  const sceneOf = withheld === 'law' ? (run: ArcadeState) => withNaiveTarget(arcadeScene(run)) : arcadeScene;
  const fly = flightBot(skill, seed, sceneOf, { withheld, tactics: TASK_TACTICS });
  const dice = createDice(~seed);
  const judgement = withheld === 'builds' ? { care: JUDGEMENTS[skill].care } : JUDGEMENTS[skill];
  return (run) => {
    if (run.stage === 'homing')
      return { ...NO_COMMAND, next: !run.autopilot, order: whyCannotDock(run) ? null : { type: 'dock' } };
    if (run.stage === 'finale' || MENU_STAGES.includes(run.stage))
      return { ...NO_COMMAND, order: chooseMenuOrder(run, judgement, dice) };
    return Object.assign({ order: null }, fly(run));
  };
}
