// The frame that a design's own page and its result share: its name, its picture, and the results on it.

import type { ComponentChildren, VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { richText } from '@/engine/i18n/rich-text';
import { Menu } from '@/engine/ui/menu';
import { describeWin, type DesignGame } from './design-game';
import { DesignPicture } from './design-picture';
import { beats, bestOf, type ShelfEntry } from './shelf-format';
import './design-page.css';

interface DesignPageProps {
  game: DesignGame;
  entry: ShelfEntry;
  /** The line under the name. */
  lead: string;
  /** Stands over the results. */
  children?: ComponentChildren;
  actions: ComponentChildren;
}

function Results({ game, entry }: Pick<DesignPageProps, 'game' | 'entry'>): VNode {
  const [best, { received }] = [bestOf(entry), entry];
  if (!best && !received) return <p class="lead">{game.editor.words.unproven()}</p>;
  const beaten = best && received && beats(best.result, received.result);
  return (
    <dl>
      {received && (
        <div class={beaten ? 'beaten' : 'unbeaten'}>
          <dt>
            {richText(beaten ? t('You beat <name/>') : t('To beat: <name/>'), { name: <bdi>{received.from}</bdi> })}
          </dt>
          <dd>{describeWin(game, received)}</dd>
        </div>
      )}
      <div>
        <dt>{t('Your best')}</dt>
        <dd>{describeWin(game, best) ?? t('None yet')}</dd>
      </div>
    </dl>
  );
}

export function DesignPage({ game, entry, lead, children, actions }: DesignPageProps): VNode {
  const heading = (
    <>
      <h1>
        <bdi>{entry.title}</bdi>
      </h1>
      <p class="lead">{lead}</p>
    </>
  );
  return (
    <Menu name="design-page" heading={heading} actions={actions}>
      <div class="design-view">
        <DesignPicture editor={game.editor} design={entry.design} />
      </div>
      <div class="design-results">
        {children}
        <Results game={game} entry={entry} />
      </div>
    </Menu>
  );
}
