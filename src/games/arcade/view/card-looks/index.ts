import type { CardName } from '../../content/cards';
import type { CardLooks } from './card-look';
import { ARMOUR_LOOKS } from './armour';
import { FLEET_LOOKS } from './fleet';
import { FORTUNE_LOOKS } from './fortune';
import { GUN_LOOKS } from './guns';
import { ORDNANCE_LOOKS } from './ordnance';
import { PULSE_LOOKS } from './pulse';
import { SPEED_LOOKS } from './speed';
import { STORM_LOOKS } from './storm';

export const CARD_LOOKS: CardLooks<CardName> = {
  ...GUN_LOOKS,
  ...PULSE_LOOKS,
  ...SPEED_LOOKS,
  ...ARMOUR_LOOKS,
  ...FORTUNE_LOOKS,
  ...FLEET_LOOKS,
  ...STORM_LOOKS,
  ...ORDNANCE_LOOKS,
};
