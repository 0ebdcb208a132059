// A feat in words.

import { Flag, Rocket, type LucideIcon } from 'lucide-preact';
import { PACES } from '@/games/attackers/sim/state';
import { MAPS } from '@/games/towers/content/maps';
import { courseAt, RIVAL_LEVELS } from '@/games/races/content/courses';
import { DIFFICULTY_LEVELS } from '@/games/arcade/content/difficulty';
import { formatCount } from '@/engine/i18n/numbers';
import type { ChallengeResult } from './link-format';
import { CABINET_LIST } from '../cabinets';
import { formatLap } from '@/engine/i18n/format';

export interface Bill {
  icon: LucideIcon;
  /** The game, and what it was played on. */
  terms: string;
  /** The time or the score. */
  mark: string;
}

const COURSES = { attackers: PACES, towers: MAPS, breaker: [] };

export function billOf(feat: ChallengeResult): Bill {
  if (feat.game === 'races') {
    const terms = `Race · ${courseAt(feat.course).name} · ${RIVAL_LEVELS[feat.level].name}`;
    return { icon: Flag, terms, mark: formatLap(feat.ticks) };
  }
  const mark = formatCount(feat.score);
  if (feat.game === 'arcade')
    return {
      icon: Rocket,
      terms: `Arcade · ${feat.endless ? 'Endless · ' : ''}${DIFFICULTY_LEVELS[feat.level].name}`,
      mark,
    };
  const { icon, label } = CABINET_LIST.find(({ name }) => name === feat.game) ?? CABINET_LIST[0];
  const course = COURSES[feat.game][feat.course - 1];
  return { icon, terms: course ? `${label} · ${course.name}` : label, mark };
}
