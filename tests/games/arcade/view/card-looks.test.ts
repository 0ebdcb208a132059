// The cards' looks, drawn on a fake renderer.

import { beforeAll, expect, test } from 'vitest';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { offset } from '@/engine/sim/vector';
import { CARD_NAMES, CARDS, EVOLUTION_NAMES } from '@/games/arcade/content/cards';
import { arcadeScene } from '@/games/arcade/sim/scene';
import { drawCards, loadCardLooks, loadedCardLooks } from '@/games/arcade/view/cards';
import { addRaider } from '@/space/sim/spawn';
import { seconds } from '@tests/space/sim/scenario';
import { watchScene } from '@tests/space/view/fake-renderer';
import { copies } from '../cards/card-claims';
import { playing, runAt, TOUGH } from '../run-scenario';

beforeAll(() => loadCardLooks());

/** A few frames of a ship that flies among tough raiders, with its cards' looks or without. */
function framesOf(cards) {
  const run = runAt({ cards });
  const game = playing(run);
  const { rules } = arcadeScene(run);
  Object.assign(game.player, TOUGH);
  for (let index = 0; index < 5; index++)
    Object.assign(addRaider({ state: game.state, rules }, 'shooter', offset(game.player, index * 1.3, 170)), TOUGH);
  const watch = (options) => watchScene(() => arcadeScene(run), { calm: false, ...options });
  const views = {
    bare: watch({}),
    ground: watch({ paintUnderlay: (frame) => drawCards(frame, run, 'underlay') }),
    whole: watch({
      looks: loadedCardLooks,
      paintUnderlay: (frame) => drawCards(frame, run, 'underlay'),
      paintLandmarks: (frame) => drawCards(frame, run),
    }),
  };
  return Array.from({ length: 6 }, () => {
    game.fly({ y: 20 }, seconds(0.35));
    return Object.fromEntries(
      Object.entries(views).map(([name, view]) => {
        view.tick();
        return [name, view.draw(0.5)];
      }),
    );
  });
}

const isFinite = (thing) => Object.values(thing).every((value) => typeof value !== 'number' || Number.isFinite(value));
const orbsIn = ({ quads }) => quads.filter(({ shape }) => shape === SPRITE_SHAPE.orb).length;

test.each(CARD_NAMES)('%s paints only finite things, and nothing in the shape of a hostile shot', (card) => {
  for (const { bare, whole } of framesOf(copies(card, CARDS[card].ranks.length))) {
    expect([...whole.quads, ...whole.hulls, ...whole.lights].filter((thing) => !isFinite(thing))).toEqual([]);
    expect(orbsIn(whole)).toBe(orbsIn(bare));
  }
});

test.each(EVOLUTION_NAMES)('%s has a look and a sound of its own', (card) => {
  const soundOf = (name) => loadedCardLooks()[name]?.waveSound ?? loadedCardLooks()[name]?.sound;
  expect(CARD_NAMES.filter((other) => soundOf(other) === soundOf(card))).toEqual([card]);
  expect(framesOf([card]).some(({ bare, whole }) => whole.quads.length !== bare.quads.length)).toBe(true);
});

test.each(['thunderhead', 'blizzard', 'meteorShower'])('the clouds of %s lie under every tell and mark', (card) => {
  const clouds = ({ quads }) => quads.flatMap(({ shape }, index) => (shape === SPRITE_SHAPE.puff ? [index] : []));
  const view = framesOf([card]).at(-1);
  const added = view.ground.quads.length - view.bare.quads.length;
  expect(clouds(view.ground).length).toBeGreaterThan(10);
  expect(clouds(view.whole)).toEqual(clouds(view.ground));
  expect(view.ground.quads.slice(clouds(view.ground)[0] + added)).toEqual(
    view.bare.quads.slice(clouds(view.ground)[0]),
  );
});
