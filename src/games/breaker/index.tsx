import { defineCabinet } from '@/engine/cabinet/definition';
import { msg, t } from '@/engine/i18n/messages';
import { Portrait } from '@/engine/ui/model-portrait';
import { BONUS_TYPES, BONUSES } from './content/bonuses';
import { rules } from './rules';
import { BONUS_NAMES } from './text/bonuses';
import { createController } from './ui/controller';
import * as drawings from './view/drawings';
import { bonusDrawing, sceneryOfLevel } from './view/paint';

export default defineCabinet({
  rules,
  createController,
  startScreen: {
    instructions: msg('Catch round bonuses. Dodge spiked ones.'),
    legend: BONUS_TYPES.toSorted((a, b) => Number(BONUSES[b].good) - Number(BONUSES[a].good)).map((type) => ({
      name: BONUS_NAMES[BONUSES[type].effect],
      picture: <Portrait of={bonusDrawing(type)} from={drawings} />,
    })),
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
