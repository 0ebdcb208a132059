import { msg, t, type Text } from '@/engine/i18n/messages';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import type { Piece } from '../content/ground';
import { localTower } from '../content/prices';
import { TOWER_TEXT } from './units';

const LAW_LINES: Record<WorldKey, Text> = {
  anchorage: msg('A tower beside a beacon reaches a third further.'),
  undertow: msg('Creeps race with a current, and crawl against it.'),
  dustfall: msg('Creeps wear sandstone away as they pass, then cut through.'),
  stormglass: msg('A pylon arcs to a tower in line with it, through every creep between.'),
  obsidian: msg('Heavy ground slows creeps and towers. Only a rail fires through a column.'),
  rime: msg('Creeps slide fast on ice, and crash at every turn.'),
  cinder: msg('Flares burn creeps and stall towers, except in the shade.'),
  eclipse: msg('A hole takes badly hurt creeps, and cuts the range of towers beside it.'),
};

export function lawLine(world: number): string {
  return LAW_LINES[worldAt(world).key]();
}

export function priceLine(world: number): string {
  return t('Prices rise as you buy, except for {tower}.', {
    tower: TOWER_TEXT[localTower(world)].name(),
  });
}

const CURRENT = msg('Current: fast with it, slow against it.');

/** Each is short enough for the panel, which shows it while a piece is pointed at. */
export const PIECE_LINES: Record<Piece, Text> = {
  beacon: msg('Beacon: towers beside it reach further.'),
  north: CURRENT,
  south: CURRENT,
  east: CURRENT,
  west: CURRENT,
  sandstone: msg('Sandstone: passing creeps wear it away.'),
  pylon: msg('Pylon: arcs to a tower in its row or column.'),
  heavy: msg('Heavy ground: creeps and towers at half speed.'),
  column: msg('Column: hides walkers from all but rails.'),
  ice: msg('Ice: creeps slide, and crash if they turn.'),
  parasol: msg('Parasol: shades six squares from flares.'),
  hole: msg('Hole: takes creeps under a third of their hull.'),
};
