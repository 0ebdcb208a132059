import type { STORM_CARDS } from '../../content/cards/storm';
import type { CardLooks } from './card-look';

export const STORM_LOOKS: CardLooks<keyof typeof STORM_CARDS> = {};
