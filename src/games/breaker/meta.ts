import { BrickWall } from 'lucide-preact';
import * as v from 'valibot';
import type { GameEntry } from '@/engine/game/entry';
import { msg, t } from '@/engine/i18n/messages';

const courses = [
  msg({ id: 'breaker.classic', message: 'Classic' }),
  msg({ id: 'breaker.run', message: 'Run' }),
] as const;
const DesignHeadSchema = v.object({ design: v.object({}) });
const RunHeadSchema = v.object({ course: v.literal(2), level: v.number() });

function describeMode(head: unknown): string[] {
  if (v.is(DesignHeadSchema, head)) return [t('Custom level')];
  return v.is(RunHeadSchema, head) ? [courses[1](), t('Level {level}', { level: head.level })] : [];
}

export default {
  name: 'breaker',
  kind: 'cabinet',
  order: 6,
  title: msg('Brick Breaker'),
  slotTitle: msg('Breaker'),
  icon: BrickWall,
  slots: ['breaker'],
  challengeSlot: 'breaker-challenge',
  designSlot: 'breaker-design',
  courses,
  cabinet: { glow: '#ffa54a', loungeTone: 'var(--goal)', blurb: msg('Keep the ball up, and clear every brick.') },
  describeSave: (head) => [t('Brick Breaker'), ...describeMode(head)],
  load: () => import('./index'),
  loadProbe: () => import('./devtools/screens'),
} satisfies GameEntry;
