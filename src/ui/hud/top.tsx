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
import type { Mission } from '../../flight/scene';
import { ACTIONS, type ActionName } from '../../input/actions';
import { chipsFor } from '../../input/chips';
import { Button, Chips } from '../button';
import { ICONS } from '../icons';
import type { Shell } from '../shell';
import type { Readings } from './readings';

export interface HudProps {
  shell: Shell;
  readings: Readings;
}

const DEED_ICONS: Record<Mission['deed'], LucideIcon> = {
  aim: ICONS.next,
  fly: Navigation,
  mine: ICONS.drones,
  order: ChevronsRight,
  dock: ICONS.dock,
};

function keyFor(deed: Mission['deed']): ActionName {
  return deed === 'dock' ? deed : 'next';
}

/** A mode may put a figure of its own in the score's place. */
export function Readouts({
  readings: { hull, shield, purse },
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
          <b>{purse.score}</b>
          <em key={purse.combo.value}>{purse.combo}</em>
        </p>
      )}
      <p class="vital shield">
        <Shield aria-label="Shield" role="img" />
        <i class="bar" style={shield.bar} />
        <b>{shield.figure}</b>
      </p>
      <p class="salvage">
        <Hexagon aria-label="Salvage" role="img" />
        <b>{purse.salvage}</b>
      </p>
    </div>
  );
}

export function FlagshipBar({ readings: { flagship } }: HudProps): VNode {
  return (
    <p class={flagship.open.value ? 'flagship open' : 'flagship'}>
      <b>{flagship.name}</b>
      <i class="bar" style={flagship.bar} />
    </p>
  );
}

export function MissionCard({ shell, readings: { card, details, learnt } }: HudProps): VNode {
  const deed = card.deed.value;
  const [key, Icon] = [keyFor(deed), DEED_ICONS[deed]];
  const urged = deed === 'fly' && !learnt.autopilot.value;
  return (
    <div class="card">
      <p>
        <strong>{card.step}</strong>
        <span>
          <b class={card.near.value ? 'distance near' : 'distance'}>{card.distance}</b>
          <i style={card.arrow}>
            <ArrowRight />
          </i>
          {card.word}
        </span>
      </p>
      <Button
        instant
        class={urged ? 'step urged' : 'step'}
        label={details.next.value}
        action={key}
        onPress={() => shell.act(key)}
      >
        <Icon />
      </Button>
      <Button
        instant
        class=""
        label={ACTIONS.details.label}
        action="details"
        expanded={details.open.value}
        onPress={() => shell.act('details')}
      >
        <ICONS.details />
      </Button>
    </div>
  );
}

export function MissionDetails({ readings: { card, details } }: HudProps): VNode | null {
  if (!details.open.value) return null;
  return (
    <div class="details">
      <strong>{details.place}</strong>
      <span>
        <Chips keys={chipsFor(keyFor(card.deed.value))} /> {details.next}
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

export function NewsLines({ readings: { lines } }: HudProps): VNode {
  return (
    <div class="lines" role="status">
      <p class={lines.danger.value ? 'news danger' : 'news'}>{lines.news.value && <span>{lines.news.value}</span>}</p>
      <p class="banner">{lines.banner.value && <span key={lines.banner.value}>{lines.banner.value}</span>}</p>
    </div>
  );
}
