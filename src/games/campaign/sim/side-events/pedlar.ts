// A pedlar with three wares, one of each, and two to a customer.

import * as v from 'valibot';
import { pick, pickDistinct, roll } from '@/engine/sim/dice';
import { SUPPLIES, type Supply } from '@/space/sim/state';
import { MAX_SUPPLIES, SUPPLY_PRICES } from '../../content/economy';
import { GOOD_PRICES } from '../../content/goods';
import { grantReward } from '../discovery/rewards';
import { createProp, defineScript, type ChoiceOption, type Reward, type ScriptTick } from '../discovery/script';
import { cueAt } from '../discovery/script-helpers';
import { cargoRoomLeft } from '../economy/cargo';
import { payFactorOf } from '../flight-rules';
import type { CampaignState } from '../state';
import { greet, HostSchema, type ByHost } from './hosts';
import { moveTo, roomNear } from './open-space';

const WARES = [...SUPPLIES, 'chart', 'parts', 'parcel'] as const;
type Ware = (typeof WARES)[number];
const PARCELS = ['socks', 'gravel', 'purse', 'spoons'] as const;
type Parcel = (typeof PARCELS)[number];

export interface PedlarWords {
  line: ByHost<'hello' | 'farewell'> | Parcel;
  cue: ByHost<'browse'>;
  option: Ware;
  outcome: 'served';
}

const StateSchema = v.object({ host: HostSchema, stock: v.array(v.picklist(WARES)) });
type State = v.InferOutput<typeof StateSchema>;

const STOCK = { wares: 3, keptBack: 1 };
/** The share of a station's price that the pedlar asks. */
const DISCOUNT = 0.55;
const PARTS_UNITS = 3;
/** These are as in Anchorage. A parcel is worth a little less than its price, on average. */
const PRICES = { chart: 20, parcel: 25 };
const PARCEL_SALVAGE: Readonly<Record<Parcel, number>> = { socks: 0, gravel: 3, spoons: 25, purse: 65 };
const CHART_METRES = 2200;
const COUNTER_METRES = 135;
const PURSE_WORTH_A_CALL = 70;

const isSupply = (ware: Ware): ware is Supply => SUPPLIES.some((supply) => supply === ware);

function offerOf(campaign: CampaignState, id: Ware): ChoiceOption<PedlarWords> {
  if (isSupply(id)) {
    const full = campaign.flight.kit.supplies[id] >= MAX_SUPPLIES;
    return { id, price: Math.round(SUPPLY_PRICES[id] * DISCOUNT), refusal: full ? { id: 'suppliesFull' } : undefined };
  }
  if (id !== 'parts') return { id, price: Math.round(PRICES[id] * payFactorOf(campaign.world)) };
  const price = Math.round(GOOD_PRICES.parts * PARTS_UNITS * DISCOUNT);
  return { id, price, refusal: cargoRoomLeft(campaign) < PARTS_UNITS ? 'holdFull' : undefined };
}

function unwrap({ campaign, say }: ScriptTick<State, PedlarWords>, ware: Ware): Reward {
  if (isSupply(ware)) return { supplies: { [ware]: 1 } };
  if (ware === 'chart') return { chartMetres: CHART_METRES };
  if (ware === 'parts') return { goods: { parts: PARTS_UNITS } };
  const parcel = pick(campaign.flight.dice, PARCELS);
  say(parcel);
  return { salvage: PARCEL_SALVAGE[parcel] };
}

export const pedlar = defineScript<State, PedlarWords>({
  state: StateSchema,
  rewards: { served: {} },
  canHappen: ({ flight, world }) => flight.kit.salvage >= PURSE_WORTH_A_CALL * payFactorOf(world),

  begin(context) {
    const { campaign, place } = context;
    const { dice } = campaign.flight;
    const cart = context.addCraft('pedlarCart', roomNear(campaign, place, COUNTER_METRES));
    cart.heading = roll(dice, 0.6, 2.5);
    moveTo(place, cart);
    const wanted = WARES.filter((ware) => !offerOf(campaign, ware).refusal);
    // A ship with no room for anything is still shown a full counter.
    const stock = pickDistinct(dice, wanted.length >= STOCK.wares ? wanted : WARES, STOCK.wares);
    return { host: greet(context), stock };
  },

  run: () => undefined,

  show: ({ state, campaign, place }) => ({
    props: [createProp('bunting', place, COUNTER_METRES, { metres: 120 })],
    cue: cueAt(place, COUNTER_METRES, {
      deed: 'hail',
      words: `browse${state.host}`,
      options: state.stock.map((ware) => offerOf(campaign, ware)),
    }),
  }),

  act(context, ware) {
    const { state, place, effect, say } = context;
    if (!ware) return undefined;
    state.stock = state.stock.filter((other) => other !== ware);
    grantReward(context, unwrap(context, ware), place);
    effect('till', place);
    if (state.stock.length > STOCK.keptBack) return undefined;
    say(`farewell${state.host}`);
    return 'served';
  },
});
