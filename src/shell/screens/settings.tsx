// The settings.

import { useSignal } from '@preact/signals';
import {
  AudioLines,
  BatteryMedium,
  Leaf,
  Hand,
  Navigation,
  Minus,
  Music,
  Plus,
  Radio,
  Sparkles,
  Vibrate,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { clamp } from '@/engine/sim/maths';
import { CAN_VIBRATE } from '@/engine/input/vibration';
import { EFFECT_LEVELS } from '@/engine/save/profile';
import { Button } from '@/engine/ui/button';
import { TransferButton } from '../transfer/transfer-button';
import { BackButton, Menu, SoundTile, type ScreenProps } from '@/engine/ui/menu';

const EFFECT_NAMES = { full: 'Full', low: 'Low', off: 'Off' };
const VOLUME_STEPS = 10;
const VOLUMES = {
  musicVolume: { name: 'Music', Icon: Music },
  effectsVolume: { name: 'Sound effects', Icon: AudioLines },
};

const SWITCHES = {
  vibration: { name: 'Vibration', Icon: Vibrate, does: 'Vibration marks hits and kills.' },
  leftHanded: { name: 'Left-handed', Icon: Hand, does: 'Left-handed mirrors the controls.' },
  flyToFinger: { name: 'Fly to finger', Icon: Navigation, does: 'Fly to finger steers for wherever you hold.' },
  autoPulse: { name: 'Auto pulse', Icon: Radio, does: 'Auto pulse fires by itself when raiders close in.' },
  battery: { name: 'Save battery', Icon: BatteryMedium, does: 'Save battery draws 30 frames a second.' },
  calm: { name: 'Less motion', Icon: Leaf, does: 'Less motion stops shake, flashes and animation.' },
};

function Volume({ shell, of }: ScreenProps & { of: keyof typeof VOLUMES }): VNode {
  const { name, Icon } = VOLUMES[of];
  const { sound, [of]: volume } = shell.profile.value;
  const level = Math.round(volume * VOLUME_STEPS);
  const stepper = (word: string, step: number, icon: VNode): VNode => {
    const next = clamp(level + step, 0, VOLUME_STEPS);
    return (
      <Button
        class="icon"
        label={`${name} ${word}`}
        dimmed={next === level}
        onPress={() => shell.configure({ [of]: next / VOLUME_STEPS })}
      >
        {icon}
      </Button>
    );
  };
  return (
    <div class={sound ? 'volume' : 'volume muted'} role="group" aria-label={name}>
      {stepper('quieter', -1, <Minus />)}
      <div class="level">
        <Icon />
        <span>{name}</span>
        <small aria-live="polite">{level === 0 ? 'Off' : `${Math.round(volume * 100)}%`}</small>
        <div class="notches">
          {Array.from({ length: VOLUME_STEPS }, (_, notch) => (
            <i key={notch} class={notch < level ? 'lit' : undefined} />
          ))}
        </div>
      </div>
      {stepper('louder', 1, <Plus />)}
    </div>
  );
}

export function Settings({ shell }: ScreenProps): VNode {
  const profile = shell.profile.value;
  const help = useSignal('Tap a switch to see what it does.');
  const nextEffects = EFFECT_LEVELS[EFFECT_LEVELS.indexOf(profile.effects) + 1] ?? EFFECT_LEVELS[0];
  const thinEffects = (): void => {
    help.value = 'Fewer sparks are easier on an old phone.';
    shell.configure({ effects: nextEffects });
  };
  const toggle = (key: keyof typeof SWITCHES): VNode => {
    const { name, Icon, does } = SWITCHES[key];
    const lacking = key === 'vibration' && !CAN_VIBRATE;
    const on = profile[key] && !lacking;
    const press = (): void => {
      help.value = lacking ? 'This device cannot vibrate.' : does;
      if (!lacking) shell.configure({ [key]: !on });
    };
    return (
      <Button class="tile" pressed={on} dimmed={lacking} onPress={press}>
        <Icon />
        <span>{name}</span>
        <small aria-hidden="true">{on ? 'On' : 'Off'}</small>
      </Button>
    );
  };
  const actions = (
    <>
      <div class="switchboard">
        <SoundTile shell={shell} />
        {toggle('vibration')}
        {toggle('leftHanded')}
        {toggle('flyToFinger')}
        {toggle('autoPulse')}
        {toggle('battery')}
        {toggle('calm')}
        <Button class="tile" onPress={thinEffects}>
          <Sparkles />
          <span>Effects</span>
          <small>{EFFECT_NAMES[profile.effects]}</small>
        </Button>
      </div>
      <div class="row">
        <TransferButton shell={shell} />
        <BackButton shell={shell} />
      </div>
    </>
  );
  return (
    <Menu shell={shell} name="settings shaded" heading={<h1>Settings</h1>} actions={actions}>
      <p class="lead" role="status">
        {help}
      </p>
      <div class="volumes">
        <Volume shell={shell} of="musicVolume" />
        <Volume shell={shell} of="effectsVolume" />
      </div>
    </Menu>
  );
}
