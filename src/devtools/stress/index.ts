import { flightBot } from '@/space/bot/flight-bot';
import type { FlightCommand } from '@/space/sim/command';
import type { FlightEvent } from '@/space/sim/events';
import { stress, stressScene, type StressState } from './sim';
import { load } from '@/shell/session/session';
import { FlightPresentation } from '@/space/flight-presentation';

export default load<StressState, FlightCommand, FlightEvent>({
  game: stress,
  schemas: null,
  expert: () => flightBot('expert', 0, stressScene),
  present: (fight, desk, { exhibition: attractMode }) =>
    new FlightPresentation<StressState, never>(fight, desk, {
      sceneOf: stressScene,
      feel: { shake: false, slowMotion: false },
      attractMode,
      result: () => null,
    }),
});
