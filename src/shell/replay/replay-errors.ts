import { MAX_MEGABYTES, type ReplayError } from './replay-format';
import type { Message } from '@/engine/game/host';

export const REPLAY_ERRORS: Record<ReplayError, Message> = {
  unreadable: { title: 'That file could not be read', text: 'Save it on this device first, then choose it again.' },
  foreign: { title: 'That file is not a replay', text: 'Choose one that was saved from this game’s replay viewer.' },
  large: { title: 'That file is too large', text: `A replay is at most ${MAX_MEGABYTES} MB. Choose another file.` },
  long: {
    title: 'That replay is too long',
    text: 'The game records an hour at most. Ask for the file as it was saved.',
  },
  cut: { title: 'That replay is cut short', text: 'Part of it is missing or garbled. Ask for the file again.' },
  edited: {
    title: 'That replay has been changed',
    text: 'It no longer plays as it was recorded. Ask for the file as it was saved.',
  },
  newer: { title: 'That replay is from a newer version', text: 'Go online and update the game, then open it again.' },
  older: {
    title: 'That replay is from older rules',
    text: 'The game has changed since, so it would play differently.',
  },
};
