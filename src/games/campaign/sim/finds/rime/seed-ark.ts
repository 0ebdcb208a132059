// A frozen ark. Its three windows are thawed by the ship's exhaust, and then its last heat goes to one hold of the three.

import * as v from 'valibot';
import { amount, count } from '@/engine/save/common-schemas';
import { cos, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Circle, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import type { Raider, Ship } from '@/space/sim/state';
import { createProp, defineScript, type Prop, type RestContext } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';
import type { CampaignState } from '../../state';

const HOLDS = ['orchard', 'bees', 'keeper'] as const;
type Hold = (typeof HOLDS)[number];

export interface SeedArkWords {
  line: 'sighted' | Hold;
  cue: 'slideIn' | 'burn' | 'board';
  option: Hold;
  outcome: Hold;
}

/** `melted` is the share of the next window that is clear. `leaving` is set from the ship's turn until it is nearly out of reach. */
const StateSchema = v.object({ thawed: count, melted: amount, leaving: v.boolean() });
type State = v.InferOutput<typeof StateSchema>;

/** The middle of each dome, in the drawing. */
const WINDOW = { metres: 50, radius: 36 };
const EXHAUST = { metres: 215, turnMetres: 125, minAlignment: 0.8, minThrust: 0.25 };
/** Each window's ice is thicker than the last. */
const THAW_SECONDS = { first: 1.6, more: 1 };
const REFREEZE_SECONDS = 30;
const SPAN_METRES = 720;
const BOARDING_METRES = 190;
const ORCHARD_METRES = 240;
const BEES = { metres: 900, damage: 14, everyTicks: seconds(0.5) };

const facingOf = (index: number): number => TURN / 4 - (TURN * index) / HOLDS.length;
const windowAt = (ark: Point, index: number): Point => offset(ark, facingOf(index), WINDOW.metres);

function isWarming(ship: Ship, ark: Point, index: number): boolean {
  const pane = windowAt(ark, index);
  const outward = bearing(pane, ship);
  return (
    ship.thrust > EXHAUST.minThrust &&
    distance(pane, ship) < EXHAUST.metres &&
    cos(outward - facingOf(index)) > 0 &&
    cos(outward - ship.heading) > EXHAUST.minAlignment
  );
}

function frostOn(ark: Point, clearShareOf: (index: number) => number): Prop[] {
  return HOLDS.map((_, index) =>
    createProp('frostedWindow', windowAt(ark, index), WINDOW.radius, {
      share: clearShareOf(index),
      direction: facingOf(index),
    }),
  );
}

function stungBy({ flight }: CampaignState, ark: Point): Raider[] {
  return flight.raiders.filter((raider) => raider.hull > 0 && distance(raider, ark) < BEES.metres);
}

const snowPlume = (ark: Circle): Prop => createProp('trail', ark, 90, { direction: 0.3, metres: 640 });

function scenery({ campaign, place, outcome }: RestContext<SeedArkWords>): Prop[] {
  if (outcome === 'keeper') return [createProp('icePrint', place, 84)];
  const frost = frostOn(place, (index) => Number(HOLDS[index] === outcome));
  if (outcome === null) return [...frost, snowPlume(place)];
  if (outcome === 'orchard') return [...frost, createProp('blossom', place, ORCHARD_METRES)];
  const swarms = stungBy(campaign, place).map((raider) => createProp('bees', raider, raider.radius * 1.6));
  return [...frost, createProp('bees', place, 150, { share: 1 }), ...swarms];
}

export const seedArk = defineScript<State, SeedArkWords>({
  state: StateSchema,
  rewards: {
    orchard: { salvage: 50, goods: { rations: 8 }, favour: 1 },
    bees: { salvage: 50, goods: { medicine: 4 }, favour: 1 },
    keeper: { salvage: 140, favour: 4 },
  },
  leashMetres: 300,
  fixtures: ({ place, outcome }) =>
    outcome === 'keeper' ? [] : [{ ...place, name: 'ark', model: 'seedArk', heading: TURN / 4 }],
  scenery,

  aftermath({ campaign, flight, place, outcome, effect }) {
    const { player, kit, tick } = campaign.flight;
    if (outcome === 'bees' && tick % BEES.everyTicks === 0)
      for (const raider of stungBy(campaign, place))
        applyDamage(flight, raider, { damage: BEES.damage, cause: 'shot' });
    if (outcome !== 'orchard' || kit.supplies.repair > 0 || distance(player, place) > ORCHARD_METRES) return;
    kit.supplies.repair = 1;
    effect('windfall', player);
  },

  begin({ say }) {
    say('sighted');
    return { thawed: 0, melted: 0, leaving: false };
  },

  run({ state, campaign, place, encounter, say, effect }) {
    const { player } = campaign.flight;
    const hold = HOLDS[state.thawed];
    if (!hold) return undefined;
    const pane = windowAt(place, state.thawed);
    state.leaving = distance(pane, player) < (state.leaving ? EXHAUST.metres - 20 : EXHAUST.turnMetres);
    if (!isWarming(player, place, state.thawed)) {
      state.melted = Math.max(0, state.melted - TICK_SECONDS / REFREEZE_SECONDS);
      return undefined;
    }
    state.melted += TICK_SECONDS / (THAW_SECONDS.first + THAW_SECONDS.more * state.thawed);
    if (encounter.ticks % 12 === 0) effect('steam', pane);
    if (state.melted < 1) return undefined;
    Object.assign(state, { thawed: state.thawed + 1, melted: 0, leaving: false });
    encounter.started = true;
    effect('windowClear', pane);
    say(hold);
    return undefined;
  },

  show({ state: { thawed, melted, leaving }, place, campaign: { flight } }) {
    const props = frostOn(place, (index) => (index === thawed ? melted : Number(index < thawed)));
    if (thawed >= HOLDS.length) {
      const options = HOLDS.map((id) => ({ id }));
      return { props, cue: cueAt(place, BOARDING_METRES, { deed: 'board', words: 'board', options }) };
    }
    const pane = windowAt(place, thawed);
    if (isWarming(flight.player, place, thawed))
      props.push(
        createProp('hotExhaust', pane, WINDOW.radius, {
          direction: bearing(pane, flight.player),
          metres: distance(pane, flight.player),
        }),
      );
    const spot = offset(pane, facingOf(thawed), leaving ? EXHAUST.metres + 5 : EXHAUST.turnMetres - 35);
    return {
      props,
      spanMetres: SPAN_METRES,
      cue: cueAt(spot, 34, { deed: 'fly', words: leaving ? 'burn' : 'slideIn' }),
    };
  },

  act({ effect, place }, option) {
    effect('arkWakes', place);
    return option;
  },
});
