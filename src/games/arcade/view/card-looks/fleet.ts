import type { FLEET_CARDS } from '../../content/cards/fleet';
import type { CardLooks } from './card-look';

export const FLEET_LOOKS: CardLooks<keyof typeof FLEET_CARDS> = {};
