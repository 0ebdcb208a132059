// The story's moments that the game waits behind: a question, and the ending.

import { Clock, Medal, Rocket, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { rankAt } from '../../content/ranks';
import { type CharacterId } from '../../content/story/cast';
import { WORLDS } from '@/space/content/worlds';
import { formatCount } from '@/engine/i18n/numbers';
import { epilogueOf, chaptersOf, linesSoFar } from '../../sim/story/queries';
import { Button } from '@/engine/ui/button';
import type { StoreProps } from '../hud-store';
import { formatTime } from '@/engine/i18n/format';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import { BackButton } from '@/engine/ui/menu';
import { CharacterPortrait, characterColourStyle } from './character-portrait';
import { TranscriptLine } from './story-log';
import { speechOfLine, speechOfQuestion, type Speech } from './speech';
import { CHAPTER_TEXT } from '../../text/story';
import { CAST, CHOICE_TEXT } from '../../text/story/cast';

const MUSIC_SCHEDULE_MILLISECONDS = 100;
const ENDING_CAST: readonly CharacterId[] = ['brakk', 'quill', 'marsh', 'ilse', 'pip', 'vesper'];

function SpeechCard({ speaker, text }: Speech): VNode {
  const { name, role } = CAST[speaker];
  return (
    <div class="speech" style={characterColourStyle(speaker)}>
      <CharacterPortrait of={speaker} />
      <h2>
        {name()} <small>{role()}</small>
      </h2>
      <q>{text}</q>
    </div>
  );
}

export function QuestionScreen({ store }: StoreProps): VNode | null {
  const { host, dialogue } = store;
  const choice = dialogue.question.value;
  if (!choice) return null;
  // What led up to it, for a player who skipped that.
  const before = linesSoFar(store.read()).at(-1);
  return (
    <section class="scene asking" aria-label="Question">
      <div class="body">
        {before && <TranscriptLine {...speechOfLine(before)} />}
        <SpeechCard {...speechOfQuestion(choice)} />
      </div>
      <nav>
        {(['first', 'second'] as const).map((action, index) => (
          <Button key={action} class="wide answer" action={action} onPress={() => host.act(action)}>
            {CHOICE_TEXT[choice].answers[index]?.()}
          </Button>
        ))}
        <BackButton>Later</BackButton>
      </nav>
    </section>
  );
}

function EndingSummary({ store }: StoreProps): VNode {
  const { flight, pilot } = store.read();
  const stats = [
    { name: 'Flown', Icon: Clock, value: formatTime(flight.tick) },
    { name: 'Kills', Icon: Skull, value: formatCount(pilot.tally.kills) },
    { name: 'Rank', Icon: Medal, value: rankAt(pilot.merit).name },
  ];
  return (
    <div class="ending-summary">
      <div class="ending-cast">
        {ENDING_CAST.map((speaker) => (
          <CharacterPortrait key={speaker} of={speaker} />
        ))}
      </div>
      <dl>
        {stats.map(({ name, Icon, value }) => (
          <div key={name}>
            <dt>
              <Icon /> {name}
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>Thank you for flying. All eight worlds stay open, with work on every board.</p>
    </div>
  );
}

/** The worlds light up one by one, from the last back to home, as the pages turn. */
export function EndingScreen({ store, playFinale }: StoreProps & { playFinale: () => void }): VNode {
  const { host, dialogue } = store;
  // Ticks book the music, and there are none behind a panel.
  useEffect(() => {
    const timer = setInterval(playFinale, MUSIC_SCHEDULE_MILLISECONDS);
    return () => clearInterval(timer);
  }, [playFinale]);
  const campaign = store.read();
  const lines = epilogueOf(campaign);
  const finale = chaptersOf(campaign.ruleset).at(-1);
  const page = dialogue.endingPage.value;
  const line = lines[page];
  const dark = WORLDS.length * (1 - (page + 1) / lines.length);
  return (
    <section class="scene ending" aria-label="Ending">
      <header>
        <small>{line ? 'Epilogue' : 'The end'}</small>
        <h1>{finale && CHAPTER_TEXT[finale.id].title()}</h1>
        <div class="lamps">
          {WORLDS.map(({ key }, index) => (
            <i key={key} class={index >= dark ? 'lit' : ''}>
              <PlanetPortrait world={index + 1} />
            </i>
          ))}
        </div>
      </header>
      <div class="body" aria-live="polite">
        {line ? <SpeechCard key={page} {...speechOfLine(line)} /> : <EndingSummary store={store} />}
      </div>
      <nav>
        <Button class={line ? 'wide' : 'wide primary'} action="skip" focused onPress={() => host.act('skip')}>
          {line ? <ACTION_ICONS.skip /> : <Rocket />}
          {line ? 'Next' : 'Fly on'}
        </Button>
      </nav>
    </section>
  );
}
