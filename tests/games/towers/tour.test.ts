import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PROFILE } from '@/engine/save/profile';
import { seconds } from '@/engine/sim/ticks';
import { DESIGN_WAVES } from '@/games/towers/content/design-choices';
import { GROUNDS, isPiece } from '@/games/towers/content/ground';
import { FIRST_TOUR_COURSE, STARS_FOR_TOWER, TOUR } from '@/games/towers/content/tour';
import { CREEPS } from '@/games/towers/content/units';
import { parseWaves, WAVE_TICKS } from '@/games/towers/content/waves';
import meta from '@/games/towers/meta';
import { rules } from '@/games/towers/rules';
import { chosenSetup, profileAfter, TOUR_PROGRESS_FORMAT } from '@/games/towers/save/progress';
import { addCreep } from '@/games/towers/sim/creeps';
import { PlayableDesignSchema } from '@/games/towers/sim/design-faults';
import { towers } from '@/games/towers/sim/game';
import { courseMap } from '@/games/towers/sim/map';
import { availableTowers, whyRefused } from '@/games/towers/sim/orders';
import { PIECE_LINES } from '@/games/towers/text/laws';
import { TOUR_NAMES } from '@/games/towers/text/maps';
import { nextOpeningText } from '@/games/towers/text/stars';
import { designOf, towersScenario } from './scenario';

const LAST_COURSE = TOUR.at(-1).course;
const profileWith = (stars, course?) => ({
  ...DEFAULT_PROFILE,
  progress: { towers: { stars } },
  courses: course ? { towers: course } : {},
});
const held = (setup, lives) => ({ ...towers.create({ seed: 1, ...setup }), wave: 18, cleared: 18, lives });

describe('the maps', () => {
  test('follow the classic six, two to a world, each with a layout, waves and a name of its own', () => {
    expect(TOUR.map(({ world }) => world)).toEqual([1, 2, 3, 4, 5, 6, 7, 8].flatMap((world) => [world, world]));
    for (const part of ['layout', 'waves']) expect(new Set(TOUR.map((stop) => stop[part])).size).toBe(16);
    expect(meta.courses.slice(6)).toEqual(TOUR.map(({ id }) => TOUR_NAMES[id]));
  });

  test.each(TOUR)('$id could be made in the editor, and has its own world’s pieces and no others', (stop) => {
    const design = designOf(stop.world, stop.layout.split(/\s+/));
    expect(v.is(PlayableDesignSchema, design)).toBe(true);
    const { grounds } = courseMap(stop.course);
    expect(grounds.some(isPiece)).toBe(true);
    expect(grounds.map((ground) => GROUNDS[ground].letter).toSorted()).toEqual(design.cells.split('').toSorted());
  });

  test('every wave has come in before the next begins, which would drop the rest of it', () => {
    const waves = [...TOUR, ...DESIGN_WAVES].flatMap((row) => parseWaves(row.waves));
    const ticksOf = (wave) =>
      wave.reduce((sum, [kind, count]) => sum + count * seconds(CREEPS[kind].spawnGapSeconds), 0);
    expect(waves).toHaveLength(21 * 18);
    expect(waves.filter((wave) => !(ticksOf(wave) < WAVE_TICKS))).toEqual([]);
  });

  test('armour is three times as thick from the map on which every player has the rail', () => {
    const armourOn = ({ course }) => addCreep(towers.create({ seed: 1, course }), 'brute', 2).armour;
    expect(TOUR.map(armourOn)).toEqual([...Array(8).fill(3), ...Array(8).fill(9)]);
  });

  test('each piece’s line fits the panel', () => {
    expect(Object.values(PIECE_LINES).filter((line) => line().length > 50)).toEqual([]);
  });

  test('no wave follows the last, and holding that wins and stops the game', () => {
    const { state, step, run, until } = towersScenario(FIRST_TOUR_COURSE, { wave: 17, cleared: 17, lives: 1000 });
    step({ type: 'wave' });
    run(WAVE_TICKS * 2);
    expect([state.wave, whyRefused(state, { type: 'wave' }).reason]).toEqual([18, 'lastWave']);
    for (const creep of state.creeps) creep.hull = 0;
    until(() => towers.status(state).outcome === 'won');
    const ended = structuredClone(state);
    run(5);
    expect(state).toEqual(ended);
  });
});

describe('stars', () => {
  test('two on each map open the next, and the last tower opens before the last map', () => {
    for (const [index, { starsToOpen }] of TOUR.entries()) expect(starsToOpen).toBeLessThanOrEqual(index * 2);
    expect(Math.max(...Object.values(STARS_FOR_TOWER))).toBeLessThan(TOUR.at(-1).starsToOpen);
  });

  test('a new player begins on the first map with two towers, and cannot build a third', () => {
    const state = towers.create({ seed: 1, ...chosenSetup(DEFAULT_PROFILE) });
    expect([state.course, availableTowers(state)]).toEqual([FIRST_TOUR_COURSE, ['laser', 'missile']]);
    const refusal = whyRefused(state, { type: 'build', kind: 'frost', column: 0, row: 10 });
    expect(refusal).toEqual({ reason: 'withheld', amount: 2 });
  });

  test('a classic map has every tower, whatever the stars', () => {
    expect(towers.create({ seed: 1, ...chosenSetup(profileWith({}, 3)) })).toMatchObject({ course: 3, withheld: [] });
  });

  test.each([
    [1, 1],
    [9, 1],
    [10, 2],
    [17, 2],
    [18, 3],
  ])('%i lives earn %i', (lives, stars) => {
    const change = profileAfter(held(chosenSetup(DEFAULT_PROFILE), lives), DEFAULT_PROFILE);
    expect(change.progress.towers).toEqual({ stars: { quayside: stars } });
  });

  test('a worse game, an unfinished one, a classic map and a design change nothing', () => {
    const profile = profileWith({ quayside: 2 });
    const setup = chosenSetup(profileWith({ quayside: 2 }, FIRST_TOUR_COURSE));
    const design = designOf(1, ['S======E', 'o']);
    const states = [
      held(setup, 5),
      { ...held(setup, 20), cleared: 17 },
      { ...held({}, 20), cleared: 30 },
      held({ design }, 20),
    ];
    expect(states.map((state) => profileAfter(state, profile))).toEqual([null, null, null, null]);
  });

  test('what opens next is named', () => {
    expect([0, 1, 3, 26, 28].map(nextOpeningText)).toEqual([
      '1 more star opens Dry Dock',
      '1 more star opens the Frost tower',
      '2 more stars open the Flak tower',
      '2 more stars open Broken Ring',
      'Every map and tower is open',
    ]);
  });

  test('an import keeps the best of both, and refuses a fourth star', () => {
    const { merge, schema } = TOUR_PROGRESS_FORMAT;
    const merged = merge({ stars: { quayside: 3, gyre: 1 } }, { stars: { gyre: 2, sink: 1, quayside: 1 } });
    expect(merged).toEqual({ stars: { quayside: 3, gyre: 2, sink: 1 } });
    expect([rules.formats.progress.schema, v.is(schema, { stars: { gyre: 4 } })]).toEqual([schema, false]);
  });
});

describe('a link', () => {
  const setupOf = (result) => {
    const parsed = v.parse(rules.challenge.schema, { game: 'towers', seed: 5, score: 9, ...result });
    return rules.challenge.accept(parsed, { name: 'Ada', sameRules: true }).setup;
  };

  test('to a locked map is played, earns no stars, and leaves Start on the player’s own next map', () => {
    const state = held(setupOf({ course: LAST_COURSE, withheld: [] }), 20);
    const profile = profileWith({ quayside: 1 }, LAST_COURSE);
    expect([state.course, profileAfter(state, profile)]).toEqual([LAST_COURSE, null]);
    expect(chosenSetup(profile).course).toBe(FIRST_TOUR_COURSE + 1);
  });

  test('gives its sender’s towers, and earns stars only with towers that the receiver has', () => {
    const earns = (withheld) => {
      const state = held(setupOf({ course: FIRST_TOUR_COURSE, withheld }), 20);
      expect(state.withheld).toEqual(withheld);
      return profileAfter(state, DEFAULT_PROFILE) !== null;
    };
    expect([earns(['frost', 'arc', 'flak', 'rail']), earns(['rail'])]).toEqual([true, false]);
  });

  test.each([['catapult'], Array(6).fill('laser')].map((list) => [list]))(
    'that withholds %j is refused',
    (withheld) => {
      expect(() => setupOf({ course: FIRST_TOUR_COURSE, withheld })).toThrow(v.ValiError);
    },
  );
});
