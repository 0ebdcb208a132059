// The journal: what was said at each find, and the rumours that are still open. The relic's parts are read together.

import type { VNode } from 'preact';
import { t } from '@/engine/i18n/messages';
import { BackButton, Menu } from '@/engine/ui/menu';
import { WORLD_NUMBERS } from '@/space/content/worlds';
import { worldName } from '@/space/text/world-names';
import { FIND_KINDS } from '../../content/finds/ids';
import { findsIn, foundCount, outcomeOf, relicCount, type KnownFind } from '../../sim/discovery/queries';
import type { CampaignState } from '../../sim/state';
import { FIND_KIND_NAMES, findName, findTextOf } from '../../text/discovery/names';
import { countOutOf } from '../../text/names';
import type { StoreProps } from '../hud-store';
import { TranscriptLine } from '../story/story-log';
import './discovery.css';

const isOriels = ({ kind }: KnownFind): boolean => kind === 'relic' || kind === 'secret';

function Entry({ campaign, find }: { campaign: CampaignState; find: KnownFind }): VNode {
  const text = findTextOf(find);
  const outcome = outcomeOf(campaign, find.id);
  const remarks = outcome === null ? undefined : text?.outcomes[outcome];
  return (
    <>
      <h3>
        {find.seen ? findName(find.id) : t('A rumour')}
        <small>{isOriels(find) ? worldName(find.world) : FIND_KIND_NAMES[find.kind]()}</small>
      </h3>
      {remarks?.map(([speaker, line], index) => <TranscriptLine key={index} speaker={speaker} text={line()} />) ?? (
        <p>{find.rumoured ? text?.rumour() : t('Seen, and marked on your chart.')}</p>
      )}
    </>
  );
}

export function Journal({ store }: StoreProps): VNode {
  const campaign = store.read();
  const known = WORLD_NUMBERS.flatMap((world) => findsIn(campaign, world)).filter(
    ({ seen, rumoured }) => seen || rumoured,
  );
  const sections = [
    ...WORLD_NUMBERS.map((world) => ({
      title: worldName(world),
      count: countOutOf(foundCount(campaign, world), FIND_KINDS.length),
      finds: known.filter((find) => find.world === world && !isOriels(find)),
    })),
    {
      title: t('The music box'),
      count: countOutOf(relicCount(campaign), WORLD_NUMBERS.length),
      finds: known.filter(isOriels),
    },
  ].filter(({ finds }) => finds.length > 0);
  return (
    <Menu name="log journal shaded" long heading={<h1>{t('Finds')}</h1>} actions={<BackButton />}>
      <div class="transcript">
        {sections.length === 0 && (
          <section>
            <p>
              {t('Nothing yet. Each world has five finds. Follow the pink signal, or ask for rumours in a lounge.')}
            </p>
          </section>
        )}
        {sections.map(({ title, count, finds }) => (
          <section key={title}>
            <h2>
              <small>{count}</small>
              {title}
            </h2>
            {finds.map((find) => (
              <Entry key={find.id} campaign={campaign} find={find} />
            ))}
          </section>
        ))}
      </div>
    </Menu>
  );
}
