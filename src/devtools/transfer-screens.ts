// Moving saves, with every slot full, and the screens that stand in for a game that cannot be saved.

import { DEFAULT_PROFILE, SLOT_KEYS } from '@/engine/save/profile';
import { STORAGE_MESSAGES } from '@/shell/error-messages';
import type { TransferStep } from '@/shell/transfer/transfer-screen';
import { LONG_SCORE } from '@/games/arcade/devtools/fight-scenes';
import { atTitle, type ScreenSetup } from './screen-setup';

const SLOT = { outcome: 'playing', tick: 9_000_000, score: LONG_SCORE, label: 'Anchorage', state: 0 };
const records = { profile: DEFAULT_PROFILE, ...Object.fromEntries(SLOT_KEYS.map((key) => [key, SLOT])) };

const moving = (step: TransferStep): ScreenSetup =>
  atTitle('title', async ({ transfer }) => {
    await transfer.open();
    const { value: mover } = transfer.mover;
    if (mover) Object.assign(mover, { here: records, undo: { undone: false, file: '' } }).step.value = step;
  });

export const TRANSFER_SCREENS: Readonly<Record<string, ScreenSetup>> = {
  transfer: moving({ at: 'home' }),
  'transfer-empty': atTitle('title', (app) => app.transfer.open()),
  'transfer-code': moving({ at: 'home', code: '#world-explorer-saves' }),
  'transfer-confirm': moving({ at: 'confirm', records, undoing: false }),
  'transfer-refused': atTitle('title', (app) => app.transfer.open(new Blob(['{"format":"world-explorer-saves"}']))),
  unsaved: atTitle('title', (app) => (app.notice.value = STORAGE_MESSAGES.unsaved)),
  elsewhere: atTitle('title', (app) => (app.seating.value = 'waiting')),
};
