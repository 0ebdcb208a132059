import type { LineShape } from './shapes';

/** What became of everyone, shown page by page when the last chapter is done. */
export const EPILOGUE = [
  { id: 'eightWorlds', speaker: 'brakk' },
  { id: 'iFlyTheMail', speaker: 'vesper', when: ['vesper', 0] },
  { id: 'iGotMyPardon', speaker: 'vesper', when: ['vesper', 1] },
  { id: 'iSellPies', speaker: 'quill', when: ['truth', 0] },
  { id: 'theyPutUp', speaker: 'quill', when: ['truth', 1] },
  { id: 'iKeepTheLogbook', speaker: 'pip', when: ['logbook', 0] },
  { id: 'quillGaveTheLogbook', speaker: 'pip', when: ['logbook', 1] },
  { id: 'weMendLamps', speaker: 'ilse', when: ['ilse', 0] },
  { id: 'iGotHomeFirst', speaker: 'ilse', when: ['ilse', 1] },
  { id: 'iTimedHerCall', speaker: 'pip' },
  { id: 'iSleepWithTheLight', speaker: 'ilse' },
  { id: 'threeBowlsToWash', speaker: 'marsh' },
] as const satisfies readonly LineShape[];
