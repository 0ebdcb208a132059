// Hands that break into a fight, and the held cards behind them.

import { inPlay, pressing, type ProbeModule } from '@/engine/game/probe-screens';
import { seconds } from '@/engine/sim/ticks';
import { CARD_NAMES, CARDS, type CardName } from '../content/cards';
import { LADDER } from '../content/levels';
import { arcade } from '../sim/game';
import type { ArcadeState } from '../sim/state';
import { fight, holding, type ArcadeClip } from './fight-scenes';
import { fillBarTo, sampleRunAt } from './sample-states';

/** The fight's scene, stopped by a hand. */
export function runAtHand(hand: CardName[], change: Partial<ArcadeState> = {}): ArcadeState {
  const { state: run, commands } = fight();
  for (const command of commands.slice(0, seconds(0.7))) arcade.step(run, command);
  const interrupted = { stage: run.stage, stageTicks: run.stageTicks };
  Object.assign(run, { stage: 'cards', interrupted, hand }, change);
  fillBarTo(run, 1);
  return run;
}

function still(state: ArcadeState): ArcadeClip {
  return { state, commands: holding({}, 2) };
}

/** An evolution, a rank that completes a pair, a partner that is wanted, and the wordiest of cards. */
function fullestHand(): ArcadeClip {
  const cards: CardName[] = ['chainLightning', 'chainLightning', 'chainLightning', 'static', 'slipstream', 'bowWave'];
  cards.push('afterburner', 'afterburner', 'scavenger', 'scavenger');
  return still(runAtHand(['thunderhead', 'afterburner', 'featherweight', 'scavenger'], { cards }));
}

function ordinaryHand(): ArcadeClip {
  return still(runAtHand(['hail', 'ricochet', 'orbiters'], { cards: ['hail', 'tailGunner', 'hairTrigger'] }));
}

function fullHold(): ArcadeClip {
  const run = sampleRunAt('cards', 8);
  const others = CARD_NAMES.filter((card) => !CARDS[card].evolves && !run.cards.includes(card));
  return still({ ...run, cards: [...run.cards, ...others.slice(0, 3)], level: LADDER.level, rung: LADDER.rungs });
}

export const HAND_SCREENS: ProbeModule['screens'] = {
  cards: inPlay(ordinaryHand),
  'hand-evolution': inPlay(fullestHand),
  'hand-banish': inPlay(fullestHand, 'play', pressing('banish')),
  'hand-held': inPlay(fullHold, 'play', pressing(null, 'Cards', 'Tail Gunner')),
  'hand-rules': inPlay(fullHold, 'play', pressing(null, 'Cards', 'Rules', 'No Second Chances')),
};
