// Joins the campaign's input, screens, view and sound to the flight's.

import { batch } from '@preact/signals';
import { FlightMusic } from '@/space/audio/flight-music';
import { HazardSounds } from '@/space/audio/hazard-sounds';
import { lerp } from '@/engine/sim/maths';
import type { ModeEvent } from '@/space/sim/events';
import type { Body } from '@/space/sim/state';
import { FLIGHT_ACTIONS, FLIGHT_STEERING, PLAY_ACTIONS, type ActionName } from '@/engine/input/actions';
import type { InputSample } from '@/engine/input/controls';
import { pressGuard } from '@/engine/input/press-guard';
import { OCCASIONAL_BUTTONS } from '@/space/hud/useful-actions';
import { AutopilotStickFilter } from '@/space/input/autopilot-stick-filter';
import type { CampaignCommand } from './sim/command';
import { campaignScene, type CampaignScene } from './sim/scene';
import { oreReserveOf } from './sim/world/rock-streaming';
import type { CampaignEvent, CampaignState } from './sim/state';
import { FAST_FORWARD_PACE, canFastForward } from './sim/autopilot';
import { zoomChart } from './ui/charts/world-chart';
import { Tutorial, isInTutorial } from './ui/tutorial';
import { CampaignHudStore, type Panel } from './ui/hud-store';
import { HudIndicators } from './ui/hud-indicators';
import { MORE_MENU_ACTIONS, CampaignHud, CampaignMoreTiles } from './ui/hud';
import { Panels } from './ui/panels';
import { announceChapterTitle, announceEvent } from './ui/event-toasts';
import { soundOfEvent } from './audio/event-sounds';
import type { ToastQueue } from '@/engine/ui/toast-queue';
import { drawBuildingPreview, drawOutpostStocks, drawGoalArrows, showEvent } from './view/overlays';
import type { ViewOptions } from '@/space/view/flight-view';
import { FlightPresentation, type EventOutputs } from '@/space/flight-presentation';
import type { GameUi, Presentation, PresentationContext } from '@/engine/game/definition';
import type { ScreenName } from '@/engine/game/host';
import { mapRock, currentMap } from './sim/world/current-map';
import { describeMission } from './text/mission-card';
import { captionOf } from './text/places';
import { ClimaxView } from './view/climaxes/climax-view';
import { drawLandmarks } from './view/landmarks';
import { systemLooks, SYSTEMS, systemDrawingsIn } from './view/systems';
import type { CampaignOutputs } from './view/system-presentation';
import { WING_ACTIONS, wingHandlers } from './ui/wing/controls';
import type { Point } from '@/engine/sim/vector';
import { Fragment } from 'preact';
import { stagedClimax } from './sim/assists/queries';
import { ClimaxOverlay } from './ui/assists/climax-overlay';
import { DifficultyButton } from './ui/assists/difficulty';
import { chooseOffered, OfferPanel } from './ui/assists/offer-panel';

const ANSWER_ACTIONS: readonly ActionName[] = ['first', 'second', 'third'];
const CLIMAX_ACTIONS: readonly ActionName[] = ['skip', 'next', 'pause'];
const FLYING_ACTIONS: readonly ActionName[] = [...FLIGHT_ACTIONS, ...MORE_MENU_ACTIONS, ...WING_ACTIONS, 'skip'];
/** At the station, Tab and Space are left to the station's buttons. */
const DOCKED_ACTIONS: readonly ActionName[] = ['dock', 'next', 'collect', 'map', 'log', 'skip', 'pause'];
const PANEL_ACTIONS: Partial<Record<Panel, readonly ActionName[]>> = {
  chart: ['zoomIn', 'zoomOut'],
  question: ['first', 'second'],
  help: ANSWER_ACTIONS,
  ending: ['skip'],
};
const PACE_EASE = 0.04;
const CHART_ZOOM_STEP = 1.5;
const PLACING_ZOOM = 0.62;
/** Puts the station in the gap above its tabs. */
const DOCKED_VIEW = { zoom: 0.85, uprightFocus: 0.28, sidewaysFocus: -0.6 };
const DOCKED_REFRESH_TICKS = 60;
/** A ship arrives within reach of the gate back, where a double tap would send it through again. */
const JUMP_GUARD_TICKS = 45;

export class CampaignPresentation implements Presentation<CampaignState, CampaignCommand, ModeEvent<CampaignEvent>> {
  readonly ui: GameUi;
  readonly toasts: ToastQueue;
  private readonly store: CampaignHudStore;
  private readonly offers: OfferPanel;
  private readonly climax: ClimaxView;
  private readonly indicators: HudIndicators;
  private readonly flight: FlightPresentation<CampaignState, CampaignEvent, CampaignScene>;
  private timeScale = 1;
  private readonly stickFilter = new AutopilotStickFilter();
  private readonly tutorial = new Tutorial();
  private orderedThisTick = false;
  /** This tick's command was the player's. A bot or a replay is never stopped for a question or the ending. */
  private playerCommandedThisTick = false;
  private readonly hazardSounds: HazardSounds;

  constructor(
    private readonly campaign: CampaignState,
    private readonly context: PresentationContext,
  ) {
    const store = new CampaignHudStore(campaign, context.host);
    this.store = store;
    this.offers = new OfferPanel(campaign, store);
    store.dialogue.update();
    store.refresh();
    this.hazardSounds = new HazardSounds(context.audio);
    this.flight = new FlightPresentation(campaign, context, {
      sceneOf: campaignScene,
      describeMission,
      paintLandmarks: (frame, { landmarks }) => {
        drawLandmarks(frame, landmarks, captionOf);
        for (const system of SYSTEMS) system.paint?.(frame, campaign);
      },
      paintUnderlay: (frame) => SYSTEMS.forEach((system) => system.paintUnder?.(frame, campaign)),
      looks: systemLooks,
      adjustViewOptions: (options) => this.viewOptionsFor(options),
      presentEvent: (event, outputs) => this.presentEvent(event, outputs),
      theme: ({ story }) => (story.beat === null && !story.closed ? 'finale' : undefined),
      isInterrupted: (state) => stagedClimax(state) !== undefined,
      feel: { shake: false, slowMotion: false },
      attractMode: false,
      result: () => null,
    });
    this.climax = new ClimaxView(campaign, context);
    this.climax.tick();
    this.toasts = this.flight.toasts;
    this.indicators = new HudIndicators(campaign, this.flight.hudStore.roster);
    if (campaign.flight.tick === 0 && isInTutorial(campaign)) announceChapterTitle(this.toasts, campaign, 0);
    this.updateTutorialHint();
    const toWorld = (pixel: Point): Point => context.renderer.camera.toWorld(pixel);
    this.ui = {
      actions: [...FLYING_ACTIONS, ...ANSWER_ACTIONS, 'collect', ...PLAY_ACTIONS],
      steering: FLIGHT_STEERING,
      reward: () => store.queueOrder({ type: 'prize' }),
      offered: (screen) => this.actionsOnScreen(screen),
      handlers: { ...this.flight.ui.handlers, ...this.handlers() },
      hud: () => (
        <Fragment key={this}>
          <CampaignHud store={store} hudStore={this.flight.hudStore} indicators={this.indicators} />
          <ClimaxOverlay store={store} />
        </Fragment>
      ),
      pauseButton: () => <DifficultyButton store={store} />,
      result: () => null,
      panel: () => <Panels store={store} playFinale={() => this.playFinale()} toWorld={toWorld} />,
      more: () => <CampaignMoreTiles hudStore={this.flight.hudStore} indicators={this.indicators} />,
    };
  }

  /** Keeps the music going behind the ending. The shell stops it behind any panel. */
  private playFinale(): void {
    const { host, audio } = this.context;
    const { sound, musicVolume } = host.profile.value;
    if (!this.store.isPanelOpen('ending')) return;
    audio.allowMusic(sound && musicVolume > 0 && !document.hidden);
    new FlightMusic(audio).tick(this.campaign, 'finale');
  }

  private updateTutorialHint(): void {
    const hint = this.tutorial.hintFor(this.campaign);
    this.indicators.hint.value = hint;
    for (const [name, learnt] of Object.entries(this.flight.hudStore.learnt)) learnt.value = name !== hint;
  }

  private actionsOnScreen(screen: ScreenName): readonly ActionName[] {
    if (screen === 'panel') return PANEL_ACTIONS[this.store.panel.value] ?? [];
    if (screen === 'more') return [...OCCASIONAL_BUTTONS, ...MORE_MENU_ACTIONS];
    if (this.store.dialogue.climax.value) return CLIMAX_ACTIONS;
    return this.campaign.visit.docked ? DOCKED_ACTIONS : [...PLAY_ACTIONS, ...FLYING_ACTIONS];
  }

  private handlers(): GameUi['handlers'] {
    const { store } = this;
    const { host, dialogue } = store;
    const inFlight = (type: 'drones' | 'formation') => () => {
      host.open('play');
      store.queueOrder({ type });
    };
    const zoom = (factor: number) => () => (store.isPanelOpen('chart') ? zoomChart(store, factor) : false);
    return {
      ...wingHandlers(store),
      dock: () => {
        if (host.screen.value === 'more') host.open('play');
        const { tick, arrivedTick } = this.campaign.flight;
        if (arrivedTick === 0 || tick - arrivedTick > JUMP_GUARD_TICKS) store.queueOrder({ type: 'dock' });
      },
      collect: () => store.tryOrder({ type: 'collect' }),
      drones: inFlight('drones'),
      formation: inFlight('formation'),
      skip: () => dialogue.skip(),
      first: () => (store.isPanelOpen('help') ? chooseOffered(store, 0) : dialogue.answer(0)),
      second: () => (store.isPanelOpen('help') ? chooseOffered(store, 1) : dialogue.answer(1)),
      third: () => store.isPanelOpen('help') && chooseOffered(store, 2),
      back: () => store.isPanelOpen('ending') && dialogue.leaveEnding(),
      log: () => store.openPanel('log'),
      jobs: () => store.openPanel('jobs', String(this.campaign.pilot.contractId)),
      map: () => store.openPanel('chart'),
      build: () => store.openPanel('build'),
      inventory: () => store.openPanel('inventory'),
      next: () => this.offers.openFromCard() || store.showGuideStep(),
      zoomIn: zoom(CHART_ZOOM_STEP),
      zoomOut: zoom(1 / CHART_ZOOM_STEP),
    };
  }

  private viewOptionsFor(options: ViewOptions): ViewOptions {
    const { campaign, store } = this;
    const { camera } = this.context.renderer;
    const preview = store.isPanelOpen('placing') ? store.preview : undefined;
    const guided = isInTutorial(campaign) && !campaign.attempt && !campaign.visit.docked && !campaign.visit.course;
    const framed: ViewOptions = {
      ...options,
      drawings: systemDrawingsIn(campaign.world),
      paintShip: (frame, ship) => SYSTEMS.some((system) => system.paintShip?.(frame, ship, campaign)),
      isDepleted(body) {
        const rock = body.kind === 'ore' ? mapRock(campaign, body.id) : undefined;
        return rock !== undefined && oreReserveOf(campaign, rock) === 0;
      },
      paint(frame) {
        for (const system of SYSTEMS) system.paintOver?.(frame, campaign);
        drawOutpostStocks(frame, campaign);
        if (guided) drawGoalArrows(frame);
        if (preview) drawBuildingPreview(frame, campaign, preview);
      },
    };
    if (preview) return { ...framed, zoom: PLACING_ZOOM };
    if (!campaign.visit.docked) return framed;
    const upright = camera.heightPixels > camera.widthPixels;
    const focus = { x: 0, y: upright ? DOCKED_VIEW.uprightFocus : DOCKED_VIEW.sidewaysFocus };
    return { ...framed, zoom: DOCKED_VIEW.zoom, clearArea: null, focus };
  }

  private presentEvent(event: CampaignEvent, { toasts, effects, audio }: EventOutputs): void {
    const sound = soundOfEvent(event);
    if (sound) audio.play(sound);
    announceEvent(toasts, this.campaign, event);
    showEvent(effects, this.campaign.flight.player, event);
    const say: CampaignOutputs['say'] = (speech, options) => this.store.dialogue.remarks.push(speech, options);
    for (const system of SYSTEMS) system.presentEvent?.(event, { toasts, effects, audio, say }, this.campaign);
  }

  command(campaign: CampaignState, input: InputSample): CampaignCommand {
    const order = this.store.nextOrder() ?? this.store.dialogue.hushOrder();
    this.orderedThisTick = order !== null;
    this.playerCommandedThisTick = true;
    const begins = input.actions.has('next') || order?.type === 'plot' || order?.type === 'formation';
    const { course, formation } = campaign.visit;
    const steered = this.stickFilter.filter(input, { begins, flying: course !== null || formation });
    return { ...this.flight.command(campaign, steered), order };
  }

  tick(campaign: CampaignState, events: readonly ModeEvent<CampaignEvent>[]): void {
    const { visit, flight } = campaign;
    const { host } = this.context;
    this.flight.tick(campaign, events);
    this.climax.tick();
    this.updateTutorialHint();
    this.store.dialogue.update();
    this.store.dialogue.tickRemarks(this.timeScale);
    if (this.playerCommandedThisTick && host.screen.value === 'play') this.store.dialogue.openDuePanel();
    if (this.playerCommandedThisTick && host.screen.value === 'play') this.offers.openIfDue();
    const towedIn =
      visit.towed !== null && events.some((event) => event.type === 'mode' && event.own.type === 'docked');
    if (this.playerCommandedThisTick && towedIn) pressGuard.interrupt();
    this.playerCommandedThisTick = false;
    this.store.sawDeath ||= events.some((event) => event.type === 'kill' && event.target.kind === 'player');
    this.timeScale = canFastForward(campaign) ? lerp(this.timeScale, FAST_FORWARD_PACE, PACE_EASE) : 1;
    const shopping = visit.docked || this.store.docked.value;
    const changed =
      this.orderedThisTick || events.some(({ type }) => type === 'mode') || flight.tick % DOCKED_REFRESH_TICKS === 0;
    if ((shopping && changed) || host.screen.value === 'panel') this.store.refresh();
    if (!visit.docked) this.hazardSounds.tick(currentMap(campaign).hazards, flight);
  }

  draw(campaign: CampaignState, blend: number): void {
    if (!this.climax.draw(blend)) this.flight.draw(campaign, blend);
  }

  updateHud(campaign: CampaignState): void {
    // The campaign's buttons are noted first, since the flight then chooses which to introduce.
    batch(() => {
      this.indicators.update(campaign);
      this.flight.updateHud();
    });
  }

  pace(): number {
    return this.timeScale;
  }

  bodies(campaign: CampaignState): readonly Body[] {
    return this.flight.bodies(campaign);
  }
}
