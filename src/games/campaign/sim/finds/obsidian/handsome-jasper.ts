// An outlaw behind mirrors, which send shots back. When he shuts them all, only his own reflected beam will break them.

import * as v from 'valibot';
import { count, real } from '@/engine/save/common-schemas';
import { clamp, TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset, type Point } from '@/engine/sim/vector';
import { createMarker } from '@/space/sim/scene';
import type { Craft, Raider } from '@/space/sim/state';
import {
  createProp,
  defineScript,
  type Display,
  type Prop,
  type ScriptContext,
  type ScriptTick,
} from '../../discovery/script';
import { cueAt, liveRaider, shootCue, spawnRaider } from '../../discovery/script-helpers';
import { damageFactorOf } from '../../flight-rules';
import { removeCraft } from '../../npc-crafts';
import { hurtShip, showRay, touchesLine } from '../scripted-bodies';
import {
  catchShots,
  followingTurn,
  keepShipOut,
  returnShot,
  RING_METRES,
  spinningTurn,
  type MirrorRing,
} from './jasper-mirrors';
import { withWiderView } from '../wider-view';

export interface JasperWords {
  line: 'sighted' | 'begin' | 'spinning' | 'shut' | 'cracked' | 'bare';
  cue: 'smudge' | 'flank' | 'gap' | 'hide' | 'shoot';
  option: never;
  outcome: 'beaten';
}

const StateSchema = v.object({
  phase: v.picklist(['waiting', 'following', 'spinning', 'shut', 'bare']),
  phaseTicks: count,
  raiderId: count,
  facing: real,
  /** Ticks until the mirrors can send another shot back. */
  returnTicks: count,
  aim: real,
});
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;
type Tick = ScriptTick<State, JasperWords>;

const SPAN_METRES = 600;
const HALF_ANGLES = { waiting: 1.5, following: 1.5, spinning: 2.25, shut: Math.PI, bare: 0 };
/** The shares of his hull at which he changes his defence. */
const HULL_AT = { spinning: 0.66, shut: 0.2 };
const RETURN_TICKS = seconds(0.6);
const HAND_MIRROR = { bearings: [TURN / 4, TURN / 4 + TURN / 3, TURN / 4 - TURN / 3], metres: 125, hideMetres: 68 };
const BEAM = { seconds: 4.4, lockedShare: 0.8, metres: 520, halfWidth: 8, catchMetres: 18, damage: 20 };
const LEAD = { radians: 1.1, metres: 140 };

const ringOf = (state: State, { x, y }: Point): MirrorRing => ({
  x,
  y,
  radius: RING_METRES,
  direction: state.facing,
  halfAngle: HALF_ANGLES[state.phase],
});
const handMirrorsOf = ({ campaign }: Context): Craft[] =>
  campaign.flight.crafts.filter(({ model }) => model === 'handMirror');
const beamShareOf = ({ state, leeway }: Context): number => state.phaseTicks / seconds(BEAM.seconds * leeway);

function enter({ state, effect, say }: Tick, phase: 'spinning' | 'shut' | 'bare', jasper: Raider): void {
  Object.assign(state, { phase, phaseTicks: 0 });
  effect(phase === 'bare' ? 'mirrorBreaks' : 'mirrorsTurn', jasper);
  say(phase);
}

function fireBeam(context: Tick, jasper: Raider): void {
  const { state, campaign, leeway, effect, say } = context;
  const { player } = campaign.flight;
  const mirrors = handMirrorsOf(context);
  const end = offset(jasper, state.aim, BEAM.metres);
  const mirror = mirrors.find((one) => touchesLine(one, [jasper, end], BEAM.catchMetres * leeway));
  state.phaseTicks = 0;
  showRay(context, 'rail', [jasper, mirror ?? end]);
  effect('beamFired', jasper);
  const isCovered = mirror && distance(jasper, player) > distance(jasper, mirror);
  if (!isCovered && touchesLine(player, [jasper, end], BEAM.halfWidth)) return hurtShip(context, BEAM.damage, 'shot');
  if (!mirror) return;
  for (const side of [-0.9, 0, 0.9]) showRay(context, 'rail', [mirror, offset(jasper, state.aim + side, RING_METRES)]);
  removeCraft(campaign.flight, mirror.id);
  effect('mirrorBreaks', mirror);
  if (mirrors.length === HAND_MIRROR.bearings.length) say('cracked');
  if (mirrors.length === 1) enter(context, 'bare', jasper);
}

function defend(context: Tick, jasper: Raider): void {
  const { state, campaign, leeway } = context;
  const { player } = campaign.flight;
  const hull = jasper.hull / jasper.maxHull;
  if (state.phase === 'following') {
    state.facing = wrapAngle(state.facing + followingTurn(ringOf(state, jasper), player, leeway));
    if (hull < HULL_AT.spinning) enter(context, 'spinning', jasper);
  } else if (state.phase === 'spinning') {
    state.facing = wrapAngle(state.facing + spinningTurn(state.phaseTicks, leeway));
    if (hull >= HULL_AT.shut) return;
    for (const heading of HAND_MIRROR.bearings)
      context.addCraft('handMirror', offset(jasper, heading, HAND_MIRROR.metres)).heading = heading + TURN / 2;
    enter(context, 'shut', jasper);
  } else if (state.phase === 'shut') {
    if (beamShareOf(context) < BEAM.lockedShare) state.aim = bearing(jasper, player);
    if (beamShareOf(context) >= 1) fireBeam(context, jasper);
  }
}

/** `metres` is the length of the ring's mirrored part, and `share` how cracked it is. */
function ringProp(ring: MirrorRing, share = 0): Prop {
  const { radius, direction, halfAngle } = ring;
  return createProp('mirrorRing', ring, radius, { direction, metres: 2 * halfAngle * radius, share });
}

/** A point on the way round him to a bearing. */
function wayRound(jasper: Raider, ship: Point, goal: number, metres: number): Point {
  const from = bearing(jasper, ship);
  return offset(jasper, from + clamp(wrapAngle(goal - from), -LEAD.radians, LEAD.radians), metres);
}

function showShut(context: Context, jasper: Raider, floor: Prop): Display<JasperWords> {
  const { state, campaign } = context;
  const [mirrors, share] = [handMirrorsOf(context), beamShareOf(context)];
  const beam = { direction: state.aim, metres: BEAM.metres, share };
  const mirror = nearest(campaign.flight.player, mirrors) ?? jasper;
  const cracks = 1 - mirrors.length / HAND_MIRROR.bearings.length;
  const cover = offset(mirror, bearing(jasper, mirror), HAND_MIRROR.hideMetres);
  return {
    props: [floor, ringProp(ringOf(state, jasper), cracks), createProp('gaze', jasper, RING_METRES, beam)],
    marks: share < BEAM.lockedShare ? [] : [createMarker('line', jasper, BEAM.halfWidth, beam)],
    cue: cueAt(cover, 36, { deed: 'stop', words: 'hide', share }),
  };
}

function atRest(place: Point, isHome: boolean): Prop[] {
  const floor = createProp('dressingRoom', place, 200, { share: Number(isHome) });
  const ring = { ...place, radius: RING_METRES, direction: TURN / 4, halfAngle: HALF_ANGLES.waiting };
  return isHome ? [floor, createProp('preening', place, 30), ringProp(ring)] : [floor];
}

export const handsomeJasper = defineScript<State, JasperWords>({
  state: StateSchema,
  rewards: { beaten: { salvage: 150, gun: 'prism', favour: 2 } },
  leashMetres: 350,
  scenery: ({ place, outcome }) => atRest(place, outcome === null),

  begin({ say }) {
    say('sighted');
    return { phase: 'waiting', phaseTicks: 0, raiderId: 0, facing: 0, returnTicks: 0, aim: 0 };
  },

  act(context) {
    const { state, campaign, place, leeway, say } = context;
    const jasper = spawnRaider(context, 'handsomeJasper', place, leeway);
    Object.assign(state, { phase: 'following', raiderId: jasper.id, facing: bearing(jasper, campaign.flight.player) });
    say('begin');
    return undefined;
  },

  feature({ state, campaign, leeway }) {
    const jasper = liveRaider(campaign, state.raiderId);
    if (!jasper) return {};
    return {
      beforeMove() {
        Object.assign(jasper, { vx: 0, vy: 0 }, state.phase === 'shut' && { reloadTicks: seconds(1) });
      },
      afterMove: (flight) => keepShipOut(ringOf(state, jasper), flight.state.player),
      afterCollisions(flight) {
        // Shut mirrors stop blasts as well as shots, and send nothing back: he has other plans.
        if (state.phase === 'shut') jasper.guard = 1;
        const caught = catchShots(flight, ringOf(state, jasper));
        if (!caught || state.returnTicks > 0 || state.phase === 'shut') return;
        const power = damageFactorOf(campaign.world) / leeway;
        returnShot(flight, jasper, caught, { fan: state.phase === 'spinning' ? 3 : 1, power });
        state.returnTicks = RETURN_TICKS;
      },
    };
  },

  run(context) {
    const { state, campaign } = context;
    if (state.phase === 'waiting') return undefined;
    const jasper = liveRaider(campaign, state.raiderId);
    if (!jasper) return 'beaten';
    state.phaseTicks++;
    state.returnTicks = Math.max(0, state.returnTicks - 1);
    defend(context, jasper);
    return undefined;
  },

  show: withWiderView(SPAN_METRES, (context) => {
    const { state, campaign, place } = context;
    const jasper = liveRaider(campaign, state.raiderId);
    if (!jasper) return { props: atRest(place, true), cue: cueAt(place, 160, { deed: 'hail', words: 'smudge' }) };
    const floor = createProp('dressingRoom', place, 200, { share: 1 });
    if (state.phase === 'bare') return { props: [floor], cue: shootCue(jasper, 'shoot') };
    if (state.phase === 'shut') return showShut(context, jasper, floor);
    const opening = wayRound(jasper, campaign.flight.player, state.facing + Math.PI, LEAD.metres);
    const words = state.phase === 'following' ? 'flank' : 'gap';
    return {
      props: [floor, ringProp(ringOf(state, jasper))],
      cue: cueAt(opening, 24, { deed: 'fly', words, targetId: jasper.id }),
    };
  }),
});
