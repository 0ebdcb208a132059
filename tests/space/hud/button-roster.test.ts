// When a button comes, goes and is introduced.

import { expect, test } from 'vitest';
import { seconds } from '@/engine/sim/ticks';
import { ButtonRoster, FADE_TICKS, INTRODUCTION_TICKS } from '@/space/hud/button-roster';

/** Runs a roster at the HUD's rate, and returns each presence that the first of the buttons went through. */
function run(roster, ticks, useful, teaching = false) {
  const seen = [];
  for (let tick = 0; tick < ticks; tick += 6) {
    for (let step = 0; step < 6; step++) roster.tick();
    for (const [action, value] of Object.entries(useful)) roster.note(action, value);
    roster.introduce(teaching);
    const presence = roster.presenceOf(Object.keys(useful)[0]);
    if (presence !== seen.at(-1)) seen.push(presence);
  }
  return seen;
}

test('a button that can act from the start is there at once, and one that comes later takes no press at first', () => {
  expect(run(new ButtonRoster(), 6, { emp: true })).toEqual(['shown']);
  const roster = new ButtonRoster();
  expect(run(roster, 60, { emp: false })).toEqual(['waiting']);
  expect(run(roster, FADE_TICKS - 6, { emp: true })).toEqual(['arriving']);
  expect(run(roster, 6, { emp: true })).toEqual(['shown']);
});

test('a button does not flicker with its cause, and fades once that has stayed away', () => {
  const roster = new ButtonRoster();
  for (let turn = 0; turn < 5; turn++)
    expect([...run(roster, 6, { emp: true }), ...run(roster, seconds(9), { emp: false })]).toEqual(['shown', 'shown']);
  expect(run(roster, seconds(2), { emp: false })).toEqual(['shown', 'leaving', 'waiting']);
  expect(run(roster, seconds(1), { emp: true })).toEqual(['arriving', 'shown']);
});

test('the brake stays once the ship has moved', () => {
  const roster = new ButtonRoster();
  run(roster, 6, { brake: true });
  expect(run(roster, seconds(60), { brake: false })).toEqual(['shown']);
});

test('unmet buttons are introduced once, one at a time, when they can act and no other hint shows', () => {
  const roster = new ButtonRoster();
  for (const action of ['emp', 'stasis', 'repair']) roster.unmet.add(action);
  const fight = { pulse: true, emp: true, stasis: true, repair: false };
  const after = (ticks, teaching = false) => (run(roster, ticks, fight, teaching), roster.introduced.value);
  expect(after(60, true)).toBeNull();
  expect([after(INTRODUCTION_TICKS), after(INTRODUCTION_TICKS), after(INTRODUCTION_TICKS)]).toEqual([
    'emp',
    'stasis',
    null,
  ]);
  expect([...roster.unmet]).toEqual(['repair']);
});
