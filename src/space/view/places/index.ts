import type { WorldKey } from '../../content/worlds';
import { ANCHORAGE } from './anchorage';
import { UNDERTOW } from './undertow';
import { DUSTFALL } from './dustfall';
import { STORMGLASS } from './stormglass';
import { OBSIDIAN } from './obsidian';
import { RIME } from './rime';
import { CINDER } from './cinder';
import { ECLIPSE } from './eclipse';
import type { Place } from './place';

export const PLACES: Record<WorldKey, Place> = {
  anchorage: ANCHORAGE,
  undertow: UNDERTOW,
  dustfall: DUSTFALL,
  stormglass: STORMGLASS,
  obsidian: OBSIDIAN,
  rime: RIME,
  cinder: CINDER,
  eclipse: ECLIPSE,
};
