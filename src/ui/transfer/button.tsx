import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../button';
import type { ScreenProps } from '../screens/parts';

export function TransferButton({ shell }: ScreenProps): VNode {
  return (
    <Button class="wide" onPress={() => void shell.transfer.open()}>
      <Download /> Move saves
    </Button>
  );
}
