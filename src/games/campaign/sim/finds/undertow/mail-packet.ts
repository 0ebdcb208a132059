// A mail packet that wakes eleven years late and bolts round a gyre, shedding sacks. She stops when all are posted back.

import * as v from 'valibot';
import { amount, count, point, real } from '@/engine/save/common-schemas';
import { clamp, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset, type Circle, type Point } from '@/engine/sim/vector';
import { currentVelocityAt } from '@/space/sim/currents';
import type { Craft } from '@/space/sim/state';
import { createProp, defineScript, type Prop, type ScriptTick } from '../../discovery/script';
import { cueAt, fillWhile, isShipIn } from '../../discovery/script-helpers';
import { findCraft, flyCraft, removeCraft } from '../../npc-crafts';
import { gyreOf } from './gyre';

export interface MailPacketWords {
  line: 'sighted' | 'bolts' | 'shortCut' | 'faster' | 'fastest' | 'complete';
  cue: 'bell' | 'follow' | 'sacks' | 'post' | 'board';
  option: 'deliver' | 'read';
  outcome: 'deliver' | 'read';
}

/** `lane` is the distance from the gyre's centre at which a sack settles. */
const SackSchema = v.object({ ...point, lane: real, held: v.boolean() });
const StateSchema = v.object({
  packetId: count,
  round: count,
  spillTicks: count,
  sacks: v.array(SackSchema),
  posted: amount,
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, MailPacketWords>;

/** Each sack's lane, from the middle of the current. Even at full throttle the slowest ship gains on her there. */
const ROUNDS = [
  { throttle: 0.62, lanes: [110, -120] },
  { throttle: 0.72, lanes: [-150, 140, -110] },
  { throttle: 0.82, lanes: [160, -170, 130, -150, 170] },
] as const;
const SACK = { radius: 19, reachMetres: 36, everyTicks: seconds(1.1), flungSpeed: 320, driftShare: 0.8 };
const TOW = { metres: 30, speed: 700 };
const NET = { asternMetres: 105, radius: 72, seconds: 2 };
const LEAD_RADIANS = 0.5;
const BOARDING_METRES = 160;
const VIEW_METRES = 700;

const netOf = (packet: Craft): Circle => ({ ...offset(packet, packet.heading, -NET.asternMetres), radius: NET.radius });
const letters = (at: Point, metres: number): Prop => createProp('letters', at, metres);

function spill(context: Tick, packet: Craft, lanes: readonly number[]): void {
  const { state, effect } = context;
  const gyre = gyreOf(context);
  const lane = lanes[state.sacks.length];
  if (lane === undefined || distance(packet, gyre) < gyre.radius - gyre.halfWidth / 2) return;
  if (++state.spillTicks < SACK.everyTicks) return;
  const at = offset(packet, packet.heading, -packet.radius);
  state.spillTicks = 0;
  state.sacks.push({ ...at, lane: gyre.radius + lane, held: false });
  effect('sackSpills', at);
}

/** Loose sacks drift, and held ones trail from the ship in a string. */
function moveSacks(context: Tick): void {
  const { state, campaign, effect } = context;
  const { player } = campaign.flight;
  const gyre = gyreOf(context);
  let leader: Circle = player;
  for (const sack of state.sacks) {
    if (sack.held) {
      const slack = Math.max(0, distance(sack, leader) - leader.radius - TOW.metres);
      Object.assign(sack, offset(sack, bearing(sack, leader), Math.min(slack, TOW.speed * TICK_SECONDS)));
      leader = { ...sack, radius: 0 };
      continue;
    }
    const flow = currentVelocityAt([gyre], sack);
    const outward = clamp((sack.lane - distance(gyre, sack)) * 5, -SACK.flungSpeed, SACK.flungSpeed);
    Object.assign(sack, offset(sack, bearing(gyre, sack), outward * TICK_SECONDS));
    sack.x += flow.x * SACK.driftShare * TICK_SECONDS;
    sack.y += flow.y * SACK.driftShare * TICK_SECONDS;
    sack.held = Math.abs(outward) < SACK.flungSpeed / 4 && distance(sack, player) < player.radius + SACK.reachMetres;
    if (sack.held) effect('sackCaught', sack);
  }
}

function isAllHeld({ sacks, round }: State): boolean {
  return sacks.filter(({ held }) => held).length === ROUNDS[round]?.lanes.length;
}

function post({ state, campaign, effect, say }: Tick, packet: Craft): void {
  state.posted = fillWhile(state.posted, isShipIn(campaign, netOf(packet)), NET.seconds);
  if (state.posted < 1) return;
  effect('posted', packet);
  say((['faster', 'fastest'] as const)[state.round] ?? 'complete');
  Object.assign(state, { round: state.round + 1, sacks: [], posted: 0, spillTicks: 0 });
}

export const mailPacket = defineScript<State, MailPacketWords>({
  state: StateSchema,
  rewards: { deliver: { salvage: 50, favour: 3 }, read: { salvage: 120, chartMetres: 6000 } },
  leashMetres: 900,
  fixtures: ({ place }) => [{ ...place, name: 'packet', model: 'mooredPacket', heading: -1 }],

  scenery(context) {
    const { place, outcome } = context;
    if (outcome !== 'deliver') return [letters(place, outcome ? 130 : 520)];
    const gyre = gyreOf(context);
    return [createProp('postOffice', place, 90), createProp('mailLane', gyre, gyre.radius, { metres: gyre.halfWidth })];
  },

  aftermath(context) {
    const { player, kit } = context.campaign.flight;
    const gyre = gyreOf(context);
    if (context.outcome === 'deliver' && Math.abs(distance(player, gyre) - gyre.radius) < gyre.halfWidth)
      kit.turboFuel = 1;
  },

  begin({ say }) {
    say('sighted');
    return { packetId: 0, round: 0, spillTicks: 0, sacks: [], posted: 0 };
  },

  act({ state, campaign, place, fixture, addCraft, effect, say }, option) {
    if (option) {
      effect(option === 'deliver' ? 'postHorn' : 'lettersFly', campaign.flight.player);
      return option;
    }
    const moored = fixture('packet');
    removeCraft(campaign.flight, moored?.id ?? 0);
    state.packetId = Object.assign(addCraft('mailPacket', place), { heading: moored?.heading ?? 0 }).id;
    effect('postHorn', place);
    say('bolts');
    return undefined;
  },

  run(context) {
    const { state, campaign, place, leeway, say } = context;
    const packet = findCraft(campaign.flight, state.packetId);
    if (!packet) return state.packetId === 0 ? undefined : 'failed';
    const [gyre, round] = [gyreOf(context), ROUNDS[state.round]];
    if (!round) {
      flyCraft(context, packet, place);
      return undefined;
    }
    const inEye = distance(packet, gyre) < gyre.radius - gyre.halfWidth;
    const ahead = offset(gyre, bearing(gyre, packet) + (inEye ? 0 : LEAD_RADIANS), gyre.radius + 40);
    flyCraft(context, packet, ahead, { throttle: inEye ? 1 : round.throttle / leeway });
    const wasAllHeld = isAllHeld(state);
    spill(context, packet, round.lanes);
    moveSacks(context);
    if (wasAllHeld) post(context, packet);
    else if (isAllHeld(state) && state.round === 0) say('shortCut');
    return undefined;
  },

  show({ state, campaign, place }) {
    const packet = findCraft(campaign.flight, state.packetId);
    if (!packet)
      return { props: [letters(place, 520)], cue: cueAt(place, BOARDING_METRES, { deed: 'hail', words: 'bell' }) };
    if (state.round >= ROUNDS.length) {
      if (distance(packet, place) > BOARDING_METRES)
        return { cue: cueAt(netOf(packet), NET.radius, { deed: 'fly', words: 'follow' }) };
      const options = [{ id: 'deliver' }, { id: 'read' }] as const;
      return { cue: cueAt(packet, BOARDING_METRES, { deed: 'board', words: 'board', options }) };
    }
    const net = netOf(packet);
    const props = [
      createProp('mailNet', net, net.radius, { direction: packet.heading + TURN / 2, metres: NET.asternMetres }),
      ...state.sacks.map((sack) => createProp('mailSack', sack, SACK.radius, { share: Number(sack.held) })),
    ];
    const loose = state.sacks.filter(({ held }) => !held);
    const next = nearest(campaign.flight.player, loose);
    if (next)
      return {
        props,
        spanMetres: VIEW_METRES,
        cue: cueAt(next, 44, { deed: 'fly', words: 'sacks', count: loose.length }),
      };
    const words = isAllHeld(state) ? 'post' : 'follow';
    return { props, spanMetres: VIEW_METRES, cue: cueAt(net, net.radius, { deed: 'fly', words, share: state.posted }) };
  },
});
