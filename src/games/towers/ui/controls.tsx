// Tower Defense's controls. What they show follows what is in hand.

import type { ReadonlySignal } from '@preact/signals';
import { Ban, Check } from 'lucide-preact';
import type { VNode } from 'preact';
import * as drawings from '../view/drawings';
import { priceOf, whyRefused } from '../sim/orders';
import {
  TOWER_KINDS,
  type Branch,
  type CreepKind,
  type Order,
  type Tower,
  type TowerKind,
  type TowersState,
} from '../sim/state';
import { CREEPS, towerStats, TOWERS } from '../content/units';
import { nextWave } from '../sim/waves';
import { formatCount } from '@/engine/i18n/numbers';
import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { Portrait } from '@/engine/ui/model-portrait';
import type { ScreenProps } from '@/engine/ui/menu';
import { ActionButton } from '@/engine/cabinet/frame';
import type { TowersSelection } from './selection';
import './controls.css';

export const TOWER_ACTIONS = ['tower1', 'tower2', 'tower3', 'tower4', 'tower5', 'tower6'] as const;
export const TOWER_ICONS = Object.fromEntries(
  TOWER_ACTIONS.map((action, at) => [action, (): VNode => <Portrait of={`${TOWER_KINDS[at]}Tower`} from={drawings} />]),
);

const COUNTER_TOWERS: Record<CreepKind, TowerKind> = {
  grunt: 'laser',
  runner: 'frost',
  brute: 'rail',
  swarm: 'arc',
  flyer: 'flak',
  boss: 'rail',
};

export interface TowersControlsProps extends ScreenProps {
  selection: TowersSelection;
  /** Set afresh a few times a second, since the state is changed in place. */
  hudState: ReadonlySignal<{ state: TowersState }>;
  speed: ReadonlySignal<number>;
}

function TowerPalette({ host, selection, hudState }: TowersControlsProps): VNode {
  const held = selection.selected.value;
  return (
    <div class="tower-palette">
      {TOWER_KINDS.map((kind, index) => {
        const {
          name,
          prices: [price],
        } = TOWERS[kind];
        return (
          <ActionButton
            key={kind}
            host={host}
            action={TOWER_ACTIONS[index] ?? 'tower1'}
            label={null}
            dimmed={price > hudState.value.state.gold}
            pressed={!!held && 'kind' in held && held.kind === kind}
          >
            <Portrait of={`${kind}Tower`} from={drawings} />
            <em>{name}</em>
            <small>{price}</small>
          </ActionButton>
        );
      })}
    </div>
  );
}

function WavePanel({ host, hudState, speed }: TowersControlsProps): VNode {
  const { state } = hudState.value;
  const { number, groups, ticksLeft } = nextWave(state);
  // Each kind first comes alone, which is when there is room to say what answers it.
  const lone = groups.length === 1 ? groups[0]?.kind : undefined;
  const bounty = -priceOf(state, { type: 'wave' });
  const wait = Math.ceil(state.strikeTicks / TICKS_PER_SECOND);
  const built = state.towers.length > 0;
  const opening = built ? 'Build more, or tap Go' : 'Tap a square to build';
  return (
    <>
      <div class="panel-info">
        <strong>
          {ticksLeft === null ? opening : `Wave ${number} in ${Math.ceil(ticksLeft / TICKS_PER_SECOND)} s`}
        </strong>
        <p>
          {groups.map(({ kind, count }) => (
            <span key={kind} role="img" aria-label={`${count} ${CREEPS[kind].name}`}>
              <Portrait of={kind} from={drawings} />
              {`×${count}`}
            </span>
          ))}
          {lone && `${CREEPS[lone].text}: try ${TOWERS[COUNTER_TOWERS[lone]].name}`}
        </p>
      </div>
      <div class="panel-actions">
        <ActionButton host={host} action="strike" label={null} dimmed={wait > 0 || state.wave === 0}>
          <ACTION_ICONS.strike />
          <em>Strike</em>
          {wait > 0 && <small>{wait}</small>}
        </ActionButton>
        <ActionButton host={host} action="speed" label={null}>
          <em>Speed</em>
          <b>{`${speed.value}×`}</b>
        </ActionButton>
        <ActionButton
          host={host}
          action="wave"
          dimmed={whyRefused(state, { type: 'wave' }) !== null}
          pressed={ticksLeft === null && built ? true : undefined}
        >
          <ACTION_ICONS.wave />
          <em>{ticksLeft === null ? 'Go' : 'Next'}</em>
          {bounty > 0 && <small>{`+${bounty}`}</small>}
        </ActionButton>
      </div>
    </>
  );
}

function PlacementPanel({ host, selection }: TowersControlsProps): VNode | null {
  const held = selection.selected.value;
  if (!held || !('tool' in held)) return null;
  const refusal = held.tool.refusal.value;
  const { name, text } =
    held.kind === 'strike' ? { name: 'Strike', text: 'Tap where it should fall.' } : TOWERS[held.kind];
  return (
    <>
      <div class="panel-info">
        <strong>
          {refusal ? <Ban /> : <Check />}
          {refusal ?? name}
        </strong>
        <p>{text}</p>
      </div>
      <div class="panel-actions">
        <ActionButton host={host} action="cancel" />
        <ActionButton host={host} action="confirm" label={null} dimmed={refusal !== null}>
          <b>{held.kind === 'strike' ? 'Fire' : 'Build'}</b>
          {held.kind !== 'strike' && <small>{TOWERS[held.kind].prices[0]}</small>}
        </ActionButton>
      </div>
    </>
  );
}

function TowerPanel({ host, hudState, tower }: TowersControlsProps & { tower: Tower }): VNode {
  const { state } = hudState.value;
  const { id, kind, tier, branch, priority } = tower;
  const { name, branches } = TOWERS[kind];
  const perSecond = (figures: ReturnType<typeof towerStats>): string =>
    formatCount(figures.damage / figures.reloadSeconds);
  const deal = (action: 'upgrade' | 'branch' | 'sell' | 'priority', label: string, order: Order): VNode => {
    const price = priceOf(state, order);
    return (
      <ActionButton host={host} action={action} label={null} dimmed={whyRefused(state, order) !== null}>
        <b>{label}</b>
        <small>{price === 0 ? 'Max' : price < 0 ? `+${-price}` : price}</small>
      </ActionButton>
    );
  };
  const upgrade = (to: Branch): Order => ({ type: 'upgrade', id, branch: to });
  return (
    <>
      <div class="panel-info">
        {tier !== 2 && <strong>{tier === 3 ? `${name}: ${branches[branch ?? 0].name}` : name}</strong>}
        {tier === 1 && (
          <p>{`Damage a second: ${perSecond(towerStats(tower))} › ${perSecond(towerStats({ kind, tier: 2, branch: null }))}`}</p>
        )}
        {tier === 2 && branches.map((one) => <p key={one.name}>{`${one.name}: ${one.text}`}</p>)}
        {tier === 3 && <p>{branches[branch ?? 0].text}</p>}
      </div>
      <div class="panel-actions">
        <ActionButton host={host} action="cancel" />
      </div>
      <div class="tower-palette tower-orders">
        {deal('sell', 'Sell', { type: 'sell', id })}
        <ActionButton host={host} action="priority" label={null}>
          <b>Target</b>
          <small>{priority}</small>
        </ActionButton>
        {deal('upgrade', tier === 2 ? branches[0].name : 'Upgrade', upgrade(0))}
        {tier === 2 ? deal('branch', branches[1].name, upgrade(1)) : <i />}
      </div>
    </>
  );
}

export function TowersControls(props: TowersControlsProps): VNode {
  const { tower, tool } = props.selection;
  return (
    <div class={`controls towers-controls ${tool ? (tool.refusal.value ? 'unlawful' : 'lawful') : ''}`}>
      {tower ? (
        <TowerPanel {...props} tower={tower} />
      ) : tool ? (
        <PlacementPanel {...props} />
      ) : (
        <WavePanel {...props} />
      )}
      {!tower && <TowerPalette {...props} />}
    </div>
  );
}
