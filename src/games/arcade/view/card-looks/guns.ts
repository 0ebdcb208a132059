import type { GUN_CARDS } from '../../content/cards/guns';
import type { CardLooks } from './card-look';

export const GUN_LOOKS: CardLooks<keyof typeof GUN_CARDS> = {};
