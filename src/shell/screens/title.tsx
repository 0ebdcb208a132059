import { Download, Flag, Orbit, Play, Rocket } from 'lucide-preact';
import type { VNode } from 'preact';
import type { SlotKey } from '@/engine/save/profile';
import { Button } from '@/engine/ui/button';
import { CABINET_LIST } from '../cabinets';
import { OpenButton } from '../links/open-button';
import { Menu, SettingsButton, type ScreenProps } from '@/engine/ui/menu';

function ContinueButton({ shell, slot }: ScreenProps & { slot: SlotKey }): VNode {
  const { label = '' } = shell.slots.value[slot] ?? {};
  return (
    <Button class="wide primary" description={label} focused onPress={() => shell.launcher.resume(slot, 'pause')}>
      <Play />
      Continue
      <small aria-hidden="true">{label.split(' · ')[0]}</small>
    </Button>
  );
}

export function Title({ shell }: ScreenProps): VNode {
  const last = shell.lastSlot.value;
  const campaign = (
    <Button class={last ? 'wide' : 'wide primary'} focused={!last} onPress={() => shell.launcher.chooseCampaign()}>
      <Orbit /> Campaign
    </Button>
  );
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
        <OpenButton shell={shell} />
        <SettingsButton shell={shell} />
      </div>
      <div class="row cabinets">
        {CABINET_LIST.map(({ name, label, icon: Icon }) => (
          <Button key={name} class={`tile ${name}`} onPress={() => shell.lobby.choose(name)}>
            <Icon /> {label}
          </Button>
        ))}
      </div>
      <div class="row modes">
        <Button class="wide" onPress={() => shell.lobby.choose('races')}>
          <Flag /> Races
        </Button>
        <Button class="wide" onPress={() => shell.lobby.chooseArcade()}>
          <Rocket /> Arcade
        </Button>
        {last && campaign}
      </div>
      {!last && campaign}
      {last && <ContinueButton shell={shell} slot={last} />}
    </>
  );
  return <Menu shell={shell} name="title" heading={heading} actions={actions} />;
}
