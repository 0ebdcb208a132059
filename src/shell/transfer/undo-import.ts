// Undoes an import, without undoing anything that the player has done since.

import * as v from 'valibot';
import { StoredProfileSchema, type Profile } from '@/engine/save/profile';
import { FORMAT_VERSION } from '@/engine/save/versions';
import { hashState } from '@/engine/sim/hash';
import { shelvesIn } from '../designs/shelf-format';
import {
  idOf,
  referenceTo,
  takeGames,
  type DeviceSaves,
  type GameReference,
  type PortableGame,
  type SaveSet,
} from './device-saves';
import { placeGames, settingsDiffer, type Placement } from './merge-saves';

/** What an import did. */
export interface ImportReceipt {
  /** The profile before it. */
  profile: Profile;
  /** By field: the hash of what it left in the profile. */
  fieldHashes: Record<string, string>;
  /** The `playHashOf` the saves that it left. */
  playHash: string;
  /** The games that it brought into slots, those that it brought and set aside, and the device's own that it set aside. */
  brought: GameReference[];
  broughtAside: GameReference[];
  displaced: GameReference[];
}

export interface UndoPlan extends Placement {
  /** Nothing has been played since the import, so all of it is undone. */
  whole: boolean;
  revertsSettings: boolean;
  /** What is taken out, for Redo to import again. */
  removed: SaveSet;
}

/** Changes whenever a game is played, finished or deleted, or a shelf changes. */
function playHashOf({ profile, games, aside, finished }: DeviceSaves): string {
  const playing = games.map((game) => [game.key, [idOf(game), game.slot.savedAt]] as const);
  return hashState([
    profile.records,
    shelvesIn(profile),
    aside.map(idOf),
    { ...finished, ...Object.fromEntries(playing) },
  ]);
}

function onlyIn(games: readonly PortableGame[], others: readonly PortableGame[]): GameReference[] {
  return games.filter((game) => !others.includes(game)).map(referenceTo);
}

export function receiptOf(before: DeviceSaves, after: DeviceSaves): ImportReceipt {
  return {
    profile: before.profile,
    fieldHashes: Object.fromEntries(Object.entries(after.profile).map(([field, value]) => [field, hashState(value)])),
    playHash: playHashOf(after),
    brought: onlyIn(after.games, [...before.games, ...before.aside]),
    broughtAside: onlyIn(after.aside, [...before.games, ...before.aside]),
    displaced: onlyIn(before.games, after.games),
  };
}

/** The profile as it was, but for any setting that has been changed since. */
function profileBefore(profile: Profile, receipt: ImportReceipt): Profile {
  const changed = Object.entries(profile).filter(([field, value]) => hashState(value) !== receipt.fieldHashes[field]);
  const { records, progress } = receipt.profile;
  const restored = { ...receipt.profile, ...Object.fromEntries(changed), records, progress };
  return v.parse(StoredProfileSchema(FORMAT_VERSION), restored);
}

export function planUndo(here: DeviceSaves, receipt: ImportReceipt): UndoPlan {
  // Of two equal games the later is taken, so each is first looked for where the import put it.
  const slotsLast = [...here.aside, ...here.games];
  const removed = takeGames(slotsLast, receipt.brought);
  const all = [...here.games, ...here.aside].filter((game) => slotsLast.includes(game));
  removed.push(...takeGames(all, receipt.broughtAside));
  const games = here.games.filter((game) => all.includes(game));
  const aside = here.aside.filter((game) => all.includes(game));
  const returning = takeGames(aside, receipt.displaced);
  // After any play the records stay: an imported one may hide a lesser one that was set since, and kept nowhere.
  const whole = playHashOf(here) === receipt.playHash;
  const profile = whole ? profileBefore(here.profile, receipt) : here.profile;
  return {
    ...placeGames({ ...here, profile, games, aside }, returning),
    whole,
    revertsSettings: settingsDiffer(profile, here.profile),
    removed: { profile: here.profile, games: removed },
  };
}
