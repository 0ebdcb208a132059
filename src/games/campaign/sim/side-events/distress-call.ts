// A holed ship has spilled its people. They are ferried back two at a time, and some have less air than others.

import * as v from 'valibot';
import { count, point } from '@/engine/save/common-schemas';
import { pickDistinct, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { distance, minBy, offset } from '@/engine/sim/vector';
import { createProp, defineScript, type Prop, type ScriptContext, type ScriptTick } from '../discovery/script';
import { cueAt } from '../discovery/script-helpers';
import { greet, HostSchema, type ByHost } from './hosts';
import { moveTo, roomNear } from './open-space';

export interface DistressCallWords {
  line: ByHost<'hello' | 'thanks'> | 'seats' | 'bailedOut';
  cue: 'answer' | 'pickUp' | 'airlock';
  option: never;
  outcome: 'all' | 'some';
}

const PersonSchema = v.object({
  ...point,
  airTicks: count,
  where: v.picklist(['adrift', 'aboard', 'home', 'bailedOut']),
});
const StateSchema = v.object({ host: HostSchema, people: v.array(PersonSchema) });
type State = v.InferOutput<typeof StateSchema>;
type Person = State['people'][number];

const AIR_SECONDS = [11, 14, 21, 25, 32, 36, 43, 47];
const FULL_AIR_TICKS = seconds(47);
export const SEATS = 2;
const REACH_METRES = 52;
const AIRLOCK_METRES = 125;
const ADRIFT_METRES = { least: 230, most: 320 };

const peopleWho = ({ people }: State, where: Person['where']): Person[] => people.filter((one) => one.where === where);

function stepAdrift({ state, campaign, effect, say }: ScriptTick<State, DistressCallWords>, one: Person): void {
  if (distance(one, campaign.flight.player) < REACH_METRES && peopleWho(state, 'aboard').length < SEATS) {
    one.where = 'aboard';
    effect('takenAboard', one);
  } else if (--one.airTicks <= 0) {
    if (peopleWho(state, 'bailedOut').length === 0) say('bailedOut');
    one.where = 'bailedOut';
    effect('bailedOut', one);
  }
}

/** Those who have been picked up ride on the wings. */
function peopleProps({ state, campaign }: ScriptContext<State>): Prop[] {
  const { player } = campaign.flight;
  return [
    ...peopleWho(state, 'adrift').map((one) =>
      createProp('castaway', one, 19, { share: one.airTicks / FULL_AIR_TICKS, direction: one.x }),
    ),
    ...peopleWho(state, 'aboard').map((_, seat) => createProp('passenger', player, 15, { direction: 1 - 2 * seat })),
  ];
}

export const distressCall = defineScript<State, DistressCallWords>({
  state: StateSchema,
  rewards: { all: { salvage: 45, favour: 2 }, some: { salvage: 25, favour: 1 } },

  begin(context) {
    const { campaign, place } = context;
    const { dice } = campaign.flight;
    const ship = context.addCraft('strickenShip', roomNear(campaign, place, AIRLOCK_METRES));
    ship.heading = roll(dice, 0, TURN);
    moveTo(place, ship);
    const people = pickDistinct(dice, AIR_SECONDS, AIR_SECONDS.length).map((air, index): Person => {
      const way = ship.heading + (TURN * (index + roll(dice, 0, 0.6))) / AIR_SECONDS.length;
      const at = offset(place, way, roll(dice, ADRIFT_METRES.least, ADRIFT_METRES.most));
      return { ...roomNear(campaign, at, REACH_METRES), airTicks: seconds(air), where: 'adrift' };
    });
    return { host: greet(context), people };
  },

  run(context) {
    const { state, campaign, encounter, place, effect, say } = context;
    if (!encounter.started) return undefined;
    for (const one of peopleWho(state, 'adrift')) stepAdrift(context, one);
    const aboard = peopleWho(state, 'aboard');
    if (aboard.length > 0 && distance(campaign.flight.player, place) < AIRLOCK_METRES) {
      for (const one of aboard) one.where = 'home';
      effect('delivered', place);
    }
    if (state.people.some(({ where }) => where === 'adrift' || where === 'aboard')) return undefined;
    say(`thanks${state.host}`);
    return peopleWho(state, 'bailedOut').length === 0 ? 'all' : 'some';
  },

  show(context) {
    const { state, place, encounter } = context;
    if (!encounter.started)
      return { props: peopleProps(context), cue: cueAt(place, AIRLOCK_METRES, { deed: 'hail', words: 'answer' }) };
    const hasSeat = peopleWho(state, 'aboard').length < SEATS;
    const next = hasSeat ? minBy(peopleWho(state, 'adrift'), ({ airTicks }) => airTicks) : undefined;
    return {
      props: peopleProps(context),
      cue: next
        ? cueAt(next, REACH_METRES, { deed: 'fly', words: 'pickUp', count: Math.ceil(next.airTicks / seconds(1)) })
        : cueAt(place, AIRLOCK_METRES, { deed: 'fly', words: 'airlock' }),
    };
  },

  act({ say }) {
    say('seats');
    return undefined;
  },
});
