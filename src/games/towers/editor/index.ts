import { defineEditor, type EditorSetting } from '@/engine/game/editor';
import { msg, t, type Text } from '@/engine/i18n/messages';
import { keysOf } from '@/engine/sim/key-schema';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { worldName } from '@/space/text/world-names';
import { DESIGN_LENGTHS, DESIGN_STRENGTHS, DESIGN_WAVES } from '../content/design-choices';
import type { Design } from '../sim/design';
import type { FaultId } from '../sim/design-faults';
import { FIELD, SQUARE_SIZE } from '../sim/grid';
import { mapOf } from '../sim/map';
import type { TowersState } from '../sim/state';
import { hasHeldAllWaves } from '../sim/waves';
import { DesignPicture } from './picture';
import { toolsOfWorld } from './tools';

/** A short road between pads, which can be played as it is. */
const FIRST_LAYOUT = `__oSo___ __o=o___ __o=ooo_ __o===o_ __ooo=o_ ____o=o_ _oooo=o_ _o====o_ _o=oooo_ _o=o____ _o=o____ _oEo____`;

const FAULTS: Record<FaultId, Text> = {
  noWay: msg('There is no way through. Join the portals with road or floor.'),
  onlyThroughSandstone: msg('Sandstone blocks the only way. Give the creeps a way round.'),
  tooShort: msg('The way is too short. Move the portals apart.'),
  nowhereToBuild: msg('There is nowhere to build. Paint pads beside the way.'),
};

const WAVE_NAMES: Record<(typeof DESIGN_WAVES)[number]['id'], Text> = {
  mixed: msg('Mixed'),
  fast: msg('Fast'),
  armoured: msg('Armoured'),
  swarming: msg('Swarms'),
  flying: msg('Flyers'),
};

const STRENGTH_NAMES: Record<(typeof DESIGN_STRENGTHS)[number]['id'], Text> = {
  gentle: msg('Gentle'),
  tough: msg('Tough'),
  brutal: msg('Brutal'),
};

/** `first` is the value of the first choice. */
function setting(id: Exclude<keyof Design, 'cells'>, label: Text, choices: Text[], first = 0): EditorSetting<Design> {
  return {
    id,
    label,
    choices,
    read: (design) => design[id] - first,
    write: (design, choice) => ({ ...design, [id]: choice + first }),
  };
}

const wavesText = (count = 0): string => t('{count, plural, one {# wave} other {# waves}}', { count });

export default defineEditor<Design, TowersState>({
  words: {
    create: msg('New map'),
    defaultName: msg('Map {number}'),
    invitation: msg('Paint a map, hold it, and send it to a friend.'),
    unproven: msg('Hold it once to share it.'),
  },
  board: { ...FIELD, step: SQUARE_SIZE },
  blank: () => ({ world: 1, length: 0, waves: 0, strength: 1, cells: FIRST_LAYOUT.replaceAll(' ', '') }),
  tools: ({ world }) => toolsOfWorld(world),
  settings: [
    setting(
      'world',
      msg('World'),
      WORLD_NUMBERS.map((world) => () => worldName(world)),
      1,
    ),
    setting(
      'length',
      msg('Length'),
      DESIGN_LENGTHS.map((count) => () => wavesText(count)),
    ),
    setting(
      'waves',
      msg('Creeps'),
      DESIGN_WAVES.map(({ id }) => WAVE_NAMES[id]),
    ),
    setting(
      'strength',
      msg('Strength'),
      DESIGN_STRENGTHS.map(({ id }) => STRENGTH_NAMES[id]),
    ),
  ],
  Picture: DesignPicture,
  describeFault: ({ id }) => FAULTS[keysOf(FAULTS).find((known) => known === id) ?? 'noWay'](),
  locateFault: ({ at }) => at && { x: at.x, y: FIELD.height - at.y },
  describe: ({ world, length }) => `${worldName(world)} · ${wavesText(DESIGN_LENGTHS[length])}`,
  describeEnd(state) {
    const { lives, cleared } = state;
    return hasHeldAllWaves(state)
      ? t('Held, with {lives, plural, one {# life} other {# lives}} left', { lives })
      : t('{cleared} of {count} waves held', { cleared, count: mapOf(state).waves.length });
  },
});
