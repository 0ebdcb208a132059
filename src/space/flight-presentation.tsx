// Joins the view, the sound and the HUD for any game built on the flight.

import { batch } from '@preact/signals';
import { FlightMusic } from './audio/flight-music';
import { FlightSounds } from './audio/flight-sounds';
import type { FlightCommand } from './sim/command';
import type { ModeEvent } from './sim/events';
import { whyGadgetUnavailable } from './sim/gadgets';
import type { FlightScene } from './sim/scene';
import { isRaider } from './sim/body-kinds';
import { bodiesOf, type Body } from './sim/state';
import { FLIGHT_ACTIONS, FLIGHT_STEERING, PLAY_ACTIONS } from '@/engine/input/actions';
import type { InputSample } from '@/engine/input/controls';
import { flightCommand, stickToward } from './input/flight-command';
import { isSwarmEvent } from './swarm-events';
import { FlightHud } from './hud/flight-hud';
import type { ToastQueue } from '@/engine/ui/toast-queue';
import { FlightHudStore } from './hud/flight-hud-store';
import { OCCASIONAL_BUTTONS } from './hud/useful-actions';
import { pushFlightToasts } from './hud/flight-toasts';
import type { GameFeelOptions } from '@/engine/render/game-feel';
import type { FlightEffects } from './view/explosions';
import type { FlightFrame } from './view/flight-frame';
import { FlightView, type ViewOptions } from './view/flight-view';
import type { WeaponLooks } from './view/weapon-look';
import { effectSettings, vibrateFor } from '@/engine/game/feedback-settings';
import type { GameUi, PresentationContext } from '@/engine/game/definition';
import type { SoundName } from '@assets/sounds/effects';
import type { Sound } from '@assets/sounds/sound';
import { t } from '@/engine/i18n/messages';
import type { MissionText } from './text/mission';
import { GADGET_REFUSALS } from './text/refusals';
import { worldName } from './text/world-names';

const ATTRACT_MODE_ZOOM = 1.2;

/** Where a game's own events can be shown. */
export interface EventOutputs {
  toasts: ToastQueue;
  effects: FlightEffects;
  audio: { play(sound: SoundName | Sound): void };
}

interface FlightPresentationOptions<State, OwnEvent, Scene extends FlightScene> {
  sceneOf(state: State): Scene;
  /** The words of the mission card. Called at the HUD's rate, not every tick. */
  describeMission(scene: Scene, state: State): MissionText;
  paintLandmarks?(frame: FlightFrame, scene: Scene): void;
  paintUnderlay?: (frame: FlightFrame) => void;
  looks?: WeaponLooks;
  /** Changes how the flight is shown. */
  adjustViewOptions?(options: ViewOptions): ViewOptions;
  presentEvent?(event: OwnEvent, outputs: EventOutputs): void;
  /** Music to play in place of the world's own. */
  theme?(state: State): 'finale' | undefined;
  /** A menu has broken into the flight. The engine is silent, and the news waits to be read afterwards. */
  isInterrupted?(state: State): boolean;
  feel: GameFeelOptions;
  attractMode: boolean;
  result: GameUi['result'];
}

export class FlightPresentation<State, OwnEvent, Scene extends FlightScene = FlightScene> {
  readonly ui: GameUi;
  readonly hudStore = new FlightHudStore();
  readonly toasts = this.hudStore.toasts;
  private view: FlightView;
  /** The scene is worked out once a tick. */
  private scene: Scene;
  private readonly sounds: FlightSounds;
  private readonly music: FlightMusic;
  private turboHeld = false;
  /** Every other HUD update includes the slow values, so that the rest seldom have to touch the page. */
  private slowUpdateDue = true;

  constructor(
    private readonly state: State,
    private readonly context: PresentationContext,
    private readonly options: FlightPresentationOptions<State, OwnEvent, Scene>,
  ) {
    this.scene = options.sceneOf(state);
    this.view = this.createView();
    this.sounds = new FlightSounds(context.audio, options.looks);
    this.music = new FlightMusic(context.audio);
    // A race opens with its own countdown.
    if (this.scene.flight.tick === 0 && !this.scene.racing) this.announceArrival();
    const { open } = this.hudStore.details;
    // The shell then takes the press as input for the next tick.
    const leaveMore = (): false => {
      if (context.host.screen.value === 'more') context.host.open('play');
      return false;
    };
    this.ui = {
      actions: [...FLIGHT_ACTIONS, ...PLAY_ACTIONS, 'retry'],
      steering: FLIGHT_STEERING,
      offered: (screen) =>
        screen === 'play' ? [...PLAY_ACTIONS, ...FLIGHT_ACTIONS] : screen === 'result' ? ['retry'] : [],
      handlers: {
        ...Object.fromEntries(OCCASIONAL_BUTTONS.map((action) => [action, leaveMore])),
        details: () => void (open.value = !open.value),
      },
      hud: () => <FlightHud key={this} hudStore={this.hudStore} />,
      result: options.result,
    };
  }

  private createView(): FlightView {
    const view = new FlightView(this.context.renderer, this.scene, this.options.feel);
    view.tick(this.scene, [], this.viewOptions());
    return view;
  }

  private announceArrival(): void {
    this.toasts.pushBanner(t('Arriving at {world}', { world: worldName(this.scene.world) }));
  }

  private viewOptions(): ViewOptions {
    const { host, renderer } = this.context;
    const { zoom } = host.profile.value;
    const paintLandmarks = (frame: FlightFrame): void => this.options.paintLandmarks?.(frame, this.scene);
    const { looks, paintUnderlay } = this.options;
    const shared = { ...effectSettings(host), paintLandmarks, paintUnderlay, looks };
    const played = { ...shared, zoom, clearArea: this.context.clearArea(), focus: { x: 0, y: 0 } };
    if (!this.options.attractMode) return this.options.adjustViewOptions?.(played) ?? played;
    const sideways = renderer.camera.widthPixels > renderer.camera.heightPixels;
    return { ...shared, zoom: ATTRACT_MODE_ZOOM, clearArea: null, focus: { x: sideways ? -0.35 : 0, y: 0 } };
  }

  command(_state: State, input: InputSample): FlightCommand {
    const { flight } = this.scene;
    const { host, renderer } = this.context;
    // Set here, because only the game being played is asked for commands.
    host.controls.stickToward = (pixel) => stickToward(this.scene.flight.player, renderer.camera.toWorld(pixel));
    const aim = input.tap && this.view.pick(this.scene, input.tap);
    const command = flightCommand(this.scene, input, { aim, autoPulse: host.profile.value.autoPulse });
    // The rules only see that the turbo is held, so its refusal is noticed here, as the press begins.
    const refusal = command.turbo && !this.turboHeld ? whyGadgetUnavailable(flight, 'turbo') : null;
    if (refusal) this.toasts.push({ title: GADGET_REFUSALS[refusal](), subject: 'refusal' });
    this.turboHeld = command.turbo;
    return command;
  }

  tick(state: State, all: readonly ModeEvent<OwnEvent>[]): void {
    const events = all.filter((event) => event.type !== 'mode');
    const scene = this.options.sceneOf(state);
    const jumped = scene.world !== this.scene.world;
    this.scene = scene;
    if (jumped) {
      this.view = this.createView();
      this.announceArrival();
    }
    this.view.tick(scene, events, this.viewOptions());
    if (this.options.attractMode) return;
    const interrupted = this.options.isInterrupted?.(state);
    if (interrupted && events.length === 0) this.context.audio.setThrust(0);
    else this.sounds.tick(scene, events);
    this.music.tick(scene, this.options.theme?.(state));
    const { toasts, learnt, roster } = this.hudStore;
    for (const event of events) {
      pushFlightToasts(toasts, event);
      if (event.type === 'hit' && event.target.kind === 'player') vibrateFor(this.context.host, 'hit');
      else if (event.type === 'kill' && isRaider(event.target) && !isSwarmEvent(scene.rules, event))
        vibrateFor(this.context.host, 'kill');
    }
    const outputs = { toasts, effects: this.view.effects, audio: this.context.audio };
    for (const event of all) if (event.type === 'mode') this.options.presentEvent?.(event.own, outputs);
    if (!interrupted) {
      toasts.tick();
      roster.tick();
    }
    learnt.steering.value ||= scene.flight.player.thrust > 0.5;
    learnt.pulse.value ||= events.some((event) => event.type === 'wave' && event.kind === 'pulse');
  }

  draw(_state: State, blend: number): void {
    this.view.draw(this.scene, blend, this.viewOptions());
    // A still picture may be the last frame, so its HUD must be complete.
    if (blend === 1) this.slowUpdateDue = true;
  }

  updateHud(): void {
    // In one batch, the minimap is measured before the page changes, and so forces no layout.
    batch(() => {
      this.hudStore.update(this.scene, this.options.describeMission(this.scene, this.state));
      if (this.slowUpdateDue)
        this.hudStore.updateSlowValues(this.scene, (point) => this.context.renderer.camera.toScreen(point));
    });
    // A race's clock changes the page every time anyway.
    this.slowUpdateDue = !this.slowUpdateDue || !!this.scene.racing?.race;
  }

  pace(): number {
    return this.view.effects.feel.timeScale;
  }

  bodies(state: State): Body[] {
    return bodiesOf(this.options.sceneOf(state).flight);
  }
}
