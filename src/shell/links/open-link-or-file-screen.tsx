// Takes a pasted link, a replay file, or saves. An installed iOS app is never handed a link, so this is its only way in.

import { Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, t } from '@/engine/i18n/messages';
import type { CodeError } from '@/engine/save/text-code';
import type { Notice } from '../error-messages';
import { EXPORT_FORMAT, looksLikeExport } from '../transfer/export-format';
import { LINK_FORMAT } from './link-format';
import { PasteOrFileScreen } from './paste-or-file-screen';

const KILOBYTE = 1024;
/** Enough of a file that is too large for saves to tell whether it was meant as one. */
const SNIFF_BYTES = 1024;

type LinkError = CodeError | 'damaged' | 'newer';

const LINK_ERRORS: Record<LinkError, Notice> = {
  absent: { title: msg('There is no link in that'), text: msg('Copy the whole message, and paste it here.') },
  cut: { title: msg('This link was cut short'), text: msg('Its end is missing. Copy all of it, and paste it here.') },
  damaged: { title: msg('This link was edited'), text: msg('It is not as the game made it. Ask for it again.') },
  long: {
    title: msg('This link is too long'),
    text: () => t('No challenge is over {kilobytes} KB.', { kilobytes: LINK_FORMAT.maxCharacters / KILOBYTE }),
  },
  inflatedTooLarge: {
    title: msg('This link holds too much'),
    text: () =>
      t('It unpacks to over {megabytes} MB, which no challenge does.', {
        megabytes: LINK_FORMAT.maxBytes / KILOBYTE ** 2,
      }),
  },
  newer: { title: msg('This link is from a newer version'), text: msg('Update the game, and open it again.') },
};

export interface OpenHandlers {
  onLink: (text: string) => void;
  onSaves: (saves: Blob) => void;
  onReplay: (file: File) => void;
}

export function OpenScreen({ onLink, onSaves, onReplay, error }: OpenHandlers & { error?: LinkError }): VNode {
  const openFile = async (file: File): Promise<void> => {
    const start = file.size > EXPORT_FORMAT.maxBytes ? file.slice(0, SNIFF_BYTES) : file;
    if (await start.text().then(looksLikeExport, () => false)) onSaves(file);
    else onReplay(file);
  };
  return (
    <PasteOrFileScreen
      words={{ heading: t('Open'), field: t('Link'), placeholder: t('Paste a link here'), submit: t('Open link') }}
      icon={Swords}
      error={error && LINK_ERRORS[error]}
      onText={(text) => (looksLikeExport(text) ? onSaves(new Blob([text])) : onLink(text))}
      onFile={(file) => void openFile(file)}
    >
      {t(
        'A link is a friend’s challenge: their race, or their score to beat. A file is a replay to watch, or your saves.',
      )}
    </PasteOrFileScreen>
  );
}
