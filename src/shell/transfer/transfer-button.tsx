import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '@/engine/ui/button';
import type { ScreenProps } from '@/engine/ui/menu';

export function TransferButton({ shell }: ScreenProps): VNode {
  return (
    <Button class="wide" onPress={() => void shell.transfer.open()}>
      <Download /> Move saves
    </Button>
  );
}
