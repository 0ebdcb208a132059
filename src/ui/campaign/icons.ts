// Every action's icon. The story's are kept here, so that the title does not wait for them.

import { BookOpen, ClipboardList, Users, type LucideIcon } from 'lucide-preact';
import type { ActionName } from '../../input/actions';
import { ICONS as COMMON } from '../icons';

export const ICONS: Record<ActionName, LucideIcon> = {
  ...COMMON,
  formation: Users,
  log: BookOpen,
  jobs: ClipboardList,
};
