// A foundry ship with one last pour. The pilot chooses a mould, and has to catch the metal in it as the cracked furnace spits.

import * as v from 'valibot';
import { count, point, real } from '@/engine/save/common-schemas';
import { roll } from '@/engine/sim/dice';
import { sin, TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { coverPlayer } from '@/space/sim/features/flares';
import { createProp, defineScript, type Prop, type ScriptTick } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';
import { flareHasCrossed } from './flare-timing';

const MOULDS = ['bell', 'plate', 'ingots'] as const;
type Mould = (typeof MOULDS)[number];

export interface FoundryWords {
  line: 'sighted' | 'tapped' | 'slag' | 'spoiled' | 'stream';
  cue: 'board' | 'catch';
  option: Mould;
  outcome: Mould;
}

const DropSchema = v.object({ ...point, ticks: count, slag: v.boolean() });
const StateSchema = v.object({
  mould: v.picklist(['none', ...MOULDS]),
  caught: count,
  /** The stage of the pour. Slag takes from `caught`, but never turns a stage back. */
  stage: count,
  nextTicks: count,
  /** The bearing, from the middle of the floor, of the last drop. */
  aim: real,
  spoiled: v.boolean(),
  drops: v.array(DropSchema),
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, FoundryWords>;

/** Single drops, then drops with slag among them, and then a stream that winds round the floor. */
const STAGES = [
  { until: 6, everySeconds: 1.9, radians: [1, 1.7], line: 'slag' },
  { until: 14, everySeconds: 1.6, radians: [0.9, 1.6], line: 'stream' },
  { until: 44, everySeconds: 0.42, radians: [0.36, 0.36], line: undefined },
] as const;
const FULL = STAGES[2].until;
const FLOOR = { southMetres: 85, metres: 100, waveMetres: 22 };
const DROP = { radius: 46, flightTicks: seconds(2.1) };
const SLAG = { radius: 36, damage: 22, spoils: 2, fromStage: 1, everyTicks: seconds(3.1) };
const FURNACE_NORTH_METRES = 135;
const BOARDING_METRES = 175;
/** The bell rings as a flare comes within `warningMetres` of the ship. */
const BELL = { metres: 1800, warningMetres: 1600 };

const furnaceOf = ({ x, y }: Point): Point => ({ x, y: y + FURNACE_NORTH_METRES });
const floorOf = ({ x, y }: Point): Point => ({ x, y: y - FLOOR.southMetres });

function works(place: Point, heat: number): Prop[] {
  return [
    createProp('castingFloor', floorOf(place), FLOOR.metres + 50, { share: heat }),
    createProp('furnaceMouth', furnaceOf(place), 30, { share: heat, metres: 400 }),
  ];
}

function spit({ state, campaign, place, encounter, effect }: Tick): void {
  const { player, dice } = campaign.flight;
  const stage = STAGES[state.stage];
  if (
    state.stage >= SLAG.fromStage &&
    encounter.ticks % SLAG.everyTicks === 0 &&
    distance(player, place) < place.radius
  )
    state.drops.push({ x: player.x, y: player.y, ticks: 0, slag: true });
  if (!stage || --state.nextTicks > 0) return;
  state.nextTicks = seconds(stage.everySeconds);
  state.aim += roll(dice, stage.radians[0], stage.radians[1]);
  const at = offset(floorOf(place), state.aim, FLOOR.metres + FLOOR.waveMetres * sin(state.aim * 2.5));
  state.drops.push({ ...at, ticks: 0, slag: false });
  effect('spit', furnaceOf(place));
}

function land({ state, flight, effect, say }: Tick, drop: State['drops'][number]): void {
  const { player } = flight.state;
  const hit = distance(drop, player) < (drop.slag ? SLAG : DROP).radius;
  effect(drop.slag ? 'slagLands' : hit ? 'dropCaught' : 'dropLost', drop);
  if (!hit) return;
  state.caught = Math.max(0, state.caught + (drop.slag ? -SLAG.spoils : 1));
  if (!drop.slag) return;
  applyDamage(flight, player, { damage: SLAG.damage, cause: 'fall' });
  if (!state.spoiled) say('spoiled');
  state.spoiled = true;
}

export const foundry = defineScript<State, FoundryWords>({
  state: StateSchema,
  rewards: {
    bell: { salvage: 30, favour: 3 },
    plate: { salvage: 30, fitting: 'plating' },
    ingots: { salvage: 120, goods: { sunstone: 10 } },
  },
  leashMetres: 350,
  fixtures: ({ place }) => [{ ...furnaceOf(place), name: 'foundry', model: 'foundryShip', heading: -TURN / 4 }],
  scenery: ({ place, outcome }) => [
    ...works(place, Number(outcome === null)),
    ...(outcome === 'bell' ? [createProp('flareBell', floorOf(place), 48)] : []),
  ],

  aftermath({ flight, place, outcome, effect }) {
    const { player } = flight.state;
    if (outcome !== 'bell' || distance(player, place) > BELL.metres) return;
    coverPlayer(flight.state);
    if (flareHasCrossed(flight, offset(player, TURN / 4, BELL.warningMetres))) effect('toll', player);
  },

  begin({ say }) {
    say('sighted');
    return { mould: 'none', caught: 0, stage: 0, nextTicks: seconds(2), aim: 0, spoiled: false, drops: [] };
  },

  act({ state, say }, option) {
    state.mould = option ?? 'none';
    say('tapped');
    return undefined;
  },

  run(context) {
    const { state, campaign, say, effect } = context;
    if (state.mould === 'none') return undefined;
    spit(context);
    for (const drop of state.drops) if (++drop.ticks === DROP.flightTicks) land(context, drop);
    state.drops = state.drops.filter(({ ticks }) => ticks < DROP.flightTicks);
    const stage = STAGES[state.stage];
    if (stage?.line && state.caught >= stage.until) {
      say(stage.line);
      state.stage++;
    }
    if (state.caught < FULL) return undefined;
    effect('cast', campaign.flight.player);
    return state.mould;
  },

  show({ state, place, campaign }) {
    const [props, furnace] = [works(place, 1), furnaceOf(place)];
    if (state.mould === 'none') {
      const options = MOULDS.map((id) => ({ id }));
      return { props, cue: cueAt(furnace, BOARDING_METRES, { deed: 'board', words: 'board', options }) };
    }
    const share = (state.caught + 1) / (FULL + 1);
    props.push(
      createProp('mould', campaign.flight.player, DROP.radius, { share }),
      ...state.drops.map((drop) =>
        createProp(drop.slag ? 'slagDrop' : 'metalDrop', drop, (drop.slag ? SLAG : DROP).radius, {
          share: drop.ticks / DROP.flightTicks,
          direction: bearing(drop, furnace),
          metres: distance(drop, furnace),
        }),
      ),
    );
    const next = state.drops.find(({ slag }) => !slag) ?? floorOf(place);
    return { props, cue: cueAt(next, DROP.radius * 0.7, { deed: 'fly', words: 'catch', share }) };
  },
});
