import * as fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { seconds } from '@/engine/sim/ticks';
import { towersBot } from '@/games/towers/bot/bots';
import { GROUND_KINDS, GROUNDS } from '@/games/towers/content/ground';
import editor from '@/games/towers/editor';
import meta from '@/games/towers/meta';
import { countOf, DesignSchema, MAX_STANDING_PIECES } from '@/games/towers/sim/design';
import { faultOf } from '@/games/towers/sim/design-faults';
import { towers } from '@/games/towers/sim/game';
import { TowersStateSchema } from '@/games/towers/sim/state';
import { LONG, SEEDED } from '@tests/space/sim/scenario';
import { designOf, playUntilHeldOrLost } from './scenario';

/** Squares are given from the top left, as the board has them. */
const draw = (design, tool, ...squares) =>
  editor
    .tools(design)
    .find(({ id }) => id === tool)
    .apply(
      design,
      squares.map(([x, y]) => ({ x: x * 40 + 20, y: y * 40 + 20 })),
    );
const rowsOf = ({ cells }, count) => cells.match(/.{8}/g).slice(0, count);

test('the blank design is held in under five minutes, even with no wave called early', () => {
  const expert = towersBot('expert', 1);
  const patient = (seen) => {
    const { order } = expert(seen);
    return { order: order?.type === 'wave' && seen.wave > 0 ? null : order };
  };
  const state = playUntilHeldOrLost(patient, { seed: 1, design: editor.blank() });
  expect([towers.status(state).outcome, state.wave, state.tick < seconds(300)]).toEqual(['won', 6, true]);
  expect([editor.describeEnd(state), meta.describeSave(state)[1]]).toEqual(['Held, with 20 lives left', 'Custom map']);
});

test.each([
  ['noWay', ['S==o===E']],
  ['onlyThroughSandstone', ['S==%===E', 'o']],
  ['tooShort', ['S===E', 'o']],
  ['nowhereToBuild', ['S======E', '', '', 'oooo']],
  ['nowhereToBuild', ['S......E']],
])('%s is said of %j, and no game or save begins on it', (id, rows) => {
  const design = designOf(3, rows);
  expect(faultOf(design).id).toBe(id);
  expect(() => towers.create({ seed: 1, design })).toThrow(v.ValiError);
  expect(v.is(TowersStateSchema, { ...towers.create({ seed: 1 }), design })).toBe(false);
});

describe('the tools', () => {
  test('a road drawn on the slant can be walked, and passes under the portals', () => {
    const { design } = draw(designOf(1, ['So', '', '', '___E']), 'road', [0, 0], [3, 3]);
    expect([faultOf(design), countOf(design.cells, 'road')]).toEqual([null, 5]);
  });

  test('a portal moves, and changes places with the other', () => {
    const before = designOf(1, ['S======E']);
    const rows = [3, 7].map((x) => rowsOf(draw(before, 'entrance', [x, 0]).design, 1)[0]);
    expect(rows).toEqual(['===S===E', 'E======S']);
  });

  test('a current flows the way that it is drawn, and a tap turns it', () => {
    const { design } = draw(designOf(2, ['S______E']), 'south', [1, 0], [3, 0], [3, 1], [2, 1]);
    expect(rowsOf(design, 2)).toEqual(['S>>v___E', '__<<____']);
    expect(rowsOf(draw(design, 'south', [3, 0]).design, 1)).toEqual(['S>><___E']);
  });

  test('pieces stop at their limit, and say so', () => {
    const { design, note } = draw(designOf(4, ['S======E']), 'pylon', [0, 1], [7, 1], [7, 11], [0, 11]);
    expect([countOf(design.cells, 'pylon'), note]).toEqual([MAX_STANDING_PIECES, 'A map holds 20 of these at most.']);
  });

  test('any strokes and settings keep the schema, and a link short', () => {
    const point = fc.record({ x: fc.integer({ min: 0, max: 320 }), y: fc.integer({ min: 0, max: 480 }) });
    const edit = fc.record({
      choice: fc.nat(),
      setting: fc.nat(7),
      stroke: fc.array(point, { minLength: 1, maxLength: 4 }),
    });
    const editing = (edits) => {
      let design = editor.blank();
      for (const { choice, setting, stroke } of edits) {
        const [tools, chosen] = [editor.tools(Object.freeze(design)), editor.settings[setting]];
        design = chosen
          ? chosen.write(design, choice % chosen.choices.length)
          : tools[choice % tools.length].apply(design, stroke).design;
        expect(hashState(v.parse(DesignSchema, design))).toBe(hashState(design));
      }
      expect(deflateSync(strToU8(JSON.stringify(design))).length).toBeLessThan(200);
    };
    fc.assert(fc.property(fc.array(edit, { minLength: 10, maxLength: 40 }), editing), SEEDED);
  });
});

test('a mutated design is refused, or plays to an end and can be saved all the way', () => {
  const letter = fc.constantFrom(...GROUND_KINDS.map((ground) => GROUNDS[ground].letter), 'x', '');
  const mutant = fc.record({
    world: fc.integer({ min: 1, max: 9 }),
    waves: fc.nat(4),
    changes: fc.array(fc.tuple(fc.nat(95), letter), { maxLength: 30, size: 'max' }),
  });
  const outcomes = new Set();
  const playing = ({ changes, ...choices }) => {
    const cells = ['S', ...'.'.repeat(94).split(''), 'E'].map(
      (cell, index) => new Map<number, string>(changes).get(index) ?? cell,
    );
    const design = { length: 0, strength: 2, ...choices, cells: cells.join('') };
    if (!v.is(DesignSchema, design) || faultOf(design)) return void outcomes.add('refused');
    const [state, novice] = [towers.create({ seed: 1, design }), towersBot('novice', 1)];
    while (towers.status(state).outcome === 'playing' && state.tick < seconds(1800)) {
      towers.step(state, novice(state));
      if (state.tick % 1000 === 0) v.parse(TowersStateSchema, state);
    }
    outcomes.add(towers.status(state).outcome);
  };
  fc.assert(fc.property(mutant, playing), { ...SEEDED, numRuns: LONG ? 400 : 60 });
  expect(outcomes).toEqual(new Set(['refused', 'won', 'lost']));
});
