// What the arcade says: its banners, and the tally at the end of a run.

import { worldAt } from '../content/worlds';
import { gradeOf } from '../modes/arcade/scoring';
import { WAVE_TASKS, type ArcadeEvent, type ArcadeState, type WaveTask } from '../modes/arcade/state';
import { formatCount, formatTime } from './format';
import type { Summary } from './screens/result';

const ADVICE: Record<WaveTask, string> = {
  assault: 'Guns hit hardest ahead of the nose. Face them, and change course when they fire.',
  lodes: 'Guards keep coming while a lode stands. Tap a lode to put your guns on it.',
  flagship: 'Its armour opens only when you fly through the amber gap in a ring.',
};

export function bannerOf(event: ArcadeEvent): string | undefined {
  if (event.type === 'stage')
    return event.stage === 'fight' && event.task === 'lodes' ? 'Tap a lode to aim at it' : undefined;
  return event.type === 'lode' ? (event.left > 0 ? 'Lode cracked' : 'The last lode is cracked') : undefined;
}

export function summaryOf(run: ArcadeState): Summary {
  const { tally, flight } = run;
  const won = run.stage === 'won';
  const { grade, bonus } = gradeOf(run);
  return {
    won,
    heading: won ? `${worldAt(run.world).name} is free` : 'Ship lost',
    remark: won ? `Speed and damage set the grade: +${formatCount(bonus)}` : ADVICE[run.task],
    grade: won ? grade : null,
    score: run.score,
    figures: [
      ['Time', formatTime(flight.tick)],
      ['Kills', formatCount(tally.kills)],
      ['Salvage', formatCount(flight.kit.salvage)],
      ['Streak', formatCount(tally.longestStreak)],
      won
        ? ['Chain', formatCount(tally.deepestChain)]
        : ['Wave', `${WAVE_TASKS.indexOf(run.task) + 1} of ${WAVE_TASKS.length}`],
      ['Damage', formatCount(tally.damageTaken)],
    ],
  };
}
