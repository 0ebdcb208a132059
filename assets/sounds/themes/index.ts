import { anchorage } from './anchorage';
import { cinder } from './cinder';
import { dustfall } from './dustfall';
import { eclipse } from './eclipse';
import { finale } from './finale';
import { obsidian } from './obsidian';
import { rime } from './rime';
import { stormglass } from './stormglass';
import { undertow } from './undertow';

/** By the key of each world. */
export const THEMES = { anchorage, undertow, dustfall, stormglass, obsidian, rime, cinder, eclipse, finale };
