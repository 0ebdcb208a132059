import type { ImportResult, ImportError } from './export-format';
import { SAVES_FRAME } from '@/engine/save/text-code';
import type { SlotKey } from '@/engine/save/profile';
import type { Message } from '@/engine/game/host';

export interface TransferMessage extends Message {
  good?: boolean;
}

export const NAMES: Record<SlotKey | 'profile', string> = {
  campaign1: 'Campaign 1',
  campaign2: 'Campaign 2',
  campaign3: 'Campaign 3',
  arcade: 'Arcade',
  races: 'Race',
  profile: 'Records',
  attackers: 'Attackers',
  towers: 'Towers',
  breaker: 'Breaker',
};

const AGAIN = 'Export it again.';

const FAULTS: Record<ImportError, Message> = {
  unreadable: { title: 'That file could not be read', text: 'Choose it again.' },
  foreign: { title: 'That is not a save', text: 'Use a file or a code from Move saves.' },
  large: { title: 'That is too large', text: `No save is over ${SAVES_FRAME.mostBytes / 2 ** 20} MB.` },
  cut: { title: 'This save was cut short', text: 'Its end is missing. Copy all of it.' },
  edited: { title: 'This save was edited or damaged', text: AGAIN },
  newer: { title: 'This save is from a newer version', text: 'Update the game, and open it again.' },
};

export function faultIn(bundle: Exclude<ImportResult, { found: 'whole' }>): Message {
  if (bundle.found !== 'impossible') return FAULTS[bundle.found];
  const place = bundle.place === 'profile' ? 'its settings or records' : NAMES[bundle.place];
  return { title: 'This save holds impossible values', text: `They are in ${place}. ${AGAIN}` };
}

const UNCHANGED = 'Nothing was changed';

export const REFUSALS = {
  newer: { title: UNCHANGED, text: 'A save here is from a newer version. Update the game.' },
  blocked: { title: UNCHANGED, text: 'Storage is blocked. Allow site data, then reload.' },
  unsaved: { title: UNCHANGED, text: 'Storage may be full. Free some space.' },
} satisfies Record<string, TransferMessage>;

export const STATUS_MESSAGES = {
  partial: { title: 'Some saves cannot be read', text: 'An export leaves them out.' },
  filed: { title: 'Exported', text: 'Look for the file in your downloads.', good: true },
  copied: { title: 'Code copied', text: 'Paste it into Import on the other side.', good: true },
  imported: { title: 'Imported', text: 'Undo brings back what was here.', good: true },
  undone: { title: 'Import undone', text: 'Your earlier saves are back.', good: true },
} satisfies Record<string, TransferMessage>;
