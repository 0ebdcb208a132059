// A design's own page on the shelf.

import { Copy, Pencil, Play, Share2, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { BackButton } from '@/engine/ui/menu';
import type { DesignGame } from './design-game';
import { DesignPage } from './design-page';
import type { ShelfEntry } from './shelf-format';

interface EntryProps extends Record<'onPlay' | 'onEdit' | 'onCopy' | 'onDelete', () => void> {
  game: DesignGame;
  entry: ShelfEntry;
  /** A run on it is saved, and Play goes on with that. */
  continues: boolean;
  /** Undefined until the player has won it. */
  onShare: (() => void) | undefined;
}

export function EntryScreen({ game, entry, continues, onShare, ...on }: EntryProps): VNode {
  const { design, received } = entry;
  const fault = game.rules.faultOf(design);
  const actions = (
    <>
      <div class="row">
        <Button class="wide destructive" onPress={on.onDelete}>
          <Trash2 /> {t('Delete')}
        </Button>
        <Button class="wide" description={t('Makes a copy of your own, to change')} onPress={on.onCopy}>
          <Copy /> {received ? t('Copy and edit') : t('Copy')}
        </Button>
      </div>
      <div class="row">
        <BackButton />
        {onShare && (
          <Button class="wide" onPress={onShare}>
            <Share2 /> {t('Share')}
          </Button>
        )}
        {!received && !fault && (
          <Button class="wide" onPress={on.onEdit}>
            <Pencil /> {t('Edit')}
          </Button>
        )}
      </div>
      <Button class="wide primary" focused onPress={fault ? (received ? on.onCopy : on.onEdit) : on.onPlay}>
        {fault ? <Pencil /> : <Play />} {fault ? t('Edit') : continues ? t('Continue') : t('Play')}
      </Button>
    </>
  );
  const lead = fault ? game.editor.describeFault(fault) : game.editor.describe(design);
  return <DesignPage game={game} entry={entry} lead={lead} actions={actions} />;
}
