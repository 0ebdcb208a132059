// What the great lamps, their stages and their perks are called.

import { msg, type Text } from '@/engine/i18n/messages';
import { worldAt, type WorldKey } from '@/space/content/worlds';
import type { LampStage, RaisedStage } from '../../content/lamps/lamps';

interface PerkText {
  name: Text;
  text: Text;
}

const LAMP_TEXT: Readonly<Record<WorldKey, { name: Text; perk: PerkText }>> = {
  anchorage: {
    name: msg('The Porchlight'),
    perk: { name: msg('Fair Wind'), text: msg('In Anchorage your turbo never runs dry.') },
  },
  undertow: {
    name: msg('The Tidewheel'),
    perk: { name: msg('Slack Water'), text: msg('In Undertow a current carries you only when it is going your way.') },
  },
  dustfall: {
    name: msg('The Sundial'),
    perk: { name: msg('Settled Dust'), text: msg('In Dustfall no fire wears rocks away, and mined ore grows back.') },
  },
  stormglass: {
    name: msg('The Stormcatcher'),
    perk: { name: msg('Earthed'), text: msg('In Stormglass an arc fills your shield and pulse, and does no harm.') },
  },
  obsidian: {
    name: msg('The Watchfire'),
    perk: { name: msg('Light Helm'), text: msg('In Obsidian your ship answers at once, and a crash costs no hull.') },
  },
  rime: {
    name: msg('The Snowdrop'),
    perk: { name: msg('Sure Footing'), text: msg('In Rime your ship grips and stops, while raiders still slide.') },
  },
  cinder: {
    name: msg('The Sunflower'),
    perk: { name: msg('Parasol'), text: msg('In Cinder a flare fills your pulse. No flare or cloud harms you.') },
  },
  eclipse: {
    name: msg('The Nightlight'),
    perk: { name: msg('Counterweight'), text: msg('In Eclipse no hole pulls you, and passing one fills your turbo.') },
  },
};

const BERTH_PERK: PerkText = {
  name: msg('Safe Berth'),
  text: msg('Its crew mend your hull and clear your dose while you lie beside it.'),
};
const JUMP_PERK: PerkText = { name: msg('Lamp Jump'), text: msg('Ride its beam to any other lit lamp, for nothing.') };

export const lampName = (world: number): string => LAMP_TEXT[worldAt(world).key].name();

export function perkOf(world: number, stage: RaisedStage): PerkText {
  return { 1: BERTH_PERK, 2: JUMP_PERK, 3: LAMP_TEXT[worldAt(world).key].perk }[stage];
}

export const STAGE_NAMES: Readonly<Record<RaisedStage, Text>> = {
  1: msg('Footing'),
  2: msg('Lantern'),
  3: msg('Crown'),
};

/** How a lamp stands at each stage. */
export const LAMP_STATES: Readonly<Record<LampStage, Text>> = {
  0: msg('In ruins'),
  1: msg('Footing laid'),
  2: msg('Lit'),
  3: msg('Whole'),
};

export const RAISING_TEXT: Readonly<Record<RaisedStage, Text>> = {
  1: msg('Lay the footing'),
  2: msg('Light the lantern'),
  3: msg('Raise the crown'),
};
