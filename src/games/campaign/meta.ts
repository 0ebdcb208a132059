import * as v from 'valibot';
import { Orbit } from 'lucide-preact';
import type { GameEntry } from '@/engine/game/entry';
import { msg, t } from '@/engine/i18n/messages';
import { worldName } from '@/space/text/world-names';

const FORMAT_1_CHAPTERS = 16;

/** A head's world and chapter number, which is null once the story is told. Format 1 counted chapters from 0. */
const HeadSchema = v.union([
  v.object({ world: v.number(), chapterNumber: v.nullable(v.number()) }),
  v.pipe(
    v.object({ world: v.number(), story: v.object({ chapter: v.number() }) }),
    v.transform(({ world, story: { chapter } }) => ({
      world,
      chapterNumber: chapter < FORMAT_1_CHAPTERS ? chapter + 1 : null,
    })),
  ),
]);

function describeSave(head: unknown): string[] {
  const { success, output } = v.safeParse(HeadSchema, head);
  if (!success) return [];
  const number = output.chapterNumber;
  return [worldName(output.world), number ? t('Chapter {number}', { number }) : t('Story told')];
}

export default {
  name: 'campaign',
  kind: 'main',
  order: 2,
  title: msg('Campaign'),
  slotTitle: msg('Campaign {number}'),
  icon: Orbit,
  slots: ['campaign1', 'campaign2', 'campaign3', 'campaign4', 'campaign5', 'campaign6'],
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
  loadSlotPicture: () => import('./ui/slot-picture'),
  describeSave,
  load: () => import('./index'),
  loadProbe: () => import('./devtools/screens'),
} satisfies GameEntry;
