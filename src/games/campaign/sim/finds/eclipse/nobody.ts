// An outlaw who is out of phase: nothing hits him, and only the bent stars show him. A hull or a pulse knocks him into view.

import * as v from 'valibot';
import { amount, count, point, real } from '@/engine/save/common-schemas';
import { rollSign } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, toward, type Point } from '@/engine/sim/vector';
import type { Gun } from '@/space/sim/rules';
import { createMarker } from '@/space/sim/scene';
import { addShot, emitFireEvent } from '@/space/sim/shots';
import { createProp, defineScript, type ScriptTick } from '../../discovery/script';
import { cueAt, liveRaider, shootCue, spawnRaider } from '../../discovery/script-helpers';
import { damageFactorOf } from '../../flight-rules';

export interface NobodyWords {
  line: 'nothing' | 'begin' | 'hint' | 'touched' | 'wells';
  cue: 'knock' | 'ram' | 'shoot';
  option: never;
  outcome: 'beaten';
}

const StateSchema = v.object({
  phase: v.picklist(['waiting', 'stalking', 'aiming', 'shown']),
  phaseTicks: count,
  hiddenTicks: count,
  ghost: v.object(point),
  flank: real,
  aim: real,
  raiderId: count,
  /** The share of his hull that is left. */
  hull: amount,
  /** Where he last vanished, which drags at the ship. */
  well: v.object({ ...point, ticks: count }),
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, NobodyWords>;

const GHOST = { radius: 46, speed: 205, standoffMetres: 250, stalkTicks: seconds(2.6), hintTicks: seconds(9) };
const AIM_SECONDS = 1.5;
const LANCE: Gun = {
  kind: 'lance',
  damage: 15,
  speed: 900,
  range: 620,
  shotRadius: 7,
  reloadSeconds: 0,
  fan: 1,
  spread: 0,
};
/** He vanishes again after this long, or once he has lost this share of his hull. */
const SHOWN = { ticks: seconds(7), hullShare: 0.26 };
const WELL = { metres: 280, speed: 120, ticks: seconds(6), fromHull: 0.55 };
const VANISH_METRES = 330;

function enter(state: State, phase: State['phase']): void {
  Object.assign(state, { phase, phaseTicks: 0 });
}

/** Once he is hurt he fires three lances. */
const aimsOf = ({ aim, hull }: State): number[] => (hull < WELL.fromHull ? [aim - 0.5, aim, aim + 0.5] : [aim]);

function stalk({ state, campaign, place, leeway }: Tick): void {
  const { player } = campaign.flight;
  const circling = offset(player, bearing(player, state.ghost) + state.flank * 0.5, GHOST.standoffMetres);
  const goal = distance(circling, place) > place.radius ? place : circling;
  const step = toward(state.ghost, goal, (GHOST.speed / leeway) * TICK_SECONDS);
  state.ghost = { x: state.ghost.x + step.x, y: state.ghost.y + step.y };
  if (state.phaseTicks < GHOST.stalkTicks) return;
  state.aim = bearing(state.ghost, player);
  enter(state, 'aiming');
}

function fire({ state, campaign, flight, leeway }: Tick): void {
  const owner = { id: 0, kind: 'raider' } as const;
  for (const direction of aimsOf(state))
    addShot(flight, owner, LANCE, { ...state.ghost, direction, power: damageFactorOf(campaign.world) / leeway });
  emitFireEvent(flight, owner, LANCE, { ...state.ghost, direction: state.aim });
  state.flank = rollSign(campaign.flight.dice);
  enter(state, 'stalking');
}

function isTouched({ state: { ghost }, campaign: { flight } }: Tick): boolean {
  const isCrossed = (wave: Point & { radius: number; lastRadius: number }): boolean =>
    distance(wave, ghost) <= wave.radius && distance(wave, ghost) > wave.lastRadius - GHOST.radius;
  return (
    distance(flight.player, ghost) < GHOST.radius + flight.player.radius ||
    flight.waves.some((wave) => (wave.kind === 'pulse' || wave.kind === 'emp') && isCrossed(wave))
  );
}

function reveal(context: Tick): void {
  const { state, campaign, effect, say } = context;
  const raider = spawnRaider(
    context,
    'nobody',
    offset(state.ghost, bearing(campaign.flight.player, state.ghost), 60),
    context.leeway,
  );
  raider.hull = Math.ceil(raider.maxHull * state.hull);
  state.raiderId = raider.id;
  effect('unveiled', raider);
  if (state.hull === 1) say('touched');
  enter(state, 'shown');
}

/** Returns whether he is beaten. */
function stepShown({ state, campaign, effect, say, place }: Tick): boolean {
  const { flight } = campaign;
  const raider = liveRaider(campaign, state.raiderId);
  if (!raider) return true;
  const hull = raider.hull / raider.maxHull;
  if (state.phaseTicks < SHOWN.ticks && state.hull - hull < SHOWN.hullShare) return false;
  if (hull < WELL.fromHull && state.hull >= WELL.fromHull) say('wells');
  if (hull < WELL.fromHull) state.well = { x: raider.x, y: raider.y, ticks: WELL.ticks };
  effect('veiled', raider);
  flight.raiders = flight.raiders.filter((other) => other !== raider);
  const ghost = offset(flight.player, bearing(flight.player, place) + (state.flank * TURN) / 8, VANISH_METRES);
  Object.assign(state, { hull, ghost, raiderId: 0, hiddenTicks: 0 });
  enter(state, 'stalking');
  return false;
}

export const nobody = defineScript<State, NobodyWords>({
  state: StateSchema,
  rewards: { beaten: { salvage: 170, gun: 'sinker', favour: 2 } },
  scenery: ({ place, outcome }) => [
    createProp('calling', place, 60, { share: Number(outcome === null), direction: 0.4, metres: outcome ? 0 : 700 }),
  ],

  begin({ place: { x, y }, say }) {
    say('nothing');
    const ghost = offset({ x, y }, 1, GHOST.standoffMetres);
    return {
      phase: 'waiting',
      phaseTicks: 0,
      hiddenTicks: 0,
      ghost,
      flank: 1,
      aim: 0,
      raiderId: 0,
      hull: 1,
      well: { x, y, ticks: 0 },
    };
  },

  act({ state, say }) {
    say('begin');
    enter(state, 'stalking');
    return undefined;
  },

  feature: ({ state: { well } }) => ({
    afterMove({ state: { player }, rules }) {
      if (well.ticks === 0 || distance(player, well) > WELL.metres) return;
      const pull = toward(
        player,
        well,
        Math.min(distance(player, well), WELL.speed * (1 - rules.gear.anchor) * TICK_SECONDS),
      );
      player.x += pull.x;
      player.y += pull.y;
    },
  }),

  run(context) {
    const { state, leeway, say } = context;
    if (state.phase === 'waiting') return undefined;
    state.phaseTicks++;
    state.well.ticks = Math.max(0, state.well.ticks - 1);
    if (state.phase === 'shown') return stepShown(context) ? 'beaten' : undefined;
    if (++state.hiddenTicks === GHOST.hintTicks && state.hull === 1) say('hint');
    if (isTouched(context)) reveal(context);
    else if (state.phase === 'stalking') stalk(context);
    else if (state.phaseTicks >= seconds(AIM_SECONDS * leeway)) fire(context);
    return undefined;
  },

  show({ state, place, campaign, leeway }) {
    const { phase, ghost, well } = state;
    const props = [createProp('calling', place, 60, { share: 1 })];
    if (phase === 'waiting') return { props, cue: cueAt(place, 120, { deed: 'hail', words: 'knock' }) };
    if (well.ticks > 0) props.push(createProp('smallWell', well, WELL.metres, { share: well.ticks / WELL.ticks }));
    const raider = liveRaider(campaign, state.raiderId);
    if (raider) return { props, cue: shootCue(raider, 'shoot') };
    const share = phase === 'aiming' ? state.phaseTicks / seconds(AIM_SECONDS * leeway) : 0;
    const lines = phase === 'aiming' ? aimsOf(state) : [];
    return {
      props: [...props, createProp('shimmer', ghost, GHOST.radius, { share })],
      marks: lines.map((direction) =>
        createMarker('line', ghost, LANCE.shotRadius, { direction, share, metres: LANCE.range }),
      ),
      cue:
        state.hiddenTicks >= GHOST.hintTicks ? cueAt(ghost, GHOST.radius, { deed: 'dash', words: 'ram' }) : undefined,
    };
  },
});
