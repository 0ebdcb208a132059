import type { VNode } from 'preact';
import { HazardSounds } from '../../audio/hazard-sounds';
import { raceBot } from '../../bots/races';
import { courseAt, COURSES } from '../../content/courses';
import type { FlightCommand } from '../../flight/command';
import type { ModeEvent } from '../../flight/events';
import type { Body } from '../../flight/state';
import { FLYING, PLAY_ACTIONS, type ActionName } from '../../input/actions';
import type { Reading } from '../../input/controls';
import { races } from '../../modes/races/game';
import { raceScene } from '../../modes/races/mission';
import type { RaceEvent, RaceState } from '../../modes/races/state';
import { trackOf } from '../../modes/races/track';
import { inOneRecord } from '../../saves/filing';
import { FLIGHT_COMMAND } from '../../saves/flight';
import { RACE } from '../../saves/races';
import { formatGap } from '../../ui/format';
import { News } from '../../ui/hud/news';
import { remember, setupAgain, setupFor } from '../../ui/races/honours';
import { formatClock, RaceHud, Timing } from '../../ui/races/hud';
import { Result } from '../../ui/races/result';
import { Start } from '../../ui/races/start';
import type { Faces } from '../../ui/shell';
import { showCount } from '../../view/flight/racing';
import { INK } from '../../view/palette';
import { drawGhost, drawOnGrid } from '../../view/races';
import { load, type Desk, type Loaded, type Presentation } from '../session';
import { FlightPresentation, type Outlets } from './flight';

/** A racer has to see farther ahead than a fighter. */
const RACING_ZOOM = 0.8;
const SPLIT_METRES = 90;
const RACING_ACTIONS: readonly ActionName[] = ['turbo', 'brake', 'retry'];
const STEERING = { ...FLYING, does: 'Drag anywhere', toFinger: 'Hold where to go' };

type Event = ModeEvent<RaceEvent>;

function present(state: RaceState, event: RaceEvent, { news, effects, speaker }: Outlets): void {
  if (event.type === 'count') {
    showCount(effects, state.flight.player, event.left);
    speaker.play(event.left > 0 ? 'aim' : 'opened');
  } else if (event.type === 'split') {
    effects.text.add({
      x: event.x,
      y: event.y + SPLIT_METRES,
      text: formatGap(event.ticks),
      colour: event.ticks > 0 ? INK.hostile : INK.health,
      size: 1.5,
    });
  } else if (event.type === 'lap') {
    if (event.lap === event.of) news.announce('Last lap');
    speaker.play('cleared');
  } else speaker.play(event.place === 1 ? 'victory' : 'cleared');
}

class RacePresentation implements Presentation<RaceState, FlightCommand, Event> {
  readonly faces: Faces;
  readonly news: News;
  private readonly flight: FlightPresentation<RaceState, RaceEvent>;
  private readonly timing = new Timing();
  private readonly hazardSounds: HazardSounds;

  constructor(
    state: RaceState,
    desk: Desk,
    private readonly options: { exhibition: boolean; ended: () => RaceState },
  ) {
    const { shell } = desk;
    const { launcher, lobby, profile } = shell;
    const result = (): VNode => <Result shell={shell} state={options.ended()} />;
    this.hazardSounds = new HazardSounds(desk.speaker);
    this.flight = new FlightPresentation(state, desk, {
      sceneOf: raceScene,
      frame: (view) => ({
        ...view,
        zoom: view.zoom * RACING_ZOOM,
        paint(frame) {
          const clock = state.flight.tick - state.race.startTick;
          if (clock < 0) drawOnGrid(frame);
          else if (state.ghost) drawGhost(frame, state.ghost, clock);
        },
      }),
      present: (event, outlets) => present(state, event, outlets),
      feel: { shake: false, slowMotion: false },
      exhibition: options.exhibition,
      result,
    });
    const { readings } = this.flight;
    this.news = readings.news;
    readings.learnt.steering.value = Object.keys(profile.value.races).length > 0;
    if (state.flight.tick === 0 && !readings.learnt.steering.value)
      this.news.tell({ title: 'A ring’s middle refills the turbo' });
    this.faces = {
      actions: [...RACING_ACTIONS, ...PLAY_ACTIONS],
      steering: STEERING,
      offered: (screen) =>
        screen === 'play' ? [...PLAY_ACTIONS, ...RACING_ACTIONS] : screen === 'result' ? ['retry', 'next'] : [],
      handlers: {
        retry: () => launcher.begin('races', setupAgain(state, profile.value)),
        next() {
          const course = (state.course % COURSES.length) + 1;
          lobby.chooseCourse('races', course);
          launcher.begin('races', setupFor(profile.value, course));
        },
        back: () => shell.screen.value === 'result' && lobby.choose('races'),
      },
      hud: () => <RaceHud key={this} shell={shell} readings={readings} timing={this.timing} />,
      result,
    };
  }

  command(state: RaceState, reading: Reading): FlightCommand {
    return this.flight.command(state, { ...reading, tap: null });
  }

  tick(state: RaceState, events: readonly Event[]): void {
    this.flight.tick(state, events);
    if (!this.options.exhibition) this.hazardSounds.tick(trackOf(state.course).hazards, state.flight);
  }

  draw(state: RaceState, blend: number): void {
    this.flight.draw(state, blend);
    if (!this.options.exhibition) this.timing.show(state);
  }

  report(): void {
    this.flight.report();
  }

  pace(): number {
    return 1;
  }

  bodies(state: RaceState): readonly Body[] {
    return this.flight.bodies(state);
  }
}

export default {
  ...load<RaceState, FlightCommand, Event>({
    game: races,
    schemas: { state: RACE, command: FLIGHT_COMMAND, filing: inOneRecord(RACE) },
    label: ({ course }) => courseAt(course).name,
    course: ({ course }) => course,
    remember,
    isMilestone: (event) => event.type === 'mode' && event.own.type === 'finish',
    ship: ({ flight }) => flight.player,
    figure: formatClock,
    expert: () => raceBot('expert', 0),
    present: (state, desk, options) => new RacePresentation(state, desk, options),
  }),
  foyer: (shell) => <Start shell={shell} />,
  setup: (profile) => setupFor(profile),
} satisfies Loaded;
