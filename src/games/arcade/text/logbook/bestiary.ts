import { msg, type Text } from '@/engine/i18n/messages';
import type { BestiaryEntry, BestiaryPage } from '../../content/bestiary';

export const BESTIARY_PAGE_NAMES: Readonly<Record<BestiaryPage, Text>> = {
  swarms: msg('Swarms'),
  fighters: msg('Fighters'),
  heavies: msg('Heavies'),
  elites: msg('Elites'),
  flagships: msg('Flagships'),
};

/** How each fights, and how to beat it. */
// prettier-ignore
export const BESTIARY_TEXT: Readonly<Record<BestiaryEntry, readonly [habit: Text, remedy: Text]>> = {
  gnat: [msg('A flock that wheels round you, then dives as one.'), msg('Save your pulse for the dive.')],
  picket: [msg('They advance side by side, as a wall.'), msg('Find the door in the wall, or shoot your own.')],
  burr: [msg('They form a ring round you, and draw it tight.'), msg('Break out on one side before it closes.')],
  eel: [msg('A snake of small hulls, each following the one before.'), msg('Let it come head first, down your line of fire.')],
  spore: [msg('A slow bloom, packed close.'), msg('Pop one, and the burst runs through the rest.')],
  dart: [msg('A fast stream, down a lane that is shown first.'), msg('Step out of the lane, and fire into it.')],
  chaser: [msg('It has no gun. It runs you down and rams.'), msg('It turns wide. Cut across it, or pulse the pack.')],
  shooter: [msg('It circles, and fires where you are going.'), msg('Change course when its gun glows.')],
  lancer: [msg('It makes a fast pass, firing, and comes round for another.'), msg('Slip aside, and shoot it as it turns.')],
  dasher: [msg('It marks a line, and then flies down it like a shot.'), msg('Leave the line. A rock on it does the rest.')],
  marksman: [msg('It stays far off, and fires one heavy shot down a line.'), msg('Put a rock on the line, or rush it. It is frail.')],
  mender: [msg('It hides behind its squad, and mends them.'), msg('Tap it, so that your guns take it first.')],
  shard: [msg('A third of a Splitter. It weaves in, and dies on your hull.'), msg('Back away while your guns sweep them up.')],
  rammer: [msg('A Carrier’s drone: quick, frail and good for one blow.'), msg('They keep coming until the Carrier is gone.')],
  tank: [msg('Slow, shielded and plated, with a fan of three shots.'), msg('Keep your distance, and slip between the shots.')],
  splitter: [msg('It weaves in to ram, and breaks into three Shards.'), msg('Kill it far off, or with a pulse in hand.')],
  bulwark: [msg('The plate on its nose turns away your fire.'), msg('It turns slowly. Get round behind it.')],
  mineLayer: [msg('It runs from you, and sows mines in its wake.'), msg('Do not follow it. Cut the corner.')],
  missileBoat: [msg('It lobs pairs of homing missiles from behind a thick shield.'), msg('Turn hard as they close. Under the shield it is frail.')],
  carrier: [msg('It hangs back, and launches Rammers without end.'), msg('Tap it, and let the pulse deal with its brood.')],
  digger: [msg('Dug in under a dome that turns away nearly all fire.'), msg('Wear down the cliff above it, then tap the cliff.')],
  ward: [msg('Raiders inside its ring take far less harm.'), msg('Nothing shields the Warden itself. Tap it first.')],
  blink: [msg('When it is hit, it jumps to your flank.'), msg('It cannot jump twice running, or while it attacks.')],
  barrage: [msg('It fires ten shots at once, all round.'), msg('Stand off as its barrels grow. The gaps widen with range.')],
  mines: [msg('It leaves three mines where it dies.'), msg('Shoot the mines before you go for its salvage.')],
  summon: [msg('At half hull it calls in three Chasers, once.'), msg('Have a pulse ready when they come.')],
  tollkeeper: [msg('It throws rings of bolts, and each has one gap.'), msg('Fly through the gap, then hit the open core.')],
  breakwater: [msg('It keeps its shield between you and its core.'), msg('Ride a current round it, and hit it from behind.')],
  quarryman: [msg('It charges down a line, and nothing turns it.'), msg('Wait in front of a rock and dodge, or drop a cliff on it.')],
  galvanist: [msg('It hangs back, and calls strikes down on you.'), msg('Keep a fence between you, so that it flies into the arc.')],
  portcullis: [msg('It bars the sky with rail fire. A turret holds its core shut.'), msg('Cross its lanes between volleys, and break the turret.')],
  orrery: [msg('Six plates wheel round it, and take your fire.'), msg('Burst the ice beside them, and keep clear of the shards.')],
  salamander: [msg('It basks in the flares, and must vent after each.'), msg('Wait out the flare in shade, then dive into its vent.')],
  eventide: [msg('It follows you anywhere, under a dome that guns barely mark.'), msg('Keep the hole between you, so that it cuts across the rim.')],
};
