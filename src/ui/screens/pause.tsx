import { Check, House, Move, Play, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { ACTIONS, type Action } from '../../input/actions';
import { chipsFor, padChips } from '../../input/chips';
import { Button, Chips } from '../button';
import { ICONS } from '../icons';
import { ReplayButton } from '../replay/button';
import type { Faces } from '../shell';
import { Menu, SettingsButton, type ScreenProps } from './parts';

function Entry({ action: { keys, label, does }, icon: Icon }: { action: Action; icon: LucideIcon }): VNode {
  return (
    <div>
      <dt>
        <Icon />
        {label}
        <Chips keys={keys} />
      </dt>
      <dd>{does}</dd>
    </div>
  );
}

export function Pause({ shell }: ScreenProps): VNode {
  const names = [...(shell.faces.value?.actions ?? []), 'back' as const];
  const icons: Faces['icons'] = shell.faces.value?.icons ?? ICONS;
  const steering = shell.faces.value?.steering;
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
      {shell.faces.value?.unending && <ReplayButton shell={shell} />}
      <div class="row">
        <Button class="wide" onPress={() => shell.lobby.quit()}>
          <House />
          {shell.lobby.lounging.value ? 'Station' : 'Title'}
        </Button>
        <SettingsButton shell={shell} />
      </div>
      <Button class="wide primary" action="pause" focused onPress={() => shell.act('pause')}>
        <Play />
        Resume
      </Button>
    </>
  );
  return (
    <Menu shell={shell} name="pause shaded" long heading={heading} actions={actions}>
      <dl class="keys">
        {steering && (
          <Entry
            action={{
              ...steering,
              keys: padChips.value ? ['Left stick'] : steering.keys,
              does: (shell.profile.value.flyToFinger && steering.toFinger) || steering.does,
            }}
            icon={Move}
          />
        )}
        {names.map((name) => (
          <Entry key={name} action={{ ...ACTIONS[name], keys: chipsFor(name) }} icon={icons[name] ?? Play} />
        ))}
      </dl>
    </Menu>
  );
}
