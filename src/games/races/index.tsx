import type { VNode } from 'preact';
import { HazardSounds } from '@/space/audio/hazard-sounds';
import { COURSES } from './content/courses';
import type { FlightCommand } from '@/space/sim/command';
import type { ModeEvent } from '@/space/sim/events';
import type { Body } from '@/space/sim/state';
import { FLIGHT_STEERING, PLAY_ACTIONS, type ActionName } from '@/engine/input/actions';
import type { InputSample } from '@/engine/input/controls';
import { raceScene } from './sim/scene';
import { splitsOf, type RaceEvent, type RaceState } from './sim/state';
import { trackOf } from './sim/track';
import { formatGap, formatLap, gapHundredths } from '@/engine/i18n/format-quantities';
import { ToastQueue } from '@/engine/ui/toast-queue';
import { isChosenRace, progressAfter, raceProgress, retryRaceSetup, newRaceSetup } from './save/progress';
import { formatClock, RaceHud, RaceHudStore } from './ui/hud';
import { RaceResultScreen } from './ui/result-screen';
import { RacesStartScreen } from './ui/start-screen';
import { showCountdown } from '@/space/view/racing';
import { PALETTE } from '@/engine/render/palette';
import { drawGhost, drawPlayerPool, drawRingPointers, drawStartGridLabel } from './view/overlays';
import { CourseCamera } from './view/course-camera';
import { roadOf, stationOfRacer } from './view/road';
import { drawRush, showBoost } from './view/speed-effects';
import { drawTrack } from './view/track-markings';
import { chooseCourse, chosenVenue } from './ui/venues';
import { recordKey } from '@/engine/save/profile';
import { FlightPresentation, type EventOutputs } from '@/space/flight-presentation';
import {
  defineGame,
  type GameUi,
  type Presentation,
  type PresentationContext,
  type PresentationOptions,
} from '@/engine/game/definition';
import { msg, t } from '@/engine/i18n/messages';
import { rules } from './rules';
import { challengeResultOfRace, makesChallenge, type RaceChallengeResult } from './save/challenge-link';
import { RIVAL_LEVEL_NAMES } from '@/space/text/racers';
import { dailyName, venueName } from './text/course-names';
import { worldName } from '@/space/text/world-names';
import { describeMission } from './text/mission';

const SPLIT_TEXT_OFFSET_METRES = 90;
const RACING_ACTIONS: readonly ActionName[] = ['turbo', 'brake', 'retry'];
const STEERING = { ...FLIGHT_STEERING, help: msg('Drag anywhere'), flyToFingerHelp: msg('Hold where to go') };

const DAILY_RECORD = 'races-daily-';

type RaceModeEvent = ModeEvent<RaceEvent>;

function presentEvent(state: RaceState, event: RaceEvent, { toasts, effects, audio }: EventOutputs): void {
  if (event.type === 'count') {
    showCountdown(effects, state.flight.player, event.left);
    audio.play(event.left > 0 ? 'aim' : 'opened');
  } else if (event.type === 'split') {
    const { x, y } = event;
    const gap = gapHundredths(event.ticks, event.otherTicks);
    const colour = gap > 0 ? PALETTE.hostile : PALETTE.health;
    effects.text.add({ x, y: y + SPLIT_TEXT_OFFSET_METRES, text: formatGap(gap), colour, size: 1.5 });
  } else if (event.type === 'lap') {
    if (event.lap === event.of) toasts.pushBanner(t('Last lap'));
    audio.play('cleared');
  } else if (event.type === 'boost') {
    showBoost(effects, event, event.byPlayer);
    if (event.byPlayer) audio.play('boostPad');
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
    context: PresentationContext,
    private readonly options: PresentationOptions<RaceState>,
  ) {
    const { host } = context;
    const { launcher, menus, profile } = host;
    const result = (): VNode => <RaceResultScreen state={options.ended()} />;
    const courseCamera = new CourseCamera();
    this.hazardSounds = new HazardSounds(context.audio);
    this.flight = new FlightPresentation(state, context, {
      sceneOf: raceScene,
      describeMission,
      paintUnderlay(frame) {
        const track = trackOf(state);
        drawTrack(frame, track, stationOfRacer(roadOf(track), splitsOf(state).length, state.flight.player));
        drawPlayerPool(frame);
      },
      adjustViewOptions: (view) => ({
        ...view,
        framingOf: (camera, zoom) => courseCamera.frame(state, camera, zoom),
        paint(frame) {
          const clock = state.flight.tick - state.race.startTick;
          drawRush(frame);
          if (clock < 0) drawStartGridLabel(frame);
          else if (state.ghost) drawGhost(frame, state.ghost, clock);
          if (view.clearArea) drawRingPointers(frame, view.clearArea);
        },
      }),
      presentEvent: (event, outputs) => presentEvent(state, event, outputs),
      feel: { shake: false, slowMotion: false },
      attractMode: options.attractMode,
      result,
    });
    const { hudStore } = this.flight;
    this.toasts = hudStore.toasts;
    hudStore.learnt.steering.value = Object.keys(raceProgress.read(profile.value).races).length > 0;
    if (state.flight.tick === 0 && !hudStore.learnt.steering.value)
      this.toasts.push({ title: t('A ring’s middle refills the turbo') });
    const resultActions: readonly ActionName[] = state.design ? ['retry'] : ['retry', 'next'];
    this.ui = {
      actions: [...RACING_ACTIONS, ...PLAY_ACTIONS],
      steering: STEERING,
      offered: (screen) =>
        screen === 'play' ? [...PLAY_ACTIONS, ...RACING_ACTIONS] : screen === 'result' ? resultActions : [],
      handlers: {
        retry: () => launcher.retry(retryRaceSetup(state, raceProgress.read(profile.value))),
        next() {
          const course = (state.course % COURSES.length) + 1;
          chooseCourse(host, course);
          launcher.begin('races', newRaceSetup(raceProgress.read(profile.value), { course }));
        },
        back: () => host.screen.value === 'result' && menus.choose('races'),
      },
      hud: () => <RaceHud key={this} hudStore={hudStore} timing={this.timing} />,
      result,
    };
  }

  command(state: RaceState, input: InputSample): FlightCommand {
    return this.flight.command(state, { ...input, tap: null });
  }

  tick(state: RaceState, events: readonly RaceModeEvent[]): void {
    this.flight.tick(state, events);
    if (!this.options.attractMode) this.hazardSounds.tick(trackOf(state).hazards, state.flight);
  }

  draw(state: RaceState, blend: number): void {
    this.flight.draw(state, blend);
    if (!this.options.attractMode) this.timing.update(state);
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

export default defineGame({
  rules,
  present: (state, context, options) => new RacePresentation(state, context, options),
  loadEditor: () => import('./editor'),
  startScreen: RacesStartScreen,
  setup: (profile) => newRaceSetup(raceProgress.read(profile), chosenVenue(profile)),
  isChosen: (head, profile) => isChosenRace(head, raceProgress.read(profile), chosenVenue(profile)),
  course: ({ course }) => course,
  recordKey: ({ course, day }) => (day ? DAILY_RECORD + day : recordKey('races', course)),
  recordName: (key) => (key.startsWith(DAILY_RECORD) ? dailyName(key.slice(DAILY_RECORD.length)) : undefined),
  isSeedRecord: (key) => key.startsWith(DAILY_RECORD),
  isMilestone: (event) => event.type === 'mode' && event.own.type === 'finish',
  profileChange(state, profile) {
    const change = progressAfter(state, raceProgress.read(profile));
    return change && raceProgress.write(profile, change);
  },
  ship: ({ flight }) => flight.player,
  scoreText: formatClock,
  challengeResult: (state) => (makesChallenge(state) ? challengeResultOfRace(state) : null),
  describeChallenge(result: RaceChallengeResult) {
    const { design, level, ticks, log } = result;
    // A design's title goes before the label, so its world is what is left to say.
    const course = design ? worldName(design.world) : venueName(result);
    return {
      gameLabel: t('Race · {course} · {rivals}', { course, rivals: RIVAL_LEVEL_NAMES[level]() }),
      resultText: formatLap(ticks),
      caveat: log === undefined ? t('The race was too long for a link, so the ghost only keeps its pace.') : undefined,
    };
  },
});
