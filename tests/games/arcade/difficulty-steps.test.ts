// An arcade fight's stats follow its step, and none of them reaches the campaign.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { campaignBot } from '@/games/campaign/bot/campaign-bot';
import { FLAGSHIPS } from '@/space/content/flagships';
import { RAIDERS } from '@/space/content/raiders';
import { difficultyAt } from '@/games/arcade/content/difficulty';
import { RULESETS } from '@/games/arcade/content/rulesets';
import { worldAt } from '@/space/content/worlds';
import { hashState } from '@/engine/sim/hash';
import { addRaider } from '@/space/sim/spawn';
import { arcadeFlightSetup } from '@/games/arcade/sim/flight-setup';
import { planWaveSquads } from '@/games/arcade/sim/squads';
import { campaignGame } from '@/games/campaign/sim/game';
import { settingOf as campaignSetting } from '@/games/campaign/sim/flight-rules';
import { playing, runAt, winUntil } from './run-scenario';
import { EVERY_WORLD } from '@tests/games/campaign/scenario';
import { seconds } from '@tests/space/sim/scenario';

const TABLES = ['difficulty', 'cards/armour', 'depot-prices', 'arenas', 'squads', 'starters', 'crowd'].map(
  (table) => `games/arcade/content/${table}`,
);
const STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 12];

function figuresOf(run) {
  const { raiders, harm, peril, waves } = arcadeFlightSetup(run).rules;
  const hulls = Object.values(raiders).map(({ hull, shield, armour, ram, salvage, points, gun }) => [
    hull,
    shield,
    armour,
    ram,
    salvage,
    points,
    gun?.reloadSeconds,
  ]);
  return {
    hulls,
    harm,
    peril,
    waves,
    squads: planWaveSquads(run).map((squad) => [squad.formation, squad.raiders.length, squad.tricks]),
  };
}

const ROWS = ['original', 'second'].flatMap((ruleset) => STEPS.map((step) => [step, ruleset]));

test.each(ROWS)('step %i of %s has the same stats in every world, and they are its row’s', (step, ruleset) => {
  const [first, ...rest] = EVERY_WORLD.map(([, world]) => figuresOf(runAt({ world, step, ruleset })));
  for (const stats of rest) expect(stats).toEqual(first);
  const { raiders, harm } = arcadeFlightSetup(runAt({ step, ruleset })).rules;
  const row = difficultyAt(RULESETS[ruleset], step, 'normal');
  expect([raiders.tank.hull, raiders.orrery.hull, harm]).toEqual([
    Math.round(RAIDERS.tank.hull * row.toughness),
    Math.round(FLAGSHIPS.orrery.hull * row.flagship),
    row.harm,
  ]);
});

test.each(EVERY_WORLD)(
  '%s keeps its map, its law, its raiders’ gun and its flagship’s attacks at every step',
  (_, world) => {
    const [first, ...rest] = STEPS.map((step) => {
      const run = runAt({ world, step });
      const { rules, features } = arcadeFlightSetup(run);
      // How soon an attack comes again is one of the step's stats.
      const attacks = Object.values(rules.raiders).flatMap(({ phases = [] }) =>
        phases.map((phase) => phase.attacks.map((plan) => ({ ...plan, restSeconds: 0 }))),
      );
      return {
        rocks: run.flight.rocks,
        law: [rules.hazards, rules.damage, rules.ships, features.length],
        gun: { ...rules.raiders.shooter.gun, reloadSeconds: 0 },
        attacks,
      };
    });
    for (const kept of rest) expect(hashState(kept)).toBe(hashState(first));
    expect(first.gun).toMatchObject(worldAt(world).gun);
  },
);

/** Some of an expert's campaign, with raiders to fight. */
function recordCampaign() {
  const start = (game) => {
    const campaign = game.create({ seed: 1 });
    const flight = { state: campaign.flight, rules: campaignSetting(campaign).rules };
    campaign.flight.player.x = campaign.flight.player.lastX = 900;
    for (const model of ['chaser', 'shooter', 'splitter']) addRaider(flight, model, { x: 1200, y: 0 });
    return campaign;
  };
  const campaign = start(campaignGame);
  const bot = campaignBot('expert', 1);
  const commands = Array.from({ length: seconds(20) }, () => {
    const command = bot(campaign);
    campaignGame.step(campaign, command);
    return command;
  });
  function replay(game) {
    const again = start(game);
    for (const command of commands) game.step(again, command);
    return hashState(again);
  }
  return { hash: hashState(campaign), kills: campaign.pilot.tally.kills, replay };
}

/** A copy with every number changed, those that its functions return included. */
function twisted(value) {
  if (typeof value === 'number') return Number.isInteger(value) ? value + 1 : value * 1.25;
  if (typeof value === 'function') return (...given) => twisted(value(...given));
  if (Array.isArray(value)) return value.map(twisted);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, twisted(part)]));
}

/** Loads a module afresh, over tables that have been changed. */
async function over(tables, load) {
  const paths = tables.map((table) => `../../../src/${table}.ts`);
  vi.resetModules();
  for (const path of paths) vi.doMock(path, async (original) => twisted({ ...(await original()) }));
  const loaded = await load();
  for (const path of paths) vi.doUnmock(path);
  return loaded;
}

/** A fight, a card and a purchase. */
function arcadeHash(arena, ruleset) {
  const run = arena.runAt({ step: 3, world: 2, cards: ['bulkheads'], quiet: false, ruleset });
  const game = arena.winUntil(arena.playing(run), 'fight');
  game.fly({}, seconds(2));
  const fought = hashState(game.run);
  arena.winUntil(game, 'depot').kit.salvage = 5000;
  for (const index of game.run.stock.keys()) game.order({ type: 'buy', index });
  return fought + hashState(game.run);
}

test('with every number in the arcade’s tables changed, a recorded campaign ends on the same hash', async () => {
  onTestFinished(() => void vi.resetModules());
  const { hash, kills, replay } = recordCampaign();
  const load = async () => (await import('@/games/campaign/sim/game')).campaignGame;
  expect(kills).toBeGreaterThan(0);
  expect(replay(await over(TABLES, load))).toBe(hash);
  expect(replay(await over(['space/content/shockwaves', 'space/content/ships'], load))).not.toBe(hash);
});

test.each([[[]], ...TABLES.map((table) => [[table]])])(
  'the same change to %j changes an arcade run, if it names a table',
  async (tables) => {
    const twistedArena = await over(tables, () => import('./run-scenario'));
    const changed = ['original', 'second'].some(
      (ruleset) => arcadeHash(twistedArena, ruleset) !== arcadeHash({ playing, runAt, winUntil }, ruleset),
    );
    expect(changed).toBe(tables.length > 0);
  },
);

test('no module of the campaign imports an arcade table or rule, however indirectly', () => {
  const reachedFrom = (folder) => {
    const reached = new Set(
      readdirSync(folder, { recursive: true }).flatMap((name) =>
        String(name).endsWith('.ts') ? join(folder, String(name)) : [],
      ),
    );
    for (const file of reached) {
      for (const [, path] of readFileSync(file, 'utf8').matchAll(/from '((?:\.|@\/)[^']*)'/g)) {
        const stem = path.startsWith('@/') ? join('src', path.slice(2)) : join(dirname(file), path);
        reached.add(
          readdirSync(dirname(stem)).includes(relative(dirname(stem), stem)) ? join(stem, 'index.ts') : `${stem}.ts`,
        );
      }
    }
    return [...reached].filter((file) => file.includes(join('games', 'arcade')));
  };
  expect(reachedFrom('src/games/campaign/sim')).toEqual([]);
  expect(reachedFrom('src/games/arcade/sim')).toEqual(
    expect.arrayContaining(TABLES.map((table) => join('src', `${table}.ts`))),
  );
});
