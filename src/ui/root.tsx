import { Download, RefreshCw } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { Button } from './button';
import { FAILURES } from './messages';
import { Install } from './screens/install';
import type { ScreenProps } from './screens/parts';
import { Settings } from './screens/settings';
import { Slots } from './screens/slots';
import { Title } from './screens/title';
import type { Screen } from './shell';

function Failure({ shell }: ScreenProps): VNode {
  return (
    <section class="menu failure shaded" role="alert">
      <header>
        <h1>{shell.notice.value?.title}</h1>
      </header>
      <div class="body">
        <p class="lead">{shell.notice.value?.text}</p>
      </div>
      <nav>
        {shell.notice.value === FAILURES.error && shell.faces.value && (
          <Button class="wide" onPress={() => shell.replays.save()}>
            <Download /> Save a replay
          </Button>
        )}
        <Button class="wide primary" focused onPress={() => location.reload()}>
          <RefreshCw />
          Reload
        </Button>
      </nav>
    </section>
  );
}

const SCREENS: Record<Screen, FunctionComponent<ScreenProps>> = {
  title: Title,
  slots: Slots,
  foyer: ({ shell }) => shell.lobby.foyer.value?.(shell),
  link: ({ shell }) => shell.links.page.value?.(shell),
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

export function Root({ shell }: ScreenProps): VNode {
  const Current = SCREENS[shell.screen.value];
  return (
    <>
      <Current shell={shell} />
      {shell.replays.practising.value && shell.screen.value !== 'replay' && (
        <p class="practice">
          <b>Practice</b>
        </p>
      )}
    </>
  );
}
