import { describe, expect, test } from 'vitest';
import { THEMES } from '@assets/sounds/themes';
import { FlightMusic, loadThemes } from '@/space/audio/flight-music';
import { PARTS_BY_MOOD } from '@/engine/audio/music-mood';
import { parseScore } from '@/engine/audio/score-parser';
import { WORLDS } from '@/space/content/worlds';
import { raiderAt, scenario, seconds } from '../sim/scenario';

await loadThemes();

const played = (score, part) =>
  score.steps.flatMap(({ sounds }, at) => sounds.filter((one) => one.part === part).map((one) => ({ ...one, at })));
const withMelody = (melody) => ({
  ...THEMES.finale,
  sections: [{ ...THEMES.finale.sections[0], chords: 'F', counter: 'F8', melody }],
});

test('the notation gives pitches in the key, octaves, lengths and rests', () => {
  const notes = played(parseScore(withMelody("B,2 C z Bc f'2")), 'melody');
  expect(notes.map(({ at, pitch, steps }) => [at, pitch, steps])).toEqual([
    [0, 58, 4],
    [4, 60, 2],
    [8, 70, 2],
    [10, 72, 2],
    [12, 89, 4],
  ]);
});

test.each([
  ['C4 D2', /12 steps, not 16/],
  ['C4 D6', /20 steps, not 16/],
  ['C4 H4', /not a note/],
  ['C8 | D8', /a bar for each chord/],
])('the melody %s is refused', (melody, reason) => {
  expect(() => parseScore(withMelody(melody))).toThrow(reason);
});

describe.each(Object.entries(THEMES))('%s', (name, theme) => {
  test('adds up, and is long enough', () => {
    const { steps, stepsPerBar, stepSeconds } = parseScore(theme);
    if (name === 'finale') expect(steps.length * stepSeconds).toBeCloseTo(24);
    else expect(steps.length / stepsPerBar).toBeGreaterThanOrEqual(32);
  });

  test('has two progressions, and no section that only repeats another', () => {
    expect(new Set(theme.sections.map(({ chords }) => chords)).size).toBeGreaterThan(1);
    expect(new Set(theme.sections.map(({ melody }) => melody)).size).toBe(theme.sections.length);
  });

  test('gains notes in every bar with each mood', () => {
    const { steps, stepsPerBar } = parseScore(theme);
    for (let at = 0; at < steps.length; at += stepsPerBar) {
      const bar = steps.slice(at, at + stepsPerBar).flatMap(({ sounds }) => sounds);
      const [calm, fight, boss] = Object.values(PARTS_BY_MOOD).map(
        (parts) => bar.filter(({ part }) => parts.includes(part)).length,
      );
      expect([calm > 0, fight > calm, boss > fight]).toEqual([true, true, true]);
    }
  });

  test.each(['melody', 'counter'])('keeps its %s mostly on the notes of its chords', (part) => {
    const score = parseScore(theme);
    const pads = played(score, 'pad');
    const notes = played(score, part);
    const length = (some) => some.reduce((sum, { steps }) => sum + steps, 0);
    const agrees = ({ at, pitch }) =>
      pads.some((pad) => pad.at === at - (at % score.stepsPerBar) && (pad.pitch - pitch) % 12 === 0);
    expect(length(notes.filter(agrees)) / length(notes)).toBeGreaterThan(0.75);
  });
});

test('each world has its own tonic, mode, tempo, groove, lead and pad', () => {
  const themes = WORLDS.map(({ key }) => THEMES[key]);
  const traits = themes.map(({ tonic, mode, quartersPerMinute, sections, voices }) => [
    tonic,
    mode,
    quartersPerMinute,
    sections[0].drums,
    voices.melody,
    voices.pad,
  ]);
  expect(traits[0].map((_, trait) => new Set(traits.map((row) => row[trait])).size)).toEqual(Array(6).fill(8));
});

test('no two melodies share a phrase of six notes, in any key', () => {
  const phrases = Object.values(THEMES).flatMap((theme) => {
    const notes = played(parseScore(theme), 'melody');
    const moves = notes.slice(1).map(({ pitch, at }, index) => `${pitch - notes[index].pitch}/${at - notes[index].at}`);
    return [...new Set(moves.slice(4).map((_, index) => moves.slice(index, index + 5).join(' ')))];
  });
  expect(phrases.filter((phrase, index) => phrases.indexOf(phrase) !== index)).toEqual([]);
});

/** `hear` lets time pass, and returns what the audio engine was last asked to play. */
function listening(things) {
  const sky = scenario(things);
  let heard;
  const music = new FlightMusic({ playMusic: ({ theme }, mood) => (heard = { theme, mood }) });
  function hear(after = 0, { world = 1, special } = {}) {
    // The flight's own clock stands still, as it does behind the arcade's menus.
    for (let tick = 0; tick <= seconds(after); tick++) music.tick({ world, flight: sky.state }, special);
    return heard;
  }
  return { ...sky, hear };
}

test('a raider brings the fight only when it is near, and the fight lingers', () => {
  const { raider, state, hear } = listening({ raider: raiderAt('chaser', 2000, 0) });
  expect(hear().mood).toBe('calm');
  raider.x = 500;
  expect(hear().mood).toBe('fight');
  state.raiders = [];
  expect([hear(4).mood, hear(2).mood]).toEqual(['fight', 'calm']);
});

test('a warp brings the fight, and a duel the boss mood, until the player is lost', () => {
  const { state, hear } = listening();
  state.warps.push({ x: 0, y: 300, radius: 20, model: 'chaser', ticksLeft: 60 });
  expect(hear().mood).toBe('fight');
  state.duel = { flagshipId: 9 };
  expect(hear().mood).toBe('boss');
  state.duel = null;
  expect([hear(4).mood, hear(2).mood]).toEqual(['boss', 'fight']);
  state.player.hull = 0;
  expect(hear().mood).toBe('calm');
});

test('a jump changes the theme and ends the fight, and the finale plays in full', () => {
  const { state, hear } = listening({ raider: raiderAt('chaser', 300, 0) });
  expect(hear()).toEqual({ theme: THEMES.anchorage, mood: 'fight' });
  state.raiders = [];
  expect(hear(0, { world: 6 })).toEqual({ theme: THEMES.rime, mood: 'calm' });
  expect(hear(0, { world: 6, special: 'finale' })).toEqual({ theme: THEMES.finale, mood: 'boss' });
});
