// Lazy-loads the screens for installing, links, save transfer, replays, past runs and designs, to keep them out of the first download.

import type { InstallMethod } from '@/engine/pwa/install-prompt';
import type { DesignFlow } from './designs/design-flow';
import { gameNamed } from './game-lookup';
import type { Launcher } from './launcher';
import type { SharedResult } from './links/link-format';
import type { ReplayLoader } from './replay/replay-loader';
import type { ScoreKeeper } from './runs/score-keeper';
import type { Services } from './services';
import type { MenuNavigation } from './menu-navigation';
import type { TransferFlow } from './transfer/transfer-flow';

export class LazyScreens {
  private readonly designFlows = new Map<string, DesignFlow>();

  constructor(
    private readonly services: Services,
    private readonly launcher: Launcher,
    private readonly menus: MenuNavigation,
    private readonly scores: ScoreKeeper,
  ) {}

  private async load<Module>(chunk: Promise<Module>, use: (module: Module) => unknown): Promise<void> {
    await this.services.notices.whileLoading(chunk.then(use));
  }

  /** Opens the link, the saves or the replay in a message or a file, or says why it cannot. Without one, asks for one. */
  openLink(source?: Blob | string): Promise<void> {
    const handlers = {
      onOpen: (next: Blob | string) => void this.openLink(next),
      onSaves: (saves: Blob) => this.openTransfer(saves),
      onReplay: (replay: Blob) => this.openReplayFile(replay),
      designsOf: (game: string) => this.designsOf(game),
    };
    return this.load(import('./links/link-routes'), (links) => links.showIncoming(this.services, handlers, source));
  }

  share(shared: SharedResult): Promise<void> {
    return this.load(import('./links/link-routes'), ({ showShare }) => showShare(this.services, shared));
  }

  async designsOf(name: string): Promise<DesignFlow> {
    const { services, launcher, menus, designFlows } = this;
    const { openDesigns } = await import('./designs/design-flow');
    const navigation = { launcher, menus, share: (shared: SharedResult) => this.share(shared) };
    const opened = await openDesigns(services, navigation, gameNamed(name));
    const flow = designFlows.get(name) ?? opened;
    designFlows.set(name, flow);
    return flow;
  }

  async showShelf(game: string): Promise<void> {
    const { route } = this.services.router;
    const { value: from } = route;
    await this.launcher.withProgress(async () => {
      const flow = await this.designsOf(game);
      // The player may have gone elsewhere while the editor was loading.
      if (route.value === from) flow.show();
    });
  }

  showInstallGuide(method: InstallMethod): Promise<void> {
    const onTransfer = (): void => void this.openTransfer();
    return this.load(import('./screens/install'), ({ InstallScreen }) =>
      this.services.router.push({
        name: 'install',
        view: () => <InstallScreen method={method} onTransfer={onTransfer} />,
      }),
    );
  }

  private withTransfer(use: (flow: TransferFlow) => unknown): Promise<void> {
    return this.load(import('./transfer/transfer-flow'), (module) =>
      use(new module.TransferFlow(this.services, this.menus, (source) => void this.openLink(source))),
    );
  }

  /** Shows the screen that exports and imports. Given a file or a code, shows what is in it, or why it cannot be read. */
  openTransfer(offered?: Blob): Promise<void> {
    return this.withTransfer((flow) => flow.show(offered));
  }

  /** Exports at once, for a screen that has no way back. */
  exportSaves(): Promise<void> {
    return this.withTransfer((flow) => flow.gather().then(() => flow.exportFile()));
  }

  private withReplays(use: (loader: ReplayLoader) => unknown): Promise<void> {
    return this.load(import('./replay/replay-loader'), (module) =>
      use(new module.ReplayLoader(this.services, this.launcher)),
    );
  }

  watchReplay(): Promise<void> {
    return this.withReplays((loader) => loader.watchCurrent());
  }

  saveReplay(): Promise<void> {
    return this.withReplays((loader) => loader.downloadCurrent());
  }

  openReplayFile(file: Blob): Promise<void> {
    return this.withReplays((loader) => loader.openFile(file));
  }

  showPastRuns(game: string): Promise<void> {
    return this.load(this.scores.pastRuns(), (runs) =>
      runs.show(gameNamed(game), {
        watch: (replay, challenger) => this.withReplays((loader) => loader.openFile(new Blob([replay]), challenger)),
        share: (result, rules) => this.share({ result, rules }),
      }),
    );
  }
}
