// Two Guild cutters are losing a fight. They pin one raider at a time, and pay a bounty on each that dies while pinned.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { pick, roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset } from '@/engine/sim/vector';
import { interceptPoint } from '@/space/sim/motion';
import { dropSalvage } from '@/space/sim/pickups';
import type { Gun } from '@/space/sim/rules';
import { fireGun } from '@/space/sim/shots';
import type { Craft } from '@/space/sim/state';
import { createProp, defineScript, type ScriptContext, type ScriptTick } from '../discovery/script';
import {
  cueAt,
  isFightOver,
  isShipIn,
  liveRaider,
  ownRaiders,
  sendPatrol,
  shootCue,
  spawnRaider,
} from '../discovery/script-helpers';
import { damageFactorOf, hullFactorOf, payFactorOf } from '../flight-rules';
import { flyCraft } from '../npc-crafts';
import { patrolsOf } from '../world/squads';
import { greet, HostSchema, type ByHost } from './hosts';

export interface GuildPatrolWords {
  line: ByHost<'hello' | 'more' | 'thanks'> | 'pinning' | 'withdrawn';
  cue: 'join' | 'pinned' | 'fight' | 'standBy';
  option: never;
  outcome: 'bothHome' | 'oneHome';
}

const StateSchema = v.object({ host: HostSchema, wavesLeft: count, pinnedId: count, pinTicks: count });
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, GuildPatrolWords>;

const CUTTERS = 2;
const LATER_WAVES = 2;
const CUTTER_GUN: Gun = { damage: 2, speed: 620, range: 330, shotRadius: 3.5, reloadSeconds: 0.6, fan: 1, spread: 0 };
const PIN = { ticks: seconds(5), restTicks: seconds(1.5), bounty: 3 };
const JOIN_METRES = 200;
const WHEEL = { metres: 110, lead: 0.8 };

function cuttersOf({ campaign, encounter }: Pick<ScriptContext<State>, 'campaign' | 'encounter'>): Craft[] {
  return campaign.flight.crafts.filter(({ id }) => encounter.craftIds.includes(id));
}

function flyCutter(context: Tick, cutter: Craft): void {
  const { place, flight, campaign } = context;
  flyCraft(context, cutter, offset(place, bearing(place, cutter) + WHEEL.lead, WHEEL.metres));
  cutter.reloadTicks = Math.max(0, cutter.reloadTicks - 1);
  const foe = nearest(cutter, ownRaiders(context));
  if (cutter.reloadTicks > 0 || !foe || distance(foe, cutter) > CUTTER_GUN.range) return;
  const direction = bearing(cutter, interceptPoint(cutter, CUTTER_GUN.speed, foe));
  const aim = { ...offset(cutter, direction, cutter.radius), direction, power: hullFactorOf(campaign.world) };
  fireGun(flight, cutter, CUTTER_GUN, aim);
  cutter.reloadTicks = seconds(CUTTER_GUN.reloadSeconds);
}

/** `pinTicks` runs through the pin, and then through the rest before the next. */
function stepPin(context: Tick): void {
  const { state, campaign, place, effect } = context;
  const { flight } = campaign;
  const pinned = flight.raiders.find(({ id }) => id === state.pinnedId);
  state.pinTicks = Math.max(0, state.pinTicks - 1);
  if (pinned && pinned.hull > 0 && state.pinTicks > PIN.restTicks) {
    pinned.slowedTicks = Math.max(pinned.slowedTicks, 2);
  } else if (state.pinnedId > 0) {
    if (!pinned || pinned.hull <= 0) {
      dropSalvage(flight, pinned ?? flight.player, Math.round(PIN.bounty * payFactorOf(campaign.world)));
      effect('bounty', pinned ?? flight.player);
    }
    Object.assign(state, { pinnedId: 0, pinTicks: PIN.restTicks });
  } else if (state.pinTicks === 0) {
    const next = nearest(place, ownRaiders(context));
    if (!next || distance(next, place) > place.radius) return;
    Object.assign(state, { pinnedId: next.id, pinTicks: PIN.ticks + PIN.restTicks });
    effect('pinned', next);
  }
}

/** Until the pilot joins in, the raiders have eyes only for the cutters. */
function stepUnjoined(context: Tick, cutters: readonly Craft[]): 'failed' | undefined {
  const { campaign, encounter, place, say } = context;
  const raiders = ownRaiders(context);
  encounter.started = isShipIn(campaign, { ...place, radius: JOIN_METRES }) && !campaign.flight.kit.handsOff;
  for (const raider of raiders) raider.preyId = encounter.started ? 0 : (nearest(raider, cutters)?.id ?? 0);
  if (encounter.started) say('pinning');
  return cutters.length < CUTTERS && !encounter.started ? 'failed' : undefined;
}

export const guildPatrol = defineScript<State, GuildPatrolWords>({
  state: StateSchema,
  rewards: { bothHome: { salvage: 15, favour: 2 }, oneHome: { salvage: 5, favour: 1 } },

  begin(context) {
    const { campaign, place } = context;
    const { dice, player } = campaign.flight;
    const cutters = [0, TURN / 2].map((side) => context.addCraft('guildCutter', offset(place, side, WHEEL.metres)));
    for (const cutter of cutters)
      cutter.hull = cutter.maxHull = Math.round(cutter.maxHull * damageFactorOf(campaign.world));
    for (const model of patrolsOf(campaign)[0]?.raiders ?? []) {
      const at = offset(place, bearing(player, place) + roll(dice, -1, 1), place.radius);
      spawnRaider(context, model, at).preyId = pick(dice, cutters).id;
    }
    return { host: greet(context), wavesLeft: LATER_WAVES, pinnedId: 0, pinTicks: 0 };
  },

  run(context) {
    const { state, campaign, encounter, place, say } = context;
    const cutters = cuttersOf(context);
    for (const cutter of cutters) flyCutter(context, cutter);
    if (!encounter.started) return stepUnjoined(context, cutters);
    if (cutters.length === 0) {
      say('withdrawn');
      return 'failed';
    }
    stepPin(context);
    if (!isFightOver(context)) return undefined;
    if (state.wavesLeft === 0) {
      say(`thanks${state.host}`);
      return cutters.length === CUTTERS ? 'bothHome' : 'oneHome';
    }
    if (state.wavesLeft-- === LATER_WAVES) say(`more${state.host}`);
    sendPatrol(
      context,
      state.wavesLeft > 0 ? 0 : Math.floor(roll(campaign.flight.dice, 1, patrolsOf(campaign).length)),
      place,
    );
    return undefined;
  },

  show(context) {
    const { state, campaign, encounter, place } = context;
    if (!encounter.started) return { cue: cueAt(place, JOIN_METRES, { deed: 'fly', words: 'join' }) };
    const pinned = liveRaider(campaign, state.pinnedId);
    const raiders = ownRaiders(context);
    const raider = pinned ?? nearest(campaign.flight.player, raiders);
    if (!raider) return { cue: cueAt(place, JOIN_METRES, { deed: 'fly', words: 'standBy' }) };
    if (!pinned) return { cue: { ...shootCue(raider, 'fight'), count: raiders.length } };
    return {
      cue: { ...shootCue(pinned, 'pinned'), share: (state.pinTicks - PIN.restTicks) / PIN.ticks },
      props: cuttersOf(context).map((cutter) =>
        createProp('pinBeam', cutter, pinned.radius, {
          direction: bearing(cutter, pinned),
          metres: distance(cutter, pinned),
        }),
      ),
    };
  },
});
