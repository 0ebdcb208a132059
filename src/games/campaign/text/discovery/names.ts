// The words of every find and side event.

import { msg, type Text } from '@/engine/i18n/messages';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import { FINDS, type Find } from '../../content/finds';
import type { EncounterId } from '../../sim/discovery/state';
import { ANCHORAGE_TEXT } from '../finds/anchorage';
import { UNDERTOW_TEXT } from '../finds/undertow';
import { DUSTFALL_TEXT } from '../finds/dustfall';
import { STORMGLASS_TEXT } from '../finds/stormglass';
import { OBSIDIAN_TEXT } from '../finds/obsidian';
import { RIME_TEXT } from '../finds/rime';
import { CINDER_TEXT } from '../finds/cinder';
import { ECLIPSE_TEXT } from '../finds/eclipse';
import { SIDE_EVENT_TEXT } from '../side-events';
import type { EncounterText, FindText, FindTexts } from './encounter-text';

const TEXT_BY_WORLD: Readonly<Record<WorldKey, FindTexts>> = {
  anchorage: ANCHORAGE_TEXT,
  undertow: UNDERTOW_TEXT,
  dustfall: DUSTFALL_TEXT,
  stormglass: STORMGLASS_TEXT,
  obsidian: OBSIDIAN_TEXT,
  rime: RIME_TEXT,
  cinder: CINDER_TEXT,
  eclipse: ECLIPSE_TEXT,
};

export const findTextOf = ({ world, kind }: Find): FindText | undefined => TEXT_BY_WORLD[worldAt(world).key][kind];

const TEXT: Partial<Record<EncounterId, EncounterText>> = {
  ...SIDE_EVENT_TEXT,
  ...Object.fromEntries(FINDS.map((find) => [find.id, findTextOf(find)])),
};

export const encounterTextOf = (id: EncounterId): EncounterText | undefined => TEXT[id];

export const findName = (id: EncounterId): string => TEXT[id]?.name() ?? '';

export const FIND_KIND_NAMES: Readonly<Record<Find['kind'], Text>> = {
  derelict: msg('Derelict'),
  outlaw: msg('Outlaw'),
  pilot: msg('Lost pilot'),
  pocket: msg('Hidden place'),
  relic: msg('Relic'),
  secret: msg('Secret'),
};
