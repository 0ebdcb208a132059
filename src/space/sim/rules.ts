// The stats that a game hands to the flight. Lengths are in metres, and speeds in metres a second.

import type { Circle } from '@/engine/sim/vector';
import type { Hazards } from './hazards';
import type { BodyKind, CraftKind, RockKind, ShotKind, Supply } from './state';

/** What a side's fire does to a thing: hurt it, stop on it, or fly through. */
export type FireEffect = 'damage' | 'stop' | 'pass';

/** Where health shows: on a bar once hit, on a bar always, atop the screen, in the HUD, as an unbreakable ring, or nowhere. */
type HealthDisplay = 'bar' | 'always' | 'top' | 'readout' | 'ring' | 'none';

export type DamageTable = Readonly<
  Record<BodyKind, Readonly<Record<'player' | 'raider', FireEffect> & { health: HealthDisplay }>>
>;

export interface Gun {
  damage: number;
  speed: number;
  range: number;
  shotRadius: number;
  reloadSeconds: number;
  /** Shots fired together, `spread` radians apart. */
  fan: number;
  spread: number;
  /** Defaults to a plain bolt. */
  kind?: ShotKind;
  /** The radius of the blast that deals its damage. */
  blast?: number;
  /** Radians a second that it turns toward its target. */
  homing?: number;
  /** Points of armour that it ignores. */
  pierce?: number;
  /** How many more raiders it leaps to. */
  hops?: number;
  /** Names a picture and a sound of the game's own. It changes nothing in play. */
  look?: string;
}

export type BehaviourName =
  | 'hound'
  | 'strafe'
  | 'siege'
  | 'weave'
  | 'joust'
  | 'dash'
  | 'wall'
  | 'carry'
  | 'snipe'
  | 'sow'
  | 'lob'
  | 'mend'
  | 'swarm'
  | 'flagship';

export interface HullStats {
  radius: number;
  mass: number;
  hull: number;
  shield: number;
  armour: number;
  cruise: number;
  acceleration: number;
  /** Radians a second. */
  turnRate: number;
  /** Turbo speed, as a multiple of `cruise`. */
  turbo: number;
  /** The share of its acceleration that slows it when the stick is let go. */
  glide?: number;
  /** The share of the way to the stick's direction that its nose turns in a tick, if not all that `turnRate` allows. */
  noseEase?: number;
}

export interface CraftHull extends HullStats {
  kind: CraftKind;
}

export interface RaiderHull extends HullStats {
  habit: BehaviourName;
  /** One of a crowd: it dies to any hit, and no wave waits for it. */
  swarm?: boolean;
  gun?: Gun;
  /** The length and duration of the line that it telegraphs before it strikes. */
  line?: { metres: number; seconds: number };
  /** Shots glance off it this far either side of its nose. */
  frontShield?: number;
  /** What it launches, how often, and how many of them may be out. */
  bay?: { model: string; seconds: number; max: number };
  /** The damage that it deals by touching its quarry, and whether that kills the raider. */
  ram?: { damage: number; fatal: boolean };
  /** The raiders that it splits into when it dies. */
  brood?: { model: string; count: number };
  /** The share of damage that it blocks. A flagship blocks only while its core is closed. */
  guard?: number;
  /** A `scripted` core is opened by the game that sends the flagship. */
  method?: FlagshipWeakness | 'scripted';
  /** The share of a flagship's full hull that it loses when its core is opened. */
  breach?: number;
  phases?: readonly FlagshipPhase[];
  salvage: number;
  /** The share of a pulse that its death charges. */
  charge: number;
  drops?: readonly Supply[];
  points: number;
}

/** How a flagship's core is opened. */
export type FlagshipWeakness = 'gap' | 'flank' | 'bait' | 'arc' | 'turrets' | 'plates' | 'vent' | 'rim';

export type FlagshipMethod = NonNullable<RaiderHull['method']>;

/** Shells land on and about the player, in a row through them, in a ring round them, or on the flagship itself. */
export type ShellPattern = 'cluster' | 'row' | 'ring' | 'self';

/** What a shell leaves where it lands. */
type Boulder = { kind: RockKind; radius: number; hardness?: number };

export type AttackPlan = { tellSeconds: number; restSeconds: number } & (
  | { kind: 'ring'; gun: Gun; gapHalfAngle: number }
  | { kind: 'lanes'; gun: Gun; seconds: number; fromTurret?: boolean }
  /** Parallel lanes. */
  | { kind: 'comb'; gun: Gun; seconds: number; count: number; apartMetres: number }
  /** A rush at the player that ends `beyondMetres` past where they were. */
  | { kind: 'charge'; speed: number; beyondMetres: number; damage: number }
  | { kind: 'shells'; pattern: ShellPattern; count: number; reach: number; damage: number; leaves?: Boulder }
  | { kind: 'sweep'; gun: Gun; seconds: number; halfAngle: number }
  | { kind: 'launch'; model: string; count: number }
);

export interface FlagshipPhase {
  /** The phase begins when the hull falls to this share. */
  from: number;
  /** How long the core stays open. */
  openSeconds: number;
  attacks: readonly AttackPlan[];
}

export interface ShockwaveStats {
  reach: number;
  speed: number;
  damage: number;
}

/** What is fitted to the player's ship. */
export interface Gear {
  guns: readonly Gun[];
  /** The share of their damage that guns keep abeam and astern. */
  rearPower: number;
  magnetMetres: number;
  turboSeconds: number;
  chainDepth: number;
  /** Multiplies the pulse's push. Below zero it pulls. */
  pulsePush: number;
  /** Pulse charge gained each second. */
  trickle: number;
  /** Shield gained for each raider that the pulse strikes. */
  siphon: number;
  /** Hull mended each second while left alone. */
  mending: number;
  /** A crash costs no hull. */
  crashProof?: boolean;
  /** Damage to a raider that rams the ship. */
  prow: number;
  /** Seconds between hostile shots shot down; 0 for none. */
  guardSeconds: number;
  /** Seconds that the helm looks ahead to steer round solids; 0 for none. */
  evadeSeconds: number;
  /** The share of currents and gravity that the ship resists. */
  anchor: number;
  /** The share of radiation that is kept out. */
  lining: number;
}

export interface EliteStats {
  /** `toughness` multiplies an elite's hull and shield, and `worth` its salvage and points. */
  toughness: number;
  worth: number;
  barrage: Gun;
  summons: readonly string[];
}

export interface Escalation {
  fromSeconds: number;
  doublingSeconds: number;
}

export interface FlightRules {
  gear: Gear;
  crafts: Readonly<Record<string, CraftHull>>;
  /** Raiders steer round these, and lose sight of whatever is inside one. */
  noGo: readonly Circle[];
  ships: Readonly<Record<string, HullStats>>;
  raiders: Readonly<Record<string, RaiderHull>>;
  damage: DamageTable;
  waves: Readonly<Record<'pulse' | 'chain' | 'emp' | 'stasis', ShockwaveStats>>;
  /** A dying ship's blast, with reach and damage per metre of its radius; null where ships die harmlessly. */
  deathBlast: ShockwaveStats | null;
  /** A raider with no quarry within this distance patrols its post. */
  raiderSight: number;
  hazards: Hazards;
  /** Whether holes also bend shots and drag in raiders that chase the player. Otherwise they only pull. */
  gravity: boolean;
  /** `harm` multiplies the damage that the player takes from raiders, and `peril` that from hazards. */
  harm: number;
  peril: number;
  elites: EliteStats;
  /** The pulse charge of a pickup of one salvage, such as a swarmer leaves. By default, that of any pickup. */
  scrapCharge?: number;
  /** Raises the damage of opening a core as a duel goes on, so that weak guns make it longer but not endless. */
  strain: Escalation;
  /** Raises the damage to the player as a duel goes on, so that one that cannot be left or won still ends. */
  fury: Escalation | null;
  /** The flagship turns away all fire, and its core cannot be opened. */
  coreLocked: boolean;
  /** In a duel, ice is hurt only by guns that the player aimed at it. */
  duelSparesIce?: boolean;
}
