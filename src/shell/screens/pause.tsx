import { Check, Gamepad2, House, Move, Play } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ACTIONS, type Action } from '@/engine/input/actions';
import { chipsFor, padChips } from '@/engine/input/key-chips';
import { Button, Chips } from '@/engine/ui/button';
import { ACTION_ICONS, toneStyle } from '@/engine/ui/action-icons';
import { ReplayButton } from '@/engine/ui/replay-button';
import { Menu } from '@/engine/ui/menu';
import { isTouchScreen } from '@/engine/ui/window-size';
import type { GameUi } from '@/engine/game/definition';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { SettingsButton } from './shared-buttons';
import './pause.css';

interface EntryProps {
  action: Action;
  icon: FunctionComponent;
  /** A main action's colour, as a style. It is listed large. */
  tone?: string;
  kind?: 'steering' | 'main-action';
}

function Entry({ action, icon: Icon, tone, kind = tone ? 'main-action' : undefined }: EntryProps): VNode {
  const { keys, label, help } = action;
  return (
    <div class={kind} style={tone}>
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

function KeyList({ ui }: Pick<PauseProps, 'ui'>): VNode {
  const { flyToFinger } = useHost().profile.value;
  const names = [...(ui?.actions ?? []), 'back' as const];
  const icons: GameUi['icons'] = { ...ACTION_ICONS, ...ui?.icons };
  const steering = ui?.steering;
  return (
    <dl class="keys">
      {steering && (
        <Entry
          action={{
            ...steering,
            keys: padChips.value ? [t('Left stick')] : steering.keys,
            help: (flyToFinger && steering.flyToFingerHelp) || steering.help,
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
          tone={toneStyle(name)}
        />
      ))}
    </dl>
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
  const folds = isTouchScreen();
  const [listed, setListed] = useState(!folds);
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
      {ui?.pauseButton?.()}
      {(offersReplay || folds) && (
        <div class="row">
          {offersReplay && <ReplayButton />}
          {folds && (
            <Button class="wide" expanded={listed} onPress={() => setListed(!listed)}>
              <Gamepad2 />
              {t('Controls')}
            </Button>
          )}
        </div>
      )}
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
    <Menu name={listed ? 'pause shaded' : 'pause folded'} long={listed} heading={heading} actions={actions}>
      {listed && <KeyList ui={ui} />}
    </Menu>
  );
}
