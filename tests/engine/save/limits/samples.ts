// Honest states, commands and link results which between them have every shape that play gives, for the fuzz to spoil.

import { readFileSync } from 'node:fs';
import { decodeCode } from '@/engine/save/text-code';
import { FORMAT_VERSION } from '@/engine/save/versions';
import { expandRuns } from '@/engine/sim/recorder';
import { seconds } from '@/engine/sim/ticks';
import { CARDS } from '@/games/arcade/content/cards';
import { LINK_FORMAT } from '@/shell/links/link-format';
import { SHOP_FITTING_NAMES } from '@/space/content/outfit';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { remixScenario } from '@tests/games/attackers/scenario';
import { finaleWithEveryPerk } from '@tests/games/breaker/scenario';
import { GAME_RULES } from '@tests/games/game-rules';
import { migrated, readJson, RECORDING_NAMES } from '@tests/golden/fixture-loader';
import { LONG } from '@tests/space/sim/scenario';
import { placesIn, withValue } from './shapes';

/** Recordings that add little to the others, and are left to the long form. */
const ALIKE = /other-answers|^races-[12]|^towers-[3-6]|^arcade-(chill|daily|overload|interceptor)/;
const LOOK_EVERY_TICKS = LONG ? 60 : 120;

/** Each is `{ game, version, data, places }`, where `places` are those whose shape no earlier sample has. */
export function collectSamples() {
  const [samples, seen] = [[], new Set()];
  function offer(game, version, data, part) {
    const places = [...placesIn(data[part], [part])].filter(({ field, shape }) => {
      const key = `${game} ${version} ${part} ${version === FORMAT_VERSION ? shape : field}`;
      return !seen.has(key) && seen.add(key);
    });
    if (places.length > 0) samples.push({ game, version, data: JSON.parse(JSON.stringify(data)), places });
  }
  function play(game, state, ticks, commandAt) {
    for (let tick = 0; tick < ticks; tick++) {
      const command = commandAt(tick);
      if (tick % LOOK_EVERY_TICKS === 0) offer(game, FORMAT_VERSION, { state, command }, 'state');
      if (tick === 0 || command.order) offer(game, FORMAT_VERSION, { state, command }, 'command');
      GAME_RULES[game].game.step(state, command);
    }
  }

  for (const name of RECORDING_NAMES.filter((one) => LONG || !ALIKE.test(one))) {
    const { replay, end } = readJson(`recordings/${name}`);
    const { game, ...recording } = JSON.parse(replay);
    const commands = expandRuns(recording);
    for (const state of [recording.state, end]) offer(game, 1, { state, command: commands[0] }, 'state');
    offer(game, FORMAT_VERSION, { state: migrated(game, end), command: commands[0] }, 'state');
    const ticks = Math.min(commands.length, seconds(LONG ? 600 : game in { towers: 1, breaker: 1 } ? 30 : 1));
    play(game, migrated(game, recording.state), ticks, (tick) => commands[tick]);
  }
  for (const world of WORLD_NUMBERS)
    for (const wave of ['task', 'flagship']) {
      const run = { ...GAME_RULES.arcade.game.create({ seed: 1, world }), wave };
      const bot = GAME_RULES.arcade.bot('novice', 1);
      play('arcade', run, seconds(LONG ? 60 : 12), () => bot(run));
    }
  for (const wave of [4, 10, 12, 15]) {
    const [{ state }, bot] = [remixScenario({ wave }), GAME_RULES.attackers.bot('novice', 1)];
    play('attackers', state, seconds(LONG ? 60 : 10), () => bot(state));
  }
  const [finale, novice] = [finaleWithEveryPerk(), GAME_RULES.breaker.bot('novice', 1)];
  play('breaker', finale, seconds(12), () => novice(finale));
  // Cards and fittings multiply the ship's numbers, so each is tried in a heap of its own.
  const fight = samples.findLast(({ game, data }) => game === 'arcade' && data.state.flight.raiders.length > 0);
  const heaps = [
    ...Object.keys(CARDS).map((card) => [['cards'], [card]]),
    ...SHOP_FITTING_NAMES.map((fitting) => [
      ['outfit', 'fitted'],
      [...fight.data.state.outfit.fitted, fitting],
    ]),
  ];
  for (const [keys, list] of heaps) {
    const path = ['state', ...keys];
    const data = withValue(withValue(fight.data, path, list), ['state', 'flight', 'kit', 'pulseCharge'], 1);
    const places = [{ path, field: `.${keys.join('.')}`, shape: `.${keys.join('.')} of ${list.at(-1)}` }];
    samples.push({ ...fight, data: withValue(data, ['command', 'pulse'], true), places });
  }
  for (const link of readFileSync('tests/fixtures/v2/links.txt', 'utf8').trim().split('\n')) {
    const { feat } = JSON.parse(decodeCode(link, LINK_FORMAT).value);
    offer(feat.game, FORMAT_VERSION, { result: feat }, 'result');
  }
  return samples;
}
