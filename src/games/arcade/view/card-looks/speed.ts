import type { SPEED_CARDS } from '../../content/cards/speed';
import type { CardLooks } from './card-look';

export const SPEED_LOOKS: CardLooks<keyof typeof SPEED_CARDS> = {};
