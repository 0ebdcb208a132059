import { msg, type Text } from '@/engine/i18n/messages';
import type { BoonName } from '../../content/siege/boons';

export const BOON_TEXT: Readonly<Record<BoonName, { name: Text; text: Text; stat: Text }>> = {
  flame: {
    name: msg('Flame'),
    text: msg('Old light, fed to the guns. They hit harder in every world, on any ship.'),
    stat: msg('Gun damage'),
  },
  glass: {
    name: msg('Glass'),
    text: msg('Lamp glass, laid over the hull. Raiders need longer to get through.'),
    stat: msg('Endurance'),
  },
  wick: {
    name: msg('Wick'),
    text: msg('A longer wick draws more light out of each leg. Pip says that it is named after you.'),
    stat: msg('Haul'),
  },
  ladder: {
    name: msg('Ladder'),
    text: msg('An expedition starts two legs deeper, but never past your record. Ilse holds it.'),
    stat: msg('First depth'),
  },
};
