import { flightBot } from '../../bots/skills';
import type { FlightCommand } from '../../flight/command';
import type { FlightEvent } from '../../flight/events';
import { stress, stressScene, type StressState } from '../../modes/stress/game';
import { load } from '../session';
import { FlightPresentation } from './flight';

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
