import { defineCabinet } from '@/engine/cabinet/definition';
import { msg, t } from '@/engine/i18n/messages';
import { rules } from './rules';
import { isRemix } from './sim/state';
import { PACE_TEXT } from './text/paces';
import { createController } from './ui/controller';
import { paintPoster } from './view/paint';
import { sceneryOfRemixWave, sceneryOfWave } from './view/scenery';

export default defineCabinet({
  rules,
  createController,
  course: ({ course }) => course,
  linkedSetup: ({ ruleset }) => ({ ruleset }),
  startScreen: {
    title: msg('STAR ATTACKERS!'),
    instructions: msg('Make every shot count.'),
    overPoster: true,
    startLabel: msg('Press button to start'),
    courses: Object.values(PACE_TEXT).map(({ description }) => ({ caption: description })),
  },
  scenery: (state) => (isRemix(state) ? sceneryOfRemixWave : sceneryOfWave)(state.batch),
  paintPoster,
  actions: ['left', 'right', 'shoot'],
  margins: { below: 76, beside: 122 },
  vibrations: { kill: 'kill', death: 'hit', downed: 'kill', bossDowned: 'hit', shipLost: 'hit', shieldLost: 'hit' },
  resultSummary: ({ batch }) => t('Game over in wave {wave}', { wave: batch }),
  deathCause({ lives, player }, events) {
    const death = lives === 0 && events.find(({ type }) => type === 'death' || type === 'shipLost');
    if (!death) return null;
    if (death.type === 'shipLost') return { x: death.x, y: death.y, name: t('Hit by an attacker') };
    // Only a shot knocks the ship down.
    return {
      x: death.x,
      y: death.y,
      name: player.downTicks > 0 ? t('Shot by an attacker') : t('The attackers landed'),
    };
  },
});
