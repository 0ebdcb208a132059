import { Flame, Megaphone, Package, Store, Swords, type LucideIcon } from 'lucide-preact';
import type { StopName } from '../../content/sortie';

export const STOP_ICONS: Readonly<Record<StopName, LucideIcon>> = {
  armoury: Package,
  ambush: Swords,
  shrine: Flame,
  trader: Store,
  dare: Megaphone,
};
