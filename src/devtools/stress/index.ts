import { flightBot } from '@/space/bot/flight-bot';
import type { FlightCommand } from '@/space/sim/command';
import type { FlightEvent } from '@/space/sim/events';
import { stress, stressScene, type StressState } from './sim';
import { FlightPresentation } from '@/space/flight-presentation';
import { defineGame } from '@/engine/game/definition';

export default defineGame<StressState, FlightCommand, FlightEvent>({
  rules: { game: stress, version: 1, formats: null, bot: (skill, seed) => flightBot(skill, seed, stressScene) },
  present: (fight, context, { attractMode }) =>
    new FlightPresentation<StressState, never>(fight, context, {
      sceneOf: stressScene,
      // No player reads these words, so they are not translated.
      describeMission: (_scene, { flight, scale }) => ({
        step: 'Stress fight',
        word: `${flight.raiders.length + 1} ships`,
        next: 'No next step',
        nextWord: 'Aim',
        details: `Scale ${scale}`,
        track: [],
      }),
      feel: { shake: false, slowMotion: false },
      attractMode,
      result: () => null,
    }),
});
