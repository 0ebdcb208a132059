import type { FLEET_CARDS } from '../../content/cards/fleet';
import type { CardEffects } from './card-effect';

export const FLEET_EFFECTS: CardEffects<keyof typeof FLEET_CARDS> = {};
