import { deflateRawSync } from 'node:zlib';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { meteredStep } from '@/engine/sim/work-meter';
import { rowsOfRunLevel } from '@/games/breaker/content/run-levels';
import editor from '@/games/breaker/editor';
import meta from '@/games/breaker/meta';
import { rules } from '@/games/breaker/rules';
import { DESIGN_CELLS, DESIGN_PERKS, DesignSchema, faultOfDesign, rowsOfDesign } from '@/games/breaker/sim/design';
import { breaker } from '@/games/breaker/sim/game';
import { BreakerStateSchema } from '@/games/breaker/sim/state';
import { LONG, seconds, SEEDED } from '@tests/space/sim/scenario';
import { isInside, scenarioOf } from './scenario';

const designOf = (rows, more = {}) => ({
  ...(editor.blank() as { world: number; perk: null; mirrored: boolean }),
  cells: rows
    .map((row) => row.padEnd(11, '.'))
    .join('')
    .padEnd(DESIGN_CELLS, '.'),
  ...more,
});
const at = (column, row) => ({ x: 72 * column + 36, y: 72 + 36 * row + 18 });
const TOOLS = editor.tools(editor.blank());
const use = (id, design, ...stroke) => TOOLS.find((tool) => tool.id === id).apply(design, stroke);
const topRow = ({ design }) => rowsOfDesign(design)[0];
const play = (rows, more?) => scenarioOf(breaker.create({ seed: 1, design: designOf(rows, more) }));

describe('tools', () => {
  test('a quick stroke paints every cell that it crosses, and its image when mirrored', () => {
    expect(topRow(use('colour3', designOf([]), at(0, 0), at(3, 0)))).toBe('gggg.......');
    expect(topRow(use('steel', designOf([], { mirrored: true }), at(1, 0), at(2, 0)))).toBe('.##.....##.');
    expect(topRow(use('empty', designOf(['r#*0']), at(1, 0), at(3, 0)))).toBe('r..........');
  });

  test('plating goes from one hit to three and back, survives a new colour, and says when it met no brick', () => {
    let edit = { design: designOf(['rG#']) as unknown };
    const rows = [1, 2, 3].map(() => topRow((edit = use('plate', edit.design, at(0, 0), at(3, 0)))).slice(0, 4));
    expect(rows).toEqual(['RG#.', '03#.', 'rg#.']);
    expect(topRow(use('colour4', designOf(['0R#']), at(0, 0), at(2, 0)))).toBe('4Bb........');
    expect(use('plate', designOf(['#']), at(0, 0)).note).toBe('Only a coloured brick can be plated.');
  });

  test('any strokes and settings keep the schema', () => {
    const point = fc.record({
      x: fc.double({ min: -50, max: 850, noNaN: true }),
      y: fc.double({ min: -50, max: 780, noNaN: true }),
    });
    const strokes = fc.array(
      fc.tuple(
        fc.constantFrom(...TOOLS),
        fc.array(point, { minLength: 1 }),
        fc.constantFrom(...editor.settings),
        fc.nat(),
      ),
    );
    const keepsSchema = fc.property(strokes, (steps) => {
      let design = editor.blank();
      for (const [tool, stroke, setting, number] of steps) {
        const choice = number % setting.choices.length;
        design = setting.write(tool.apply(Object.freeze(design), stroke).design, choice);
        expect([setting.read(design), v.parse(DesignSchema, design)]).toEqual([choice, design]);
      }
    });
    fc.assert(keepsSchema, SEEDED);
  });
});

test.each([
  ['nothing', [], 'empty'],
  ['only steel', ['###'], 'empty'],
  ['a brick in a box', ['.#.', '#r#', '.#.'], 'sealed'],
  ['a brick over a steel floor', ['r', '###########'], 'sealed'],
  ['a bomb in a box', ['.#.r', '#*#', '.#.'], 'sealed'],
  ['a box that is open to the roof', ['#r#', '###'], undefined],
  ['a floor with a brick for a door', ['r', '##########0'], undefined],
  ['a box that a bomb reaches across its corner', ['.#.', '#r#', '.#*'], undefined],
])('%s: %j has the fault %s', (_name, rows, id) => {
  expect(faultOfDesign(designOf(rows))?.id).toBe(id);
});

test('the board marks the brick that is sealed', () => {
  const design = designOf(['r#.', '#r#', '.#.']);
  expect(editor.locateFault(faultOfDesign(design), design)).toEqual(at(1, 1));
});

test('a bad design is refused, and a full one is small', () => {
  const design = designOf(rowsOfRunLevel('nebula'));
  const changes = [
    { cells: 'r' },
    { cells: '@'.repeat(DESIGN_CELLS) },
    { cells: 'r'.repeat(1e6) },
    { world: 9 },
    { perk: 'net' },
  ];
  expect(changes.filter((change) => v.is(DesignSchema, { ...design, ...change }))).toEqual([]);
  expect(deflateRawSync(JSON.stringify(design)).length).toBeLessThan(200);
});

describe('a run on a design', () => {
  test('is that one level, with its perk, and pays for time and lives', () => {
    const scores = [0, 10].map((wasted) => {
      const game = play(['.....r'], { perk: 'ember' });
      expect([game.state.perks.ranks, meta.describeSave(game.state)]).toEqual([
        { ember: 2 },
        ['Brick Breaker', 'Custom level'],
      ]);
      if (wasted) game.miss();
      game.state.parTicks -= seconds(wasted);
      game.hit(game.state.bricks[0]);
      expect(game.state.outcome).toBe('won');
      return game.state.score;
    });
    expect(scores[0] - scores[1]).toBeCloseTo(1000 + 10 * 50, -2);
  });

  test('never drops the bonus that skips a level', () => {
    const { state, hit, throwBall, play: step } = play(['r....r']);
    const [spare, brick] = state.bricks;
    const dropped = new Set();
    for (let count = 0; count < 4000 + seconds(11); count++) {
      state.bricks = [spare, { ...brick }];
      if (count < 4000) hit(brick);
      else {
        throwBall(400, 400, 45);
        step();
      }
      for (const { type } of state.bonuses.splice(0)) dropped.add(type);
    }
    expect(dropped).toEqual(new Set([11, 12, 13, 14, 15, 16, 18]));
  });

  test('brings back a ball that is lost among steel, at no cost', () => {
    const { state, throwBall, play: step } = play(['', '###########', '.....r']);
    throwBall(400, 1050, 40);
    step({}, seconds(10));
    expect(state).toMatchObject({ lives: 3, balls: [{ stuck: true }] });
  });

  test('plays, whatever the design, unless it is refused', () => {
    const marks = fc.constantFrom('r.', '#.r', '##.*0', '*', '#####.R', 'roygbpROYGBP012345#*.');
    const cells = marks.chain((some) =>
      fc.string({ unit: fc.constantFrom(...some.split('')), minLength: DESIGN_CELLS, maxLength: DESIGN_CELLS }),
    );
    let played = 0;
    const plays = fc.property(cells, fc.constantFrom(null, ...DESIGN_PERKS), fc.nat(), (drawn, perk, seed) => {
      let design = designOf([], { cells: drawn, perk });
      // A random design is seldom free of sealed bricks, so they are taken away as a maker would.
      for (let fault = faultOfDesign(design); fault?.id === 'sealed'; fault = faultOfDesign(design))
        design = use('empty', design, editor.locateFault(fault, design)).design as typeof design;
      if (faultOfDesign(design)) return;
      const [state, novice] = [breaker.create({ seed, design }), rules.bot('novice', seed)];
      while (state.tick < seconds(15) && state.outcome === 'playing') {
        meteredStep(breaker, state, novice(state));
        if (state.balls.some((ball) => state.bricks.some((brick) => isInside(ball, brick))))
          throw new Error('A ball is inside a brick.');
      }
      expect(v.is(BreakerStateSchema, state)).toBe(true);
      played++;
    });
    fc.assert(plays, { ...SEEDED, numRuns: LONG ? 400 : 25 });
    expect(played).toBeGreaterThan(20);
  }, 120_000);
});
