import { defineCabinet } from '@/engine/cabinet/definition';
import { msg, t } from '@/engine/i18n/messages';
import { PACES } from './content/paces';
import { rules } from './rules';
import { PACE_TEXT } from './text/paces';
import { createController } from './ui/controller';
import { paintPoster, sceneryOfWave } from './view/paint';

export default defineCabinet({
  rules,
  createController,
  course: ({ course }) => course,
  startScreen: {
    title: msg('STAR ATTACKERS!'),
    instructions: msg('One shot at a time. Make it count.'),
    overPoster: true,
    startLabel: msg('Press button to start'),
    courses: PACES.map(({ id }) => ({ caption: PACE_TEXT[id].description })),
  },
  scenery: ({ batch }) => sceneryOfWave(batch),
  paintPoster,
  actions: ['left', 'right', 'shoot'],
  margins: { below: 76, beside: 122 },
  vibrations: { kill: 'kill', death: 'hit' },
  resultSummary: ({ batch }) => t('Game over in wave {wave}', { wave: batch }),
  deathCause({ lives, player }, events) {
    const death = lives === 0 && events.find(({ type }) => type === 'death');
    if (!death) return null;
    // Only a shot knocks the ship down.
    return {
      x: death.x,
      y: death.y,
      name: player.downTicks > 0 ? t('Shot by an attacker') : t('The attackers landed'),
    };
  },
});
