// The presentations of all the campaign's systems, as one.

import type { DrawingSet } from '@assets/sprites/3d/drawing';
import { memoised } from '@/engine/sim/memoise';
import { nameRaiders } from '@/space/text/raiders';
import type { WeaponLooks } from '@/space/view/weapon-look';
import type { SystemPresentation } from './system-presentation';
import { DISCOVERY_PRESENTATION } from './discovery';
import { WING_PRESENTATION } from './wing';
import { STATION_PRESENTATION } from './stations';
import { LAMP_PRESENTATION } from './lamps';
import { SIEGE_PRESENTATION } from './siege';
import { ASSIST_PRESENTATION } from './assists';

export const SYSTEMS: readonly SystemPresentation[] = [
  DISCOVERY_PRESENTATION,
  WING_PRESENTATION,
  STATION_PRESENTATION,
  LAMP_PRESENTATION,
  SIEGE_PRESENTATION,
  ASSIST_PRESENTATION,
];

for (const { raiderNames = {} } of SYSTEMS) nameRaiders(raiderNames);

const LOOKS = Object.fromEntries(SYSTEMS.flatMap(({ looks = {} }) => Object.entries(looks)));
export const systemLooks: WeaponLooks = () => LOOKS;

export const systemDrawingsIn = memoised((world: number): DrawingSet =>
  Object.fromEntries(SYSTEMS.flatMap((system) => Object.entries(system.drawingsIn?.(world) ?? {}))),
);
