// Why a world got its grade. The rules are asked what each part alone would have earned, so no limit is repeated here.

import { msg, t } from '@/engine/i18n/messages';
import { gradeWorld } from '../sim/scoring';
import { newTally, type ArcadeState, type Grade, type WorldReport, type WorldTally } from '../sim/state';

const GRADE_TIPS = { damageTaken: msg('take less damage'), ticks: msg('be quicker'), taskDone: msg('finish the task') };
type GradeCriterion = keyof typeof GRADE_TIPS;
const GRADE_CRITERIA: readonly GradeCriterion[] = ['damageTaken', 'ticks', 'taskDone'];

function gradeWithOnly(run: ArcadeState, flaw: Partial<WorldTally>): Grade | undefined {
  const trial = { ...run, reports: run.reports.slice(-1), tally: { ...newTally(), taskDone: true, ...flaw } };
  gradeWorld(trial);
  return trial.reports.at(-1)?.grade;
}

/** The parts that held the grade down, and a line that says so. */
export function explainGrade(run: ArcadeState, report: WorldReport): { faults: GradeCriterion[]; line: string } {
  if (report.grade === 'S') return { faults: [], line: t('Quick, clean, and the task done.') };
  const faults = GRADE_CRITERIA.filter((part) => gradeWithOnly(run, { [part]: report[part] }) === report.grade);
  const tips = new Intl.ListFormat('en-GB').format(faults.map((part) => GRADE_TIPS[part]()));
  return { faults, line: t('For a better grade, {tips}.', { tips }) };
}
