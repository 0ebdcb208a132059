// Why a gadget cannot be used, or a thing cannot be bought.

import { msg, type Text } from '@/engine/i18n/messages';
import type { GadgetRefusal } from '../sim/events';
import type { ShopRefusal } from '../sim/shop';

export const GADGET_REFUSALS: Readonly<Record<GadgetRefusal, Text>> = {
  turboRefilling: msg('The turbo is refilling'),
  pulseUncharged: msg('Kills charge the pulse'),
  noRepairKits: msg('No repair kits left'),
  noEmps: msg('No EMPs left'),
  noStasis: msg('No stasis left'),
  stillSpreading: msg('The last one is still spreading'),
  hullWhole: msg('The hull is whole'),
};

/** Call a message with its refusal, which holds the message's values. */
export const SHOP_REFUSALS: Readonly<Record<ShopRefusal['id'], Text>> = {
  atBest: msg('It is at its best'),
  slotsFull: msg('Every slot is taken'),
  suppliesFull: msg('No room for more'),
  lacksSalvage: msg('{amount} more salvage needed'),
};
