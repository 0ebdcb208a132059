import type { Modifiers } from '../../content/modifiers';
import type { ArcadeState } from '../state';

export function runRuleModifiers(_run: Pick<ArcadeState, 'ruleset' | 'outfit' | 'rung'>): Modifiers[] {
  return [];
}
