// Edda is lost in a white-out. Her tracks go round in a ring, and she is following the ship's: the way to meet her is to stop.

import * as v from 'valibot';
import { amount, count } from '@/engine/save/common-schemas';
import { lerp, sin, TURN } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Circle, type Point } from '@/engine/sim/vector';
import { speedOf } from '@/space/sim/motion';
import { createProp, defineScript, type Cue, type Prop, type ScriptContext } from '../../discovery/script';
import { cueAt, fillWhile } from '../../discovery/script-helpers';

export interface WhiteOutWords {
  line: 'sighted' | 'bottle' | 'sweets' | 'twoSets' | 'fourSets' | 'idiot' | 'hint' | 'lamp';
  cue: 'tracks' | 'wait';
  option: never;
  outcome: 'met';
}

/** `laps` is how far the ship has followed the tracks, and `waited` how nearly Edda has caught it up. */
const StateSchema = v.object({ laps: amount, lostTicks: count, helpTicks: count, waited: amount });
type State = v.InferOutput<typeof StateSchema>;

/** The tracks are a ring with three lobes. */
const RING = { metres: 330, lobeMetres: 100, lobes: 3 };
const FOLLOW = { metres: 80, stepLaps: 0.002 };
const PRINTS = { apartLaps: 0.0125, behind: 5, ahead: 9 };
const SNOW = { topSpeed: 135, drag: 0.9, metres: 560 };
const GUST = { speed: 60, direction: 3.6, seconds: 7 };
const HELP = { afterTicks: seconds(2), ticks: seconds(7), aheadLaps: 0.035 };
const WAIT = { fromLaps: 1.55, hintLaps: 2.45, seconds: 5, stillSpeed: 45, behindLaps: 0.12, seenShare: 0.6 };
/** What is said, and at how many laps. */
const REMARKS: readonly (readonly [WhiteOutWords['line'], number])[] = [
  ['bottle', 0.25],
  ['sweets', 0.6],
  ['twoSets', 1],
  ['idiot', WAIT.fromLaps],
  ['fourSets', 2],
  ['hint', WAIT.hintLaps],
];
/** A hare's tracks go straight on where Edda's turn. */
const HARE = { laps: [0.14, 0.47, 0.8], metres: 230 };

export function trackAt(place: Point, laps: number): Point {
  const angle = TURN * (laps + 0.25);
  return offset(place, angle, RING.metres + RING.lobeMetres * sin(RING.lobes * angle));
}

const headingAt = (place: Point, laps: number): number =>
  bearing(trackAt(place, laps), trackAt(place, laps + FOLLOW.stepLaps));

const gustOf = ({ encounter }: ScriptContext<State>): number =>
  encounter.started ? Math.max(0, sin((TURN * encounter.ticks) / seconds(GUST.seconds))) : 0;

/** A gust fills in the prints ahead. A print's `metres` is how many ships have left it. */
function printsNear(place: Point, laps: number, gust: number): Prop[] {
  const first = Math.floor(laps / PRINTS.apartLaps) - PRINTS.behind;
  const sightLaps = PRINTS.apartLaps * PRINTS.ahead * lerp(1, 0.5, gust);
  return Array.from({ length: PRINTS.behind + PRINTS.ahead }, (_, index) => (first + index) * PRINTS.apartLaps).map(
    (at) =>
      createProp('skatePrint', trackAt(place, at), 12, {
        direction: headingAt(place, at),
        share: Math.max(0, 1 - Math.abs(at - laps) / sightLaps),
        metres: at < 1 ? 1 : at < 2 ? 2 : 4,
      }),
  );
}

function litterIn(place: Point): Prop[] {
  return [
    createProp('hotWaterBottle', trackAt(place, 0.29), 20),
    createProp('coughSweets', trackAt(place, 0.64), 30),
    ...HARE.laps.map((laps) =>
      createProp('harePrints', trackAt(place, laps), 6, { direction: headingAt(place, laps), metres: HARE.metres }),
    ),
  ];
}

const snowOver = (place: Circle, gust: number): Prop =>
  createProp('whiteOut', place, SNOW.metres, { share: gust, direction: GUST.direction });

function cueOf({ state, place, campaign, encounter }: ScriptContext<State>): Cue<WhiteOutWords> | undefined {
  if (state.laps >= WAIT.hintLaps)
    return cueAt(campaign.flight.player, 60, { deed: 'stop', words: 'wait', share: state.waited });
  if (!encounter.started) return cueAt(trackAt(place, 0), 50, { deed: 'fly', words: 'tracks' });
  if (state.helpTicks === 0 || state.waited > WAIT.seenShare) return undefined;
  return cueAt(trackAt(place, state.laps + HELP.aheadLaps), 30, { deed: 'fly', words: 'tracks' });
}

export const whiteOut = defineScript<State, WhiteOutWords>({
  state: StateSchema,
  rewards: { met: { salvage: 80, favour: 1, supplies: { repair: 1 } } },
  leashMetres: 250,
  scenery: ({ place, outcome }) =>
    outcome ? [createProp('snowman', trackAt(place, 0), 30)] : [snowOver(place, 0), ...printsNear(place, 0, 0)],

  begin({ say }) {
    say('sighted');
    return { laps: 0, lostTicks: 0, helpTicks: 0, waited: 0 };
  },

  feature: (context) => ({
    beforeMove({ state: { player } }) {
      if (!context.encounter.started || distance(player, context.place) > SNOW.metres) return;
      const kept = speedOf(player) > SNOW.topSpeed ? Math.max(SNOW.drag, SNOW.topSpeed / speedOf(player)) : 1;
      player.vx *= kept;
      player.vy *= kept;
    },
    afterMove({ state: { player } }) {
      if (distance(player, context.place) > SNOW.metres) return;
      Object.assign(player, offset(player, GUST.direction, GUST.speed * gustOf(context) * TICK_SECONDS));
    },
  }),

  run({ state, campaign, place, encounter, say, effect }) {
    const { player } = campaign.flight;
    const before = { ...state };
    // The ring that helps a lost ship lies farther on, and being in it has to count too.
    const nextLaps = [FOLLOW.stepLaps, ...(state.helpTicks > 0 ? [HELP.aheadLaps] : [])];
    const following = nextLaps.some((ahead) => distance(player, trackAt(place, state.laps + ahead)) < FOLLOW.metres);
    if (following) state.laps += FOLLOW.stepLaps;
    encounter.started ||= following;
    if (!encounter.started) return undefined;
    if (encounter.ticks % seconds(GUST.seconds) === 0) effect('gust', player);
    for (const [line, laps] of REMARKS) if (before.laps < laps && state.laps >= laps) say(line);
    state.lostTicks = following ? 0 : state.lostTicks + 1;
    state.helpTicks = state.lostTicks >= HELP.afterTicks ? HELP.ticks : Math.max(0, state.helpTicks - 1);
    const waiting = state.laps >= WAIT.fromLaps && speedOf(player) < WAIT.stillSpeed;
    state.waited = fillWhile(state.waited, waiting, waiting ? WAIT.seconds : 1);
    if (before.waited < WAIT.seenShare && state.waited >= WAIT.seenShare) say('lamp');
    if (state.waited < 1) return undefined;
    effect('snowLifts', player);
    return 'met';
  },

  show(context) {
    const { state, place, campaign } = context;
    const { player } = campaign.flight;
    const gust = gustOf(context);
    const props = [snowOver(place, gust), ...litterIn(place), ...printsNear(place, state.laps, gust)];
    if (state.waited > 0) {
      const direction = bearing(trackAt(place, state.laps - WAIT.behindLaps), player);
      const at = offset(player, direction, -lerp(330, 60, state.waited));
      props.push(createProp('eddaInSnow', at, 20, { direction, share: state.waited }));
    }
    return { props, cue: cueOf(context) };
  },
});
