// The shared start and result screen, with the tour's maps and stars in it.

import { Infinity as Endless, Orbit } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  CabinetStartScreen,
  challengeToRetry,
  CourseTile,
  type OwnStartScreenProps,
} from '@/engine/cabinet/start-and-result-screen';
import { useHost } from '@/engine/game/host';
import { formatCount } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { MAPS } from '../content/maps';
import { STARS_PER_MAP, TOUR, tourStop, towersWithheldAt, type TourStop } from '../content/tour';
import {
  chosenCourse,
  earnsStars,
  isOpen,
  nextStop,
  starsOn,
  starsWon,
  totalStars,
  tourProgress,
  type TourProgress,
} from '../save/progress';
import { courseMap } from '../sim/map';
import type { TowersState } from '../sim/state';
import { TOUR_NAMES } from '../text/maps';
import { nextOpeningText, nextStarText } from '../text/stars';
import { TOWER_TEXT } from '../text/units';
import { TowerPicture } from './controls';
import { MapThumbnail } from './map-thumbnail';
import { StarLock, Stars } from './stars';
import './start-screen.css';

type Props = OwnStartScreenProps<TowersState>;

function StopTile({ stop, chosen }: { stop: TourStop; chosen: number }): VNode {
  const host = useHost();
  const progress = tourProgress.read(host.profile.value);
  const open = isOpen(progress, stop);
  return (
    <Button
      class="tile towers-tile"
      pressed={stop.course === chosen}
      dimmed={!open}
      onPress={() => open && host.menus.chooseCourse('towers', stop.course)}
    >
      <MapThumbnail course={stop.course} />
      <span>
        {TOUR_NAMES[stop.id]()}
        {open ? <Stars won={starsOn(progress, stop)} /> : <StarLock stars={stop.starsToOpen} />}
      </span>
    </Button>
  );
}

function TourTile(): VNode {
  const host = useHost();
  const stars = totalStars(tourProgress.read(host.profile.value));
  const open = async (): Promise<void> => {
    const { TourPage } = await import('./tour-page');
    host.openPage(() => <TourPage />);
  };
  return (
    <Button class="tile towers-tile towers-tour-tile" onPress={() => void host.launcher.withProgress(open)}>
      <Orbit />
      <span>
        {t('Tour')}
        <small>{t('{stars} of {all} stars', { stars, all: TOUR.length * STARS_PER_MAP })}</small>
      </span>
    </Button>
  );
}

function ClassicTile(): VNode {
  const { menus } = useHost();
  return (
    <Button class="tile towers-tile" onPress={() => menus.chooseCourse('towers', 1)}>
      <Endless />
      <span>
        {t('Classic')}
        <small>{t('Endless waves')}</small>
      </span>
    </Button>
  );
}

function StartScreen({ meta, content }: Props): VNode {
  const { profile, menus } = useHost();
  const course = chosenCourse(profile.value);
  const stop = tourStop(course);
  // Attract mode plays the course that is stored.
  useLayoutEffect(() => {
    if (profile.value.courses['towers'] !== course) menus.chooseCourse('towers', course);
  }, [course]);
  const tiles = stop ? (
    <>
      {TOUR.filter(({ world }) => world === stop.world).map((one) => (
        <StopTile key={one.id} stop={one} chosen={course} />
      ))}
      <TourTile />
      <ClassicTile />
    </>
  ) : (
    <>
      <ClassicTiles meta={meta} content={content} />
      <TourTile />
    </>
  );
  const count = courseMap(course).waves.length;
  const instructions = (): string =>
    t('Build towers, and hold off {count, plural, one {# wave} other {# waves}}.', { count });
  return <CabinetStartScreen meta={meta} content={{ ...content, instructions }} course={course} tiles={tiles} />;
}

function ClassicTiles({ meta, content }: Props): VNode {
  return (
    <>
      {MAPS.map(({ id }, index) => (
        <CourseTile key={id} meta={meta} content={content} course={index + 1} />
      ))}
    </>
  );
}

/** The news under a held map's stars: a tower that they have opened, or else what the next will bring. */
function Reward({ state, progress }: { state: TowersState; progress: TourProgress }): VNode {
  const [won, stars] = [starsWon(state), totalStars(progress)];
  if (useHost().session.practice.value) return <>{t('Practice earns no stars')}</>;
  if (!earnsStars(state, progress)) return <>{t('Ahead of your tour, so the stars are not kept')}</>;
  const opened = state.withheld.findLast((kind) => !towersWithheldAt(stars).includes(kind));
  if (!opened) return <>{won < STARS_PER_MAP ? nextStarText(won) : nextOpeningText(stars)}</>;
  return (
    <b class="towers-opened">
      <TowerPicture kind={opened} />
      {t('New tower: {tower}', { tower: TOWER_TEXT[opened].name() })}
    </b>
  );
}

function TourResult({ meta, content, ended, stop }: Required<Props> & { stop: TourStop }): VNode {
  const host = useHost();
  const { state, score } = ended;
  const progress = tourProgress.read(host.profile.value);
  const won = starsWon(state);
  const retrying = challengeToRetry(host, meta, stop.course);
  const following = tourStop(stop.course + 1);
  const onward = following && isOpen(progress, following) ? following : nextStop(progress);
  useLayoutEffect(() => {
    const isChosen = host.profile.value.courses['towers'] === onward?.course;
    if (won > 0 && onward && !retrying && !isChosen) host.menus.chooseCourse('towers', onward.course);
  }, []);
  const chosen = retrying ? stop.course : chosenCourse(host.profile.value);
  const other = onward && onward !== stop ? onward : following;
  const tiles = (
    <>
      <StopTile stop={stop} chosen={chosen} />
      {other && <StopTile stop={other} chosen={chosen} />}
      <TourTile />
    </>
  );
  const own = {
    ...content,
    title: TOUR_NAMES[stop.id],
    instructions: () => nextStarText(0),
    startLabel: () => (chosen === stop.course ? t('Play again') : t('Next map')),
  };
  const screen = { meta, content: own, course: stop.course, tiles };
  if (won === 0) return <CabinetStartScreen {...screen} ended={ended} />;
  const values = { lives: state.lives, score: formatCount(score) };
  const summary = host.session.newRecord.value
    ? t('{lives, plural, one {# life} other {# lives}} kept, and a record of {score}', values)
    : t('{lives, plural, one {# life} other {# lives}} kept, and a score of {score}', values);
  const award = { figure: <Stars won={won} />, note: <Reward state={state} progress={progress} /> };
  return <CabinetStartScreen {...screen} ended={{ ...ended, summary }} award={award} />;
}

export function TowersStartScreen(props: Props): VNode {
  const { ended } = props;
  if (!ended) return <StartScreen {...props} />;
  const stop = tourStop(ended.course);
  if (stop) return <TourResult {...props} ended={ended} stop={stop} />;
  return <CabinetStartScreen {...props} tiles={<ClassicTiles {...props} />} />;
}
