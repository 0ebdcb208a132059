// Joins the view, the sound and the HUD for any mode of the flight.

import { FlightMusic } from '../../audio/flight-music';
import { FlightSounds } from '../../audio/flight-sounds';
import type { Speaker } from '../../audio/speaker';
import { worldAt } from '../../content/worlds';
import type { FlightCommand } from '../../flight/command';
import type { FlightEvent, ModeEvent } from '../../flight/events';
import { whyNot } from '../../flight/kit';
import type { Scene } from '../../flight/scene';
import { bodiesOf, isRaider, type Body } from '../../flight/state';
import { FLIGHT_ACTIONS, FLYING, PLAY_ACTIONS } from '../../input/actions';
import type { Reading } from '../../input/controls';
import { flightCommand, stickToward } from '../../input/flight-command';
import { Hud } from '../../ui/hud/hud';
import type { News } from '../../ui/hud/news';
import { Readings } from '../../ui/hud/readings';
import { reportFlight } from '../../ui/hud/stories';
import type { Faces } from '../../ui/shell';
import type { FeelProfile } from '../../view/feel';
import type { Effects } from '../../view/flight/bursts';
import { FlightView, type ViewOptions } from '../../view/flight/flight-view';
import { effectsFor, jolt } from '../effects';
import type { Desk, Presentation } from '../session';

const EXHIBITION_ZOOM = 1.2;

/** Where a mode's own events can be shown. */
export interface Outlets {
  news: News;
  effects: Effects;
  speaker: Speaker;
}

interface Mode<State, OwnEvent> {
  sceneOf(state: State): Scene;
  /** Changes how the flight is shown. */
  frame?(options: ViewOptions): ViewOptions;
  present?(event: OwnEvent, outlets: Outlets): void;
  /** Music to play in place of the world's own. */
  theme?(state: State): 'finale' | undefined;
  feel: FeelProfile;
  exhibition: boolean;
  result: Faces['result'];
}

export class FlightPresentation<State, OwnEvent> implements Presentation<State, FlightCommand, ModeEvent<OwnEvent>> {
  readonly faces: Faces;
  readonly readings = new Readings();
  readonly news = this.readings.news;
  private view: FlightView;
  /** Worked out once a tick. */
  private scene: Scene;
  private readonly sounds: FlightSounds;
  private readonly music: FlightMusic;
  private turboHeld = false;
  /** Whether the next report also shows what drifts. Every other one does, so that the rest mostly leave the page be. */
  private drifting = true;

  constructor(
    state: State,
    private readonly desk: Desk,
    private readonly mode: Mode<State, OwnEvent>,
  ) {
    const scene = mode.sceneOf(state);
    this.scene = scene;
    this.view = this.openView();
    this.sounds = new FlightSounds(desk.speaker);
    this.music = new FlightMusic(desk.speaker);
    // A race opens with its own countdown.
    if (scene.flight.tick === 0 && !scene.racing) this.announceArrival();
    const { open } = this.readings.details;
    this.faces = {
      actions: [...FLIGHT_ACTIONS, ...PLAY_ACTIONS, 'retry'],
      steering: FLYING,
      offered: (screen) =>
        screen === 'play' ? [...PLAY_ACTIONS, ...FLIGHT_ACTIONS] : screen === 'result' ? ['retry'] : [],
      handlers: { details: () => void (open.value = !open.value) },
      hud: () => <Hud key={this} shell={desk.shell} readings={this.readings} />,
      result: mode.result,
    };
  }

  private openView(): FlightView {
    const view = new FlightView(this.desk.stage, this.scene, this.mode.feel);
    view.tick(this.scene, [], this.options());
    return view;
  }

  private announceArrival(): void {
    this.news.announce(`Arriving at ${worldAt(this.scene.world).name}`);
  }

  private options(): ViewOptions {
    const { shell, stage } = this.desk;
    const { zoom } = shell.profile.value;
    const shared = effectsFor(shell);
    const played = { ...shared, zoom, clearing: this.desk.clearing(), focus: { x: 0, y: 0 } };
    if (!this.mode.exhibition) return this.mode.frame?.(played) ?? played;
    const sideways = stage.lens.widthPixels > stage.lens.heightPixels;
    return { ...shared, zoom: EXHIBITION_ZOOM, clearing: null, focus: { x: sideways ? -0.35 : 0, y: 0 } };
  }

  command(_state: State, reading: Reading): FlightCommand {
    const { flight } = this.scene;
    const { shell, stage } = this.desk;
    // Here, because only the game in hand is asked for commands.
    shell.controls.stickToward = (pixel) => stickToward(this.scene.flight.player, stage.lens.toWorld(pixel));
    const aim = reading.tap && this.view.pick(flight, reading.tap);
    const command = flightCommand(flight, reading, { aim, autoPulse: shell.profile.value.autoPulse });
    // The rules only see that the turbo is held, so its refusal is noticed here, as the press begins.
    const refusal = command.turbo && !this.turboHeld ? whyNot(flight, 'turbo') : null;
    if (refusal) this.news.tell({ title: refusal, subject: 'refusal' });
    this.turboHeld = command.turbo;
    return command;
  }

  tick(state: State, all: readonly ModeEvent<OwnEvent>[]): void {
    const events = all.filter((event) => event.type !== 'mode');
    const scene = this.mode.sceneOf(state);
    const jumped = scene.world !== this.scene.world;
    this.scene = scene;
    if (jumped) {
      this.view = this.openView();
      this.announceArrival();
    }
    this.view.tick(scene, events, this.options());
    if (this.mode.exhibition) return;
    this.sounds.tick(scene.flight, events);
    this.feel(events);
    this.music.tick(scene, this.mode.theme?.(state));
    const { news, learnt } = this.readings;
    for (const event of events) reportFlight(news, event, scene.rules);
    const outlets = { news, effects: this.view.effects, speaker: this.desk.speaker };
    for (const event of all) if (event.type === 'mode') this.mode.present?.(event.own, outlets);
    news.tick();
    learnt.steering.value ||= scene.flight.player.thrust > 0.5;
    learnt.pulse.value ||= events.some((event) => event.type === 'wave' && event.kind === 'pulse');
  }

  private feel(events: readonly FlightEvent[]): void {
    for (const event of events) {
      if (event.type === 'hit' && event.target.kind === 'player') jolt(this.desk.shell, 'hit');
      else if (event.type === 'kill' && isRaider(event.target)) jolt(this.desk.shell, 'kill');
    }
  }

  draw(_state: State, blend: number): void {
    this.view.draw(this.scene, blend, this.options());
    // No frame may follow a still.
    if (blend === 1) this.drifting = true;
  }

  report(): void {
    this.readings.show(this.scene);
    if (this.drifting) this.readings.showDrift(this.scene, (point) => this.desk.stage.lens.toScreen(point));
    // A race's clock changes the page every time anyway.
    this.drifting = !this.drifting || !!this.scene.racing?.race;
  }

  pace(): number {
    return this.view.effects.feel.pace;
  }

  bodies(state: State): Body[] {
    return bodiesOf(this.mode.sceneOf(state).flight);
  }
}
