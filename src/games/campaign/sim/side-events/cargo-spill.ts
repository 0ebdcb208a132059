// Spilled crates trail behind whoever touches them. The pilot and a scavenger may each steal from the other's train.

import * as v from 'valibot';
import { count, point } from '@/engine/save/common-schemas';
import { roll } from '@/engine/sim/dice';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset, SPIRAL_RADIANS, type Point } from '@/engine/sim/vector';
import { craftHull } from '@/space/sim/flight-context';
import type { Craft, Ship } from '@/space/sim/state';
import { createProp, defineScript, type Prop, type ScriptTick } from '../discovery/script';
import { cueAt } from '../discovery/script-helpers';
import { findCraft, flyCraft } from '../npc-crafts';
import { greet, HostSchema, type ByHost } from './hosts';
import { moveTo, roomNear } from './open-space';
import { cruiseOf } from './player-ship';

export interface CargoSpillWords {
  line: ByHost<'hello' | 'won' | 'lost'> | 'stealing';
  cue: 'accept' | 'gather' | 'steal';
  option: never;
  outcome: 'won' | 'lost';
}

const CrateSchema = v.object({ ...point, owner: v.picklist(['nobody', 'pilot', 'rival']) });
const StateSchema = v.object({
  host: HostSchema,
  rivalId: count,
  /** A train is in the order of this list. */
  crates: v.array(CrateSchema),
  ticksLeft: count,
  /** Ticks until each may steal again. */
  pilot: count,
  rival: count,
});
type State = v.InferOutput<typeof StateSchema>;
type Crate = State['crates'][number];
type Racer = 'pilot' | 'rival';
type Tick = ScriptTick<State, CargoSpillWords>;

/** An odd number, so that there is no draw. */
const CRATES = 15;
const SPILL_METRES = 330;
const ROUND_TICKS = seconds(26);
const REACH_METRES = 26;
const LINK_METRES = 36;
const STEALING_TICKS: Readonly<Record<Racer, number>> = { pilot: seconds(1.1), rival: seconds(2) };
const RAID = { everyTicks: seconds(5), ticks: seconds(3) };
const RIVAL_SHARE_OF_CRUISE = 0.8;

const cratesOf = ({ crates }: State, owner: Crate['owner']): Crate[] => crates.filter((one) => one.owner === owner);

function gather({ state, effect }: Tick, racer: Racer, ship: Ship): void {
  state[racer] = Math.max(0, state[racer] - 1);
  const crate = state.crates.find(
    (one) =>
      one.owner !== racer &&
      (one.owner === 'nobody' || state[racer] === 0) &&
      distance(one, ship) < ship.radius + REACH_METRES,
  );
  if (!crate) return;
  if (crate.owner !== 'nobody') state[racer] = STEALING_TICKS[racer];
  if (racer === 'pilot' || crate.owner === 'pilot') effect(racer === 'pilot' ? 'crateHooked' : 'crateStolen', crate);
  state.crates = [...state.crates.filter((other) => other !== crate), { ...crate, owner: racer }];
}

/** A crate that has just been hooked flies to the end of the train, and does not jump there. */
function tow(ship: Ship, train: readonly Crate[]): void {
  let ahead: Point = offset(ship, ship.heading, -ship.radius);
  for (const crate of train) {
    const slack = distance(crate, ahead) - LINK_METRES;
    if (slack > 0) moveTo(crate, offset(crate, bearing(crate, ahead), Math.min(slack, 14)));
    ahead = crate;
  }
}

/** The rival raids only now and then, and laps the spill between, which draws both trains out. */
function flyRival(context: Tick, rival: Craft): void {
  const { state, place, flight } = context;
  const lap = offset(place, bearing(place, rival) + 1, SPILL_METRES * 0.85);
  const victim =
    state.rival === 0 && state.ticksLeft % RAID.everyTicks < RAID.ticks ? cratesOf(state, 'pilot').at(-1) : undefined;
  const goal = nearest(rival, cratesOf(state, 'nobody')) ?? victim ?? lap;
  const throttle = (cruiseOf(context) * RIVAL_SHARE_OF_CRUISE) / craftHull(flight.rules, rival.model).cruise;
  flyCraft(context, rival, offset(goal, bearing(rival, goal), 60), {
    throttle,
    meeting: goal === victim ? flight.state.player : undefined,
  });
}

function trainProps(look: string, ship: Ship, train: readonly Crate[]): Prop[] {
  return train.map((crate, index) => {
    const ahead = train[index - 1] ?? ship;
    return createProp(look, crate, 15, { direction: bearing(crate, ahead), metres: distance(crate, ahead) });
  });
}

export const cargoSpill = defineScript<State, CargoSpillWords>({
  state: StateSchema,
  rewards: { won: { salvage: 50, favour: 1 }, lost: { salvage: 15 } },

  begin(context) {
    const { campaign, place } = context;
    const { dice } = campaign.flight;
    const first = roll(dice, 0, TURN);
    const crates = Array.from({ length: CRATES }, (_, index): Crate => {
      const at = offset(
        place,
        first + index * SPIRAL_RADIANS,
        SPILL_METRES * Math.sqrt((index + roll(dice, 4, 5)) / (CRATES + 4)),
      );
      return { ...roomNear(campaign, at, 45), owner: 'nobody' };
    });
    const rival = context.addCraft('scavenger', roomNear(campaign, place, 90));
    return { host: greet(context), rivalId: rival.id, crates, ticksLeft: ROUND_TICKS, pilot: 0, rival: 0 };
  },

  run(context) {
    const { state, campaign, encounter, effect, say } = context;
    const { player } = campaign.flight;
    const rival = findCraft(campaign.flight, state.rivalId);
    if (!rival) return 'failed';
    if (!encounter.started) {
      flyCraft(context, rival, rival);
      return undefined;
    }
    flyRival(context, rival);
    gather(context, 'pilot', player);
    gather(context, 'rival', rival);
    tow(player, cratesOf(state, 'pilot'));
    tow(rival, cratesOf(state, 'rival'));
    if (--state.ticksLeft > 0 && cratesOf(state, 'pilot').length < CRATES) return undefined;
    const outcome = cratesOf(state, 'pilot').length > cratesOf(state, 'rival').length ? 'won' : 'lost';
    if (outcome === 'won') effect('prize', player);
    say(`${outcome}${state.host}`);
    return outcome;
  },

  show({ state, campaign, encounter }) {
    const { player } = campaign.flight;
    const rival = findCraft(campaign.flight, state.rivalId);
    if (!rival) return {};
    const [loose, ours, theirs] = [cratesOf(state, 'nobody'), cratesOf(state, 'pilot'), cratesOf(state, 'rival')];
    const props = [
      ...loose.map((crate) => createProp('looseCrate', crate, 15, { direction: crate.x })),
      ...trainProps('ownCrate', player, ours),
      ...trainProps('rivalCrate', rival, theirs),
    ];
    if (!encounter.started) return { props, cue: cueAt(rival, 130, { deed: 'hail', words: 'accept' }) };
    props.push(
      createProp('ownScore', player, player.radius, { share: ours.length }),
      createProp('rivalScore', rival, rival.radius, { share: theirs.length }),
    );
    const next = nearest(player, loose.length > 0 ? loose : theirs);
    const clock = { count: Math.ceil(state.ticksLeft / seconds(1)), share: state.ticksLeft / ROUND_TICKS };
    return {
      props,
      cue: next && cueAt(next, 34, { deed: 'fly', words: loose.length > 0 ? 'gather' : 'steal', ...clock }),
    };
  },

  act({ say }) {
    say('stealing');
    return undefined;
  },
});
