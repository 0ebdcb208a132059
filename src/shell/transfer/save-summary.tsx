// What a set of saves holds: a bay for each slot, and one for the records.

import { Flag, Orbit, Rocket, Trophy, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { formatCount } from '@/engine/i18n/numbers';
import type { SaveRecords } from './export-format';
import { CAMPAIGN_SLOTS, ProfileSchema, SlotSchema, type SlotKey } from '@/engine/save/profile';
import { CABINET_LIST } from '../cabinets';
import { formatTime } from '@/engine/i18n/format';
import { NAMES } from './transfer-messages';

const BAYS: readonly { name: SlotKey | 'profile'; icon: LucideIcon }[] = [
  ...CAMPAIGN_SLOTS.map((name) => ({ name, icon: Orbit })),
  { name: 'arcade', icon: Rocket },
  { name: 'races', icon: Flag },
  { name: 'profile', icon: Trophy },
  ...CABINET_LIST,
];

/** A figure, and where the game stands. */
function contentsOf(name: string, record: unknown): readonly string[] {
  if (name === 'profile') {
    const { records, races } = v.parse(ProfileSchema, record);
    return [
      String(Object.keys(records).filter((key) => !key.startsWith('races')).length + Object.keys(races).length),
      'and settings',
    ];
  }
  if (!v.is(SlotSchema, record) || record.outcome !== 'playing') return [];
  const timed = name === 'races' || name.startsWith('campaign');
  return [timed ? formatTime(record.tick) : formatCount(record.score), ...(record.label ?? '').split(' · ', 1)];
}

export function SaveSummary({ records }: { records: SaveRecords }): VNode {
  return (
    <ul class="hold">
      {BAYS.map(({ name, icon: Icon }) => {
        const [figure, place] = contentsOf(name, records[name]);
        return (
          <li key={name} class={figure && 'laden'}>
            <Icon />
            {NAMES[name]} <b>{figure ?? 'Empty'}</b> <small>{place}</small>
          </li>
        );
      })}
    </ul>
  );
}
