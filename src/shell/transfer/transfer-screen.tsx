// Move saves: what is here and the ways to export it, the place to import, and the question before anything is replaced.

import type { Signal } from '@preact/signals';
import { Check, Copy, Download, FolderOpen, RefreshCw, TriangleAlert } from 'lucide-preact';
import type { TargetedEvent, VNode } from 'preact';
import { writeExportCode, type SaveRecords } from './export-format';
import { Button } from '@/engine/ui/button';
import { PasteOrFileScreen } from '../links/paste-or-file-screen';
import { BackButton, Menu, type ScreenProps } from '@/engine/ui/menu';
import { SaveSummary } from './save-summary';
import './transfer-screen.css';
import { STATUS_MESSAGES, type TransferMessage } from './transfer-messages';

type AtHome = { at: 'home'; word?: TransferMessage; code?: string };
type Confirming = { at: 'confirm'; records: SaveRecords; undoing: boolean };
export type TransferStep = AtHome | Confirming | { at: 'import'; word?: TransferMessage };

export interface Moving {
  readonly step: Signal<TransferStep>;
  readonly here: SaveRecords;
  readonly undo: { undone: boolean; file: string } | undefined;
  exportFile(): void;
  offer(source: Blob, undoing?: boolean): Promise<void>;
  replace(records: SaveRecords, undoing: boolean): Promise<void>;
}

type Props = ScreenProps & { mover: Moving };

function Remark({ title, text, good }: TransferMessage): VNode {
  return (
    <p key={title} class={good ? 'remark good' : 'remark warning'} role="alert">
      {good ? <Check /> : <TriangleAlert />}
      <span>
        <strong>{title}</strong>
        {text}
      </span>
    </p>
  );
}

async function copy({ step, here }: Moving): Promise<void> {
  const code = writeExportCode(here);
  try {
    await navigator.clipboard.writeText(code);
    step.value = { at: 'home', word: STATUS_MESSAGES.copied };
  } catch {
    // A page on plain HTTP has no clipboard, and any browser may refuse it.
    step.value = { at: 'home', code };
  }
}

function select({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
  currentTarget.select();
}

function Home({ shell, mover, word, code }: Props & AtHome): VNode {
  const { undo } = mover;
  const actions = (
    <>
      <div class="row">
        <Button class="wide" onPress={() => (mover.step.value = { at: 'import' })}>
          <FolderOpen /> Import
        </Button>
        {undo && (
          <Button class="wide" onPress={() => void mover.offer(new Blob([undo.file]), true)}>
            <RefreshCw /> {undo.undone ? 'Redo import' : 'Undo import'}
          </Button>
        )}
      </div>
      <div class="row">
        <BackButton shell={shell} />
        <Button class="wide" onPress={() => void copy(mover)}>
          <Copy /> Copy code
        </Button>
      </div>
      <Button class="wide primary" focused onPress={() => mover.exportFile()}>
        <Download /> Export file
      </Button>
    </>
  );
  return (
    <Menu shell={shell} name="links transfer shaded" heading={<h1>Move saves</h1>} actions={actions}>
      {!code && <SaveSummary records={mover.here} />}
      {word && <Remark {...word} />}
      {code && (
        <label class="lead warning" aria-live="assertive">
          Tap the code, and copy it by hand.
          <span class="field">
            <input readOnly value={code} onFocus={select} onClick={select} />
          </span>
        </label>
      )}
      {!word && !code && (
        <p class="lead">Export, then import on the other device. The file is also your only backup.</p>
      )}
    </Menu>
  );
}

/** Replace is not where any button that leads here was, so a double tap replaces nothing. */
function Confirm({ shell, mover, records, undoing }: Props & Confirming): VNode {
  const actions = (
    <>
      <Button class="wide replace" onPress={() => void mover.replace(records, undoing)}>
        <RefreshCw /> Replace my saves
      </Button>
      <Button class="wide primary" focused onPress={() => shell.act('back')}>
        Keep mine
      </Button>
    </>
  );
  const verb = undoing ? (mover.undo?.undone ? 'Redo' : 'Undo') : 'Import';
  return (
    <Menu shell={shell} name="links transfer shaded" heading={<h1>{`${verb}?`}</h1>} actions={actions}>
      <SaveSummary records={records} />
      <Remark
        title="These replace all that is here"
        text={
          mover.undo && !undoing
            ? 'You can change back, but the saves that Undo holds now will be lost.'
            : 'You can change back afterwards.'
        }
      />
    </Menu>
  );
}

export function TransferScreen({ shell, mover }: Props): VNode {
  const { value: step } = mover.step;
  if (step.at === 'home') return <Home shell={shell} mover={mover} {...step} />;
  if (step.at === 'confirm') return <Confirm shell={shell} mover={mover} {...step} />;
  return (
    <PasteOrFileScreen
      shell={shell}
      heading="Import"
      what="Code"
      icon={Check}
      fault={step.word}
      onText={(text) => void mover.offer(new Blob([text]))}
      onFile={(file) => void mover.offer(file)}
    >
      You will see what is in it before anything changes.
    </PasteOrFileScreen>
  );
}
