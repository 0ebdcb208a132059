import { BrickWall, Bug, Castle } from 'lucide-preact';

/** As the title and the stations' lounges list them. */
export const CABINET_LIST = [
  { name: 'attackers', label: 'Star Attackers', icon: Bug },
  { name: 'towers', label: 'Tower Defense', icon: Castle },
  { name: 'breaker', label: 'Brick Breaker', icon: BrickWall },
] as const;
