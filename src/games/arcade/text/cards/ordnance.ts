import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';
import type { CardTexts } from './card-text';

export const ORDNANCE_TEXT: CardTexts<keyof typeof ORDNANCE_CARDS> = {};
