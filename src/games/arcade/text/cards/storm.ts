import type { STORM_CARDS } from '../../content/cards/storm';
import type { CardTexts } from './card-text';

export const STORM_TEXT: CardTexts<keyof typeof STORM_CARDS> = {};
