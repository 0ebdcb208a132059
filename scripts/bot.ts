// Plays a game without a browser, and prints how it went as one line of JSON.

import { parseArgs } from 'node:util';
import * as v from 'valibot';
import type { GameRules } from '@/engine/game/rules';
import { BOT_SKILLS } from '@/engine/sim/bot-skill';
import { LEVEL_NAMES, type Controller } from '@/engine/sim/game';
import { playToEnd } from '@/engine/sim/play-to-end';
import { GAME_NAMES, loadRules } from './game-rules';

const USAGE = `Usage: npm run -s bot -- ${GAME_NAMES.join('|')} [--seed N] [--level ${LEVEL_NAMES.join('|')}] [--course N] [--skill ${BOT_SKILLS.join('|')}]
The arcade also takes --level meltdown, --rung N, --ship NAME and --ruleset NAME.`;
const BAD_SEED = 'The seed must be a whole number from 0 to 4294967295.';

const RequestSchema = v.object({
  games: v.strictTuple([v.picklist(GAME_NAMES, `The game must be one of ${GAME_NAMES.join(', ')}.`)], 'Name one game.'),
  seed: v.optional(v.pipe(v.string(), v.digits(BAD_SEED), v.toNumber(), v.maxValue(2 ** 32 - 1, BAD_SEED)), '1'),
  level: v.optional(v.string(), 'normal'),
  ...v.entriesFromList(['rung', 'ship', 'ruleset'], v.optional(v.string())),
  course: v.optional(v.pipe(v.string(), v.digits('The course must be a whole number.'), v.toNumber())),
  skill: v.optional(v.picklist(BOT_SKILLS, `The skill must be one of ${BOT_SKILLS.join(', ')}.`), 'expert'),
});

function checkChoice(name: string, value: string | undefined, offered: readonly string[] = []): void {
  if (value === undefined || offered.includes(value)) return;
  if (offered.length === 0) throw new Error(`This game has no ${name}s.`);
  const list = offered.join(', ');
  throw new Error(offered.length === 1 ? `This game has one ${name}: ${list}.` : `The ${name} must be one of ${list}.`);
}

async function readRequest(): Promise<{ rules: GameRules; start: unknown; bot: Controller<unknown, unknown> }> {
  const text = { type: 'string' } as const;
  try {
    const options = { seed: text, level: text, course: text, skill: text, rung: text, ship: text, ruleset: text };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const request = v.parse(RequestSchema, { ...values, games: positionals });
    const rules = await loadRules(request.games[0]);
    const { choices, courses = 0 } = rules.trial ?? {};
    const offered = { level: ['normal'], ...choices };
    for (const name of ['level', 'rung', 'ship', 'ruleset'] as const) checkChoice(name, request[name], offered[name]);
    const { seed, course, level, ship, ruleset } = request;
    if (course !== undefined && (course < 1 || course > courses))
      throw new Error(courses === 0 ? 'This game has no courses.' : `The course must be from 1 to ${courses}.`);
    const start = rules.game.create({ seed, course, level, rung: Number(request.rung ?? 0), ship, ruleset });
    return { rules, start, bot: rules.bot(request.skill, seed) };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : ''}\n${USAGE}`);
    return process.exit(1);
  }
}

const { rules, start, bot } = await readRequest();
const { game, trial } = rules;
const watcher = trial?.watcher?.();
const judged: typeof game = {
  ...game,
  step(state, command) {
    const events = game.step(state, command);
    watcher?.watch(state, events);
    return events;
  },
  status: (state) => ({ ...game.status(state), ...(trial?.hasWon?.(state) && { outcome: 'won' }) }),
};
console.log(JSON.stringify({ ...playToEnd(judged, start, bot, trial?.tickLimit), ...watcher?.report() }));
