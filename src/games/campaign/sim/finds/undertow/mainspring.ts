// The relic's spring, held down by barnacles. A ship hooked to its tail reaches them only by pumping it like a swing.

import * as v from 'valibot';
import { count, real } from '@/engine/save/common-schemas';
import { cos, inverseLerp, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { inFrameOf, offset, type Point } from '@/engine/sim/vector';
import { createProp, defineScript, type Prop } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';

export interface MainspringWords {
  line: 'sighted' | 'hooked' | 'slower' | 'unhooked';
  cue: 'hook' | 'pump' | 'spring';
  option: never;
  outcome: 'taken';
}

/** `swing` is the hooked ship's speed along the rail. A blow leaves the spring `slack` until the ship is back near it. */
const StateSchema = v.object({ hooked: v.boolean(), swing: real, struck: count, pumpTicks: count, slack: v.boolean() });
type State = v.InferOutput<typeof StateSchema>;

const RAIL_DIRECTION = 2.3;
/** Each that is struck off frees more of the spring, and so slows its beat. */
const BARNACLES = [
  { along: 130, periodSeconds: 3.1 },
  { along: -160, periodSeconds: 3.1 },
  { along: 205, periodSeconds: 3.8 },
  { along: -230, periodSeconds: 3.8 },
  { along: 270, periodSeconds: 4.6 },
  { along: -290, periodSeconds: 4.6 },
] as const;
const BARNACLE_METRES = 22;
/** A steady push stretches it only `stretchMetres`. `damping` is a share of what would stop it swinging at all. */
const SPRING = { stretchMetres: 33, damping: 0.045, slackDamping: 0.6, maxThrust: 1.15 };
/** A ship that flies this far to the side slips the hook. */
const SIDEWAYS = { slipMetres: 115, centringPerSecond: 1 };
const HOOK_METRES = 100;
/** A pilot who has pumped for long at one barnacle pushes up to twice as far. */
const LOOSENING_TICKS = { from: seconds(14), to: seconds(34) };
/** The cue turns this long before the swing does, since a thumb and a ship both take time to follow. */
const CUE_LEAD_SECONDS = 0.35;
const VIEW_METRES = 680;

const onRail = (place: Point, metres: number): Point => offset(place, RAIL_DIRECTION, metres);
const railFrame = ({ x, y }: Point, at: Point): ReturnType<typeof inFrameOf> =>
  inFrameOf({ x, y, direction: RAIL_DIRECTION }, at);

function propsOf(place: Point, struck: number, tail: number): Prop[] {
  const direction = RAIL_DIRECTION;
  return [
    createProp('springCoil', place, 78, { direction, share: tail }),
    ...BARNACLES.slice(struck).map(({ along }, index) =>
      createProp('barnacles', onRail(place, along + Math.sign(along) * 2 * BARNACLE_METRES), BARNACLE_METRES, {
        direction: direction + (along > 0 ? TURN / 2 : 0),
        metres: Math.abs(along),
        share: Number(index === 0),
      }),
    ),
  ];
}

export const mainspring = defineScript<State, MainspringWords>({
  state: StateSchema,
  rewards: { taken: { salvage: 60 } },
  leashMetres: 300,
  scenery: ({ place, outcome }) => (outcome ? [createProp('springBed', place, 78)] : propsOf(place, 0, 0)),

  begin({ say }) {
    say('sighted');
    return { hooked: false, swing: 0, struck: 0, pumpTicks: 0, slack: false };
  },

  act({ state, effect, place, say }) {
    if (state.struck === BARNACLES.length) return 'taken';
    Object.assign(state, { hooked: true, swing: 0 });
    effect('springHooked', place);
    if (state.struck === 0) say('hooked');
    return undefined;
  },

  // Along the rail the spring moves the ship, and the engine is only a force on it.
  feature: ({ state, place }) => ({
    afterMove({ state: { player } }) {
      const barnacle = BARNACLES[state.struck];
      if (!state.hooked || !barnacle) return;
      const rate = TURN / barnacle.periodSeconds;
      const { along } = railFrame(place, { x: player.lastX, y: player.lastY });
      const push = cos(player.heading - RAIL_DIRECTION) * Math.min(SPRING.maxThrust, player.thrust);
      state.slack &&= Math.abs(along) > 2 * SPRING.stretchMetres;
      const damping = state.slack ? SPRING.slackDamping : SPRING.damping;
      const looseness = 1 + inverseLerp(state.pumpTicks, LOOSENING_TICKS.from, LOOSENING_TICKS.to);
      const pull = rate * (push * looseness * SPRING.stretchMetres - along) - 2 * damping * state.swing;
      state.swing += rate * pull * TICK_SECONDS;
      const across = railFrame(place, player).across * (1 - SIDEWAYS.centringPerSecond * TICK_SECONDS);
      Object.assign(
        player,
        offset(onRail(place, along + state.swing * TICK_SECONDS), RAIL_DIRECTION + TURN / 4, across),
      );
    },
  }),

  run({ state, campaign, place, effect, say }) {
    const barnacle = BARNACLES[state.struck];
    if (!state.hooked || !barnacle) return undefined;
    const { player } = campaign.flight;
    const { along, across } = railFrame(place, player);
    state.pumpTicks++;
    if (Math.abs(across) > SIDEWAYS.slipMetres) {
      state.hooked = false;
      say('unhooked');
    } else if (along / barnacle.along >= 1) {
      effect(`barnacle${state.struck++}`, player);
      Object.assign(state, { hooked: state.struck < BARNACLES.length, swing: 0, pumpTicks: 0, slack: true });
      if (state.struck === 2) say('slower');
    }
    return undefined;
  },

  show({ state, campaign, place }) {
    const barnacle = BARNACLES[state.struck];
    const { along } = railFrame(place, campaign.flight.player);
    const props = propsOf(place, state.struck, state.hooked ? along : 0);
    if (!barnacle) return { props, cue: cueAt(place, HOOK_METRES, { deed: 'take', words: 'spring' }) };
    if (!state.hooked) return { props, cue: cueAt(place, HOOK_METRES, { deed: 'use', words: 'hook' }) };
    const rate = TURN / barnacle.periodSeconds;
    const way = state.swing - rate * rate * along * CUE_LEAD_SECONDS < 0 ? -1 : 1;
    const direction = RAIL_DIRECTION + (way < 0 ? TURN / 2 : 0);
    props.push(createProp('springTail', place, 78, { direction, metres: 320 }));
    return {
      props,
      spanMetres: VIEW_METRES,
      cue: cueAt(onRail(place, along + way * 125), 20, { deed: 'fly', words: 'pump' }),
    };
  },
});
