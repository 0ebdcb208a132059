// The top of the component tree: renders the router's current screen, and hands each screen the parts that it uses.

import { RefreshCw, TriangleAlert, X } from 'lucide-preact';
import type { ComponentChild, VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { HostContext, type ScreenName } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';
import { padChips } from '@/engine/input/key-chips';
import { Button } from '@/engine/ui/button';
import { ConfirmDialog } from '@/engine/ui/confirm-dialog';
import { NoticeBannerContext } from '@/engine/ui/menu';
import type { App } from './app';
import { FAILURE_NOTICES, STORAGE_NOTICES } from './error-messages';
import { FailureScreen, OtherTabScreen, UnsavedScreen } from './screens/failure';
import { SettingsScreen } from './screens/settings';
import { TitleScreen } from './screens/title';

type AppProps = { app: App };

function screenOf(app: App, name: ScreenName): ComponentChild {
  const { router, runner, saves, installPrompt, lazyScreens, menus } = app;
  const { value: ui } = app.gameUi;
  const { MoreScreen, PauseScreen } = runner.display?.screens ?? {};
  const onSettings = (): void => router.push({ name: 'settings' });
  const onTransfer = (): void => void lazyScreens.openTransfer();
  const screens: Partial<Record<ScreenName, () => ComponentChild>> = {
    title: () => (
      <TitleScreen
        installed={installPrompt.method.value === 'installed'}
        onInstall={() =>
          installPrompt.method.value === 'prompt'
            ? installPrompt.prompt()
            : void lazyScreens.showInstallGuide(installPrompt.method.value)
        }
        onOpen={() => void lazyScreens.openLink()}
        onSettings={onSettings}
        onPick={(game) => void menus.pick(game)}
      />
    ),
    settings: () => <SettingsScreen onTransfer={onTransfer} />,
    loading: () => (
      <p class="loading" role="status">
        {t('Warming up the engines')}
      </p>
    ),
    play: () => ui?.hud(),
    panel: () => ui?.panel?.(),
    result: () => ui?.result(),
    more: () => MoreScreen && <MoreScreen>{ui?.more?.()}</MoreScreen>,
    pause: () =>
      PauseScreen && (
        <PauseScreen
          ui={ui}
          saved={saves.status.value === 'saved'}
          offersReplay={runner.current.value?.session.definition.rules.unending ?? false}
          quitsToStation={runner.parked.value !== null}
          onQuit={() => menus.quit()}
          onSettings={onSettings}
        />
      ),
  };
  return screens[name]?.();
}

function CurrentRoute({ app }: AppProps): ComponentChild {
  const { name, view } = app.router.route.value;
  return view ? view() : screenOf(app, name);
}

/** Some troubles take the place of whatever screen the router has. */
function Screen({ app }: AppProps): VNode {
  const { saves, notices, updates, lazyScreens } = app;
  const [screen, notice] = [app.router.screen.value, notices.current.value];
  // Reloading would lose a game that storage has refused.
  const onExport =
    saves.status.value !== 'saved' && saves.unstored.size > 0 ? () => void lazyScreens.exportSaves() : undefined;
  const outdated = updates.replaced.value;
  // Lost graphics are the one failure that only covers the screens.
  const failure = (app.router.stopped && notices.failure.value) || { notice: FAILURE_NOTICES.graphics };
  if (saves.tabLock.state.value !== 'here' || (outdated && failure.notice === FAILURE_NOTICES.download))
    return (
      <OtherTabScreen outdated={outdated} onExport={onExport} onClaim={() => void saves.tabLock.claim(outdated)} />
    );
  if (screen === 'failure') {
    const crashedInGame = failure.notice === FAILURE_NOTICES.error && app.gameUi.value;
    const onSaveReplay = crashedInGame ? () => void lazyScreens.saveReplay() : undefined;
    return <FailureScreen {...failure} onExport={onExport} onSaveReplay={onSaveReplay} />;
  }
  // Every game comes to the pause screen or the title, where there is time to export what could not be stored.
  if (notice === STORAGE_NOTICES.unsaved && (screen === 'pause' || screen === 'title'))
    return (
      <UnsavedScreen
        onDismiss={() => (notices.current.value = null)}
        onTransfer={() => void lazyScreens.openTransfer()}
      />
    );
  return <CurrentRoute key={screen} app={app} />;
}

/** Shows a notice, or else a waiting update: a small screen has room for one. */
function NoticeBanner({ app, errorsOnly }: AppProps & { errorsOnly?: boolean }): VNode | null {
  const [notice, saves] = [app.notices.current, app.saves];
  if (notice.value) {
    return (
      <div class="notice" role="alert">
        <TriangleAlert />
        <p>
          <strong>{notice.value.title()}</strong>
          {notice.value.text()}
        </p>
        <Button class="icon" label={t('Dismiss')} onPress={() => (notice.value = null)}>
          <X />
        </Button>
      </div>
    );
  }
  if (errorsOnly || !app.updates.updateReady.value) return null;
  const updateLosesGame = saves.status.value === 'unsaved' && (!!app.gameUi.value || saves.unstored.size > 0);
  return (
    <div class="notice good" role="status">
      <RefreshCw />
      <p>
        <strong>{t('A new version is ready')}</strong>
        {updateLosesGame ? t('A game is not saved, and will be lost.') : t('Your saves will be kept.')}
      </p>
      <Button class="wide" onPress={() => void app.update()}>
        {t('Update')}
      </Button>
    </div>
  );
}

export function Root({ app }: AppProps): VNode {
  const { host, router } = app;
  const { value: question } = router.question;
  const Banner = useCallback((props: { errorsOnly?: boolean }) => <NoticeBanner app={app} {...props} />, [app]);
  return (
    <HostContext value={host}>
      <NoticeBannerContext value={Banner}>
        <Screen app={app} />
      </NoticeBannerContext>
      {question && <ConfirmDialog key={question} question={question} onClose={() => router.dismissQuestion()} />}
      {router.awaitingInput.value && (
        <p class="awaiting-input" role="status">
          {host.controls.usingKeys.value || padChips.value ? t('Steer to take over') : t('Touch to take over')}
        </p>
      )}
      {app.launcher.busy.value && <i class="busy" role="progressbar" aria-label={t('Fetching the game')} />}
      {host.session.practice.value && host.screen.value !== 'replay' && (
        <p class="practice">
          <b>{t('Practice')}</b>
        </p>
      )}
    </HostContext>
  );
}
