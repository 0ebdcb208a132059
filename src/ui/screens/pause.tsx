import { Check, House, Play, Settings } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIONS, PLAY_ACTIONS, type Action } from '../../input/actions';
import { Button, Chips } from '../button';
import { Menu, type ScreenProps } from './parts';

const STEERING: Action = { keys: ['WASD', 'Arrows'], label: 'Fly', does: 'Or drag anywhere; tap a thing to aim' };

export function Pause({ shell }: ScreenProps): VNode {
  const names = [...(shell.faces.value?.actions ?? []), ...PLAY_ACTIONS, 'retry' as const, 'back' as const];
  const heading = (
    <>
      <h1>Paused</h1>
      {shell.saved.value && (
        <span class="saved" role="status">
          <Check /> Saved
        </span>
      )}
    </>
  );
  const actions = (
    <>
      <div class="row">
        <Button class="wide" onPress={() => shell.quit()}>
          <House />
          Title
        </Button>
        <Button class="wide" onPress={() => shell.open('settings')}>
          <Settings />
          Settings
        </Button>
      </div>
      <Button class="wide primary" action="pause" focused onPress={() => shell.act('pause')}>
        <Play />
        Resume
      </Button>
    </>
  );
  return (
    <Menu shell={shell} name="pause shaded" heading={heading} actions={actions}>
      <dl class="keys">
        {[STEERING, ...names.map((name) => ACTIONS[name])].map(({ keys, label, does }) => (
          <div key={label}>
            <dt>
              <Chips keys={keys} />
            </dt>
            <dd>
              <strong>{label}</strong> {does}
            </dd>
          </div>
        ))}
      </dl>
    </Menu>
  );
}
