// Takes a link, a replay or saves, as text or as a file. An installed iOS app is never handed a link, so this is its only way in.

import { Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, t } from '@/engine/i18n/messages';
import type { Notice } from '../error-messages';
import type { IncomingError } from './incoming';
import { INCOMING_ERRORS } from './incoming-errors';
import { LINK_FORMAT, type LinkError } from './link-format';
import { PasteOrFileScreen } from './paste-or-file-screen';

const KILOBYTE = 1024;

export type OpenError = IncomingError | LinkError | 'damaged' | 'newer';

export const OPEN_ERRORS: Record<OpenError, Notice> = {
  ...INCOMING_ERRORS,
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
  badDesign: {
    title: msg('This design is past the editor’s limits'),
    text: msg('It is too large, or has parts that this version lacks.'),
  },
  unplayable: { title: msg('This design cannot be played'), text: msg('Ask its maker to test it and share it again.') },
  newer: { title: msg('This link is from a newer version'), text: msg('Update the game, and open it again.') },
};

interface OpenProps {
  onOpen: (source: Blob | string) => void;
  error?: OpenError;
}

export function OpenScreen({ onOpen, error }: OpenProps): VNode {
  return (
    <PasteOrFileScreen
      words={{ heading: t('Open'), field: t('Link'), placeholder: t('Paste a link here'), submit: t('Open link') }}
      icon={Swords}
      error={error && OPEN_ERRORS[error]}
      onText={onOpen}
      onFile={onOpen}
    >
      {t('Paste a friend’s challenge, a replay or your saves, or choose the file that has it.')}
    </PasteOrFileScreen>
  );
}
