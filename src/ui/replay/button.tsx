import { Film } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../button';
import type { ScreenProps } from '../screens/parts';

/** Opens the game in hand in the viewer, which has the last ten seconds, Take over and the file. */
export function ReplayButton({ shell }: ScreenProps): VNode {
  return (
    <Button class="wide replay-button" onPress={() => void shell.replays.watch()}>
      <Film />
      Replay
    </Button>
  );
}
