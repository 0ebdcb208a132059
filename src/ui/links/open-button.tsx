import { Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../button';
import type { ScreenProps } from '../screens/parts';

export function OpenButton({ shell }: ScreenProps): VNode {
  return (
    <Button class="wide" label="Open a link or replay" onPress={() => void shell.links.open()}>
      <Link />
      <span aria-hidden="true">Open</span>
    </Button>
  );
}
