// Who speaks in the story, and what they ask.

export const CAST = {
  marsh: { name: 'Marsh', role: 'Harbourmaster' },
  pip: { name: 'Pip', role: 'Survey robot' },
  quill: { name: 'Quill', role: 'Guild factor' },
  brakk: { name: 'Brakk', role: 'Convoy master' },
  vesper: { name: 'Vesper', role: 'Snuffer ace' },
  warden: { name: 'The Warden', role: 'Head of the Snuffers' },
  ilse: { name: 'Ilse', role: 'Your sister' },
} as const;
export type CharacterId = keyof typeof CAST;

export const CHOICE_NAMES = ['vesper', 'logbook', 'truth', 'ilse'] as const;
export type ChoiceName = (typeof CHOICE_NAMES)[number];

export interface StoryChoice {
  speaker: CharacterId;
  question: string;
  answers: readonly [string, string];
}

export const CHOICES: Readonly<Record<ChoiceName, StoryChoice>> = {
  vesper: { speaker: 'marsh', question: 'What do we do with her?', answers: ['Let her go', 'Claim the bounty'] },
  logbook: { speaker: 'quill', question: 'Will you sell the logbook?', answers: ['Pip keeps it', 'Sell it'] },
  truth: { speaker: 'quill', question: 'Will you tell them?', answers: ['Tell everyone', 'Keep it quiet'] },
  ilse: { speaker: 'ilse', question: 'Where do you want me?', answers: ['Fly with me', 'Go home'] },
};
