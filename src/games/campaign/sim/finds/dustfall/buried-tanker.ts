// A water tanker under the dunes. Each pulse leaves a ring as wide as the way to it, and it lies where the rings cross.

import * as v from 'valibot';
import { circle, count } from '@/engine/save/common-schemas';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, gap, offset, type Circle, type Point } from '@/engine/sim/vector';
import { createProp, defineScript } from '../../discovery/script';
import type { Cue, Prop, ScriptContext, ScriptTick } from '../../discovery/script';
import { cueAt, isShipIn } from '../../discovery/script-helpers';

export interface BuriedTankerWords {
  line: 'sighted' | 'sounder' | 'firstRing' | 'tap' | 'lifebelt' | 'rises';
  cue: 'sounder' | 'sound' | 'cross' | 'dig' | 'board';
  option: 'rain' | 'haul';
  outcome: 'rain' | 'haul';
}

const StateSchema = v.object({
  dug: count,
  soundings: count,
  /** Ticks since there were enough soundings to tell, or since the tanker began to rise. */
  waitTicks: count,
  lastWaveId: count,
  echoes: v.array(v.object({ ...circle, ticks: count })),
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, BuriedTankerWords>;

/** The last is the tanker. The wind wipes each one's rings sooner than the one's before. */
const BURIED = [
  { x: 135, y: 75, echoSeconds: 60, line: 'tap' },
  { x: -115, y: -85, echoSeconds: 16, line: 'lifebelt' },
  { x: -45, y: 95, echoSeconds: 9, line: 'rises' },
] as const;
const SOUNDINGS = 3;
/** The places that it suggests lie round the middle, and clear of what is buried. */
const SOUNDING_METRES = 150;
const SOUNDING_RADIANS = 1.5;
const DIG_METRES = 52;
const RECHARGE_SECONDS = 2;
const HINT_TICKS = seconds(8);
const RISE = { ticks: seconds(3), shoveSpeed: 300, radius: 80 };
const OASIS = { metres: 250, washSeconds: 1.5 };
const VIEW_METRES = 660;

const spotOf = (place: Point, { x, y }: Point): Point => ({ x: place.x + x, y: place.y + y });
const berthOf = (place: Point): Circle => ({ ...spotOf(place, BURIED[2]), radius: RISE.radius });
const mastOf = (place: Point): Point => spotOf(place, { x: 50, y: -110 });
const mast = (place: Point, metres: number): Prop => createProp('sounderMast', mastOf(place), 26, { metres });
const TANKER_HEADING = 0.7;

function chargePulse({ flight: { kit } }: Tick['campaign']): void {
  kit.pulseCharge = Math.min(1, kit.pulseCharge + TICK_SECONDS / RECHARGE_SECONDS);
}

function sound({ state, place, leeway, effect, say }: Tick, from: Point, buried: (typeof BURIED)[number]): void {
  const spot = spotOf(place, buried);
  const radius = distance(from, spot);
  if (radius < DIG_METRES) {
    effect('dugUp', spot);
    say(buried.line);
    Object.assign(state, { dug: state.dug + 1, soundings: 0, waitTicks: 0, echoes: [] });
    return;
  }
  const echo = { x: from.x, y: from.y, radius, ticks: seconds(buried.echoSeconds * leeway) };
  state.echoes = [...state.echoes, echo].slice(-SOUNDINGS);
  effect('echo', from);
  if (++state.soundings === 1 && state.dug === 0) say('firstRing');
}

/** The swelling sand moves the ship off before the hull is solid. */
function rise({ state, campaign, place, addCraft, effect }: Tick): void {
  const [{ player }, berth] = [campaign.flight, berthOf(place)];
  if (++state.waitTicks < RISE.ticks && gap(player, berth) < 0)
    Object.assign(player, offset(player, bearing(berth, player), RISE.shoveSpeed * TICK_SECONDS));
  if (state.waitTicks !== RISE.ticks) return;
  addCraft('waterTanker', berth).heading = TANKER_HEADING;
  effect('dugUp', berth);
}

function searchCue({ state, place }: ScriptContext<State>, spot: Point): Cue<BuriedTankerWords> {
  const share = state.dug / BURIED.length;
  if (state.waitTicks > HINT_TICKS) return cueAt(spot, DIG_METRES * 0.7, { deed: 'pulse', words: 'dig', share });
  if (state.soundings >= SOUNDINGS) return cueAt(mastOf(place), 36, { deed: 'read', words: 'cross', share });
  const station = offset(place, bearing(place, spot) - (state.soundings + 1) * SOUNDING_RADIANS, SOUNDING_METRES);
  return cueAt(station, 48, { deed: 'pulse', words: 'sound', share });
}

export const buriedTanker = defineScript<State, BuriedTankerWords>({
  state: StateSchema,
  rewards: { rain: { salvage: 50, favour: 1 }, haul: { salvage: 150, favour: 3 } },
  leashMetres: 300,
  fixtures: ({ place, outcome }) =>
    outcome === 'rain' ? [{ ...berthOf(place), name: 'tanker', model: 'waterTanker', heading: TANKER_HEADING }] : [],

  scenery({ place, outcome }) {
    if (outcome === 'rain') return [createProp('oasis', berthOf(place), OASIS.metres), mast(place, 0)];
    return outcome ? [createProp('sandPit', berthOf(place), RISE.radius)] : [mast(place, 560)];
  },

  aftermath({ campaign, place, outcome }) {
    const { kit } = campaign.flight;
    if (outcome !== 'rain' || !isShipIn(campaign, { ...berthOf(place), radius: OASIS.metres })) return;
    kit.dose = Math.max(0, kit.dose - TICK_SECONDS / OASIS.washSeconds);
    chargePulse(campaign);
  },

  begin({ say }) {
    say('sighted');
    return { dug: 0, soundings: 0, waitTicks: 0, lastWaveId: 0, echoes: [] };
  },

  act({ state, campaign, place, effect, say }, option) {
    if (option) effect(option === 'rain' ? 'rainFalls' : 'towedOff', berthOf(place));
    else say('sounder');
    state.lastWaveId = campaign.flight.nextId - 1;
    return option;
  },

  run(context) {
    const { state, campaign, encounter } = context;
    const buried = BURIED[state.dug];
    if (!buried) rise(context);
    if (!buried || !encounter.started) return undefined;
    chargePulse(campaign);
    state.echoes = state.echoes.filter((echo) => --echo.ticks > 0);
    if (state.soundings >= SOUNDINGS) state.waitTicks++;
    const pulse = campaign.flight.waves.find(({ kind, id }) => kind === 'pulse' && id > state.lastWaveId);
    if (!pulse) return undefined;
    state.lastWaveId = pulse.id;
    sound(context, pulse, buried);
    return undefined;
  },

  show(context) {
    const { state, place, encounter } = context;
    if (!encounter.started)
      return { props: [mast(place, 560)], cue: cueAt(mastOf(place), 90, { deed: 'use', words: 'sounder' }) };
    const buried = BURIED[state.dug];
    const props = [
      mast(place, 0),
      ...BURIED.slice(0, Math.min(2, state.dug)).map((one, share) =>
        createProp('dugThing', spotOf(place, one), 36, { share }),
      ),
      ...state.echoes.map((echo) =>
        createProp('echoRing', echo, echo.radius, { share: Math.min(1, echo.ticks / seconds(3)) }),
      ),
    ];
    if (buried) return { props, spanMetres: VIEW_METRES, cue: searchCue(context, spotOf(place, buried)) };
    const [berth, share] = [berthOf(place), state.waitTicks / RISE.ticks];
    props.push(createProp('sandPit', berth, berth.radius));
    if (share < 1)
      return { props: [...props, createProp('risingTanker', berth, 68, { share, direction: TANKER_HEADING })] };
    const options = [{ id: 'rain' }, { id: 'haul' }] as const;
    return { props, cue: cueAt(berth, 170, { deed: 'board', words: 'board', options }) };
  },
});
