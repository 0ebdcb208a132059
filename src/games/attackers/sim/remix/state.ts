import * as v from 'valibot';
import { amount, coordinate, count, point, real } from '@/engine/save/common-schemas';
import { listOf } from '@/engine/save/limits';
import { keySchemaOf } from '@/engine/sim/key-schema';
import type { Point } from '@/engine/sim/vector';
import { REMIX_COURSE } from '../../content/paces';
import { ENEMIES, TELL_TICKS, type AttackId, type EnemyKind } from '../../content/remix/enemies';
import { FORMATIONS } from '../../content/remix/formations';
import { PATHS } from '../../content/remix/paths';
import { GUNS, POWER_UPS, type GunId, type PowerUp } from '../../content/remix/power-ups';
import { SharedStateSchema } from '../ship';

const KindSchema = keySchemaOf(ENEMIES);
const PowerUpSchema = keySchemaOf(POWER_UPS);
const PointSchema = v.object(point);
const moving = { ...point, vx: coordinate, vy: coordinate };

const EnemySchema = v.object({
  id: count,
  kind: KindSchema,
  ...point,
  lastX: coordinate,
  lastY: coordinate,
  heading: real,
  hull: real,
  /** The tick of the game at which it was last hit. */
  hitTick: count,
  /** Its place in the formation. One that has none leaves when its attack is over. */
  slot: v.nullable(PointSchema),
  mode: v.picklist(['entering', 'returning', 'parked', 'approaching', 'telling', 'striking']),
  /** Counts from the start of its mode. */
  ticks: count,
  attack: keySchemaOf(TELL_TICKS),
  /** How many attacks it has begun in this phase. */
  turn: count,
  /** Where it is flying to as it approaches, and then what it has aimed at. */
  aim: PointSchema,
  /** -1 mirrors its path or its attack. */
  side: v.picklist([1, -1]),
  /** Its way in, until it first parks. */
  entry: v.nullable(v.object({ path: keySchemaOf(PATHS), flown: amount, squad: count })),
  cargo: v.nullable(PowerUpSchema),
});

/** A net's x is that of its gap. A beam's or a blast's is where it meets the player's row. */
const HazardSchema = v.object({
  shape: v.picklist(['bolt', 'net', 'beam', 'blast']),
  owner: KindSchema,
  ...moving,
  /** It is only a warning until this has run out. */
  waitTicks: count,
  lifeTicks: count,
});

/** `pierced` has the ids of the enemies that it has passed through. */
const ShotSchema = v.object({ gun: keySchemaOf(GUNS), ...moving, pierced: listOf(count, 1000) });

export const RemixStateSchema = v.object({
  ...SharedStateSchema.entries,
  course: v.literal(REMIX_COURSE),
  waveTicks: count,
  formation: keySchemaOf(FORMATIONS),
  /** The wave's boss, or the first kind in its cast. */
  leader: KindSchema,
  nextId: count,
  /** Those still to come, each at its tick of the wave. */
  reserves: listOf(v.object({ due: count, enemy: EnemySchema }), 500),
  enemies: listOf(EnemySchema, 1000),
  /** Whether a second flight is still to come, and fill the places of the fallen. */
  relief: v.boolean(),
  /** The empty places in the formation, and who had them. */
  fallen: listOf(v.object({ kind: KindSchema, slot: PointSchema }), 500),
  /** For each squad, how many more must be shot on their way in for its bonus. */
  squads: listOf(count, 100),
  /** The wait for the next trooper's attack. */
  lullTicks: real,
  /** How long the field has been clear. */
  clearTicks: count,
  hazards: listOf(HazardSchema, 3000),
  shots: listOf(ShotSchema, 300),
  capsules: listOf(v.object({ ...point, powerUp: PowerUpSchema }), 300),
  ship: v.object({
    gun: keySchemaOf(GUNS),
    reloadTicks: count,
    shield: v.boolean(),
    wingman: v.nullable(v.object({ x: coordinate, lastX: coordinate, reloadTicks: count })),
    /** Nothing can hit it until this has run out. */
    safeTicks: count,
    /** How long a tractor beam has had it. */
    heldTicks: count,
  }),
  /** The meter that the score's multiplier is read from. */
  daring: amount,
});

export type RemixState = v.InferOutput<typeof RemixStateSchema>;
export type Enemy = v.InferOutput<typeof EnemySchema>;
export type Hazard = v.InferOutput<typeof HazardSchema>;
export type Shot = v.InferOutput<typeof ShotSchema>;

/** Where an enemy was when it was shot down: in its place, in flight, or in flight and close to the ship. */
export type Risk = 'parked' | 'flying' | 'close';

export type RemixEvent = Point &
  (
    | { type: 'wave' | 'arrival' | 'hit' | 'phase' | 'shipLost'; kind: EnemyKind }
    | { type: 'tell' | 'strike'; kind: EnemyKind; attack: AttackId }
    | { type: 'downed'; kind: EnemyKind; points: number; risk: Risk }
    | { type: 'bossDowned' | 'squadDowned' | 'graze'; points: number }
    | { type: 'fired'; gun: GunId }
    | { type: 'pickup'; powerUp: PowerUp }
    | { type: 'multiplier'; multiplier: number }
    | {
        type:
          | 'bolt'
          | 'beam'
          | 'blast'
          | 'blocked'
          | 'reflected'
          | 'revived'
          | 'shieldLost'
          | 'wingmanLost'
          | 'extraShip';
      }
  );

/** What the rules of one tick work with. */
export interface Scene {
  state: RemixState;
  events: RemixEvent[];
  tempo: number;
}
