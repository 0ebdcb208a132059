// The names of the campaign's own things.

import { msg, t, type Text } from '@/engine/i18n/messages';
import { CRAFTS } from '@/space/content/crafts';
import type { BuildingKind } from '../content/economy';
import type { Good } from '../content/goods';
import type { Rank } from '../content/ranks';
import type { FollowState } from '../sim/guide/following';
import type { DockAction } from '../sim/command';

const GOOD_TEXT: Readonly<Record<Good, Text>> = {
  ferrite: msg('Ferrite'),
  tidesalt: msg('Tidesalt'),
  ochre: msg('Ochre'),
  voltglass: msg('Voltglass'),
  jet: msg('Jet'),
  frostgem: msg('Frostgem'),
  sunstone: msg('Sunstone'),
  umbrite: msg('Umbrite'),
  rations: msg('Rations'),
  parts: msg('Parts'),
  medicine: msg('Medicine'),
  circuits: msg('Circuits'),
};

export const goodName = (good: Good): string => GOOD_TEXT[good]();

const RANK_NAMES: Readonly<Record<Rank['id'], Text>> = {
  deckhand: msg('Deckhand'),
  pilot: msg('Pilot'),
  ranger: msg('Ranger'),
  captain: msg('Captain'),
  commodore: msg('Commodore'),
  lamplighter: msg('Lamplighter'),
};

export const rankName = (rank: Rank['id']): string => RANK_NAMES[rank]();

/** The friendly crafts that a toast can be about. */
const CRAFT_NAMES: Readonly<Record<string, Text>> = {
  station: msg('Station'),
  outpost: msg('Outpost'),
  platform: msg('Platform'),
  transport: msg('Transport'),
  convoy: msg('Freighter'),
  robot: msg('Robot'),
  relay: msg('Relay'),
  hulk: msg('Hulk'),
  leviathan: msg('Leviathan'),
  drone: msg('Drone'),
} satisfies Record<
  Exclude<keyof typeof CRAFTS, 'depot' | 'rival' | 'freighter' | 'civilian' | 'wingman' | 'decoy' | 'sentry'>,
  Text
>;

export const craftName = (model: string): string => CRAFT_NAMES[model]?.() ?? '';

type BuildingText = Record<'plural' | 'new' | 'description' | 'yours' | 'yoursRuined' | 'limit' | 'dismantle', Text>;

export const BUILDING_TEXT: Readonly<Record<BuildingKind, BuildingText>> = {
  outpost: {
    plural: msg('Outposts'),
    new: msg('New outpost'),
    description: msg('Mines a field for ever, and stores the ore. Raiders come for it.'),
    yours: msg('Your outpost'),
    yoursRuined: msg('Your ruined outpost'),
    limit: msg('{count, plural, one {# outpost} other {# outposts}} to a world'),
    dismantle: msg('Dismantle this outpost?'),
  },
  platform: {
    plural: msg('Platforms'),
    new: msg('New platform'),
    description: msg('Fires on any raider in range. Put it by an outpost.'),
    yours: msg('Your platform'),
    yoursRuined: msg('Your ruined platform'),
    limit: msg('{count, plural, one {# platform} other {# platforms}} to a world'),
    dismantle: msg('Dismantle this platform?'),
  },
};

/** What the dock key does: as a button's name, and on the mission card. */
export const DOCK_ACTION_TEXT: Readonly<Record<DockAction, { name: Text; now: Text }>> = {
  launch: { name: msg('Launch'), now: msg('Launch now') },
  dock: { name: msg('Dock'), now: msg('Dock now') },
  jump: { name: msg('Jump'), now: msg('Jump now') },
  load: { name: msg({ id: 'Load (verb)', message: 'Load' }), now: msg('Load now') },
  race: { name: msg({ id: 'Race (verb)', message: 'Race' }), now: msg('Race now') },
  begin: { name: msg('Begin'), now: msg('Begin now') },
  unload: { name: msg('Unload'), now: msg('Unload now') },
  board: { name: msg('Board'), now: msg('Board now') },
  hail: { name: msg({ id: 'Hail (verb)', message: 'Hail' }), now: msg('Hail now') },
  take: { name: msg('Take'), now: msg('Take now') },
  use: { name: msg({ id: 'Use (verb)', message: 'Use' }), now: msg('Use now') },
};

export const FOLLOW_LABELS: Readonly<Record<FollowState, Text>> = {
  following: msg('Following'),
  next: msg('Up next'),
  none: msg('Follow'),
};

const COMMA_LIST = new Intl.ListFormat('en', { style: 'narrow' });

export const commaList = (items: readonly string[]): string => COMMA_LIST.format(items);

/** Such as "3 of 10". */
export const countOutOf = (count: number, total: number): string => t('{count} of {total}', { count, total });
