import { Rocket } from 'lucide-preact';
import * as v from 'valibot';
import type { GameEntry } from '@/engine/game/entry';
import { msg, t } from '@/engine/i18n/messages';
import { WORLD_COUNT, worldName } from '@/space/text/world-names';
import { SORTIE_WORLDS } from './content/sortie-length';
import { RunIdentitySchema } from './sim/run-identity';
import { runName } from './text/run-name';

const HeadSchema = v.object({
  ...RunIdentitySchema.entries,
  world: v.number(),
  stage: v.string(),
  reports: v.array(v.unknown()),
  sortie: v.optional(v.unknown()),
});
/** In these stages the present world's report has been made already. */
const REPORTED_STAGES = ['tally', 'depot', 'route', 'finale', 'won'];

export default {
  name: 'arcade',
  kind: 'mode',
  order: 1,
  title: msg('Arcade'),
  slotTitle: msg('Arcade'),
  icon: Rocket,
  slots: ['arcade'],
  challengeSlot: 'arcade-challenge',
  quickStart: true,
  describeSave(head) {
    if (!v.is(HeadSchema, head)) return [];
    const number = Math.max(1, head.reports.length + (REPORTED_STAGES.includes(head.stage) ? 0 : 1));
    const total = head.sortie ? SORTIE_WORLDS : WORLD_COUNT;
    return [
      worldName(head.world),
      head.endless ? t('world {number}', { number }) : t('world {number} of {total}', { number, total }),
      runName(head),
    ];
  },
  load: () => import('./index'),
  loadProbe: () => import('./devtools/screens'),
} satisfies GameEntry;
