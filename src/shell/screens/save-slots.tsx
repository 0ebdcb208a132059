// The start screen of a game with several save slots. A new game takes an empty slot, and one is emptied only after asking.

import { Lock, Pencil, Play, Plus, Trash2 } from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useHost } from '@/engine/game/host';
import type { GameMeta, SlotListText } from '@/engine/game/meta';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { lazyValue } from '@/engine/ui/lazy-value';
import { BackButton, Menu } from '@/engine/ui/menu';
import { RenameSlotScreen } from './rename-slot';
import { describeSavedGame, slotTitleOf } from './describe-saved-game';
import { SaveCard } from './save-card';
import type { Level } from '@/engine/sim/game';
import { LevelPicker } from '@/engine/ui/level-picker';
import './save-slots.css';

interface SlotRowProps {
  slotKey: string;
  number: number;
  text: SlotListText;
  /** The difficulty of a new game. */
  level: Level;
  Picture: FunctionComponent<{ head: unknown }> | undefined;
}

function SlotRow({ slotKey, number, text, level, Picture }: SlotRowProps): VNode {
  const host = useHost();
  const { saves, launcher } = host;
  const slot = saves.slots.value[slotKey];
  if (!slot) {
    const locked = saves.locked.value.includes(slotKey);
    return (
      <Button
        class="slot empty"
        label={locked ? undefined : text.newInSlot({ number })}
        onPress={() => launcher.begin(slotKey, { level })}
      >
        {locked ? <Lock /> : <Plus />}
        <span aria-hidden={!locked}>{locked ? t('Unreadable. Play unsaved') : text.newGame()}</span>
      </Button>
    );
  }
  const name = host.profile.value.slotNames[slotKey];
  const [place] = describeSavedGame(slotKey, slot);
  const askToDelete = (): void =>
    host.confirm({
      title: t('Delete it?'),
      text: [name ?? slotTitleOf(slotKey), place, text.deleteWarning()].join('\n'),
      confirm: t('Delete for good'),
      onConfirm: () => launcher.erase(slotKey),
    });
  return (
    <div class="filled">
      <Button
        class="slot"
        label={text.continueSlot({ number })}
        focused={saves.lastSlot.value === slotKey}
        onPress={() => launcher.resume(slotKey, 'play')}
      >
        {Picture && <Picture head={slot.state} />}
        <Play /> <SaveCard slotKey={slotKey} name={name} slot={slot} />
      </Button>
      <Button
        class="slot"
        label={t('Rename {slot}', { slot: slotTitleOf(slotKey) })}
        onPress={() => host.openPage(() => <RenameSlotScreen slotKey={slotKey} />)}
      >
        <Pencil />
      </Button>
      <Button class="slot" label={text.deleteSlot({ number })} onPress={askToDelete}>
        <Trash2 />
      </Button>
    </div>
  );
}

export function SaveSlotsScreen({ game, text }: { game: GameMeta; text: SlotListText }): VNode {
  const { slots } = useHost().saves;
  const pictures = useMemo(() => lazyValue(async () => game.loadSlotPicture?.()), [game]);
  const full = game.slots.every((key) => slots.value[key]);
  const heading = (
    <>
      <h1>{game.title()}</h1>
      <p class="lead">{full ? t('To start anew, delete one first.') : text.lead()}</p>
    </>
  );
  const [level, setLevel] = useState<Level>('normal');
  const actions = (
    <>
      {!full && (
        <div class="new-game-level">
          <small>{text.newGame()}</small>
          <LevelPicker level={level} onPick={setLevel} />
        </div>
      )}
      <BackButton />
    </>
  );
  return (
    <Menu name="slots shaded" heading={heading} actions={actions}>
      <div class="slot-list">
        {game.slots.map((key, index) => (
          <SlotRow
            key={key}
            slotKey={key}
            number={index + 1}
            text={text}
            level={level}
            Picture={pictures()?.SlotPicture}
          />
        ))}
      </div>
    </Menu>
  );
}
