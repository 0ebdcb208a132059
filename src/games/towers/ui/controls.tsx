// The palette of towers, and the panel above it, which follows the selection.

import type { ReadonlySignal } from '@preact/signals';
import { Ban, Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { CabinetKey } from '@/engine/cabinet/frame';
import { t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { Portrait } from '@/engine/ui/model-portrait';
import { TOWER_KINDS, TOWERS, towerStats, type CreepKind, type TowerKind } from '../content/units';
import type { Tower, TowersState } from '../sim/state';
import { nextWaveGroups } from '../sim/waves';
import { priceOf, whyRefused } from '../sim/orders';
import { CREEP_TEXT, PRIORITY_NAMES, STRIKE_TEXT, TOWER_TEXT } from '../text/units';
import * as drawings from '../view/drawings';
import { towerOrder, type TowersSelection } from './selection';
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

interface ControlsProps {
  selection: TowersSelection;
  /** A new wrapper is set a few times a second, because the state itself changes in place. */
  hudState: ReadonlySignal<{ state: TowersState }>;
  speed: ReadonlySignal<number>;
}

function TowerPalette({ selection, hudState }: ControlsProps): VNode {
  return (
    <div class="tower-palette">
      {TOWER_KINDS.map((kind, index) => {
        const [price] = TOWERS[kind].prices;
        const look = { dimmed: price > hudState.value.state.gold, pressed: selection.toolKind === kind };
        return (
          <CabinetKey key={kind} action={TOWER_ACTIONS[index] ?? 'tower1'} label={null} {...look}>
            <Portrait of={`${kind}Tower`} from={drawings} />
            <em>{TOWER_TEXT[kind].name()}</em>
            <small>{price}</small>
          </CabinetKey>
        );
      })}
    </div>
  );
}

function waveHeading({ wave, waveTicks, towers }: TowersState): string {
  if (waveTicks === null) return towers.length > 0 ? t('Build more, or tap Go') : t('Tap a square to build');
  return t('Wave {wave} in {seconds} s', { wave: wave + 1, seconds: Math.ceil(waveTicks / TICKS_PER_SECOND) });
}

function WavePanel({ hudState, speed }: ControlsProps): VNode {
  const { state } = hudState.value;
  const groups = nextWaveGroups(state);
  // Each kind first comes alone, which is when there is room to name the tower that counters it.
  const lone = groups.length === 1 ? groups[0]?.kind : undefined;
  const bounty = -priceOf(state, { type: 'wave' });
  const strikeSeconds = Math.ceil(state.strikeTicks / TICKS_PER_SECOND);
  const started = state.waveTicks !== null;
  const prompting = (!started && state.towers.length > 0) || undefined;
  return (
    <>
      <div class="panel-info">
        <strong>{waveHeading(state)}</strong>
        <p>
          {groups.map(({ kind, count }) => (
            <span key={kind} role="img" aria-label={t('{count} {creep}', { count, creep: CREEP_TEXT[kind].name() })}>
              <Portrait of={kind} from={drawings} />
              {`×${count}`}
            </span>
          ))}
          {lone &&
            t('{trait}: try {tower}', {
              trait: CREEP_TEXT[lone].description(),
              tower: TOWER_TEXT[COUNTER_TOWERS[lone]].name(),
            })}
        </p>
      </div>
      <div class="panel-actions">
        <CabinetKey action="strike" label={null} dimmed={strikeSeconds > 0 || state.wave === 0}>
          <ACTION_ICONS.strike />
          <em>{STRIKE_TEXT.name()}</em>
          {strikeSeconds > 0 && <small>{strikeSeconds}</small>}
        </CabinetKey>
        <CabinetKey action="speed" label={null}>
          <em>{t('Speed')}</em>
          <b>{`${speed.value}×`}</b>
        </CabinetKey>
        <CabinetKey action="wave" dimmed={whyRefused(state, { type: 'wave' }) !== null} pressed={prompting}>
          <ACTION_ICONS.wave />
          <em>{started ? t('Next') : t('Go')}</em>
          {bounty > 0 && <small>{`+${bounty}`}</small>}
        </CabinetKey>
      </div>
    </>
  );
}

function PlacementPanel({ kind, refusal }: { kind: TowerKind | 'strike'; refusal: string | null }): VNode {
  const { name, description } = kind === 'strike' ? STRIKE_TEXT : TOWER_TEXT[kind];
  return (
    <>
      <div class="panel-info">
        <strong>
          {refusal ? <Ban /> : <Check />}
          {refusal ?? name()}
        </strong>
        <p>{description()}</p>
      </div>
      <div class="panel-actions">
        <CabinetKey action="cancel" />
        <CabinetKey action="confirm" label={null} dimmed={refusal !== null}>
          <b>{kind === 'strike' ? t('Fire') : t('Build')}</b>
          {kind !== 'strike' && <small>{TOWERS[kind].prices[0]}</small>}
        </CabinetKey>
      </div>
    </>
  );
}

function TowerPanel({ hudState, tower }: ControlsProps & { tower: Tower }): VNode {
  const { state } = hudState.value;
  const { kind, tier, priority } = tower;
  const { name, branches } = TOWER_TEXT[kind];
  const branch = branches[tower.branch ?? 0];
  const damageAt = (at: 1 | 2): string => {
    const { damage, reloadSeconds } = towerStats({ kind, tier: at, branch: null });
    return formatCount(damage / reloadSeconds);
  };
  const orderButton = (action: 'upgrade' | 'branch' | 'sell', label: string): VNode => {
    const order = towerOrder(action, tower);
    const price = priceOf(state, order);
    return (
      <CabinetKey action={action} label={null} dimmed={whyRefused(state, order) !== null}>
        <b>{label}</b>
        <small>{price === 0 ? t('Max') : price < 0 ? `+${-price}` : price}</small>
      </CabinetKey>
    );
  };
  return (
    <>
      <div class="panel-info">
        {tier !== 2 && <strong>{tier === 3 ? `${name()}: ${branch.name()}` : name()}</strong>}
        {tier === 1 && <p>{t('Damage a second: {now} › {upgraded}', { now: damageAt(1), upgraded: damageAt(2) })}</p>}
        {tier === 2 && branches.map((one) => <p key={one}>{`${one.name()}: ${one.description()}`}</p>)}
        {tier === 3 && <p>{branch.description()}</p>}
      </div>
      <div class="panel-actions">
        <CabinetKey action="cancel" />
      </div>
      <div class="tower-palette tower-orders">
        {orderButton('sell', t('Sell'))}
        <CabinetKey action="priority" label={null}>
          <b>{t('Target')}</b>
          <small>{PRIORITY_NAMES[priority]()}</small>
        </CabinetKey>
        {orderButton('upgrade', tier === 2 ? branches[0].name() : t('Upgrade'))}
        {tier === 2 ? orderButton('branch', branches[1].name()) : <i />}
      </div>
    </>
  );
}

export function TowersControls(props: ControlsProps): VNode {
  const { tower, tool, toolKind } = props.selection;
  const refusal = tool?.refusal.value ?? null;
  return (
    <div class={`controls towers-controls ${tool ? (refusal ? 'unlawful' : 'lawful') : ''}`}>
      {tower && <TowerPanel {...props} tower={tower} />}
      {!tower && (toolKind ? <PlacementPanel kind={toolKind} refusal={refusal} /> : <WavePanel {...props} />)}
      {!tower && <TowerPalette {...props} />}
    </div>
  );
}
