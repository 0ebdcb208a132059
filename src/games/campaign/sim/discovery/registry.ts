// The script of every find and side event.

import { worldAt, type WorldKey } from '@/space/content/worlds';
import { FINDS } from '../../content/finds';
import { ANCHORAGE_SCRIPTS } from '../finds/anchorage';
import { UNDERTOW_SCRIPTS } from '../finds/undertow';
import { DUSTFALL_SCRIPTS } from '../finds/dustfall';
import { STORMGLASS_SCRIPTS } from '../finds/stormglass';
import { OBSIDIAN_SCRIPTS } from '../finds/obsidian';
import { RIME_SCRIPTS } from '../finds/rime';
import { CINDER_SCRIPTS } from '../finds/cinder';
import { ECLIPSE_SCRIPTS } from '../finds/eclipse';
import { SIDE_EVENT_SCRIPTS } from '../side-events';
import type { FindScripts, Script } from './script';
import type { EncounterId } from './state';

const SCRIPTS_BY_WORLD: Readonly<Record<WorldKey, FindScripts>> = {
  anchorage: ANCHORAGE_SCRIPTS,
  undertow: UNDERTOW_SCRIPTS,
  dustfall: DUSTFALL_SCRIPTS,
  stormglass: STORMGLASS_SCRIPTS,
  obsidian: OBSIDIAN_SCRIPTS,
  rime: RIME_SCRIPTS,
  cinder: CINDER_SCRIPTS,
  eclipse: ECLIPSE_SCRIPTS,
};

const SCRIPTS: Partial<Record<EncounterId, Script>> = {
  ...SIDE_EVENT_SCRIPTS,
  ...Object.fromEntries(FINDS.map(({ id, world, kind }) => [id, SCRIPTS_BY_WORLD[worldAt(world).key][kind]])),
};

export function scriptOf(id: EncounterId): Script {
  const script = SCRIPTS[id];
  if (!script) throw new Error(`There is no script for "${id}".`);
  return script;
}
