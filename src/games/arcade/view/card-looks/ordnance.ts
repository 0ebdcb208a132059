import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';
import type { CardLooks } from './card-look';

export const ORDNANCE_LOOKS: CardLooks<keyof typeof ORDNANCE_CARDS> = {};
