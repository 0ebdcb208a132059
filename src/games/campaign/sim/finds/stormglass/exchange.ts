// A dead telephone exchange. Each of its five switches also flips its neighbours, and all must be lit to open the door.

import * as v from 'valibot';
import { count } from '@/engine/save/common-schemas';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { distance, nearest, offset, type Circle, type Point } from '@/engine/sim/vector';
import { applyDamage } from '@/space/sim/damage';
import { openFindsIn, updateFindRecord } from '../../discovery/queries';
import { createProp, defineScript, type Prop, type ScriptTick } from '../../discovery/script';
import { cueAt, isShipIn } from '../../discovery/script-helpers';
import { hullFactorOf } from '../../flight-rules';
import { isShipEntering } from '../scripted-bodies';
import { withWiderView } from '../wider-view';

const CALLS = ['firstCall', 'secondCall', 'thirdCall'] as const;

export interface ExchangeWords {
  line: 'sighted' | 'neighbours' | 'lastBoard' | 'hint' | (typeof CALLS)[number];
  cue: 'lightAll' | 'thisOne' | 'board';
  option: 'connect' | 'arm';
  outcome: 'connect' | 'arm';
}

const SWITCHES = [0, 1, 2, 3, 4];
/** The switches that solve each board. In a ring of five, any pattern of lamps has exactly one solution. */
const BOARDS = [[3], [0, 1], [1, 2, 4]];

const StateSchema = v.object({
  board: v.pipe(count, v.maxValue(BOARDS.length)),
  boardTicks: count,
  /** The switches that are still to be thrown. */
  unthrown: v.array(count),
  /** How long the ship has been on the switch that it is on. */
  dwellTicks: count,
});
type State = v.InferOutput<typeof StateSchema>;

const SPAN_METRES = 600;
const SWITCH = { metres: 175, radius: 46, dwellTicks: seconds(0.7) };
const HINT_TICKS = { first: seconds(4), later: seconds(15) };
const BOARDING_METRES = 150;
const RINGING_METRES = 330;
const MAST = { metres: 620, everyTicks: seconds(1.2), damage: 26 };

const switchAt = (place: Point, index: number): Circle => ({
  ...offset(place, TURN / 4 + (TURN * index) / SWITCHES.length, SWITCH.metres),
  radius: SWITCH.radius,
});

const areWired = (one: number, other: number): boolean => [0, 1, SWITCHES.length - 1].includes(Math.abs(one - other));
const isLit = (unthrown: readonly number[], lamp: number): boolean =>
  unthrown.filter((index) => areWired(index, lamp)).length % 2 === 0;
const hintTicksOf = ({ board }: State): number => (board === 0 ? HINT_TICKS.first : HINT_TICKS.later);

function switchProps(place: Point, litAt: (index: number) => boolean): Prop[] {
  return SWITCHES.map((index) =>
    createProp('switchLamp', switchAt(place, index), SWITCH.radius, {
      share: Number(litAt(index)),
      direction: TURN / 4 + (TURN * index) / SWITCHES.length,
      metres: SWITCH.metres,
    }),
  );
}

function throwSwitch({ state, place, encounter, effect, say }: ScriptTick<State, ExchangeWords>, index: number): void {
  const { unthrown } = state;
  encounter.started = true;
  state.unthrown = unthrown.includes(index) ? unthrown.filter((other) => other !== index) : [...unthrown, index];
  for (const lamp of SWITCHES) if (areWired(index, lamp)) effect('switchThrown', switchAt(place, lamp));
  if (state.unthrown.length > 0) return;
  state.board++;
  Object.assign(state, { boardTicks: 0, unthrown: [...(BOARDS[state.board] ?? [])] });
  effect('deckLit', place);
  if (state.board < BOARDS.length) say(state.board === 1 ? 'neighbours' : 'lastBoard');
}

export const exchange = defineScript<State, ExchangeWords>({
  state: StateSchema,
  rewards: { connect: { salvage: 40, favour: 3, chartMetres: 2500 }, arm: { salvage: 130, supplies: { emp: 1 } } },
  leashMetres: 250,
  fixtures: ({ place }) => [{ ...place, name: 'exchange', model: 'exchange', heading: TURN / 4 }],

  scenery({ place, outcome }) {
    if (outcome === 'arm') return [createProp('stormMast', place, MAST.metres)];
    if (outcome) return [...switchProps(place, () => true), createProp('decks', place, 70, { share: 1, metres: 500 })];
    return [...switchProps(place, () => false), createProp('trail', place, 70, { direction: 4.2, metres: 600 })];
  },

  aftermath({ campaign, flight, place, outcome, effect, say }) {
    const { raiders, tick } = campaign.flight;
    if (outcome === 'connect') {
      if (!isShipEntering(campaign, place, RINGING_METRES)) return;
      effect('phoneRings', place);
      return say(CALLS[tick % CALLS.length] ?? 'firstCall');
    }
    if (tick % MAST.everyTicks > 0) return;
    const raider = nearest(
      place,
      raiders.filter(({ hull }) => hull > 0),
    );
    if (!raider || distance(raider, place) > MAST.metres) return;
    applyDamage(flight, raider, { damage: MAST.damage * hullFactorOf(campaign.world), cause: 'lightning' });
    effect('mastStrikes', raider);
  },

  begin({ say }) {
    say('sighted');
    return { board: 0, boardTicks: 0, unthrown: [...(BOARDS[0] ?? [])], dwellTicks: 0 };
  },

  run(context) {
    const { state, campaign, place, say } = context;
    if (state.board === BOARDS.length) return undefined;
    if (++state.boardTicks === hintTicksOf(state) && state.board === 1) say('hint');
    const under = SWITCHES.find((index) => isShipIn(campaign, switchAt(place, index)));
    state.dwellTicks = under === undefined ? 0 : state.dwellTicks + 1;
    if (under !== undefined && state.dwellTicks === SWITCH.dwellTicks) throwSwitch(context, under);
    return undefined;
  },

  show: withWiderView(SPAN_METRES, ({ state, campaign, place }) => {
    const { board, unthrown, dwellTicks } = state;
    const { player } = campaign.flight;
    const props = [
      ...switchProps(place, (index) => isLit(unthrown, index)),
      createProp('decks', place, 70, { share: board / BOARDS.length }),
    ];
    if (board === BOARDS.length) {
      const options = [{ id: 'connect' }, { id: 'arm' }] as const;
      return { props, cue: cueAt(place, BOARDING_METRES, { deed: 'board', words: 'board', options }) };
    }
    const circlesOf = (indices: number[]): Circle[] => indices.map((index) => switchAt(place, index));
    const under = circlesOf(SWITCHES).find((circle) => isShipIn(campaign, circle));
    const isSpent = dwellTicks >= SWITCH.dwellTicks;
    if (under && !isSpent)
      props.push(createProp('switchDial', under, SWITCH.radius, { share: dwellTicks / SWITCH.dwellTicks }));
    const next = nearest(player, circlesOf(unthrown));
    if (!next || state.boardTicks < hintTicksOf(state))
      return { props, cue: cueAt(place, 50, { deed: 'read', words: 'lightAll' }) };
    // A switch that was just thrown must be left before it can be thrown again.
    if (isSpent && isShipIn(campaign, next))
      return { props, cue: cueAt(offset(next, 0, 90), 20, { deed: 'fly', words: 'lightAll' }) };
    return { props, cue: cueAt(next, SWITCH.radius, { deed: 'stop', words: 'thisOne' }) };
  }),

  act({ campaign, effect, place }, option) {
    if (option === 'connect')
      for (const { id } of openFindsIn(campaign)) updateFindRecord(campaign, id, { rumoured: true });
    effect(option === 'connect' ? 'phoneRings' : 'deckLit', place);
    return option;
  },
});
