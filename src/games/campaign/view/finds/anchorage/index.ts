import { inverseLerp, TURN } from '@/engine/sim/maths';
import { distance, offset } from '@/engine/sim/vector';
import { PALETTE, type Colour } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawCaption } from '@/space/view/captions';
import { drawFixture } from '@/space/view/crafts';
import { flash, fragments, glows, halo, sparks } from '@/space/view/explosions';
import { drawArcs, drawDashedCircle, drawDial } from '@/space/view/ring-shapes';
import { ANCHORAGE_SOUNDS as SOUNDS, CAPSTAN_NOTES } from '../../../audio/finds/anchorage-sounds';
import { outcomeOf } from '../../../sim/discovery/queries';
import { findName } from '../../../text/discovery/names';
import { DISCOVERY_COLOUR } from '../../discovery/common-props';
import type { EncounterView, PropPainter } from '../../discovery/encounter-view';
import { wingmanDrawings } from '../../wing/drawings';
import { haloAndSound, burstWith, soundOnly } from '../../discovery/effect-builders';
import { drawUnsolid } from '../../discovery/painter-helpers';
import { ANCHORAGE_DRAWINGS } from './drawings';

const MOTH_COLOUR: Colour = [1, 0.93, 0.62];
const BAIZE: Colour = [0.1, 0.6, 0.35];
const UNLIT = { colour: [0.05, 0.07, 0.14], amount: 0.42 } as const;
const MOTHS = 16;
const TABLE_BULBS = 24;

const pieStall: PropPainter = (frame, prop) => {
  const { sprites, seconds, models, scene } = frame;
  const { player } = scene.flight;
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 0.9).tint(PALETTE.goal, 0.5);
  drawDashedCircle(frame, prop, PALETTE.health, 0.6);
  if (player.hull < player.maxHull && distance(player, prop) < prop.radius)
    sprites.beam(prop, player, 5).tint(PALETTE.health, 1);
  models.addLight(prop, PALETTE.goal, 0.6);
  sprites.height = LAYER_HEIGHT.top;
  for (let bulb = 0; bulb < 14; bulb++)
    sprites
      .glow(offset(prop, (TURN * bulb) / 14, 84), 9, 0.7 + 0.3 * Math.sin(seconds * 2 + bulb * 2))
      .tint(PALETTE.goal);
  drawCaption(frame, { x: prop.x, y: prop.y + 125 }, [findName('anchorage.derelict')], { colour: PALETTE.goal });
};

const crumbs: PropPainter = ({ sprites, seconds }, prop) => {
  for (let tin = 0; tin < 18; tin++) {
    const at = offset(prop, tin * 2.4 + seconds * 0.02, prop.radius * Math.sqrt(tin / 9));
    sprites.ring({ ...at, radius: 5 }, { width: 1.5 }).tint(PALETTE.dust, 0.3 + 0.25 * Math.sin(seconds + tin));
  }
};

/** Its bulbs chase while Tam is in business. */
const cardTable: PropPainter = ({ sprites, seconds, calm }, prop) => {
  const rim = { ...prop, radius: prop.radius + 85 };
  sprites.height = LAYER_HEIGHT.under;
  sprites.ring(rim, { width: 3, haze: rim.radius * 0.8 }).tint(BAIZE, 0.2 + prop.share * 0.35);
  for (let bulb = 0; bulb < TABLE_BULBS; bulb++) {
    const lit = prop.share * (calm ? 0.6 : Math.max(0.25, Math.sin(seconds * 5 - bulb * 1.05)));
    sprites
      .glow(offset(rim, (TURN * bulb) / TABLE_BULBS, rim.radius), 7 + lit * 7, lit)
      .tint(DISCOVERY_COLOUR, 0.25 + lit);
  }
};

/** A coat is light and no body, so it casts no shadow. `share` shows Tam in it, and `metres` the ring that lifts it. */
const coat: PropPainter = (frame, prop) => {
  const { sprites, seconds } = frame;
  const pose = poseAt(prop, { heading: TURN / 4, roll: Math.sin(seconds * 2) * 0.15 });
  drawUnsolid(frame, 'twoCoatTam', pose, { colour: DISCOVERY_COLOUR, amount: 0.55 * (1 - prop.share) });
  sprites.height = LAYER_HEIGHT.under;
  sprites
    .glow(prop, prop.radius * (2.4 + prop.share))
    .tint(prop.share > 0 ? PALETTE.hostile : DISCOVERY_COLOUR, 0.5 + prop.share * 0.6);
  if (prop.share > 0) sprites.arrow(offset(prop, TURN / 4, prop.radius + 34), -TURN / 4, 18).tint(PALETTE.white, 1.2);
  if (prop.metres > 0) drawDashedCircle(frame, { ...prop, radius: prop.metres }, PALETTE.goal, 1);
};

const magnetField: PropPainter = (frame, prop) => {
  frame.sprites.height = LAYER_HEIGHT.under;
  for (const lag of [0, 0.25, 0.5, 0.75]) {
    const life = (frame.seconds * 0.3 + lag) % 1;
    const arcs = {
      count: 2,
      fill: 0.7,
      width: 3,
      turn: 2.2,
      colour: PALETTE.emp,
      alpha: Math.sin(life * Math.PI) * 0.7,
    };
    drawArcs(frame, { ...prop, radius: prop.radius * 1.5 * (1 - life) }, arcs);
  }
  frame.sprites.glow(prop, 130).tint(PALETTE.emp, 0.6);
};

/** `share` spreads a swarm that has been scared. */
const moths: PropPainter = ({ sprites, seconds, models }, prop) => {
  sprites.height = LAYER_HEIGHT.top;
  sprites.glow(prop, prop.radius * 2).tint(MOTH_COLOUR, 0.25);
  models.addLight({ ...prop, radius: prop.radius * 4 }, MOTH_COLOUR, 0.8);
  for (let moth = 0; moth < MOTHS; moth++) {
    const way = moth * 2.4 + seconds * (moth % 2 === 0 ? 0.9 : -0.7);
    const at = offset(prop, way, prop.radius * (1 + prop.share) * (0.65 + 0.45 * Math.sin(seconds * 1.3 + moth * 1.7)));
    const beat = 0.7 + 0.5 * Math.sin(seconds * 13 + moth);
    for (const side of [beat, -beat])
      sprites.beam(at, offset(at, way + TURN / 4 + side, 9), 4, 1).tint(MOTH_COLOUR, 1.3);
  }
};

const garden: PropPainter = ({ sprites }, prop) => {
  sprites.height = LAYER_HEIGHT.under;
  sprites.glow(prop, prop.radius * 1.6).tint(PALETTE.health, prop.share * 0.7);
};

/** The bar follows the ship round, and the key rises as it is wound. */
const capstanBar: PropPainter = (frame, prop) => {
  const { sprites, models, seconds } = frame;
  sprites.height = LAYER_HEIGHT.under;
  sprites.beam(prop, offset(prop, prop.direction, prop.metres), 7).tint(PALETTE.goal, 0.9);
  for (let arrow = 0; arrow < 10; arrow++) {
    const angle = (TURN * arrow) / 10 - seconds * 0.3;
    sprites.arrow(offset(prop, angle, prop.metres + 24), angle - TURN / 4, 12).tint(DISCOVERY_COLOUR, 0.7);
  }
  sprites.height = LAYER_HEIGHT.top;
  drawDial(frame, { ...prop, radius: prop.radius + 12 }, prop.share, DISCOVERY_COLOUR);
  sprites.glow(prop, 30 + prop.share * 30).tint(DISCOVERY_COLOUR, 0.4);
  models.draw(
    'relicKey',
    poseAt({ ...prop, radius: 16 + prop.share * 12 }, { heading: prop.direction, height: 22 + prop.share * 20 }),
  );
};

export const ANCHORAGE_VIEW: EncounterView = {
  drawings: { ...ANCHORAGE_DRAWINGS, ...wingmanDrawings('tansy') },
  raiderNames: { twoCoatTam: { name: () => findName('anchorage.outlaw') } },
  props: { pieStall, crumbs, cardTable, coat, magnetField, moths, garden, capstanBar },
  ships: {
    pieBarge(frame, ship, campaign) {
      drawFixture(frame, ship, outcomeOf(campaign, 'anchorage.derelict') ? undefined : UNLIT);
    },
    stuckTug: (frame, ship) => drawFixture(frame, { ...ship, model: 'tansyShip' }),
    /** It is as dark as a rock until moths light it, which they do as any light does. */
    glasshouse(frame, ship, campaign) {
      const dark = outcomeOf(campaign, 'anchorage.pocket')
        ? 0
        : inverseLerp(distance(ship, campaign.flight.player), 60, 300);
      drawFixture(frame, ship, { ...UNLIT, amount: dark * 0.7 });
    },
  },
  effects: {
    ovenLit({ effects, audio }, at) {
      flash(effects, at, 220, PALETTE.goal);
      glows(effects, at, PALETTE.goal, { count: 26, size: 9, speed: 320, seconds: 1.8 });
      audio.play(SOUNDS.ovenLit);
    },
    stripped: burstWith(fragments, PALETTE.sand, { count: 30, size: 10, speed: 380, seconds: 1.6 }, SOUNDS.stripped),
    swish: soundOnly(SOUNDS.swish),
    coatLifted: ({ effects }, at) =>
      glows(effects, at, DISCOVERY_COLOUR, { count: 18, size: 8, speed: 420, seconds: 0.7 }),
    magnetOff({ effects, audio }, at) {
      halo(effects, at, 420, PALETTE.emp);
      sparks(effects, at, PALETTE.emp, { count: 30, size: 4, speed: 700, seconds: 0.9 });
      audio.play(SOUNDS.magnetOff);
    },
    mothsFollow: soundOnly(SOUNDS.mothsFollow),
    mothsSettle: haloAndSound(MOTH_COLOUR, 190, SOUNDS.mothsSettle),
    ...Object.fromEntries(CAPSTAN_NOTES.map((sound, note) => [`note${note}`, soundOnly(sound)])),
  },
};
