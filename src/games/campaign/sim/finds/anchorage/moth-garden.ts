// A glasshouse that shows only to Anchorage's calm. Its lamp moths follow a slow ship home, and scatter from a fast one.

import * as v from 'valibot';
import { point } from '@/engine/save/common-schemas';
import { TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, nearest, offset, toward, type Point } from '@/engine/sim/vector';
import { speedOf } from '@/space/sim/motion';
import { createProp, defineScript, type Prop, type ScriptTick } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';

export interface MothGardenWords {
  line: 'sighted' | 'scared' | 'settled';
  cue: 'gently' | 'leadHome' | 'door';
  option: never;
  outcome: 'opened';
}

const SwarmSchema = v.object({ ...point, mood: v.picklist(['resting', 'following', 'fleeing', 'home']) });
const StateSchema = v.object({ swarms: v.pipe(v.array(SwarmSchema), v.length(3)), scared: v.boolean() });
type State = v.InferOutput<typeof StateSchema>;
type Swarm = State['swarms'][number];

const SWARMS = [0, 1, 2];
const ROOST_METRES = 330;
const SWARM_METRES = 42;
const NOTICE_METRES = 90;
const HOME_METRES = 150;
/** About half a scout's cruise. Dabs of the brake keep a ship on keys under it. */
const CALM_SPEED = 150;
const FLYING_SPEED = 190;

const roostOf = (place: Point, index: number): Point =>
  offset(place, 0.6 + (TURN * index) / SWARMS.length, ROOST_METRES);
const mothsAt = (at: Point, alarmed = false): Prop => createProp('moths', at, SWARM_METRES, { share: Number(alarmed) });

function flyToward(swarm: Swarm, goal: Point, standoff: number): void {
  const metres = Math.min(FLYING_SPEED * TICK_SECONDS, Math.max(0, distance(swarm, goal) - standoff));
  const step = toward(swarm, goal, metres);
  swarm.x += step.x;
  swarm.y += step.y;
}

function stepSwarm(context: ScriptTick<State, MothGardenWords>, swarm: Swarm, index: number): void {
  const { campaign, place, state, encounter, effect, say } = context;
  const { player } = campaign.flight;
  const calm = speedOf(player) < CALM_SPEED;
  if (swarm.mood === 'resting' && calm && distance(swarm, player) < NOTICE_METRES) {
    swarm.mood = 'following';
    encounter.started = true;
    effect('mothsFollow', swarm);
  } else if (swarm.mood === 'fleeing') {
    flyToward(swarm, roostOf(place, index), 0);
    if (distance(swarm, roostOf(place, index)) < 1) swarm.mood = 'resting';
  } else if (swarm.mood === 'home') flyToward(swarm, place, SWARM_METRES);
  if (swarm.mood !== 'following') return;
  flyToward(swarm, player, SWARM_METRES);
  if (distance(player, place) < HOME_METRES) {
    swarm.mood = 'home';
    effect('mothsSettle', place);
    if (state.swarms.filter(({ mood }) => mood === 'home').length === 1) say('settled');
  } else if (!calm) {
    swarm.mood = 'fleeing';
    if (!state.scared) say('scared');
    state.scared = true;
  }
}

export const mothGarden = defineScript<State, MothGardenWords>({
  state: StateSchema,
  rewards: { opened: { salvage: 80, goods: { medicine: 5 }, fitting: 'nanites' } },
  leashMetres: 400,
  fixtures: ({ place }) => [{ ...place, name: 'house', model: 'glasshouse' }],

  scenery: ({ place, outcome }) =>
    outcome
      ? [createProp('garden', place, HOME_METRES, { share: 1 }), mothsAt(place)]
      : SWARMS.map((index) => mothsAt(roostOf(place, index))),

  begin({ place, say }) {
    say('sighted');
    return { swarms: SWARMS.map((index) => ({ ...roostOf(place, index), mood: 'resting' })), scared: false };
  },

  run(context) {
    context.state.swarms.forEach((swarm, index) => stepSwarm(context, swarm, index));
    return undefined;
  },

  show({ state: { swarms }, place, campaign }) {
    const away = swarms.filter(({ mood }) => mood !== 'home');
    const share = 1 - away.length / swarms.length;
    const props = [
      createProp('garden', place, HOME_METRES, { share }),
      ...swarms.map((swarm) => mothsAt(swarm, swarm.mood === 'fleeing')),
    ];
    const next = nearest(campaign.flight.player, away);
    if (!next) return { props, cue: cueAt(place, HOME_METRES, { deed: 'board', words: 'door' }) };
    if (away.some(({ mood }) => mood === 'following'))
      return { props, cue: cueAt(place, HOME_METRES, { deed: 'creep', words: 'leadHome', share }) };
    return { props, cue: cueAt(next, NOTICE_METRES * 0.7, { deed: 'creep', words: 'gently' }) };
  },

  act: () => 'opened',
});
