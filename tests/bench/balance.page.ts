// Bundled into a blank page by bench.ts.

import { playOut } from '../../src/bots/play-out';
import { flightBot, SKILLS } from '../../src/bots/skills';
import { arcade } from '../../src/modes/arcade/game';
import { arcadeScene } from '../../src/modes/arcade/mission';
import { median } from './ranks';

function play(skill, seed) {
  const run = arcade.create({ seed });
  return { ...playOut(arcade, run, flightBot(skill, seed, arcadeScene)), ...run.tally };
}

function playBots(seeds) {
  return SKILLS.map((skill) => {
    const runs = Array.from({ length: seeds }, (_, index) => play(skill, index + 1));
    return {
      skill,
      won: runs.filter(({ outcome }) => outcome === 'won').length,
      seconds: Math.round(median(runs.map(({ ticks }) => ticks / 60))),
      damage: Math.round(median(runs.map(({ damageTaken }) => damageTaken))),
    };
  });
}

Object.assign(window, { playBots });
