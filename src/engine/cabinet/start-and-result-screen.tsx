// A cabinet's start screen, which also shows the result of a finished game.

import { RotateCcw, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useHost, type GameHost } from '../game/host';
import { describeCourse, type GameMeta } from '../game/meta';
import { t, type Text } from '../i18n/messages';
import { formatCount } from '../i18n/format-quantities';
import { recordKey } from '../save/profile';
import type { Setup } from '../sim/game';
import { ActionButton } from '../ui/action-button';
import { Button } from '../ui/button';
import { ScoreToBeat, ShareButton } from '../ui/challenge-widgets';
import { BackButton, Menu } from '../ui/menu';
import { OtherRuns } from '../ui/other-runs';
import { ReplayButton } from '../ui/replay-button';
import { cabinetTerms } from './sim/create-game-rules';
import './start-and-result-screen.css';

export interface StartScreenContent {
  /** How to play, in a line. */
  instructions: Text;
  /** These replace the meta's title, and the word on the Start button. */
  title?: Text;
  startLabel?: Text;
  /** One for each of the meta's courses. `caption` goes on its button, and `lead` over the title when it is chosen. */
  courses?: readonly { caption?: Text; lead?: Text; picture?: VNode }[];
  /** Explains the game's pickups, until a game has ended. */
  legend?: VNode;
  /** The cabinet paints a poster behind the screen, so the heading needs no backing. */
  overPoster?: boolean;
}

/** What a link or a retry holds beside the seed and the course, so that it is the same game. */
export type LinkedSetup = Pick<Setup, 'withheld' | 'ruleset'>;

interface EndedGame {
  score: number;
  summary: string;
  course: number;
  linkedSetup?: LinkedSetup;
}

interface ScreenProps {
  meta: GameMeta;
  content: StartScreenContent;
}

/** What a cabinet's own start screen is given, to pass on with its additions. */
export interface OwnStartScreenProps<State> extends ScreenProps {
  ended?: EndedGame & { state: State };
}

interface CabinetStartScreenProps extends ScreenProps {
  ended?: EndedGame;
  /** The course that the heading speaks of. By default, the one that is chosen. */
  course?: number;
  /** These replace the tile of each course. */
  tiles?: ComponentChildren;
  /** These replace an ended game's score, and the line under the title. */
  award?: { figure: VNode; note: VNode };
}

/** The challenge that has just been played on `course`, unless the player has chosen another course since. */
export function challengeToRetry(host: GameHost, { name }: GameMeta, course: number): { seed: number } | null {
  const { seed, challenger } = host.session.notes.value;
  const stillChosen = (host.profile.value.courses[name] ?? 1) === course;
  return stillChosen && seed !== undefined && challenger?.terms === cabinetTerms({ seed, course }) ? { seed } : null;
}

export function CourseTile({ meta, content, course }: ScreenProps & { course: number }): VNode {
  const { profile, menus } = useHost();
  const { picture, caption } = content.courses?.[course - 1] ?? {};
  return (
    <Button
      class="tile"
      pressed={course === (profile.value.courses[meta.name] ?? 1)}
      onPress={() => menus.chooseCourse(meta.name, course)}
    >
      {picture}
      {meta.courses?.[course - 1]?.()}
      {caption && <small>{caption()}</small>}
    </Button>
  );
}

export function CabinetStartScreen(props: CabinetStartScreenProps): VNode {
  const { meta, content, ended, tiles, award } = props;
  const { instructions, title = meta.title, startLabel, courses = [], legend } = content;
  const host = useHost();
  const { name } = meta;
  const { records, courses: chosen } = host.profile.value;
  const course = props.course ?? chosen[name] ?? 1;
  const best = records[recordKey(name, course)];
  const record = ended?.course === course && host.session.newRecord.value;
  const retrying = ended && challengeToRetry(host, meta, ended.course);
  const saved = retrying ? undefined : host.saves.slots.value[name];
  // The saved game need not be on the course that is chosen.
  const savedCourse = saved && describeCourse(saved.state, meta.courses ?? [])[0];
  const { seed } = host.session.notes.value;
  const result = ended &&
    seed !== undefined && { game: name, seed, score: ended.score, course: ended.course, ...ended.linkedSetup };
  const prompt = saved || retrying ? undefined : startLabel?.();
  const actions = (
    <>
      <div class="row">
        <BackButton />
        {ended && <ReplayButton compact={saved !== undefined} />}
        {result && <ShareButton result={result} />}
        {saved && (
          <Button
            class="wide"
            description={t('A new game, in place of the saved one')}
            onPress={() => host.launcher.begin(name)}
          >
            <RotateCcw /> {t('Start over')}
          </Button>
        )}
      </div>
      <ActionButton class="wide primary" label={prompt && t('Start')} action="start" focused>
        {saved ? t('Continue') : (prompt ?? t('Start'))}
        {retrying && <small>{t('Challenge')}</small>}
        {savedCourse && <small>{savedCourse}</small>}
      </ActionButton>
    </>
  );
  const bestText = (score: number): string =>
    record ? t('New record') : t('Best: {score}', { score: formatCount(score) });
  const heading = (
    <div class="cabinet-heading" style={{ '--glow': meta.cabinet?.glow }}>
      <p class={ended ? 'lead ended' : 'lead'}>
        {result && <ScoreToBeat terms={cabinetTerms(result)} score={result.score} />}
        {ended ? ended.summary : courses[course - 1]?.lead?.()}
        {ended && <strong>{award?.figure ?? formatCount(ended.score)}</strong>}
      </p>
      <h1>{title()}</h1>
      {award ? (
        <p class="lead">{award.note}</p>
      ) : (
        <p class={record ? 'lead record' : 'lead'}>
          {best !== undefined && <Trophy />}
          {best === undefined ? instructions() : bestText(best)}
        </p>
      )}
    </div>
  );
  return (
    <Menu name={`cabinet-start ${name}${content.overPoster ? ' with-poster' : ''}`} heading={heading} actions={actions}>
      {!ended && legend}
      <div class="courses">
        {tiles ??
          meta.courses?.map((_, index) => <CourseTile key={index} meta={meta} content={content} course={index + 1} />)}
      </div>
      {!ended && <OtherRuns meta={meta} />}
    </Menu>
  );
}
