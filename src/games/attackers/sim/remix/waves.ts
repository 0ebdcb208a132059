// Musters a wave, and lets it into the field.

import { pick, pickDistinct, rollSign } from '@/engine/sim/dice';
import { keysOf } from '@/engine/sim/key-schema';
import { seconds } from '@/engine/sim/ticks';
import { ORIGIN } from '@/engine/sim/vector';
import { FIELD, MIDDLE } from '../../content/dimensions';
import { ENEMIES, PARTS, type EnemyKind } from '../../content/remix/enemies';
import { FORMATIONS, SLOT_SPACING } from '../../content/remix/formations';
import { LEADERS_PATH, PATHS, type PathId } from '../../content/remix/paths';
import { BOSS_EVERY, RANK_AND_FILE, tempoOf, WAVES, type Troops, type Wave } from '../../content/remix/waves';
import { rollPowerUp } from './damage';
import { startOfPath } from './flight';
import { createEnemy } from './roster';
import type { RemixState, Scene } from './state';

/** The ticks of a wave at which it is announced, and at which its first enemy comes. */
const OPENING = { banner: seconds(0.3), first: seconds(2.2) };
const SQUAD = { size: 6, ticksApart: seconds(1.3), ticksInLine: 8 };
/** From this wave on, squads come in mirrored pairs. */
const PAIRED_FROM = 3;
/** A second flight comes when no more than this many of the first are left. */
const RELIEF_AT = 7;
const ROLES = 'abc';

type Place = RemixState['fallen'][number];

const kindsOfRank = (rank: 'boss' | 'trooper'): EnemyKind[] =>
  keysOf(ENEMIES).filter((kind) => ENEMIES[kind].rank === rank);

function rollPaths({ dice }: RemixState): PathId[] {
  return pickDistinct(
    dice,
    keysOf(PATHS).filter((path) => path !== LEADERS_PATH),
    3,
  );
}

/** A wave after the written ones. Its bosses come round again, now with an escort. */
function rollWave(state: RemixState): Wave {
  const { dice, batch } = state;
  const bosses = kindsOfRank('boss');
  const boss = batch % BOSS_EVERY === 0 ? bosses[(batch / BOSS_EVERY - 1) % bosses.length] : undefined;
  const specialists = kindsOfRank('trooper').filter((kind) => !RANK_AND_FILE.includes(kind));
  const [first = 'dart', second = 'dart'] = pickDistinct(dice, specialists, 2);
  const formations = keysOf(FORMATIONS).filter((id) => (id === 'escort') === (boss !== undefined));
  const cast = [first, second, pick(dice, RANK_AND_FILE)] as const;
  return { boss, troops: { formation: pick(dice, formations), cast, paths: rollPaths(state) } };
}

function placesOf({ formation, cast }: Troops): Place[] {
  const { rows } = FORMATIONS[formation];
  return rows.toReversed().flatMap((row, up) =>
    row.split('').flatMap((mark, across) => {
      const kind = cast[ROLES.indexOf(mark)];
      const x = (across - (row.length - 1) / 2) * SLOT_SPACING.across;
      return kind ? [{ kind, slot: { x, y: (up - (rows.length - 1) / 2) * SLOT_SPACING.down } }] : [];
    }),
  );
}

/** Splits each kind into squads of even size. The leaders come third, behind a screen of the others. */
function squadsOf(places: readonly Place[], leader: EnemyKind): Place[][] {
  const squads = [...new Set(places.map(({ kind }) => kind))].flatMap((kind) => {
    const own = places.filter((place) => place.kind === kind).toSorted((a, b) => a.slot.x - b.slot.x);
    const count = Math.ceil(own.length / SQUAD.size);
    const cut = (index: number): number => Math.round((index * own.length) / count);
    return Array.from({ length: count }, (_, index) => own.slice(cut(index), cut(index + 1)));
  });
  const leaders = squads.filter(([first]) => first?.kind === leader);
  return squads.filter((squad) => !leaders.includes(squad)).toSpliced(2, 0, ...leaders);
}

function musterFlight(state: RemixState, places: readonly Place[], paths: readonly PathId[], firstTick: number): void {
  const { dice, batch, leader } = state;
  const [tempo, firstSide, abreast] = [tempoOf(state), rollSign(dice), batch < PAIRED_FROM ? 1 : 2];
  squadsOf(places, leader).forEach((members, order) => {
    const side = order % 2 === 0 ? firstSide : firstSide === 1 ? -1 : 1;
    const squad = state.squads.push(members.length) - 1;
    members.forEach(({ kind, slot }, place) => {
      const leads = kind === leader && kind !== 'dart';
      const path = leads ? LEADERS_PATH : (paths[Math.floor(order / 2) % paths.length] ?? LEADERS_PATH);
      const start = startOfPath(path, side);
      const entry = { path, flown: 0, squad };
      const enemy = createEnemy(state, kind, start, { heading: start.heading, mode: 'entering', slot, side, entry });
      const delay = Math.floor(order / abreast) * SQUAD.ticksApart + place * SQUAD.ticksInLine;
      state.reserves.push({ due: firstTick + Math.round(delay / tempo), enemy });
    });
  });
  for (const { enemy } of pickDistinct(dice, state.reserves, 1)) enemy.cargo = rollPowerUp(state);
}

function musterBoss(state: RemixState, kind: EnemyKind): void {
  const start = { x: MIDDLE.x, y: FIELD.height + 40 };
  const boss = createEnemy(state, kind, start, { mode: 'entering', slot: { ...ORIGIN } });
  const part = PARTS[kind];
  const parts = part ? Array.from({ length: part.count }, () => createEnemy(state, part.kind, start)) : [];
  state.reserves.push(...[boss, ...parts].map((enemy) => ({ due: OPENING.first, enemy })));
}

/** Replaces whatever is left of the last wave with this one. */
export function musterWave(state: RemixState, batch: number): void {
  Object.assign(state, { batch, waveTicks: 0, lullTicks: 0, reserves: [], enemies: [], fallen: [], squads: [] });
  const { boss, troops }: Wave = WAVES[batch - 1] ?? rollWave(state);
  state.formation = troops?.formation ?? 'escort';
  state.leader = boss ?? troops?.cast[0] ?? 'dart';
  state.relief = !boss && batch > 1;
  if (troops) musterFlight(state, placesOf(troops), troops.paths, OPENING.first);
  if (boss) musterBoss(state, boss);
}

export function admitReserves({ state, events }: Scene): void {
  const { waveTicks, reserves, leader } = state;
  if (waveTicks === OPENING.banner) events.push({ type: 'wave', kind: leader, ...MIDDLE });
  if (waveTicks === OPENING.first) events.push({ type: 'arrival', kind: leader, ...MIDDLE });
  if (reserves.length === 0) {
    if (!state.relief || state.enemies.length > RELIEF_AT) return;
    state.relief = false;
    events.push({ type: 'arrival', kind: leader, ...MIDDLE });
    return musterFlight(state, state.fallen.splice(0), rollPaths(state), waveTicks);
  }
  state.enemies.push(...reserves.filter(({ due }) => due <= waveTicks).map(({ enemy }) => enemy));
  state.reserves = reserves.filter(({ due }) => due > waveTicks);
}
