// Merges incoming saves into a device's. No record gets worse and no game is lost: the loser of a clash is set aside.

import * as v from 'valibot';
import type { GameMeta } from '@/engine/game/meta';
import { mergeByKey } from '@/engine/save/merge-by-key';
import type { Profile } from '@/engine/save/profile';
import { hashState } from '@/engine/sim/hash';
import { gameInSlot } from '../game-lookup';
import { profileAfterGivingUp } from '../runs/run-records';
import {
  referenceTo,
  slotsLike,
  takeGames,
  type Definitions,
  type DeviceSaves,
  type GameReference,
  type PortableGame,
  type SaveSet,
} from './device-saves';
import { progressFormatsOf } from './progress-formats';

/** Two games for one slot, which is the key of `mine`. */
export interface Clash {
  mine: PortableGame;
  theirs: PortableGame;
}

export interface Placement {
  /** The device's saves with all that needs no choice. */
  saves: DeviceSaves;
  /** The games that took a free slot, each under that slot's key. */
  added: PortableGame[];
  clashes: Clash[];
}

export interface ImportPlan extends Placement {
  /** Incoming games that the device has already, in a slot or set aside. */
  known: { inSlots: number; aside: number };
  betterRecords: number;
  /** The games whose unlocks, medals or bests gain something. */
  betterProgress: GameMeta[];
  /** The games whose shelves gain a design, or a best on one. */
  betterShelves: GameMeta[];
  takesSettings: boolean;
}

interface ProgressGain {
  game: GameMeta;
  key: string;
  merged: unknown;
}

/** Puts each game in a free slot, its own if it can. One that finds none clashes with a game that is not in `settled`. */
export function placeGames(
  here: DeviceSaves,
  incoming: readonly PortableGame[],
  settled: readonly PortableGame[] = [],
): Placement {
  const added: PortableGame[] = [];
  const clashes: Clash[] = [];
  const isFree = (key: string): boolean => ![...here.games, ...added].some((game) => game.key === key);
  const moved: PortableGame[] = [];
  for (const game of incoming) (isFree(game.key) ? added : moved).push(game);

  const aside = [...here.aside];
  for (const theirs of moved) {
    const slots = slotsLike(theirs.key);
    const key = slots.find(isFree);
    const rivals = here.games
      .filter((game) => slots.includes(game.key) && !settled.includes(game))
      .filter((game) => !clashes.some(({ mine }) => mine === game))
      .toSorted((a, b) => (a.slot.savedAt ?? 0) - (b.slot.savedAt ?? 0));
    // The game in the same slot is the likeliest to be another copy of it. Failing that, the one longest unplayed.
    const mine = rivals.find((game) => game.key === theirs.key) ?? rivals[0];
    if (key) added.push({ ...theirs, key });
    else if (mine) clashes.push({ mine, theirs });
    else aside.push(theirs);
  }
  return { saves: { ...here, games: [...here.games, ...added], aside }, added, clashes };
}

/** Gives the slots in `yielded` to the incoming games. Each loser is set aside, and its score counts as if it were given up. */
export function settleClashes(
  { saves, clashes }: Placement,
  yielded: readonly string[],
  definitions: Definitions,
): DeviceSaves {
  let { profile, games } = saves;
  const aside = [...saves.aside];
  for (const { mine, theirs } of clashes) {
    const yields = yielded.includes(mine.key);
    if (yields) games = games.map((game) => (game === mine ? { ...theirs, key: mine.key } : game));
    const loser = yields ? mine : theirs;
    aside.push(loser);
    const game = gameInSlot(loser.key);
    const definition = definitions.get(game);
    const state = definition?.rules.formats?.layout.join(loser.slot.state, loser.parts);
    if (definition) profile = profileAfterGivingUp(profile, game, definition, state);
  }
  return { ...saves, profile, games, aside };
}

/** The sections of `progress` in which `other` adds something to `base`, each with the two merged. */
function progressGains(base: Profile, other: Profile, definitions: Definitions): ProgressGain[] {
  return [...definitions].flatMap(([game, { rules }]) =>
    progressFormatsOf(game.name, rules).flatMap(([key, format]) => {
      const schema = v.fallback(format.schema, v.parse(format.schema, {}));
      const mine = v.parse(schema, base.progress[key]);
      const merged = format.merge(mine, v.parse(schema, other.progress[key]));
      return hashState(merged) === hashState(mine) ? [] : [{ game, key, merged }];
    }),
  );
}

/** The settings of `base`, with the best records and progress of both. */
export function mergeProfiles(base: Profile, other: Profile, definitions: Definitions): Profile {
  const gains = progressGains(base, other, definitions).map(({ key, merged }) => [key, merged] as const);
  return {
    ...base,
    records: mergeByKey(base.records, other.records, Math.max),
    progress: { ...base.progress, ...Object.fromEntries(gains) },
  };
}

function isUnplayed({ profile, games, aside }: DeviceSaves): boolean {
  return profile.last === '' && [games, aside, Object.keys(profile.records)].every(({ length }) => length === 0);
}

export function settingsDiffer(one: Profile, other: Profile): boolean {
  const unrelated = { records: null, progress: null, slotNames: null };
  return hashState({ ...one, ...unrelated }) !== hashState({ ...other, ...unrelated });
}

export function planImport(here: DeviceSaves, incoming: SaveSet, definitions: Definitions): ImportPlan {
  const [mine, theirs] = [here.profile, incoming.profile];
  // A new device takes the player's settings and name as well.
  const profile = isUnplayed(here)
    ? mergeProfiles({ ...theirs, name: theirs.name || mine.name }, mine, definitions)
    : mergeProfiles(mine, theirs, definitions);

  const fresh = [...incoming.games];
  const inSlots = here.games.filter((game) => takeGames(fresh, [referenceTo(game)]).length > 0);
  const aside = takeGames(fresh, here.aside.map(referenceTo));
  const gains = progressGains(mine, theirs, definitions);
  const before = new Map(Object.entries(mine.records));
  return {
    ...placeGames({ ...here, profile }, fresh, inSlots),
    known: { inSlots: inSlots.length, aside: aside.length },
    betterRecords: Object.entries(profile.records).filter(([key, score]) => score > (before.get(key) ?? 0)).length,
    betterProgress: gains.filter(({ game, key }) => key === game.name).map(({ game }) => game),
    betterShelves: gains.filter(({ game, key }) => key !== game.name).map(({ game }) => game),
    takesSettings: settingsDiffer(profile, mine),
  };
}

export function addsNothing(plan: ImportPlan): boolean {
  const lists = [plan.added, plan.clashes, plan.betterProgress, plan.betterShelves];
  return lists.every(({ length }) => length === 0) && plan.betterRecords === 0 && !plan.takesSettings;
}

/** Takes a game that was set aside back to a slot. */
export function planReturn(here: DeviceSaves, game: GameReference): Placement {
  const aside = [...here.aside];
  const returning = takeGames(aside, [game]);
  return placeGames({ ...here, aside }, returning);
}
