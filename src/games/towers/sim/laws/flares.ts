// Cinder's flares, which sweep down the field at intervals, and the shade from them. All follows from the law's clock.

import { FLARE } from '../../content/laws';
import { centreOf, FIELD, type Square } from '../grid';
import { groundAt, type TowersMap } from '../map';

/** A rock shades the squares south of it, and a parasol those to each side of them too. */
export function isShaded(map: TowersMap, { column, row }: Square): boolean {
  for (let north = row + 1; north <= row + FLARE.shadeRows; north++) {
    if (groundAt(map, { column, row: north }) === 'rock') return true;
    for (let across = column - 1; across <= column + 1; across++)
      if (groundAt(map, { column: across, row: north }) === 'parasol') return true;
  }
  return false;
}

export function ticksToFlare(lawTicks: number): number {
  return FLARE.periodTicks - (lawTicks % FLARE.periodTicks);
}

/** The y of the latest flare's front. It is below the field once the flare has passed, and before the first. */
export function flareFront(lawTicks: number): number {
  return lawTicks < FLARE.periodTicks ? -Infinity : FIELD.height - (lawTicks % FLARE.periodTicks) * FLARE.unitsPerTick;
}

/** How long a tower on this square has yet to cool, during which it holds its fire. */
export function overheatedTicks(map: TowersMap, lawTicks: number, square: Square): number {
  if (!map.hasFlares) return 0;
  const since = (centreOf(square).y - flareFront(lawTicks)) / FLARE.unitsPerTick;
  return since < 0 || since >= FLARE.overheatTicks || isShaded(map, square) ? 0 : FLARE.overheatTicks - since;
}
