// The whole tour: eight worlds with two maps each, their stars and locks, and what opens next.

import { useSignal } from '@preact/signals';
import { ArrowLeft, Play, Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { rowAt } from '@/engine/sim/one-based-lookup';
import { ActionButton } from '@/engine/ui/action-button';
import { Button } from '@/engine/ui/button';
import { Menu } from '@/engine/ui/menu';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { worldName } from '@/space/text/world-names';
import { WorldPicture } from '@/space/world-picture/world-picture';
import { STARS_FOR_TOWER, STARS_PER_MAP, TOUR, tourStop, type TourStop } from '../content/tour';
import { TOWER_KINDS } from '../content/units';
import { chosenCourse, isOpen, nextStop, starsOn, totalStars, tourProgress, type TourProgress } from '../save/progress';
import { lawLine } from '../text/laws';
import { TOUR_NAMES } from '../text/maps';
import { nextOpeningText, nextStarText } from '../text/stars';
import { MAP_IDEAS } from '../text/map-ideas';
import { TOWER_TEXT } from '../text/units';
import { TowerPicture } from './controls';
import { MapThumbnail } from './map-thumbnail';
import { StarLock, Stars } from './stars';
import './tour-page.css';

interface WorldProps {
  world: number;
  progress: TourProgress;
  shown: TourStop;
  onShow: (stop: TourStop) => void;
}

function World({ world, progress, shown, onShow }: WorldProps): VNode {
  const stops = TOUR.filter((stop) => stop.world === world);
  const isReached = stops.some((stop) => isOpen(progress, stop));
  return (
    <div
      class={isReached ? 'towers-world' : 'towers-world towers-unreached'}
      role="group"
      aria-label={worldName(world)}
    >
      <WorldPicture world={world} size="small" />
      <b aria-hidden="true">{worldName(world)}</b>
      {stops.map((stop) => {
        const [open, won] = [isOpen(progress, stop), starsOn(progress, stop)];
        return (
          <Button
            key={stop.id}
            class={open && won === 0 ? 'tile towers-unplayed' : 'tile'}
            label={TOUR_NAMES[stop.id]()}
            pressed={stop === shown}
            dimmed={!open}
            onPress={() => onShow(stop)}
          >
            <MapThumbnail course={stop.course} />
            {open ? <Stars won={won} /> : <StarLock stars={stop.starsToOpen} />}
          </Button>
        );
      })}
    </div>
  );
}

function Arsenal({ stars }: { stars: number }): VNode {
  return (
    <ul class="towers-arsenal">
      {TOWER_KINDS.toSorted((a, b) => STARS_FOR_TOWER[a] - STARS_FOR_TOWER[b]).map((kind) => {
        const isLocked = stars < STARS_FOR_TOWER[kind];
        return (
          <li key={kind} class={isLocked ? 'towers-unreached' : undefined}>
            <TowerPicture kind={kind} />
            <span class={isLocked ? 'spoken' : undefined}>{TOWER_TEXT[kind].name()}</span>
            {isLocked && <StarLock stars={STARS_FOR_TOWER[kind]} />}
          </li>
        );
      })}
    </ul>
  );
}

export function TourPage(): VNode {
  const { profile, menus, launcher } = useHost();
  const progress = tourProgress.read(profile.value);
  const stars = totalStars(progress);
  const shown = useSignal(tourStop(chosenCourse(profile.value)) ?? nextStop(progress) ?? rowAt(TOUR, 1, 'map'));
  const stop = shown.value;
  const open = isOpen(progress, stop);
  const show = (one: TourStop): void => {
    shown.value = one;
    if (isOpen(progress, one)) menus.chooseCourse('towers', one.course);
  };
  const play = (): void => {
    if (!open) return;
    menus.chooseCourse('towers', stop.course);
    launcher.begin('towers');
  };
  const heading = (
    <>
      <h1>{t('Tour')}</h1>
      <p>{nextOpeningText(stars)}</p>
      <strong
        class="towers-stars"
        role="img"
        aria-label={t('{won, plural, one {# star} other {# stars}}', { won: stars })}
      >
        <Star class="towers-won" />
        {`${stars}/${TOUR.length * STARS_PER_MAP}`}
      </strong>
    </>
  );
  const count = stop.starsToOpen - stars;
  const actions = (
    <>
      <div class="towers-brief" role="status">
        <h2>{TOUR_NAMES[stop.id]()}</h2>
        <small>
          {open
            ? nextStarText(starsOn(progress, stop))
            : t('{count, plural, one {Needs # more star} other {Needs # more stars}}', { count })}
        </small>
        <p>{MAP_IDEAS[stop.id]()}</p>
        <p>{lawLine(stop.world)}</p>
      </div>
      <ActionButton class="wide" action="back" label={t('Back')}>
        <ArrowLeft />
      </ActionButton>
      <Button class="wide primary" dimmed={!open} onPress={play} focused>
        <Play /> {t('Play')}
      </Button>
    </>
  );
  return (
    <Menu name="towers-tour" heading={heading} actions={actions}>
      <div class="towers-worlds">
        {WORLD_NUMBERS.map((world) => (
          <World key={world} world={world} progress={progress} shown={stop} onShow={show} />
        ))}
      </div>
      <Arsenal stars={stars} />
    </Menu>
  );
}
