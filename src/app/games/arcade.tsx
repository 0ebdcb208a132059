import type { SoundName } from '../../../assets/sounds/effects';
import { arcadeBot } from '../../bots/arcade';
import type { ModeEvent } from '../../flight/events';
import { arcade } from '../../modes/arcade/game';
import { arcadeScene } from '../../modes/arcade/mission';
import type { ArcadeCommand, ArcadeEvent, ArcadeState, Stage } from '../../modes/arcade/state';
import { ARCADE, ARCADE_COMMAND } from '../../saves/arcade';
import { inOneRecord } from '../../saves/filing';
import { bannerOf, summaryOf } from '../../ui/arcade';
import { Result } from '../../ui/screens/result';
import { INK } from '../../view/palette';
import { load } from '../session';
import { FlightPresentation, type Outlets } from './flight';

const FANFARES: Partial<Record<Stage, SoundName>> = { lull: 'cleared', gather: 'victory', lost: 'defeat' };

function present(run: ArcadeState, event: ArcadeEvent, { news, effects: { text }, speaker }: Outlets): void {
  const banner = bannerOf(run, event);
  const fanfare = event.type === 'stage' && FANFARES[event.stage];
  if (banner) news.announce(banner);
  if (fanfare) speaker.play(fanfare);
  if (event.type === 'score')
    text.add({ x: event.x, y: event.y + 50, text: 'points', amount: event.points, colour: INK.white });
}

export default load<ArcadeState, ArcadeCommand, ModeEvent<ArcadeEvent>>({
  game: arcade,
  schemas: { state: ARCADE, command: ARCADE_COMMAND, filing: inOneRecord(ARCADE) },
  label: () => 'Arcade',
  expert: () => arcadeBot('expert', 0),
  present(run, desk, { exhibition, ended }) {
    const flight = new FlightPresentation<ArcadeState, ArcadeEvent>(run, desk, {
      sceneOf: arcadeScene,
      feel: { shake: true, slowMotion: true },
      exhibition,
      present: (event, outlets) => present(run, event, outlets),
      result: () => <Result shell={desk.shell} summary={summaryOf(ended())} />,
    });
    return {
      faces: flight.faces,
      news: flight.news,
      command: (state, reading) => ({ ...flight.command(state, reading), order: null }),
      tick: (state, events) => flight.tick(state, events),
      draw: (state, blend) => flight.draw(state, blend),
      pace: () => flight.pace(),
      bodies: (state) => flight.bodies(state),
    };
  },
});
