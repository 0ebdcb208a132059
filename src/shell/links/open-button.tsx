import { Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '@/engine/ui/button';
import type { ScreenProps } from '@/engine/ui/menu';

export function OpenButton({ shell }: ScreenProps): VNode {
  return (
    <Button class="wide" label="Open a link or replay" onPress={() => void shell.links.open()}>
      <Link />
      <span aria-hidden="true">Open</span>
    </Button>
  );
}
