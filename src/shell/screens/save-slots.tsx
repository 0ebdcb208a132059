// The three campaigns. A new one takes an empty slot, and a slot is emptied only after asking.

import { Lock, Play, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { formatCount } from '@/engine/i18n/numbers';
import { CAMPAIGN_SLOTS, type Slot, type SlotKey } from '@/engine/save/profile';
import { Button } from '@/engine/ui/button';
import { formatTime } from '@/engine/i18n/format';
import { BackButton, Menu, type ScreenProps } from '@/engine/ui/menu';

function Summary({ slot }: { slot: Slot }): VNode {
  return (
    <span class="summary">
      <strong>{slot.label}</strong>
      <small>{`${formatTime(slot.tick)} · ${formatCount(slot.score)} salvage`}</small>
    </span>
  );
}

function Row({ shell, name, number }: ScreenProps & { name: SlotKey; number: number }): VNode {
  const slot = shell.slots.value[name];
  if (!slot) {
    const locked = shell.locked.value.includes(name);
    return (
      <Button
        class="slot empty"
        label={locked ? undefined : `New campaign ${number}`}
        onPress={() => shell.launcher.begin(name)}
      >
        {locked ? <Lock /> : <Plus />}
        <span aria-hidden={!locked}>{locked ? 'Unreadable. Play unsaved' : 'New campaign'}</span>
      </Button>
    );
  }
  return (
    <div class="filled">
      <Button
        class="slot"
        label={`Continue campaign ${number}`}
        focused={shell.lastSlot.value === name}
        onPress={() => shell.launcher.resume(name, 'play')}
      >
        <Play /> <Summary slot={slot} />
      </Button>
      <Button class="slot" label={`Delete campaign ${number}`} onPress={() => (shell.launcher.doomed.value = name)}>
        <Trash2 />
      </Button>
    </div>
  );
}

export function Slots({ shell }: ScreenProps): VNode {
  const doomed = shell.launcher.doomed.value;
  const slot = doomed && shell.slots.value[doomed];
  if (doomed && slot) {
    // The deleting button is clear of every bin, so a double tap keeps the campaign.
    return (
      <Menu
        shell={shell}
        name="slots shaded"
        heading={<h1>Delete it?</h1>}
        actions={<BackButton shell={shell}>Keep it</BackButton>}
      >
        <Button class="wide grave" onPress={() => shell.launcher.erase(doomed)}>
          <Trash2 /> Delete for good
        </Button>
        <Summary slot={slot} />
        <p class="lead warning">
          Its ship, its salvage and all eight of its worlds will be gone. This cannot be undone.
        </p>
      </Menu>
    );
  }
  const full = CAMPAIGN_SLOTS.every((name) => shell.slots.value[name]);
  return (
    <Menu shell={shell} name="slots shaded" heading={<h1>Campaign</h1>} actions={<BackButton shell={shell} />}>
      <p class="lead">{full ? 'To start anew, delete one first.' : 'A story across eight worlds.'}</p>
      {CAMPAIGN_SLOTS.map((name, index) => (
        <Row key={name} shell={shell} name={name} number={index + 1} />
      ))}
    </Menu>
  );
}
