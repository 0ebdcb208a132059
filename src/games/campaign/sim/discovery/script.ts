// The contract between the script of a find or a side event, and the runner.

import * as v from 'valibot';
import type { Circle, Point } from '@/engine/sim/vector';
import type { OutlawGunName } from '@/space/content/guns';
import type { Fitting } from '@/space/content/outfit';
import type { FlightFeature } from '@/space/sim/flight-context';
import type { Marker } from '@/space/sim/scene';
import type { Craft, Supply } from '@/space/sim/state';
import type { ByFind } from '../../content/finds/ids';
import type { Good } from '../../content/goods';
import type { Refusal } from '../messages';
import type { CampaignState, TickContext } from '../state';
import type { Encounter, ScriptState } from './state';

/** The ids that a script emits. Its text must have words for each. */
export interface Words {
  line: string;
  cue: string;
  option: string;
  outcome: string;
}

/** Something that is seen, and is no body. Its `look` names a painter, which gives the other fields their meaning. */
export interface Prop extends Circle {
  look: string;
  share: number;
  direction: number;
  metres: number;
  /** It looks as if it would hurt, so a bot keeps out of it. */
  harmful?: boolean;
}

export function createProp(look: string, { x, y }: Point, radius: number, rest: Partial<Prop> = {}): Prop {
  return { look, x, y, radius, share: 0, direction: 0, metres: 0, ...rest };
}

/** These are done by the dock key, from within the cue's circle. */
export const KEY_DEEDS = ['board', 'hail', 'take', 'use'] as const;
/** `dash` is under turbo, `creep` at under half stick, and `mine` with the drones. `read` is words alone, with no place to be. */
type Deed = (typeof KEY_DEEDS)[number] | 'fly' | 'dash' | 'creep' | 'stop' | 'shoot' | 'pulse' | 'mine' | 'read';

export interface ChoiceOption<W extends Words = Words> {
  id: W['option'];
  price?: number;
  refusal?: Refusal;
}

/** What the world shows the pilot to do next: a ring where to be, with a few words. */
export interface Cue<W extends Words = Words> extends Circle {
  deed: Deed;
  words: W['cue'];
  /** A figure for the words. */
  count?: number;
  /** Progress, drawn as a dial. */
  share?: number;
  targetId?: number;
  /** With these, the dock key opens a choice. */
  options?: readonly ChoiceOption<W>[];
}

export interface Display<W extends Words = Words> {
  cue?: Cue<W>;
  props?: readonly Prop[];
  marks?: readonly Marker[];
  /** The view draws back to show this much across its short side. */
  spanMetres?: number;
}

/** A solid thing that stands at a find whether or not its script is running. */
export interface Fixture extends Point {
  name: string;
  model: string;
  heading?: number;
}

export interface Reward {
  /** As in Anchorage. It grows with the world's threat. */
  salvage?: number;
  /** What the hold has no room for is paid in salvage. */
  goods?: Partial<Record<Good, number>>;
  supplies?: Partial<Record<Supply, number>>;
  fitting?: Fitting;
  gun?: OutlawGunName;
  /** With the world's station. */
  favour?: number;
  /** The fog lifts this far round the place. */
  chartMetres?: number;
}

/** A find that is not running: waiting, or over with an outcome. */
export interface RestContext<W extends Words = Words> {
  campaign: CampaignState;
  place: Circle;
  outcome: W['outcome'] | null;
}

export interface ScriptContext<State> {
  campaign: CampaignState;
  encounter: Omit<Encounter, 'state'>;
  place: Circle;
  state: State;
  /** From 1 up. It rises with each failure, and should make the script gentler. */
  leeway: number;
  fixture: (name: string) => Craft | undefined;
}

export interface ScriptActions<W extends Words> extends TickContext {
  say: (line: W['line']) => void;
  /** Names a burst or a sound in the script's view. */
  effect: (name: string, at: Point) => void;
}

export type ScriptTick<State, W extends Words> = ScriptContext<State> &
  ScriptActions<W> & {
    /** Adds a craft, which leaves when the encounter ends. */
    addCraft: (model: string, at: Point) => Craft;
  };

/** Undefined while it goes on. A find that has failed begins again. */
export type Result<W extends Words = Words> = W['outcome'] | 'failed' | undefined;

interface ScriptRules<State, W extends Words> {
  state: v.GenericSchema<State>;
  /** Each is paid once, by the runner. */
  rewards: Readonly<Record<W['outcome'], Reward>>;
  /** It ends for a ship that is this far outside its circle. */
  leashMetres?: number;
  /** For a side event: whether it suits the world and the pilot. */
  canHappen?(campaign: CampaignState): boolean;
  /** For a find: its solids, and what is seen of it while it is not running. */
  fixtures?(context: RestContext<W>): readonly Fixture[];
  scenery?(context: RestContext<W>): readonly Prop[];
  /** For a find that is over: what it goes on doing to a ship nearby, in every tick. */
  aftermath?(context: RestContext<W> & ScriptActions<W>): void;
  begin(context: Omit<ScriptTick<State, W>, 'state'>): State;
  /** What it does inside the flight's own tick. */
  feature?(context: ScriptContext<State>): FlightFeature;
  run(context: ScriptTick<State, W>): Result<W>;
  show(context: ScriptContext<State>): Display<W>;
  /** The dock key was pressed at its cue, with the option that was chosen if the cue has any. It starts the encounter. */
  act?(context: ScriptTick<State, W>, option: W['option'] | undefined): Result<W>;
}

/** A script as the runner holds it, with its state's type hidden. */
export interface Script extends Omit<ScriptRules<ScriptState, Words>, 'state'> {
  accepts(state: ScriptState): boolean;
}

export type FindScripts = ByFind<Script>;

/** The runner gives a script only the state that it began, and a save only one that it `accepts`. */
export function defineScript<State extends ScriptState, W extends Words>({
  state,
  ...rules
}: ScriptRules<State, W>): Script {
  return { ...rules, accepts: (stored) => v.is(state, stored) };
}
