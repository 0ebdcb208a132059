// Lists the designs that the player has made or been sent.

import { useSignal } from '@preact/signals';
import { PencilRuler, Plus, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { richText } from '@/engine/i18n/rich-text';
import { Button } from '@/engine/ui/button';
import { BackButton, Menu } from '@/engine/ui/menu';
import { describeWin, type DesignGame } from './design-game';
import { DesignPicture } from './design-picture';
import { bestOf, type ShelfEntry } from './shelf-format';
import './shelf-screen.css';

/** A picture is hundreds of elements, so a long shelf is shown in parts. */
const ENTRIES_AT_ONCE = 24;

interface ShelfProps {
  game: DesignGame;
  onOpen: (entry: ShelfEntry) => void;
  onCreate: () => void;
}

function ShelfCard({ game, entry, onOpen }: Omit<ShelfProps, 'onCreate'> & { entry: ShelfEntry }): VNode {
  const { title, design, received } = entry;
  const best = describeWin(game, bestOf(entry));
  return (
    <Button class={received ? 'tile received' : 'tile'} onPress={() => onOpen(entry)}>
      <i>
        <DesignPicture editor={game.editor} design={design} />
      </i>
      <bdi>{title}</bdi>{' '}
      <small>{received ? richText(t('from <name/>'), { name: <bdi>{received.from}</bdi> }) : t('Yours')}</small>{' '}
      <small class={best && 'best'}>
        {best && <Trophy />} {best ?? (received ? t('Not yet won') : t('Draft'))}
      </small>
    </Button>
  );
}

export function ShelfScreen({ game, onOpen, onCreate }: ShelfProps): VNode {
  const { words } = game.editor;
  const entries = game.shelf.entries();
  const shown = useSignal(ENTRIES_AT_ONCE);
  const heading = (
    <>
      <h1>{t('Shelf')}</h1>
      <p class="lead">{game.meta.title()}</p>
    </>
  );
  const actions = (
    <>
      <BackButton />
      <Button class="wide primary" focused onPress={onCreate}>
        <Plus /> {words.create()}
      </Button>
    </>
  );
  return (
    <Menu name="design-shelf" heading={heading} actions={actions}>
      {entries.length === 0 && (
        <p class="lead">
          <PencilRuler /> {words.invitation()}
        </p>
      )}
      <div class="design-cards">
        {entries.slice(0, shown.value).map((entry) => (
          <ShelfCard key={entry.id} game={game} entry={entry} onOpen={onOpen} />
        ))}
      </div>
      {entries.length > shown.value && (
        <Button class="wide" onPress={() => (shown.value += ENTRIES_AT_ONCE)}>
          {t('Show more')}
        </Button>
      )}
    </Menu>
  );
}
