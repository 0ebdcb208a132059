import { type Layer } from '@/engine/ui/picture/picture';
import type { FLEET_CARDS } from '../../content/cards/fleet';

// prettier-ignore
export const FLEET_SCENES: Readonly<Record<keyof typeof FLEET_CARDS, Layer>> = {
};
