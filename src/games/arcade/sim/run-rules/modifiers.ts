import type { Modifiers } from '../../content/modifiers';
import { rulesetOf } from '../../content/rulesets';
import type { ArcadeState } from '../state';
import { shipRuleOf } from './active-rules';

export function runRuleModifiers(run: Pick<ArcadeState, 'ruleset' | 'outfit' | 'rung'>): Modifiers[] {
  const { scorePerRung = 0, harmPerRung = 0 } = rulesetOf(run).ladder ?? {};
  return [shipRuleOf(run), { times: { score: 1 + run.rung * scorePerRung, harm: 1 + run.rung * harmPerRung } }];
}
