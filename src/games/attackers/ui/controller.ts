import type { CabinetContext, CabinetController } from '@/engine/cabinet/definition';
import { createDragControls } from '@/engine/cabinet/drag-controls';
import { msg, t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { recordKey } from '@/engine/save/profile';
import { ATTACKERS_SOUNDS } from '../audio/sounds';
import type { AttackersCommand, AttackersEvent, AttackersState } from '../sim/state';
import { paintAttackers, showAttackersEvent } from '../view/paint';

/** The formation's steps sound at these pitches in turn. */
const MARCH_PITCHES = [1, 1.19, 0.89, 1.12];
/** Steps that come faster than this are heard as one. */
const MIN_MARCH_SOUND_GAP_TICKS = 7;

type Controller = CabinetController<AttackersCommand, AttackersEvent>;

export function createController(state: AttackersState, context: CabinetContext): Controller {
  const hint = state.tick === 0 ? msg('Drag to move. Hold to fire.') : undefined;
  const controls = createDragControls(context, { x: () => state.player.x, fire: 'shoot', hint });
  const best = context.host.profile.value.records[recordKey('attackers', state.course)];
  const march = { steps: 0, tick: 0 };
  return {
    controls,
    readouts: [
      { id: 'wave', label: msg('Wave'), value: () => state.batch },
      ...(best === undefined ? [] : [{ id: 'best', label: msg('Best'), value: () => formatCount(best) }]),
    ],
    command(input) {
      const { move, to, touching } = controls.read(input);
      return { move, to, shoot: touching || input.actions.has('shoot') };
    },
    tick(events) {
      for (const event of events) {
        showAttackersEvent(context.effects, event);
        if (event.type === 'shoot') controls.hideHint();
        if (event.type === 'batch') context.showBanner(t('Wave {wave}', { wave: state.batch }));
        if (event.type === 'over') context.showBanner(t('Game over'));
        if (event.type !== 'march') context.playSound(ATTACKERS_SOUNDS[event.type], event);
        else if (state.tick - march.tick >= MIN_MARCH_SOUND_GAP_TICKS) {
          march.tick = state.tick;
          context.playSound(ATTACKERS_SOUNDS.march, undefined, MARCH_PITCHES[march.steps++ % MARCH_PITCHES.length]);
        }
      }
    },
    paint: (canvas) => paintAttackers(canvas, state),
  };
}
