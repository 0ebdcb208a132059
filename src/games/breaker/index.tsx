import { signal } from '@preact/signals';
import { BREAKER_SOUNDS } from './audio/sounds';
import * as drawings from './view/drawings';
import { FIELD } from './content/dimensions';
import { LEVELS } from './content/levels';
import type { BreakerCommand, BreakerEvent, BreakerState } from './sim/state';
import { BONUS_LOOKS, paintBreaker, sceneryOf, showBreakerEvent } from './view/paint';
import { formatCount } from '@/engine/i18n/numbers';
import type { FatalHit } from '@/engine/sim/keyframe-index';
import { HorizontalDrag } from '@/engine/input/horizontal-drag';
import { CabinetFrame, Readout } from '@/engine/cabinet/frame';
import { TouchPad } from '@/engine/cabinet/touch-pad';
import { Portrait } from '@/engine/ui/model-portrait';
import { defineCabinet, type CabinetContext, type CabinetController } from '@/engine/cabinet/definition';
import { rules } from './rules';

/** Bricks broken in one flight climb this scale. */
const COMBO_SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16];

function playEventSound(booth: CabinetContext, event: BreakerEvent): void {
  if (event.type === 'break')
    booth.playSound(
      BREAKER_SOUNDS.break,
      event,
      2 ** ((COMBO_SEMITONES[Math.min(event.run, COMBO_SEMITONES.length) - 1] ?? 0) / 12),
    );
  else if (event.type === 'bonus')
    booth.playSound(BREAKER_SOUNDS[BONUS_LOOKS[event.bonus].good ? 'good' : 'bad'], event);
  else if (event.type !== 'lost')
    booth.playSound(BREAKER_SOUNDS[event.type === 'bounce' ? event.off : event.type], event);
}

function createController(state: BreakerState, booth: CabinetContext): CabinetController<BreakerCommand, BreakerEvent> {
  const { host, camera, messages } = booth;
  const drag = new HorizontalDrag({
    now: () => state.platform.x,
    width: FIELD.width,
    unitsPerPixel: () => camera.metresPerPixel,
  });
  const shown = { score: signal(formatCount(state.score)), level: signal(state.level), lives: signal(state.lives) };
  const announceLevel = (): void => booth.showBanner(LEVELS[state.level - 1]?.name ?? '');
  const learnt = signal(state.tick > 0);
  let [touched, playing] = [false, true];
  if (state.tick === 0) announceLevel();
  return {
    command(reading) {
      const { move, to, touching } = drag.read(reading);
      // The thumb aims by dragging, and launches by lifting.
      const launch = (touched && !touching) || reading.actions.has('launch');
      touched = touching;
      return { move, to, launch };
    },
    tick(events) {
      for (const event of events) {
        showBreakerEvent(booth.effects, event);
        playEventSound(booth, event);
        if (event.type === 'level') announceLevel();
        else if (event.type === 'launch') learnt.value = true;
        else if (event.type === 'life') booth.showBanner(state.lives === 1 ? 'Last life' : `${state.lives} lives left`);
      }
      shown.score.value = formatCount(state.score);
      shown.level.value = state.level;
      shown.lives.value = state.lives;
      if (!playing || state.outcome === 'playing') return;
      playing = false;
      booth.showBanner(state.outcome === 'won' ? 'All clear!' : 'Game over');
      booth.playSound(BREAKER_SOUNDS[state.outcome === 'won' ? 'won' : 'over']);
    },
    paint: (canvas) => paintBreaker(canvas, state),
    release() {
      drag.release();
      touched = false;
    },
    hud: () => (
      <CabinetFrame
        host={host}
        name="breaker"
        messages={messages}
        surface={drag.handlers}
        readouts={
          <>
            <Readout name="Lives">{shown.lives}</Readout>
            <Readout name="Level">
              {shown.level}/{LEVELS.length}
            </Readout>
            <Readout name="Score">{shown.score}</Readout>
          </>
        }
      >
        <TouchPad host={host} fire="launch" hint="Drag to move. Lift to launch." learnt={learnt} />
      </CabinetFrame>
    ),
  };
}

function findDeathCause({ outcome }: BreakerState, events: readonly BreakerEvent[]): FatalHit | null {
  const lost = outcome === 'lost' && events.findLast(({ type }) => type === 'lost');
  return lost ? { x: lost.x, y: lost.y, name: 'The last ball got past' } : null;
}

export default defineCabinet<BreakerState, BreakerCommand, BreakerEvent>({
  rules,
  deathCause: findDeathCause,
  startScreen: {
    title: 'Brick Breaker',
    instructions: 'Catch round bonuses. Dodge spiked ones.',
    startLabel: 'Start',
    courses: [],
    legend: Object.values(BONUS_LOOKS)
      .toSorted((a, b) => Number(b.good) - Number(a.good))
      .map(({ drawing, word }) => ({ word, picture: <Portrait of={drawing} from={drawings} /> })),
  },
  scenery: sceneryOf,
  actions: ['left', 'right', 'launch'],
  margins: { below: 96, beside: 122 },
  vibrations: { break: 'kill', life: 'hit' },
  resultSummary: ({ outcome, level }) =>
    outcome === 'won' ? `All ${LEVELS.length} levels cleared` : `Game over at level ${level}`,
  createController,
});
