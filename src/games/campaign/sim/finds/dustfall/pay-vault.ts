// A pay vault bolted by three stones, which only hostile fire wears. Its own sentry can be baited into shooting them.

import * as v from 'valibot';
import { count, real } from '@/engine/save/common-schemas';
import { clamp, wrapAngle } from '@/engine/sim/maths';
import { seconds, TICK_SECONDS } from '@/engine/sim/ticks';
import { bearing, distance, nearest, offset, sweep, vectorBetween, type Point } from '@/engine/sim/vector';
import type { Gun } from '@/space/sim/rules';
import { fireGun } from '@/space/sim/shots';
import type { Craft } from '@/space/sim/state';
import { createProp, defineScript } from '../../discovery/script';
import type { Cue, Prop, ScriptContext, ScriptTick } from '../../discovery/script';
import { cueAt } from '../../discovery/script-helpers';
import { damageFactorOf } from '../../flight-rules';
import { removeCraft } from '../../npc-crafts';

export interface PayVaultWords {
  line: 'sighted' | 'challenge' | 'thrift' | 'moreThrift' | 'saved' | 'breached';
  cue: 'claim' | 'show' | 'duck' | 'open';
  option: never;
  outcome: 'opened';
}

const StateSchema = v.object({
  aim: real,
  /** Counts down to the shot, or is 0 while the sentry has no target. */
  aimTicks: count,
  reloadTicks: count,
  hiddenTicks: count,
  hasSaved: v.boolean(),
});
type State = v.InferOutput<typeof StateSchema>;
type Context = ScriptContext<State>;
type Tick = ScriptTick<State, PayVaultWords>;

const PLUG_DIRECTIONS = [1.57, 4.05, 5.37];
/** Each hit takes `wearMetres` off a plug's radius. */
const PLUG = { metres: 120, wearMetres: 4, crumblesBelow: 22 };
const SENTRY = { aimTicks: seconds(2.4), reloadTicks: seconds(0.7), sightMetres: 400, turnRate: 4, muzzleMetres: 50 };
/** By the plugs broken: it holds its fire once the ship has been out of sight for so long. */
const PATIENCE_SECONDS = [3, 1.5, 1.1];
/** About how long a ship takes to get behind a plug. */
const DUCK_SECONDS = 0.4;
const PEEK_RADIANS = 0.52;
const SHELL: Gun = {
  kind: 'lance',
  look: 'payShell',
  damage: 13,
  speed: 1100,
  range: 420,
  shotRadius: 6,
  reloadSeconds: 0,
  fan: 1,
  spread: 0,
};
const VIEW_METRES = 620;

const plugsOf = ({ fixture }: Context): Craft[] => PLUG_DIRECTIONS.flatMap((_, plug) => fixture(`plug${plug}`) ?? []);
const patienceOf = (context: Context): number =>
  (PATIENCE_SECONDS[PLUG_DIRECTIONS.length - plugsOf(context).length] ?? 0) * context.leeway;

/** How far the sentry sees along a direction. */
function sightMetres(context: Context, direction: number): number {
  const { place } = context;
  const path = vectorBetween(place, offset(place, direction, SENTRY.sightMetres));
  const shares = plugsOf(context).map((plug) => sweep({ ...place, radius: 0 }, path, plug));
  return SENTRY.sightMetres * Math.min(1, ...shares);
}

function wearPlugs(context: Tick): void {
  const { campaign, flight, effect, say } = context;
  for (const event of flight.events) {
    const plug =
      event.type === 'impact' && event.shot.side === 'raider' && plugsOf(context).find((one) => one === event.target);
    if (!plug) continue;
    plug.radius -= PLUG.wearMetres;
    effect(plug.radius < PLUG.crumblesBelow ? 'plugCrumbles' : 'plugChips', plug);
    if (plug.radius >= PLUG.crumblesBelow) continue;
    removeCraft(campaign.flight, plug.id);
    say((['breached', 'moreThrift'] as const)[plugsOf(context).length] ?? 'thrift');
  }
}

function stepSentry(context: Tick, vault: Craft): void {
  const { state, campaign, flight, place, leeway, effect, say } = context;
  const { player } = campaign.flight;
  const wanted = bearing(place, player);
  const sees = distance(place, player) < sightMetres(context, wanted);
  const turn = SENTRY.turnRate * TICK_SECONDS;
  state.hiddenTicks = sees ? 0 : state.hiddenTicks + 1;
  if (sees || state.aimTicks > 0) state.aim = wrapAngle(state.aim + clamp(wrapAngle(wanted - state.aim), -turn, turn));
  if (state.reloadTicks > 0) state.reloadTicks--;
  else if (state.aimTicks === 0) {
    if (!sees) return;
    state.aimTicks = SENTRY.aimTicks;
    effect('sentryAims', place);
  } else if (state.hiddenTicks > seconds(patienceOf(context))) {
    effect('sentrySighs', place);
    if (!state.hasSaved) say('saved');
    Object.assign(state, { aimTicks: 0, hasSaved: true });
  } else if (--state.aimTicks === 0) {
    const power = damageFactorOf(campaign.world) / leeway;
    const aim = { ...offset(place, state.aim, SENTRY.muzzleMetres), direction: state.aim, power };
    fireGun(flight, { id: vault.id, kind: 'raider' }, SHELL, aim);
    state.reloadTicks = SENTRY.reloadTicks;
  }
}

function baitCue(context: Context, plug: Craft): Cue<PayVaultWords> {
  const { state, place, campaign } = context;
  const { player } = campaign.flight;
  const [direction, metres] = [bearing(place, plug), PLUG.metres + 48 + player.radius];
  const ducking = state.aimTicks > 0 && state.aimTicks < seconds(patienceOf(context) + DUCK_SECONDS);
  if (ducking || state.reloadTicks > SENTRY.reloadTicks / 2)
    return cueAt(offset(place, direction, metres), 30, { deed: 'fly', words: 'duck' });
  const side = wrapAngle(bearing(place, player) - direction) < 0 ? -1 : 1;
  return cueAt(offset(place, direction + side * PEEK_RADIANS, metres), 24, { deed: 'fly', words: 'show' });
}

const boltTo = (place: Point, direction: number): Prop =>
  createProp('vaultBolt', place, 40, { direction, metres: PLUG.metres });

export const payVault = defineScript<State, PayVaultWords>({
  state: StateSchema,
  rewards: { opened: { salvage: 130, supplies: { emp: 1, repair: 1 }, fitting: 'trickle' } },
  leashMetres: 300,

  fixtures: ({ place, outcome }) => [
    { ...place, name: 'vault', model: 'payVault' },
    ...(outcome ? [] : PLUG_DIRECTIONS).map((heading, plug) => ({
      ...offset(place, heading, PLUG.metres),
      name: `plug${plug}`,
      model: 'vaultPlug',
      heading,
    })),
  ],

  scenery: ({ place, outcome }) =>
    outcome
      ? [createProp('openVault', place, 48)]
      : [...PLUG_DIRECTIONS.map((direction) => boltTo(place, direction)), createProp('sentry', place, 30)],

  begin({ say }) {
    say('sighted');
    return { aim: 0, aimTicks: 0, reloadTicks: 0, hiddenTicks: 0, hasSaved: false };
  },

  act(context) {
    if (plugsOf(context).length === 0) {
      context.effect('payday', context.place);
      return 'opened';
    }
    context.state.reloadTicks = seconds(2);
    context.say('challenge');
    return undefined;
  },

  run(context) {
    const vault = context.fixture('vault');
    if (!vault || !context.encounter.started) return undefined;
    wearPlugs(context);
    if (plugsOf(context).length > 0) stepSentry(context, vault);
    return undefined;
  },

  show(context) {
    const { state, place, campaign, encounter } = context;
    const plugs = plugsOf(context);
    const plug = nearest(campaign.flight.player, plugs);
    if (!plug)
      return { props: [createProp('openVault', place, 48)], cue: cueAt(place, 130, { deed: 'take', words: 'open' }) };
    const share = state.aimTicks > 0 ? 1 - state.aimTicks / SENTRY.aimTicks : 0;
    const metres = encounter.started ? sightMetres(context, state.aim) : 0;
    const props = [
      ...plugs.map((one) => boltTo(place, bearing(place, one))),
      createProp('sentry', place, 30, { direction: state.aim, share, metres }),
    ];
    if (!encounter.started) return { props, cue: cueAt(place, 205, { deed: 'hail', words: 'claim' }) };
    const shadows = plugs.map((one) =>
      createProp('plugShadow', place, PLUG.metres, { direction: bearing(place, one), share: one.radius / PLUG.metres }),
    );
    return { props: [...shadows, ...props], spanMetres: VIEW_METRES, cue: baitCue(context, plug) };
  },
});
