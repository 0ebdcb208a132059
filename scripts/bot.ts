// Plays a game without a browser, and prints how it went as one line of JSON.

import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { campaignBot, campaignTrial, campaignTicks } from '../src/bots/campaign';
import { playOut, type Result } from '../src/bots/play-out';
import { flightBot, SKILLS, type Skill } from '../src/bots/skills';
import { arcade } from '../src/modes/arcade/game';
import { arcadeScene } from '../src/modes/arcade/mission';

const GAMES = ['arcade', 'campaign'] as const;

const PLAYS: Record<(typeof GAMES)[number], (skill: Skill, seed: number) => Result> = {
  arcade: (skill, seed) => playOut(arcade, arcade.create({ seed }), flightBot(skill, seed, arcadeScene)),
  campaign: (skill, seed) =>
    playOut(campaignTrial, campaignTrial.create({ seed }), campaignBot(skill, seed), campaignTicks),
};

const USAGE = `Usage: npm run -s bot -- ${GAMES.join('|')} [--seed N] [--level normal] [--skill ${SKILLS.join('|')}]`;
const SEED = 'The seed must be a whole number from 0 to 4294967295.';

const REQUEST = v.object({
  games: v.strictTuple([v.picklist(GAMES, `The game must be one of ${GAMES.join(', ')}.`)], 'Name one game.'),
  seed: v.optional(v.pipe(v.string(), v.digits(SEED), v.toNumber(), v.maxValue(2 ** 32 - 1, SEED)), '1'),
  level: v.optional(v.literal('normal', 'There is one level: normal.')),
  course: v.optional(v.never('This game has no courses.')),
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

const {
  games: [game],
  seed,
  skill,
} = readRequest();
console.log(JSON.stringify(PLAYS[game](skill, seed)));
