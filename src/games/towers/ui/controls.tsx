// The palette of towers, and the panel above it, which follows the selection.

import type { ReadonlySignal } from '@preact/signals';
import { Ban, Check, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { CabinetKey } from '@/engine/cabinet/frame';
import { ACTIONS } from '@/engine/input/actions';
import { t } from '@/engine/i18n/messages';
import { formatCount } from '@/engine/i18n/format-quantities';
import { TICKS_PER_SECOND } from '@/engine/sim/ticks';
import { Portrait } from '@/engine/ui/model-portrait';
import { worldName } from '@/space/text/world-names';
import { isPiece } from '../content/ground';
import { TOWER_KINDS, towerStats, type CreepKind, type TowerKind } from '../content/units';
import { squareAt } from '../sim/grid';
import { groundAt, mapOf } from '../sim/map';
import type { Tower, TowersState } from '../sim/state';
import { hasNextWave, nextWaveGroups } from '../sim/waves';
import { priceOf, whyRefused } from '../sim/orders';
import { nextTierPrice } from '../sim/prices';
import { lawLine, PIECE_LINES, priceLine } from '../text/laws';
import { CREEP_TEXT, PRIORITY_NAMES, STRIKE_TEXT, TOWER_TEXT } from '../text/units';
import * as drawings from '../view/drawings';
import { towerOrder, type TowersSelection } from './selection';
import './controls.css';

export const TOWER_ACTIONS = ['tower1', 'tower2', 'tower3', 'tower4', 'tower5', 'tower6'] as const;

export function TowerPicture({ kind, tier = 1 }: { kind: TowerKind; tier?: number }): VNode {
  return <Portrait of={`towerBase${tier} ${kind}Tower`} from={drawings} />;
}

export const TOWER_ICONS = Object.fromEntries(
  TOWER_KINDS.map((kind, at) => [TOWER_ACTIONS[at], (): VNode => <TowerPicture kind={kind} />]),
);

/** The tower that answers each creep, and the next best for a game that withholds it. */
const COUNTER_TOWERS: Record<CreepKind, readonly [TowerKind, TowerKind]> = {
  grunt: ['laser', 'missile'],
  runner: ['frost', 'laser'],
  brute: ['rail', 'missile'],
  swarm: ['arc', 'missile'],
  flyer: ['flak', 'laser'],
  boss: ['rail', 'laser'],
};

function counterTo(kind: CreepKind, { withheld }: TowersState): TowerKind {
  const [best, nextBest] = COUNTER_TOWERS[kind];
  return withheld.includes(best) ? nextBest : best;
}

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
        const price = nextTierPrice(hudState.value.state, kind);
        const { gold, withheld } = hudState.value.state;
        const isLocked = withheld.includes(kind);
        const look = { dimmed: isLocked || price > gold, pressed: selection.toolKind === kind };
        return (
          <CabinetKey
            key={kind}
            action={TOWER_ACTIONS[index] ?? 'tower1'}
            picture={isLocked ? <Lock class="towers-padlock" /> : <TowerPicture kind={kind} />}
            word={TOWER_TEXT[kind].name()}
            figure={isLocked ? undefined : price}
            detail={TOWER_TEXT[kind].description()}
            {...look}
          />
        );
      })}
    </div>
  );
}

function waveHeading(state: TowersState): string {
  const { wave, waveTicks, towers } = state;
  if (!hasNextWave(state)) return t('Last wave');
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
              tower: TOWER_TEXT[counterTo(lone, state)].name(),
            })}
        </p>
      </div>
      <div class="panel-actions">
        <CabinetKey
          action="strike"
          word={STRIKE_TEXT.name()}
          figure={strikeSeconds > 0 ? strikeSeconds : undefined}
          dimmed={strikeSeconds > 0 || state.wave === 0}
        />
        <CabinetKey action="speed" word={t('Speed')} figure={`${speed.value}×`} />
        <CabinetKey
          action="wave"
          label={ACTIONS.wave.label()}
          word={started ? t('Next') : t('Go')}
          figure={bounty > 0 ? `+${bounty}` : undefined}
          dimmed={whyRefused(state, { type: 'wave' }) !== null}
          pressed={prompting}
        />
      </div>
    </>
  );
}

interface PlacementProps extends ControlsProps {
  kind: TowerKind | 'strike';
  refusal: string | null;
}

function PlacementPanel({ kind, refusal, selection, hudState }: PlacementProps): VNode {
  const ground = groundAt(mapOf(hudState.value.state), squareAt(selection.at));
  const { name, description } = kind === 'strike' ? STRIKE_TEXT : TOWER_TEXT[kind];
  return (
    <>
      <div class="panel-info">
        <strong>
          {refusal ? <Ban /> : <Check />}
          {refusal ?? name()}
        </strong>
        <p>{kind !== 'strike' && isPiece(ground) ? PIECE_LINES[ground]() : description()}</p>
      </div>
      <div class="panel-actions">
        <CabinetKey action="cancel" />
        <CabinetKey
          action="confirm"
          word={kind === 'strike' ? t('Fire') : t('Build')}
          figure={kind === 'strike' ? undefined : nextTierPrice(hudState.value.state, kind)}
          dimmed={refusal !== null}
        />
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
  const orderButton = (action: 'upgrade' | 'branch' | 'sell', word: string): VNode => {
    const order = towerOrder(action, tower);
    const price = priceOf(state, order);
    return (
      <CabinetKey
        action={action}
        picture={action === 'sell' ? undefined : <TowerPicture kind={kind} tier={Math.min(3, tier + 1)} />}
        word={word}
        figure={price === 0 ? t('Max') : price < 0 ? `+${-price}` : price}
        dimmed={whyRefused(state, order) !== null}
      />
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
        <CabinetKey action="priority" word={t('Target')} figure={PRIORITY_NAMES[priority]()} />
        {orderButton('upgrade', tier === 2 ? branches[0].name() : t('Upgrade'))}
        {tier === 2 ? orderButton('branch', branches[1].name()) : <i />}
      </div>
    </>
  );
}

function LawNote({ hudState }: ControlsProps): VNode | null {
  const { state } = hudState.value;
  const { world, isClassic } = mapOf(state);
  if (isClassic || state.wave > 0 || state.towers.length > 0) return null;
  return (
    <p class="towers-law">
      <strong>{worldName(world)}</strong>
      {lawLine(world)}
      <span>{priceLine(world)}</span>
    </p>
  );
}

export function TowersControls(props: ControlsProps): VNode {
  const { tower, tool, toolKind } = props.selection;
  const refusal = tool?.refusal.value ?? null;
  return (
    <div class={`controls towers-controls ${tool ? (refusal ? 'unlawful' : 'lawful') : ''}`}>
      {!tool && <LawNote {...props} />}
      {tower && <TowerPanel {...props} tower={tower} />}
      {!tower &&
        (toolKind ? <PlacementPanel {...props} kind={toolKind} refusal={refusal} /> : <WavePanel {...props} />)}
      {!tower && <TowerPalette {...props} />}
    </div>
  );
}
