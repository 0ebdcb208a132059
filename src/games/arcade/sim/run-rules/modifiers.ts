import type { Modifiers } from '../../content/modifiers';
import { rulesetOf } from '../../content/rulesets';
import type { ArcadeState } from '../state';
import { shipRuleOf } from './active-rules';

export function runRuleModifiers(run: Pick<ArcadeState, 'ruleset' | 'outfit' | 'rung'>): Modifiers[] {
  const scorePerRung = rulesetOf(run).ladder?.scorePerRung ?? 0;
  return [shipRuleOf(run), { times: { score: 1 + run.rung * scorePerRung } }];
}
