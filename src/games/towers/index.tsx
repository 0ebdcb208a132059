import { defineCabinet } from '@/engine/cabinet/definition';
import { msg, t } from '@/engine/i18n/messages';
import { MAPS } from './content/maps';
import { TOUR } from './content/tour';
import { rules } from './rules';
import { chosenSetup, profileAfter, stopOf } from './save/progress';
import { mapOf } from './sim/map';
import { hasHeldAllWaves } from './sim/waves';
import { MAP_IDEAS } from './text/map-ideas';
import { CREEP_TEXT } from './text/units';
import { ALL_ACTIONS, TowersController } from './ui/controller';
import { TOWER_ICONS } from './ui/controls';
import { MapThumbnail } from './ui/map-thumbnail';
import { TowersStartScreen } from './ui/start-screen';
import { sceneryOfMap } from './view/ground';

export default defineCabinet({
  rules,
  createController: (state, context) => new TowersController(state, context),
  course: ({ course }) => course,
  isMilestone: (event) => event.type === 'cleared',
  countsScore: (state) => mapOf(state).isClassic && hasHeldAllWaves(state),
  setup: chosenSetup,
  linkedSetup: (state) => (stopOf(state) ? { withheld: state.withheld } : {}),
  profileChange: profileAfter,
  loadEditor: () => import('./editor'),
  StartScreen: TowersStartScreen,
  startScreen: {
    instructions: msg('Build towers, and hold off every wave.'),
    courses: [...MAPS, ...TOUR].map(({ id }, at) => ({
      lead: MAP_IDEAS[id],
      picture: <MapThumbnail course={at + 1} />,
    })),
  },
  scenery: (state) => sceneryOfMap(mapOf(state)),
  actions: ALL_ACTIONS,
  icons: TOWER_ICONS,
  steering: { keys: ['WASD', 'Arrows'], label: msg('Point'), help: msg('Tap a square, or drag') },
  margins: { below: 124, beside: 136 },
  vibrations: { kill: 'kill', leak: 'hit' },
  resultSummary: ({ cleared, kills }) =>
    t('{cleared, plural, one {# wave} other {# waves}} held, {kills, number} shot down', { cleared, kills }),
  deathCause({ lives }, events) {
    const leak = lives === 0 && events.findLast((event) => event.type === 'leak');
    if (!leak) return null;
    const name = t('One {creep} too many got through', { creep: CREEP_TEXT[leak.kind].name() });
    return { x: leak.x, y: leak.y, name };
  },
});
