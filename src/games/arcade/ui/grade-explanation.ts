// Why a world got its grade. The rules are asked what each part alone would have earned, so no limit is repeated here.

import { gradeWorld } from '../sim/scoring';
import { newTally, type ArcadeState, type Grade, type WorldReport, type WorldTally } from '../sim/state';

const GRADE_TIPS = { damageTaken: 'take less damage', ticks: 'be quicker', taskDone: 'finish the task' } as const;
type GradeCriterion = keyof typeof GRADE_TIPS;
const GRADE_CRITERIA: readonly GradeCriterion[] = ['damageTaken', 'ticks', 'taskDone'];

function gradeWithOnly(run: ArcadeState, flaw: Partial<WorldTally>): Grade | undefined {
  const trial = { ...run, reports: run.reports.slice(-1), tally: { ...newTally(), taskDone: true, ...flaw } };
  gradeWorld(trial);
  return trial.reports.at(-1)?.grade;
}

/** The parts that held the grade down, and a line that says so. */
export function explainGrade(run: ArcadeState, world: WorldReport): { faults: GradeCriterion[]; line: string } {
  if (world.grade === 'S') return { faults: [], line: 'Quick, clean, and the task done.' };
  const faults = GRADE_CRITERIA.filter((part) => gradeWithOnly(run, { [part]: world[part] }) === world.grade);
  const wants = new Intl.ListFormat('en-GB').format(faults.map((part) => GRADE_TIPS[part]));
  return { faults, line: `For a better grade, ${wants}.` };
}
