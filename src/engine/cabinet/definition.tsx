// Makes a `GameDefinition` from a cabinet's own parts, adding the shared view, frame and start screen.

import { signal, type Signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { Sound } from '@assets/sounds/sound';
import { seconds, TICK_SECONDS } from '../sim/ticks';
import type { Point } from '../sim/vector';
import type { ActionName } from '../input/actions';
import type { InputSample } from '../input/controls';
import type { Vibration } from '../input/vibration';
import {
  CabinetStartScreen,
  challengeToRetry,
  type LinkedSetup,
  type OwnStartScreenProps,
  type StartScreenContent,
} from './start-and-result-screen';
import { CabinetFrame, type CabinetFrameProps } from './frame';
import { toastText, ToastQueue } from '../ui/toast-queue';
import type { CabinetEffects } from './effects';
import { fieldBounds, type Margins } from './layout';
import { CABINET_SOUNDS } from './sounds';
import { CabinetView, type CabinetPaintContext, type CabinetScenery } from './view';
import type { Camera } from '../render/camera';
import { effectSettings, vibrateFor } from '../game/feedback-settings';
import {
  defineGame,
  type GameDefinition,
  type GameUi,
  type Presentation,
  type PresentationContext,
  type PresentationOptions,
} from '../game/definition';
import type { GameHost } from '../game/host';
import type { Text } from '../i18n/messages';
import { formatCount } from '../i18n/format-quantities';
import type { CabinetResult } from './sim/create-game-rules';

const BANNER_TICKS = seconds(1.4);

type TypedEvent = { type: string };
type Readout = { id: string; label: Text; value: () => string | number };

/** What a cabinet's controller is given. */
export interface CabinetContext {
  host: GameHost;
  camera: Camera;
  field: CabinetScenery['field'];
  effects: CabinetEffects;
  toasts: ToastQueue;
  showBanner(banner: string): void;
  playSound(sound: Sound, at?: Point, pitch?: number): void;
}

export interface CabinetControls extends Pick<CabinetFrameProps, 'surface'> {
  Buttons: FunctionComponent;
  /** Drops any drag in progress. */
  release?(): void;
}

/** A cabinet's input, picture and sound for one game. */
export interface CabinetController<Command, Event> {
  controls: CabinetControls;
  /** The numbers above the field, read after every tick. `id` is a CSS class. */
  readouts: readonly Readout[];
  command(input: InputSample): Command;
  /** Shows and plays a tick's events. */
  tick(events: readonly Event[]): void;
  paint(canvas: CabinetPaintContext): void;
  handlers?: GameUi['handlers'];
  /** The actions whose buttons are on the screen now. By default, all of them. */
  offered?(): readonly ActionName[];
  /** Ticks to run for each tick of real time. */
  pace?(): number;
}

export interface CabinetDefinition<State, Command, Event extends TypedEvent> extends Omit<
  GameDefinition<State, Command, Event>,
  'present' | 'startScreen'
> {
  startScreen: StartScreenContent;
  /** Stands in for `CabinetStartScreen`, for a cabinet that adds to it. */
  StartScreen?: FunctionComponent<OwnStartScreenProps<State>>;
  linkedSetup?(state: State): LinkedSetup;
  scenery(state: State): CabinetScenery;
  actions: readonly ActionName[];
  icons?: GameUi['icons'];
  steering?: GameUi['steering'];
  /** The room that its controls need on a phone. */
  margins: Margins;
  /** Draws the start screen's backdrop, in place of the expert bot's game. */
  paintPoster?: (canvas: CabinetPaintContext) => void;
  vibrations: Partial<Record<Event['type'], Vibration>>;
  /** A few words on how the game ended. */
  resultSummary(state: State): string;
  createController(state: State, context: CabinetContext): CabinetController<Command, Event>;
}

class CabinetPresentation<State, Command, Event extends TypedEvent> implements Presentation<State, Command, Event> {
  readonly ui: GameUi;
  readonly toasts = new ToastQueue();
  private readonly view: CabinetView;
  private readonly controller: CabinetController<Command, Event>;
  private readonly messages = { toast: signal(''), banner: signal('') };
  private readonly readouts: (Readout & { shown: Signal<string | number> })[];
  private bannerTicks = 0;

  constructor(
    private readonly cabinet: CabinetDefinition<State, Command, Event>,
    state: State,
    private readonly context: PresentationContext,
    private readonly options: PresentationOptions<State>,
  ) {
    const { host, renderer, audio } = context;
    const { meta, ended } = options;
    const course = cabinet.course?.(state) ?? 1;
    const linkedSetup = cabinet.linkedSetup?.(state);
    const scenery = cabinet.scenery(state);
    this.view = new CabinetView(renderer, scenery);
    const controller = cabinet.createController(state, {
      host,
      camera: renderer.camera,
      field: scenery.field,
      effects: this.view.effects,
      toasts: this.toasts,
      showBanner: (banner) => {
        this.messages.banner.value = banner;
        this.bannerTicks = BANNER_TICKS;
      },
      playSound(sound, at, pitch) {
        if (!options.attractMode) audio.play(sound, { pan: at ? at.x / scenery.field.width - 0.5 : 0, pitch });
      },
    });
    const { controls } = controller;
    this.controller = controller;
    this.readouts = controller.readouts.map((readout) => ({ ...readout, shown: signal(readout.value()) }));
    this.ui = {
      actions: [...cabinet.actions, 'pause', 'sound', 'start'],
      offered: (screen) =>
        screen === 'result' ? ['start'] : [...(controller.offered?.() ?? cabinet.actions), 'pause', 'sound'],
      icons: cabinet.icons,
      steering: cabinet.steering,
      handlers: { ...controller.handlers, start: () => this.retryChallenge(course, linkedSetup) },
      release: () => controls.release?.(),
      hud: () => (
        <CabinetFrame
          meta={meta}
          field={scenery.field}
          {...this.messages}
          readouts={this.readouts}
          surface={controls.surface}
        >
          <controls.Buttons />
        </CabinetFrame>
      ),
      result: () => {
        const { StartScreen = CabinetStartScreen } = cabinet;
        const { score } = cabinet.rules.game.status(ended());
        const result = { state: ended(), score, course, linkedSetup, summary: cabinet.resultSummary(ended()) };
        return <StartScreen meta={meta} content={cabinet.startScreen} ended={result} />;
      },
    };
  }

  /** Restarts a challenge on its seed. With none on this course it returns false, and the shell picks a seed. */
  private retryChallenge(course: number, linkedSetup?: LinkedSetup): boolean {
    const { host } = this.context;
    const challenge = challengeToRetry(host, this.options.meta, course);
    if (challenge) host.launcher.retry({ seed: challenge.seed, course, ...linkedSetup });
    return challenge !== null;
  }

  command(_state: State, input: InputSample): Command {
    return this.controller.command(input);
  }

  /** Effects and messages keep to real time, however fast the game runs. */
  tick(state: State, events: readonly Event[]): void {
    const share = 1 / this.pace();
    this.view.effects.advance(TICK_SECONDS * share, effectSettings(this.context.host));
    this.bannerTicks -= share;
    if (this.bannerTicks <= 0) this.messages.banner.value = '';
    // A poster hides the bot's game, and so its blasts too.
    if (!(this.cabinet.paintPoster && this.options.attractMode)) this.controller.tick(events);
    const arrived = this.view.setScenery(this.cabinet.scenery(state));
    if (arrived && !this.options.attractMode) this.context.audio.play(CABINET_SOUNDS.arrival);
    for (const { shown, value } of this.readouts) shown.value = value();
    for (const event of events) {
      const type: Event['type'] = event.type;
      const vibration = this.cabinet.vibrations[type];
      if (vibration) vibrateFor(this.context.host, vibration);
    }
    this.toasts.tick(share);
  }

  draw(_state: State, blend: number): void {
    const { cabinet, view, controller } = this;
    this.messages.toast.value = this.toasts.current ? toastText(this.toasts.current) : '';
    const bounds = fieldBounds(this.context.safeArea(), cabinet.margins);
    if (cabinet.paintPoster && this.options.attractMode) view.draw(bounds, blend, cabinet.paintPoster);
    else if (cabinet.paintPoster && this.context.host.screen.value === 'result') view.draw(bounds, blend);
    else view.draw(bounds, blend, (canvas) => controller.paint(canvas));
  }

  pace(): number {
    return this.controller.pace?.() ?? 1;
  }

  bodies(): [] {
    return [];
  }
}

export function defineCabinet<State, Command, Event extends TypedEvent>(
  cabinet: CabinetDefinition<State, Command, Event>,
): GameDefinition {
  const { StartScreen = CabinetStartScreen } = cabinet;
  return defineGame({
    ...cabinet,
    present: (state, context, options) => new CabinetPresentation(cabinet, state, context, options),
    startScreen: ({ meta }) => <StartScreen meta={meta} content={cabinet.startScreen} />,
    challengeResult(state, seed, { name }): CabinetResult | null {
      const { score } = cabinet.rules.game.status(state);
      const design = cabinet.rules.design?.designOf(state);
      const playedOn = design ? { course: 1, design } : { course: cabinet.course?.(state) ?? 1 };
      return seed === undefined ? null : { game: name, seed, score, ...playedOn, ...cabinet.linkedSetup?.(state) };
    },
    describeChallenge({ score, course, design }: CabinetResult, meta) {
      const courseName = design ? undefined : meta.courses?.[course - 1];
      return {
        gameLabel: courseName ? `${meta.title()} · ${courseName()}` : meta.title(),
        resultText: formatCount(score),
      };
    },
  });
}
