// Brings a replay to the viewer, from the game in hand or from a file, and takes it from there to a file or to practice.

import { batch, effect, type Signal } from '@preact/signals';
import { download } from '@/engine/pwa/download';
import { readReplay, writeReplay, type ReplayError, type ReplayFile } from './replay-format';
import { FAILURE_MESSAGES } from '../error-messages';
import { REPLAY_ERRORS } from './replay-errors';
import type { Viewing } from '@/engine/game/host';
import type { ClearArea } from '@/space/view/overlays';
import { GAMES, isGame, type GameName } from '@/games/registry';
import type { Host } from '../host';
import type { Launcher } from '../launcher';
import type { PresentationContext, Footage } from '../session/session';
import { ReplayViewer } from './replay-viewer';

/** How much more of the screen's foot the viewer's controls take than a game's own do. */
const FOOT_PIXELS = { clearing: 64, safe: 52 };

function raised({ left, top, right, bottom }: ClearArea, pixels: number): ClearArea {
  return { left, top, right, bottom: bottom - pixels };
}

function aboveControls(desk: PresentationContext): PresentationContext {
  return {
    ...desk,
    clearArea: () => raised(desk.clearArea(), FOOT_PIXELS.clearing),
    safeArea: () => raised(desk.safeArea(), FOOT_PIXELS.safe),
  };
}

function offer(file: ReplayFile): void {
  download(`world-explorer-${file.game}-${file.recording.hash}.json`, writeReplay(file));
}

export class ReplayLoader {
  constructor(
    private readonly host: Host,
    private readonly launcher: Launcher,
    private readonly viewing: Signal<Viewing | null>,
  ) {}

  async watch(): Promise<void> {
    const { name, session } = this.host.runner.current.value ?? {};
    if (name && session) await this.show(name, session.footage());
  }

  saveEvidence(): void {
    const { name, session } = this.host.runner.current.value ?? {};
    if (name && session) offer({ game: name, recording: session.evidence() });
  }

  async openFile(file: File): Promise<void> {
    const read = await readReplay(file);
    if (typeof read === 'string') this.refuse(read);
    else if (isGame(read.game)) await this.show(read.game, { recording: read.recording, key: null, death: null });
    else this.refuse('newer');
  }

  private refuse(fault: ReplayError): void {
    this.host.notice.value = REPLAY_ERRORS[fault];
  }

  private async show(game: GameName, { recording, key, death }: Footage): Promise<void> {
    const { host } = this;
    const { value: from } = host.screen;
    const [desk, loaded] = await Promise.all([host.desk, GAMES[game]()]);
    // The player may have gone elsewhere, or tapped twice, while the game was being fetched.
    if (!desk || host.screen.value !== from || from === 'replay') return;
    const screening = loaded.default.screen(recording, aboveControls(desk));
    if (!screening) return this.refuse('edited');
    if (key) screening.keyframes.addKeyframe(key.tick, key.state);
    screening.keyframes.death = death;
    const viewer = new ReplayViewer(screening, desk, {
      close: () => host.open(from),
      save: () => offer({ game, recording }),
      takeOver: (state) => void this.practise(game, state).catch(() => host.fail(FAILURE_MESSAGES.download)),
      reject: () => {
        host.open(from);
        this.refuse('edited');
      },
    });
    batch(() => {
      if (Object.values(REPLAY_ERRORS).some((fault) => fault === host.notice.value)) host.notice.value = null;
      this.viewing.value = viewer;
      host.runner.feature = viewer;
      host.open('replay');
    });
    const stop = effect(() => {
      if (host.screen.value === 'replay') return;
      stop();
      viewer.end();
      host.runner.feature = undefined;
      this.viewing.value = null;
      host.runner.draw();
    });
    viewer.begin();
  }

  private async practise(game: GameName, state: unknown): Promise<void> {
    const { keeper, runner } = this.host;
    await keeper.written();
    await this.launcher.start(game, { state, commands: [], practice: true });
    keeper.saving.value = 'unsaved';
    runner.current.value?.session.toasts.push({ title: 'Practice: nothing is saved' });
  }
}
