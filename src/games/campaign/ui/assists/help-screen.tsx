import type { VNode } from 'preact';
import type { StoreProps } from '../hud-store';

export function HelpScreen(_props: StoreProps): VNode | null {
  return null;
}
