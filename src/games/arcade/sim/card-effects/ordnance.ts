import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';
import type { CardEffects } from './card-effect';

export const ORDNANCE_EFFECTS: CardEffects<keyof typeof ORDNANCE_CARDS> = {};
