// The screen of a pointer tool: a surface to point on, tinted and marked by whether the place is lawful.

import { Ban, Check } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../sim/vector';
import { STEERING_KEYS } from '../input/actions';
import { padChips } from '../input/key-chips';
import { placementHandlers, type Placement } from '../input/placement-tool';
import { Button } from './button';
import { BackButton, type ScreenProps } from './menu';
import './placement-screen.css';

/** How far an arrow key moves it. */
const STEP_METRES = 25;

interface PlacementProps extends ScreenProps {
  tool: Placement;
  toWorld: (pixel: Point) => Point;
  /** What the confirming button says. */
  children: ComponentChildren;
}

export function PlacementScreen({ shell, tool, toWorld, children }: PlacementProps): VNode {
  const refusal = tool.refusal.value;
  const surface = useMemo(() => placementHandlers((pixel) => tool.moveTo(toWorld(pixel))), [tool]);
  const nudge = (event: KeyboardEvent): void => {
    const way = STEERING_KEYS[event.key];
    if (!way) return;
    event.preventDefault();
    tool.moveBy({ x: way.x * STEP_METRES, y: way.y * STEP_METRES });
  };
  return (
    <section class={refusal ? 'tool unlawful' : 'tool'} aria-label="Placing" onKeyDown={nudge}>
      <div class="surface" {...surface} />
      <p role="status">
        {refusal ? <Ban /> : <Check />}
        <strong>{refusal ?? 'It can stand here'}</strong>
        <small>
          {shell.controls.usingKeys.value || padChips.value ? 'The arrows move it' : 'Tap or drag to move it'}
        </small>
      </p>
      <nav class="row">
        <BackButton shell={shell}>Cancel</BackButton>
        <Button class="wide primary" focused dimmed={refusal !== null} onPress={() => tool.confirm()}>
          {children}
        </Button>
      </nav>
    </section>
  );
}
