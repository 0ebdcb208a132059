import { expect, test } from 'vitest';
import { hashState } from '@/engine/sim/hash';
import { Recorder } from '@/engine/sim/recorder';
import { arcade } from '@/games/arcade/sim/game';
import { ArcadeStateSchema } from '@/games/arcade/sim/state';
import { openRecord, sealRecord } from '@/engine/save/envelope';
import { playBack, record } from './recorded-run';
import { LONG, seconds, seeds } from '@tests/space/sim/scenario';
import { versioned } from '@/engine/save/versions';

const RUNS = [['expert', 1], ['idle', 2], ...seeds(0, 4).map((seed) => ['novice', seed])];

test.each(RUNS)('the %s bot’s run on seed %i ends on one hash when saved and loaded at every tick', (skill, seed) => {
  // The short form stops in the second world, having been through every menu.
  const recording = record(skill, seed, (run) => !LONG && run.world !== 1);
  let run = recording.state;
  for (const command of recording.commands) {
    const loaded = openRecord(sealRecord(run), versioned(ArcadeStateSchema));
    expect(loaded.found).toBe('whole');
    run = loaded.value;
    arcade.step(run, command);
  }
  expect(hashState(run)).toBe(recording.hash);
});

test('one different command, or another seed, gives another hash', () => {
  const { state, commands, hash } = record('circler', 1);
  expect(hashState(playBack({ state, commands }))).toBe(hash);
  expect(hashState(playBack({ state, commands: commands.with(100, { ...commands[100], brake: true }) }))).not.toBe(
    hash,
  );
  expect(hashState(playBack({ state: arcade.create({ seed: 2 }), commands }))).not.toBe(hash);
});

test('the recorder keeps the last ten seconds or a little more, and they play back to the present', () => {
  const { state, commands } = record('circler', 1);
  const recorder = new Recorder(state);
  for (const command of commands) {
    recorder.record(state, command);
    arcade.step(state, command);
  }
  const recent = recorder.recent();
  expect(recent.commands.length).toBeGreaterThanOrEqual(seconds(10));
  expect(recent.commands.length).toBeLessThanOrEqual(seconds(15));
  expect(hashState(playBack(recent))).toBe(hashState(state));
});
