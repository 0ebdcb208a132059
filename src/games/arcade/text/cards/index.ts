import { msg, type Text } from '@/engine/i18n/messages';
import { numbersAt, type CardName } from '../../content/cards';
import type { Build, Card } from '../../content/cards/card';
import type { CardTexts } from './card-text';
import { ARMOUR_TEXT } from './armour';
import { FLEET_TEXT } from './fleet';
import { FORTUNE_TEXT } from './fortune';
import { GUN_TEXT } from './guns';
import { ORDNANCE_TEXT } from './ordnance';
import { PULSE_TEXT } from './pulse';
import { SPEED_TEXT } from './speed';
import { STORM_TEXT } from './storm';

export const CARD_TEXT: CardTexts<CardName> = {
  ...GUN_TEXT,
  ...PULSE_TEXT,
  ...SPEED_TEXT,
  ...ARMOUR_TEXT,
  ...FORTUNE_TEXT,
  ...FLEET_TEXT,
  ...STORM_TEXT,
  ...ORDNANCE_TEXT,
};

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- It ties a card's text to that card's numbers.
export function describeCard<Name extends CardName>(card: Name, rank: number): string {
  return CARD_TEXT[card].description(numbersAt(card, rank));
}

export const BUILD_NAMES: Readonly<Record<Build, Text>> = {
  guns: msg('Guns'),
  pulse: msg('Pulse'),
  speed: msg('Speed'),
  armour: msg('Armour'),
  fortune: msg('Fortune'),
  fleet: msg('Fleet'),
  storm: msg('Storm'),
  ordnance: msg('Ordnance'),
};

export const CARD_SORT_NAMES: Readonly<Record<Card['sort'], Text>> = {
  boon: msg('Upgrade'),
  'trade-off': msg('Trade-off'),
  gamble: msg('Gamble'),
  evolution: msg('Evolution'),
};
