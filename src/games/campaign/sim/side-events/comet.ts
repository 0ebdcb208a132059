// A comet is mined on the move, seam by seam. Each seam that is cut blows out a moment later.

import * as v from 'valibot';
import { amount, count, real } from '@/engine/save/common-schemas';
import { roll, rollSign } from '@/engine/sim/dice';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, offset, type Circle } from '@/engine/sim/vector';
import type { Craft } from '@/space/sim/state';
import { marketOf } from '../../content/goods';
import { grantReward } from '../discovery/rewards';
import { createProp, defineScript, type ScriptTick } from '../discovery/script';
import { cueAt, isShipIn } from '../discovery/script-helpers';
import { findCraft, flyCraft } from '../npc-crafts';
import { greet, HostSchema, type ByHost } from './hosts';
import { moveTo, roomNear, turnFromHazards } from './open-space';
import { blastShipIn } from './player-ship';

export interface CometWords {
  line: ByHost<'hello' | 'done'> | 'vents';
  cue: 'seam' | 'standClear';
  option: never;
  outcome: 'mined';
}

const StateSchema = v.object({
  host: HostSchema,
  cometId: count,
  heading: real,
  /** The bearing of the open seam from the comet, and the share of it that has been cut. */
  seam: real,
  cut: amount,
  seamsLeft: count,
  /** The bearing of the last seam, and the ticks until it blows. */
  vent: real,
  ventTicks: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, CometWords>;

export const SEAMS = 5;
const SEAM = { standoffMetres: 68, radius: 58, cutSeconds: 2.6 };
const VENT = { ticks: seconds(1.5), radius: 78, damage: 16 };
/** It turns, so that no seam stays behind a rock. */
const SPIN_RADIANS_PER_SECOND = 0.15;
const THROTTLE = 0.22;
const TAIL_METRES = 620;

function faceOf(head: Craft, direction: number, radius: number): Circle {
  return { ...offset(head, direction, head.radius + SEAM.standoffMetres), radius };
}

function cutSeam(context: Tick, head: Craft): void {
  const { state, campaign, encounter, effect, say } = context;
  const { dice } = campaign.flight;
  encounter.started = true;
  state.cut += TICK_SECONDS / SEAM.cutSeconds;
  if (encounter.ticks % seconds(0.25) === 0) effect('cutting', offset(head, state.seam, head.radius));
  if (state.cut < 1) return;
  grantReward(context, { goods: { [marketOf(campaign.world).makes[0]]: 1 } }, head);
  if (state.seamsLeft-- === SEAMS) say('vents');
  const seam = wrapAngle(state.seam + rollSign(dice) * roll(dice, 1.5, 2.6));
  Object.assign(state, { vent: state.seam, ventTicks: VENT.ticks, seam, cut: 0 });
}

export const comet = defineScript<State, CometWords>({
  state: StateSchema,
  rewards: { mined: { salvage: 10 } },

  begin(context) {
    const { campaign, place } = context;
    const { player, dice } = campaign.flight;
    const head = context.addCraft('cometHead', roomNear(campaign, place, 130));
    // It heads away, so that its tail lies across the ship's view.
    const heading = wrapAngle(bearing(player, head) + roll(dice, -0.5, 0.5));
    head.heading = heading;
    const seam = wrapAngle(heading + (rollSign(dice) * TURN) / 4);
    return { host: greet(context), cometId: head.id, heading, seam, cut: 0, seamsLeft: SEAMS, vent: 0, ventTicks: 0 };
  },

  run(context) {
    const { state, campaign, place, effect, say } = context;
    const head = findCraft(campaign.flight, state.cometId);
    if (!head) return 'failed';
    state.heading = turnFromHazards(campaign, head, state.heading, 1);
    flyCraft(context, head, offset(head, state.heading, 500), { meeting: campaign.flight.player, throttle: THROTTLE });
    moveTo(place, head);
    state.seam = wrapAngle(state.seam + SPIN_RADIANS_PER_SECOND * TICK_SECONDS);
    if (state.ventTicks > 0 && --state.ventTicks === 0) {
      const vent = faceOf(head, state.vent, VENT.radius);
      blastShipIn(context, vent, VENT.damage);
      effect('geyser', vent);
    }
    if (state.seamsLeft > 0 && isShipIn(campaign, faceOf(head, state.seam, SEAM.radius))) cutSeam(context, head);
    if (state.seamsLeft + state.ventTicks > 0) return undefined;
    effect('cometBroke', head);
    say(`done${state.host}`);
    return 'mined';
  },

  show({ state, campaign }) {
    const head = findCraft(campaign.flight, state.cometId);
    if (!head) return {};
    const face = faceOf(head, state.seam, SEAM.radius);
    const props = [createProp('cometTail', head, head.radius, { direction: state.heading, metres: TAIL_METRES })];
    if (state.ventTicks > 0) {
      const share = 1 - state.ventTicks / VENT.ticks;
      props.push(createProp('danger', faceOf(head, state.vent, VENT.radius), VENT.radius, { share, harmful: true }));
    }
    if (state.seamsLeft === 0) return { props, cue: cueAt(face, face.radius, { deed: 'fly', words: 'standClear' }) };
    const share = Number(isShipIn(campaign, face));
    props.push(createProp('cometSeam', head, head.radius, { direction: state.seam, share }));
    return {
      props,
      cue: cueAt(face, face.radius, { deed: 'fly', words: 'seam', count: state.seamsLeft, share: state.cut }),
    };
  },
});
