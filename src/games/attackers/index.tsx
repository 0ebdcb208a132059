import { signal } from '@preact/signals';
import { ATTACKERS_SOUNDS } from './audio/sounds';
import { FIELD, PACES, type AttackersCommand, type AttackersEvent, type AttackersState } from './sim/state';
import { paintAttackers, paintPoster, sceneryOf, showAttackersEvent } from './view/paint';
import { formatCount } from '@/engine/i18n/numbers';
import type { FatalHit } from '@/engine/sim/keyframe-index';
import { HorizontalDrag } from '@/engine/input/horizontal-drag';
import { recordKey } from '@/engine/save/profile';
import { CabinetFrame, Readout } from '@/engine/cabinet/frame';
import { TouchPad } from '@/engine/cabinet/touch-pad';
import { defineCabinet, type CabinetContext, type CabinetController } from '@/engine/cabinet/definition';
import { rules } from './rules';

/** The march goes round these pitches. */
const MARCH_PITCHES = [1, 1.19, 0.89, 1.12];
/** Steps that come faster than this are heard as one. */
const MIN_MARCH_SOUND_GAP_TICKS = 7;

function createController(
  state: AttackersState,
  booth: CabinetContext,
): CabinetController<AttackersCommand, AttackersEvent> {
  const { host, camera, messages } = booth;
  const drag = new HorizontalDrag({
    now: () => state.player.x,
    width: FIELD.width,
    unitsPerPixel: () => camera.metresPerPixel,
  });
  const batch = signal(state.batch);
  const learnt = signal(state.tick > 0);
  const best = host.profile.value.records[recordKey('attackers', state.course)];
  const stride = { count: 0, tick: 0 };
  return {
    command(reading) {
      const { move, to, touching } = drag.read(reading);
      return { move, to, shoot: touching || reading.actions.has('shoot') };
    },
    tick(events) {
      batch.value = state.batch;
      for (const event of events) {
        showAttackersEvent(booth.effects, event);
        if (event.type === 'shoot') learnt.value = true;
        if (event.type === 'batch' || event.type === 'over')
          booth.showBanner(event.type === 'over' ? 'Game over' : `Wave ${state.batch}`);
        if (event.type !== 'march') booth.playSound(ATTACKERS_SOUNDS[event.type], event);
        else if (state.tick - stride.tick >= MIN_MARCH_SOUND_GAP_TICKS) {
          stride.tick = state.tick;
          booth.playSound(ATTACKERS_SOUNDS.march, undefined, MARCH_PITCHES[stride.count++ % MARCH_PITCHES.length]);
        }
      }
    },
    paint: (canvas) => paintAttackers(canvas, state),
    release: () => drag.release(),
    hud: () => (
      <CabinetFrame
        host={host}
        name="attackers"
        messages={messages}
        surface={drag.handlers}
        readouts={
          <>
            <Readout name="Wave">{batch}</Readout>
            {best !== undefined && <Readout name="Best">{formatCount(best)}</Readout>}
          </>
        }
      >
        <TouchPad host={host} fire="shoot" hint="Drag to move. Hold to fire." learnt={learnt} />
      </CabinetFrame>
    ),
  };
}

function findDeathCause({ lives, player }: AttackersState, events: readonly AttackersEvent[]): FatalHit | null {
  const death = lives === 0 && events.find(({ type }) => type === 'death');
  // Only a shot knocks the ship down.
  const name = player.downTicks > 0 ? 'Shot by an attacker' : 'The attackers landed';
  return death ? { x: death.x, y: death.y, name } : null;
}

export default defineCabinet<AttackersState, AttackersCommand, AttackersEvent>({
  rules,
  deathCause: findDeathCause,
  course: ({ course }) => course,
  startScreen: {
    title: 'STAR ATTACKERS!',
    instructions: 'One shot at a time. Make it count.',
    startLabel: 'Press button to start',
    courses: PACES,
  },
  scenery: sceneryOf,
  actions: ['left', 'right', 'shoot'],
  margins: { below: 72, beside: 122 },
  vibrations: { kill: 'kill', death: 'hit' },
  paintPoster,
  resultSummary: ({ batch }) => `Game over in wave ${batch}`,
  createController,
});
