import { Film } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from './button';
import type { ScreenProps } from './menu';

/** Opens the game in hand in the viewer, which has the last ten seconds, Take over and the file. */
export function ReplayButton({ shell, compact }: ScreenProps & { compact?: boolean }): VNode {
  return (
    <Button
      class={compact ? 'wide compact-replay' : 'wide'}
      label={compact ? 'Replay' : undefined}
      onPress={() => void shell.replays.watch()}
    >
      <Film />
      {!compact && 'Replay'}
    </Button>
  );
}
