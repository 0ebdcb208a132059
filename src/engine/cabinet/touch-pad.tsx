import type { ReadonlySignal } from '@preact/signals';
import { Pointer } from 'lucide-preact';
import type { VNode } from 'preact';
import { padChips } from '../input/key-chips';
import type { ScreenProps } from '../ui/menu';
import { ActionButton } from './frame';

interface TouchPadProps extends ScreenProps {
  fire: 'shoot' | 'launch';
  /** For the thumb that would rather drag. It stays until the first shot or launch. */
  hint: string;
  learnt: ReadonlySignal<boolean>;
}

/** Left, right and one button to fire. */
export function TouchPad({ host, fire, hint, learnt }: TouchPadProps): VNode {
  const teaching = !learnt.value && !host.controls.usingKeys.value && !padChips.value;
  return (
    <>
      {teaching && (
        <p class="touch-hint">
          <Pointer /> {hint}
        </p>
      )}
      <div class="controls pad">
        <ActionButton host={host} action="left" />
        <ActionButton host={host} action="right" />
        <ActionButton host={host} action={fire} />
      </div>
    </>
  );
}
