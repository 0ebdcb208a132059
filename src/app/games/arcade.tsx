import type { VNode } from 'preact';
import { HazardSounds } from '../../audio/hazard-sounds';
import { arcadeBot } from '../../bots/arcade';
import { worldAt, WORLDS } from '../../content/worlds';
import { lerp } from '../../core/maths';
import { seconds } from '../../core/time';
import type { ModeEvent } from '../../flight/events';
import type { Body, Cause } from '../../flight/state';
import { CHOICES, FLIGHT_ACTIONS, FLYING, PLAY_ACTIONS, type ActionName } from '../../input/actions';
import type { Reading } from '../../input/controls';
import { HeldStick } from '../../input/held-stick';
import { whyShut } from '../../modes/arcade/depot';
import { arcade } from '../../modes/arcade/game';
import { arcadeScene } from '../../modes/arcade/mission';
import { settingOf } from '../../modes/arcade/rules';
import { MENU_STAGES, stepOf, type ArcadeCommand, type ArcadeEvent, type ArcadeState } from '../../modes/arcade/state';
import { intoEndless, TOUR_TICKS } from '../../modes/arcade/worlds';
import { ARCADE, ARCADE_COMMAND } from '../../saves/arcade';
import { inOneRecord } from '../../saves/filing';
import { Bridge } from '../../ui/arcade/bridge';
import { Aboard, AboardTile, ArcadeHud } from '../../ui/arcade/hud';
import { recordKeyOf, remember, setupAgain, setupOf } from '../../ui/arcade/plan';
import { Result } from '../../ui/arcade/result';
import { Start } from '../../ui/arcade/start';
import { reportFlagship, reportRun, soundOf } from '../../ui/arcade/stories';
import type { News } from '../../ui/hud/news';
import { blameInFlight } from '../../ui/replay/blame';
import type { Faces, Screen } from '../../ui/shell';
import { drawLesson, lessonIn, showFeat } from '../../view/arcade';
import { drawFinale } from '../../view/finale';
import type { ViewOptions } from '../../view/flight/flight-view';
import { INK } from '../../view/palette';
import { load, type Desk, type Loaded, type Presentation } from '../session';
import { FlightPresentation, type Outlets } from './flight';

/** These keep the ship clear of a menu, and of the finale's captions. */
const MENU_FOCUS_Y = { above: 0.5, behindMedal: 0.36 };
const FINALE_FOCUS = { upright: { x: 0, y: 0.1 }, aboveResult: { x: 0, y: 0.84 }, sideways: { x: 0.35, y: 0.1 } };
/** The camera closes in on the ship behind a menu, by this share of the way each tick. */
const CLOSE_UP = { zoom: 1.9, ease: 0.09 };
const FIREWORK_TICKS = seconds(0.8);
const POINTS_METRES = 50;
/** What the second half of a double tap on a menu could spend, as the flight's buttons come back under it. */
const SPENDING = ['pulse', 'repair', 'emp', 'stasis'] as const;

type Event = ModeEvent<ArcadeEvent>;

function isCelebrating({ stage }: ArcadeState): boolean {
  return stage === 'finale' || stage === 'won';
}

function closenessIn({ stage }: ArcadeState): number {
  return MENU_STAGES.includes(stage) ? 1 : 0;
}

class ArcadePresentation implements Presentation<ArcadeState, ArcadeCommand, Event> {
  readonly faces: Faces;
  readonly news: News;
  private readonly bridge: Bridge;
  private readonly flight: FlightPresentation<ArcadeState, ArcadeEvent>;
  private readonly hazardSounds: HazardSounds;
  private readonly heldStick = new HeldStick();
  /** The fireworks go on behind the result, where the rules no longer count a stage's ticks. */
  private finaleTicks = 0;
  /** From 0 in flight to 1 behind a menu. */
  private closeness: number;
  private lastBlow: Cause | undefined;

  constructor(
    private readonly run: ArcadeState,
    private readonly desk: Desk,
    private readonly options: { exhibition: boolean; ended: () => ArcadeState },
  ) {
    const { shell, speaker } = desk;
    const bridge = new Bridge(run, shell);
    const result = (): VNode => <Result shell={shell} run={options.ended()} cause={this.lastBlow} />;
    this.bridge = bridge;
    this.closeness = closenessIn(run);
    this.hazardSounds = new HazardSounds(speaker);
    this.flight = new FlightPresentation(run, desk, {
      sceneOf: arcadeScene,
      frame: (view) => this.frame(view),
      present: (event, outlets) => this.present(event, outlets),
      theme: (state) => (isCelebrating(state) ? 'finale' : undefined),
      feel: { shake: true, slowMotion: true },
      exhibition: options.exhibition,
      result,
    });
    const { readings } = this.flight;
    this.news = readings.news;
    readings.learnt.steering.value = readings.learnt.pulse.value = run.reports.length > 0;
    this.faces = {
      actions: [...FLIGHT_ACTIONS, 'dock', 'inventory', ...CHOICES, ...PLAY_ACTIONS, 'retry', 'endless'],
      steering: FLYING,
      offered: (screen) => this.offered(screen),
      handlers: { ...this.flight.faces.handlers, ...this.handlers() },
      hud: () => <ArcadeHud key={this} bridge={bridge} readings={readings} />,
      result,
      panel: () => <Aboard bridge={bridge} />,
      more: () => <AboardTile bridge={bridge} />,
    };
  }

  private offered(screen: Screen): readonly ActionName[] {
    const { stage, hand, ways } = this.run;
    if (screen === 'result') return stage === 'won' ? ['retry', 'endless'] : ['retry'];
    if (screen !== 'play') return screen === 'more' ? ['inventory'] : [];
    if (stage === 'cards' || stage === 'route')
      return ['pause', ...CHOICES.slice(0, (stage === 'cards' ? hand : ways).length)];
    if (stage === 'won') return [];
    if (stage === 'finale' || MENU_STAGES.includes(stage)) return ['pause', 'next'];
    return [...PLAY_ACTIONS, ...FLIGHT_ACTIONS, 'inventory', ...(stage === 'homing' ? (['dock'] as const) : [])];
  }

  private handlers(): Faces['handlers'] {
    const { bridge, run } = this;
    const { shell, guard } = bridge;
    const { ended } = this.options;
    return {
      ...Object.fromEntries(CHOICES.map((action, index) => [action, () => bridge.pick(index)])),
      ...Object.fromEntries(SPENDING.map((action) => [action, () => guard.stops()])),
      next: () =>
        (run.stage === 'finale' || MENU_STAGES.includes(run.stage)) &&
        bridge.decide({ type: 'leave', stage: run.stage }),
      dock: () => bridge.order({ type: 'dock' }),
      inventory() {
        bridge.choose();
        shell.open('panel');
      },
      retry: () => shell.launcher.begin('arcade', setupAgain(ended(), shell.profile.value)),
      endless: () => shell.launcher.goOn(intoEndless(ended())),
    };
  }

  private frame(options: ViewOptions): ViewOptions {
    const { lens } = this.desk.stage;
    const upright = lens.heightPixels > lens.widthPixels;
    if (isCelebrating(this.run)) {
      const focus = FINALE_FOCUS[upright ? (this.run.stage === 'won' ? 'aboveResult' : 'upright') : 'sideways'];
      return { ...options, clearing: null, focus, paint: (frame) => drawFinale(frame, this.finaleTicks) };
    }
    const lesson = this.desk.shell.profile.value.feats['worlds'] ? null : lessonIn(this.run);
    if (lesson) return { ...options, paint: (frame) => drawLesson(frame, lesson) };
    const clearing = MENU_STAGES.includes(this.run.stage) ? null : options.clearing;
    if (!upright) return { ...options, clearing };
    const closeness = options.calm ? closenessIn(this.run) : this.closeness;
    const zoom = lerp(options.zoom, CLOSE_UP.zoom, closeness);
    const y = MENU_FOCUS_Y[this.run.stage === 'tally' ? 'behindMedal' : 'above'] * closeness;
    return { ...options, clearing, zoom, focus: { x: 0, y } };
  }

  private present(event: ArcadeEvent, { news, effects, speaker }: Outlets): void {
    const sound = soundOf(event);
    if (sound) speaker.play(sound);
    reportRun(news, this.run, event);
    if (event.type === 'stage' || event.type === 'bought') this.bridge.refresh();
    showFeat(effects, event);
    if (event.type === 'score' || event.type === 'nearMiss')
      effects.text.add({
        x: event.x,
        y: event.y + POINTS_METRES,
        text: 'points',
        amount: event.points,
        colour: INK.white,
      });
  }

  command(run: ArcadeState, reading: Reading): ArcadeCommand {
    const begins = run.stage === 'homing' && reading.actions.has('next');
    const steered = this.heldStick.filter(reading, { begins, flying: run.autopilot });
    return { ...this.flight.command(run, steered), order: this.bridge.nextOrder() };
  }

  tick(run: ArcadeState, events: readonly Event[]): void {
    this.closeness = lerp(this.closeness, closenessIn(run), CLOSE_UP.ease);
    this.flight.tick(run, events);
    if (this.options.exhibition) return;
    for (const event of events) {
      if (event.type === 'kill' && event.target.kind === 'player') this.lastBlow = event.cause;
      if (event.type === 'arrive' && event.target.kind === 'flagship') reportFlagship(this.news, run);
    }
    this.flight.readings.learnt.autopilot.value ||= run.autopilot;
    if (isCelebrating(run)) {
      this.finaleTicks = run.stage === 'finale' ? run.stageTicks : this.finaleTicks + 1;
      if (this.finaleTicks % FIREWORK_TICKS === FIREWORK_TICKS - 1) this.desk.speaker.play('firework');
    } else if (run.stage !== 'lost' && !MENU_STAGES.includes(run.stage))
      this.hazardSounds.tick(settingOf(run).rules.hazards, run.flight);
  }

  draw(run: ArcadeState, blend: number): void {
    if (run.stage === 'finale') this.finaleTicks = run.stageTicks;
    this.flight.draw(run, blend);
  }

  report(run: ArcadeState): void {
    const { exposure, dockReady, touring } = this.bridge;
    this.flight.report();
    exposure.show(settingOf(run).rules.hazards, run.flight);
    dockReady.value = whyShut(run) === null;
    touring.value = Math.floor(this.finaleTicks / TOUR_TICKS);
  }

  pace(): number {
    return this.flight.pace();
  }

  bodies(run: ArcadeState): readonly Body[] {
    return this.flight.bodies(run);
  }
}

export default {
  ...load<ArcadeState, ArcadeCommand, Event>({
    game: arcade,
    schemas: { state: ARCADE, command: ARCADE_COMMAND, filing: inOneRecord(ARCADE) },
    label: (run) => `${worldAt(run.world).name} · world ${stepOf(run) + 1}${run.endless ? '' : ` of ${WORLDS.length}`}`,
    recordKey: recordKeyOf,
    remember,
    isMilestone: (event) => event.type === 'mode' && (event.own.type === 'stage' || event.own.type === 'bought'),
    blame: blameInFlight(arcadeScene),
    ship: ({ flight }) => flight.player,
    expert: () => arcadeBot('expert', 0),
    present: (run, desk, options) => new ArcadePresentation(run, desk, options),
  }),
  foyer: (shell) => <Start shell={shell} />,
  setup: (profile) => setupOf(profile),
} satisfies Loaded;
