// Meteors burst over a patch of sky. Each leaves a stone that is worth something while it glows.

import * as v from 'valibot';
import { count, point } from '@/engine/save/common-schemas';
import { roll, rollPoint } from '@/engine/sim/dice';
import { seconds } from '@/engine/sim/ticks';
import { distance, nearest, type Point } from '@/engine/sim/vector';
import { predictPosition } from '@/space/sim/motion';
import { dropSalvage } from '@/space/sim/pickups';
import { createProp, defineScript, type Prop, type ScriptTick } from '../discovery/script';
import { cueAt, isShipIn } from '../discovery/script-helpers';
import { payFactorOf } from '../flight-rules';
import { greet, HostSchema, type ByHost } from './hosts';
import { roomNear } from './open-space';
import { blastShipIn } from './player-ship';

export interface MeteorShowerWords {
  line: ByHost<'hello' | 'done'> | 'thicker' | 'unscathed';
  cue: 'stone' | 'wait';
  option: never;
  outcome: 'unscathed' | 'singed';
}

/** A meteor falls until `ticks` reaches `FALL_TICKS`, and is then a stone. */
const MeteorSchema = v.object({ ...point, ticks: count });
const StateSchema = v.object({
  host: HostSchema,
  meteors: v.array(MeteorSchema),
  nextTicks: count,
  ticksLeft: count,
  caught: count,
  hits: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Meteor = State['meteors'][number];
type Tick = ScriptTick<State, MeteorShowerWords>;

const SHOWER = { metres: 235, ticks: seconds(24) };
const FALL_TICKS = seconds(1.6);
const GLOW_TICKS = seconds(3.6);
const BURST = { radius: 62, damage: 12 };
const INTERVAL_TICKS = { thin: seconds(1), thick: seconds(0.55) };
const STONE = { reachMetres: 46, salvage: 2, leastForPrize: 8 };
/** The share of meteors that fall where the ship is going, once it has taken a stone. */
const AIMED_SHARE = 0.25;
/** Until then none falls this near the ship's way. */
const SPARED_METRES = 220;

const isStone = ({ ticks }: Meteor): boolean => ticks >= FALL_TICKS;

function nextTarget({ campaign, encounter, place }: Tick): Point | undefined {
  const { dice, player } = campaign.flight;
  const ahead = predictPosition(player, FALL_TICKS / seconds(1));
  const aimed = encounter.started && roll(dice) < AIMED_SHARE && distance(ahead, place) < SHOWER.metres;
  const at = roomNear(campaign, aimed ? ahead : rollPoint(dice, place, SHOWER.metres), 30);
  return encounter.started || distance(at, ahead) > SPARED_METRES ? at : undefined;
}

/** Returns whether the meteor remains. */
function stepMeteor(context: Tick, meteor: Meteor): boolean {
  const { state, campaign, encounter, effect } = context;
  if (++meteor.ticks === FALL_TICKS) {
    effect('meteorBurst', meteor);
    const hit = blastShipIn(context, { ...meteor, radius: BURST.radius }, BURST.damage);
    if (hit) state.hits++;
    return !hit;
  }
  const within = isShipIn(campaign, { ...meteor, radius: STONE.reachMetres }) && !campaign.flight.kit.handsOff;
  if (!isStone(meteor) || !within) return meteor.ticks < FALL_TICKS + GLOW_TICKS;
  encounter.started = true;
  state.caught++;
  dropSalvage(campaign.flight, meteor, Math.round(STONE.salvage * payFactorOf(campaign.world)));
  effect('stoneCaught', meteor);
  return false;
}

function propsOf(meteor: Meteor): Prop[] {
  if (isStone(meteor))
    return [createProp('starStone', meteor, 14, { share: 1 - (meteor.ticks - FALL_TICKS) / GLOW_TICKS })];
  const share = meteor.ticks / FALL_TICKS;
  return [
    createProp('danger', meteor, BURST.radius, { share, harmful: true }),
    createProp('fallingMeteor', meteor, 14, { share, metres: 420 }),
  ];
}

export const meteorShower = defineScript<State, MeteorShowerWords>({
  state: StateSchema,
  rewards: { unscathed: { salvage: 25 }, singed: { salvage: 8 } },
  begin: (context) => ({
    host: greet(context),
    meteors: [],
    nextTicks: 1,
    ticksLeft: SHOWER.ticks,
    caught: 0,
    hits: 0,
  }),

  run(context) {
    const { state, encounter, say } = context;
    state.meteors = state.meteors.filter((meteor) => stepMeteor(context, meteor));
    if (encounter.started && state.ticksLeft > 0 && --state.ticksLeft === SHOWER.ticks / 2) say('thicker');
    if (state.ticksLeft > 0 && --state.nextTicks <= 0) {
      state.nextTicks = INTERVAL_TICKS[state.ticksLeft > SHOWER.ticks / 2 ? 'thin' : 'thick'];
      const at = nextTarget(context);
      if (at) state.meteors.push({ ...at, ticks: 0 });
    }
    if (state.ticksLeft + state.meteors.length > 0) return undefined;
    say(`done${state.host}`);
    // The prize for never being hit is not for a ship that sat the shower out.
    if (state.hits > 0 || state.caught < STONE.leastForPrize) return 'singed';
    say('unscathed');
    return 'unscathed';
  },

  show({ state, campaign, place }) {
    const stone = nearest(campaign.flight.player, state.meteors.filter(isStone));
    const share = state.ticksLeft / SHOWER.ticks;
    return {
      props: [
        createProp('meteorSky', place, SHOWER.metres + BURST.radius, { metres: 400 }),
        ...state.meteors.flatMap(propsOf),
      ],
      cue: stone
        ? cueAt(stone, 34, { deed: 'fly', words: 'stone', count: state.caught, share })
        : cueAt(place, 34, { deed: 'fly', words: 'wait', share }),
    };
  },
});
