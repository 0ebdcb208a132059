// Plays a game without a browser, and prints how it went as one line of JSON.

import { parseArgs } from 'node:util';
import * as v from 'valibot';
import type { GameRules } from '@/engine/game/rules';
import { BOT_SKILLS } from '@/engine/sim/bot-skill';
import { LEVEL_NAMES } from '@/engine/sim/game';
import { playToEnd } from '@/engine/sim/play-to-end';
import { GAME_NAMES, loadRules } from './game-rules';

const USAGE = `Usage: npm run -s bot -- ${GAME_NAMES.join('|')} [--seed N] [--level ${LEVEL_NAMES.join('|')}] [--course N] [--skill ${BOT_SKILLS.join('|')}]`;
const BAD_SEED = 'The seed must be a whole number from 0 to 4294967295.';

const RequestSchema = v.object({
  games: v.strictTuple([v.picklist(GAME_NAMES, `The game must be one of ${GAME_NAMES.join(', ')}.`)], 'Name one game.'),
  seed: v.optional(v.pipe(v.string(), v.digits(BAD_SEED), v.toNumber(), v.maxValue(2 ** 32 - 1, BAD_SEED)), '1'),
  level: v.optional(v.picklist(LEVEL_NAMES, `The level must be one of ${LEVEL_NAMES.join(', ')}.`), 'normal'),
  course: v.optional(v.pipe(v.string(), v.digits('The course must be a whole number.'), v.toNumber())),
  skill: v.optional(v.picklist(BOT_SKILLS, `The skill must be one of ${BOT_SKILLS.join(', ')}.`), 'expert'),
});

async function readRequest(): Promise<v.InferOutput<typeof RequestSchema> & { rules: GameRules }> {
  const text = { type: 'string' } as const;
  try {
    const options = { seed: text, level: text, course: text, skill: text };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const request = v.parse(RequestSchema, { ...values, games: positionals });
    const rules = await loadRules(request.games[0]);
    const { levels = false, courses = 0 } = rules.trial ?? {};
    if (request.level !== 'normal' && !levels) throw new Error('This game has one level: normal.');
    if (request.course === undefined || (request.course >= 1 && request.course <= courses))
      return { ...request, rules };
    throw new Error(courses === 0 ? 'This game has no courses.' : `The course must be from 1 to ${courses}.`);
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : ''}\n${USAGE}`);
    return process.exit(1);
  }
}

const { rules, seed, skill, course, level } = await readRequest();
const { game, trial } = rules;
const judged: typeof game = {
  ...game,
  status: (state) => ({ ...game.status(state), ...(trial?.hasWon?.(state) && { outcome: 'won' }) }),
};
console.log(
  JSON.stringify(playToEnd(judged, game.create({ seed, course, level }), rules.bot(skill, seed), trial?.tickLimit)),
);
