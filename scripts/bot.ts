// Plays a game without a browser, and prints how it went as one line of JSON.

import { parseArgs } from 'node:util';
import * as v from 'valibot';
import type { GameRules } from '@/engine/game/rules';
import { BOT_SKILLS } from '@/engine/sim/bot-skill';
import { LEVEL_NAMES, type Controller, type Setup } from '@/engine/sim/game';
import { playToEnd } from '@/engine/sim/play-to-end';
import { GAME_NAMES, loadRules } from './game-rules';

const USAGE = `Usage: npm run -s bot -- ${GAME_NAMES.join('|')} [--seed N] [--level ${LEVEL_NAMES.join('|')}] [--course N] [--skill ${BOT_SKILLS.join('|')}]
The arcade also takes --level meltdown, --rung N, --ship NAME and --ruleset NAME.
The campaign also takes --skill explorer.`;
const SKILLS = [...BOT_SKILLS, 'explorer'] as const;
const BAD_SEED = 'The seed must be a whole number from 0 to 4294967295.';

const RequestSchema = v.object({
  games: v.strictTuple([v.picklist(GAME_NAMES, `The game must be one of ${GAME_NAMES.join(', ')}.`)], 'Name one game.'),
  seed: v.optional(v.pipe(v.string(), v.digits(BAD_SEED), v.toNumber(), v.maxValue(2 ** 32 - 1, BAD_SEED)), '1'),
  level: v.optional(v.string(), 'normal'),
  ...v.entriesFromList(['rung', 'ship', 'ruleset'], v.optional(v.string())),
  course: v.optional(v.pipe(v.string(), v.digits('The course must be a whole number.'), v.toNumber())),
  skill: v.optional(v.picklist(SKILLS, `The skill must be one of ${SKILLS.join(', ')}.`), 'expert'),
});

function checkChoice(name: string, value: string | undefined, offered: readonly string[] = []): void {
  if (value === undefined || offered.includes(value)) return;
  if (offered.length === 0) throw new Error(`This game has no ${name}s.`);
  const list = offered.join(', ');
  throw new Error(offered.length === 1 ? `This game has one ${name}: ${list}.` : `The ${name} must be one of ${list}.`);
}

async function readRequest(): Promise<{ rules: GameRules; setup: Setup; skill: (typeof SKILLS)[number] }> {
  const text = { type: 'string' } as const;
  try {
    const options = { seed: text, level: text, course: text, skill: text, rung: text, ship: text, ruleset: text };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const request = v.parse(RequestSchema, { ...values, games: positionals });
    const rules = await loadRules(request.games[0]);
    const { choices, courses = 0 } = rules.trial ?? {};
    const offered = { level: ['normal'], ...choices };
    for (const name of ['level', 'rung', 'ship', 'ruleset'] as const) checkChoice(name, request[name], offered[name]);
    const { seed, course, level, ship, ruleset, skill } = request;
    if (skill === 'explorer' && request.games[0] !== 'campaign') throw new Error('Only the campaign has an explorer.');
    if (course !== undefined && (course < 1 || course > courses))
      throw new Error(courses === 0 ? 'This game has no courses.' : `The course must be from 1 to ${courses}.`);
    const asked = { seed, course, level, rung: Number(request.rung ?? 0), ship, ruleset };
    const setup = rules.trial?.setupOf?.(asked) ?? asked;
    // A game refuses options that do not go together as it starts.
    rules.game.create(setup);
    return { rules, setup, skill };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : ''}\n${USAGE}`);
    return process.exit(1);
  }
}

function play<State, Command, Event>(
  { game, trial }: Pick<GameRules<State, Command, Event>, 'game' | 'trial'>,
  setup: Setup,
  bot: Controller<State, Command>,
): void {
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
  console.log(
    JSON.stringify({ ...playToEnd(judged, game.create(setup), bot, trial?.tickLimit), ...watcher?.report() }),
  );
}

const asked = await readRequest();
if (asked.skill === 'explorer') {
  const { campaignGame } = await import('@/games/campaign/sim/game');
  const { explorerBot } = await import('@/games/campaign/bot/explorer');
  const { EXPLORER_TRIAL } = await import('@/games/campaign/bot/explorer-trial');
  play({ game: campaignGame, trial: EXPLORER_TRIAL }, asked.setup, explorerBot(asked.setup.seed));
} else play(asked.rules, asked.setup, asked.rules.bot(asked.skill, asked.setup.seed));
