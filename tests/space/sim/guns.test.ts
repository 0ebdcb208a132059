import { expect, test } from 'vitest';
import { dummyAt, lost, raiderAt, rockAt, scenario, seconds } from './scenario';

const armed = (things) => scenario(things, { armed: true });

test('the guns fire by themselves at the nearest raider, out to about 290 m', () => {
  const { near, far, fly } = armed({ near: dummyAt(50, 150), far: dummyAt(-50, 280) });
  fly({}, seconds(2));
  expect([lost(near) > 0, lost(far)]).toEqual([true, 0]);
  const reaches = (metres) => {
    const { raider, fly: wait } = armed({ raider: dummyAt(0, metres) });
    wait({}, seconds(2));
    return lost(raider) > 0;
  };
  expect([reaches(290), reaches(320)]).toEqual([true, false]);
});

test('they lead a crossing raider', () => {
  const { raider, fly, events } = armed({ raider: raiderAt('dummy', -150, 220, { vx: 250, hull: 1000 }) });
  fly({}, seconds(0.8));
  const fired = events('fire').length;
  fly({}, seconds(0.4));
  expect(fired).toBeGreaterThan(5);
  expect(events('hit', raider).length).toBeGreaterThanOrEqual(fired);
});

test('they hit hardest ahead of the nose', () => {
  const damageAt = (y) => {
    const { raider, fly } = armed({ raider: dummyAt(0, y) });
    fly({}, seconds(2));
    return lost(raider);
  };
  expect(damageAt(-200) / damageAt(200)).toBeCloseTo(0.45);
});

test('they prefer a raider in the clear to a nearer one behind a rock', () => {
  const { rock, clear, fly } = armed({
    rock: rockAt('asteroid', 0, 100),
    hidden: dummyAt(0, 180),
    clear: dummyAt(-260, 0),
  });
  fly({}, seconds(2));
  expect([lost(rock), lost(clear) > 0]).toEqual([0, true]);
});

test('they prefer any raider to a nearer one whose front shield is in the way', () => {
  const { open, fly, events } = armed({ shielded: raiderAt('bulwark', 0, 130), open: dummyAt(-260, 0) });
  fly({}, seconds(1));
  expect([events('deflect'), lost(open) > 0]).toEqual([[], true]);
});

test.each([
  ['raider', dummyAt(0, -250)],
  ['rock', rockAt('asteroid', 0, -250)],
])('a tap on a %s takes them off a nearer raider, until a tap on nothing', (_, place) => {
  const { near, tapped, fly } = armed({ near: dummyAt(0, 100), tapped: place });
  fly({ aim: tapped.id }, seconds(2));
  expect([lost(near), lost(tapped) > 0]).toEqual([0, true]);
  fly({ aim: 0 }, seconds(1));
  expect(lost(near)).toBeGreaterThan(0);
});

test('they go back to choosing when what was aimed at is gone', () => {
  const { near, tapped, kit, fly } = armed({ near: dummyAt(0, 100), tapped: dummyAt(0, -250, 5) });
  fly({ aim: tapped.id }, seconds(2));
  expect([kit.aimedId, lost(near) > 0]).toEqual([0, true]);
});

test('an aim at something far off is kept, and the guns guard the ship on the way', () => {
  const { near, far, kit, fly } = armed({ near: dummyAt(0, 100), far: rockAt('ore', 2500, 0) });
  fly({ aim: far.id }, seconds(1));
  expect([kit.aimedId, lost(near) > 0]).toEqual([far.id, true]);
});
