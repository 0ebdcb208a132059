// Where each lamp's crown has been since the lamps went out.

import { msg, type Text } from '@/engine/i18n/messages';
import { worldAt, type WorldKey } from '@/space/content/worlds';

const WHEREABOUTS: Readonly<Record<WorldKey, Text>> = {
  anchorage: msg('Dob the postman has its crown. It came with too few stamps, and he is not at liberty to release it.'),
  undertow: msg('Gil the ferryman has its crown. It is his anchor, and he has a crossing to finish.'),
  dustfall: msg('Hob the shift boss has its crown. It is holding up the roof of Number Nine.'),
  stormglass: msg('Dr Ohm has its crown. It is the only aerial that the lightning will answer.'),
  obsidian: msg('Col Vane has its crown. The orders were to guard it, and no others have come.'),
  rime: msg('Una the carver has its crown. She works by the light that is left in it.'),
  cinder: msg('Ash the gardener has its crown. Upside down, it is the best pot on Cinder.'),
  eclipse: msg('Nox the star counter has its crown, and looks through it every night.'),
};

export const crownWhereabouts = (world: number): string => WHEREABOUTS[worldAt(world).key]();
