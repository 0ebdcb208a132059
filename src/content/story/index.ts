import { ANCHORAGE } from './anchorage';
import { UNDERTOW } from './undertow';
import { DUSTFALL } from './dustfall';
import { STORMGLASS } from './stormglass';
import { OBSIDIAN } from './obsidian';
import { RIME } from './rime';
import { CINDER } from './cinder';
import { ECLIPSE } from './eclipse';
import type { Chapter } from './chapter';

export const CHAPTERS: readonly Chapter[] = [
  ...ANCHORAGE,
  ...UNDERTOW,
  ...DUSTFALL,
  ...STORMGLASS,
  ...OBSIDIAN,
  ...RIME,
  ...CINDER,
  ...ECLIPSE,
];

/** The second act begins with this chapter, counting from 0. */
export const SECOND_ACT_FIRST_CHAPTER = 8;
