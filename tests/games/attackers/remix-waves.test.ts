// Watches and listens to the expert's game of Remix, as it is shown to a player.

import { beforeAll, describe, expect, test } from 'vitest';
import { DRAWINGS } from '@assets/sprites/3d';
import { CALLS } from '@/games/attackers/audio/remix-sounds';
import { ENEMIES } from '@/games/attackers/content/remix/enemies';
import { LEADER_TEXT } from '@/games/attackers/text/remix';
import { createEventPresenter } from '@/games/attackers/ui/event-presenter';
import { modelOf } from '@/games/attackers/view/remix/drawings';
import { paintRemix } from '@/games/attackers/view/remix/paint';
import { sceneryOfRemixWave } from '@/games/attackers/view/scenery';
import { loadPlaces } from '@/space/view/world-environments';
import { recordingContext } from '@tests/engine/cabinet/recording-context';
import { watchCabinet } from '@tests/engine/cabinet/watch-cabinet';
import { seconds } from '@tests/space/sim/scenario';
import { ofType, playAs, remixScenario } from './scenario';

const FIRST_WAVES = Array.from({ length: 15 }, (_, index) => index + 1);
/** What was seen and heard in each wave, from wave 1. */
const waves = FIRST_WAVES.map(() => ({ events: [], banners: [], advice: [], sounds: new Set(), frames: [] }));

beforeAll(async () => {
  await loadPlaces();
  const { state } = remixScenario();
  const cabinet = watchCabinet(sceneryOfRemixWave(1));
  let wave;
  const present = createEventPresenter(state, {
    effects: cabinet.view.effects,
    toasts: { push: ({ title }) => wave.advice.push(title) },
    showBanner: (banner) => wave.banners.push(banner),
    playSound: (sound) => wave.sounds.add(sound),
  });
  playAs('expert', state, {
    done: () => !(wave = waves[state.batch - 1]),
    watch(events) {
      events.forEach(present);
      wave.events.push(...events.map((event) => ({ ...event, tick: state.tick })));
      if (state.tick % 20 > 0) return;
      cabinet.advance(1 / 3);
      wave.frames.push(new Set(cabinet.draw((canvas) => paintRemix(canvas, state)).hulls.map(({ name }) => name)));
    },
  });
}, 60_000);

/** What `read` finds in a wave and in none before it. */
function newIn(number, read) {
  const earlier = new Set(waves.slice(0, number - 1).flatMap(read));
  return read(waves[number - 1]).filter((one) => !earlier.has(one));
}

test.each(FIRST_WAVES)('wave %i names on its banner a kind with a new attack, drawing and sound', (number) => {
  const { events, banners, advice } = waves[number - 1];
  const [{ kind }] = ofType(events, 'wave');
  const attacks = newIn(number, (wave) => ofType(wave.events, 'strike').map(({ attack }) => attack));
  expect(banners).toEqual([`Wave ${number}: ${LEADER_TEXT[kind].name()}`]);
  expect(advice).toEqual([LEADER_TEXT[kind].advice()]);
  expect(ofType(events, 'strike').some((strike) => strike.kind === kind && attacks.includes(strike.attack))).toBe(true);
  expect(newIn(number, ({ frames }) => frames.flatMap((frame) => [...frame]))).toContain(modelOf(kind));
  expect(newIn(number, ({ sounds }) => [...sounds])).toContain(CALLS[kind]);
});

test('no two drawings and no two calls are alike', () => {
  for (const table of [sceneryOfRemixWave(1).drawings, CALLS])
    expect(new Set(Object.values(table).map((one) => JSON.stringify(one))).size).toBe(Object.keys(table).length);
});

test('each model drawn is loaded under a name of its own, and a frame leaves half the draw calls to its world', () => {
  const { drawings, buildStructure } = sceneryOfRemixWave(1);
  const frames = waves.flatMap((wave) => wave.frames);
  const loaded = [DRAWINGS, drawings, buildStructure()].flatMap((models) => Object.keys(models));
  expect(loaded.filter((name, index) => loaded.indexOf(name) !== index)).toEqual([]);
  expect(frames.flatMap((frame) => [...frame]).filter((name) => name !== 'fragment' && !loaded.includes(name))).toEqual(
    [],
  );
  expect(Math.max(...frames.map(({ size }) => size))).toBeLessThanOrEqual(24);
});

describe.each([
  [5, 'matriarch'],
  [10, 'serpent'],
  [15, 'overseer'],
])('wave %i: the %s', (number, kind) => {
  const own = (type) => ofType(waves[number - 1].events, type).filter((event) => event.kind === kind);

  test('tells each attack at least 0.4 s ahead', () => {
    const tells = own('tell');
    expect(own('strike').length).toBeGreaterThan(4);
    own('strike').forEach(({ attack, tick }, index) => {
      expect([tells[index].attack, tick - tells[index].tick >= seconds(0.4)]).toEqual([attack, true]);
    });
  });

  test('has three phases, each with an attack that it has not made before, and its death earns a ship', () => {
    const starts = own('phase').map(({ tick }) => tick);
    const firstUses = own('tell')
      .filter((tell, index, all) => all.findIndex(({ attack }) => attack === tell.attack) === index)
      .map(({ tick }) => tick);
    expect(new Set(firstUses.map((tick) => starts.filter((start) => start <= tick).length))).toEqual(
      new Set([0, 1, 2]),
    );
    const { state } = remixScenario({ wave: number });
    const events = [];
    state.ship.safeTicks = 1e6;
    playAs('expert', state, { done: () => state.batch > number, watch: (some) => events.push(...some) });
    expect([ofType(events, 'bossDowned').length, state.lives]).toEqual([1, 4]);
  });

  test('has a health bar, which empties from the right', () => {
    const { state, play } = remixScenario({ wave: number });
    play({}, seconds(4));
    const fillMiddleAt = (share) => {
      const { drawn, context } = recordingContext();
      state.enemies.find((enemy) => enemy.kind === kind).hull = ENEMIES[kind].hull * share;
      paintRemix(context, state);
      return drawn.findLast(({ what }) => what === 'plate').x;
    };
    expect([fillMiddleAt(1), fillMiddleAt(0.5) < 90]).toEqual([112, true]);
  });
});
