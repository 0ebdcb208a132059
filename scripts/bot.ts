// Plays a game without a browser, and prints how it went as one line of JSON.

import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { playOut } from '../src/bots/play-out';
import { flightBot, SKILLS } from '../src/bots/skills';
import { arcade } from '../src/modes/arcade/game';
import { arcadeScene } from '../src/modes/arcade/mission';

const USAGE = `Usage: npm run -s bot -- arcade [--seed N] [--level normal] [--skill ${SKILLS.join('|')}]`;
const SEED = 'The seed must be a whole number from 0 to 4294967295.';

const REQUEST = v.object({
  games: v.strictTuple([v.literal('arcade', 'The game must be arcade.')], 'Name one game.'),
  seed: v.optional(v.pipe(v.string(), v.digits(SEED), v.toNumber(), v.maxValue(2 ** 32 - 1, SEED)), '1'),
  level: v.optional(v.literal('normal', 'The arcade has one level: normal.')),
  course: v.optional(v.never('The arcade has no courses.')),
  skill: v.optional(v.picklist(SKILLS, `The skill must be one of ${SKILLS.join(', ')}.`), 'expert'),
});

function readRequest(): v.InferOutput<typeof REQUEST> {
  const text = { type: 'string' } as const;
  try {
    const options = { seed: text, level: text, course: text, skill: text };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return v.parse(REQUEST, { ...values, games: positionals });
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : ''}\n${USAGE}`);
    return process.exit(1);
  }
}

const { seed, skill } = readRequest();
console.log(JSON.stringify(playOut(arcade, arcade.create({ seed }), flightBot(skill, seed, arcadeScene))));
