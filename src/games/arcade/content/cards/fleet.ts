import type { Card } from './card';

export const FLEET_CARDS = {} as const satisfies Record<string, Card>;
