// The colours that the player's ship can wear. Raiders are red or rust over dark iron, with amber eyes, so none of these is.

import { STANDARD_SHIP_PAINT, type ShipPaint } from '@/engine/render/paint-colours';
import type { LiveryName } from '../content/liveries';

// prettier-ignore
export const LIVERIES: Readonly<Record<LiveryName, ShipPaint>> = {
  standard: STANDARD_SHIP_PAINT,
  seaGlass: { hull: [0.62, 1, 0.84], trim: [0.02, 0.55, 0.52], lights: [0.9, 1, 1] },
  cobalt: { hull: [0.2, 0.48, 1], trim: [0.92, 0.95, 1], lights: [0.6, 1, 1] },
  lilac: { hull: [0.84, 0.72, 1], trim: [0.42, 0.24, 0.92], lights: [0.6, 1, 1] },
  canary: { hull: [1, 0.93, 0.25], trim: [0.1, 0.36, 0.9], lights: [0.8, 1, 1] },
  racingGreen: { hull: [0.08, 0.62, 0.34], trim: [1, 0.95, 0.78], lights: [0.8, 1, 0.7] },
  glacier: { hull: [0.62, 0.88, 1], trim: [0.96, 0.99, 1], lights: [0.3, 0.6, 1] },
  magpie: { hull: [0.96, 0.97, 1], trim: [0.13, 0.15, 0.25], lights: [0.3, 0.7, 1] },
  peacock: { hull: [0.04, 0.74, 0.78], trim: [0.3, 0.22, 0.92], lights: [0.7, 1, 0.4] },
  sandpiper: { hull: [0.98, 0.9, 0.72], trim: [0.05, 0.6, 0.7], lights: [0.5, 1, 0.95] },
  limelight: { hull: [0.7, 1, 0.2], trim: [0.1, 0.34, 0.4], lights: [1, 1, 1] },
  blossom: { hull: [1, 0.86, 0.94], trim: [0.3, 0.78, 0.6], lights: [1, 1, 1] },
  thundercloud: { hull: [0.52, 0.58, 0.82], trim: [1, 0.95, 0.4], lights: [0.9, 0.9, 1] },
  lifeboat: { hull: [0.96, 0.98, 1], trim: [0.05, 0.75, 0.4], lights: [0.5, 1, 0.6] },
  midnight: { hull: [0.18, 0.25, 0.66], trim: [0.35, 0.92, 1], lights: [1, 1, 1] },
  kingfisher: { hull: [0.08, 0.72, 1], trim: [1, 0.84, 0.4], lights: [1, 1, 1] },
  iris: { hull: [0.5, 0.38, 1], trim: [1, 0.94, 0.55], lights: [0.9, 0.95, 1] },
  moss: { hull: [0.58, 0.76, 0.4], trim: [0.95, 0.95, 0.84], lights: [0.5, 1, 0.9] },
  quicksilver: { hull: [0.74, 0.79, 0.86], trim: [1, 1, 1], lights: [0.75, 0.6, 1] },
  aurora: { hull: [0.3, 1, 0.68], trim: [0.56, 0.36, 1], lights: [0.9, 1, 1] },
  lagoon: { hull: [0.25, 0.95, 0.95], trim: [0.96, 1, 0.9], lights: [0.2, 0.6, 1] },
  firefly: { hull: [0.1, 0.36, 0.42], trim: [0.76, 1, 0.25], lights: [0.9, 1, 0.5] },
  admiral: { hull: [0.12, 0.3, 0.8], trim: [1, 0.85, 0.36], lights: [1, 1, 0.9] },
  amethyst: { hull: [0.97, 0.94, 1], trim: [0.6, 0.28, 1], lights: [0.85, 0.65, 1] },
  laurel: { hull: [1, 0.98, 0.92], trim: [0.98, 0.8, 0.26], lights: [0.4, 1, 0.7] },
  sovereign: { hull: [1, 0.84, 0.3], trim: [1, 1, 1], lights: [0.4, 0.95, 1] },
};
