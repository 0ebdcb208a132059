import type { CabinetContext, CabinetController } from '@/engine/cabinet/definition';
import { createDragControls } from '@/engine/cabinet/drag-controls';
import { msg } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { recordKey } from '@/engine/save/profile';
import type { AttackersCommand } from '../sim/ship';
import { isRemix, type AttackersEvent, type AttackersState } from '../sim/state';
import { paintClassic } from '../view/paint';
import { paintRemix } from '../view/remix/paint';
import { createEventPresenter } from './event-presenter';

type Controller = CabinetController<AttackersCommand, AttackersEvent>;

export function createController(state: AttackersState, context: CabinetContext): Controller {
  const hint = state.tick === 0 ? msg('Drag to move. Hold to fire.') : undefined;
  const controls = createDragControls(context, { x: () => state.player.x, fire: 'shoot', hint });
  const best = context.host.profile.value.records[recordKey('attackers', state.course)];
  const present = createEventPresenter(state, context);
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
        if (event.type === 'shoot' || event.type === 'fired') controls.hideHint();
        present(event);
      }
    },
    paint: (canvas) => (isRemix(state) ? paintRemix(canvas, state) : paintClassic(canvas, state)),
  };
}
