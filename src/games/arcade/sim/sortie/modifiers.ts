import type { Modifiers } from '../../content/modifiers';
import type { ArcadeState } from '../state';

export function stopModifiers(_run: Pick<ArcadeState, 'sortie'>): Modifiers[] {
  return [];
}
