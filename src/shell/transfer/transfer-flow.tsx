// The steps of moving saves: listing what is here, reading an import, and asking before it replaces anything.

import { batch, signal } from '@preact/signals';
import { download } from '@/engine/pwa/download';
import { findFormats } from '../game-lookup';
import type { Route } from '../router';
import type { Services } from '../services';
import type { MenuNavigation } from '../menu-navigation';
import { readExport, writeExportFile, type SaveRecords } from './export-format';
import { ExportImportStore, type Undo } from './export-import-store';
import { importErrorOf, REFUSALS, STATUS_NOTICES } from './transfer-messages';
import { TransferScreen, type TransferModel, type TransferStep } from './transfer-screen';

export class TransferFlow implements TransferModel {
  readonly step = signal<TransferStep>({ at: 'home' });
  here: SaveRecords = {};
  undo: Undo | undefined;
  readonly route: Route = { name: 'transfer', view: () => <TransferScreen model={this} />, onBack: () => this.back() };
  private readonly backup: ExportImportStore;
  private replacing = false;

  constructor(
    private readonly services: Services,
    private readonly menus: MenuNavigation,
  ) {
    this.backup = new ExportImportStore(services.saves);
  }

  async gather(): Promise<void> {
    this.here = await this.backup.gather();
    if (this.backup.problem) this.step.value = { at: 'home', notice: STATUS_NOTICES.partial };
    this.undo = await this.backup.undo();
  }

  async show(offered?: Blob): Promise<void> {
    const { router, notices } = this.services;
    const { value: from } = router.screen;
    await this.gather();
    if (offered) await this.offer(offered);
    // The player may have gone elsewhere, or tapped twice, in the meantime.
    if (router.screen.value !== from) return;
    notices.current.value = null;
    router.push(this.route);
  }

  exportFile(): void {
    download(`world-explorer-saves-${new Date().toISOString().slice(0, 10)}.json`, writeExportFile(this.here));
    this.step.value = { at: 'home', notice: STATUS_NOTICES.exported };
  }

  async offer(source: Blob, undoing = false): Promise<void> {
    const result = await this.services.notices.whileLoading(readExport(source, findFormats));
    if (result?.found === 'whole') this.step.value = { at: 'confirm', records: result.value, undoing };
    else if (result) this.step.value = { at: 'import', notice: importErrorOf(result) };
  }

  async replace(records: SaveRecords, undoing: boolean): Promise<void> {
    if (this.replacing) return;
    this.replacing = true;
    const undone = undoing && !this.undo?.undone;
    if (await this.backup.replace(records, undone)) {
      // The current game is one of the old saves, and must not be written over the new.
      batch(() => {
        this.menus.showTitle();
        this.services.router.push(this.route);
      });
      await this.services.saves.read();
      await this.gather();
      this.step.value = { at: 'home', notice: undone ? STATUS_NOTICES.undone : STATUS_NOTICES.imported };
    } else {
      const { problem } = this.backup;
      const notice = REFUSALS[problem === 'newer' || problem === 'unsaved' ? problem : 'blocked'];
      this.step.value = { at: 'home', notice };
    }
    this.replacing = false;
  }

  private back(): void {
    if (this.replacing) return;
    if (this.step.value.at === 'home') this.services.router.pop();
    else this.step.value = { at: 'home' };
  }
}
