// A strongbox lies among rocks that have eyes. Taking it springs them all; knocking on one flushes it out alone, and dazed.

import * as v from 'valibot';
import { count, shortText } from '@/engine/save/common-schemas';
import { pickDistinct, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { gap, nearest, offset } from '@/engine/sim/vector';
import { createProp, defineScript, type ScriptTick } from '../discovery/script';
import { cueAt, isFightOver, ownRaiders, shootCue, spawnRaider } from '../discovery/script-helpers';
import { findCraft, removeCraft } from '../npc-crafts';
import { patrolsOf } from '../world/squads';
import { greet, HostSchema, type ByHost } from './hosts';
import { moveTo, roomNear } from './open-space';

export interface AmbushWords {
  line: ByHost<'hello' | 'sprung' | 'flushed' | 'beaten'>;
  cue: 'bait' | 'fight' | 'prize';
  option: never;
  outcome: 'taken';
}

const HideSchema = v.object({ craftId: count, model: shortText });
const StateSchema = v.object({ host: HostSchema, hides: v.array(HideSchema), sprung: v.boolean(), sprungTicks: count });
type State = v.InferOutput<typeof StateSchema>;
type Hide = State['hides'][number];

const SQUADS = 2;
/** Once the trap is sprung, so many come out at once, and the rest one by one. */
const SPRINGING = { first: 3, everyTicks: seconds(2.5) };
const HIDE_METRES = 200;
const BAIT_METRES = 70;
const KNOCK_METRES = 12;
/** A raider that is flushed out has its hull divided by this, and no shield. */
const DAZED = 2;

function breakCover(context: ScriptTick<State, AmbushWords>, hide: Hide, dazed: boolean): void {
  const { campaign, state, effect } = context;
  const rock = findCraft(campaign.flight, hide.craftId);
  state.hides = state.hides.filter((other) => other !== hide);
  if (!rock) return;
  removeCraft(campaign.flight, rock.id);
  effect('coverBroken', rock);
  const raider = spawnRaider(context, hide.model, rock, dazed ? DAZED : 1);
  if (dazed) raider.shield = raider.maxShield = 0;
}

export const ambush = defineScript<State, AmbushWords>({
  state: StateSchema,
  rewards: { taken: { salvage: 45 } },

  begin(context) {
    const { campaign, place } = context;
    const { dice } = campaign.flight;
    moveTo(place, roomNear(campaign, place, BAIT_METRES));
    const models = pickDistinct(dice, patrolsOf(campaign), SQUADS).flatMap(({ raiders }) => raiders);
    const first = roll(dice, 0, TURN);
    const hides = models.map((model, index) => {
      const at = roomNear(campaign, offset(place, first + (TURN * index) / models.length, HIDE_METRES), 50);
      return { craftId: context.addCraft('falseRock', at).id, model };
    });
    return { host: greet(context), hides, sprung: false, sprungTicks: 0 };
  },

  run(context) {
    const { state, campaign, encounter, say } = context;
    const { flight } = campaign;
    if (state.sprung && state.sprungTicks++ % SPRINGING.everyTicks === 0)
      for (const hide of state.hides.slice(0, state.sprungTicks === 1 ? SPRINGING.first : 1))
        breakCover(context, hide, false);
    for (const hide of state.hides) {
      const rock = findCraft(flight, hide.craftId);
      // A ship on autopilot that brushes a rock has not asked for a fight.
      const knocked = rock !== undefined && !flight.kit.handsOff && gap(rock, flight.player) < KNOCK_METRES;
      if (!knocked) continue;
      if (!encounter.started) say(`flushed${state.host}`);
      encounter.started = true;
      breakCover(context, hide, true);
    }
    return undefined;
  },

  show(context) {
    const { state, place, campaign } = context;
    const props = [createProp('strongbox', place, 24)];
    const raiders = ownRaiders(context);
    const raider = nearest(campaign.flight.player, raiders);
    if (raider) return { props, cue: { ...shootCue(raider, 'fight'), count: raiders.length + state.hides.length } };
    if (state.sprung && state.hides.length > 0)
      return { props, cue: cueAt(place, BAIT_METRES, { deed: 'fly', words: 'fight', count: state.hides.length }) };
    return {
      props,
      cue: cueAt(place, BAIT_METRES, { deed: 'take', words: state.hides.length > 0 ? 'bait' : 'prize' }),
    };
  },

  act(context) {
    const { state, place, say, effect } = context;
    if (state.hides.length === 0 && isFightOver(context)) {
      say(`beaten${state.host}`);
      effect('prize', place);
      return 'taken';
    }
    if (!state.sprung) {
      say(`sprung${state.host}`);
      effect('alarm', place);
    }
    state.sprung = true;
    return undefined;
  },
});
