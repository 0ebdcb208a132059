// The steps of moving saves: what is here, taking others in, and asking before they replace it.

import { batch, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { download } from '@/engine/pwa/download';
import { writeExportFile, type SaveRecords } from './export-format';
import { FAILURE_MESSAGES } from '../error-messages';
import type { Screen, GameHost } from '@/engine/game/host';
import { TransferScreen, type Moving, type TransferStep } from './transfer-screen';
import { faultIn, REFUSALS, STATUS_MESSAGES } from './transfer-messages';
import type { Host } from '../host';
import type { Lobby } from '../start-screens';
import { inspect, SaveBackup, type Undo } from './save-backup';

export class TransferFlow implements Moving {
  readonly step = signal<TransferStep>({ at: 'home' });
  here: SaveRecords = {};
  undo: Undo | undefined;
  private readonly stock: SaveBackup;
  private replacing = false;

  constructor(
    private readonly host: Host,
    private readonly lobby: Lobby,
    private from: Screen,
  ) {
    this.stock = new SaveBackup(host.keeper);
  }

  face(shell: GameHost): VNode {
    return <TransferScreen shell={shell} mover={this} />;
  }

  async prepare(offered?: Blob): Promise<void> {
    this.here = await this.stock.gather();
    if (this.stock.trouble) this.step.value = { at: 'home', word: STATUS_MESSAGES.partial };
    this.undo = await this.stock.undo();
    if (offered) await this.offer(offered);
  }

  exportFile(): void {
    download(`world-explorer-saves-${new Date().toISOString().slice(0, 10)}.json`, writeExportFile(this.here));
    this.step.value = { at: 'home', word: STATUS_MESSAGES.filed };
  }

  async offer(source: Blob, undoing = false): Promise<void> {
    const bundle = await inspect(source).catch(() => this.host.fail(FAILURE_MESSAGES.download));
    if (bundle?.found === 'whole') this.step.value = { at: 'confirm', records: bundle.records, undoing };
    else if (bundle) this.step.value = { at: 'import', word: faultIn(bundle) };
  }

  async replace(records: SaveRecords, undoing: boolean): Promise<void> {
    if (this.replacing) return;
    this.replacing = true;
    const undone = undoing && !this.undo?.undone;
    if (await this.stock.replace(records, undone)) {
      // The game in hand is one of the old saves, and must not be written over the new.
      batch(() => {
        this.lobby.leave();
        this.host.open('transfer');
      });
      this.from = 'title';
      await this.host.keeper.read();
      await this.prepare();
      this.step.value = { at: 'home', word: undone ? STATUS_MESSAGES.undone : STATUS_MESSAGES.imported };
    } else {
      const { trouble } = this.stock;
      this.step.value = {
        at: 'home',
        word: REFUSALS[trouble === 'newer' || trouble === 'unsaved' ? trouble : 'blocked'],
      };
    }
    this.replacing = false;
  }

  back(): void {
    if (this.replacing) return;
    if (this.step.value.at === 'home') this.host.open(this.from);
    else this.step.value = { at: 'home' };
  }
}
