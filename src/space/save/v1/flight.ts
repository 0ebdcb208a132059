// A flight as format 1 stored it. This file is frozen, and so imports nothing of ours.

import * as v from 'valibot';

export const real = v.pipe(v.number(), v.finite());
export const amount = v.pipe(real, v.minValue(0));
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const coordinate = v.pipe(real, v.minValue(-1e6), v.maxValue(1e6));
export const point = { x: coordinate, y: coordinate };
const size = v.pipe(amount, v.maxValue(5000));
const circle = { ...point, radius: size };
const share = v.pipe(amount, v.maxValue(1));
const sign = v.picklist([1, -1]);

export function upTo(max: number, min = 1): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const LEVELS = ['chill', 'normal', 'overload'] as const;
export const SUPPLIES = ['repair', 'emp', 'stasis'] as const;
export const SHIPS = ['scout', 'courier', 'prospector', 'interceptor', 'gunship', 'cruiser'] as const;
export const GUNS = ['cannon', 'scatter', 'ion', 'mine', 'missile', 'arc', 'beam', 'rail'] as const;
export const MODULES = [
  'autoloader',
  'gimbals',
  'barrels',
  'shredder',
  'warheads',
  'racks',
  'hunter',
  'guard',
  'emitter',
  'trickle',
  'resonator',
  'siphon',
  'plating',
  'bank',
  'nanites',
  'prow',
  'evasive',
  'drive',
  'tank',
  'keel',
  'lining',
  'magnet',
  'radar',
  'pods',
] as const;
export const FORMATIONS = ['pack', 'pincer', 'ring', 'wall', 'column', 'escort'] as const;

export const SquadModelSchema = v.picklist([
  'chaser',
  'shooter',
  'tank',
  'splitter',
  'shard',
  'lancer',
  'dasher',
  'bulwark',
  'carrier',
  'rammer',
  'marksman',
  'mineLayer',
  'missileBoat',
  'mender',
  'digger',
]);
const RaiderModelSchema = v.picklist([
  ...SquadModelSchema.options,
  'tollkeeper',
  'breakwater',
  'quarryman',
  'galvanist',
  'portcullis',
  'orrery',
  'salamander',
  'eventide',
]);
export const EliteAbilitySchema = v.picklist(['ward', 'blink', 'barrage', 'mines', 'summon']);
const DiceSchema = v.object({ words: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.length(4)) });

const movingEntityFields = {
  ...circle,
  id: count,
  lastX: coordinate,
  lastY: coordinate,
  vx: coordinate,
  vy: coordinate,
  slowedTicks: count,
};
const bodyFields = { ...movingEntityFields, hull: amount, maxHull: amount };
const shipFields = {
  ...bodyFields,
  heading: real,
  turn: real,
  thrust: amount,
  shield: amount,
  maxShield: amount,
  armour: amount,
  calmTicks: count,
  reloadTicks: amount,
};

const PlayerShipSchema = v.object({
  ...shipFields,
  kind: v.literal('player'),
  model: v.picklist(SHIPS),
  graceTicks: count,
});

const RaiderSchema = v.object({
  ...shipFields,
  kind: v.picklist(['raider', 'flagship']),
  model: RaiderModelSchema,
  move: v.picklist(['approach', 'attack', 'withdraw']),
  moveTicks: amount,
  flank: sign,
  post: v.object(point),
  preyId: upTo(Number.MAX_SAFE_INTEGER, -1),
  aim: real,
  guard: share,
  trick: v.nullable(EliteAbilitySchema),
  trickTicks: amount,
  fuse: v.nullable(
    v.object({
      ticks: count,
      cause: v.picklist([
        'shot',
        'ram',
        'crash',
        'pulse',
        'chain',
        'emp',
        'blast',
        'lightning',
        'flare',
        'hole',
        'radiation',
        'fall',
      ]),
      depth: count,
    }),
  ),
});

export const PlayerKitSchema = v.object({
  pulseCharge: share,
  turboFuel: share,
  turboSpent: v.boolean(),
  supplies: v.object(v.entriesFromList(SUPPLIES, count)),
  salvage: count,
  aimedId: count,
  mounts: v.array(v.object({ reloadTicks: amount, targetId: count, streak: count, direction: real })),
  barrel: sign,
  handsOff: v.boolean(),
  guardTicks: count,
  dose: share,
  slingTicks: count,
  power: amount,
});

const CraftSchema = v.object({
  ...shipFields,
  kind: v.picklist([
    'station',
    'outpost',
    'platform',
    'transport',
    'civilian',
    'drone',
    'rival',
    'freighter',
    'robot',
    'leviathan',
  ]),
  model: v.picklist([
    'station',
    'depot',
    'rival',
    'outpost',
    'platform',
    'transport',
    'freighter',
    'convoy',
    'robot',
    'relay',
    'hulk',
    'leviathan',
    'civilian',
    'drone',
  ]),
});

const ShotSchema = v.object({
  ...movingEntityFields,
  ...v.entriesFromList(['ownerId', 'targetId', 'hops'], count),
  ...v.entriesFromList(['damage', 'homing', 'pierce'], amount),
  side: v.picklist(['player', 'raider', 'wild']),
  kind: v.picklist([
    'bolt',
    'scatter',
    'ion',
    'rail',
    'missile',
    'beam',
    'arc',
    'mine',
    'lance',
    'surge',
    'frost',
    'flak',
    'seeker',
    'shard',
  ]),
  metresLeft: real,
  shown: v.boolean(),
  blast: size,
});

const PickupSchema = v.object({
  ...point,
  id: count,
  item: v.picklist([...SUPPLIES, 'salvage']),
  amount: count,
  vx: coordinate,
  vy: coordinate,
  ageTicks: count,
  homing: v.boolean(),
});

const ShockwaveSchema = v.object({
  ...circle,
  id: count,
  slowedTicks: count,
  lastRadius: size,
  reach: size,
  speed: amount,
  crossed: v.array(count),
  kind: v.picklist(['pulse', 'chain', 'emp', 'stasis', 'blast', 'burst', 'gap']),
  side: v.picklist(['player', 'raider', 'wild']),
  damage: amount,
  depth: count,
  targetId: count,
  arc: v.nullable(v.object({ direction: real, halfAngle: amount })),
});

const DuelSchema = v.object({
  flagshipId: count,
  ageTicks: count,
  phase: count,
  cursor: count,
  restTicks: amount,
  openTicks: amount,
  waryTicks: amount,
  meter: real,
  refuge: v.nullable(v.object(point)),
  partIds: v.array(count),
  spin: real,
  attack: v.nullable(v.object({ ...point, direction: real, ageTicks: amount, spots: v.array(v.object(point)) })),
});

export const FlightStateSchema = v.object({
  tick: count,
  arrivedTick: count,
  nextId: count,
  dice: DiceSchema,
  player: PlayerShipSchema,
  kit: PlayerKitSchema,
  raiders: v.array(RaiderSchema),
  crafts: v.array(CraftSchema),
  rocks: v.array(
    v.object({
      ...bodyFields,
      kind: v.picklist([
        'asteroid',
        'ore',
        'debris',
        'wreck',
        'ice',
        'mine',
        'pylon',
        'cliff',
        'puck',
        'turret',
        'plate',
      ]),
      salvage: count,
    }),
  ),
  shots: v.array(ShotSchema),
  pickups: v.array(PickupSchema),
  waves: v.array(ShockwaveSchema),
  warps: v.array(
    v.object({ ...circle, model: RaiderModelSchema, trick: v.nullable(EliteAbilitySchema), ticksLeft: count }),
  ),
  falls: v.array(v.object({ cliff: count, rumbleTicks: count, metres: size, crossed: v.array(count) })),
  duel: v.nullable(DuelSchema),
});

const stickStep = upTo(31, -31);

export const FlightCommandSchema = v.object({
  x: stickStep,
  y: stickStep,
  ...v.entriesFromList(['turbo', 'brake', 'pulse', 'emp', 'stasis', 'repair', 'next'], v.boolean()),
  aim: v.nullable(count),
});

const RacerSchema = v.object({
  id: count,
  name: v.picklist(['You', 'Vesper', 'Brakk', 'Juno']),
  splits: v.array(count),
  missed: v.boolean(),
  rival: v.nullable(
    v.object({
      style: v.object(v.entriesFromList(['throttle', 'daring', 'sloppiness'], amount)),
      helm: v.object({ x: real, y: real, turbo: v.boolean(), brake: v.boolean() }),
      error: real,
      turboFuel: amount,
      turboSpent: v.boolean(),
    }),
  ),
});

const PILOTS = { You: 'player', Vesper: 'vesper', Brakk: 'brakk', Juno: 'juno' } as const;

/** Also migrates: format 1 stored each racer's English name, where format 2 has an id. */
export const RingRaceSchema = v.object({
  startTick: count,
  racers: v.pipe(
    v.array(RacerSchema),
    v.minLength(1),
    v.mapItems(({ name, ...racer }) => ({ ...racer, pilot: PILOTS[name] })),
  ),
});

export function ringRaceAsVersion1(race: { racers: readonly { pilot: string }[] }): unknown {
  const nameOf = (pilot: string): string | undefined => Object.entries(PILOTS).find(([, id]) => id === pilot)?.[0];
  return { ...race, racers: race.racers.map(({ pilot, ...racer }) => ({ ...racer, name: nameOf(pilot) })) };
}
