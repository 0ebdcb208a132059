import type { Circle, Point } from '@/engine/sim/vector';
import type { Hazards } from './hazards';
import type { RaceScene } from './race-state';
import type { FlightRules } from './rules';
import type { FlightState } from './state';

/** What a game asks of the player now. The mission card, the markers and the bots all read this. */
export interface Mission {
  /** Where to go. It has an id if the guns can be aimed at it. */
  target: (Circle & { id?: number }) | null;
  /** Everything that is marked as a goal. */
  goals: readonly Circle[];
  /** The kind of action that the `next` key is. Docking and jumping have a key of their own. */
  nextAction: 'aim' | 'fly' | 'mine' | 'order' | 'dock';
}

/** A place that is marked in the world and on its charts. Nothing collides with it. */
export interface Landmark extends Circle {
  /** A `job` marks where a job starts. The last five are left behind by chapters of the story. */
  kind: 'gate' | 'beacon' | 'cache' | 'field' | 'ruin' | 'job' | 'lamp' | 'lane' | 'wing' | 'picket' | 'memorial';
  /** A gate that is open, or a beacon that has been lit. */
  lit: boolean;
}

/** The markers of the campaign's jobs. */
export type JobMarkerKind =
  /** A ring to stop in. */
  | 'tuning'
  /** Where a runner will jump from. */
  | 'exit'
  /** The blast area of a lode, which explodes when `share` reaches 1. */
  | 'lode'
  /** The robot's ring. Its beam runs for `metres`, which is 0 while it is not scanning. */
  | 'scan'
  /** A searchlight, moving at `metres` a second. `share` is the alarm. */
  | 'searchlight'
  /** The line from the hulk to the ship. `share` is the strain. */
  | 'tether'
  /** The lane along which a strike will come. */
  | 'strike'
  /** A ring round a champion, which is unguarded while `share` is 1. */
  | 'lock'
  /** The player's place in a formation. `share` is 1 while it is held. */
  | 'slot'
  /** The Leviathan's path, with its half width as its radius. */
  | 'lunge'
  /** A ring round the Leviathan that shows the progress of the lure. */
  | 'temper';

/** Something that a task or job shows in the world. Nothing collides with it. */
export interface Marker extends Circle {
  /** A `net` is a delivery point, a `spot` is where to fly, and a `line` is a coming shot, with `radius` its half width. */
  kind: 'pod' | 'spark' | 'zone' | 'net' | 'stone' | 'hoop' | 'spot' | 'line' | JobMarkerKind;
  /** Progress, from 0 to 1. */
  share: number;
  /** The way that a pod, a hoop, a spark's fence or a line runs, and the side that a zone is fired on from. */
  direction: number;
  /** The length of a line. */
  metres: number;
}

export function createMarker(kind: Marker['kind'], at: Point, radius: number, rest: Partial<Marker> = {}): Marker {
  return { kind, x: at.x, y: at.y, radius, share: 0, direction: 0, metres: 0, ...rest };
}

/** A flight as a game presents it to the view, the HUD and the bots. */
export interface FlightScene {
  flight: FlightState;
  rules: FlightRules;
  /** Counts from 1, by threat. */
  world: number;
  arenaRadius: number;
  hazards: Hazards;
  /** The landmarks near the player. */
  landmarks: readonly Landmark[];
  marks: readonly Marker[];
  /** Places that the game draws itself, and that get an edge marker while they are off the screen. */
  pointers?: readonly Point[];
  /** A ring race that is being flown, or is near. */
  racing?: RaceScene;
  /** How far the minimap and the edge markers see. */
  radarMetres: number;
  /** The least that the view shows across its short side. */
  spanMetres?: number;
  mission: Mission;
  score: number;
  combo: number;
}
