// A baker's barge with one working cell. Lit, its oven mends any ship that calls; stripped, it pays once and is gone.

import * as v from 'valibot';
import { TURN } from '@/engine/sim/maths';
import { TICK_SECONDS } from '@/engine/sim/ticks';
import { distance, type Circle } from '@/engine/sim/vector';
import { repairHull } from '@/space/sim/damage';
import { createProp, defineScript, type Prop } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';

export interface PieBargeWords {
  line: 'sighted';
  cue: 'board';
  option: 'light' | 'strip';
  outcome: 'light' | 'strip';
}

const BOARDING_METRES = 175;
const STALL = { metres: 260, hullPerSecond: 14 };

const smoke = (place: Circle): Prop => createProp('trail', place, 70, { direction: TURN * 0.4, metres: 620 });

export const pieBarge = defineScript<Record<string, never>, PieBargeWords>({
  state: v.object({}),
  rewards: { light: { salvage: 30, favour: 2, supplies: { repair: 1 } }, strip: { salvage: 190 } },
  leashMetres: 250,
  fixtures: ({ place, outcome }) =>
    outcome === 'strip' ? [] : [{ ...place, name: 'barge', model: 'pieBarge', heading: 0.5 }],

  scenery({ place, outcome }) {
    if (outcome === null) return [smoke(place)];
    return [outcome === 'light' ? createProp('pieStall', place, STALL.metres) : createProp('crumbs', place, 74)];
  },

  aftermath({ campaign, place, outcome }) {
    const { player } = campaign.flight;
    if (outcome === 'light' && distance(player, place) < STALL.metres)
      repairHull(player, STALL.hullPerSecond * TICK_SECONDS);
  },

  begin({ say }) {
    say('sighted');
    return {};
  },

  run: () => undefined,

  show: ({ place }) => ({
    props: [smoke(place)],
    cue: cueAt(place, BOARDING_METRES, { deed: 'board', words: 'board', options: [{ id: 'light' }, { id: 'strip' }] }),
  }),

  act({ effect, place }, option) {
    effect(option === 'light' ? 'ovenLit' : 'stripped', place);
    return option;
  },
});
