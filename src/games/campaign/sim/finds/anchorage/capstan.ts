// The relic's key stands in the shipyard's old capstan, which is wound up by flying round it. Let go, it runs down.

import * as v from 'valibot';
import { amount, real } from '@/engine/save/common-schemas';
import { clamp, TURN, wrapAngle } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset } from '@/engine/sim/vector';
import { createProp, defineScript } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';

export interface CapstanWords {
  line: 'sighted' | 'tune';
  cue: 'bar' | 'wind' | 'key';
  option: never;
  outcome: 'taken';
}

/** `wound` is in radians, and `bearing` is the ship's from the capstan a tick ago. */
const StateSchema = v.object({ wound: amount, bearing: real });
type State = v.InferOutput<typeof StateSchema>;

const TURNS = 3;
const FULL = TURNS * TURN;
const BAR = { metres: 130, reachMetres: 250 };
const RUN_DOWN_RADIANS_PER_SECOND = 0.3;
const LEAD_RADIANS = 1.1;
/** A note of the tune sounds at each of these. */
const NOTE_RADIANS = TURN / 4;

export const capstan = defineScript<State, CapstanWords>({
  state: StateSchema,
  rewards: { taken: { salvage: 60 } },
  leashMetres: 200,
  fixtures: ({ place }) => [{ ...place, name: 'capstan', model: 'capstan' }],
  scenery: ({ place, outcome }) => (outcome ? [] : [createProp('capstanBar', place, 44, { metres: BAR.metres })]),

  begin({ campaign, place, say }) {
    say('sighted');
    return { wound: 0, bearing: bearing(place, campaign.flight.player) };
  },

  act: ({ state }) => (state.wound >= FULL ? 'taken' : undefined),

  run({ state, campaign, place, encounter, effect, say }) {
    const { player } = campaign.flight;
    const [before, now] = [state.wound, bearing(place, player)];
    const pushed = distance(player, place) < BAR.reachMetres ? wrapAngle(state.bearing - now) : 0;
    state.bearing = now;
    if (!encounter.started || before >= FULL) return undefined;
    state.wound = clamp(before + (pushed > 0 ? pushed : -RUN_DOWN_RADIANS_PER_SECOND * TICK_SECONDS), 0, FULL);
    const note = Math.floor(state.wound / NOTE_RADIANS);
    if (note > Math.floor(before / NOTE_RADIANS)) effect(`note${note % 4}`, place);
    if (before < TURN && state.wound >= TURN) say('tune');
    return undefined;
  },

  show({ state, place, encounter }) {
    const share = state.wound / FULL;
    const direction = encounter.started ? state.bearing : 0;
    const props = [createProp('capstanBar', place, 44, { metres: BAR.metres, direction, share })];
    if (!encounter.started) return { props, cue: cueAt(place, BAR.metres, { deed: 'use', words: 'bar' }) };
    if (share === 1) return { props, cue: cueAt(place, BAR.metres, { deed: 'take', words: 'key' }) };
    const ahead = offset(place, state.bearing - LEAD_RADIANS, BAR.metres);
    return { props, cue: cueAt(ahead, 26, { deed: 'fly', words: 'wind', count: Math.ceil(TURNS * (1 - share)) }) };
  },
});
