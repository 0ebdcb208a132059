// The music's intensity levels, and the parts of a score that play at each.

import type { ScorePart } from './score-parser';

export type MusicMood = 'calm' | 'fight' | 'boss';

const CALM_PARTS: readonly ScorePart[] = ['pad', 'melody'];
const FIGHT_PARTS: readonly ScorePart[] = [...CALM_PARTS, 'bass', 'arpeggio', 'drums'];
export const PARTS_BY_MOOD: Readonly<Record<MusicMood, readonly ScorePart[]>> = {
  calm: CALM_PARTS,
  fight: FIGHT_PARTS,
  boss: [...FIGHT_PARTS, 'counter', 'heavyDrums'],
};
