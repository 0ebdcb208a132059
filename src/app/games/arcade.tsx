import type { SoundName } from '../../../assets/sounds/effects';
import { flightBot } from '../../bots/skills';
import type { FlightCommand } from '../../flight/command';
import type { ModeEvent } from '../../flight/events';
import { arcade } from '../../modes/arcade/game';
import { arcadeScene } from '../../modes/arcade/mission';
import type { ArcadeEvent, ArcadeState, Stage } from '../../modes/arcade/state';
import { ARCADE } from '../../saves/arcade';
import { inOneRecord } from '../../saves/filing';
import { FLIGHT_COMMAND } from '../../saves/flight';
import { bannerOf, summaryOf } from '../../ui/arcade';
import { Result } from '../../ui/screens/result';
import { INK } from '../../view/palette';
import { load } from '../session';
import { FlightPresentation, type Outlets } from './flight';

const FANFARES: Partial<Record<Stage, SoundName>> = { lull: 'cleared', gather: 'victory', lost: 'defeat' };

function present(event: ArcadeEvent, { news, effects: { text }, speaker }: Outlets): void {
  const banner = bannerOf(event);
  const fanfare = event.type === 'stage' && FANFARES[event.stage];
  if (banner) news.announce(banner);
  if (fanfare) speaker.play(fanfare);
  if (event.type === 'score')
    text.add({ x: event.x, y: event.y + 50, text: 'points', amount: event.points, colour: INK.white });
}

export default load<ArcadeState, FlightCommand, ModeEvent<ArcadeEvent>>({
  game: arcade,
  schemas: { state: ARCADE, command: FLIGHT_COMMAND, filing: inOneRecord(ARCADE) },
  label: () => 'Arcade',
  expert: () => flightBot('expert', 0, arcadeScene),
  present: (run, desk, { exhibition, ended }) =>
    new FlightPresentation(run, desk, {
      sceneOf: arcadeScene,
      feel: { shake: true, slowMotion: true },
      exhibition,
      present,
      result: () => <Result shell={desk.shell} summary={summaryOf(ended())} />,
    }),
});
