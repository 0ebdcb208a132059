import { useSignal } from '@preact/signals';
import * as lucide from 'lucide-preact';
import type { VNode } from 'preact';
import { clamp } from '@/engine/sim/maths';
import { CAN_VIBRATE } from '@/engine/input/vibration';
import { EFFECT_LEVELS, QUALITY_CHOICES } from '@/engine/save/profile';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu } from '@/engine/ui/menu';
import { useHost } from '@/engine/game/host';
import { msg, t } from '@/engine/i18n/messages';
import { SoundTile, TransferButton } from './shared-buttons';

const EFFECT_NAMES = { full: msg('Full'), low: msg('Low'), off: msg('Off') };
const QUALITY_NAMES = { auto: msg('Auto'), high: msg('High'), medium: msg('Medium'), low: msg('Low') };
const VOLUME_STEPS = 10;
const VOLUMES = {
  musicVolume: { name: msg('Music'), quieter: msg('Music quieter'), louder: msg('Music louder'), Icon: lucide.Music },
  effectsVolume: {
    name: msg('Sound effects'),
    quieter: msg('Sound effects quieter'),
    louder: msg('Sound effects louder'),
    Icon: lucide.AudioLines,
  },
};

const SWITCHES = {
  vibration: { name: msg('Vibration'), Icon: lucide.Vibrate, explanation: msg('Vibration marks hits and kills.') },
  leftHanded: { name: msg('Left-handed'), Icon: lucide.Hand, explanation: msg('Left-handed mirrors the controls.') },
  flyToFinger: {
    name: msg('Fly to finger'),
    Icon: lucide.Navigation,
    explanation: msg('Fly to finger steers for wherever you hold.'),
  },
  autoPulse: {
    name: msg('Auto pulse'),
    Icon: lucide.Radio,
    explanation: msg('Auto pulse fires by itself when raiders close in.'),
  },
  battery: {
    name: msg('Save battery'),
    Icon: lucide.BatteryMedium,
    explanation: msg('Save battery draws 30 frames a second.'),
  },
  calm: {
    name: msg('Less motion'),
    Icon: lucide.Leaf,
    explanation: msg('Less motion stops shake, flashes and animation.'),
  },
};

function Volume({ of }: { of: keyof typeof VOLUMES }): VNode {
  const host = useHost();
  const { name, quieter, louder, Icon } = VOLUMES[of];
  const { sound, [of]: volume } = host.profile.value;
  const level = Math.round(volume * VOLUME_STEPS);
  const stepper = (label: string, step: number, icon: VNode): VNode => {
    const next = clamp(level + step, 0, VOLUME_STEPS);
    return (
      <Button
        class="icon"
        repeats
        label={label}
        dimmed={next === level}
        onPress={() => host.configure({ [of]: next / VOLUME_STEPS })}
      >
        {icon}
      </Button>
    );
  };
  return (
    <div class={sound ? 'volume' : 'volume muted'} role="group" aria-label={name()}>
      {stepper(quieter(), -1, <lucide.Minus />)}
      <div class="level">
        <Icon />
        <span>{name()}</span>
        <small aria-live="polite">{level === 0 ? t('Off') : `${Math.round(volume * 100)}%`}</small>
        <div class="notches">
          {Array.from({ length: VOLUME_STEPS }, (_, notch) => (
            <i key={notch} class={notch < level ? 'lit' : undefined} />
          ))}
        </div>
      </div>
      {stepper(louder(), 1, <lucide.Plus />)}
    </div>
  );
}

export function SettingsScreen({ onTransfer }: { onTransfer: () => void }): VNode {
  const host = useHost();
  const profile = host.profile.value;
  const help = useSignal(t('Tap a switch to see what it does.'));
  const nextEffects = EFFECT_LEVELS[EFFECT_LEVELS.indexOf(profile.effects) + 1] ?? EFFECT_LEVELS[0];
  const cycleEffects = (): void => {
    help.value = t('Fewer sparks are easier on an old phone.');
    host.configure({ effects: nextEffects });
  };
  const cycleQuality = (): void => {
    help.value = t('Auto shows the richest picture that runs smoothly.');
    host.configure({ quality: QUALITY_CHOICES[QUALITY_CHOICES.indexOf(profile.quality) + 1] ?? QUALITY_CHOICES[0] });
  };
  const toggle = (key: keyof typeof SWITCHES): VNode => {
    const { name, Icon, explanation } = SWITCHES[key];
    const unsupported = key === 'vibration' && !CAN_VIBRATE;
    const on = profile[key] && !unsupported;
    const press = (): void => {
      help.value = unsupported ? t('This device cannot vibrate.') : explanation();
      if (!unsupported) host.configure({ [key]: !on });
    };
    return (
      <Button class="tile" repeats pressed={on} dimmed={unsupported} onPress={press}>
        <Icon />
        <span>{name()}</span>
        <small aria-hidden="true">{on ? t('On') : t('Off')}</small>
      </Button>
    );
  };
  const actions = (
    <>
      <div class="switchboard">
        <SoundTile />
        {toggle('vibration')}
        {toggle('leftHanded')}
        {toggle('flyToFinger')}
        {toggle('autoPulse')}
        {toggle('battery')}
        {toggle('calm')}
        <Button class="tile" repeats onPress={cycleEffects}>
          <lucide.Sparkles />
          <span>{t('Effects')}</span>
          <small>{EFFECT_NAMES[profile.effects]()}</small>
        </Button>
        <Button class="tile" repeats onPress={cycleQuality}>
          <lucide.Sun />
          <span>{t('Picture')}</span>
          <small>{QUALITY_NAMES[profile.quality]()}</small>
        </Button>
      </div>
      <div class="row">
        <TransferButton onPress={onTransfer} />
        <BackButton />
      </div>
    </>
  );
  return (
    <Menu name="settings shaded" heading={<h1>{t('Settings')}</h1>} actions={actions}>
      <p class="lead" role="status">
        {help}
      </p>
      <div class="volumes">
        <Volume of="musicVolume" />
        <Volume of="effectsVolume" />
      </div>
    </Menu>
  );
}
