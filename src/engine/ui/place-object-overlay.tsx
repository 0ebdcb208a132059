// The screen for placing something in the world: a surface to point on, tinted by whether the place is allowed.

import { Ban, Check } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../sim/vector';
import { STEERING_KEYS } from '../input/actions';
import { padChips } from '../input/key-chips';
import { placementHandlers, type Placement } from '../input/place-or-aim';
import { Button } from './button';
import { BackButton } from './menu';
import { useHost } from '../game/host';
import { t } from '../i18n/messages';
import './large-text-overlays.css';
import './place-object-overlay.css';

/** How far an arrow key moves it. */
const STEP_METRES = 25;

interface PlacementProps {
  tool: Placement;
  toWorld: (pixel: Point) => Point;
  /** What the confirming button says. */
  children: ComponentChildren;
}

export function PlacementScreen({ tool, toWorld, children }: PlacementProps): VNode {
  const { controls } = useHost();
  const refusal = tool.refusal.value;
  const surface = useMemo(() => placementHandlers((pixel) => tool.moveTo(toWorld(pixel))), [tool]);
  const nudge = (event: KeyboardEvent): void => {
    const direction = STEERING_KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    tool.moveBy({ x: direction.x * STEP_METRES, y: direction.y * STEP_METRES });
  };
  return (
    <section class={refusal ? 'tool unlawful' : 'tool'} aria-label={t('Placing')} onKeyDown={nudge}>
      <div class="surface" {...surface} />
      <p role="status">
        {refusal ? <Ban /> : <Check />}
        <strong>{refusal ?? t('It can stand here')}</strong>
        <small>
          {controls.usingKeys.value || padChips.value ? t('The arrows move it') : t('Tap or drag to move it')}
        </small>
      </p>
      <nav class="row">
        <BackButton>{t('Cancel')}</BackButton>
        <Button class="wide primary" focused dimmed={refusal !== null} onPress={() => tool.confirm()}>
          {children}
        </Button>
      </nav>
    </section>
  );
}
