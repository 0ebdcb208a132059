// Takes a pasted link or a replay's file. An installed iOS app is never handed a link, so this is its only way in.

import { useSignal } from '@preact/signals';
import { ClipboardPaste, FileVideo, Swords, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MOST_INFLATED_BYTES, MOST_LINK_CHARACTERS, type LinkFault } from '../../saves/link-text';
import { Button } from '../button';
import { BackButton, Menu, type ScreenProps } from '../screens/parts';
import type { Message } from '../shell';

const KILOBYTE = 1024;

const FAULTS: Record<LinkFault, Message> = {
  absent: { title: 'There is no link in that', text: 'Copy the whole message, and paste it here.' },
  cut: { title: 'This link was cut short', text: 'Its end is missing. Copy all of it, and paste it here.' },
  edited: { title: 'This link was edited', text: 'It is not as the game made it. Ask for it again.' },
  long: { title: 'This link is too long', text: `No challenge is over ${MOST_LINK_CHARACTERS / KILOBYTE} KB.` },
  swollen: {
    title: 'This link holds too much',
    text: `It unpacks to over ${MOST_INFLATED_BYTES / KILOBYTE / KILOBYTE} MB, which no challenge does.`,
  },
  newer: { title: 'This link is from a newer version', text: 'Update the game, and open it again.' },
};

export function Inbox({ shell, fault }: ScreenProps & { fault?: LinkFault }): VNode {
  const typed = useSignal('');
  const picker = useRef<HTMLInputElement>(null);
  const open = (): unknown => shell.links.open(typed.value);
  const actions = (
    <>
      <div class="row">
        <BackButton shell={shell} />
        <Button class="wide" label="Open a replay file" onPress={() => picker.current?.click()}>
          <FileVideo /> Replay file
        </Button>
      </div>
      <Button class="wide primary" onPress={open}>
        <Swords /> Open link
      </Button>
    </>
  );
  return (
    <Menu shell={shell} name="links inbox shaded" heading={<h1>Open</h1>} actions={actions}>
      <label class="field port">
        <ClipboardPaste />
        <input
          type="text"
          aria-label="Link"
          placeholder="Paste a link here"
          value={typed.value}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterKeyHint="go"
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          onPaste={(event) => {
            // A paste is a whole link, so it replaces whatever was tried before it.
            event.preventDefault();
            typed.value = event.clipboardData?.getData('text') ?? '';
            open();
          }}
          onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && open()}
        />
      </label>
      {fault ? (
        <p class="remark warning" role="alert">
          <TriangleAlert />
          <span>
            <strong>{FAULTS[fault].title}</strong>
            {FAULTS[fault].text}
          </span>
        </p>
      ) : (
        <p class="lead">
          A link is a friend’s challenge: their race, or their score to beat. A replay is a whole game to watch.
        </p>
      )}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) shell.replays.openFile(file);
          // Otherwise choosing the same file again would go unnoticed.
          currentTarget.value = '';
        }}
      />
    </Menu>
  );
}
