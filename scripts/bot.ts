// Plays a game without a browser, and prints how it went as one line of JSON.

import { raceBot } from '@/space/bot/race-pilot';
import { COURSES as RACE_COURSES } from '@/games/races/content/courses';
import { races } from '@/games/races/sim/game';
import { arcadeBot, MAX_RUN_TICKS } from '@/games/arcade/bot/arcade-bot';
import { LEVEL_NAMES, type Level } from '@/engine/sim/game';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { attackersBot } from '@/games/attackers/bot/bots';
import { breakerBot } from '@/games/breaker/bot/bots';
import { campaignBot, campaignUntilStoryEnds, campaignTickLimit } from '@/games/campaign/bot/campaign-bot';
import { playToEnd, type PlaythroughResult } from '@/engine/sim/play-to-end';
import { BOT_SKILLS, type BotSkill } from '@/engine/sim/bot';
import { towersBot } from '@/games/towers/bot/bots';
import { attackers } from '@/games/attackers/sim/game';
import { PACES } from '@/games/attackers/sim/state';
import { breaker } from '@/games/breaker/sim/game';
import { LEVELS } from '@/games/breaker/content/levels';
import { hasHeld, towers } from '@/games/towers/sim/game';
import { MAPS } from '@/games/towers/content/maps';
import { seconds } from '@/engine/sim/ticks';
import { arcade } from '@/games/arcade/sim/game';

const GAMES = ['arcade', 'campaign', 'races', 'attackers', 'towers', 'breaker'] as const;

const CABINET_TICKS = seconds(2 * 3600);
const COURSES = {
  arcade: 0,
  campaign: 0,
  races: RACE_COURSES.length,
  attackers: PACES.length,
  towers: MAPS.length,
  breaker: LEVELS.length,
};

/** The waves never end, so a bot has won when it has held thirty. */
const towersTrial: typeof towers = {
  ...towers,
  status: (state) => ({ ...towers.status(state), ...(hasHeld(state) && { outcome: 'won' }) }),
};

const PLAYS: Record<
  (typeof GAMES)[number],
  (skill: BotSkill, seed: number, course: number | undefined, level: Level) => PlaythroughResult
> = {
  arcade: (skill, seed, _course, level) =>
    playToEnd(arcade, arcade.create({ seed, level }), arcadeBot(skill, seed), () => MAX_RUN_TICKS),
  races: (skill, seed, course, level) => playToEnd(races, races.create({ seed, course, level }), raceBot(skill, seed)),
  campaign: (skill, seed) =>
    playToEnd(
      campaignUntilStoryEnds,
      campaignUntilStoryEnds.create({ seed }),
      campaignBot(skill, seed),
      campaignTickLimit,
    ),
  attackers: (skill, seed, course) =>
    playToEnd(attackers, attackers.create({ seed, course }), attackersBot(skill, seed), () => CABINET_TICKS),
  towers: (skill, seed, course) =>
    playToEnd(towersTrial, towers.create({ seed, course }), towersBot(skill, seed), () => CABINET_TICKS),
  breaker: (skill, seed, course) =>
    playToEnd(breaker, breaker.create({ seed, course }), breakerBot(skill, seed), () => CABINET_TICKS),
};

const USAGE = `Usage: npm run -s bot -- ${GAMES.join('|')} [--seed N] [--level ${LEVEL_NAMES.join('|')}] [--course N] [--skill ${BOT_SKILLS.join('|')}]`;
const SEED = 'The seed must be a whole number from 0 to 4294967295.';

const REQUEST = v.object({
  games: v.strictTuple([v.picklist(GAMES, `The game must be one of ${GAMES.join(', ')}.`)], 'Name one game.'),
  seed: v.optional(v.pipe(v.string(), v.digits(SEED), v.toNumber(), v.maxValue(2 ** 32 - 1, SEED)), '1'),
  level: v.optional(v.picklist(LEVEL_NAMES, `The level must be one of ${LEVEL_NAMES.join(', ')}.`), 'normal'),
  course: v.optional(v.pipe(v.string(), v.digits('The course must be a whole number.'), v.toNumber())),
  skill: v.optional(v.picklist(BOT_SKILLS, `The skill must be one of ${BOT_SKILLS.join(', ')}.`), 'expert'),
});

function readRequest(): v.InferOutput<typeof REQUEST> {
  const text = { type: 'string' } as const;
  try {
    const options = { seed: text, level: text, course: text, skill: text };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const request = v.parse(REQUEST, { ...values, games: positionals });
    if (request.level !== 'normal' && !['arcade', 'races'].includes(request.games[0]))
      throw new Error('This game has one level: normal.');
    const courses = COURSES[request.games[0]];
    if (request.course === undefined || (request.course >= 1 && request.course <= courses)) return request;
    throw new Error(courses === 0 ? 'This game has no courses.' : `The course must be from 1 to ${courses}.`);
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : ''}\n${USAGE}`);
    return process.exit(1);
  }
}

const {
  games: [game],
  seed,
  skill,
  course,
  level,
} = readRequest();
console.log(JSON.stringify(PLAYS[game](skill, seed, course, level)));
