import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PROFILE } from '@/engine/save/profile';
import { hashState } from '@/engine/sim/hash';
import { distance, gap } from '@/engine/sim/vector';
import { raceBot } from '@/games/races/bot/race-bot';
import {
  BLANK_DESIGN,
  BOARD_METRES,
  CourseDesignSchema,
  DESIGN_LIMITS,
  DIGITS,
  readMarks,
} from '@/games/races/content/course-design';
import editor from '@/games/races/editor';
import { addMarks, addRocks, drawLine, erase, placeRings } from '@/games/races/editor/edits';
import { rules } from '@/games/races/rules';
import { isChosenRace, newRaceSetup, progressAfter, raceProgress } from '@/games/races/save/progress';
import { dailyDesign } from '@/games/races/sim/design/daily';
import { faultOf } from '@/games/races/sim/design/faults';
import { layoutOf, pruned } from '@/games/races/sim/design/layout';
import { races } from '@/games/races/sim/game';
import { raceClockTicks, RaceStateSchema } from '@/games/races/sim/state';
import { offsetSideways } from '@/games/races/sim/track-parts';
import { roadOf } from '@/games/races/view/road';
import { NO_COMMAND } from '@/space/sim/command';
import { speedOf } from '@/space/sim/motion';
import { LONG, seconds, SEEDED, seeds } from '@tests/space/sim/scenario';
import { flown } from './jittery-race';
import { cluttered, scribbled, SCRIBBLES } from './scribbles';

const at = (x, y) => ({ x, y });
const STRAIGHT = drawLine(BLANK_DESIGN, [at(-1600, 0), at(1600, 0)]).design;
const countOf = (design, kind) => readMarks(design.marks).filter((mark) => mark.kind === kind).length;
const FRESH = raceProgress.read(DEFAULT_PROFILE);

describe('a line', () => {
  test.each(Object.keys(SCRIBBLES))('from a careless %s is nearly always a course of at most 20 km', (kind) => {
    const designs = seeds(60, 1000).map((seed) => scribbled(kind, seed));
    const faults = designs.flatMap((design) => faultOf(design)?.id ?? []);
    expect(faults.length).toBeLessThanOrEqual(designs.length * 0.05);
    expect(faults.filter((id) => id !== 'short')).toEqual([]);
    const tracks = designs.map((design) => layoutOf(design).track);
    expect(Math.max(...tracks.map(({ line, laps }) => line.metres * laps))).toBeLessThan(20_400);
    if (kind === 'loop') expect(designs.filter(({ loop }) => loop).length).toBeGreaterThan(designs.length * 0.9);
  });

  test('is a sprint if it is open, is carried on from its end, and survives a stray tap', () => {
    expect(layoutOf(STRAIGHT).track).toMatchObject({ laps: 1, line: { loop: false } });
    const padded = addMarks(STRAIGHT, [at(-600, 0)], 'pad').design;
    const longer = drawLine(padded, [at(1550, 0), at(1550, 1500)]).design;
    expect(layoutOf(longer).track.line.metres).toBeGreaterThan(4000);
    expect([faultOf(longer), countOf(longer, 'pad')]).toEqual([null, 1]);
    expect(drawLine(STRAIGHT, [at(0, 900)])).toEqual({ design: STRAIGHT, refusal: 'drag' });
  });

  test('that cannot be raced says why', () => {
    const short = drawLine(BLANK_DESIGN, [at(0, 0), at(900, 0)]).design;
    const offBoard = { ...STRAIGHT, line: STRAIGHT.line + 'H'.repeat(20) };
    const designs = [BLANK_DESIGN, short, offBoard, { ...STRAIGHT, loop: true }, { ...STRAIGHT, marks: '' }];
    expect(designs.map((design) => faultOf(design).id)).toEqual(['blank', 'short', 'offBoard', 'join', 'ringGap']);
  });
});

test('a tap adds a ring, moves it aside or removes it, and the eraser takes what it touches', () => {
  const { poses, marks } = layoutOf(STRAIGHT);
  const [rings, first] = [marks.length, poses[marks[0].knot]];
  expect(countOf(placeRings(STRAIGHT, [poses[marks[0].knot + 1]]).design, 'ring')).toBe(rings + 1);
  expect(countOf(placeRings(STRAIGHT, [first]).design, 'ring')).toBe(rings - 1);
  expect(readMarks(placeRings(STRAIGHT, [offsetSideways(first, 150)]).design.marks)[0].side).toBe(1);
  const rocky = addRocks(STRAIGHT, [at(-1000, 900), at(1000, 900)]).design;
  expect(layoutOf(rocky).rocks.length).toBeGreaterThan(8);
  expect(erase(rocky, [at(-1100, 900), at(1100, 900)]).design).toEqual(STRAIGHT);
  expect(addRocks(STRAIGHT, [first]).refusal).toBe('noRoom');
});

test.each([
  [2, ({ hazards }) => hazards.gyres],
  [3, ({ rocks }) => rocks],
  [4, ({ hazards }) => hazards.fences],
  [5, ({ rocks }) => rocks],
  [6, ({ rocks }) => rocks.filter(({ kind }) => kind === 'ice')],
  [7, ({ rocks }) => rocks],
  [8, ({ hazards }) => hazards.holes],
])('world %i has a hazard of its own, which can be erased', (world, partsOf) => {
  const bare = { ...STRAIGHT, world };
  const { design } = addMarks(bare, [at(0, 100)], 'hazard');
  expect(partsOf(layoutOf(design).track).length).toBeGreaterThan(0);
  expect(erase(design, [layoutOf(design).marks.at(-1).at]).design).toEqual(bare);
});

test('a boost pad throws the player past the turbo’s speed, and rivals steer for one at the track’s side', () => {
  const { poses } = layoutOf(STRAIGHT);
  const design = addMarks(addMarks(STRAIGHT, [poses[2]], 'pad').design, [offsetSideways(poses[8], 120)], 'pad').design;
  const [, aside] = layoutOf(design).track.pads;
  const [race, bot] = [races.create({ seed: 1, design, level: 'normal' }), raceBot('expert', 1)];
  const boosts = [];
  while (race.flight.tick < seconds(16))
    for (const { own } of races.step(race, bot(race)))
      if (own?.type === 'boost') boosts.push({ ...own, speed: speedOf(race.flight.player) });
  expect(boosts.find(({ byPlayer }) => byPlayer).speed).toBeGreaterThan(600);
  expect(boosts.filter((boost) => !boost.byPlayer && distance(boost, aside) === 0).length).toBeGreaterThanOrEqual(2);
});

test('any strokes of any tools keep the schema, change nothing in place, and leave a lane between all rocks', () => {
  const along = fc.integer({ min: 0, max: BOARD_METRES - 1 });
  const stroke = fc.array(fc.record({ x: along, y: along }), { minLength: 1, maxLength: 6 });
  const step = fc.record({ tool: fc.nat(5), stroke, world: fc.option(fc.nat(7), { freq: 2 }) });
  fc.assert(
    fc.property(fc.noBias(fc.array(step, { minLength: 4, maxLength: 12 })), (steps) => {
      let design = editor.blank();
      for (const [index, { tool, stroke: points, world }] of steps.entries()) {
        if (world !== null) design = editor.settings[0].write(design, world);
        const tools = editor.tools(design);
        design = tools[index === 0 ? 0 : tool % tools.length].apply(Object.freeze(design), points).design;
        expect(v.parse(CourseDesignSchema, design)).toEqual(design);
      }
      expect(pruned(design)).toEqual(design);
      const { rocks, lap } = layoutOf(design).track;
      for (const [index, rock] of rocks.entries()) {
        expect(rocks.slice(0, index).every((other) => gap(rock, other) > 72)).toBe(true);
        expect(lap.every((ring) => gap(rock, ring) > 0)).toBe(true);
      }
    }),
    { ...SEEDED, numRuns: LONG ? 300 : 25 },
  );
});

test('a design that has been tampered with is refused, or plays and can be drawn', () => {
  const change = fc.tuple(
    fc.constantFrom('line', 'marks', 'rocks'),
    fc.nat(100),
    fc.nat(2),
    fc.constantFrom('', '.', 'H', 'g', 'd', ...DIGITS),
  );
  const originals = [1, 2, 3].map(cluttered);
  let played = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...originals),
      fc.nat(9),
      fc.array(change, { maxLength: 3 }),
      (original, world, changes) => {
        const design = { ...original, world };
        for (const [field, index, lost, added] of changes)
          design[field] = design[field].slice(0, index) + added + design[field].slice(index + lost);
        if (!v.is(CourseDesignSchema, design) || faultOf(design)) {
          expect(() => races.create({ seed: 1, design })).toThrow(v.ValiError);
          return;
        }
        const race = races.create({ seed: 1, design });
        while (race.flight.tick < seconds(6)) races.step(race, { ...NO_COMMAND, x: 31 });
        expect(v.is(RaceStateSchema, JSON.parse(JSON.stringify(race)))).toBe(true);
        expect(roadOf(layoutOf(design).track).stations.length).toBeGreaterThan(0);
        played++;
      },
    ),
    { ...SEEDED, numRuns: LONG ? 500 : 90 },
  );
  expect(played).toBeGreaterThan(10);
  const huge = ['line', 'marks', 'rocks'].map((field) => ({ ...STRAIGHT, [field]: '.'.repeat(1e7) }));
  const crowded = { ...STRAIGHT, marks: 'e'.repeat(DESIGN_LIMITS.pad + 1) };
  expect([...huge, crowded].some((design) => v.is(CourseDesignSchema, design))).toBe(false);
});

test('a race on a design resumes from its save, and leaves the player’s progress alone', () => {
  const design = cluttered(5);
  const [race, bot] = [races.create({ seed: 1, design, course: 9 }), raceBot('expert', 1)];
  while (race.flight.tick < seconds(8)) races.step(race, bot(race));
  const saved = v.parse(RaceStateSchema, JSON.parse(JSON.stringify(race)));
  while (race.place === null) {
    const command = bot(race);
    for (const state of [race, saved]) races.step(state, command);
  }
  expect(hashState(saved)).toBe(hashState(race));
  expect([rules.design.designOf(race), progressAfter(race, FRESH)]).toEqual([design, null]);
});

describe('the daily course', () => {
  const days = Array.from({ length: 40 }, (_, index) =>
    new Date(Date.UTC(2026, 11, 20 + index)).toISOString().slice(0, 10),
  );

  test('has a new line and a new world every day, and a date always gives the same', () => {
    const designs = days.map(dailyDesign);
    expect(designs.filter((design) => !v.is(CourseDesignSchema, design) || faultOf(design))).toEqual([]);
    expect(new Set(designs.map(({ line }) => line)).size).toBe(days.length);
    expect(designs.filter(({ world }, index) => world === designs[index - 1]?.world)).toEqual([]);
    expect(new Set(designs.map(({ loop }) => loop)).size).toBe(2);
    // Links name a course by its date, and hold designs, so neither what a date gives nor how it is laid out may change.
    expect(hashState(designs.map((design) => [design, layoutOf(design).track]))).toBe('69e08517');
  });

  test('has a best of its own, and is neither a shelf’s design nor the first course', () => {
    const [day, other] = days;
    const race = flown({ seed: 1, ...newRaceSetup(FRESH, { course: 1, day }) }, raceBot('expert', 1));
    const progress = { ...FRESH, ...progressAfter(race, FRESH) };
    const venues = [{ course: 1, day }, { course: 1, day: other }, { course: 1 }];
    expect(venues.map((venue) => newRaceSetup(progress, venue).ghost?.ticks)).toEqual([
      raceClockTicks(race),
      undefined,
      undefined,
    ]);
    expect(venues.map((venue) => isChosenRace(race, progress, venue))).toEqual([true, false, false]);
    expect(rules.design.designOf(race)).toBeNull();
    expect(rules.formats.progress.merge(FRESH, progress).days).toEqual(progress.days);
  });
});
