// The screen of a pointer tool: a surface to point on, tinted and marked by whether the place is lawful.

import { Ban, Check } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../core/vector';
import { pointing, type Wielded } from '../input/pointer-tool';
import { Button } from './button';
import { BackButton, type ScreenProps } from './screens/parts';
import './tool.css';

interface ToolProps extends ScreenProps {
  tool: Wielded;
  toWorld: (pixel: Point) => Point;
  /** What the confirming button says. */
  children: ComponentChildren;
}

export function ToolScreen({ shell, tool, toWorld, children }: ToolProps): VNode {
  const refusal = tool.refusal.value;
  const surface = useMemo(() => pointing((pixel) => tool.moveTo(toWorld(pixel))), [tool]);
  return (
    <section class={refusal ? 'tool unlawful' : 'tool'} aria-label="Placing">
      <div class="surface" {...surface} />
      <p role="status">
        {refusal ? <Ban /> : <Check />}
        <strong>{refusal ?? 'It can stand here'}</strong>
        <small>Tap or drag to move it</small>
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
