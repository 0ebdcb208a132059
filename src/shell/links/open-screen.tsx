// Takes a pasted link, a replay's file, or saves. An installed iOS app is never handed a link, so this is its only way in.

import { Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  holdsSaves,
  MAX_INFLATED_BYTES,
  MAX_LINK_CHARACTERS,
  SAVES_FRAME,
  type CodeError,
} from '@/engine/save/text-code';
import type { ScreenProps } from '@/engine/ui/menu';
import type { Message, GameHost } from '@/engine/game/host';
import { PasteOrFileScreen } from './paste-or-file-screen';

const KILOBYTE = 1024;

const FAULTS: Record<CodeError, Message> = {
  absent: { title: 'There is no link in that', text: 'Copy the whole message, and paste it here.' },
  cut: { title: 'This link was cut short', text: 'Its end is missing. Copy all of it, and paste it here.' },
  edited: { title: 'This link was edited', text: 'It is not as the game made it. Ask for it again.' },
  long: { title: 'This link is too long', text: `No challenge is over ${MAX_LINK_CHARACTERS / KILOBYTE} KB.` },
  swollen: {
    title: 'This link holds too much',
    text: `It unpacks to over ${MAX_INFLATED_BYTES / KILOBYTE / KILOBYTE} MB, which no challenge does.`,
  },
  newer: { title: 'This link is from a newer version', text: 'Update the game, and open it again.' },
};

/** Enough of a file that is too large for saves to tell whether it was meant as one. */
const GLIMPSE_BYTES = 1024;

async function openFile(shell: GameHost, file: File): Promise<void> {
  const glimpse = file.size > SAVES_FRAME.mostBytes ? file.slice(0, GLIMPSE_BYTES) : file;
  if (await glimpse.text().then(holdsSaves, () => false)) await shell.transfer.open(file);
  else shell.replays.openFile(file);
}

export function OpenScreen({ shell, fault }: ScreenProps & { fault?: CodeError }): VNode {
  return (
    <PasteOrFileScreen
      shell={shell}
      heading="Open"
      what="Link"
      icon={Swords}
      fault={fault && FAULTS[fault]}
      onText={(text) => void (holdsSaves(text) ? shell.transfer.open(new Blob([text])) : shell.links.open(text))}
      onFile={(file) => void openFile(shell, file)}
    >
      A link is a friend’s challenge: their race, or their score to beat. A file is a replay to watch, or your saves.
    </PasteOrFileScreen>
  );
}
