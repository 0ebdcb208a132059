import { msg, t, type Text } from '@/engine/i18n/messages';
import { WORLD_COUNT } from '@/space/text/world-names';
import type { Achievement, Unlock } from '../content/unlocks';

const GOALS: Readonly<Record<Achievement, Text>> = {
  worlds: msg('{goal, plural, one {Free a world} other {Free # worlds in a run}}'),
  streak: msg('Get {goal, plural, one {# kill} other {# kills}} without being hit'),
  chain: msg('Chain a pulse {goal} deep'),
  nearMisses: msg('Have {goal, plural, one {# near miss} other {# near misses}} in a run'),
  perfect: msg('{goal, plural, one {Earn an S} other {Earn an S # times in a run}}'),
  overload: msg('Free {goal, plural, one {a world} other {# worlds}} on Overload'),
};

/** What the player has to do for an unlock. */
export function describeUnlockGoal({ achievement, goal }: Unlock): string {
  return achievement === 'worlds' && goal === WORLD_COUNT ? t('Win a run') : GOALS[achievement]({ goal });
}
