import { Download, Orbit, Play, Rocket, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import type { SlotKey } from '../../saves/profile';
import { Button } from '../button';
import { CABINET_LIST } from '../cabinets';
import { formatCount } from '../format';
import { BackButton, Menu, SettingsButton, type ScreenProps } from './parts';

function ContinueButton({ shell, slot }: ScreenProps & { slot: SlotKey }): VNode {
  const { label = '' } = shell.slots.value[slot] ?? {};
  return (
    <Button class="wide primary" label="Continue" focused onPress={() => shell.resume(slot)}>
      <Play />
      Continue
      <small>{label.split(' · ')[0]}</small>
    </Button>
  );
}

export function Title({ shell }: ScreenProps): VNode {
  const last = shell.lastSlot.value;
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
      <div class="row cabinets">
        {CABINET_LIST.map(({ name, label, icon: Icon }) => (
          <Button key={name} class="tile" label={label} onPress={() => shell.chooseCabinet(name)}>
            <Icon /> {label}
          </Button>
        ))}
      </div>
      <div class={last ? 'row modes' : 'modes'}>
        <Button class="wide" label="Arcade" onPress={() => shell.chooseArcade()}>
          <Rocket />
          Arcade
          {best !== undefined && (
            <small>
              <Trophy /> {formatCount(best)}
            </small>
          )}
        </Button>
        <Button class={last ? 'wide' : 'wide primary'} focused={!last} onPress={() => shell.chooseCampaign()}>
          <Orbit /> Campaign
        </Button>
      </div>
      {last && <ContinueButton shell={shell} slot={last} />}
    </>
  );
  return <Menu shell={shell} name="title" heading={heading} actions={actions} />;
}

export function Start({ shell }: ScreenProps): VNode {
  const run = shell.slots.value.arcade;
  const actions = (
    <>
      <BackButton shell={shell} />
      <Button class={run ? 'wide' : 'wide primary'} focused={!run} onPress={() => shell.begin('arcade')}>
        <Rocket />
        {run ? 'Start a new run' : 'Start'}
      </Button>
      {run && <ContinueButton shell={shell} slot="arcade" />}
    </>
  );
  return (
    <Menu shell={shell} name="start shaded" heading={<h1>Arcade</h1>} actions={actions}>
      <p class="lead">Raiders have closed Anchorage. Break two waves of them, then the flagship that keeps the toll.</p>
      {run && <p class="lead warning">A new run replaces the one that you have saved.</p>}
    </Menu>
  );
}
