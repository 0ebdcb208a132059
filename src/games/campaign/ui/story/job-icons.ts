// The icon of each kind of job, for a chapter's row of steps.

import * as icons from 'lucide-preact';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import type { JobKind } from '../../content/jobs';

export const JOB_ICONS: Readonly<Record<JobKind, icons.LucideIcon>> = {
  survey: icons.RadioTower,
  hunt: icons.Crosshair,
  mine: icons.Pickaxe,
  scan: icons.ScanSearch,
  courier: icons.Mail,
  recover: icons.Anchor,
  defend: icons.Shield,
  race: icons.Flag,
  elite: icons.Crown,
  trade: icons.ArrowLeftRight,
  escort: ACTION_ICONS.formation,
  flagship: icons.Skull,
  lure: icons.Fish,
};
