import type { VNode } from 'preact';
import { HazardSounds } from '@/space/audio/hazard-sounds';
import { raceBot } from '@/space/bot/race-pilot';
import { courseAt, COURSES } from './content/courses';
import type { FlightCommand } from '@/space/sim/command';
import type { ModeEvent } from '@/space/sim/events';
import type { Body } from '@/space/sim/state';
import { FLIGHT_STEERING, PLAY_ACTIONS, type ActionName } from '@/engine/input/actions';
import type { InputSample } from '@/engine/input/controls';
import { races } from './sim/game';
import { raceScene } from './sim/scene';
import type { RaceEvent, RaceState } from './sim/state';
import { trackOf } from './sim/track';
import { singleRecordLayout } from '@/engine/save/save-layout';
import { FlightCommandSchema } from '@/space/save/flight-schema';
import { RaceStateSchema } from './save/schema';
import { formatGap } from '@/engine/i18n/format';
import { ToastQueue } from '@/engine/ui/toast-queue';
import { profileChangesForRace, retryRaceSetup, newRaceSetup } from './save/progress';
import { formatClock, RaceHud, RaceHudStore } from './ui/hud';
import { RaceResultScreen } from './ui/result-screen';
import { RacesStartScreen } from './ui/start-screen';
import type { GameUi } from '@/engine/game/host';
import { showCountdown } from '@/space/view/racing';
import { PALETTE } from '@/engine/render/palette';
import { drawGhost, drawStartGridLabel } from './view/overlays';
import { load, type PresentationContext, type Loaded, type Presentation } from '@/shell/session/session';
import { FlightPresentation, type EventOutputs } from '@/space/flight-presentation';

/** A racer has to see farther ahead than a fighter. */
const RACING_ZOOM = 0.8;
const SPLIT_TEXT_OFFSET_METRES = 90;
const RACING_ACTIONS: readonly ActionName[] = ['turbo', 'brake', 'retry'];
const STEERING = { ...FLIGHT_STEERING, help: 'Drag anywhere', flyToFingerHelp: 'Hold where to go' };

type RaceModeEvent = ModeEvent<RaceEvent>;

function presentEvent(state: RaceState, event: RaceEvent, { toasts, effects, audio }: EventOutputs): void {
  if (event.type === 'count') {
    showCountdown(effects, state.flight.player, event.left);
    audio.play(event.left > 0 ? 'aim' : 'opened');
  } else if (event.type === 'split') {
    effects.text.add({
      x: event.x,
      y: event.y + SPLIT_TEXT_OFFSET_METRES,
      text: formatGap(event.ticks),
      colour: event.ticks > 0 ? PALETTE.hostile : PALETTE.health,
      size: 1.5,
    });
  } else if (event.type === 'lap') {
    if (event.lap === event.of) toasts.pushBanner('Last lap');
    audio.play('cleared');
  } else audio.play(event.place === 1 ? 'victory' : 'cleared');
}

class RacePresentation implements Presentation<RaceState, FlightCommand, RaceModeEvent> {
  readonly ui: GameUi;
  readonly toasts: ToastQueue;
  private readonly flight: FlightPresentation<RaceState, RaceEvent>;
  private readonly timing = new RaceHudStore();
  private readonly hazardSounds: HazardSounds;

  constructor(
    state: RaceState,
    desk: PresentationContext,
    private readonly options: { exhibition: boolean; ended: () => RaceState },
  ) {
    const { shell } = desk;
    const { launcher, lobby, profile } = shell;
    const result = (): VNode => <RaceResultScreen shell={shell} state={options.ended()} />;
    this.hazardSounds = new HazardSounds(desk.audio);
    this.flight = new FlightPresentation(state, desk, {
      sceneOf: raceScene,
      adjustViewOptions: (view) => ({
        ...view,
        zoom: view.zoom * RACING_ZOOM,
        paint(frame) {
          const clock = state.flight.tick - state.race.startTick;
          if (clock < 0) drawStartGridLabel(frame);
          else if (state.ghost) drawGhost(frame, state.ghost, clock);
        },
      }),
      presentEvent: (event, outlets) => presentEvent(state, event, outlets),
      feel: { shake: false, slowMotion: false },
      attractMode: options.exhibition,
      result,
    });
    const { hudStore } = this.flight;
    this.toasts = hudStore.toasts;
    hudStore.learnt.steering.value = Object.keys(profile.value.races).length > 0;
    if (state.flight.tick === 0 && !hudStore.learnt.steering.value)
      this.toasts.push({ title: 'A ring’s middle refills the turbo' });
    this.ui = {
      actions: [...RACING_ACTIONS, ...PLAY_ACTIONS],
      steering: STEERING,
      offered: (screen) =>
        screen === 'play' ? [...PLAY_ACTIONS, ...RACING_ACTIONS] : screen === 'result' ? ['retry', 'next'] : [],
      handlers: {
        retry: () => launcher.begin('races', retryRaceSetup(state, profile.value)),
        next() {
          const course = (state.course % COURSES.length) + 1;
          lobby.chooseCourse('races', course);
          launcher.begin('races', newRaceSetup(profile.value, course));
        },
        back: () => shell.screen.value === 'result' && lobby.choose('races'),
      },
      hud: () => <RaceHud key={this} shell={shell} hudStore={hudStore} timing={this.timing} />,
      result,
    };
  }

  command(state: RaceState, reading: InputSample): FlightCommand {
    return this.flight.command(state, { ...reading, tap: null });
  }

  tick(state: RaceState, events: readonly RaceModeEvent[]): void {
    this.flight.tick(state, events);
    if (!this.options.exhibition) this.hazardSounds.tick(trackOf(state.course).hazards, state.flight);
  }

  draw(state: RaceState, blend: number): void {
    this.flight.draw(state, blend);
    if (!this.options.exhibition) this.timing.update(state);
  }

  updateHud(): void {
    this.flight.updateHud();
  }

  pace(): number {
    return 1;
  }

  bodies(state: RaceState): readonly Body[] {
    return this.flight.bodies(state);
  }
}

export default {
  ...load<RaceState, FlightCommand, RaceModeEvent>({
    game: races,
    schemas: { state: RaceStateSchema, command: FlightCommandSchema, filing: singleRecordLayout(RaceStateSchema) },
    label: ({ course }) => courseAt(course).name,
    course: ({ course }) => course,
    remember: profileChangesForRace,
    isMilestone: (event) => event.type === 'mode' && event.own.type === 'finish',
    ship: ({ flight }) => flight.player,
    scoreText: formatClock,
    expert: () => raceBot('expert', 0),
    present: (state, desk, options) => new RacePresentation(state, desk, options),
  }),
  foyer: (shell) => <RacesStartScreen shell={shell} />,
  setup: (profile) => newRaceSetup(profile),
} satisfies Loaded;
