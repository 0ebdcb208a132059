// The story's set pieces, marks and landmarks, as they are painted.

import { expect, test, vi } from 'vitest';
import { DRAWINGS, worldKeyOfDrawing } from '@assets/sprites/3d';
import { outlinesOf } from '@assets/sprites/outlines';
import { earlyCampaign } from '@/games/campaign/devtools/fixtures';
import { CRAFTS } from '@/space/content/crafts';
import { distance, offset } from '@/engine/sim/vector';
import { addCraft, addRaider } from '@/space/sim/spawn';
import { campaignScene } from '@/games/campaign/sim/scene';
import { LAMP_BEAM_METRES } from '@/games/campaign/view/monuments';
import { SPRITE_SHAPE } from '@/engine/render/shaders/sprite';
import { LAYER_HEIGHT, Sprites } from '@/engine/render/sprites';
import { watchScene } from '@tests/space/view/fake-renderer';

const MARKS = ['tuning', 'exit', 'lode', 'scan', 'searchlight', 'tether', 'strike', 'lock', 'slot', 'lunge', 'temper'];
const LIGHTS = ['job', 'lamp', 'lane', 'picket', 'memorial'];

/** The ship alone in the sky, and whatever `fill` puts beside it. */
function sky(fill) {
  const scene = { ...campaignScene(earlyCampaign()), marks: [], landmarks: [] };
  Object.assign(scene.flight, { rocks: [], crafts: [] });
  const near = (metres) => offset(scene.flight.player, 0, metres);
  const add = (model, metres) => addCraft({ state: scene.flight, rules: scene.rules }, model, near(metres));
  const mark = (kind, at, rest) =>
    scene.marks.push({ kind, x: at.x, y: at.y, radius: 100, share: 0, direction: 1, metres: 200, ...rest });
  const made = fill({ scene, near, add, mark });
  const view = watchScene(() => scene);
  view.tick();
  return { view, made, scene };
}

function cornersOf(hull) {
  const { radius, parts } = DRAWINGS[hull.name];
  const scale = hull.radius / radius;
  return parts
    .flatMap((part) => outlinesOf(part).flat())
    .map(([across, along]) =>
      offset(offset(hull, hull.heading, along * scale), hull.heading - Math.PI / 2, across * scale),
    );
}

test.each(MARKS)('a %s mark shows how far on it is by its shape, and not by colour alone', (kind) => {
  const pictures = (kind === 'slot' ? [0, 1] : [0, 0.5, 1]).map((share) => {
    const { quads } = sky(({ near, mark }) => mark(kind, near(150), { share })).view.draw();
    expect(quads.flatMap((quad) => Object.values(quad)).every(Number.isFinite)).toBe(true);
    return JSON.stringify(quads);
  });
  expect(new Set(pictures).size).toBe(pictures.length);
});

test('a lode shouts from seven tenths of its heat', () => {
  const arrows = (share) =>
    sky(({ near, mark }) => mark('lode', near(150), { share }))
      .view.draw()
      .quads.filter(({ shape }) => shape === SPRITE_SHAPE.arrow).length;
  expect(arrows(0.7)).toBeGreaterThan(arrows(0.69));
});

test.each(['leviathan', 'robot', 'convoy', 'relay', 'hulk'])(
  'the %s moves, in drawings that every world has built',
  (model) => {
    const { view } = sky(({ add }) => add(model, 200));
    const parts = () =>
      view.draw().hulls.filter(({ name }) => name !== model && name in DRAWINGS && !/^scout|Gun$/.test(name));
    const before = parts();
    for (let tick = 0; tick < 20; tick++) view.tick();
    expect(parts()).not.toEqual(before);
    expect(view.draw().hulls.filter(({ name }) => !(name in DRAWINGS) || worldKeyOfDrawing(name))).toEqual([]);
  },
);

function beastWith(share, metres = 300) {
  return sky(({ add, mark }) => {
    const beast = add('leviathan', metres);
    mark('temper', beast, { radius: beast.radius * 1.35 });
    mark('lunge', beast, { share });
    return beast;
  });
}

test.each([0, 1])('law 1: with a gape of %i, the Leviathan looks no larger than it is', (share) => {
  const { view, made } = beastWith(share);
  let reach = 0;
  for (let tick = 0; tick < 120; tick++) {
    view.tick();
    if (tick % 8 !== 0) continue;
    const limbs = view.draw().hulls.filter(({ name }) => name.startsWith('leviathan'));
    reach = Math.max(reach, ...limbs.flatMap(cornersOf).map((corner) => distance(corner, made)));
  }
  expect(reach / CRAFTS.leviathan.radius).toBeGreaterThan(1);
  expect(reach / CRAFTS.leviathan.radius).toBeLessThan(1.37);
});

test('the Leviathan gapes as it shows a lunge', () => {
  const gape = (share) => {
    const { hulls } = beastWith(share).view.draw();
    const [left, right] = hulls.filter(({ name }) => name.endsWith('Jaw'));
    return left.heading - right.heading;
  };
  expect(gape(1)).toBeGreaterThan(gape(0) + 0.7);
});

test('an upright phone shows the ship and all of the Leviathan from as far as it lunges', () => {
  const { view, made } = beastWith(0, 560);
  for (let tick = 0; tick < 30; tick++) view.tick();
  expect(view.camera.sees(made, -made.radius)).toBe(true);
  expect(view.camera.sees(offset(made, 0, -560), -60)).toBe(true);
});

function landmark(kind, metres, radius = 90) {
  return sky(({ scene, near }) => {
    scene.landmarks.push({ kind, ...near(metres), radius, label: '', lit: true });
    return near(metres);
  });
}

test.each(LIGHTS)('law 1: a %s is light, with no hull', (kind) => {
  const [bare, lit] = [sky(() => null).view.draw(), landmark(kind, 150).view.draw()];
  expect(lit.hulls).toEqual(bare.hulls);
  expect(lit.quads.length).toBeGreaterThan(bare.quads.length + 5);
});

test('a lamp’s beams are painted while the lamp is far off the screen', () => {
  const wedges = ({ view }) => view.draw().quads.filter(({ shape }) => shape === SPRITE_SHAPE.wedge).length;
  expect(wedges(landmark('lamp', 1000))).toBeGreaterThan(wedges(sky(() => null)));
});

test('a lamp shows no beams while a flagship is about', () => {
  const { view, scene } = landmark('lamp', 200);
  const beams = () => view.draw().quads.filter(({ length }) => length === LAMP_BEAM_METRES);
  expect(beams()).not.toEqual([]);
  addRaider({ state: scene.flight, rules: scene.rules }, 'tollkeeper', offset(scene.flight.player, 2, 300));
  expect(beams()).toEqual([]);
});

test('a station’s new ring stays inside its shield', () => {
  const { view, made } = landmark('wing', 250, 165);
  const modules = view.draw().hulls.filter(({ name }) => name === 'wingModule');
  const reach = Math.max(...modules.flatMap(cornersOf).map((corner) => distance(corner, made)));
  expect(reach).toBeGreaterThan(CRAFTS.station.radius);
  expect(reach).toBeLessThan(CRAFTS.station.radius * 1.26);
});

test('a job’s name is painted only once its hoop is on the screen', () => {
  const names = (beyondEdge) => {
    const { view, scene } = sky(() => {});
    view.draw();
    const at = offset(view.camera, 0, view.camera.halfWidth + beyondEdge);
    scene.landmarks.push({ ...at, kind: 'job', radius: 90, label: 'Go', lit: true });
    const text = vi.spyOn(Sprites.prototype, 'text');
    view.draw();
    const painted = text.mock.calls.map(([, words]) => words);
    text.mockRestore();
    return painted;
  };
  expect(names(-20)).toContain('Go');
  expect(names(20)).not.toContain('Go');
});

test('a name is painted over the rocks, and thins out for a ship that flies through it', () => {
  const painted = (shipMetres) => {
    const { view } = sky(({ scene, near }) => {
      scene.landmarks.push({ ...near(150), kind: 'ruin', radius: 40, label: 'Outpost', lit: false });
      addRaider({ state: scene.flight, rules: scene.rules }, 'chaser', near(shipMetres));
    });
    const names = [];
    const text = vi.spyOn(Sprites.prototype, 'text').mockImplementation(function (...[, words, , alpha]) {
      names.push({ words, alpha, height: this.height });
    });
    view.draw();
    text.mockRestore();
    return names;
  };
  expect(painted(-150)).toEqual([{ words: 'Outpost', alpha: 1, height: LAYER_HEIGHT.over }]);
  expect(painted(170)[0].alpha).toBeLessThan(0.2);
});
