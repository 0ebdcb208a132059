import { Download, Play, Rocket, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Slot } from '../../saves/profile';
import { Button } from '../button';
import { formatCount, formatTime } from '../format';
import { BackButton, Menu, SettingsButton, type ScreenProps } from './parts';

function ContinueButton({ shell, run }: ScreenProps & { run: Slot }): VNode {
  return (
    <Button class="wide primary" label="Continue" focused onPress={() => shell.continueRun()}>
      <Play />
      Continue
      <small>
        {formatTime(run.tick)} · {formatCount(run.score)}
      </small>
    </Button>
  );
}

export function Title({ shell }: ScreenProps): VNode {
  const run = shell.savedRun.value;
  const best = shell.profile.value.records['arcade'];
  const heading = (
    <h1 class="logo">
      <span>World</span> <span>Explorer</span>
    </h1>
  );
  const actions = (
    <>
      <div class="row">
        {shell.installWay.value !== 'installed' && (
          <Button class="wide" onPress={() => shell.install()}>
            <Download />
            Install
          </Button>
        )}
        <SettingsButton shell={shell} />
      </div>
      <Button class={run ? 'wide' : 'wide primary'} label="Arcade" focused={!run} onPress={() => shell.chooseArcade()}>
        <Rocket />
        Arcade
        {best !== undefined && (
          <small>
            <Trophy /> {formatCount(best)}
          </small>
        )}
      </Button>
      {run && <ContinueButton shell={shell} run={run} />}
    </>
  );
  return <Menu shell={shell} name="title" heading={heading} actions={actions} />;
}

export function Start({ shell }: ScreenProps): VNode {
  const run = shell.savedRun.value;
  const actions = (
    <>
      <BackButton shell={shell} />
      <Button class={run ? 'wide' : 'wide primary'} focused={!run} onPress={() => shell.newRun()}>
        <Rocket />
        {run ? 'Start a new run' : 'Start'}
      </Button>
      {run && <ContinueButton shell={shell} run={run} />}
    </>
  );
  return (
    <Menu shell={shell} name="start shaded" heading={<h1>Arcade</h1>} actions={actions}>
      <p class="lead">Raiders have closed Anchorage. Break two waves of them, then the flagship that keeps the toll.</p>
      {run && <p class="lead warning">A new run replaces the one that you have saved.</p>}
    </Menu>
  );
}
