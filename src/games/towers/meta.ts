import { Castle } from 'lucide-preact';
import * as v from 'valibot';
import type { GameEntry } from '@/engine/game/entry';
import { describeCourse } from '@/engine/game/meta';
import { msg, t } from '@/engine/i18n/messages';
import { MAP_NAMES, TOUR_NAMES } from './text/maps';

const courses = Object.values({ ...MAP_NAMES, ...TOUR_NAMES });
const DesignHeadSchema = v.object({ design: v.object({}) });

export default {
  name: 'towers',
  kind: 'cabinet',
  order: 5,
  title: msg('Tower Defense'),
  slotTitle: msg('Towers'),
  icon: Castle,
  slots: ['towers'],
  challengeSlot: 'towers-challenge',
  designSlot: 'towers-design',
  courses,
  cabinet: {
    glow: '#6ceda0',
    loungeTone: 'var(--health)',
    blurb: msg('Build towers along the road, and let nothing by.'),
  },
  describeSave: (head) => [
    t('Tower Defense'),
    ...(v.is(DesignHeadSchema, head) ? [t('Custom map')] : describeCourse(head, courses)),
  ],
  load: () => import('./index'),
  loadProbe: () => import('./devtools/screens'),
} satisfies GameEntry;
