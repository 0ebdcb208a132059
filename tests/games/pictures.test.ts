// The pictures of cards, wares and jobs.

import { expect, test } from 'vitest';
import { DRAWINGS } from '@assets/sprites/3d';
import * as goods from '@assets/sprites/3d/goods';
import * as modules from '@assets/sprites/3d/modules';
import { pictureMarkup, pictureUrl } from '@/engine/ui/picture/picture';
import { model } from '@/engine/ui/picture/solids';
import { CARD_NAMES } from '@/games/arcade/content/cards';
import { CARD_SCENES } from '@/games/arcade/ui/card-scenes';
import { GOOD_NAMES } from '@/games/campaign/content/goods';
import { COUNTER_PICTURES, GOOD_PICTURES, JOB_PICTURES, WORKS_PICTURES } from '@/games/campaign/ui/shop/pictures';
import { GUN_NAMES } from '@/space/content/guns';
import { MODULE_NAMES } from '@/space/content/modules';
import { SHIP_NAMES } from '@/space/content/ships';
import { sceneOf } from '@/space/shop/ware-scenes';
import { SUPPLIES } from '@/space/sim/state';

const named = (kind, table) => Object.entries(table).map(([name, picture]) => [`${kind} ${name}`, picture]);
const PICTURES = [
  ...CARD_NAMES.map((name) => [`card ${name}`, { tone: [1, 1, 1], layers: CARD_SCENES[name] }]),
  ...[...GUN_NAMES, ...MODULE_NAMES, ...SUPPLIES, ...SHIP_NAMES].map((name) => [`ware ${name}`, sceneOf(name)]),
  ...GOOD_NAMES.map((name) => [`good ${name}`, GOOD_PICTURES[name]]),
  ...named('works', WORKS_PICTURES),
  ...named('job', JOB_PICTURES),
  ...named('counter', COUNTER_PICTURES),
];

/** Only a model's slabs have this dark outline. */
const MODEL_OUTLINE = /d='([^']*)' fill='#060a1a'/g;
const modelsIn = (picture) => [...pictureMarkup(picture).matchAll(MODEL_OUTLINE)].map(([, path]) => path).join();

test('every card and ware has a picture with a model in it, and no two have the same models in the same places', () => {
  const owners = new Map([['', 'a picture with no model']]);
  for (const [name, picture] of PICTURES) {
    const models = modelsIn(picture);
    expect(owners.get(models), name).toBeUndefined();
    owners.set(models, name);
  }
});

test('every picture is whole: its numbers are numbers, its gradients are defined, and it is the same each time', () => {
  for (const [name, picture] of PICTURES) {
    const markup = pictureMarkup(picture);
    expect(markup, name).not.toMatch(/NaN|Infinity|undefined|%/);
    const used = new Set([...markup.matchAll(/url\(#(\w+)\)/g)].map(([, id]) => id));
    expect(new Set([...markup.matchAll(/ id='(\w+)'/g)].map(([, id]) => id)), name).toEqual(used);
    expect(decodeURIComponent(new URL(pictureUrl(picture)).pathname).replace('image/svg+xml,', ''), name).toBe(markup);
  }
});

test('every drawing of the flight can be painted as a model', () => {
  for (const [name, drawing] of Object.entries(DRAWINGS))
    expect(pictureMarkup({ tone: [1, 1, 1], layers: model(drawing, [0, 0], 50) }), name).not.toMatch(/NaN|Infinity/);
});

test('the models that only pictures use are not built for the flight', () => {
  const flown = Object.values(DRAWINGS);
  expect(Object.values({ ...goods, ...modules }).filter((drawing) => flown.includes(drawing))).toEqual([]);
});
