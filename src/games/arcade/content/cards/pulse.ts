import type { Card } from './card';

export const PULSE_CARDS = {
  implosion: { build: 'pulse', sort: 'boon', ranks: [{ times: { pulsePush: -0.8, pulseDamage: 1.4 } }] },
  echo: { build: 'pulse', sort: 'boon', ranks: [{}] },
  coldSnap: { build: 'pulse', sort: 'boon', ranks: [{}] },
  backlash: { build: 'pulse', sort: 'boon', ranks: [{}] },
  graze: { build: 'pulse', sort: 'boon', ranks: [{}] },
  volley: { build: 'pulse', sort: 'boon', ranks: [{}] },
  wideband: { build: 'pulse', sort: 'boon', ranks: [{ times: { pulseReach: 1.4 } }] },
  shortCircuit: { build: 'pulse', sort: 'trade-off', ranks: [{ times: { pulseDamage: 2 } }] },
} as const satisfies Record<string, Card>;
