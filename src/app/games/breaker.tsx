import { signal } from '@preact/signals';
import { BREAKER_SOUNDS } from '../../../assets/sounds/breaker';
import * as drawings from '../../../assets/sprites/3d/breaker';
import { breakerBot } from '../../bots/breaker';
import { FIELD } from '../../cabinets/breaker/rules/field';
import { breaker } from '../../cabinets/breaker/rules/game';
import { LEVELS } from '../../cabinets/breaker/rules/levels';
import type { BreakerCommand, BreakerEvent, BreakerState } from '../../cabinets/breaker/rules/state';
import { BONUSES, paintBreaker, sceneryOf, showBreakerEvent } from '../../cabinets/breaker/view/paint';
import { formatCount } from '../../core/counts';
import type { Blow } from '../../core/reel';
import { Drag } from '../../input/drag';
import { BREAKER_COMMAND, BREAKER_STATE } from '../../saves/breaker';
import { inOneRecord } from '../../saves/filing';
import { CabinetFrame, Readout } from '../../ui/cabinet/frame';
import { Pad } from '../../ui/cabinet/pad';
import { Portrait } from '../../ui/portrait';
import { loadCabinet, type Booth, type Machine } from './cabinet';

/** Bricks broken in one flight climb this scale. */
const SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16];

function sound(booth: Booth, event: BreakerEvent): void {
  if (event.type === 'break')
    booth.play(BREAKER_SOUNDS.break, event, 2 ** ((SEMITONES[Math.min(event.run, SEMITONES.length) - 1] ?? 0) / 12));
  else if (event.type === 'bonus') booth.play(BREAKER_SOUNDS[BONUSES[event.bonus].good ? 'good' : 'bad'], event);
  else if (event.type !== 'lost') booth.play(BREAKER_SOUNDS[event.type === 'bounce' ? event.off : event.type], event);
}

function machine(state: BreakerState, booth: Booth): Machine<BreakerCommand, BreakerEvent> {
  const { shell, lens, marquee } = booth;
  const drag = new Drag({ now: () => state.platform.x, width: FIELD.width, unitsPerPixel: () => lens.metresPerPixel });
  const shown = { score: signal(formatCount(state.score)), level: signal(state.level), lives: signal(state.lives) };
  const announceLevel = (): void => booth.announce(LEVELS[state.level - 1]?.name ?? '');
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
        showBreakerEvent(booth.sparkle, event);
        sound(booth, event);
        if (event.type === 'level') announceLevel();
        else if (event.type === 'launch') learnt.value = true;
        else if (event.type === 'life') booth.announce(state.lives === 1 ? 'Last life' : `${state.lives} lives left`);
      }
      shown.score.value = formatCount(state.score);
      shown.level.value = state.level;
      shown.lives.value = state.lives;
      if (!playing || state.outcome === 'playing') return;
      playing = false;
      booth.announce(state.outcome === 'won' ? 'All clear!' : 'Game over');
      booth.play(BREAKER_SOUNDS[state.outcome === 'won' ? 'won' : 'over']);
    },
    paint: (canvas) => paintBreaker(canvas, state),
    release() {
      drag.release();
      touched = false;
    },
    hud: () => (
      <CabinetFrame
        shell={shell}
        name="breaker"
        marquee={marquee}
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
        <Pad shell={shell} fire="launch" hint="Drag to move. Lift to launch." learnt={learnt} />
      </CabinetFrame>
    ),
  };
}

function blame({ outcome }: BreakerState, events: readonly BreakerEvent[]): Blow | null {
  const lost = outcome === 'lost' && events.findLast(({ type }) => type === 'lost');
  return lost ? { x: lost.x, y: lost.y, name: 'The last ball got past' } : null;
}

export default loadCabinet<BreakerState, BreakerCommand, BreakerEvent>({
  game: breaker,
  schemas: { state: BREAKER_STATE, command: BREAKER_COMMAND, filing: inOneRecord(BREAKER_STATE) },
  blame,
  expert: () => breakerBot('expert', 0),
  billing: {
    name: 'breaker',
    title: 'Brick Breaker',
    lead: 'Catch round bonuses. Dodge spiked ones.',
    prompt: 'Start',
    courses: [],
    legend: Object.values(BONUSES)
      .toSorted((a, b) => Number(b.good) - Number(a.good))
      .map(({ drawing, word }) => ({ word, picture: <Portrait of={drawing} from={drawings} /> })),
  },
  scenery: sceneryOf,
  actions: ['left', 'right', 'launch'],
  margins: { below: 96, beside: 122 },
  jolts: { break: 'kill', life: 'hit' },
  remark: ({ outcome, level }) =>
    outcome === 'won' ? `All ${LEVELS.length} levels cleared` : `Game over at level ${level}`,
  machine,
});
