// The pieces that menus share.

import { ArrowLeft, Volume2, RefreshCw, Settings, TriangleAlert, VolumeX, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from './button';
import type { GameHost } from '../game/host';

export interface ScreenProps {
  shell: GameHost;
}

interface MenuProps extends ScreenProps {
  name: string;
  heading: ComponentChildren;
  children?: ComponentChildren;
  /** Its body is long and has no buttons, so the keys need to land on it to scroll it. */
  long?: boolean;
  /** Its buttons, with the main one last, under the thumb. */
  actions: ComponentChildren;
}

/** A notice comes first, and an update waits behind it: a small screen has room for one. */
function Notices({ shell }: ScreenProps): VNode | null {
  const notice = shell.notice.value;
  if (notice) {
    return (
      <div class="notice" role="alert">
        <TriangleAlert />
        <p>
          <strong>{notice.title}</strong>
          {notice.text}
        </p>
        <Button class="icon" label="Dismiss" onPress={() => shell.dismissNotice()}>
          <X />
        </Button>
      </div>
    );
  }
  if (!shell.updateReady.value) return null;
  return (
    <div class="notice good" role="status">
      <RefreshCw />
      <p>
        <strong>A new version is ready</strong>
        {shell.saving.value === 'unsaved' && (shell.faces.value || shell.holdsUnsaved())
          ? 'A game is not saved, and will be lost.'
          : 'Your saves will be kept.'}
      </p>
      <Button class="wide" onPress={() => void shell.update()}>
        Update
      </Button>
    </div>
  );
}

export function Menu({ shell, name, heading, children, long, actions }: MenuProps): VNode {
  return (
    <section class={`menu ${name}`} aria-labelledby="heading">
      <header id="heading">{heading}</header>
      <div class="body" tabIndex={long ? 0 : -1}>
        {children}
      </div>
      <Notices shell={shell} />
      <nav>{actions}</nav>
    </section>
  );
}

export function BackButton({ shell, children = 'Back' }: ScreenProps & { children?: string }): VNode {
  return (
    <Button class="wide" action="back" onPress={() => shell.act('back')}>
      <ArrowLeft />
      {children}
    </Button>
  );
}

export function SettingsButton({ shell }: ScreenProps): VNode {
  return (
    <Button class="wide" onPress={() => shell.open('settings')}>
      <Settings />
      Settings
    </Button>
  );
}

export function SoundTile({ shell }: ScreenProps): VNode {
  const { sound } = shell.profile.value;
  return (
    <Button class="tile" action="sound" pressed={sound} onPress={() => shell.act('sound')}>
      {sound ? <Volume2 /> : <VolumeX />}
      <span>Sound</span>
      <small aria-hidden="true">{sound ? 'On' : 'Off'}</small>
    </Button>
  );
}

/** Trouble with a save lies over a full screen until it is dismissed. An update waits for the title. */
export function ErrorNotice({ shell }: ScreenProps): VNode | null {
  return shell.notice.value && <Notices shell={shell} />;
}
