import { type Layer } from '@/engine/ui/picture/picture';
import type { STORM_CARDS } from '../../content/cards/storm';

// prettier-ignore
export const STORM_SCENES: Readonly<Record<keyof typeof STORM_CARDS, Layer>> = {
};
