import type { StorageProblem } from '@/engine/storage/record-store';
import type { Message } from '@/engine/game/host';

/** Each says what happened, what it means for the player, and what they can do. */
export const STORAGE_MESSAGES: Record<StorageProblem, Message> = {
  blocked: {
    title: 'Storage is blocked',
    text: 'You can play, but nothing will be saved. Allow site data for this page, then reload.',
  },
  newer: {
    title: 'Your save is from a newer version',
    text: 'It is left as it is, and play here will not be saved. Go online and update the game.',
  },
  damaged: {
    title: 'Your save is damaged',
    text: 'It cannot be opened, and will be kept aside. You can start a new run.',
  },
  restored: { title: 'Your save was damaged', text: 'The game has restored it from its second copy.' },
  unsaved: {
    title: 'The game could not save',
    text: 'Storage may be full. Your last good save is untouched. Free some space, or export your saves.',
  },
};

const DAMAGED_PROFILE: Message = {
  title: 'Your saved settings are damaged',
  text: 'They and your best score start afresh. A saved run is not affected.',
};

const DAMAGED_PART: Message = {
  title: 'Part of your campaign is damaged',
  text: 'Your ship and salvage are safe. One world starts afresh, or you start from the dock.',
};

export function messageFor(trouble: StorageProblem, key: string): Message {
  if (trouble === 'damaged' && key.includes('/')) return DAMAGED_PART;
  return trouble === 'damaged' && key === 'profile' ? DAMAGED_PROFILE : STORAGE_MESSAGES[trouble];
}

export const FAILURE_MESSAGES = {
  webgl: {
    title: 'This game needs WebGL',
    text: 'Your browser could not start 3D graphics. Turn on hardware acceleration, or try another browser. Your saves are untouched.',
  },
  download: {
    title: 'The game could not load',
    text: 'Part of it did not arrive. Check your connection, then reload. Your saves are untouched.',
  },
  updated: {
    title: 'The game has been updated',
    text: 'This tab has the old version. Reload, then choose Continue.',
  },
  elsewhere: {
    title: 'The game is open in another tab',
    text: 'One tab plays at a time, so that no save is overwritten. Play here stops the other, and goes on from its last save.',
  },
  error: {
    title: 'Something went wrong',
    text: 'The game has stopped, and your last good save is kept. Reload, then choose Continue.',
  },
  graphics: {
    title: 'The graphics stopped',
    text: 'Your device took them away and has not given them back. Reload, then choose Continue.',
  },
} satisfies Record<string, Message>;
