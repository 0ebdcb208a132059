import { themeAt, type CabinetScenery } from '@/engine/cabinet/view';
import { memoised } from '@/engine/sim/memoise';
import { environmentOf } from '@/space/view/world-environments';
import { FIELD } from '../content/dimensions';
import * as drawings from './drawings';
import { OWN_DRAWINGS } from './remix/drawings';
import { buildWarships } from './warships';

const WORLDS = [1, 2, 8, 6, 4, 5, 3, 7] as const;
const SCENERY = { field: FIELD, scroll: 120, drawings, buildStructure: buildWarships };
/** Remix draws the classic ship, and its start screen shows the poster. */
export const REMIX_DRAWINGS = { ...drawings, ...OWN_DRAWINGS };

const sceneryOver = memoised((world: number): CabinetScenery => ({ ...SCENERY, sky: () => environmentOf(world) }));
const remixOver = memoised((scenery: CabinetScenery): CabinetScenery => ({ ...scenery, drawings: REMIX_DRAWINGS }));

export function sceneryOfWave(wave: number): CabinetScenery {
  return sceneryOver(themeAt(WORLDS, wave));
}

export function sceneryOfRemixWave(wave: number): CabinetScenery {
  return remixOver(sceneryOfWave(wave));
}
