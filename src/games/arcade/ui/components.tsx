// The pieces that a run's screens share.

import { Hexagon, Lock, LockOpen, Trophy } from 'lucide-preact';
import type { ComponentChildren, TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { CARDS } from '../content/cards';
import { SHIPS } from '@/space/content/ships';
import { UNLOCKS, type Unlock } from '../content/unlocks';
import { worldAt, WORLDS } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import { distance, type Point } from '@/engine/sim/vector';
import { ACTIONS } from '@/engine/input/actions';
import type { ArcadeState } from '../sim/state';
import { Button } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import type { ScreenProps } from '@/engine/ui/menu';
import { ItemPicture } from '@/space/shop/shop';
import type { ArcadeHudProps } from './hud-store';
import { cardPictureOf } from './card-icons';
import { nearestUnlock, unlockedItemOf } from '../save/run-setup-and-progress';
import { arcadeProgress } from '../save/progress-schema';
import './components.css';

/** A finger that travels farther than this was steering, not choosing. */
const MAX_TAP_TRAVEL_PIXELS = 28;

function pointerPosition({ clientX, clientY }: TargetedPointerEvent<HTMLElement>): Point {
  return { x: clientX, y: clientY };
}

export function PauseButton({ host }: ScreenProps): VNode {
  return (
    <Button instant class="corner" label={ACTIONS.pause.label()} action="pause" onPress={() => host.act('pause')}>
      <ACTION_ICONS.pause />
    </Button>
  );
}

interface RunMenuProps extends ArcadeHudProps {
  name: string;
  title: string;
  children: ComponentChildren;
}

/** A menu in the middle of a run. Its buttons ignore a finger that landed too soon, or that was steering. */
export function RunMenu({ store, name, title, children }: RunMenuProps): VNode {
  const { score, flight } = store.read();
  const landings = useRef(new Map<number, Point>()).current;
  return (
    <section
      class={`console run-menu ${name}`}
      aria-label={title}
      onPointerDownCapture={(event) => {
        if (!store.tapGuard.blocks()) landings.set(event.pointerId, pointerPosition(event));
      }}
      onPointerUpCapture={(event) => {
        const landing = landings.get(event.pointerId);
        landings.delete(event.pointerId);
        if (!landing || distance(landing, pointerPosition(event)) > MAX_TAP_TRAVEL_PIXELS) event.stopPropagation();
      }}
    >
      <header>
        <div>
          <h1>{title}</h1>
          <p>
            <b class="salvage">
              <Hexagon aria-label="Salvage" role="img" />
              {formatCount(flight.kit.salvage)}
            </b>
            <b>
              <Trophy aria-label="Score" role="img" />
              {formatCount(score)}
            </b>
          </p>
        </div>
        <PauseButton host={store.host} />
      </header>
      {children}
    </section>
  );
}

/** The worlds freed, each with its grade, and a place for each that is still to come. Endless shows its last eight. */
export function RouteProgress({ run: { reports } }: { run: Pick<ArcadeState, 'reports'> }): VNode {
  const shown = reports.slice(-WORLDS.length);
  return (
    <ol class="route-progress" aria-label={`Worlds freed: ${reports.length}`}>
      {WORLDS.map((_, index) => {
        const report = shown[index];
        if (!report)
          return <li key={index} class={index === shown.length ? 'ahead next' : 'ahead'} aria-hidden="true" />;
        return (
          <li key={index} aria-label={`${worldAt(report.world).name}, grade ${report.grade}`}>
            <PlanetPortrait world={report.world} />
            <b class={`grade ${report.grade}`}>{report.grade}</b>
          </li>
        );
      })}
    </ol>
  );
}

function UnlockedItem({ unlock }: { unlock: Unlock }): VNode {
  return (
    <span>
      <ItemPicture card={'ship' in unlock ? { picture: unlock.ship } : cardPictureOf(unlock.card)} />
      {'ship' in unlock ? SHIPS[unlock.ship].name : CARDS[unlock.card].name}
    </span>
  );
}

/** A reason to fly again, for a run that unlocked nothing. */
export function NextUnlock({ host }: ScreenProps): VNode | null {
  const progress = arcadeProgress.read(host.profile.value);
  const unlock = nearestUnlock(progress);
  if (!unlock || progress.unveiled.length > 0) return null;
  return (
    <p class="unlock-notice ahead">
      <strong>
        <Lock /> {unlock.text} to unlock
      </strong>
      <UnlockedItem unlock={unlock} />
    </p>
  );
}

export function NewUnlocks({ host }: ScreenProps): VNode | null {
  const unlocks = UNLOCKS.filter((unlock) =>
    arcadeProgress.read(host.profile.value).unveiled.includes(unlockedItemOf(unlock)),
  );
  if (unlocks.length === 0) return null;
  return (
    <p class="unlock-notice" role="status">
      <strong>
        <LockOpen /> Unlocked
      </strong>
      {unlocks.map((unlock) => (
        <UnlockedItem key={unlockedItemOf(unlock)} unlock={unlock} />
      ))}
    </p>
  );
}
