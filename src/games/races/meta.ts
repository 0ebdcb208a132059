import { Flag } from 'lucide-preact';
import type { GameEntry } from '@/engine/game/entry';
import { describeCourse } from '@/engine/game/meta';
import { msg } from '@/engine/i18n/messages';
import { COURSES } from './content/courses';

const courses = COURSES.map(
  ({ name }) =>
    () =>
      name,
);

export default {
  name: 'races',
  kind: 'mode',
  order: 3,
  title: msg('Races'),
  slotTitle: msg('Race'),
  icon: Flag,
  slots: ['races'],
  courses,
  timed: true,
  describeSave: (head) => describeCourse(head, courses),
  load: () => import('./index'),
  loadProbe: () => import('./devtools/screens'),
} satisfies GameEntry;
