// The side events' hulls that borrow another's drawing, or add to their own.

import { TURN } from '@/engine/sim/maths';
import { bearing, offset } from '@/engine/sim/vector';
import { TINT_MULTIPLY } from '@/engine/render/model-renderer';
import { PALETTE } from '@/engine/render/palette';
import { poseAt } from '@/engine/render/pose';
import { LAYER_HEIGHT } from '@/engine/render/sprites';
import { drawFixture } from '@/space/view/crafts';
import { interpolatedCircle } from '@/space/view/flight-frame';
import { SIDES } from '@/space/view/part-poses';
import { ASTEROID_MODELS } from '@/space/view/places/place';
import { drawEngines, drawShip } from '@/space/view/ships';
import type { EncounterView } from '../discovery/encounter-view';

const CARDBOARD = { colour: [0.72, 0.55, 0.34], amount: 0.4 } as const;
/** Clean ice would be lost in its own bloom. */
const DIRTY_ICE = { colour: [0.45, 0.6, 0.8], amount: TINT_MULTIPLY } as const;
const SMOKE_PUFFS = 9;

export const SIDE_EVENT_SHIPS: NonNullable<EncounterView['ships']> = {
  queuedShuttle: (frame, ship) => drawShip(frame, { ...ship, model: 'civilian' }),
  waitingBus: (frame, ship) => drawFixture(frame, { ...ship, model: 'transport' }),

  strickenShip(frame, ship) {
    const { sprites, seconds, models, calm } = frame;
    drawFixture(frame, { ...ship, model: 'freighter' });
    const hole = offset(ship, ship.heading + 1.3, ship.radius * 0.45);
    for (let puff = 0; puff < SMOKE_PUFFS; puff++) {
      const life = (seconds * 0.35 + puff / SMOKE_PUFFS) % 1;
      const at = offset(hole, ship.heading + 1.3 + Math.sin(puff * 4.1) * 0.25, life * 190);
      sprites.smoke({ ...at, radius: 12 + life * 46 }, puff).tint(PALETTE.stasis, (1 - life) * 0.55);
    }
    const alarm = calm ? 0.7 : 0.55 + 0.45 * Math.sin(seconds * 5);
    sprites.glow(hole, 34, 0.7).tint(PALETTE.fire, alarm);
    models.addLight({ ...hole, radius: 160 }, PALETTE.fire, alarm);
  },

  /** It passes for one of the world's rocks, but for a pair of eyes that follow the ship. */
  falseRock({ models, sprites, seconds, scene }, ship) {
    const heading = ship.id + Math.sin(seconds * 1.4 + ship.id) * 0.08;
    models.draw(ASTEROID_MODELS[0] ?? 'asteroid', poseAt(ship, { heading, pitch: ship.id }));
    if ((seconds * 0.4 + ship.id * 0.37) % 1 > 0.7) return;
    const look = bearing(ship, scene.flight.player);
    for (const side of SIDES) {
      const eye = { x: ship.x + side * 10, y: ship.y + 6 };
      sprites.blot(eye, 15).tint(PALETTE.night, 1);
      sprites.glow(offset(eye, look, 3), 9, 0.8).tint(PALETTE.hostile, 1.4);
    }
  },

  tollGuard(frame, ship) {
    drawFixture(frame, { ...ship, model: 'shooter' });
    const pose = poseAt(ship, { heading: ship.heading });
    drawEngines(frame, { ...ship, thrust: 1 }, pose, { model: 'shooter', colour: PALETTE.fire });
  },

  cardboardGuard(frame, ship) {
    const heading = ship.heading + Math.sin(frame.seconds * 1.7 + ship.id) * 0.16;
    drawFixture(frame, { ...ship, model: 'shooter', heading }, CARDBOARD);
  },

  cometHead(frame, ship) {
    const at = interpolatedCircle(frame, ship);
    const pose = poseAt(at, { heading: frame.seconds * 0.15, roll: Math.sin(frame.seconds) * 0.12 });
    frame.models.draw('cometHead', pose, DIRTY_ICE);
  },

  guildCutter(frame, ship) {
    drawShip(frame, ship);
    const at = interpolatedCircle(frame, ship);
    for (const side of SIDES) {
      const lit = frame.calm ? 0.6 : Math.max(0, side * Math.sin(frame.seconds * 7));
      frame.sprites.glow(offset(at, ship.heading + (side * TURN) / 4, at.radius), 20, 0.6).tint(PALETTE.friend, lit);
    }
  },

  runawayTug(frame, ship) {
    const { sprites, seconds } = frame;
    const at = interpolatedCircle(frame, ship);
    sprites.height = LAYER_HEIGHT.under;
    for (let puff = 0; puff < SMOKE_PUFFS; puff++) {
      const life = (seconds * 1.2 + puff / SMOKE_PUFFS) % 1;
      const behind = offset(at, ship.heading + Math.sin(puff * 2.7) * 0.3, -at.radius - life * 150);
      sprites.puff({ ...behind, radius: 10 + life * 26 }, 0.8 - life, puff).tint(PALETTE.fire, (1 - life) * 0.8);
    }
    drawShip(frame, { ...ship, thrust: 2, heading: ship.heading + Math.sin(seconds * 11) * 0.1 });
  },
};
