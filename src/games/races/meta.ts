import { Flag } from 'lucide-preact';
import * as v from 'valibot';
import type { GameEntry } from '@/engine/game/entry';
import { msg } from '@/engine/i18n/messages';
import { keySchemaOf } from '@/engine/sim/key-schema';
import { RIVAL_LEVEL_NAMES } from '@/space/text/racers';
import { COURSE_NAMES, venueName } from './text/course-names';

const VenueHeadSchema = v.object({ course: v.number(), day: v.optional(v.string()), design: v.optional(v.unknown()) });
const RivalsHeadSchema = v.object({ level: keySchemaOf(RIVAL_LEVEL_NAMES) });

export default {
  name: 'races',
  kind: 'mode',
  order: 3,
  title: msg('Races'),
  slotTitle: msg('Race'),
  icon: Flag,
  slots: ['races'],
  challengeSlot: 'races-challenge',
  designSlot: 'races-design',
  courses: COURSE_NAMES,
  timed: true,
  describeSave: (head) => [
    ...(v.is(VenueHeadSchema, head) ? [venueName(head)].filter(Boolean) : []),
    ...(v.is(RivalsHeadSchema, head) ? [RIVAL_LEVEL_NAMES[head.level]()] : []),
  ],
  load: () => import('./index'),
  loadProbe: () => import('./devtools/screens'),
} satisfies GameEntry;
