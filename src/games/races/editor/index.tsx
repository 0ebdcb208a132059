// The course editor, as the kit runs it.

import {
  ChevronsUp,
  Circle,
  Columns3,
  Eclipse,
  Eraser,
  Hexagon,
  Mountain,
  Snowflake,
  Spline,
  Tornado,
  Umbrella,
  Zap,
  type LucideIcon,
} from 'lucide-preact';
import { defineEditor, type EditorTool } from '@/engine/game/editor';
import { formatDistance, formatLap, formatPlace } from '@/engine/i18n/format-quantities';
import { msg, t, type Text } from '@/engine/i18n/messages';
import type { Point } from '@/engine/sim/vector';
import { RIVAL_CLASSES } from '@/space/content/rivals';
import { RIVAL_LEVEL_NAMES } from '@/space/text/racers';
import { WORLD_NUMBERS, worldAt, type WorldKey } from '@/space/content/worlds';
import { worldName } from '@/space/text/world-names';
import { BLANK_DESIGN, BOARD_METRES, type CourseDesign } from '../content/course-design';
import { COURSE_FAULTS } from '../sim/design/faults';
import { layoutOf, pruned } from '../sim/design/layout';
import { raceClockTicks, type RaceState } from '../sim/state';
import { EDITOR_WORDS, FAULT_TEXT, HAZARD_TEXT, REFUSAL_TEXT, TOOL_TEXT } from '../text/editor';
import { describeLaps } from '../text/races';
import { toBoard, toWorld } from './board';
import { addMarks, addRocks, drawLine, erase, placeRings, type CourseEdit } from './edits';
import { CoursePicture } from './picture';

const CURSOR_STEP_METRES = 120;
const HAZARD_ICONS: Readonly<Partial<Record<WorldKey, LucideIcon>>> = {
  undertow: Tornado,
  dustfall: Mountain,
  stormglass: Zap,
  obsidian: Columns3,
  rime: Snowflake,
  cinder: Umbrella,
  eclipse: Eclipse,
};

function toolOf(
  id: string,
  text: Record<'label' | 'hint', Text>,
  Icon: LucideIcon,
  edit: (design: CourseDesign, stroke: readonly Point[]) => CourseEdit,
): EditorTool<CourseDesign> {
  return {
    id,
    ...text,
    icon: <Icon />,
    apply(before, stroke) {
      const { design, refusal } = edit(before, stroke.map(toWorld));
      return { design, note: refusal && REFUSAL_TEXT[refusal]() };
    },
  };
}

function toolsOf({ world }: CourseDesign): EditorTool<CourseDesign>[] {
  const { key } = worldAt(world);
  const [text, icon] = [HAZARD_TEXT[key], HAZARD_ICONS[key]];
  return [
    toolOf('line', TOOL_TEXT.line, Spline, drawLine),
    toolOf('ring', TOOL_TEXT.ring, Circle, placeRings),
    toolOf('pad', TOOL_TEXT.pad, ChevronsUp, (design, stroke) => addMarks(design, stroke, 'pad')),
    toolOf('rock', TOOL_TEXT.rock, Hexagon, addRocks),
    ...(text && icon ? [toolOf('hazard', text, icon, (design, stroke) => addMarks(design, stroke, 'hazard'))] : []),
    toolOf('erase', TOOL_TEXT.erase, Eraser, erase),
  ];
}

export default defineEditor<CourseDesign, RaceState>({
  words: EDITOR_WORDS,
  board: { width: BOARD_METRES, height: BOARD_METRES, step: CURSOR_STEP_METRES },
  blank: () => ({ ...BLANK_DESIGN }),
  tools: toolsOf,
  settings: [
    {
      id: 'world',
      label: msg('World'),
      choices: WORLD_NUMBERS.map((world) => () => worldName(world)),
      read: ({ world }) => world - 1,
      write: (design, choice) => pruned({ ...design, world: choice + 1 }),
    },
    {
      id: 'rivals',
      label: msg('Rivals'),
      choices: RIVAL_CLASSES.map((rivals) => RIVAL_LEVEL_NAMES[rivals]),
      read: ({ rivals }) => RIVAL_CLASSES.indexOf(rivals),
      write: (design, choice) => ({ ...design, rivals: RIVAL_CLASSES[choice] ?? design.rivals }),
    },
  ],
  Picture: CoursePicture,
  describeFault: (fault) => FAULT_TEXT[COURSE_FAULTS.find((id) => id === fault.id) ?? 'blank'](),
  locateFault: ({ at }) => at && toBoard(at),
  describe(design) {
    const { track } = layoutOf(design);
    const size = design.line === '' ? [] : [describeLaps(track), formatDistance(track.line.metres * track.laps)];
    return [worldName(design.world), ...size].join(' · ');
  },
  describeEnd: (state) =>
    state.place === null ? t('Out of time') : `${formatPlace(state.place)} · ${formatLap(raceClockTicks(state))}`,
});
