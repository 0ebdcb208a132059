// The campaign's icons: the common ones, and the story's.

import { BookOpen, ClipboardList, Users, type LucideIcon } from 'lucide-preact';
import { ACTION_ICONS as COMMON } from '@/engine/ui/action-icons';

export const CAMPAIGN_ICONS: Record<keyof typeof COMMON | 'formation' | 'log' | 'jobs', LucideIcon> = {
  ...COMMON,
  formation: Users,
  log: BookOpen,
  jobs: ClipboardList,
};
