// Who speaks in the story, and what they ask.

export type CharacterId = 'marsh' | 'pip' | 'quill' | 'brakk' | 'vesper' | 'warden' | 'ilse';

export const CHOICE_NAMES = ['vesper', 'logbook', 'truth', 'ilse'] as const;
export type ChoiceName = (typeof CHOICE_NAMES)[number];

export const ANSWERS = [0, 1] as const;
export type Answer = (typeof ANSWERS)[number];

export const CHOICE_SPEAKERS: Readonly<Record<ChoiceName, CharacterId>> = {
  vesper: 'marsh',
  logbook: 'quill',
  truth: 'quill',
  ilse: 'ilse',
};
