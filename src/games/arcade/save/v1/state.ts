// A run as format 1 stored it. This file is frozen.

import * as v from 'valibot';
import {
  amount,
  count,
  EliteAbilitySchema,
  FlightStateSchema,
  FORMATIONS,
  GUNS,
  LEVELS,
  MODULES,
  point,
  real,
  SHIPS,
  SquadModelSchema,
  SUPPLIES,
  upTo,
} from '@/space/save/v1/flight';

export const CARDS = [
  'ricochet',
  'bloodhound',
  'tailGunner',
  'shrapnel',
  'deadeye',
  'hairTrigger',
  'heavyRounds',
  'glassCannon',
  'implosion',
  'echo',
  'coldSnap',
  'backlash',
  'graze',
  'volley',
  'wideband',
  'shortCircuit',
  'afterburner',
  'batteringRam',
  'retroBlast',
  'slipstream',
  'scavenger',
  'caltrops',
  'featherweight',
  'redline',
  'leech',
  'spite',
  'secondWind',
  'mirror',
  'halo',
  'bulkheads',
  'capacitors',
  'ironclad',
  'scrapShield',
  'powderKeg',
  'quartermaster',
  'hotStreak',
  'mostWanted',
  'bloodMoney',
  'loadedDice',
  'coinToss',
] as const;

const world = upTo(8);
const card = v.picklist(CARDS);
const fitting = v.picklist([...GUNS, ...MODULES]);
const stage = v.picklist([
  'lull',
  'fight',
  'gather',
  'cards',
  'homing',
  'tally',
  'depot',
  'route',
  'finale',
  'won',
  'lost',
]);
const ship = v.picklist(SHIPS);
const sold = v.boolean();

const tally = {
  ...v.entriesFromList(['ticks', 'kills', 'longestStreak', 'deepestChain', 'nearMisses'], count),
  damageTaken: amount,
  taskDone: v.boolean(),
};

const outfit = v.object({ ship, owned: v.record(fitting, upTo(5)), fitted: v.array(fitting) });

const queuedSquad = v.object({
  formation: v.picklist(FORMATIONS),
  raiders: v.array(SquadModelSchema),
  tricks: v.array(EliteAbilitySchema),
});

export const StateSchema = v.object({
  ...v.entriesFromList(['tick', 'stageTicks', 'sortiesSent', 'sortieTicks', 'score', 'streak'], count),
  ...v.entriesFromList(['withheld', 'cards', 'hand'], v.array(card)),
  seed: v.pipe(v.number(), v.integer()),
  source: v.string(),
  level: v.picklist(LEVELS),
  endless: v.boolean(),
  world,
  reports: v.array(v.object({ ...tally, world, grade: v.picklist(['S', 'A', 'B', 'C']), bonus: count })),
  outfit,
  clocks: v.record(card, count),
  luck: amount,
  flight: FlightStateSchema,
  wave: v.picklist(['assault', 'task', 'flagship']),
  stage,
  sorties: v.array(queuedSquad),
  task: v.object({
    done: count,
    goals: v.array(v.object({ ...point, id: count, share: amount, direction: real })),
    salvo: v.nullable(v.object({ ...point, ticks: count })),
  }),
  autopilot: v.boolean(),
  stock: v.array(
    v.union([v.object({ fitting, sold }), v.object({ ship, sold }), v.object({ supply: v.picklist(SUPPLIES), sold })]),
  ),
  ways: v.array(world),
  tally: v.object(tally),
});
