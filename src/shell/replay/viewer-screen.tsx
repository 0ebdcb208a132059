// The replay's controls. The game's own HUD and menus are left out, so nothing here looks playable that is not.

import { useComputed } from '@preact/signals';
import { Pause, Play } from 'lucide-preact';
import type { ComponentProps, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { pressGuard } from '@/engine/input/press-guard';
import { seconds } from '@/engine/sim/ticks';
import { ACTIONS } from '@/engine/input/actions';
import { ActionButton } from '@/engine/ui/action-button';
import { ActionIconButton } from '@/engine/ui/action-icon-button';
import { formatTime } from '@/engine/i18n/format-quantities';
import { HealthBars } from './health-bars';
import type { ReplayViewer } from './replay-viewer';
import { t } from '@/engine/i18n/messages';
import '@/engine/ui/large-text-overlays.css';
import './viewer-screen.css';

/** The slider moves by seconds, and by tenths where it spans few enough of them. */
const NOTCH_TICKS = { fine: seconds(0.1), coarse: seconds(1) };
const FINE_SPAN_TICKS = seconds(30);

type ViewerProps = { viewer: ReplayViewer };

function Key(props: Omit<ComponentProps<typeof ActionButton>, 'class'>): VNode {
  return <ActionButton label={ACTIONS[props.action].label()} {...props} class={`viewer-key ${props.action}`} />;
}

function Slider({ viewer }: ViewerProps): VNode {
  const { from, to } = viewer.span.value;
  const { value: tick } = viewer.tick;
  const stray = useRef(false);
  const notch = to - from > FINE_SPAN_TICKS ? NOTCH_TICKS.coarse : NOTCH_TICKS.fine;
  const shareAt = (at: number): number => Math.min(1, Math.max(0, at - from) / Math.max(1, to - from));
  const [time, length] = [formatTime(tick), formatTime(viewer.length)];
  return (
    <div class="scrub" style={{ '--played': shareAt(tick), '--indexed': shareAt(viewer.indexed.value) }}>
      <input
        type="range"
        aria-label={t('Time')}
        aria-valuetext={t('{time} of {length}', { time, length })}
        max={Math.ceil((to - from) / notch)}
        value={Math.ceil((tick - from) / notch)}
        onInput={({ currentTarget }) => viewer.seek(from + currentTarget.valueAsNumber * notch)}
        onPointerDown={({ pointerId }) => {
          stray.current = pressGuard.isStray(pointerId);
          viewer.hold(true);
        }}
        // The browser moves a slider by itself, unless the touch is refused.
        onTouchStart={(event) => stray.current && event.preventDefault()}
        onPointerUp={() => viewer.hold(false)}
        onPointerCancel={() => viewer.hold(false)}
      />
      <span aria-hidden="true">{`${time} / ${length}`}</span>
    </div>
  );
}

function Mark({ viewer }: ViewerProps): VNode | null {
  const { value: mark } = viewer.mark;
  return mark && <i class="culprit" style={{ '--x': `${mark.x}px`, '--y': `${mark.y}px` }} />;
}

function Caption({ viewer }: ViewerProps): VNode {
  const { waiting, remark, closeUp, mark, death, beforeCorrection } = viewer;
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

export function ViewerScreen({ viewer }: ViewerProps): VNode {
  const { value: playing } = viewer.playing;
  const { value: speed } = viewer.speed;
  return (
    <section class="viewer" aria-label={t('Replay')}>
      <Mark viewer={viewer} />
      <header>
        <ActionIconButton class="viewer-key back" action="back" />
        <h1>
          {t('Replay')} <b>{viewer.scoreText}</b>
        </h1>
        <HealthBars health={viewer.health} />
        <ActionIconButton class="viewer-key saveReplay" action="saveReplay" />
      </header>
      <Caption viewer={viewer} />
      <nav>
        <Slider viewer={viewer} />
        <Key action="playback" label={playing ? t('Pause') : t('Play')}>
          {playing ? <Pause /> : <Play />}
        </Key>
        <Key action="speed" label={t('Speed {speed}×', { speed })}>
          {speed}×
        </Key>
        <Key action="lastSeconds" pressed={viewer.closeUp.value !== null}>
          {ACTIONS.lastSeconds.label()}
        </Key>
        <Key action="takeOver" dimmed={viewer.over.value}>
          {ACTIONS.takeOver.label()}
        </Key>
      </nav>
    </section>
  );
}
