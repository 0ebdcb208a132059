import type { Theme } from '../theme';
import { ANCHORAGE } from './anchorage';
import { CINDER } from './cinder';
import { DUSTFALL } from './dustfall';
import { ECLIPSE } from './eclipse';
import { FINALE } from './finale';
import { OBSIDIAN } from './obsidian';
import { RIME } from './rime';
import { STORMGLASS } from './stormglass';
import { UNDERTOW } from './undertow';

/** By the key of each world. */
export const THEMES = {
  anchorage: ANCHORAGE,
  undertow: UNDERTOW,
  dustfall: DUSTFALL,
  stormglass: STORMGLASS,
  obsidian: OBSIDIAN,
  rime: RIME,
  cinder: CINDER,
  eclipse: ECLIPSE,
  finale: FINALE,
} as const satisfies Record<string, Theme>;
