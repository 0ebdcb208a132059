// The page that sets the difficulty and whether jobs wait for lines, and the button that opens it.

import { MessageSquareText } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, t } from '@/engine/i18n/messages';
import { Button } from '@/engine/ui/button';
import { LEVEL_FACES, LevelPicker } from '@/engine/ui/level-picker';
import { BackButton, Menu } from '@/engine/ui/menu';
import { DIFFICULTIES } from '../../content/assists/difficulty';
import { hasFeature } from '../../content/rulesets';
import type { AssistOrder } from '../../sim/assists/state';
import type { StoreProps } from '../hud-store';
import './assists.css';

const LEVEL_BLURBS = {
  chill: msg('For the story and the sights.'),
  normal: msg('Fights that ask for care.'),
  overload: msg('For a pilot who dodges everything.'),
};
const FIGURES = [
  { key: 'harm', name: msg('Damage to you') },
  { key: 'toughness', name: msg("Raiders' hulls") },
  { key: 'leeway', name: msg('Time for jobs') },
] as const;
/** A figure's bar is full at this multiple of Normal. */
const FULL_BAR = 1.4;

function DifficultyPage({ store }: StoreProps): VNode {
  const { level, waitsForLines: waits } = store.read().assists;
  const give = (order: AssistOrder): void => {
    store.queueOrder(order);
    store.host.session.stepWhilePaused();
    store.refresh();
  };
  return (
    <Menu name="difficulty shaded" heading={<h1>{t('Difficulty')}</h1>} actions={<BackButton />}>
      <LevelPicker level={level} onPick={(picked) => give({ type: 'assists', action: 'level', level: picked })} />
      <p class="lead" aria-live="polite">
        {LEVEL_BLURBS[level]()} {t('Pay is the same on all three.')}
      </p>
      <dl>
        {FIGURES.map(({ key, name }) => (
          <div key={key} style={`--share:${DIFFICULTIES[level][key] / FULL_BAR}`}>
            <dt>{name()}</dt>
            <dd>{`${Math.round(DIFFICULTIES[level][key] * 100)}%`}</dd>
          </div>
        ))}
      </dl>
      <Button
        class="tile switch"
        repeats
        pressed={waits}
        onPress={() => give({ type: 'assists', action: 'waitForLines', waits: !waits })}
      >
        <MessageSquareText />
        <span>
          {t('Wait for lines')}
          <small>{waits ? t('On: a job begins once all is said.') : t('Off: they talk while you fly.')}</small>
        </span>
      </Button>
    </Menu>
  );
}

/** Shows the difficulty in force. A replay from before there were difficulties has none. */
export function DifficultyButton({ store }: StoreProps): VNode | null {
  const campaign = store.read();
  if (!hasFeature(campaign, 'assists')) return null;
  const { Icon } = LEVEL_FACES[campaign.assists.level];
  return (
    <Button class="wide" onPress={() => store.host.openPage(() => <DifficultyPage store={store} />)}>
      <Icon />
      {t('Difficulty')}
    </Button>
  );
}
