import type { VNode } from 'preact';
import type { ScreenProps } from '../screens/parts';
import { ActionButton } from './frame';

/** Left, right and one button to fire, with a hint for the thumb that would rather drag. */
export function Pad({ shell, fire, hint }: ScreenProps & { fire: 'shoot' | 'launch'; hint: string }): VNode {
  return (
    <div class="controls pad">
      <ActionButton shell={shell} action="left" />
      <ActionButton shell={shell} action="right" />
      <p>{hint}</p>
      <ActionButton shell={shell} action={fire} />
    </div>
  );
}
