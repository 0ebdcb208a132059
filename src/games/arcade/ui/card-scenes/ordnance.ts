import { type Layer } from '@/engine/ui/picture/picture';
import type { ORDNANCE_CARDS } from '../../content/cards/ordnance';

// prettier-ignore
export const ORDNANCE_SCENES: Readonly<Record<keyof typeof ORDNANCE_CARDS, Layer>> = {
};
