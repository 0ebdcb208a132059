import { defineCabinet } from '@/engine/cabinet/definition';
import { msg, t } from '@/engine/i18n/messages';
import { LEVELS } from './content/levels';
import { RUN_LENGTH } from './content/run-levels';
import { rules } from './rules';
import { isChoosing, type BreakerState } from './sim/state';
import { BonusLegend } from './ui/bonus-legend';
import { createController, PLAY_ACTIONS } from './ui/controller';
import { PERK_ACTIONS } from './ui/perk-choice';
import { StartScreen } from './ui/start-screen';
import { sceneryOfLevel, themeNumberOf } from './view/paint';

function resultSummary({ outcome, level, run }: BreakerState): string {
  if (outcome !== 'won') return t('Game over at level {level}', { level });
  return run
    ? t('The Warden is destroyed')
    : t('{count, plural, one {# level cleared} other {All # levels cleared}}', { count: level });
}

export default defineCabinet({
  rules,
  createController,
  StartScreen,
  loadEditor: () => import('./editor'),
  startScreen: {
    instructions: msg('Catch round bonuses. Dodge spiked ones.'),
    legend: <BonusLegend />,
    courses: [
      { caption: () => t('{count} levels', { count: LEVELS.length }) },
      { caption: () => t('{count} levels, with perks', { count: RUN_LENGTH }) },
    ],
  },
  course: ({ course }) => course,
  scenery: (state) => sceneryOfLevel(themeNumberOf(state)),
  actions: [...PLAY_ACTIONS, ...PERK_ACTIONS],
  margins: { below: 96, beside: 122 },
  vibrations: { break: 'kill', life: 'hit' },
  isIdle: (state, { order }) => isChoosing(state) && order === undefined,
  isMilestone: ({ type }) => type === 'cleared' || type === 'chosen',
  resultSummary,
  deathCause({ outcome }, events) {
    const ball = outcome === 'lost' && events.findLast(({ type }) => type === 'lost');
    return ball ? { x: ball.x, y: ball.y, name: t('The last ball got past') } : null;
  },
});
