// A screen that takes something in: pasted as text, or chosen as a file.

import { useSignal } from '@preact/signals';
import { ClipboardPaste, FolderOpen, TriangleAlert, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu, type ScreenProps } from '@/engine/ui/menu';
import type { Message } from '@/engine/game/host';
import './links.css';

/** Laying out megabytes in a field would stall the page. */
const MOST_SHOWN_CHARACTERS = 100_000;

interface PasteOrFileProps extends ScreenProps {
  heading: string;
  what: 'Link' | 'Code';
  icon: LucideIcon;
  /** What was wrong with the last try. It takes the place of the children. */
  fault: Message | undefined;
  children: string;
  onText: (text: string) => void;
  onFile: (file: File) => void;
}

export function PasteOrFileScreen({
  shell,
  heading,
  what,
  icon: Icon,
  fault,
  children,
  onText,
  onFile,
}: PasteOrFileProps): VNode {
  const typed = useSignal('');
  const picker = useRef<HTMLInputElement>(null);
  const open = (): void => onText(typed.value);
  const actions = (
    <>
      <div class="row">
        <BackButton shell={shell} />
        <Button class="wide" label="Open a file" focused onPress={() => picker.current?.click()}>
          <FolderOpen /> <span aria-hidden="true">File</span>
        </Button>
      </div>
      <Button class="wide primary" onPress={open}>
        <Icon /> {`Open ${what.toLowerCase()}`}
      </Button>
    </>
  );
  return (
    <Menu shell={shell} name="links inbox shaded" heading={<h1>{heading}</h1>} actions={actions}>
      <label class="field port">
        <ClipboardPaste />
        <input
          type="text"
          aria-label={what}
          placeholder={`Paste a ${what.toLowerCase()} here`}
          value={typed.value}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterKeyHint="go"
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          onPaste={(event) => {
            // A paste is the whole thing, so it replaces whatever was tried before it.
            event.preventDefault();
            const text = event.clipboardData?.getData('text') ?? '';
            typed.value = text.length > MOST_SHOWN_CHARACTERS ? '' : text;
            onText(text);
          }}
          onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && open()}
        />
      </label>
      {fault ? (
        <p class="remark warning" role="alert">
          <TriangleAlert />
          <span>
            <strong>{fault.title}</strong>
            {fault.text}
          </span>
        </p>
      ) : (
        <p class="lead">{children}</p>
      )}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) onFile(file);
          // Otherwise choosing the same file again would go unnoticed.
          currentTarget.value = '';
        }}
      />
    </Menu>
  );
}
