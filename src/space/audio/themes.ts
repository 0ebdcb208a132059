import { THEMES } from '@assets/sounds/themes';
import { parseScore } from '@/engine/audio/score-parser';
import { memoisedByKey } from '@/engine/sim/memoise';

/** The music player compares scores by identity, so a theme is parsed again only when it changes. */
export const scoreOf = memoisedByKey(String, (name: keyof typeof THEMES) => parseScore(THEMES[name]));
