// A cabinet's title, which is also where a finished game comes back to.

import { useSignal } from '@preact/signals';
import { RotateCcw, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../i18n/numbers';
import { DoubleTapGuard } from '../input/double-tap-guard';
import { recordKey, type CabinetName } from '../save/profile';
import { Button } from '../ui/button';
import { ShareButton, ScoreToBeat } from '../ui/challenge-widgets';
import { ReplayButton } from '../ui/replay-button';
import { BackButton, Menu, type ScreenProps } from '../ui/menu';
import './start-screen.css';

export interface StartScreenContent {
  name: CabinetName;
  title: string;
  /** How to play, in a line. */
  instructions: string;
  startLabel: string;
  /** Its paces or maps. A `text` goes on the button, and a `lead` over the title while it is chosen. */
  courses: readonly { name: string; text?: string; lead?: string; picture?: VNode }[];
  /** What its pickups look like, and do. */
  legend?: readonly { word: string; picture: VNode }[];
}

interface CabinetStartScreenProps extends ScreenProps {
  content: StartScreenContent;
  /** The game that has just ended. */
  ended?: { score: number; remark: string; course: number };
}

/** It asks first, since it replaces the saved game. */
function StartOverButton({ shell, name }: ScreenProps & { name: CabinetName }): VNode {
  const [guard] = useState(() => new DoubleTapGuard());
  const sure = useSignal(false);
  const press = (): void => {
    if (guard.blocks()) return;
    if (sure.value) shell.launcher.begin(name);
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
  shell,
  content: { name, title, instructions, startLabel, courses, legend },
  ended,
}: CabinetStartScreenProps): VNode {
  const { records, courses: chosen } = shell.profile.value;
  const course = chosen[name] ?? 1;
  const best = records[recordKey(name, course)];
  const record = ended?.course === course && shell.launcher.newRecord.value;
  const saved = shell.slots.value[name];
  // The saved game need not be on the course that is chosen.
  const savedCourse = saved?.label.split(' · ')[1];
  const seed = shell.profile.value.seeds[name];
  const feat = ended && seed !== undefined && { game: name, seed, score: ended.score, course: ended.course };
  const actions = (
    <>
      <div class="row">
        <BackButton shell={shell} />
        {ended && !saved && <ReplayButton shell={shell} />}
        {feat && <ShareButton shell={shell} feat={feat} />}
        {saved && <StartOverButton shell={shell} name={name} />}
      </div>
      <Button
        class="wide primary"
        label={saved || startLabel === 'Start' ? undefined : 'Start'}
        action="start"
        focused
        onPress={() => shell.act('start')}
      >
        {saved ? 'Continue' : startLabel}
        {savedCourse && <small>{savedCourse}</small>}
      </Button>
    </>
  );
  const heading = (
    <div class="cabinet-heading">
      <p class={ended ? 'lead ended' : 'lead'}>
        {feat && <ScoreToBeat shell={shell} feat={feat} />}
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
    <Menu shell={shell} name={`foyer ${name}`} heading={heading} actions={actions}>
      {legend && !ended && (
        <ul class="bonus-legend">
          {legend.map(({ word, picture }) => (
            <li key={word}>
              {picture}
              {word}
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
            onPress={() => shell.lobby.chooseCourse(name, index + 1)}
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
