import type { STORM_CARDS } from '../../content/cards/storm';
import type { CardEffects } from './card-effect';

export const STORM_EFFECTS: CardEffects<keyof typeof STORM_CARDS> = {};
