import type { Modifiers } from '../../content/modifiers';
import { rulesetOf } from '../../content/rulesets';
import { DARES, VOWS } from '../../content/sortie';
import type { ArcadeState } from '../state';

/** A Sortie's own modifiers, and those of the vows, the dare and the ambush that it has taken on. */
export function stopModifiers(run: Pick<ArcadeState, 'ruleset' | 'sortie'>): Modifiers[] {
  const plan = rulesetOf(run).sortie;
  if (!plan || !run.sortie) return [];
  const { vows, dare, ambush } = run.sortie;
  const modifiers = [plan.modifiers, ...vows.map((vow) => VOWS[vow])];
  if (dare) modifiers.push(DARES[dare]);
  if (ambush) modifiers.push(plan.ambush.modifiers);
  return modifiers;
}
