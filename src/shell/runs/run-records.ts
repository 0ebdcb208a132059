// What a saved run comes to: the record that it plays for, what giving it up leaves in the profile, and its notes.

import type { GameDefinition } from '@/engine/game/definition';
import type { GameMeta } from '@/engine/game/meta';
import { recordKey, type Profile } from '@/engine/save/profile';
import type { RunNotes, Slot } from '@/engine/save/save-layout';

export function recordKeyOfRun({ name }: GameMeta, definition: GameDefinition, state: unknown): string {
  return definition.recordKey?.(state) ?? recordKey(name, definition.course?.(state) ?? 1);
}

/** The profile once an unfinished run has been dropped: its score counts. That of an unending game or of a design does not. */
export function profileAfterGivingUp(
  profile: Profile,
  game: GameMeta,
  definition: GameDefinition,
  state: unknown,
): Profile {
  if (definition.rules.unending || definition.rules.design?.designOf(state)) return profile;
  const key = recordKeyOfRun(game, definition, state);
  const { score } = definition.rules.game.status(state);
  const records = score > (profile.records[key] ?? 0) ? { ...profile.records, [key]: score } : profile.records;
  return { ...profile, ...definition.profileChange?.(state, profile, true), records };
}

/** The first release kept a run's seed and challenger in the profile that was saved with it. */
export function notesOf({ notes }: Slot, { name }: GameMeta, { seeds, toBeat }: Profile): RunNotes {
  return notes ?? { seed: seeds[name], challenger: toBeat[name] };
}
