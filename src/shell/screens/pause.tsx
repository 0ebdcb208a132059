import { Check, House, Move, Play } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { ACTIONS, type Action, type ActionName } from '@/engine/input/actions';
import { chipsFor, padChips } from '@/engine/input/key-chips';
import { Button, Chips } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { ReplayButton } from '@/engine/ui/replay-button';
import type { GameUi } from '@/engine/game/host';
import { Menu, SettingsButton, type ScreenProps } from '@/engine/ui/menu';
import './pause.css';

/** The actions that a game is played with, in their colours. */
const CHIEF: Partial<Record<ActionName, string>> = {
  pulse: 'var(--friend)',
  turbo: 'var(--goal)',
  brake: 'var(--text)',
  repair: 'var(--health)',
  emp: '#c9a2ff',
  stasis: '#9cc8ff',
  left: 'var(--friend)',
  right: 'var(--friend)',
  shoot: 'var(--goal)',
  launch: 'var(--goal)',
  tower1: 'var(--friend)',
  tower2: 'var(--hostile)',
  tower3: '#9cc8ff',
  tower4: 'var(--goal)',
  tower5: 'var(--health)',
  tower6: '#c9a2ff',
};

interface EntryProps {
  action: Action;
  icon: FunctionComponent;
  /** A chief action's colour. */
  tone?: string;
  kind?: 'steering' | 'chief';
}

function Entry({
  action: { keys, label, help },
  icon: Icon,
  tone,
  kind = tone ? 'chief' : undefined,
}: EntryProps): VNode {
  return (
    <div class={kind} style={tone && `--tone:${tone}`}>
      <dt>
        <i>
          <Icon />
        </i>
        {label}
        <Chips keys={keys} />
      </dt>
      <dd>{help}</dd>
    </div>
  );
}

export function Pause({ shell }: ScreenProps): VNode {
  const names = [...(shell.faces.value?.actions ?? []), 'back' as const];
  const icons: GameUi['icons'] = { ...ACTION_ICONS, ...shell.faces.value?.icons };
  const steering = shell.faces.value?.steering;
  const heading = (
    <>
      <h1>Paused</h1>
      {shell.saving.value === 'saved' && (
        <span class="saved" role="status">
          <Check /> Saved
        </span>
      )}
    </>
  );
  const actions = (
    <>
      {shell.faces.value?.endless && <ReplayButton shell={shell} />}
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
              help: (shell.profile.value.flyToFinger && steering.flyToFingerHelp) || steering.help,
            }}
            icon={Move}
            kind="steering"
          />
        )}
        {names.map((name) => (
          <Entry
            key={name}
            action={{ ...ACTIONS[name], keys: chipsFor(name) }}
            icon={icons[name] ?? Play}
            tone={CHIEF[name]}
          />
        ))}
      </dl>
    </Menu>
  );
}
