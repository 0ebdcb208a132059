import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PressGuard } from '../input/accidental-press-guard';
import { Button } from './button';

interface ConfirmButtonProps {
  onConfirm: () => void;
  /** The button's look and words. `asking` is true from the first press on. */
  face: (asking: boolean) => { class: string; description?: string; children: ComponentChildren };
  /** Ignores presses just after it appears, for a button that may appear under a finger. */
  guardOnAppear?: boolean;
}

/** A button that asks on its first press and acts on its second. A double tap counts as one press. */
export function ConfirmButton({ onConfirm, face, guardOnAppear }: ConfirmButtonProps): VNode {
  const [guard] = useState(() => new PressGuard());
  const asking = useSignal(false);
  useLayoutEffect(() => {
    if (guardOnAppear) guard.arm();
  }, []);
  const press = (): void => {
    if (guard.blocks()) return;
    if (asking.value) onConfirm();
    asking.value = true;
    guard.arm();
  };
  return <Button {...face(asking.value)} onPress={press} />;
}
