import type { Card } from './card';

export const STORM_CARDS = {} as const satisfies Record<string, Card>;
