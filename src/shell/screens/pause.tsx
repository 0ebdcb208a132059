import { Check, House, Move, Play } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { ACTIONS, type Action, type ActionName } from '@/engine/input/actions';
import { chipsFor, padChips } from '@/engine/input/key-chips';
import { Button, Chips } from '@/engine/ui/button';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { ReplayButton } from '@/engine/ui/replay-button';
import { Menu } from '@/engine/ui/menu';
import type { GameUi } from '@/engine/game/definition';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { SettingsButton } from './shared-buttons';
import './pause.css';

/** The actions that a game is mainly played with are listed large, in these colours. */
const MAIN_ACTION_COLOURS: Partial<Record<ActionName, string>> = {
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
  tone?: string;
  kind?: 'steering' | 'main-action';
}

function Entry({ action, icon: Icon, tone, kind = tone ? 'main-action' : undefined }: EntryProps): VNode {
  const { keys, label, help } = action;
  return (
    <div class={kind} style={tone && `--tone:${tone}`}>
      <dt>
        <i>
          <Icon />
        </i>
        {label()}
        <Chips keys={keys} />
      </dt>
      <dd>{help()}</dd>
    </div>
  );
}

interface PauseProps {
  ui: GameUi | undefined;
  saved: boolean;
  /** A game with no result screen offers its replay here. */
  offersReplay: boolean;
  quitsToStation: boolean;
  onQuit: () => void;
  onSettings: () => void;
}

export function PauseScreen({ ui, saved, offersReplay, quitsToStation, onQuit, onSettings }: PauseProps): VNode {
  const host = useHost();
  const names = [...(ui?.actions ?? []), 'back' as const];
  const icons: GameUi['icons'] = { ...ACTION_ICONS, ...ui?.icons };
  const steering = ui?.steering;
  const heading = (
    <>
      <h1>{t('Paused')}</h1>
      {saved && (
        <span class="saved" role="status">
          <Check /> {t('Saved')}
        </span>
      )}
    </>
  );
  const actions = (
    <>
      {offersReplay && <ReplayButton />}
      <div class="row">
        <Button class="wide" onPress={onQuit}>
          <House />
          {quitsToStation ? t('Station') : t('Title')}
        </Button>
        <SettingsButton onPress={onSettings} />
      </div>
      <Button class="wide primary" action="pause" focused onPress={() => host.act('pause')}>
        <Play />
        {t('Resume')}
      </Button>
    </>
  );
  return (
    <Menu name="pause shaded" long heading={heading} actions={actions}>
      <dl class="keys">
        {steering && (
          <Entry
            action={{
              ...steering,
              keys: padChips.value ? [t('Left stick')] : steering.keys,
              help: (host.profile.value.flyToFinger && steering.flyToFingerHelp) || steering.help,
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
            tone={MAIN_ACTION_COLOURS[name]}
          />
        ))}
      </dl>
    </Menu>
  );
}
