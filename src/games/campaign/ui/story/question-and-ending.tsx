// The story's two panels: a question, and the ending.

import { Clock, Medal, Rocket, Skull } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { rankAt } from '../../content/ranks';
import type { CharacterId } from '../../content/story/cast';
import { WORLDS } from '@/space/content/worlds';
import { formatCount, formatTime } from '@/engine/i18n/format-quantities';
import { epilogueOf, chaptersOf, linesSoFar } from '../../sim/story/queries';
import type { StoreProps } from '../hud-store';
import { ACTION_ICONS } from '@/engine/ui/action-icons';
import { PlanetPortrait } from '@/space/view/planet-portrait';
import { BackButton } from '@/engine/ui/menu';
import { CharacterPortrait, characterColourStyle } from './character-portrait';
import { TranscriptLine } from './story-log';
import { speechOfLine, speechOfQuestion, type CastSpeech } from './speech';
import { CHAPTER_TEXT } from '../../text/story';
import { CAST, CHOICE_TEXT } from '../../text/story/cast';
import { t } from '@/engine/i18n/messages';
import { rankName } from '../../text/names';
import { ActionButton } from '@/engine/ui/action-button';

const MUSIC_SCHEDULE_MILLISECONDS = 100;
const ENDING_CAST: readonly CharacterId[] = ['brakk', 'quill', 'marsh', 'ilse', 'pip', 'vesper'];

export function SpeechCard({ speaker, text }: CastSpeech): VNode {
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
  const choice = store.dialogue.question.value;
  if (!choice) return null;
  // The line before the question is repeated, for a player who skipped it.
  const before = linesSoFar(store.read()).at(-1);
  return (
    <section class="scene asking" aria-label={t('Question')}>
      <div class="body">
        {before && <TranscriptLine {...speechOfLine(before)} />}
        <SpeechCard {...speechOfQuestion(choice)} />
      </div>
      <nav>
        {(['first', 'second'] as const).map((action, index) => (
          <ActionButton key={action} class="wide answer" action={action}>
            {CHOICE_TEXT[choice].answers[index]?.()}
          </ActionButton>
        ))}
        <BackButton>{t('Later')}</BackButton>
      </nav>
    </section>
  );
}

function EndingSummary({ store }: StoreProps): VNode {
  const { flight, pilot } = store.read();
  const stats = [
    { name: t('Flown'), Icon: Clock, value: formatTime(flight.tick) },
    { name: t('Kills'), Icon: Skull, value: formatCount(pilot.tally.kills) },
    { name: t('Rank'), Icon: Medal, value: rankName(rankAt(pilot.merit).id) },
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
      <p>{t('Thank you for flying. Eight lamps wait to be rebuilt, and not everyone wants them lit.')}</p>
    </div>
  );
}

/** The worlds light up one by one, from the last back to home, as the pages turn. */
export function EndingScreen({ store, playFinale }: StoreProps & { playFinale: () => void }): VNode {
  // Music is normally scheduled on each tick, but no tick runs behind a panel.
  useEffect(() => {
    const timer = setInterval(playFinale, MUSIC_SCHEDULE_MILLISECONDS);
    return () => clearInterval(timer);
  }, [playFinale]);
  const campaign = store.read();
  const lines = epilogueOf(campaign);
  const finale = chaptersOf(campaign.ruleset).at(-1);
  const page = store.dialogue.endingPage.value;
  const line = lines[page];
  const dark = WORLDS.length * (1 - (page + 1) / lines.length);
  return (
    <section class="scene ending" aria-label={t('Ending')}>
      <header>
        <small>{line ? t('Epilogue') : t('The end')}</small>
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
        <ActionButton class={line ? 'wide' : 'wide primary'} action="skip" focused>
          {line ? <ACTION_ICONS.skip /> : <Rocket />}
          {line ? t('Next') : t('Fly on')}
        </ActionButton>
      </nav>
    </section>
  );
}
