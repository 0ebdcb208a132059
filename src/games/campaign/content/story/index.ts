import { ANCHORAGE } from './chapters/anchorage';
import { UNDERTOW } from './chapters/undertow';
import { DUSTFALL } from './chapters/dustfall';
import { STORMGLASS } from './chapters/stormglass';
import { OBSIDIAN } from './chapters/obsidian';
import { RIME } from './chapters/rime';
import { CINDER } from './chapters/cinder';
import { ECLIPSE } from './chapters/eclipse';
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
