// The screen of a pointer tool: a surface to point on, tinted and marked by whether the place is lawful.

import { Ban, Check } from 'lucide-preact';
import type { ComponentChildren, TargetedPointerEvent, VNode } from 'preact';
import type { Wielded } from '../input/pointer-tool';
import { Button } from './button';
import { BackButton, type ScreenProps } from './screens/parts';
import './tool.css';

interface ToolProps extends ScreenProps {
  tool: Wielded;
  /** What the confirming button says. */
  children: ComponentChildren;
}

export function ToolScreen({ shell, tool, children }: ToolProps): VNode {
  const refusal = tool.refusal.value;
  const point = ({ clientX, clientY, pointerType, buttons }: TargetedPointerEvent<HTMLElement>): void => {
    if (buttons === 1) tool.point({ x: clientX, y: clientY }, pointerType === 'touch');
  };
  return (
    <section class={refusal ? 'tool unlawful' : 'tool'} aria-label="Placing">
      <div class="surface" onPointerDown={point} onPointerMove={point} />
      <p role="status">
        {refusal ? <Ban /> : <Check />}
        <strong>{refusal ?? 'It can stand here'}</strong>
        <small>Drag to move it</small>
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
