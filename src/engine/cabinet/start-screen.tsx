// A cabinet's title, which is also where a finished game comes back to.

import { useSignal } from '@preact/signals';
import { RotateCcw, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../i18n/numbers';
import { DoubleTapGuard } from '../input/double-tap-guard';
import { recordKey } from '../save/profile';
import { Button } from '../ui/button';
import { ShareButton, ScoreToBeat } from '../ui/challenge-widgets';
import { ReplayButton } from '../ui/replay-button';
import { BackButton, Menu } from '../ui/menu';
import { useHost } from '../game/host';
import type { GameMeta } from '../game/meta';
import { cabinetTerms } from './challenge';
import type { Text } from '../i18n/messages';
import './start-screen.css';

export interface StartScreenContent {
  title: string;
  /** How to play, in a line. */
  instructions: string;
  startLabel: string;
  /** Its paces or maps. A `text` goes on the button, and a `lead` over the title while it is chosen. */
  courses: readonly { name: string; text?: string; lead?: string; picture?: VNode }[];
  /** What its pickups look like, and do. */
  legend?: readonly { word: Text; picture: VNode }[];
}

interface CabinetStartScreenProps {
  meta: GameMeta;
  content: StartScreenContent;
  /** The game that has just ended. */
  ended?: { score: number; remark: string; course: number };
}

/** It asks first, since it replaces the saved game. */
function StartOverButton({ name }: { name: string }): VNode {
  const host = useHost();
  const [guard] = useState(() => new DoubleTapGuard());
  const sure = useSignal(false);
  const press = (): void => {
    if (guard.blocks()) return;
    if (sure.value) host.launcher.begin(name);
    sure.value = true;
    guard.arm();
  };
  return (
    <Button
      class={sure.value ? 'wide asking' : 'wide'}
      description="A new game, in place of the saved one"
      onPress={press}
    >
      <RotateCcw /> {sure.value ? 'Replace it?' : 'Start over'}
    </Button>
  );
}

export function CabinetStartScreen({
  meta,
  content: { title, instructions, startLabel, courses, legend },
  ended,
}: CabinetStartScreenProps): VNode {
  const host = useHost();
  const { name } = meta;
  const { records, courses: chosen } = host.profile.value;
  const course = chosen[name] ?? 1;
  const best = records[recordKey(name, course)];
  const record = ended?.course === course && host.session.newRecord.value;
  const saved = host.saves.slots.value[name];
  // The saved game need not be on the course that is chosen.
  const savedCourse = saved && meta.describeSave(saved.state)[1];
  const seed = host.profile.value.seeds[name];
  const result = ended && seed !== undefined && { game: name, seed, score: ended.score, course: ended.course };
  const actions = (
    <>
      <div class="row">
        <BackButton />
        {ended && !saved && <ReplayButton />}
        {result && <ShareButton result={result} />}
        {saved && <StartOverButton name={name} />}
      </div>
      <Button
        class="wide primary"
        label={saved || startLabel === 'Start' ? undefined : 'Start'}
        action="start"
        focused
        onPress={() => host.act('start')}
      >
        {saved ? 'Continue' : startLabel}
        {savedCourse && <small>{savedCourse}</small>}
      </Button>
    </>
  );
  const heading = (
    <div class="cabinet-heading">
      <p class={ended ? 'lead ended' : 'lead'}>
        {result && <ScoreToBeat game={name} terms={cabinetTerms(result)} score={result.score} />}
        {ended ? ended.remark : courses[course - 1]?.lead}
        {ended && <strong>{formatCount(ended.score)}</strong>}
      </p>
      <h1>{title}</h1>
      <p class={record ? 'lead record' : 'lead'}>
        {best !== undefined && <Trophy />}
        {best === undefined ? instructions : record ? 'New record' : `Best: ${formatCount(best)}`}
      </p>
    </div>
  );
  return (
    <Menu name={`foyer ${name}`} heading={heading} actions={actions}>
      {legend && !ended && (
        <ul class="bonus-legend">
          {legend.map(({ word, picture }) => (
            <li key={word()}>
              {picture}
              {word()}
            </li>
          ))}
        </ul>
      )}
      <div class="courses">
        {courses.map((one, index) => (
          <Button
            key={one.name}
            class="tile"
            pressed={index + 1 === course}
            onPress={() => host.startScreens.chooseCourse(name, index + 1)}
          >
            {one.picture}
            {one.name}
            {one.text && <small>{one.text}</small>}
          </Button>
        ))}
      </div>
    </Menu>
  );
}
