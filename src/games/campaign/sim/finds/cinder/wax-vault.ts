// A vault with three wax seals, all out of the sun. Prisms are moved from stand to stand to bend a beam onto each, and
// the last seal is so thick that it takes a flare.

import * as v from 'valibot';
import { amount, count } from '@/engine/save/common-schemas';
import { TURN } from '@/engine/sim/maths';
import { seconds } from '@/engine/sim/ticks';
import { bearing, distance, offset, type Circle, type Point } from '@/engine/sim/vector';
import { secondsToFlare } from '@/space/sim/features/flares';
import { speedOf } from '@/space/sim/motion';
import {
  createProp,
  defineScript,
  type Cue,
  type Prop,
  type ScriptContext,
  type ScriptTick,
} from '../../discovery/script';
import { cueAt, fillWhile, isShipIn } from '../../discovery/script-helpers';
import { currentMap } from '../../world/current-map';
import { flareHasCrossed } from './flare-timing';

export interface WaxVaultWords {
  line: 'sighted' | 'lifted' | 'second' | 'third' | 'tooThick' | 'open';
  cue: 'think' | 'lift' | 'set' | 'melting' | 'shelter' | 'passing' | 'door';
  option: never;
  outcome: 'opened';
}

/** A grid of three by three, numbered from the south-west, with the vault in the middle. */
const STANDS = [0, 1, 2, 3, 5, 6, 7, 8];
const CARRIED = -1;
const StateSchema = v.object({
  /** The stand of each prism. Prism n sends the light n quarter turns round from east, which is the way onto seal n. */
  prisms: v.pipe(v.array(v.picklist([CARRIED, ...STANDS])), v.length(3)),
  melted: count,
  melting: amount,
  /** Ticks since the last seal went. */
  sealTicks: count,
  /** How nearly the ship has settled on a stand. Once it has, it must leave before it can use that one again. */
  settled: amount,
  mustLeave: v.boolean(),
});
type State = v.InferOutput<typeof StateSchema>;
type Tick = ScriptTick<State, WaxVaultWords>;

const STAND = { apartMetres: 155, radius: 44, stillSpeed: 70, settleSeconds: 0.5 };
const FIRST_STANDS = [7, 8, 1];
/** One answer for each seal, which the hint leads to. */
const ANSWERS = [
  [3, 8, 1],
  [0, 1, 7],
  [0, 2, 5],
];
const SEALS = ANSWERS.length;
const HINT_TICKS = seconds(12);
const MELT_SECONDS = 2.2;
const VAULT = { radius: 60, doorMetres: 140, shadeMetres: 130 };
const LENS = { column: -1, row: 1.65 };
const BLAZE_TICKS = seconds(2.5);
const SPAN_METRES = 740;
const SOUTH = 3;

const cellAt = (vault: Point, column: number, row: number): Point => ({
  x: vault.x + column * STAND.apartMetres,
  y: vault.y + row * STAND.apartMetres,
});

const standAt = (vault: Point, stand: number): Circle => ({
  ...cellAt(vault, (stand % 3) - 1, Math.floor(stand / 3) - 1),
  radius: STAND.radius,
});

/** The corners of the beam from the lens on, and the seal that it ends on, if any. */
function traceBeam(vault: Point, prisms: readonly number[]): { corners: Point[]; seal?: number } {
  const corners = [cellAt(vault, LENS.column, LENS.row)];
  let [column, row, way] = [LENS.column, 2, SOUTH];
  while (corners.length <= prisms.length + 1) {
    column += Number(way === 0) - Number(way === 2);
    row += Number(way === 1) - Number(way === SOUTH);
    const at = cellAt(vault, column, row);
    if (column === 0 && row === 0)
      return { corners: [...corners, offset(at, (way * TURN) / 4, -VAULT.radius)], seal: way };
    if (Math.max(Math.abs(column), Math.abs(row)) > 1) return { corners: [...corners, at] };
    const prism = prisms.indexOf((row + 1) * 3 + column + 1);
    if (prism < 0) continue;
    corners.push(at);
    way = prism;
  }
  return { corners };
}

const isAimed = ({ state, place }: ScriptContext<State>): boolean =>
  state.melted < SEALS && traceBeam(place, state.prisms).seal === state.melted;

/** The stand that the hint leads to. A prism whose own stand is taken is put down on a spare one. */
function hintedStand({ prisms, melted }: State): number {
  const answer = ANSWERS[melted] ?? [];
  const isFree = (stand = CARRIED): boolean => stand !== CARRIED && !prisms.includes(stand);
  const carried = prisms.indexOf(CARRIED);
  if (carried >= 0) return [answer[carried], ...STANDS.filter((stand) => !answer.includes(stand))].find(isFree) ?? 0;
  const misplaced = prisms.filter((stand, prism) => stand !== answer[prism]);
  const movable = misplaced.find((stand) => isFree(answer[prisms.indexOf(stand)]));
  return movable ?? misplaced.find((stand) => answer.includes(stand)) ?? 0;
}

function stepStands({ state, campaign, place, encounter, effect, say }: Tick): void {
  const stand = STANDS.find((one) => isShipIn(campaign, standAt(place, one)));
  const carrying = state.prisms.includes(CARRIED);
  state.mustLeave &&= stand !== undefined;
  const usable = stand !== undefined && !state.mustLeave && state.prisms.includes(stand) !== carrying;
  const still = speedOf(campaign.flight.player) < STAND.stillSpeed;
  state.settled = fillWhile(state.settled, usable && still, STAND.settleSeconds);
  if (!usable || state.settled < 1) return;
  state.prisms[state.prisms.indexOf(carrying ? CARRIED : stand)] = carrying ? stand : CARRIED;
  Object.assign(state, { settled: 0, mustLeave: true });
  effect(carrying ? 'prismSet' : 'prismLifted', standAt(place, stand));
  if (!encounter.started) say('lifted');
  encounter.started = true;
}

function stepSeal(context: Tick): void {
  const { state, flight, place, effect, say } = context;
  const [aimed, last, before] = [isAimed(context), state.melted === SEALS - 1, state.melting];
  state.melting = fillWhile(before, aimed, MELT_SECONDS);
  if (last && before < 1 && state.melting === 1) say('tooThick');
  if (!aimed || !(flareHasCrossed(flight, place) || (!last && state.melting === 1))) return;
  effect(last ? 'greatSealBursts' : 'sealMelts', offset(place, (state.melted * TURN) / 4, -VAULT.radius));
  say((['second', 'third'] as const)[state.melted] ?? 'open');
  Object.assign(state, { melted: state.melted + 1, melting: 0, sealTicks: 0 });
}

function optics(
  vault: Point,
  { prisms, melted, melting }: Pick<State, 'prisms' | 'melted' | 'melting'>,
  blaze = 0,
): Prop[] {
  const { corners } = traceBeam(vault, prisms);
  const beams = corners.slice(1).map((to, index) => {
    const from = corners[index] ?? to;
    return createProp('sunbeam', from, 0, { direction: bearing(from, to), metres: distance(from, to), share: blaze });
  });
  return [
    ...STANDS.map((stand) => createProp('prismStand', standAt(vault, stand), STAND.radius)),
    ...beams,
    createProp('greatLens', cellAt(vault, LENS.column, LENS.row), 52, { metres: 500 }),
    ...prisms.flatMap((stand, prism) =>
      stand === CARRIED ? [] : createProp('prism', standAt(vault, stand), 28, { direction: (prism * TURN) / 4 }),
    ),
    // A seal's `metres` is set while it is the next to be melted.
    ...ANSWERS.flatMap((_, seal) =>
      seal < melted
        ? []
        : createProp('waxSeal', offset(vault, (seal * TURN) / 4, -VAULT.radius), seal === SEALS - 1 ? 28 : 18, {
            share: seal === melted ? melting : 0,
            metres: Number(seal === melted),
          }),
    ),
    ...(melted >= SEALS ? [createProp('vaultGlow', vault, VAULT.radius)] : []),
  ];
}

function cueOf(context: ScriptContext<State>): Cue<WaxVaultWords> {
  const { state, place, campaign } = context;
  if (state.melted >= SEALS) return cueAt(place, VAULT.doorMetres, { deed: 'board', words: 'door' });
  if (isAimed(context) && state.melted === SEALS - 1 && state.melting === 1) {
    const left = secondsToFlare(currentMap(campaign).hazards, campaign.flight);
    const [words, figure] = Number.isFinite(left) ? (['shelter', Math.ceil(left)] as const) : (['passing', 0] as const);
    return cueAt(offset(place, -TURN / 4, VAULT.shadeMetres), 36, { deed: 'stop', words, count: figure, share: 1 });
  }
  if (isAimed(context))
    return cueAt(place, VAULT.radius + 22, { deed: 'read', words: 'melting', share: state.melting });
  if (state.melted > 0 && state.sealTicks < HINT_TICKS)
    return cueAt(place, VAULT.radius + 22, { deed: 'read', words: 'think' });
  const stand = standAt(place, hintedStand(state));
  const words = state.prisms.includes(CARRIED) ? 'set' : 'lift';
  if (state.mustLeave && isShipIn(campaign, stand))
    return cueAt(offset(stand, bearing(place, stand) + TURN / 4, 2 * STAND.radius), 20, { deed: 'fly', words });
  return cueAt(stand, STAND.radius, { deed: 'stop', words });
}

export const waxVault = defineScript<State, WaxVaultWords>({
  state: StateSchema,
  rewards: { opened: { salvage: 110, goods: { circuits: 5 }, fitting: 'trickle', chartMetres: 3500 } },
  leashMetres: 400,
  fixtures: ({ place }) => [{ ...place, name: 'vault', model: 'waxVault' }],
  scenery: ({ place, outcome }) =>
    optics(place, { prisms: (outcome && ANSWERS.at(-1)) ?? FIRST_STANDS, melted: outcome ? SEALS : 0, melting: 0 }),

  begin({ say }) {
    say('sighted');
    return { prisms: [...FIRST_STANDS], melted: 0, melting: 0, sealTicks: 0, settled: 0, mustLeave: false };
  },

  run(context) {
    const { state, fixture } = context;
    const vault = fixture('vault');
    if (vault) vault.shadeRadius = VAULT.radius;
    state.sealTicks++;
    if (state.melted >= SEALS) return undefined;
    if (!isAimed(context)) stepStands(context);
    stepSeal(context);
    return undefined;
  },

  show(context) {
    const { state, place, campaign } = context;
    const blaze = state.melted >= SEALS ? Math.max(0, 1 - state.sealTicks / BLAZE_TICKS) : 0;
    const props = [createProp('vaultShade', place, VAULT.radius, { metres: 300 }), ...optics(place, state, blaze)];
    const carried = state.prisms.indexOf(CARRIED);
    const hold = { direction: (carried * TURN) / 4, share: state.settled, metres: Number(carried >= 0) };
    props.push(createProp('prismTongs', campaign.flight.player, 28, hold));
    return { props, spanMetres: SPAN_METRES, cue: cueOf(context) };
  },

  act: () => 'opened',
});
