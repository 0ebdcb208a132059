import type { Circle, Point } from '@/engine/sim/vector';
import type { Hazards } from './hazards';
import type { RaceScene } from './race-state';
import type { FlightRules } from './rules';
import type { FlightState } from './state';

/** What a mode asks of the player now. The mission card, the markers and the bots all read this. */
export interface Mission {
  step: string;
  /** One or two words on how things stand. */
  word: string;
  /** Where to go. It has an id if the guns can be aimed at it. */
  target: (Circle & { id?: number }) | null;
  /** Everything that is marked as a goal. */
  goals: readonly Circle[];
  /** What the mission's key does. */
  next: string;
  /** What sort of deed that is. Docking and jumping have a key of their own. */
  deed: 'aim' | 'fly' | 'mine' | 'order' | 'dock';
  /** The world and its law. */
  details: string;
  track: readonly { name: string; state: 'done' | 'now' | 'ahead' }[];
}

/** A place that is marked in the world and on its charts, and is no body. */
export interface Landmark extends Circle {
  /** A job is where one waits to be begun. The last five are what chapters leave behind. */
  kind: 'gate' | 'beacon' | 'cache' | 'field' | 'ruin' | 'job' | 'lamp' | 'lane' | 'wing' | 'picket' | 'memorial';
  label: string;
  /** A second line under the label. */
  note: string;
  /** A gate that is open, or a beacon that has been lit. */
  lit: boolean;
}

/** What the campaign's jobs show. */
export type JobMarkerKind =
  /** To be stopped in. */
  | 'tuning'
  /** Where a runner will jump from. */
  | 'exit'
  /** The blast of a lode, which comes when its share is whole. */
  | 'lode'
  /** The robot's ring. Its beam runs for `metres`, which is 0 while it is not scanning. */
  | 'scan'
  /** It moves at `metres` a second, and its share is the alarm. */
  | 'searchlight'
  /** From the hulk to the ship. Its share is the strain. */
  | 'tether'
  /** The way that a strike will come. */
  | 'strike'
  /** Round a champion, who is bare while its share is whole. */
  | 'lock'
  /** The place in the formation, whose share is whole while it is held. */
  | 'slot'
  /** The Leviathan's path, with its half width as its radius. */
  | 'lunge'
  /** Round the Leviathan. */
  | 'temper';

/** Something that a task puts in the world, and that is no body. */
export interface Marker extends Circle {
  /** A net is where casks are shoved to. A spot is where to be to get at a flagship. A line is the path of a shot to come, with its half width as its radius. */
  kind: 'pod' | 'spark' | 'zone' | 'net' | 'stone' | 'hoop' | 'spot' | 'line' | JobMarkerKind;
  /** How far on it is, from 0 to 1. */
  share: number;
  /** The way that a pod, a hoop, a spark's fence or a line runs, and the side that a zone is fired on from. */
  direction: number;
  /** The length of a line. */
  metres: number;
}

export function createMarker(
  kind: Marker['kind'],
  { x, y }: Point,
  radius: number,
  rest: Partial<Marker> = {},
): Marker {
  return { kind, x, y, radius, share: 0, direction: 0, metres: 0, ...rest };
}

/** A flight as a mode puts it before whoever is watching: the view, the HUD or a bot. */
export interface FlightScene {
  flight: FlightState;
  rules: FlightRules;
  /** Counts from 1, by threat. */
  world: number;
  arenaRadius: number;
  hazards: Hazards;
  /** Those near the player. */
  landmarks: readonly Landmark[];
  marks: readonly Marker[];
  /** A ring race that is being flown, or is near. */
  racing?: RaceScene;
  /** How far the minimap and the edge markers see. */
  radarMetres: number;
  mission: Mission;
  score: number;
  combo: number;
}
