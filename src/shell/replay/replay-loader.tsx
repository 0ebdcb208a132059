// Brings a replay to the viewer, from the current game, a past run or a file, and takes it from there to a file or to practice.

import { batch } from '@preact/signals';
import type { PresentationContext } from '@/engine/game/definition';
import { loadGame, type GameEntry } from '@/engine/game/entry';
import { t } from '@/engine/i18n/messages';
import type { ClearArea } from '@/engine/render/camera';
import type { Challenger, RunNotes } from '@/engine/save/save-layout';
import { FORMAT_VERSION } from '@/engine/save/versions';
import { findGame } from '../game-lookup';
import type { Launcher } from '../launcher';
import { saveFile } from '../save-file';
import type { Services } from '../services';
import type { ReplayHints, Session } from '../session/session';
import { pastLimitNotice, REPLAY_ERRORS } from './replay-errors';
import {
  parseRecording,
  readReplay,
  replayFieldPastLimit,
  writeReplay,
  type ReplayError,
  type ReplayFile,
} from './replay-format';
import { ReplayPlayer } from './replay-player';
import { ReplayViewer } from './replay-viewer';
import { ViewerScreen } from './viewer-screen';

/** How much more of the screen's foot the viewer's controls take than a game's own do. */
const CONTROLS_PIXELS = { clear: 64, safe: 52 };

/** Where a replay's run was played, so that a retry after practising a challenge is that challenge again. */
type RunSource = { slot: string | undefined; notes: RunNotes };

function raised({ left, top, right, bottom }: ClearArea, pixels: number): ClearArea {
  return { left, top, right, bottom: bottom - pixels };
}

function aboveControls(context: PresentationContext): PresentationContext {
  return {
    ...context,
    clearArea: () => raised(context.clearArea(), CONTROLS_PIXELS.clear),
    safeArea: () => raised(context.safeArea(), CONTROLS_PIXELS.safe),
  };
}

function replayOf(session: Session): ReplayFile {
  const { game, rulesVersion } = session;
  return { game: game.name, version: FORMAT_VERSION, rules: rulesVersion, recording: session.recording() };
}

function downloadReplay({ router }: Services, file: ReplayFile): void {
  saveFile(router, `world-explorer-${file.game}-${file.recording.hash}.json`, writeReplay(file));
}

export class ReplayLoader {
  constructor(
    private readonly services: Services,
    private readonly launcher: Launcher,
  ) {}

  async watchCurrent(): Promise<void> {
    const { session, slot } = this.services.runner.current.value ?? {};
    if (!session) return;
    const { seed, challenger } = session.notes.value;
    const source = { slot: slot ?? undefined, notes: { seed, challenger } };
    await this.show(replayOf(session), session.game, session.replayHints(), source);
  }

  downloadCurrent(): void {
    const session = this.services.runner.current.value?.session;
    if (session) downloadReplay(this.services, replayOf(session));
  }

  /** `challenger` is given for the player's own run of a challenge. */
  async openFile(source: Blob, challenger?: Challenger): Promise<void> {
    const file = await readReplay(source);
    if (file.found !== 'whole') return this.refuse(file.found);
    const game = findGame(file.value.game);
    if (!game) return this.refuse('newer');
    await this.show(
      file.value,
      game,
      { death: null, keyframe: null },
      { slot: challenger && game.challengeSlot, notes: { challenger } },
    );
  }

  private refuse(error: ReplayError): void {
    this.services.notices.showHere(REPLAY_ERRORS[error]);
  }

  private async show(
    file: ReplayFile,
    game: GameEntry,
    { death, keyframe }: ReplayHints,
    source: RunSource,
  ): Promise<void> {
    const { router, notices, runner, displayReady } = this.services;
    const { value: from } = router.screen;
    const [display, definition] = await Promise.all([displayReady, loadGame(game)]);
    await definition.loadLaterContent?.();
    // The player may have gone elsewhere, or tapped twice, while the game was loading.
    if (!display || router.screen.value !== from || from === 'replay') return;
    const { formats, version } = definition.rules;
    if (file.rules > version) return this.refuse('newer');
    const recording = formats && parseRecording(file, formats);
    if (!recording) {
      const field = formats && replayFieldPastLimit(file, formats);
      return field ? notices.showHere(pastLimitNotice(field)) : this.refuse('damaged');
    }

    const player = new ReplayPlayer({ meta: game, definition }, file, recording, aboveControls(display));
    if (keyframe) player.keyframes.addKeyframe(keyframe.tick, keyframe.state);
    player.keyframes.death = death;
    const viewer = new ReplayViewer(player, display, {
      save: () => downloadReplay(this.services, file),
      takeOver: (state) => void notices.whileLoading(this.practise(game, state, source)),
      reject: (error) => {
        router.pop();
        this.refuse(error);
      },
    });
    const onClose = (): void => {
      viewer.end();
      runner.replay.value = null;
      runner.draw();
    };
    batch(() => {
      runner.replay.value = viewer;
      router.push({ name: 'replay', view: () => <ViewerScreen viewer={viewer} />, onClose });
    });
    viewer.begin();
  }

  private async practise(game: GameEntry, state: unknown, { slot, notes }: RunSource): Promise<void> {
    const { saves, runner, router } = this.services;
    await saves.written();
    await this.launcher.start(game, { state, commands: [], practice: true, notes }, { slot });
    router.awaitingInput.value = router.screen.value === 'play';
    saves.status.value = 'unsaved';
    runner.current.value?.session.toasts.push({ title: t('Practice: nothing is saved') });
  }
}
