import { Gauge } from 'lucide-preact';
import type { GameEntry } from '@/engine/game/entry';

/** Only the probe starts the stress fight, so it is not in the registry, and no player reads its name. */
export default {
  name: 'stress',
  kind: 'mode',
  order: Infinity,
  title: () => 'Stress',
  slotTitle: () => 'Stress',
  icon: Gauge,
  slots: [],
  describeSave: () => [],
  load: () => import('./index'),
} satisfies GameEntry;
