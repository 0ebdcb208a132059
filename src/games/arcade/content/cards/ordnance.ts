import type { Card } from './card';

export const ORDNANCE_CARDS = {} as const satisfies Record<string, Card>;
