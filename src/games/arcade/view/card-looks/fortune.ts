import type { FORTUNE_CARDS } from '../../content/cards/fortune';
import type { CardLooks } from './card-look';

export const FORTUNE_LOOKS: CardLooks<keyof typeof FORTUNE_CARDS> = {};
