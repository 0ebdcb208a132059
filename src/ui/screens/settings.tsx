// The settings.

import { AudioLines, Minus, Radio, Music, Plus, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { clamp } from '../../core/maths';
import { EFFECT_LEVELS } from '../../saves/profile';
import { Button } from '../button';
import { BackButton, Menu, SoundTile, type ScreenProps } from './parts';

const EFFECT_NAMES = { full: 'Full', low: 'Low', off: 'Off' };
const VOLUME_STEPS = 10;
const VOLUMES = {
  musicVolume: { name: 'Music', Icon: Music },
  effectsVolume: { name: 'Sound effects', Icon: AudioLines },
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
  const { autoPulse, effects } = shell.profile.value;
  const nextEffects = EFFECT_LEVELS[EFFECT_LEVELS.indexOf(effects) + 1] ?? EFFECT_LEVELS[0];
  const actions = (
    <>
      <div class="row">
        <SoundTile shell={shell} />
        <Button
          class="tile"
          label="Auto pulse"
          pressed={autoPulse}
          onPress={() => shell.configure({ autoPulse: !autoPulse })}
        >
          <Radio />
          <span>Auto pulse</span>
          <small>{autoPulse ? 'On' : 'Off'}</small>
        </Button>
        <Button class="tile" onPress={() => shell.configure({ effects: nextEffects })}>
          <Sparkles />
          <span>Effects</span>
          <small>{EFFECT_NAMES[effects]}</small>
        </Button>
      </div>
      <BackButton shell={shell} />
    </>
  );
  return (
    <Menu shell={shell} name="settings shaded" heading={<h1>Settings</h1>} actions={actions}>
      <p class="lead">With auto pulse on, one thumb is all you need: the pulse fires itself when raiders close in.</p>
      <div class="volumes">
        <Volume shell={shell} of="musicVolume" />
        <Volume shell={shell} of="effectsVolume" />
      </div>
    </Menu>
  );
}
