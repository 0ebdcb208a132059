// What stations' boards offer.

import type { Job, JobKind } from './jobs';

type Champion = NonNullable<Job['champion']>;

export interface ContractPool {
  /** `pay` is in Anchorage. Their number must not be a multiple of 3 or 5, or some kind never comes round on a board. */
  kinds: readonly [ContractKind, ...ContractKind[]];
  championModels: readonly Champion['model'][];
  championAbilities: readonly Champion['trick'][];
}

export type ContractKind = { kind: JobKind; count: number; pay: number };

export const ORIGINAL_CONTRACTS: ContractPool = {
  kinds: [
    { kind: 'survey', count: 4, pay: 110 },
    { kind: 'hunt', count: 2, pay: 130 },
    { kind: 'mine', count: 14, pay: 120 },
    { kind: 'scan', count: 2, pay: 150 },
    { kind: 'courier', count: 3, pay: 120 },
    { kind: 'recover', count: 2, pay: 140 },
    { kind: 'defend', count: 5, pay: 160 },
    { kind: 'race', count: 1, pay: 110 },
    { kind: 'elite', count: 1, pay: 180 },
    { kind: 'trade', count: 10, pay: 130 },
    { kind: 'escort', count: 3, pay: 190 },
    { kind: 'flagship', count: 1, pay: 300 },
    { kind: 'lure', count: 5, pay: 280 },
  ],
  championModels: ['shooter', 'lancer', 'dasher', 'tank', 'marksman', 'missileBoat'],
  championAbilities: ['ward', 'blink', 'barrage', 'mines', 'summon'],
};
