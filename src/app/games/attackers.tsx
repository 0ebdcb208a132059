import { signal } from '@preact/signals';
import { ATTACKERS_SOUNDS } from '../../../assets/sounds/attackers';
import { attackersBot } from '../../bots/attackers';
import { attackers } from '../../cabinets/attackers/rules/game';
import {
  FIELD,
  PACES,
  type AttackersCommand,
  type AttackersEvent,
  type AttackersState,
} from '../../cabinets/attackers/rules/state';
import { paintAttackers, paintPoster, sceneryOf, showAttackersEvent } from '../../cabinets/attackers/view/paint';
import { formatCount } from '../../core/counts';
import type { Blow } from '../../core/reel';
import { Drag } from '../../input/drag';
import { ATTACKERS_COMMAND, ATTACKERS_STATE } from '../../saves/attackers';
import { inOneRecord } from '../../saves/filing';
import { recordKey } from '../../saves/profile';
import { CabinetFrame, Readout } from '../../ui/cabinet/frame';
import { Pad } from '../../ui/cabinet/pad';
import { loadCabinet, type Booth, type Machine } from './cabinet';

/** The march goes round these pitches. */
const STRIDE = [1, 1.19, 0.89, 1.12];
/** Steps that come faster than this are heard as one. */
const STRIDE_TICKS = 7;

function machine(state: AttackersState, booth: Booth): Machine<AttackersCommand, AttackersEvent> {
  const { shell, lens, marquee } = booth;
  const drag = new Drag({ now: () => state.player.x, width: FIELD.width, unitsPerPixel: () => lens.metresPerPixel });
  const batch = signal(state.batch);
  const learnt = signal(state.tick > 0);
  const best = shell.profile.value.records[recordKey('attackers', state.course)];
  const stride = { count: 0, tick: 0 };
  return {
    command(reading) {
      const { move, to, touching } = drag.read(reading);
      return { move, to, shoot: touching || reading.actions.has('shoot') };
    },
    tick(events) {
      batch.value = state.batch;
      for (const event of events) {
        showAttackersEvent(booth.sparkle, event);
        if (event.type === 'shoot') learnt.value = true;
        if (event.type === 'batch' || event.type === 'over')
          booth.announce(event.type === 'over' ? 'Game over' : `Wave ${state.batch}`);
        if (event.type !== 'march') booth.play(ATTACKERS_SOUNDS[event.type], event);
        else if (state.tick - stride.tick >= STRIDE_TICKS) {
          stride.tick = state.tick;
          booth.play(ATTACKERS_SOUNDS.march, undefined, STRIDE[stride.count++ % STRIDE.length]);
        }
      }
    },
    paint: (canvas) => paintAttackers(canvas, state),
    release: () => drag.release(),
    hud: () => (
      <CabinetFrame
        shell={shell}
        name="attackers"
        marquee={marquee}
        surface={drag.handlers}
        readouts={
          <>
            <Readout name="Wave">{batch}</Readout>
            {best !== undefined && <Readout name="Best">{formatCount(best)}</Readout>}
          </>
        }
      >
        <Pad shell={shell} fire="shoot" hint="Drag to move. Hold to fire." learnt={learnt} />
      </CabinetFrame>
    ),
  };
}

function blame({ lives, player }: AttackersState, events: readonly AttackersEvent[]): Blow | null {
  const death = lives === 0 && events.find(({ type }) => type === 'death');
  // Only a shot knocks the ship down.
  const name = player.downTicks > 0 ? 'Shot by an attacker' : 'The attackers landed';
  return death ? { x: death.x, y: death.y, name } : null;
}

export default loadCabinet<AttackersState, AttackersCommand, AttackersEvent>({
  game: attackers,
  schemas: { state: ATTACKERS_STATE, command: ATTACKERS_COMMAND, filing: inOneRecord(ATTACKERS_STATE) },
  blame,
  expert: () => attackersBot('expert', 0),
  course: ({ course }) => course,
  billing: {
    name: 'attackers',
    title: 'STAR ATTACKERS!',
    lead: 'One shot at a time. Make it count.',
    prompt: 'Press button to start',
    courses: PACES,
  },
  scenery: sceneryOf,
  actions: ['left', 'right', 'shoot'],
  margins: { below: 72, beside: 122 },
  jolts: { kill: 'kill', death: 'hit' },
  poster: paintPoster,
  remark: ({ batch }) => `Game over in wave ${batch}`,
  machine,
});
