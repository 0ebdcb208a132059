// The start screen of a game with several save slots. A new game takes an empty slot, and one is emptied only after asking.

import { Lock, Play, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useHost } from '@/engine/game/host';
import { describeSaveInLine, type GameMeta, type SlotListText } from '@/engine/game/meta';
import { formatCount, formatTime } from '@/engine/i18n/format-quantities';
import { t } from '@/engine/i18n/messages';
import type { Slot } from '@/engine/save/save-layout';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu } from '@/engine/ui/menu';
import './save-slots.css';

interface SlotsProps {
  game: GameMeta;
  text: SlotListText;
}

function Summary({ game, text, slot }: SlotsProps & { slot: Slot }): VNode {
  return (
    <span class="summary">
      <strong>{describeSaveInLine(game.describeSave(slot.state))}</strong>
      <small>{text.summary({ time: formatTime(slot.tick), score: formatCount(slot.score) })}</small>
    </span>
  );
}

/** The button that deletes is clear of every bin on the list, so a double tap keeps the game. */
function ConfirmDelete({ name, slot, ...props }: SlotsProps & { name: string; slot: Slot }): VNode {
  const host = useHost();
  const erase = (): void => {
    host.act('back');
    host.launcher.erase(name);
  };
  return (
    <Menu name="slots shaded" heading={<h1>{t('Delete it?')}</h1>} actions={<BackButton>{t('Keep it')}</BackButton>}>
      <Button class="wide destructive" onPress={erase}>
        <Trash2 /> {t('Delete for good')}
      </Button>
      <Summary {...props} slot={slot} />
      <p class="lead warning">{props.text.deleteWarning()}</p>
    </Menu>
  );
}

function SlotRow({ name, number, ...props }: SlotsProps & { name: string; number: number }): VNode {
  const { text } = props;
  const host = useHost();
  const { saves, launcher } = host;
  const slot = saves.slots.value[name];
  if (!slot) {
    const locked = saves.locked.value.includes(name);
    return (
      <Button
        class="slot empty"
        label={locked ? undefined : text.newInSlot({ number })}
        onPress={() => launcher.begin(name)}
      >
        {locked ? <Lock /> : <Plus />}
        <span aria-hidden={!locked}>{locked ? t('Unreadable. Play unsaved') : text.newGame()}</span>
      </Button>
    );
  }
  return (
    <div class="filled">
      <Button
        class="slot"
        label={text.continueSlot({ number })}
        focused={saves.lastSlot.value === name}
        onPress={() => launcher.resume(name, 'play')}
      >
        <Play /> <Summary {...props} slot={slot} />
      </Button>
      <Button
        class="slot"
        label={text.deleteSlot({ number })}
        onPress={() => host.openPage(() => <ConfirmDelete {...props} name={name} slot={slot} />)}
      >
        <Trash2 />
      </Button>
    </div>
  );
}

export function SaveSlotsScreen({ game, text }: SlotsProps): VNode {
  const { slots } = useHost().saves;
  const full = game.slots.every((name) => slots.value[name]);
  return (
    <Menu name="slots shaded" heading={<h1>{game.title()}</h1>} actions={<BackButton />}>
      <p class="lead">{full ? t('To start anew, delete one first.') : text.lead()}</p>
      {game.slots.map((name, index) => (
        <SlotRow key={name} game={game} text={text} name={name} number={index + 1} />
      ))}
    </Menu>
  );
}
