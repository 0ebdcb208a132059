// Tells what sort of thing a body is.

import type { Body, BodyKind, Craft, Raider, Ship } from './state';

export function isShip(body: Body): body is Ship {
  return 'model' in body;
}

export function isRaider(body: Body): body is Raider {
  return body.kind === 'raider' || body.kind === 'flagship';
}

export function isCraft(body: Body): body is Craft {
  return isShip(body) && body.kind !== 'player' && !isRaider(body);
}

export function isIndestructible({ kind }: Body): boolean {
  return kind === 'station' || kind === 'fixture' || kind === 'pylon' || kind === 'puck' || kind === 'leviathan';
}

/** A piece of a flagship that is a body of its own. */
export function isFlagshipPart({ kind }: Body): boolean {
  return kind === 'turret' || kind === 'plate';
}

const ANCHORED: ReadonlySet<BodyKind> = new Set([
  'ore',
  'wreck',
  'ice',
  'pylon',
  'cliff',
  'station',
  'outpost',
  'platform',
  'fixture',
]);

/** Whether nothing can move a body. It is called several times a tick for each, so the commonest kinds come first. */
export function isAnchored({ kind }: Body): boolean {
  if (kind === 'asteroid') return true;
  return kind !== 'debris' && kind !== 'raider' && ANCHORED.has(kind);
}
