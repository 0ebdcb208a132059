// How a run on a design ended. A win is what lets it be shared, so Share then takes the main button's place.

import { ArrowLeft, Pencil, RotateCcw, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { hashState } from '@/engine/sim/hash';
import { ActionButton } from '@/engine/ui/action-button';
import { Button } from '@/engine/ui/button';
import { ReplayButton } from '@/engine/ui/replay-button';
import { describeWin, type DesignGame } from './design-game';
import { DesignPage } from './design-page';
import { bestOf, type ShelfEntry, type Win } from './shelf-format';

interface ResultProps {
  game: DesignGame;
  entry: ShelfEntry;
  state: unknown;
  win: Win | null;
  /** Back leads to the editor, and not to the shelf. */
  edits: boolean;
  onShare: (() => void) | undefined;
}

export function DesignResultScreen({ game, entry, state, win, edits, onShare }: ResultProps): VNode {
  const isBest = win !== null && hashState(bestOf(entry)?.result ?? null) === hashState(win.result);
  const sharesFirst = isBest && onShare !== undefined;
  const again = (
    <ActionButton class={sharesFirst ? 'wide' : 'wide primary'} action="retry" focused={!sharesFirst}>
      <RotateCcw /> {t('Retry')}
    </ActionButton>
  );
  const share = onShare && (
    <Button class={sharesFirst ? 'wide primary' : 'wide'} focused={sharesFirst} onPress={onShare}>
      <Share2 /> {t('Share')}
    </Button>
  );
  const actions = (
    <>
      <div class="row">
        <ReplayButton />
        {sharesFirst ? again : share}
      </div>
      <ActionButton class="wide" action="back">
        {edits ? <Pencil /> : <ArrowLeft />} {edits ? t('Edit') : t('Shelf')}
      </ActionButton>
      {sharesFirst ? share : again}
    </>
  );
  return (
    <DesignPage game={game} entry={entry} lead={game.editor.describeEnd(state)} actions={actions}>
      {win && <strong>{describeWin(game, win)}</strong>}
      {isBest && <b>{t('New best')}</b>}
    </DesignPage>
  );
}
