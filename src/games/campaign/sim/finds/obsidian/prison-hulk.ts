// A prison hulk with three cages. Its key is worked loose from the turnkey, and turns once; only one prisoner tells the truth.

import * as v from 'valibot';
import { amount, count, real } from '@/engine/save/common-schemas';
import { TURN, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, minBy, offset, type Point } from '@/engine/sim/vector';
import { FLEEING } from '@/space/sim/state';
import { createProp, defineScript, type Prop, type ScriptContext, type ScriptTick } from '../../discovery/script';
import { cueAt, fillWhile, isShipIn } from '../../discovery/script-helpers';
import { isBusy, type CampaignState } from '../../state';
import { isShipEntering } from '../scripted-bodies';
import { withWiderView } from '../wider-view';

export const PRISONERS = ['moss', 'fenn', 'dray'] as const;
type Prisoner = (typeof PRISONERS)[number];
const KEY_LINES = ['larderKey', 'pianoKey', 'cellKey'] as const;

export interface PrisonHulkWords {
  line: 'sighted' | 'whistle' | 'robbed' | Prisoner | (typeof KEY_LINES)[number];
  cue: 'lift' | 'keepBehind' | 'listen' | 'speaking' | 'choose';
  option: Prisoner;
  outcome: Prisoner;
}

const StateSchema = v.object({
  keys: count,
  /** The turnkey's bearing from the hulk. */
  beat: real,
  /** While it runs, its keys are out of reach. */
  runTicks: count,
  /** How far the key has been worked loose. */
  loosened: amount,
  hasWhistled: v.boolean(),
  /** A prisoner is heard out before the next is asked. */
  speechTicks: count,
  heard: v.array(v.picklist(PRISONERS)),
});
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;

const SPAN_METRES = 600;
const BEAT = { metres: 180, speed: 55, speedPerKey: 18, runSpeed: 270, runTicks: seconds(2.2) };
const LANTERN = { metres: 190, halfAngle: 0.55 };
const KEY = { lagRadians: 0.36, reachMetres: 58, seconds: 2.5, secondsPerKey: 1.2 };
const SPEECH_TICKS = seconds(4);
const CAGE = { metres: 122, radius: 24, hailMetres: 70 };
const BOARDING_METRES = 170;
const BOILERS_METRES = 900;
const PARLEY_METRES = 600;
const PICKPOCKET = { metres: 320, salvage: 25 };

/** The turnkey turns about each time that it loses a key. */
const spinOf = ({ keys }: State): number => (keys % 2 === 0 ? 1 : -1);
const turnkeyOf = ({ state, place }: Context): Point & { direction: number } => ({
  ...offset(place, state.beat, BEAT.metres),
  direction: state.beat + spinOf(state) * (TURN / 4 + 0.3),
});
const keyOf = ({ state, place }: Context): Point =>
  offset(place, state.beat - spinOf(state) * KEY.lagRadians, BEAT.metres);
const cageBearing = (prisoner: Prisoner): number => -TURN / 4 + (TURN * PRISONERS.indexOf(prisoner)) / PRISONERS.length;
const cageOf = (place: Point, prisoner: Prisoner): Point => offset(place, cageBearing(prisoner), CAGE.metres);

function cages(place: Point, held: readonly Prisoner[], heard: readonly Prisoner[] = []): Prop[] {
  return held.map((prisoner) =>
    createProp(`${prisoner}Cage`, cageOf(place, prisoner), CAGE.radius, {
      direction: cageBearing(prisoner),
      metres: CAGE.metres,
      share: Number(heard.includes(prisoner)),
    }),
  );
}

function nearestUnheard({ state, campaign, place }: Context): Prisoner | undefined {
  return minBy(PRISONERS, (one) =>
    state.heard.includes(one) ? Infinity : distance(campaign.flight.player, cageOf(place, one)),
  );
}

function walkBeat(context: ScriptTick<State, PrisonHulkWords>): void {
  const { state, campaign, encounter, effect, say } = context;
  const { player } = campaign.flight;
  const speed = state.runTicks > 0 ? BEAT.runSpeed : BEAT.speed + BEAT.speedPerKey * state.keys;
  state.beat = wrapAngle(state.beat + (spinOf(state) * speed * TICK_SECONDS) / BEAT.metres);
  state.runTicks = Math.max(0, state.runTicks - 1);
  if (state.runTicks > 0) return;
  const turnkey = turnkeyOf(context);
  const offBeam = Math.abs(wrapAngle(bearing(turnkey, player) - turnkey.direction));
  if (offBeam < LANTERN.halfAngle && distance(turnkey, player) < LANTERN.metres) {
    effect('whistle', turnkey);
    if (!state.hasWhistled) say('whistle');
    Object.assign(state, { runTicks: BEAT.runTicks, loosened: 0, hasWhistled: true });
    return;
  }
  const isAtKey = isShipIn(campaign, { ...keyOf(context), radius: KEY.reachMetres });
  state.loosened = fillWhile(state.loosened, isAtKey, KEY.seconds + KEY.secondsPerKey * state.keys);
  if (state.loosened < 1) return;
  effect('keyLifted', keyOf(context));
  say(KEY_LINES[state.keys++] ?? 'cellKey');
  Object.assign(state, { runTicks: BEAT.runTicks, loosened: 0, speechTicks: SPEECH_TICKS });
  encounter.started = true;
}

/** Dray has a word with any patrol that comes near. The raiders of a job or a battle do not listen. */
function sendOffRaiders(campaign: CampaignState, place: Point): void {
  if (isBusy(campaign) || campaign.visit.battle || campaign.visit.encounter) return;
  for (const raider of campaign.flight.raiders)
    if (raider.preyId !== FLEEING && distance(raider, place) < PARLEY_METRES)
      Object.assign(raider, { preyId: FLEEING, post: offset(place, bearing(place, raider), 3 * PARLEY_METRES) });
}

export const prisonHulk = defineScript<State, PrisonHulkWords>({
  state: StateSchema,
  rewards: {
    moss: { salvage: 90, favour: 3, supplies: { repair: 1 } },
    fenn: { salvage: 200 },
    dray: { salvage: 40, supplies: { emp: 2 } },
  },
  leashMetres: 300,
  fixtures: ({ place }) => [{ ...place, name: 'hulk', model: 'prisonHulk', heading: TURN / 4 }],

  scenery({ place, outcome }) {
    if (!outcome) return [...cages(place, PRISONERS), createProp('trail', place, 70, { direction: -0.7, metres: 650 })];
    const metres = { moss: BOILERS_METRES, fenn: PICKPOCKET.metres, dray: PARLEY_METRES }[outcome];
    return [createProp(`${outcome}AtHome`, place, metres)];
  },

  aftermath({ campaign, place, outcome, effect, say }) {
    const { player, kit } = campaign.flight;
    if (outcome === 'dray') sendOffRaiders(campaign, place);
    if (outcome === 'moss' && distance(player, place) < BOILERS_METRES) kit.turboFuel = 1;
    if (outcome !== 'fenn' || kit.salvage < PICKPOCKET.salvage || !isShipEntering(campaign, place, PICKPOCKET.metres))
      return;
    kit.salvage -= PICKPOCKET.salvage;
    effect('keyLifted', player);
    say('robbed');
  },

  begin({ say }) {
    say('sighted');
    return { keys: 0, beat: TURN / 4, runTicks: 0, loosened: 0, hasWhistled: false, speechTicks: 0, heard: [] };
  },

  run(context) {
    const { state } = context;
    state.speechTicks = Math.max(0, state.speechTicks - 1);
    if (state.keys < KEY_LINES.length) walkBeat(context);
    return undefined;
  },

  act(context, option) {
    const { state, place, effect, say } = context;
    if (option) {
      effect('cageOpens', cageOf(place, option));
      return option;
    }
    const prisoner = nearestUnheard(context);
    if (!prisoner) return undefined;
    state.heard.push(prisoner);
    state.speechTicks = SPEECH_TICKS;
    say(prisoner);
    return undefined;
  },

  show: withWiderView(SPAN_METRES, (context) => {
    const { state, place } = context;
    const [turnkey, isOnDuty] = [turnkeyOf(context), state.keys < KEY_LINES.length];
    const lantern = { direction: turnkey.direction, metres: isOnDuty ? LANTERN.metres : 0 };
    const props = [
      ...cages(place, PRISONERS, state.heard),
      createProp('turnkey', turnkey, 20, { ...lantern, share: Number(isOnDuty && state.runTicks > 0) }),
    ];
    if (isOnDuty && state.runTicks > 0) return { props, cue: cueAt(place, 60, { deed: 'read', words: 'keepBehind' }) };
    if (isOnDuty) {
      const key = keyOf(context);
      props.push(createProp('gaolKey', key, 14, { direction: bearing(key, turnkey), metres: distance(key, turnkey) }));
      return { props, cue: cueAt(key, 36, { deed: 'fly', words: 'lift', share: state.loosened }) };
    }
    if (state.speechTicks > 0) return { props, cue: cueAt(place, 60, { deed: 'read', words: 'speaking' }) };
    const prisoner = nearestUnheard(context);
    if (prisoner)
      return { props, cue: cueAt(cageOf(place, prisoner), CAGE.hailMetres, { deed: 'hail', words: 'listen' }) };
    const options = PRISONERS.map((id) => ({ id }));
    return { props, cue: cueAt(place, BOARDING_METRES, { deed: 'board', words: 'choose', options }) };
  }),
});
