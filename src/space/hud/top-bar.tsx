// The top of the HUD: readouts, gauges, the mission card and the toasts.

import { ArrowRight, Check, ChevronsRight, Heart, Hexagon, Navigation, Shield, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Mission } from '../sim/scene';
import type { ActionName } from '@/engine/input/actions';
import { chipsFor } from '@/engine/input/key-chips';
import { Button, Chips } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { ActionButton } from '@/engine/ui/action-button';
import type { FlightHudStore } from './flight-hud-store';
import { Face } from './hud-button';

export interface HudProps {
  hudStore: FlightHudStore;
}

const MISSION_ACTION_ICONS = {
  aim: ACTION_ICONS.next,
  fly: Navigation,
  mine: ACTION_ICONS.drones,
  order: ChevronsRight,
  dock: ACTION_ICONS.dock,
};

function actionNameFor(nextAction: Mission['nextAction']): ActionName {
  return nextAction === 'dock' ? nextAction : 'next';
}

/** `children` is a game's own readout, which takes the score's place. */
export function Readouts({ hudStore, children }: HudProps & { children?: ComponentChildren }): VNode {
  const { hull, shield, totals } = hudStore;
  return (
    <div class="readouts" translate={false}>
      <p class={hull.critical.value ? 'vital hull critical' : 'vital hull'}>
        <Heart aria-label={t('Hull')} role="img" />
        <i class="bar" style={hull.bar} />
        <b>{hull.amount}</b>
      </p>
      {children ?? (
        <p class="score">
          <Trophy aria-label={t('Score')} role="img" />
          <b>{totals.score}</b>
          <em key={totals.combo.value}>{totals.combo}</em>
        </p>
      )}
      <p class="vital shield">
        <Shield aria-label={t('Shield')} role="img" />
        <i class="bar" style={shield.bar} />
        <b>{shield.amount}</b>
      </p>
      <p class="salvage">
        <Hexagon aria-label={t('Salvage')} role="img" />
        <b>{totals.salvage}</b>
      </p>
    </div>
  );
}

/** The flagship's bar, and the gauge of a coming flare or a dose of radiation. */
export function Gauges({ hudStore: { flagship, hazardGauge } }: HudProps): VNode {
  return (
    <div class="bars">
      {flagship.name.value && (
        <p class={flagship.open.value ? 'flagship open' : 'flagship'}>
          <b>{flagship.name}</b>
          <i class="bar" style={flagship.bar} />
        </p>
      )}
      {hazardGauge.kind.value && (
        <p class={`flagship gauge ${hazardGauge.kind.value}`}>
          <b>{hazardGauge.label}</b>
          <i class="bar" style={hazardGauge.bar} />
        </p>
      )}
    </div>
  );
}

export function MissionLine({ hudStore: { missionCard } }: HudProps): VNode {
  return (
    <p>
      <strong>{missionCard.step}</strong>
      <span>
        <b class={missionCard.near.value ? 'distance near' : 'distance'} translate={false}>
          {missionCard.distance}
        </b>
        <i style={missionCard.arrow}>
          <ArrowRight />
        </i>
        {missionCard.word}
      </span>
    </p>
  );
}

export function MissionCard({ hudStore }: HudProps): VNode {
  const host = useHost();
  const { missionCard, details, learnt } = hudStore;
  const nextAction = missionCard.nextAction.value;
  const [action, Icon] = [actionNameFor(nextAction), MISSION_ACTION_ICONS[nextAction]];
  const classes = nextAction === 'fly' && !learnt.autopilot.value ? 'step urged' : 'step';
  return (
    <div class="card">
      <MissionLine hudStore={hudStore} />
      <Button instant class={classes} label={details.next.value} action={action} onPress={() => host.act(action)}>
        <Face icon={Icon} word={missionCard.nextWord.value} />
      </Button>
      <ActionButton instant class="" action="details" expanded={details.open.value}>
        <Face spoken icon={ACTION_ICONS.details} word={t('Details')} />
      </ActionButton>
    </div>
  );
}

export function MissionDetails({ hudStore: { missionCard, details } }: HudProps): VNode | null {
  if (!details.open.value) return null;
  return (
    <div class="details">
      <strong>{details.heading}</strong>
      <span>
        <Chips keys={chipsFor(actionNameFor(missionCard.nextAction.value))} /> {details.next}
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

export function ToastLines({ hudStore }: HudProps): VNode {
  const { toast, danger, banner } = hudStore.toastLines;
  return (
    <div class="toast-area" role="status">
      <p class={danger.value ? 'toast danger' : 'toast'}>{toast.value && <span>{toast.value}</span>}</p>
      <p class="banner">{banner.value && <span key={banner.value}>{banner.value}</span>}</p>
    </div>
  );
}
