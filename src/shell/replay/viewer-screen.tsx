// The replay's controls. The game's own HUD and menus are left out, so nothing here looks playable that is not.

import { useComputed, type ReadonlySignal } from '@preact/signals';
import { Pause } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Death } from '@/engine/sim/keyframe-index';
import { seconds } from '@/engine/sim/ticks';
import type { Point } from '@/engine/sim/vector';
import { ACTIONS, type ActionName } from '@/engine/input/actions';
import { Button } from '@/engine/ui/button';
import { formatTime } from '@/engine/i18n/format-quantities';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { HealthBars, type HealthStore } from './health-bars';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import './viewer-screen.css';

/** The slider moves by seconds, and by tenths where it spans few enough of them. */
const NOTCH_TICKS = { fine: seconds(0.1), coarse: seconds(1) };
const FINE_SPAN_TICKS = seconds(30);

export interface Span {
  from: number;
  to: number;
}

/** What the controls read of the viewer, and ask of it. Times are in ticks from the replay's start. */
export interface Transport {
  readonly length: number;
  readonly tick: ReadonlySignal<number>;
  readonly indexed: ReadonlySignal<number>;
  /** The score, or a race's clock. */
  readonly scoreText: ReadonlySignal<string>;
  readonly health: HealthStore;
  readonly speed: ReadonlySignal<number>;
  readonly playing: ReadonlySignal<boolean>;
  /** The game has ended at the moment shown. */
  readonly over: ReadonlySignal<boolean>;
  /** The moment asked for lies beyond the index. */
  readonly waiting: ReadonlySignal<boolean>;
  /** What the slider covers: the whole replay, or the close-up of the last ten seconds. */
  readonly span: ReadonlySignal<Span>;
  readonly closeUp: ReadonlySignal<Span | null>;
  readonly death: ReadonlySignal<Death | null>;
  /** Where on the screen the cause of that death is. */
  readonly mark: ReadonlySignal<Point | null>;
  /** The rules have been corrected since it was recorded, and it may end differently. */
  readonly beforeCorrection: ReadonlySignal<boolean>;
  readonly remark: ReadonlySignal<string>;
  seek(tick: number): void;
  /** Time stands still under a thumb on the slider. */
  hold(held: boolean): void;
}

interface TransportProps {
  transport: Transport;
}

interface KeyProps {
  action: ActionName;
  children: ComponentChildren;
  label?: string;
  pressed?: boolean;
  dimmed?: boolean;
}

function Key({ action, label = ACTIONS[action].label(), ...rest }: KeyProps): VNode {
  const host = useHost();
  return (
    <Button {...rest} class={`viewer-key ${action}`} label={label} action={action} onPress={() => host.act(action)} />
  );
}

function Slider({ transport }: TransportProps): VNode {
  const { from, to } = transport.span.value;
  const { value: tick } = transport.tick;
  const notch = to - from > FINE_SPAN_TICKS ? NOTCH_TICKS.coarse : NOTCH_TICKS.fine;
  const shareAt = (at: number): number => Math.min(1, Math.max(0, at - from) / Math.max(1, to - from));
  const [time, length] = [formatTime(tick), formatTime(transport.length)];
  return (
    <div class="scrub" style={{ '--played': shareAt(tick), '--indexed': shareAt(transport.indexed.value) }}>
      <input
        type="range"
        aria-label={t('Time')}
        aria-valuetext={t('{time} of {length}', { time, length })}
        max={Math.ceil((to - from) / notch)}
        value={Math.ceil((tick - from) / notch)}
        onInput={({ currentTarget }) => transport.seek(from + currentTarget.valueAsNumber * notch)}
        onPointerDown={() => transport.hold(true)}
        onPointerUp={() => transport.hold(false)}
        onPointerCancel={() => transport.hold(false)}
      />
      <span aria-hidden="true">{`${time} / ${length}`}</span>
    </div>
  );
}

function Mark({ transport }: TransportProps): VNode | null {
  const { value: mark } = transport.mark;
  return mark && <i class="culprit" style={{ '--x': `${mark.x}px`, '--y': `${mark.y}px` }} />;
}

function Caption({ transport }: TransportProps): VNode {
  const { waiting, remark, closeUp, mark, death, beforeCorrection } = transport;
  const text = useComputed(() => {
    if (waiting.value) return t('Winding on…');
    const cause = (closeUp.value ?? mark.value) && death.value?.name;
    return remark.value || cause || (beforeCorrection.value && t('Recorded before a correction to the rules'));
  });
  return (
    <p class="finding" role="status">
      {text.value && <span>{text.value}</span>}
    </p>
  );
}

export function ViewerScreen({ transport }: TransportProps): VNode {
  const { value: playing } = transport.playing;
  const { value: speed } = transport.speed;
  return (
    <section class="viewer" aria-label={t('Replay')}>
      <Mark transport={transport} />
      <header>
        <Key action="back">
          <ACTION_ICONS.back />
        </Key>
        <h1>
          {t('Replay')} <b>{transport.scoreText}</b>
        </h1>
        <HealthBars health={transport.health} />
        <Key action="saveReplay">
          <ACTION_ICONS.saveReplay />
        </Key>
      </header>
      <Caption transport={transport} />
      <nav>
        <Slider transport={transport} />
        <Key action="playback" label={playing ? t('Pause') : t('Play')}>
          {playing ? <Pause /> : <ACTION_ICONS.playback />}
        </Key>
        <Key action="speed" label={t('Speed {speed}×', { speed })}>
          {speed}×
        </Key>
        <Key action="lastSeconds" pressed={transport.closeUp.value !== null}>
          {ACTIONS.lastSeconds.label()}
        </Key>
        <Key action="takeOver" dimmed={transport.over.value}>
          {ACTIONS.takeOver.label()}
        </Key>
      </nav>
    </section>
  );
}
