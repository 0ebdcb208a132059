// The words of the course editor.

import type { EditorWords } from '@/engine/game/editor';
import { msg, type Text } from '@/engine/i18n/messages';
import type { WorldKey } from '@/space/content/worlds';
import type { Refusal } from '../editor/edits';
import type { CourseFault } from '../sim/design/faults';

type ToolText = Record<'label' | 'hint', Text>;

export const EDITOR_WORDS: EditorWords = {
  create: msg('New course'),
  defaultName: msg('Course {number}'),
  invitation: msg('Draw a line with your finger, race it, and dare a friend to beat you.'),
  unproven: msg('Finish it once to share it.'),
};

export const TOOL_TEXT = {
  line: {
    label: msg({ id: 'Line (tool)', message: 'Line' }),
    hint: msg('Draw a line for a sprint, or a loop for laps.'),
  },
  ring: {
    label: msg({ id: 'Ring (tool)', message: 'Ring' }),
    hint: msg('Tap the track to add a ring. Tap a ring to remove it, or beside it to move it.'),
  },
  pad: {
    label: msg({ id: 'Boost (tool)', message: 'Boost' }),
    hint: msg('Tap the track for a pad that throws a ship at the next ring.'),
  },
  rock: { label: msg({ id: 'Rock (tool)', message: 'Rock' }), hint: msg('Tap for a rock, or drag for a row of them.') },
  erase: { label: msg({ id: 'Erase (tool)', message: 'Erase' }), hint: msg('Tap or rub out anything but the line.') },
} satisfies Record<string, ToolText>;

export const HAZARD_TEXT: Readonly<Partial<Record<WorldKey, ToolText>>> = {
  undertow: {
    label: msg({ id: 'Whirlpool (tool)', message: 'Current' }),
    hint: msg('Tap beside the track for a whirlpool that helps, or on it for one that hinders.'),
  },
  dustfall: {
    label: msg({ id: 'Canyon (tool)', message: 'Canyon' }),
    hint: msg('Tap the track to wall it in, with a boulder in the way.'),
  },
  stormglass: {
    label: msg({ id: 'Fence (tool)', message: 'Fence' }),
    hint: msg('Tap the track for a fence that arcs across it.'),
  },
  obsidian: {
    label: msg({ id: 'Pillars (tool)', message: 'Pillars' }),
    hint: msg('Tap the track for a maze of pillars.'),
  },
  rime: { label: msg({ id: 'Ice (tool)', message: 'Ice' }), hint: msg('Tap the track for a field of ice.') },
  cinder: {
    label: msg({ id: 'Shade (tool)', message: 'Shade' }),
    hint: msg('Tap the track to shade it from the flares.'),
  },
  eclipse: { label: msg({ id: 'Hole (tool)', message: 'Hole' }), hint: msg('Tap beside the track for a black hole.') },
};

export const REFUSAL_TEXT: Readonly<Record<Refusal, Text>> = {
  drag: msg('Drag your finger to draw the line.'),
  lineLimit: msg('That is as long as a course can be.'),
  noLine: msg('Draw the line first.'),
  offLine: msg('Tap nearer the track.'),
  noRoom: msg('There is no room for that there.'),
  limit: msg('A course can have no more of those.'),
  nothing: msg('There is nothing to erase there.'),
  lineStays: msg('To change the line, draw another.'),
};

export const FAULT_TEXT: Readonly<Record<CourseFault['id'], Text>> = {
  blank: msg('The course has no line yet.'),
  short: msg('The line is too short. Draw on from its end.'),
  offBoard: msg('The line leaves the board. Draw it again.'),
  join: msg('The loop does not meet itself. Draw it again.'),
  ringGap: msg('The rings are too far apart. Add one at the mark.'),
};
