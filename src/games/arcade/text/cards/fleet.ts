import type { FLEET_CARDS } from '../../content/cards/fleet';
import type { CardTexts } from './card-text';

export const FLEET_TEXT: CardTexts<keyof typeof FLEET_CARDS> = {};
