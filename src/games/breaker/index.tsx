import { defineCabinet } from '@/engine/cabinet/definition';
import { msg, t } from '@/engine/i18n/messages';
import { rules } from './rules';
import { BonusLegend } from './ui/bonus-legend';
import { createController } from './ui/controller';
import { sceneryOfLevel } from './view/paint';

export default defineCabinet({
  rules,
  createController,
  startScreen: {
    instructions: msg('Catch round bonuses. Dodge spiked ones.'),
    legend: <BonusLegend />,
  },
  scenery: ({ level }) => sceneryOfLevel(level),
  actions: ['left', 'right', 'launch'],
  margins: { below: 96, beside: 122 },
  vibrations: { break: 'kill', life: 'hit' },
  resultSummary: ({ outcome, level }) =>
    outcome === 'won'
      ? t('{count, plural, one {# level cleared} other {All # levels cleared}}', { count: level })
      : t('Game over at level {level}', { level }),
  deathCause({ outcome }, events) {
    const ball = outcome === 'lost' && events.findLast(({ type }) => type === 'lost');
    return ball ? { x: ball.x, y: ball.y, name: t('The last ball got past') } : null;
  },
});
