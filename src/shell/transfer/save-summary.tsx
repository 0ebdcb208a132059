// Lists what a set of saves holds: a tile for each slot, and one for the records.

import { Trophy, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import type { GameMeta } from '@/engine/game/meta';
import { formatCount, formatTime } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import { StoredProfileSchema } from '@/engine/save/profile';
import { SlotSchema } from '@/engine/save/save-layout';
import { FORMAT_VERSION } from '@/engine/save/versions';
import { gamesOfKind } from '../game-lookup';
import type { SaveRecords } from './export-format';
import { slotTitleOf } from './transfer-messages';

type TileProps = { icon: LucideIcon; name: string; value?: string; detail?: string };

function Tile({ icon: Icon, name, value, detail }: TileProps): VNode {
  return (
    <li class={value && 'filled-slot'}>
      <Icon />
      {name} <b>{value ?? t('Empty')}</b> <small>{detail}</small>
    </li>
  );
}

export function SaveSummary({ records }: { records: SaveRecords }): VNode {
  const tilesOf = (game: GameMeta): VNode[] =>
    game.slots.map((key) => {
      const slot = records[key];
      const contents = v.is(SlotSchema, slot) &&
        slot.outcome === 'playing' && {
          value: game.timed ? formatTime(slot.tick) : formatCount(slot.score),
          detail: game.describeSave(slot.state)[0],
        };
      return <Tile key={key} icon={game.icon} name={slotTitleOf(key)} {...contents} />;
    });
  const recordCount = Object.keys(v.parse(StoredProfileSchema(FORMAT_VERSION), records['profile']).records).length;
  return (
    <ul class="save-summary">
      {gamesOfKind('main', 'mode').flatMap(tilesOf)}
      <Tile icon={Trophy} name={t('Records')} value={String(recordCount)} detail={t('and settings')} />
      {gamesOfKind('cabinet').flatMap(tilesOf)}
    </ul>
  );
}
