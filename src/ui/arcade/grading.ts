// Why a world got its grade. The rules are asked what each part alone would have earned, so no limit is repeated here.

import { report } from '../../modes/arcade/scoring';
import { newTally, type ArcadeState, type Grade, type Report, type Tally } from '../../modes/arcade/state';

const FAULTS = { damageTaken: 'take less damage', ticks: 'be quicker', taskDone: 'finish the task' } as const;
type Part = keyof typeof FAULTS;
const PARTS: readonly Part[] = ['damageTaken', 'ticks', 'taskDone'];

function gradeFor(run: ArcadeState, flaw: Partial<Tally>): Grade | undefined {
  const trial = { ...run, reports: run.reports.slice(-1), tally: { ...newTally(), taskDone: true, ...flaw } };
  report(trial);
  return trial.reports.at(-1)?.grade;
}

/** The parts that held the grade down, and a line that says so. */
export function verdictOn(run: ArcadeState, world: Report): { faults: Part[]; line: string } {
  if (world.grade === 'S') return { faults: [], line: 'Quick, clean, and the task done.' };
  const faults = PARTS.filter((part) => gradeFor(run, { [part]: world[part] }) === world.grade);
  const wants = new Intl.ListFormat('en-GB').format(faults.map((part) => FAULTS[part]));
  return { faults, line: `For a better grade, ${wants}.` };
}
