import type { CabinetContext, CabinetController } from '@/engine/cabinet/definition';
import { createDragControls } from '@/engine/cabinet/drag-controls';
import { msg, t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { BREAKER_SOUNDS } from '../audio/sounds';
import { BONUSES } from '../content/bonuses';
import { LEVELS } from '../content/levels';
import type { BreakerCommand, BreakerEvent, BreakerState } from '../sim/state';
import { LEVEL_NAMES } from '../text/levels';
import { paintBreaker, showBreakerEvent } from '../view/paint';

/** The bricks of a combo sound up this scale. */
const COMBO_SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16];
const LIVES_LEFT = msg('{lives, plural, one {Last life} other {# lives left}}');

type Controller = CabinetController<BreakerCommand, BreakerEvent>;

function playEventSound(context: CabinetContext, event: BreakerEvent): void {
  const play = (name: keyof typeof BREAKER_SOUNDS, pitch?: number): void =>
    context.playSound(BREAKER_SOUNDS[name], event, pitch);
  if (event.type === 'break') play('break', 2 ** ((COMBO_SEMITONES.slice(0, event.run).at(-1) ?? 0) / 12));
  else if (event.type === 'bonus') play(BONUSES[event.bonus].good ? 'good' : 'bad');
  else if (event.type !== 'lost') play(event.type === 'bounce' ? event.off : event.type);
}

export function createController(state: BreakerState, context: CabinetContext): Controller {
  const hint = state.tick === 0 ? msg('Drag to move. Lift to launch.') : undefined;
  const controls = createDragControls(context, { x: () => state.platform.x, fire: 'launch', hint });
  const announceLevel = (): void => context.showBanner(Object.values(LEVEL_NAMES)[state.level - 1]?.() ?? '');
  let endAnnounced = false;
  if (state.tick === 0) announceLevel();
  return {
    controls,
    readouts: [
      { id: 'lives', label: msg('Lives'), value: () => state.lives },
      { id: 'level', label: msg('Level'), value: () => `${state.level}/${LEVELS.length}` },
      { id: 'score', label: msg('Score'), value: () => formatCount(state.score) },
    ],
    command(input) {
      const { move, to, lifted } = controls.read(input);
      return { move, to, launch: lifted || input.actions.has('launch') };
    },
    tick(events) {
      for (const event of events) {
        showBreakerEvent(context.effects, event);
        playEventSound(context, event);
        if (event.type === 'level') announceLevel();
        else if (event.type === 'launch') controls.hideHint();
        else if (event.type === 'life') context.showBanner(LIVES_LEFT({ lives: state.lives }));
      }
      if (endAnnounced || state.outcome === 'playing') return;
      endAnnounced = true;
      context.showBanner(state.outcome === 'won' ? t('All clear!') : t('Game over'));
      context.playSound(BREAKER_SOUNDS[state.outcome === 'won' ? 'won' : 'over']);
    },
    paint: (canvas) => paintBreaker(canvas, state),
  };
}
