import type { GameDefinition } from './definition';
import type { GameMeta } from './meta';
import type { ProbeModule } from './probe-screens';

/** What a game's meta.ts exports and the registry lists: the title's facts, and loaders for all the rest. */
export interface GameEntry extends GameMeta {
  load(): Promise<{ default: GameDefinition }>;
  loadProbe?(): Promise<{ default: ProbeModule }>;
}

export async function loadGame(entry: Pick<GameEntry, 'load'>): Promise<GameDefinition> {
  return (await entry.load()).default;
}
