// What imports keep in storage beside the saves, and its schemas.

import * as v from 'valibot';
import { allSlotsOf } from '@/engine/game/meta';
import { StoredProfileSchema } from '@/engine/save/profile';
import { slotSchemaOf } from '@/engine/save/save-layout';
import { versioned, type VersionedSchema } from '@/engine/save/versions';
import type { Definitions, PortableGame, SaveSet } from './device-saves';
import type { ImportReceipt } from './undo-import';

export type LastImport = { undone: false; receipt: ImportReceipt } | { undone: true; removed: SaveSet };

/** In the first release an import replaced all the saves, and kept them as the text of an export. */
export const ReplacedSavesSchema = versioned(v.object({ undone: v.boolean(), file: v.string() }));
export type ReplacedSaves = v.InferOutput<ReturnType<typeof ReplacedSavesSchema>>;

export interface ImportHistory {
  last: LastImport | undefined;
  replaced: ReplacedSaves | undefined;
}

export function gamesSchemaOf(definitions: Definitions): VersionedSchema<PortableGame[]> {
  return (version) => {
    const kinds = [...definitions].flatMap(([game, { rules }]) => {
      const layout = rules.formats?.layout;
      if (!layout) return [];
      const parts = Object.entries(layout.parts).map(([part, schema]) => [part, v.optional(schema(version))] as const);
      return v.object({
        key: v.picklist(allSlotsOf(game)),
        name: v.string(),
        slot: slotSchemaOf(layout)(version),
        parts: v.object(Object.fromEntries(parts)),
      });
    });
    return v.array(v.variant('key', kinds));
  };
}

export function lastImportSchemaOf(definitions: Definitions): VersionedSchema<LastImport> {
  return (version) => {
    const profile = StoredProfileSchema(version);
    const games = v.array(v.object({ id: v.string(), key: v.string() }));
    const fieldHashes = v.record(v.string(), v.string());
    return v.variant('undone', [
      v.object({
        undone: v.literal(false),
        receipt: v.object({
          profile,
          fieldHashes,
          playHash: v.string(),
          brought: games,
          broughtAside: games,
          displaced: games,
        }),
      }),
      v.object({ undone: v.literal(true), removed: v.object({ profile, games: gamesSchemaOf(definitions)(version) }) }),
    ]);
  };
}
