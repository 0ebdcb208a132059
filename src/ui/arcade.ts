// What the arcade says: its banners, and the tally at the end of a run.

import { worldAt } from '../content/worlds';
import { WAVES, type ArcadeEvent, type ArcadeState } from '../modes/arcade/state';
import { taskOf } from '../modes/arcade/tasks';
import { formatCount, formatTime } from './format';
import type { Summary } from './screens/result';

export function bannerOf(run: ArcadeState, event: ArcadeEvent): string | undefined {
  return event.type === 'stage' && event.stage === 'fight' && event.wave === 'task' ? taskOf(run).advice : undefined;
}

export function summaryOf(run: ArcadeState): Summary {
  const { tally, flight } = run;
  const won = run.stage === 'won';
  return {
    won,
    heading: won ? `${worldAt(run.world).name} is free` : 'Ship lost',
    remark: worldAt(run.world).law.advice,
    grade: null,
    score: run.score,
    figures: [
      ['Time', formatTime(flight.tick)],
      ['Kills', formatCount(tally.kills)],
      ['Salvage', formatCount(flight.kit.salvage)],
      ['Streak', formatCount(tally.longestStreak)],
      won ? ['Chain', formatCount(tally.deepestChain)] : ['Wave', `${WAVES.indexOf(run.wave) + 1} of ${WAVES.length}`],
      ['Damage', formatCount(tally.damageTaken)],
    ],
  };
}
