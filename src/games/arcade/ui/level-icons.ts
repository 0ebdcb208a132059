import { Flame, Leaf, Radiation, Swords, type LucideIcon } from 'lucide-preact';
import type { ArcadeLevel } from '../content/levels';

export const LEVEL_ICONS: Readonly<Record<ArcadeLevel, LucideIcon>> = {
  chill: Leaf,
  normal: Swords,
  overload: Flame,
  meltdown: Radiation,
};
