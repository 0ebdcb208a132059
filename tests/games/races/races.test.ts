import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { playToEnd } from '@/engine/sim/play-to-end';
import { racePilot } from '@/space/bot/race-pilot';
import { raceBot } from '@/games/races/bot/race-bot';
import { COURSES } from '@/games/races/content/courses';
import { courseOf, currentCourse } from '@/games/races/content/rulesets';
import { entrantsAt, RIVAL_CLASSES } from '@/space/content/rivals';
import { TUNINGS } from '@/space/content/tunings';
import { SHIPS } from '@/space/content/ships';
import { WORLDS } from '@/space/content/worlds';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { hashState } from '@/engine/sim/hash';
import { clamp, TURN, wrapAngle } from '@/engine/sim/maths';
import { distance, gap, offset } from '@/engine/sim/vector';
import { NO_COMMAND } from '@/space/sim/command';
import { SHADE_METRES } from '@/space/sim/features/flares';
import { lineUpRacers, ringRaceFeature } from '@/space/sim/features/ring-race';
import { speedOf } from '@/space/sim/motion';
import { teleport } from '@/space/sim/placement';
import { campaignGame } from '@/games/campaign/sim/game';
import { campaignScene } from '@/games/campaign/sim/scene';
import { circuitOf } from '@/games/campaign/sim/world/ring-race';
import { races, courseFlightSetup } from '@/games/races/sim/game';
import { ghostPositionAt, ghostOf, replayRaceLog } from '@/games/races/sim/ghost';
import { centreLineOf } from '@/games/races/sim/centre-line';
import { raceClockTicks, medalFor, RaceStateSchema } from '@/games/races/sim/state';
import { trackOf } from '@/games/races/sim/track';
import { CampaignStateSchema } from '@/games/campaign/save/schema';
import { DEFAULT_PROFILE } from '@/engine/save/profile';
import { cupMedalOf, progressAfter, raceProgress, retryRaceSetup } from '@/games/races/save/progress';
import { deepestOverlap, LONG, scenario, seconds, seeds } from '@tests/space/sim/scenario';
import { COURSE_NAMES, courseName } from '@/games/races/text/course-names';

const NUMBERED = COURSES.map((_, index) => [courseName(index + 1), index + 1]);

function raced(skill, setup) {
  const state = races.create(setup);
  playToEnd(races, state, raceBot(skill, setup.seed));
  return state;
}

test.each(NUMBERED)('on %s the expert wins gold in 30 to 90 s, and the novice finishes', (_, course) => {
  for (const seed of seeds(1, 6)) {
    const ticks = raceClockTicks(raced('expert', { seed, course, level: LEVEL_NAMES[seed % LEVEL_NAMES.length] }));
    expect(medalFor(currentCourse(course), ticks)).toBe('gold');
    expect(ticks).toBeGreaterThanOrEqual(seconds(30));
    expect(ticks).toBeLessThanOrEqual(seconds(90));
    const novice = raced('novice', { seed, course });
    expect(novice.place).not.toBeNull();
    expect(medalFor(currentCourse(course), raceClockTicks(novice))).not.toBe('gold');
  }
});

test('each world has a sprint, a slalom and a loop, and no two courses bend alike, even mirrored or backwards', () => {
  expect(COURSE_NAMES).toHaveLength(COURSES.length);
  expect(COURSES.map(({ world, kind }) => `${world} ${kind}`)).toEqual(
    WORLDS.flatMap((_, index) => ['sprint', 'slalom', 'loop'].map((kind) => `${index + 1} ${kind}`)),
  );
  const bends = COURSES.map((course) => {
    const line = centreLineOf(course);
    return Array.from({ length: 24 }, (_, step) =>
      wrapAngle(line.at((step + 1) / 25).direction - line.at(step / 25).direction),
    );
  });
  const apart = (a, b) => a.reduce((sum, bend, step) => sum + Math.abs(bend - b[step]), 0);
  const forms = (one) => [one, one.toReversed()].flatMap((way) => [way, way.map((bend) => -bend)]);
  const closest = bends.flatMap((a, index) =>
    bends.slice(index + 1).flatMap((b) => forms(b).map((form) => apart(a, form))),
  );
  expect(Math.min(...closest)).toBeGreaterThan(TURN / 4);
});

test.each(NUMBERED)('no rock of %s lies on a ring or on another rock', (_, course) => {
  const { rocks, lap } = trackOf(currentCourse(course));
  expect(
    rocks.filter((rock, index) => [...lap, ...rocks.slice(0, index)].some((other) => gap(rock, other) < 0)),
  ).toEqual([]);
});

test.each(NUMBERED.filter(([, course]) => courseOf(currentCourse(course)).world === 7))(
  'all along %s there is shade within two seconds of cruising',
  (_, course) => {
    const line = centreLineOf(courseOf(currentCourse(course)));
    const { rocks } = trackOf(currentCourse(course));
    const toShade = (at) =>
      Math.min(
        ...rocks.map(({ x, y, radius }) =>
          distance(at, {
            x: clamp(at.x, x - radius, x + radius),
            y: clamp(at.y, y - radius - SHADE_METRES, y - radius),
          }),
        ),
      );
    const metres = Array.from({ length: 200 }, (__, step) => toShade(line.at(step / 200)));
    expect(Math.max(...metres)).toBeLessThan(2 * SHIPS.scout.cruise);
  },
);

describe('a ring', () => {
  const NORTH = TURN / 4;
  const rings = [600, 1200, 1800].map((y) => ({ x: 0, y, radius: 90, direction: NORTH }));

  /** Flies straight from a place, and says what counted. */
  function cross(from, speed, ticks) {
    const race = { startTick: 0, racers: [{ id: 1, pilot: 'player', splits: [], missed: false, rival: null }] };
    const { player, fly, events } = scenario({}, { features: [ringRaceFeature({ rings }, race)] });
    teleport(player, from);
    player.vy = speed;
    fly({ y: Math.sign(speed) * 31, turbo: true }, ticks, () => (player.vy = speed));
    return {
      passed: race.racers[0].splits.length,
      misses: events('miss').length,
      clean: events('ring').map(({ clean }) => clean),
    };
  }

  test.each([500, 20_000])('counts when crossed at %i m/s, and is clean only in its middle', (speed) => {
    const ticks = Math.ceil(seconds(700 / speed));
    expect(cross({ x: 0, y: 0 }, speed, ticks)).toEqual({ passed: 1, misses: 0, clean: [true] });
    expect(cross({ x: 80, y: 0 }, speed, ticks)).toEqual({ passed: 1, misses: 0, clean: [false] });
  });

  test('does not count backwards', () => {
    expect(cross({ x: 0, y: 900 }, -500, seconds(1.5))).toMatchObject({ passed: 0, misses: 0 });
  });

  test('is missed at once by a ship that goes past it', () => {
    expect(cross({ x: 110, y: 0 }, 500, seconds(1.25))).toMatchObject({ passed: 0, misses: 1 });
  });

  test('does not count while the one before it is skipped', () => {
    expect(cross({ x: 0, y: 700 }, 500, seconds(3))).toMatchObject({ passed: 0, misses: 1 });
  });

  test('is flown to by a rival exactly as the player would fly on the same helm', () => {
    const [theirs, mine] = [0, 1].map(() => {
      const features = [];
      return { features, ...scenario({}, { features }) };
    });
    const race = lineUpRacers(theirs, rings[0], entrantsAt('overload', TUNINGS.original).slice(0, 1));
    const [rival] = theirs.state.crafts;
    // Neither of them is given a clean ring's fuel, which the lone player has no rings for.
    const far = [{ ...rings[0], x: 3000, y: 9000 }];
    theirs.features.push(ringRaceFeature({ rings: far }, Object.assign(race, { startTick: 0 })));
    teleport(theirs.player, { x: -5000, y: 0 });
    teleport(mine.player, rival);
    let burnt = 0;
    for (let tick = 0; tick < seconds(12); tick++) {
      theirs.fly();
      const { x, y, turbo, brake } = race.racers[1].rival.helm;
      burnt += Number(turbo);
      mine.fly({ x: x * 31, y: y * 31, turbo, brake });
    }
    expect(burnt).toBeGreaterThan(seconds(4));
    expect(distance(rival, mine.player)).toBeLessThan(1e-6);
  });
});

test.each(LONG ? NUMBERED : [NUMBERED[11], NUMBERED[12]])(
  'on %s no racer outruns the turbo or overlaps anything',
  (_, course) => {
    const state = races.create({ seed: 1, course, level: 'overload' });
    const bot = raceBot('expert', 1);
    const { cruise, turbo } = courseFlightSetup(state).rules.ships.scout;
    let [fastest, deepest] = [0, 0];
    while (state.place === null) {
      races.step(state, bot(state));
      fastest = Math.max(fastest, ...state.flight.crafts.map(speedOf));
      deepest = Math.max(deepest, deepestOverlap(state.flight));
    }
    expect(fastest).toBeGreaterThan(cruise);
    expect(fastest).toBeLessThanOrEqual(cruise * turbo + 1e-6);
    expect(deepest).toBeLessThanOrEqual(1);
  },
);

test('each level of rivals is quicker than the last, and they do miss rings', () => {
  let misses = 0;
  const [cadets, rookies, pros, aces] = RIVAL_CLASSES.map((level) => {
    const state = races.create({ seed: 1, course: 2, level });
    teleport(state.flight.player, offset(state.flight.player, Math.PI, 600));
    const rivals = state.race.racers.slice(1);
    while (
      rivals.some(({ splits }) => splits.length < trackOf(state).rings.length) &&
      raceClockTicks(state) < seconds(200)
    )
      misses += races.step(state, NO_COMMAND).filter(({ type }) => type === 'miss').length;
    return rivals.reduce((sum, { splits }) => sum + splits.at(-1), 0);
  });
  expect([aces < pros, pros < rookies, rookies < cadets, misses > 0]).toEqual([true, true, true, true]);
});

test('nobody moves in the countdown, and a pilot who never finishes is out after five minutes', () => {
  const state = races.create({ seed: 1, course: 1 });
  const grid = JSON.stringify([state.flight.player, ...state.flight.crafts].map(({ x, y }) => [x, y]));
  while (raceClockTicks(state) < 0) races.step(state, { ...NO_COMMAND, y: 31, turbo: true });
  expect(JSON.stringify([state.flight.player, ...state.flight.crafts].map(({ x, y }) => [x, y]))).toBe(grid);
  expect(playToEnd(races, state, () => NO_COMMAND)).toMatchObject({ outcome: 'lost', ticks: seconds(303), score: 0 });
});

test('a race flown again from its log, or resumed from a save, ends the same, and its ghost keeps to its path', () => {
  const setup = { seed: 7, course: 10 };
  const [state, bot] = [races.create(setup), raceBot('novice', 7)];
  const [places, commands] = [[], []];
  let saved;
  while (state.place === null) {
    if (state.flight.tick === 1001) saved = v.parse(RaceStateSchema, JSON.parse(JSON.stringify(state)));
    const command = bot(state);
    if (saved) commands.push(command);
    races.step(state, command);
    if (raceClockTicks(state) > 0) places.push({ ...races.status(state).player });
  }
  for (const command of commands) races.step(saved, command);
  expect([hashState(replayRaceLog(setup, state.log)), hashState(saved)]).toEqual([hashState(state), hashState(state)]);
  const ghost = ghostOf(state, 'Ada');
  const strays = places
    .map((place, tick) => distance(place, ghostPositionAt(ghost, tick + 1)))
    .toSorted((a, b) => a - b);
  expect(strays[Math.floor(strays.length * 0.95)]).toBeLessThan(8);
});

test('the profile keeps the better run, and a cup takes six wins', () => {
  const [slow, quick] = ['novice', 'expert'].map((skill) => raced(skill, { seed: 4, course: 1 }));
  const after = (...runs) =>
    runs.reduce((profile, run) => ({ ...profile, ...progressAfter(run, profile) }), raceProgress.read(DEFAULT_PROFILE));
  for (const profile of [after(slow, quick), after(quick, slow)]) {
    expect(profile.races[1]).toMatchObject({ ghost: { ticks: raceClockTicks(quick) }, beaten: 'normal' });
    expect(retryRaceSetup({ ...slow, ghost: after(slow).races[1].ghost }, profile).ghost.ticks).toBe(
      raceClockTicks(quick),
    );
  }
  const wins = [1, 2, 3, 4, 5, 6].map((course) => ({ ...quick, course }));
  expect([after(...wins.slice(1)), after(...wins)].map((profile) => cupMedalOf(profile, 0))).toEqual([
    undefined,
    'silver',
  ]);
});

test('a new player meets the Cadets, whose cup is a ribbon and takes nothing from a cup already won', () => {
  const winning = (rivals, before) =>
    [1, 2, 3, 4, 5, 6].reduce(
      (progress, course) => ({ ...progress, ...progressAfter({ ...win, course, level: rivals }, progress) }),
      before,
    );
  const [win, fresh] = [raced('expert', { seed: 1, course: 1, level: 'cadet' }), raceProgress.read(DEFAULT_PROFILE)];
  expect(fresh.rivals).toBe('cadet');
  expect([fresh, winning('chill', fresh)].map((before) => cupMedalOf(winning('cadet', before), 0))).toEqual([
    'ribbon',
    'bronze',
  ]);
});

test('a ghost kept from older rules still flies, unverified, and one from a link is raced again with its seed', () => {
  const run = raced('expert', { seed: 9, course: 1 });
  const [now, before] = [run, { ...run, rules: run.rules - 1 }].map((one) => ({
    ...raceProgress.read(DEFAULT_PROFILE),
    ...progressAfter(one, raceProgress.read(DEFAULT_PROFILE)),
  }));
  expect(retryRaceSetup(run, before).ghost).toEqual({ ...retryRaceSetup(run, now).ghost, verified: false });
  expect(retryRaceSetup(run, now).ghost.verified).toBe(true);
  const ghost = ghostOf(run, 'Your best');
  expect(retryRaceSetup({ ...run, ghost }, now)).toEqual({
    ruleset: 'second',
    seed: 9,
    course: 1,
    level: 'normal',
    ghost,
  });
});

describe('in the campaign', () => {
  const IDLE = { ...NO_COMMAND, order: null };

  function entered(world) {
    const campaign = campaignGame.create({ seed: 1, world });
    teleport(campaign.flight.player, circuitOf(world)[0]);
    campaignGame.step(campaign, { ...IDLE, order: { type: 'dock' } });
    expect(campaign.flight.crafts.filter(({ kind }) => kind === 'rival')).toHaveLength(3);
    return campaign;
  }

  function race(campaign, { handicap = 0 } = {}) {
    for (const rival of campaign.flight.crafts) rival.slowedTicks = handicap;
    const pilot = racePilot('expert', 1);
    const { player } = campaign.flight;
    const results = [];
    for (let tick = 0; campaign.visit.race && tick < seconds(90); tick++) {
      player.hull = player.maxHull;
      const events = campaignGame.step(campaign, { ...pilot(campaignScene(campaign)), order: null });
      results.push(...events.filter(({ own }) => own?.type === 'raced').map(({ own }) => own));
      if (tick === 300) v.parse(CampaignStateSchema, JSON.parse(JSON.stringify(campaign)));
    }
    return results;
  }

  test.each(WORLDS.map(({ key }, index) => [key, index + 1]))('%s has a race that can be finished', (_, world) => {
    const campaign = entered(world);
    expect(race(campaign)).toHaveLength(1);
    expect(campaign.flight.crafts.filter(({ kind }) => kind === 'rival')).toEqual([]);
  });

  test('only the first win pays', () => {
    const campaign = entered(1);
    const [first] = race(campaign, { handicap: seconds(8) });
    teleport(campaign.flight.player, circuitOf(1)[0]);
    campaign.flight.kit.turboFuel = 1;
    campaignGame.step(campaign, { ...IDLE, order: { type: 'dock' } });
    expect([first, ...race(campaign, { handicap: seconds(8) })]).toMatchObject([
      { place: 1, salvage: 150 },
      { place: 1, salvage: 0 },
    ]);
  });

  test('a pilot who dies has left the race, and is towed like any other', () => {
    const campaign = entered(1);
    campaign.flight.player.hull = 0;
    campaignGame.step(campaign, IDLE);
    expect([campaign.visit.race, campaign.flight.player.hull]).toEqual([null, 0]);
  });
});
