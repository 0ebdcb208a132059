// The top of the HUD: readouts, the flagship's bar, the mission card and the news.

import {
  ArrowRight,
  Check,
  ChevronsRight,
  Heart,
  Hexagon,
  Navigation,
  Shield,
  Trophy,
  type LucideIcon,
} from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Mission } from '../sim/scene';
import { ACTIONS, type ActionName } from '@/engine/input/actions';
import { chipsFor } from '@/engine/input/key-chips';
import { Button, Chips } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import type { GameHost } from '@/engine/game/host';
import type { FlightHudStore } from './flight-hud-store';

export interface HudProps {
  host: GameHost;
  hudStore: FlightHudStore;
}

const MISSION_ACTION_ICONS: Record<Mission['deed'], LucideIcon> = {
  aim: ACTION_ICONS.next,
  fly: Navigation,
  mine: ACTION_ICONS.drones,
  order: ChevronsRight,
  dock: ACTION_ICONS.dock,
};

function actionNameFor(deed: Mission['deed']): ActionName {
  return deed === 'dock' ? deed : 'next';
}

/** A mode may put a figure of its own in the score's place. */
export function Readouts({
  hudStore: { hull, shield, totals },
  children,
}: HudProps & { children?: ComponentChildren }): VNode {
  return (
    <div class="readouts">
      <p class={hull.critical.value ? 'vital hull critical' : 'vital hull'}>
        <Heart aria-label="Hull" role="img" />
        <i class="bar" style={hull.bar} />
        <b>{hull.figure}</b>
      </p>
      {children ?? (
        <p class="score">
          <Trophy aria-label="Score" role="img" />
          <b>{totals.score}</b>
          <em key={totals.combo.value}>{totals.combo}</em>
        </p>
      )}
      <p class="vital shield">
        <Shield aria-label="Shield" role="img" />
        <i class="bar" style={shield.bar} />
        <b>{shield.figure}</b>
      </p>
      <p class="salvage">
        <Hexagon aria-label="Salvage" role="img" />
        <b>{totals.salvage}</b>
      </p>
    </div>
  );
}

export function FlagshipBar({ hudStore: { flagship } }: HudProps): VNode {
  return (
    <p class={flagship.open.value ? 'flagship open' : 'flagship'}>
      <b>{flagship.name}</b>
      <i class="bar" style={flagship.bar} />
    </p>
  );
}

export function MissionCard({ host, hudStore: { missionCard, details, learnt } }: HudProps): VNode {
  const deed = missionCard.deed.value;
  const [key, Icon] = [actionNameFor(deed), MISSION_ACTION_ICONS[deed]];
  const urged = deed === 'fly' && !learnt.autopilot.value;
  return (
    <div class="card">
      <p>
        <strong>{missionCard.step}</strong>
        <span>
          <b class={missionCard.near.value ? 'distance near' : 'distance'}>{missionCard.distance}</b>
          <i style={missionCard.arrow}>
            <ArrowRight />
          </i>
          {missionCard.word}
        </span>
      </p>
      <Button
        instant
        class={urged ? 'step urged' : 'step'}
        label={details.next.value}
        action={key}
        onPress={() => host.act(key)}
      >
        <Icon />
      </Button>
      <Button
        instant
        class=""
        label={ACTIONS.details.label()}
        action="details"
        expanded={details.open.value}
        onPress={() => host.act('details')}
      >
        <ACTION_ICONS.details />
      </Button>
    </div>
  );
}

export function MissionDetails({ hudStore: { missionCard, details } }: HudProps): VNode | null {
  if (!details.open.value) return null;
  return (
    <div class="details">
      <strong>{details.place}</strong>
      <span>
        <Chips keys={chipsFor(actionNameFor(missionCard.deed.value))} /> {details.next}
      </span>
      <ol>
        {details.track.value.map(({ name, state }) => (
          <li key={name} class={state} aria-current={state === 'now' ? 'step' : undefined}>
            {state === 'done' && <Check />}
            {name}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function ToastLines({ hudStore: { toastLines } }: HudProps): VNode {
  return (
    <div class="toast-area" role="status">
      <p class={toastLines.danger.value ? 'toast danger' : 'toast'}>
        {toastLines.news.value && <span>{toastLines.news.value}</span>}
      </p>
      <p class="banner">
        {toastLines.banner.value && <span key={toastLines.banner.value}>{toastLines.banner.value}</span>}
      </p>
    </div>
  );
}
