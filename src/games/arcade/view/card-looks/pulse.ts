import type { PULSE_CARDS } from '../../content/cards/pulse';
import type { CardLooks } from './card-look';

export const PULSE_LOOKS: CardLooks<keyof typeof PULSE_CARDS> = {};
