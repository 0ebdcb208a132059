// Joins the view, the sound and the screens for any cabinet.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Sound } from '@assets/sounds/sound';
import { seconds, TICK_SECONDS } from '../sim/ticks';
import type { Point } from '../sim/vector';
import type { ActionName } from '../input/actions';
import type { InputSample } from '../input/controls';
import type { Vibration } from '../input/vibration';
import { CabinetStartScreen, type StartScreenContent } from './start-screen';
import type { CabinetMessages } from './frame';
import { toastText, ToastQueue } from '../ui/toast-queue';
import { challengerOf } from '../ui/challenge-widgets';
import { CabinetView, type CabinetPaintContext, type CabinetScenery, type CabinetEffects } from './view';
import type { Camera, ClearArea } from '../render/camera';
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
import { formatCount } from '../i18n/numbers';
import { cabinetTerms, type CabinetResult } from './challenge';

const TOP_MARGIN_PIXELS = 54;
const BANNER_TICKS = seconds(1.4);

interface TypedEvent {
  type: string;
}

/** What a cabinet's own parts are given to work with. */
export interface CabinetContext {
  host: GameHost;
  camera: Camera;
  messages: CabinetMessages;
  effects: CabinetEffects;
  toasts: ToastQueue;
  showBanner(banner: string): void;
  playSound(sound: Sound, at?: Point, pitch?: number): void;
}

/** A cabinet's own parts, for one game. */
export interface CabinetController<Command, Event> {
  command(reading: InputSample): Command;
  /** Shows a tick's events, and brings its readouts up to date. */
  tick(events: readonly Event[]): void;
  paint(canvas: CabinetPaintContext): void;
  hud(): VNode;
  handlers?: GameUi['handlers'];
  /** Those of its actions whose buttons are on the screen now, if that is not all of them. */
  offered?(): readonly ActionName[];
  /** Lets go of whatever a finger was holding. */
  release?(): void;
  pace?(): number;
}

export interface CabinetDefinition<State, Command, Event extends TypedEvent> extends Omit<
  GameDefinition<State, Command, Event>,
  'present' | 'startScreen'
> {
  startScreen: StartScreenContent;
  scenery(state: State): CabinetScenery;
  actions: readonly ActionName[];
  icons?: GameUi['icons'];
  steering?: GameUi['steering'];
  /** Pixels that its controls need: under the field when upright, and to each side of it when sideways. */
  margins: { below: number; beside: number };
  /** What is behind its title, if not the expert at play. */
  paintPoster?: (canvas: CabinetPaintContext) => void;
  /** The events that are felt. */
  vibrations: Partial<Record<Event['type'], Vibration>>;
  /** How a game ended, in a few words. */
  resultSummary(state: State): string;
  createController(state: State, booth: CabinetContext): CabinetController<Command, Event>;
}

class CabinetPresentation<State, Command, Event extends TypedEvent> implements Presentation<State, Command, Event> {
  readonly ui: GameUi;
  readonly toasts = new ToastQueue();
  private readonly view: CabinetView;
  private readonly controller: CabinetController<Command, Event>;
  private readonly messages = { news: signal(''), banner: signal('') };
  private bannerTicks = 0;

  constructor(
    private readonly cabinet: CabinetDefinition<State, Command, Event>,
    state: State,
    private readonly context: PresentationContext,
    private readonly options: PresentationOptions<State>,
  ) {
    const { host, renderer, audio } = context;
    const {
      startScreen,
      rules: { game },
    } = cabinet;
    const scenery = cabinet.scenery(state);
    this.view = new CabinetView(renderer, scenery);
    const machine = cabinet.createController(state, {
      host,
      camera: renderer.camera,
      messages: this.messages,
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
    this.controller = machine;
    this.ui = {
      actions: [...cabinet.actions, 'pause', 'sound', 'start'],
      offered: (screen) =>
        screen === 'result' ? ['start'] : [...(machine.offered?.() ?? cabinet.actions), 'pause', 'sound'],
      icons: cabinet.icons,
      steering: cabinet.steering,
      handlers: { ...machine.handlers, start: () => this.retryChallenge(cabinet.course?.(state) ?? 1) },
      release: () => machine.release?.(),
      hud: () => machine.hud(),
      result: () => (
        <CabinetStartScreen
          meta={options.meta}
          content={startScreen}
          ended={{
            score: game.status(options.ended()).score,
            remark: cabinet.resultSummary(options.ended()),
            course: cabinet.course?.(state) ?? 1,
          }}
        />
      ),
    };
  }

  /** Returns false, which leaves a new seed to the app, if this was no challenge or another course has been chosen. */
  private retryChallenge(course: number): boolean {
    const { host } = this.context;
    const { name } = this.options.meta;
    const { seeds, courses } = host.profile.value;
    const seed = seeds[name];
    if (seed === undefined || (courses[name] ?? 1) !== course) return false;
    if (!challengerOf(host, name, cabinetTerms({ seed, course }))) return false;
    host.launcher.begin(name, { seed, course });
    return true;
  }

  command(_state: State, reading: InputSample): Command {
    return this.controller.command(reading);
  }

  /** Effects and words keep to real time, however fast the game runs. */
  tick(_state: State, events: readonly Event[]): void {
    const share = 1 / this.pace();
    this.view.advance(TICK_SECONDS * share, effectSettings(this.context.host));
    this.bannerTicks -= share;
    if (this.bannerTicks <= 0) this.messages.banner.value = '';
    this.controller.tick(events);
    for (const event of events) {
      const type: Event['type'] = event.type;
      const felt = this.cabinet.vibrations[type];
      if (felt) vibrateFor(this.context.host, felt);
    }
    this.toasts.tick(share);
  }

  private fieldBounds(): ClearArea {
    const { left, top, right, bottom } = this.context.safeArea();
    const { below, beside } = this.cabinet.margins;
    if (right - left > bottom - top) return { left: left + beside, right: right - beside, top, bottom };
    return { left, right, top: top + TOP_MARGIN_PIXELS, bottom: bottom - below };
  }

  draw(state: State, blend: number): void {
    const { cabinet, view, controller } = this;
    this.messages.news.value = this.toasts.current ? toastText(this.toasts.current) : '';
    view.scenery = cabinet.scenery(state);
    if (cabinet.paintPoster && this.options.attractMode)
      view.draw(this.fieldBounds(), blend, cabinet.paintPoster, true);
    else if (cabinet.paintPoster && this.context.host.screen.value === 'result') view.draw(this.fieldBounds(), blend);
    else view.draw(this.fieldBounds(), blend, (canvas) => controller.paint(canvas));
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
  return defineGame({
    ...cabinet,
    present: (state, context, options) => new CabinetPresentation(cabinet, state, context, options),
    startScreen: ({ meta }) => <CabinetStartScreen meta={meta} content={cabinet.startScreen} />,
    describeChallenge({ score, course }: CabinetResult, meta) {
      const courseName = meta.courses?.[course - 1];
      return { terms: courseName ? `${meta.title()} · ${courseName()}` : meta.title(), mark: formatCount(score) };
    },
  });
}
