// Which rules of a ship and of the ladder a run plays by.

import { rulesetOf, type RulesetId } from '../../content/rulesets';
import { RUNG_NAMES, type RungName, type RungRules } from '../../content/rungs';
import type { Starter } from '../../content/starters';
import type { Outfit } from '@/space/content/outfit';

export type ShipRule = Omit<Starter, 'guns'>;
const NO_RULE: ShipRule = {};

/** A ship that was bought, and is no starter of the ruleset, has no rule. */
export function shipRuleOf(run: { ruleset: RulesetId; outfit: Pick<Outfit, 'ship'> }): ShipRule {
  return rulesetOf(run).starters[run.outfit.ship] ?? NO_RULE;
}

/** The numbers of a rung's rule, or nothing for a run that is below that rung. */
export function rungRuleOf<Name extends RungName>(
  run: { ruleset: RulesetId; rung: number },
  name: Name,
): RungRules[Name] | undefined {
  return RUNG_NAMES.indexOf(name) < run.rung ? rulesetOf(run).ladder?.rules[name] : undefined;
}
