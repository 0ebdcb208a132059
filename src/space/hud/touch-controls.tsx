// The bottom of the HUD: the stick for one thumb, and the buttons for the other.

import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { SUPPLIES } from '../sim/state';
import { ACTIONS } from '@/engine/input/actions';
import { chipOf, padChips } from '@/engine/input/key-chips';
import { STICK_PIXELS } from '@/engine/input/touch-steering';
import { isTouchScreen } from '@/engine/ui/window-size';
import { HudButton } from './hud-button';
import { FLIGHT_BUTTONS, type FlightButtonName } from './useful-actions';
import type { HudProps } from './top-bar';
import { useHost } from '@/engine/game/host';
import { t } from '@/engine/i18n/messages';

/** Pixels are the window's, and the HUD may be scaled. */
function centredOn(pixels: number): string {
  return `calc(${pixels}px / var(--controls-scale) - 50%)`;
}

export function Stick({ hudStore }: HudProps): VNode {
  const { controls, profile } = useHost();
  const place = useComputed(() => {
    const thumb = controls.thumb.value;
    const keys = controls.keyStick.value;
    const knob = thumb?.knob ?? { x: keys.x * STICK_PIXELS, y: -keys.y * STICK_PIXELS };
    const base = thumb
      ? `inset:0 auto auto 0;opacity:1;translate:${centredOn(thumb.base.x)} ${centredOn(thumb.base.y)}`
      : '';
    return `--knob:${knob.x}px ${knob.y}px;${base}`;
  });
  const teaching = !hudStore.learnt.steering.value;
  const { flyToFinger } = profile.value;
  const classes = `stick${teaching ? ' showing-hint' : ''}${flyToFinger ? ' leading' : ''}`;
  const touchHint = flyToFinger ? t('Hold to fly') : t('Drag to fly');
  const keyHint = t('{keys} to fly', { keys: chipOf('WASD') });
  const hint = padChips.value ? t('Push to fly') : controls.usingKeys.value || !isTouchScreen() ? keyHint : touchHint;
  return (
    <div class={classes} style={place} aria-hidden="true">
      <i />
      {teaching && <span>{hint}</span>}
    </div>
  );
}

type FlightButtonProps = HudProps & { name: FlightButtonName };

/** How many of a supply are left. Any other action has no count. */
export function SupplyCount({ hudStore, name }: FlightButtonProps): VNode | null {
  const supply = SUPPLIES.find((one) => one === name);
  if (!supply) return null;
  return (
    <b class="badge" translate={false}>
      {hudStore.buttons[supply].count}
    </b>
  );
}

/** With `always`, the button never waits behind More. */
export function FlightButton({ hudStore, name, always }: FlightButtonProps & { always?: boolean }): VNode {
  const { controls } = useHost();
  const meter = name === 'brake' ? undefined : hudStore.buttons[name];
  const ready = meter?.ready.value ?? true;
  const held = useComputed(() => [...controls.holding.value.values()].includes(name)).value;
  const taught = ready && (name === 'pulse' || name === 'brake') && !hudStore.learnt[name].value;
  const urged = taught || (ready && name === 'repair' && hudStore.hull.critical.value);
  const label = ACTIONS[name].label();
  const urging = name === 'brake' ? t('Hold') : controls.usingKeys.value || padChips.value ? t('Ready') : t('Tap');
  return (
    <HudButton
      roster={always ? undefined : hudStore.roster}
      action={name}
      class={`round${held ? ' held' : ''}${urged ? ' urged' : ''}`}
      style={meter?.ring}
      label={label}
      word={taught ? urging : name === 'repair' ? t('Repair') : label}
      spoken={taught}
      dimmed={!ready}
    >
      <SupplyCount hudStore={hudStore} name={name} />
    </HudButton>
  );
}

/** `children` are a game's own buttons. */
export function FlightButtons({ hudStore, children }: HudProps & { children?: ComponentChildren }): VNode {
  return (
    <div class="cluster">
      {FLIGHT_BUTTONS.map((name) => (
        <FlightButton key={name} name={name} hudStore={hudStore} />
      ))}
      {children}
    </div>
  );
}
