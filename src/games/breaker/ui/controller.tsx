import { signal } from '@preact/signals';
import type { CabinetContext, CabinetController } from '@/engine/cabinet/definition';
import { createDragControls } from '@/engine/cabinet/drag-controls';
import { msg, t } from '@/engine/i18n/messages';
import { formatCount, formatTime } from '@/engine/i18n/format-quantities';
import type { ActionName } from '@/engine/input/actions';
import { pressGuard } from '@/engine/input/press-guard';
import { pitchOf, soundOf } from '../audio/event-sounds';
import { BREAKER_SOUNDS } from '../audio/sounds';
import { PERK_IDS } from '../content/perks';
import { SHIELDS } from '../content/run-levels';
import { holds, rankOf } from '../sim/perks/state';
import { levelCount } from '../sim/rounds';
import { isChoosing, NO_COMMAND, type BreakerCommand, type BreakerEvent, type BreakerState } from '../sim/state';
import { levelName } from '../text/levels';
import { describePerk, PERK_TEXT } from '../text/perks';
import { paintBreaker, showBreakerEvent } from '../view/paint';
import { RunEffects } from '../view/run-effects';
import { PerkBadges } from './perk-badges';
import { PERK_ACTIONS, PerkChoice } from './perk-choice';

export const PLAY_ACTIONS: readonly ActionName[] = ['left', 'right', 'launch'];
const LIVES_LEFT = msg('{lives, plural, one {Last life} other {# lives left}}');

type Controller = CabinetController<BreakerCommand, BreakerEvent>;

function readoutsOf(state: BreakerState): Controller['readouts'] {
  return [
    { id: 'lives', label: msg('Lives'), value: () => state.lives },
    state.design
      ? { id: 'par', label: msg('Par'), value: () => formatTime(state.parTicks) }
      : { id: 'level', label: msg('Level'), value: () => `${state.level}/${levelCount(state)}` },
    { id: 'score', label: msg('Score'), value: () => formatCount(state.score) },
  ];
}

function bannerOf(state: BreakerState, event: BreakerEvent): string | undefined {
  if (event.type === 'life') return LIVES_LEFT({ lives: state.lives });
  if (event.type === 'overtime') return t('Overtime: meteors!');
  if (event.type === 'cleared') return state.run?.flawless ? t('Flawless!') : t('Cleared!');
  return undefined;
}

function endBanner({ outcome, run }: BreakerState): string {
  if (outcome === 'lost') return t('Game over');
  return run ? t('The Warden falls!') : t('All clear!');
}

/** Explains what is new in a level: the perk that a game opens with, the first shields, or the Warden. */
function briefingOf(state: BreakerState): string {
  if (state.warden) return t('Break through and destroy the Warden. Its bolts narrow your platform.');
  if (state.run && state.level === SHIELDS.findIndex((shields) => shields > 0) + 1)
    return t('Plated bricks now wear shields of light. Each stops one blow, however hard.');
  const perk = state.level === 1 && PERK_IDS.find((one) => holds(state, one));
  if (!perk) return '';
  return t('{name}: {effect}', { name: PERK_TEXT[perk].name(), effect: describePerk(perk, rankOf(state, perk)) });
}

export function createController(state: BreakerState, context: CabinetContext): Controller {
  const ranks = signal({ ...state.perks.ranks });
  const choosing = signal(isChoosing(state));
  const briefing = signal('');
  const drag = createDragControls(context, {
    x: () => state.platform.x,
    fire: 'launch',
    hint: state.tick === 0 ? msg('Drag to move. Lift to launch.') : undefined,
    Between: () => <PerkBadges ranks={ranks.value} />,
  });
  const runEffects = new RunEffects(context.effects);
  let endAnnounced = false;

  /** A small screen has no room for both a briefing and the level's name. */
  function introduceLevel(): void {
    briefing.value = briefingOf(state);
    if (!briefing.value && !state.design) context.showBanner(levelName(state, state.level));
  }
  if (state.tick === 0) introduceLevel();

  function followChoice(): void {
    if (choosing.value === isChoosing(state)) return;
    choosing.value = isChoosing(state);
    ranks.value = { ...state.perks.ranks };
    drag.release?.();
    // Only the player's own game takes presses. A replay or the attract mode must not deafen the screen over it.
    if (context.host.screen.value !== 'play') return;
    if (choosing.value) pressGuard.interrupt();
    else pressGuard.endInterruption();
  }

  return {
    controls: {
      ...drag,
      Buttons: () =>
        choosing.value ? (
          <PerkChoice state={state} />
        ) : (
          <>
            {briefing.value && <p class="breaker-briefing">{briefing}</p>}
            <drag.Buttons />
          </>
        ),
    },
    readouts: readoutsOf(state),
    offered: () => (choosing.value ? PERK_ACTIONS : PLAY_ACTIONS),
    command(input) {
      const { move, to, lifted } = drag.read(input);
      if (!isChoosing(state)) return { move, to, launch: lifted || input.actions.has('launch') };
      const chosen = state.run?.offer[PERK_ACTIONS.findIndex((action) => input.actions.has(action))];
      return chosen ? { ...NO_COMMAND, order: chosen.perk } : NO_COMMAND;
    },
    tick(events) {
      for (const event of events) {
        showBreakerEvent(context.effects, event);
        runEffects.show(event);
        const [sound, banner] = [soundOf(event), bannerOf(state, event)];
        if (sound) context.playSound(sound, event, pitchOf(event));
        if (banner) context.showBanner(banner);
        if (event.type === 'level') introduceLevel();
        if (event.type !== 'launch') continue;
        drag.hideHint();
        briefing.value = '';
      }
      followChoice();
      if (endAnnounced || state.outcome === 'playing') return;
      endAnnounced = true;
      context.showBanner(endBanner(state));
      context.playSound(BREAKER_SOUNDS[state.outcome === 'won' ? 'won' : 'over']);
    },
    paint(canvas) {
      paintBreaker(canvas, state);
      runEffects.draw(canvas);
    },
  };
}
