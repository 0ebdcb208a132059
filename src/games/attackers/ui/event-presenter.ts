// Turns the game's events into effects, sounds and banners.

import type { CabinetContext } from '@/engine/cabinet/definition';
import { t } from '@/engine/i18n/messages';
import { soundOfRemixEvent } from '../audio/remix-sounds';
import { ATTACKERS_SOUNDS } from '../audio/sounds';
import { WAVES } from '../content/remix/waves';
import { isClassicEvent, type ClassicEvent } from '../sim/classic-state';
import { multiplierOf } from '../sim/remix/scoring';
import type { RemixEvent, RemixState } from '../sim/remix/state';
import { isRemix, type AttackersEvent, type AttackersState } from '../sim/state';
import { LEADER_TEXT } from '../text/remix';
import { showClassicEvent } from '../view/paint';
import { showRemixEvent } from '../view/remix/effects';

/** The formation's steps sound at these pitches in turn. */
const MARCH_PITCHES = [1, 1.19, 0.89, 1.12];
/** Steps that come faster than this are heard as one. */
const MIN_MARCH_SOUND_GAP_TICKS = 7;
/** Remix's kills sound a tone higher for each step of the multiplier. */
const PITCH_PER_MULTIPLE = 1.12;

type Outputs = Pick<CabinetContext, 'effects' | 'toasts' | 'showBanner' | 'playSound'>;

function classicPresenter(state: AttackersState, context: Outputs): (event: ClassicEvent) => void {
  const march = { steps: 0, tick: 0 };
  return (event) => {
    showClassicEvent(context.effects, event);
    if (event.type === 'batch') context.showBanner(t('Wave {wave}', { wave: state.batch }));
    if (event.type !== 'march') context.playSound(ATTACKERS_SOUNDS[event.type], event);
    else if (state.tick - march.tick >= MIN_MARCH_SOUND_GAP_TICKS) {
      march.tick = state.tick;
      context.playSound(ATTACKERS_SOUNDS.march, undefined, MARCH_PITCHES[march.steps++ % MARCH_PITCHES.length]);
    }
  };
}

function presentRemixEvent(state: RemixState, context: Outputs, event: RemixEvent): void {
  showRemixEvent(context.effects, event);
  const sound = soundOfRemixEvent(event);
  const rising = event.type === 'downed' || event.type === 'multiplier';
  if (sound) context.playSound(sound, event, rising ? PITCH_PER_MULTIPLE ** (multiplierOf(state) - 1) : undefined);
  const text = event.type === 'wave' && LEADER_TEXT[event.kind];
  if (!text) return;
  context.showBanner(t('Wave {wave}: {name}', { wave: state.batch, name: text.name() }));
  if (state.batch <= WAVES.length) context.toasts.push({ title: text.advice() });
}

export function createEventPresenter(state: AttackersState, context: Outputs): (event: AttackersEvent) => void {
  const presentClassicEvent = classicPresenter(state, context);
  return (event) => {
    if (event.type === 'over') {
      context.showBanner(t('Game over'));
      context.playSound(ATTACKERS_SOUNDS.over, event);
    } else if (isClassicEvent(event)) presentClassicEvent(event);
    else if (isRemix(state)) presentRemixEvent(state, context, event);
  };
}
