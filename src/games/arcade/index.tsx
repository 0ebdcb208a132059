import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { HazardSounds } from '@/space/audio/hazard-sounds';
import { lerp } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import type { ModeEvent } from '@/space/sim/events';
import type { Body } from '@/space/sim/state';
import {
  CHOICE_ACTIONS,
  FLIGHT_ACTIONS,
  FLIGHT_STEERING,
  HAND_ACTIONS,
  PLAY_ACTIONS,
  type ActionName,
} from '@/engine/input/actions';
import type { InputSample } from '@/engine/input/controls';
import { AutopilotStickFilter } from '@/space/input/autopilot-stick-filter';
import { whyCannotDock } from './sim/depot';
import { arcadeScene, type ArcadeScene } from './sim/scene';
import { arcadeFlightSetup } from './sim/flight-setup';
import { MENU_STAGES, type ArcadeCommand, type ArcadeEvent, type ArcadeState } from './sim/state';
import { canContinueAsEndless, continueAsEndless, FINALE_TICKS_PER_WORLD } from './sim/world-travel';
import { ArcadeHudStore, barPercentOf } from './ui/hud-store';
import { ArcadeMoreTiles, ArcadeHud, PauseCardsButton } from './ui/hud';
import { isRunOfSetup, newRunSetup, retryRunSetup } from './save/run-setup';
import { laterContent, LaterScreen, loadLaterContent } from './load-later-content';
import { isHandEvent, showEventMessages, soundForEvent } from './ui/event-messages';
import type { ToastQueue } from '@/engine/ui/toast-queue';
import { flightDeathCause, type FlightDeath } from '@/space/hud/death-cause';
import { OCCASIONAL_BUTTONS } from '@/space/hud/useful-actions';
import { drawSwarmTells } from './view/swarm-tells';
import { gunHintFor, showArcadeEvent, showPoints } from './view/overlays';
import { ResumeGrace } from './view/resume-grace';
import { showRuleEvent } from './view/run-rules';
import { drawCards, loadedCardLooks, presentCardAction } from './view/cards';
import type { ViewOptions } from '@/space/view/flight-view';
import { FlightPresentation, type EventOutputs } from '@/space/flight-presentation';
import {
  defineGame,
  type GameUi,
  type Presentation,
  type PresentationContext,
  type PresentationOptions,
} from '@/engine/game/definition';
import type { ScreenName } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import type { Profile } from '@/engine/save/profile';
import type { Setup } from '@/engine/sim/game';
import { rules } from './rules';
import { challengeResultOf, type ArcadeResult } from './save/challenge-link';
import { LIVERIES } from './view/liveries';
import { progressAfter } from './save/logbook';
import { arcadeProgress, hasFreedAWorld, liveryWorn } from './save/progress';
import { recordKeyOf, seededRunOfRecord } from './save/records';
import { flagshipText } from './text/advice';
import { describeMission } from './text/mission';
import { isSortie } from './sim/run-identity';
import { difficultyName } from './text/run-name';
import { recordName } from './text/run-options';
import { dailyClock } from '@/engine/ui/daily-clock';

/** Where the camera puts the ship, to keep it clear of a menu, and of the finale's captions. */
const MENU_FOCUS_Y = { above: 0.5, behindMedal: 0.36 };
const FINALE_FOCUS = { upright: { x: 0, y: 0.1 }, aboveResult: { x: 0, y: 0.84 }, sideways: { x: 0.35, y: 0.1 } };
/** The camera closes in on the ship behind a menu, by this share of the way each tick. */
const CLOSE_UP = { zoom: 1.9, ease: 0.09 };
const FIREWORK_TICKS = seconds(0.8);

type ArcadeModeEvent = ModeEvent<ArcadeEvent>;

const deathCause = flightDeathCause(arcadeScene);

function chosenSetup(profile: Profile): Partial<Setup> {
  return newRunSetup(arcadeProgress.read(profile), dailyClock().date);
}

function isCelebrating({ stage }: ArcadeState): boolean {
  return stage === 'finale' || stage === 'won';
}

function inMenu({ stage }: ArcadeState): boolean {
  return MENU_STAGES.includes(stage);
}

/** A hand that breaks into a fight leaves the view as it is. */
function isShipOnShow(run: ArcadeState): boolean {
  return inMenu(run) && !run.interrupted;
}

class ArcadePresentation implements Presentation<ArcadeState, ArcadeCommand, ArcadeModeEvent> {
  readonly ui: GameUi;
  readonly toasts: ToastQueue;
  private readonly store: ArcadeHudStore;
  private readonly flight: FlightPresentation<ArcadeState, ArcadeEvent, ArcadeScene>;
  private readonly hazardSounds: HazardSounds;
  private readonly heldStick = new AutopilotStickFilter();
  /** The fireworks' clock. They go on behind the result screen, where the rules stop counting `stageTicks`. */
  private finaleTicks = 0;
  /** How far the camera has closed in, from 0 in flight to 1 behind a menu. */
  private closeUpShare: number;
  private readonly grace: ResumeGrace;
  private isBarKnown: boolean;
  private readonly death = signal<FlightDeath | null>(null);

  constructor(
    private readonly run: ArcadeState,
    private readonly context: PresentationContext,
    private readonly options: PresentationOptions<ArcadeState>,
  ) {
    const { host, audio } = context;
    const panel = (): VNode => <LaterScreen screen={({ InventoryPanel }) => <InventoryPanel store={store} />} />;
    const store: ArcadeHudStore = new ArcadeHudStore(run, host, () => host.openPage(panel));
    const result = (): VNode => (
      <LaterScreen
        screen={({ ArcadeResultScreen }) => <ArcadeResultScreen run={options.ended()} death={this.death.value} />}
      />
    );
    this.store = store;
    this.closeUpShare = Number(isShipOnShow(run));
    this.grace = new ResumeGrace(run);
    this.isBarKnown = run.bar?.hands !== 0 || arcadeProgress.read(host.profile.value).runs.length > 0;
    const shipPaint = computed(() => LIVERIES[liveryWorn(arcadeProgress.read(host.profile.value))]);
    this.hazardSounds = new HazardSounds(audio);
    this.flight = new FlightPresentation(run, context, {
      sceneOf: arcadeScene,
      describeMission,
      looks: loadedCardLooks,
      // Close up, the cards' light would drown a menu's words.
      paintUnderlay: (frame) => (isShipOnShow(run) ? undefined : drawCards(frame, run, 'underlay')),
      paintLandmarks(frame) {
        drawSwarmTells(frame, run);
        if (!isShipOnShow(run)) drawCards(frame, run);
      },
      adjustViewOptions: (view) => this.adjustView({ ...view, shipPaint: shipPaint.value }),
      presentEvent: (event, outputs) => this.presentEvent(event, outputs),
      theme: (state) => (isCelebrating(state) ? 'finale' : undefined),
      isInterrupted: ({ interrupted }) => interrupted !== null,
      feel: { shake: true, slowMotion: true },
      attractMode: options.attractMode,
      result,
    });
    const { hudStore } = this.flight;
    this.toasts = hudStore.toasts;
    hudStore.learnt.steering.value = hudStore.learnt.pulse.value = run.reports.length > 0;
    if (this.isNewPilot()) for (const action of OCCASIONAL_BUTTONS) hudStore.roster.unmet.add(action);
    const choiceActions = run.bar ? [...CHOICE_ACTIONS, ...HAND_ACTIONS] : CHOICE_ACTIONS.slice(0, 3);
    this.ui = {
      actions: [...FLIGHT_ACTIONS, 'dock', 'inventory', ...choiceActions, ...PLAY_ACTIONS, 'retry', 'endless'],
      steering: FLIGHT_STEERING,
      offered: (screen) => this.availableActions(screen),
      handlers: { ...this.flight.ui.handlers, ...this.handlers() },
      hud: () => <ArcadeHud key={this} store={store} hudStore={hudStore} />,
      result,
      panel,
      pauseButton: () => <PauseCardsButton store={store} />,
      more: () => <ArcadeMoreTiles hudStore={hudStore} />,
    };
  }

  private isNewPilot(): boolean {
    return !hasFreedAWorld(arcadeProgress.read(this.context.host.profile.value)) && this.run.reports.length === 0;
  }

  private availableActions(screen: ScreenName): readonly ActionName[] {
    const { stage, hand, ways, bar } = this.run;
    if (screen === 'result') return canContinueAsEndless(this.run) ? ['retry', 'endless'] : ['retry'];
    if (screen !== 'play') return screen === 'more' ? [...OCCASIONAL_BUTTONS, 'inventory'] : [];
    // No key chooses from a menu that has not yet been shown.
    if (inMenu(this.run) && !laterContent()) return ['pause'];
    if (stage === 'cards') return ['pause', ...CHOICE_ACTIONS.slice(0, hand.length), ...(bar ? HAND_ACTIONS : [])];
    if (stage === 'route') return ['pause', ...CHOICE_ACTIONS.slice(0, ways.length)];
    if (stage === 'stop') return ['pause', 'next', ...CHOICE_ACTIONS.slice(0, this.run.sortie?.stop?.offers.length)];
    if (stage === 'won') return [];
    if (stage === 'finale' || inMenu(this.run)) return ['pause', 'next'];
    return [...PLAY_ACTIONS, ...FLIGHT_ACTIONS, 'inventory', ...(stage === 'homing' ? (['dock'] as const) : [])];
  }

  private handlers(): GameUi['handlers'] {
    const { store, run } = this;
    const { host } = store;
    const { ended } = this.options;
    return {
      ...Object.fromEntries(CHOICE_ACTIONS.map((action, index) => [action, () => store.pickChoice(index)])),
      ...Object.fromEntries(HAND_ACTIONS.map((action) => [action, () => store.actOnHand(action)])),
      next: () => (run.stage === 'finale' || inMenu(run)) && store.queueOrder({ type: 'leave', stage: run.stage }),
      dock: () => store.queueOrder({ type: 'dock' }),
      inventory: () => host.open('panel'),
      retry: () => host.launcher.retry(retryRunSetup(ended(), arcadeProgress.read(host.profile.value))),
      endless: () => host.launcher.continueFrom(continueAsEndless(ended())),
    };
  }

  private adjustView(options: ViewOptions): ViewOptions {
    const { camera } = this.context.renderer;
    const upright = camera.heightPixels > camera.widthPixels;
    if (isCelebrating(this.run)) {
      const focus = FINALE_FOCUS[upright ? (this.run.stage === 'won' ? 'aboveResult' : 'upright') : 'sideways'];
      return {
        ...options,
        clearArea: null,
        focus,
        paint: (frame) => laterContent()?.drawFinale(frame, this.finaleTicks),
      };
    }
    const clearArea = isShipOnShow(this.run) ? null : options.clearArea;
    const { spent } = this.grace;
    const paint: ViewOptions['paint'] = spent < 1 ? (frame) => laterContent()?.drawGrace(frame, spent) : undefined;
    if (!upright) return { ...options, clearArea, paint };
    const closeness = options.calm ? Number(isShipOnShow(this.run)) : this.closeUpShare;
    const zoom = lerp(options.zoom, CLOSE_UP.zoom, closeness);
    const y = MENU_FOCUS_Y[this.run.stage === 'tally' ? 'behindMedal' : 'above'] * closeness;
    return { ...options, clearArea, paint, zoom, focus: { x: 0, y } };
  }

  private presentEvent(event: ArcadeEvent, outputs: EventOutputs): void {
    const { toasts, effects, audio } = outputs;
    const sound = soundForEvent(event);
    if (sound) audio.play(sound);
    showEventMessages(toasts, this.run, event);
    if (event.type === 'bought') this.store.lastSwap = event.swap;
    if (['stage', 'bought', 'accepted', 'resumed', 'rerolled', 'banished'].includes(event.type)) this.store.refresh();
    if (event.type === 'resumed') this.grace.begin();
    if (this.run.bar && isHandEvent(event)) laterContent()?.presentHandEvent(this.run, event, outputs);
    showArcadeEvent(effects, event);
    showRuleEvent(effects, event);
    if (event.type === 'cardActed') presentCardAction(event, { effects, audio });
    if (event.type === 'score' || event.type === 'nearMiss') showPoints(effects, event);
  }

  command(run: ArcadeState, input: InputSample): ArcadeCommand {
    const begins = run.stage === 'homing' && input.actions.has('next');
    const steered = this.heldStick.filter(input, { begins, flying: run.autopilot });
    return { ...this.flight.command(run, steered), order: this.store.nextOrder() };
  }

  tick(run: ArcadeState, events: readonly ArcadeModeEvent[]): void {
    this.closeUpShare = lerp(this.closeUpShare, Number(isShipOnShow(run)), CLOSE_UP.ease);
    this.flight.tick(run, events);
    if (this.options.attractMode) return;
    if (run.stage === 'lost') this.death.value ??= deathCause(run, events);
    for (const event of events) {
      if (event.type === 'arrive' && event.target.kind === 'flagship')
        this.toasts.pushBanner(flagshipText(run.world).banner());
    }
    this.introduceBar(run);
    this.flight.hudStore.learnt.autopilot.value ||= run.autopilot;
    if (isCelebrating(run)) {
      this.finaleTicks = run.stage === 'finale' ? run.stageTicks : this.finaleTicks + 1;
      if (this.finaleTicks % FIREWORK_TICKS === FIREWORK_TICKS - 1) this.context.audio.play('firework');
    } else if (run.stage !== 'lost' && !inMenu(run))
      this.hazardSounds.tick(arcadeFlightSetup(run).rules.hazards, run.flight);
  }

  /** In the first run that has one, as the first salvage shows in it. */
  private introduceBar({ bar }: ArcadeState): void {
    if (this.isBarKnown || !bar?.salvage) return;
    this.isBarKnown = true;
    this.toasts.push({ title: t('Salvage fills the gold bar. A full bar deals a card') });
  }

  draw(run: ArcadeState, blend: number): void {
    if (run.stage === 'finale') this.finaleTicks = run.stageTicks;
    this.flight.draw(run, blend);
  }

  updateHud(run: ArcadeState): void {
    this.flight.hudStore.advice.value = (this.isNewPilot() && gunHintFor(run)) || '';
    this.flight.updateHud();
    this.store.barPercent.value = barPercentOf(run);
    this.store.dockReady.value = whyCannotDock(run) === null;
    this.store.finaleWorldIndex.value = Math.floor(this.finaleTicks / FINALE_TICKS_PER_WORLD);
  }

  pace(): number {
    // A replay has no thumb to wait for.
    return Math.min(this.flight.pace(), this.context.host.screen.value === 'replay' ? 1 : this.grace.pace);
  }

  bodies(run: ArcadeState): readonly Body[] {
    return this.flight.bodies(run);
  }
}

export default defineGame({
  rules,
  present: (run, context, options) => new ArcadePresentation(run, context, options),
  loadLaterContent,
  startScreen: ({ meta }) => <LaterScreen screen={({ ArcadeStartScreen }) => <ArcadeStartScreen meta={meta} />} />,
  setup: chosenSetup,
  isChosen: (head, profile) => isRunOfSetup(head, chosenSetup(profile)),
  recordKey: (run) => recordKeyOf(run),
  recordName,
  isSeedRecord: (key) => seededRunOfRecord(key) !== undefined,
  isIdle: (run, { order }) => inMenu(run) && order === null,
  isMilestone: (event) =>
    event.type === 'mode' && ['stage', 'bought', 'accepted', 'rerolled', 'banished'].includes(event.own.type),
  profileChange(run, profile, givenUp) {
    const change = progressAfter(run, arcadeProgress.read(profile), { givenUp, time: Date.now() });
    return change && arcadeProgress.write(profile, change);
  },
  deathCause,
  ship: ({ flight }) => flight.player,
  challengeResult: (run) => challengeResultOf(run),
  describeChallenge(result: ArcadeResult) {
    const { score, endless, ownPool } = result;
    const values = { level: difficultyName(result) };
    const label = isSortie(result) ? t('Arcade · Sortie · {level}', values) : t('Arcade · {level}', values);
    return {
      gameLabel: endless ? t('Arcade · Endless · {level}', values) : label,
      resultText: formatCount(score),
      caveat: ownPool ? t('They flew with their own ships and cards; you get the standard ones.') : undefined,
    };
  },
});
