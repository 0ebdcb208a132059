import type { Card } from './card';

export const SPEED_CARDS = {
  afterburner: { build: 'speed', sort: 'boon', ranks: [{}] },
  batteringRam: { build: 'speed', sort: 'boon', ranks: [{ plus: { crashProof: 1 } }] },
  retroBlast: { build: 'speed', sort: 'boon', ranks: [{}] },
  slipstream: { build: 'speed', sort: 'boon', ranks: [{}] },
  scavenger: { build: 'speed', sort: 'boon', ranks: [{}] },
  caltrops: { build: 'speed', sort: 'boon', plain: true, ranks: [{}] },
  featherweight: { build: 'speed', sort: 'trade-off', ranks: [{ times: { speed: 1.2, hull: 0.8 } }] },
  redline: { build: 'speed', sort: 'trade-off', ranks: [{ times: { fireRate: 1.35, shield: 0.6 } }] },
} as const satisfies Record<string, Card>;
