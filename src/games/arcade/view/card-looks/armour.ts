import type { ARMOUR_CARDS } from '../../content/cards/armour';
import type { CardLooks } from './card-look';

export const ARMOUR_LOOKS: CardLooks<keyof typeof ARMOUR_CARDS> = {};
