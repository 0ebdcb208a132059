import { Download, Play, RefreshCw, SatelliteDish } from 'lucide-preact';
import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { Button } from '@/engine/ui/button';
import { FAILURE_MESSAGES, STORAGE_MESSAGES } from './error-messages';
import { Install } from './screens/install';
import type { ScreenProps } from '@/engine/ui/menu';
import { Settings } from './screens/settings';
import { Slots } from './screens/save-slots';
import { Title } from './screens/title';
import type { Message, Screen, GameHost } from '@/engine/game/host';

function Alarm({ message, children }: { message: Message | null; children: ComponentChildren }): VNode {
  return (
    <section class="menu failure shaded" role="alert">
      <header>
        <h1>{message?.title}</h1>
      </header>
      <div class="body">
        <SatelliteDish />
        <p class="lead">{message?.text}</p>
      </div>
      <nav>{children}</nav>
    </section>
  );
}

/** Reloading would lose what storage has refused. */
function Rescue({ shell }: ScreenProps): VNode | null {
  if (shell.saving.value === 'saved' || !shell.holdsUnsaved()) return null;
  return (
    <Button class="wide" onPress={() => shell.transfer.rescue()}>
      <Download /> Export unsaved play
    </Button>
  );
}

function Failure({ shell }: ScreenProps): VNode {
  const { value: notice } = shell.notice;
  const away = shell.seating.value !== 'here';
  if (shell.replaced.value && (away || notice === FAILURE_MESSAGES.download)) return <Outdated shell={shell} />;
  return (
    <Alarm message={away ? FAILURE_MESSAGES.elsewhere : notice}>
      <Rescue shell={shell} />
      {notice === FAILURE_MESSAGES.error && shell.faces.value && (
        <Button class="wide" onPress={() => shell.replays.save()}>
          <Download /> Save a replay
        </Button>
      )}
      <Button class="wide primary" focused onPress={() => (away ? shell.playHere() : location.reload())}>
        {away ? <Play /> : <RefreshCw />}
        {away ? 'Play here' : 'Reload'}
      </Button>
    </Alarm>
  );
}

function Outdated({ shell }: ScreenProps): VNode {
  return (
    <Alarm message={FAILURE_MESSAGES.updated}>
      <Button class="wide primary" focused onPress={() => shell.playHere()}>
        <RefreshCw /> Reload
      </Button>
    </Alarm>
  );
}

function Unsaved({ shell }: ScreenProps): VNode {
  return (
    <Alarm message={STORAGE_MESSAGES.unsaved}>
      <Button class="wide" onPress={() => shell.dismissNotice()}>
        Not now
      </Button>
      <Button class="wide primary" focused onPress={() => void shell.transfer.open()}>
        <Download /> Export saves
      </Button>
    </Alarm>
  );
}

const SCREENS: Record<Screen, FunctionComponent<ScreenProps>> = {
  title: Title,
  slots: Slots,
  foyer: ({ shell }) => shell.lobby.foyer.value?.(shell),
  link: ({ shell }) => shell.links.page.value?.(shell),
  transfer: ({ shell }) => shell.transfer.mover.value?.face(shell),
  install: Install,
  settings: Settings,
  loading: () => (
    <p class="loading" role="status">
      Warming up the engines
    </p>
  ),
  play: ({ shell }) => shell.faces.value?.hud(),
  pause: ({ shell }) => shell.menus.value && <shell.menus.value.Pause shell={shell} />,
  more: ({ shell }) => shell.menus.value && <shell.menus.value.More shell={shell} />,
  replay: ({ shell }) => shell.replays.viewer.value?.face(),
  panel: ({ shell }) => shell.faces.value?.panel?.(),
  result: ({ shell }) => shell.faces.value?.result(),
  failure: Failure,
};

function faceOf({ screen, seating, notice }: GameHost): FunctionComponent<ScreenProps> {
  if (seating.value !== 'here') return Failure;
  // Every game comes to one of these two, where there is time to export what could not be stored.
  if (notice.value === STORAGE_MESSAGES.unsaved && (screen.value === 'pause' || screen.value === 'title'))
    return Unsaved;
  return SCREENS[screen.value];
}

export function Root({ shell }: ScreenProps): VNode {
  const Current = faceOf(shell);
  return (
    <>
      <Current shell={shell} />
      {shell.launcher.busy.value && <i class="busy" role="progressbar" aria-label="Fetching the game" />}
      {shell.replays.practising.value && shell.screen.value !== 'replay' && (
        <p class="practice">
          <b>Practice</b>
        </p>
      )}
    </>
  );
}
