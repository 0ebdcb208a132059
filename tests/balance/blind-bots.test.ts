// Knowing a world's law, or a flagship's method, has to be worth something.

import { expect, test } from 'vitest';
import { WORLDS } from '@/space/content/worlds';
import { mean, LONG_TIMEOUT, playWave } from './arcade-bot-runs';
import { LONG, seeds } from '@tests/space/sim/scenario';

/** A wave costs its time and its damage. At this rate a whole ship weighs about as much as a whole wave. */
const SECONDS_PER_DAMAGE = 0.2;
const CLEARLY = 1.3;

function costOf(trial, withheld) {
  // One seed can go by luck, as when no flare comes before a task is done, or a flagship vents beside the ship.
  const waves = seeds(3, 12).map((seed) => playWave({ ...trial, seed, withheld }));
  const [seconds, damage] = ['seconds', 'damage'].map((field) => mean(waves.map((wave) => wave[field])));
  if (LONG)
    console.info(
      `${trial.wave} ${trial.world} ${withheld ?? 'seeing'}: ${Math.round(seconds)} s, ${Math.round(damage)} damage`,
    );
  return seconds + damage * SECONDS_PER_DAMAGE;
}

test.each(WORLDS.map(({ key }, index) => [key, index + 1]).slice(1))(
  'in %s the expert does clearly worse if blind to the law',
  LONG_TIMEOUT,
  (_, world) => {
    const trial = { world, wave: 'task' };
    expect(costOf(trial, 'law')).toBeGreaterThan(costOf(trial) * CLEARLY);
  },
);

test.each(WORLDS.map(({ flagship }, index) => [flagship, index + 1]))(
  'against the %s it does clearly worse if blind to the method',
  LONG_TIMEOUT,
  (_, world) => {
    const trial = { world, wave: 'flagship' };
    expect(costOf(trial, 'method')).toBeGreaterThan(costOf(trial) * CLEARLY);
  },
);
