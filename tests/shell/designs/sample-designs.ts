// For each game with an editor, the result of a won run on a design that was drawn with its tools.

import { seconds } from '@/engine/sim/ticks';
import { sampleDesign } from '@/devtools/sample-design';
import { GAME_RULES } from '@tests/games/game-rules';
import { challengeResultOfRace } from '@/games/races/save/challenge-link';

export const DESIGN_GAMES = Object.keys(GAME_RULES).filter((game) => GAME_RULES[game].design);

export const EDITORS = {
  races: (await import('@/games/races/editor')).default,
  towers: (await import('@/games/towers/editor')).default,
  breaker: (await import('@/games/breaker/editor')).default,
};

function flown(design) {
  const { game, bot } = GAME_RULES.races;
  const [race, expert] = [game.create({ seed: 1, design }), bot('expert', 1)];
  for (let tick = 0; tick < seconds(120) && game.status(race).outcome === 'playing'; tick++)
    game.step(race, expert(race));
  return challengeResultOfRace(race);
}

export const RESULTS = Object.fromEntries(
  DESIGN_GAMES.map((game) => {
    const design = sampleDesign(EDITORS[game], 3);
    return [game, game === 'races' ? flown(design) : { game, seed: 1, course: 1, score: 500, design }];
  }),
);
