import { Orbit } from 'lucide-preact';
import type { GameEntry } from '@/engine/game/entry';
import { msg, t } from '@/engine/i18n/messages';
import * as v from 'valibot';
import { WORLDS } from '@/space/content/worlds';

const CHAPTER_COUNT = 16;

const HeadSchema = v.object({ world: v.number(), story: v.object({ chapter: v.number() }) });

function describeSave(head: unknown): string[] {
  if (!v.is(HeadSchema, head)) return [];
  const number = head.story.chapter + 1;
  return [
    WORLDS[head.world - 1]?.name ?? '',
    number <= CHAPTER_COUNT ? t('Chapter {number}', { number }) : t('Story told'),
  ];
}

export default {
  name: 'campaign',
  kind: 'main',
  order: 2,
  title: msg('Campaign'),
  slotTitle: msg('Campaign {number}'),
  icon: Orbit,
  slots: ['campaign1', 'campaign2', 'campaign3'],
  quickStart: true,
  timed: true,
  slotList: {
    lead: msg('A story across eight worlds.'),
    summary: msg('{time} · {score} salvage'),
    newGame: msg('New campaign'),
    newInSlot: msg('New campaign {number}'),
    continueSlot: msg('Continue campaign {number}'),
    deleteSlot: msg('Delete campaign {number}'),
    deleteWarning: msg('Its ship, its salvage and all eight of its worlds will be gone. This cannot be undone.'),
  },
  describeSave,
  load: () => import('./index'),
  loadProbe: () => import('./devtools/screens'),
} satisfies GameEntry;
