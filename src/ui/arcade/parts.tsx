// The pieces that a run's screens share.

import { Hexagon, Lock, LockOpen, Trophy } from 'lucide-preact';
import type { ComponentChildren, TargetedPointerEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { CARDS } from '../../content/cards';
import { SHIPS } from '../../content/ships';
import { UNLOCKS, type Unlock } from '../../content/unlocks';
import { worldAt, WORLDS } from '../../content/worlds';
import { formatCount } from '../../core/counts';
import { distance, type Point } from '../../core/vector';
import { ACTIONS } from '../../input/actions';
import type { ArcadeState } from '../../modes/arcade/state';
import { Button } from '../button';
import { ICONS } from '../icons';
import { Planet } from '../planet';
import type { ScreenProps } from '../screens/parts';
import { Picture } from '../shop/shop';
import type { BridgeProps } from './bridge';
import { faceOf } from './card-looks';
import { nearestUnlock, prizeOf } from './plan';
import './parts.css';

/** A finger that travels farther than this was steering, not choosing. */
const TAP_PIXELS = 28;

function placeOf({ clientX, clientY }: TargetedPointerEvent<HTMLElement>): Point {
  return { x: clientX, y: clientY };
}

export function PauseButton({ shell }: ScreenProps): VNode {
  return (
    <Button instant class="corner" label={ACTIONS.pause.label} action="pause" onPress={() => shell.act('pause')}>
      <ICONS.pause />
    </Button>
  );
}

interface StopProps extends BridgeProps {
  name: string;
  title: string;
  children: ComponentChildren;
}

/** A menu in the middle of a run. Its buttons never hear of a finger that landed too soon, or that was steering. */
export function Stop({ bridge, name, title, children }: StopProps): VNode {
  const { score, flight } = bridge.read();
  const landings = useRef(new Map<number, Point>()).current;
  return (
    <section
      class={`console stop ${name}`}
      aria-label={title}
      onPointerDownCapture={(event) => {
        if (!bridge.guard.stops()) landings.set(event.pointerId, placeOf(event));
      }}
      onPointerUpCapture={(event) => {
        const landing = landings.get(event.pointerId);
        landings.delete(event.pointerId);
        if (!landing || distance(landing, placeOf(event)) > TAP_PIXELS) event.stopPropagation();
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
        <PauseButton shell={bridge.shell} />
      </header>
      {children}
    </section>
  );
}

/** The worlds freed, each with its grade, and a place for each that is still to come. Endless shows its last eight. */
export function Trail({ run: { reports } }: { run: Pick<ArcadeState, 'reports'> }): VNode {
  const shown = reports.slice(-WORLDS.length);
  return (
    <ol class="trail" aria-label={`Worlds freed: ${reports.length}`}>
      {WORLDS.map((_, index) => {
        const report = shown[index];
        if (!report)
          return <li key={index} class={index === shown.length ? 'ahead next' : 'ahead'} aria-hidden="true" />;
        return (
          <li key={index} aria-label={`${worldAt(report.world).name}, grade ${report.grade}`}>
            <Planet world={report.world} />
            <b class={`grade ${report.grade}`}>{report.grade}</b>
          </li>
        );
      })}
    </ol>
  );
}

function Prize({ unlock }: { unlock: Unlock }): VNode {
  return (
    <span>
      <Picture card={'ship' in unlock ? { picture: unlock.ship } : faceOf(unlock.card)} />
      {'ship' in unlock ? SHIPS[unlock.ship].name : CARDS[unlock.card].name}
    </span>
  );
}

/** A reason to fly again, for a run that unlocked nothing. */
export function NextUnlock({ shell }: ScreenProps): VNode | null {
  const { value: profile } = shell.profile;
  const unlock = nearestUnlock(profile);
  if (!unlock || profile.unveiled.length > 0) return null;
  return (
    <p class="unveiled ahead">
      <strong>
        <Lock /> {unlock.text} to unlock
      </strong>
      <Prize unlock={unlock} />
    </p>
  );
}

export function Unveiled({ shell }: ScreenProps): VNode | null {
  const unlocks = UNLOCKS.filter((unlock) => shell.profile.value.unveiled.includes(prizeOf(unlock)));
  if (unlocks.length === 0) return null;
  return (
    <p class="unveiled" role="status">
      <strong>
        <LockOpen /> Unlocked
      </strong>
      {unlocks.map((unlock) => (
        <Prize key={prizeOf(unlock)} unlock={unlock} />
      ))}
    </p>
  );
}
