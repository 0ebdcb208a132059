// Move saves: what is here and the ways to export it, the place to import, and the question before anything is replaced.

import type { Signal } from '@preact/signals';
import { Check, Copy, Download, FolderOpen, RefreshCw } from 'lucide-preact';
import type { TargetedEvent, VNode } from 'preact';
import { writeExportCode, type SaveRecords } from './export-format';
import { Button } from '@/engine/ui/button';
import { PasteOrFileScreen } from '../links/paste-or-file-screen';
import { BackButton, Menu } from '@/engine/ui/menu';
import { SaveSummary } from './save-summary';
import { useHost } from '@/engine/game/host';
import { msg, t } from '@/engine/i18n/messages';
import type { Notice } from '../error-messages';
import { InlineNotice } from '../inline-notice';
import { STATUS_NOTICES } from './transfer-messages';
import './transfer-screen.css';

type HomeStep = { at: 'home'; notice?: Notice; code?: string };
type ConfirmStep = { at: 'confirm'; records: SaveRecords; undoing: boolean };
export type TransferStep = HomeStep | ConfirmStep | { at: 'import'; notice?: Notice };

export interface TransferModel {
  readonly step: Signal<TransferStep>;
  readonly here: SaveRecords;
  readonly undo: { undone: boolean; file: string } | undefined;
  exportFile(): void;
  offer(source: Blob, undoing?: boolean): Promise<void>;
  replace(records: SaveRecords, undoing: boolean): Promise<void>;
}

type Props = { model: TransferModel };

async function copy({ step, here }: TransferModel): Promise<void> {
  const code = writeExportCode(here);
  try {
    await navigator.clipboard.writeText(code);
    step.value = { at: 'home', notice: STATUS_NOTICES.copied };
  } catch {
    // A page on plain HTTP has no clipboard, and any browser may refuse it.
    step.value = { at: 'home', code };
  }
}

function select({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
  currentTarget.select();
}

function Home({ model, notice, code }: Props & HomeStep): VNode {
  const { undo } = model;
  const actions = (
    <>
      <div class="row">
        <Button class="wide" onPress={() => (model.step.value = { at: 'import' })}>
          <FolderOpen /> {t('Import')}
        </Button>
        {undo && (
          <Button class="wide" onPress={() => void model.offer(new Blob([undo.file]), true)}>
            <RefreshCw /> {undo.undone ? t('Redo import') : t('Undo import')}
          </Button>
        )}
      </div>
      <div class="row">
        <BackButton />
        <Button class="wide" onPress={() => void copy(model)}>
          <Copy /> {t('Copy code')}
        </Button>
      </div>
      <Button class="wide primary" focused onPress={() => model.exportFile()}>
        <Download /> {t('Export file')}
      </Button>
    </>
  );
  return (
    <Menu name="links transfer shaded" heading={<h1>{t('Move saves')}</h1>} actions={actions}>
      {!code && <SaveSummary records={model.here} />}
      {notice && <InlineNotice notice={notice} />}
      {code && (
        <label class="lead warning" aria-live="assertive">
          {t('Tap the code, and copy it by hand.')}
          <span class="field">
            <input readOnly value={code} onFocus={select} onClick={select} />
          </span>
        </label>
      )}
      {!notice && !code && (
        <p class="lead">{t('Export, then import on the other device. The file is also your only backup.')}</p>
      )}
    </Menu>
  );
}

/** Replace is not where any button that leads here was, so a double tap replaces nothing. */
function Confirm({ model, records, undoing }: Props & ConfirmStep): VNode {
  const host = useHost();
  const actions = (
    <>
      <Button class="wide replace" onPress={() => void model.replace(records, undoing)}>
        <RefreshCw /> {t('Replace my saves')}
      </Button>
      <Button class="wide primary" focused onPress={() => host.act('back')}>
        {t('Keep mine')}
      </Button>
    </>
  );
  const undoQuestion = model.undo?.undone ? t('Redo?') : t('Undo?');
  const text =
    model.undo && !undoing
      ? msg('You can change back, but the saves that Undo holds now will be lost.')
      : msg('You can change back afterwards.');
  return (
    <Menu name="links transfer shaded" heading={<h1>{undoing ? undoQuestion : t('Import?')}</h1>} actions={actions}>
      <SaveSummary records={records} />
      <InlineNotice notice={{ title: msg('These replace all that is here'), text }} />
    </Menu>
  );
}

export function TransferScreen({ model }: Props): VNode {
  const { value: step } = model.step;
  if (step.at === 'home') return <Home model={model} {...step} />;
  if (step.at === 'confirm') return <Confirm model={model} {...step} />;
  return (
    <PasteOrFileScreen
      words={{ heading: t('Import'), field: t('Code'), placeholder: t('Paste a code here'), submit: t('Open code') }}
      icon={Check}
      error={step.notice}
      onText={(text) => void model.offer(new Blob([text]))}
      onFile={(file) => void model.offer(file)}
    >
      {t('You will see what is in it before anything changes.')}
    </PasteOrFileScreen>
  );
}
