pictures/cover.svg:
  shows: A gladiator raises sword and shield against a fire-breathing black dragon in a packed arena, while a crowned figure watches from his box.
  sound: [fire, faint wind]
  motion: [flame 71 38, flame 52 41, flame 95 41]
pictures/death.svg:
  shows: A sword, a crested helmet and a shield with a crow on it mark a mound in the empty arena, under a great red sun.
  sound: [wind]
  motion: [glow 73 19, mist]
pictures/emperor.svg:
  shows: A towering emperor with a wild grin strides down from his box in violet light, sword raised over a small gladiator.
  sound: [faint drone, faint fire]
  motion: [flame 93 41, motes]
pictures/mercy.svg:
  shows: A gladiator kneels in the moonlight, sword dropped on the sand, as the smiling emperor gives a thumbs up from his box.
  sound: [faint wind]
  motion: [glow 58 16, flame 52 43, stars]
pictures/sand.svg:
  shows: Bare sand lies ringed by torches and crowded tiers at night, with a barred gate in the wall and the emperor in his box.
  sound: [faint fire, faint wind]
  motion: [flame 52 47, flame 67 46, flame 94 47]
pictures/victory.svg:
  shows: A gladiator thrusts a sword into golden rays of light, as petals fall, coins litter the sand and the crowd cheers.
  sound: [bell, faint fire]
  motion: [flame 54 43, glow 76 15, motes]
pieces/ape.svg:
  shows: An ape's face, with round ears and a straight, solemn mouth.
pieces/bear.svg:
  shows: A heavy bear on all fours, seen from the side.
pieces/boar.svg:
  shows: A bristle-backed boar with one great curved tusk.
pieces/champion.svg:
  shows: A crested helmet with long cheek guards and dark eye slits.
pieces/character.svg:
  shows: A five-pointed star with a ring at its centre.
pieces/cutpurse.svg:
  shows: A masked face with narrow eyes, deep in a pointed hood.
pieces/demon.svg:
  shows: A demon's face, with curved horns, fangs and a pointed chin.
pieces/dragon.svg:
  shows: A spiny dragon's head in profile, its jaws open.
pieces/emperor.svg:
  shows: A crowned face with one staring eye and a wide, toothy grin.
pieces/enemy.svg:
  shows: Three slanting claw marks.
pieces/follower.svg:
  shows: A plain head and shoulders, with two dots for eyes.
pieces/ghost.svg:
  shows: A wailing ghost like a ragged sheet, its arms spread.
pieces/giant.svg:
  shows: A broad, small-headed giant holding a studded club.
pieces/goblin.svg:
  shows: A goblin's face, with long pointed ears and a fanged grin.
pieces/guide.svg:
  shows: A lantern with its flame shining out on both sides.
pieces/hedge-witch.svg:
  shows: A smiling face under a wide, pointed hat.
pieces/herbalist.svg:
  shows: A mortar and pestle with two leaves standing in it.
pieces/hobgoblin.svg:
  shows: A fanged face with pointed ears, under a spiked and studded helmet.
pieces/knight-errant.svg:
  shows: A knight's plumed helm with a T-shaped slit.
pieces/lemure.svg:
  shows: A dripping, melted blob with uneven eyes and a wobbling mouth.
pieces/mercenary.svg:
  shows: Two crossed swords.
pieces/ogre.svg:
  shows: An ogre's jowly face, with one heavy brow and two jutting tusks.
pieces/pit-fighter.svg:
  shows: A raised fist in a studded wristband.
pieces/serpent.svg:
  shows: A banded snake curved like an S, flicking its forked tongue.
pieces/shadow.svg:
  shows: A dark, slit-eyed figure with clawed arms spread and a wisp for legs.
pieces/slave.svg:
  shows: A helmeted fighter with a trident and a round shield.
pieces/spectre.svg:
  shows: A glaring skull with a spiky crest and clenched teeth.
pieces/squire.svg:
  shows: A shield with a chevron on it, under a swallow-tailed banner.
pieces/storm-giant.svg:
  shows: A frowning face in a mane of cloud, with a lightning bolt in its beard.
pieces/toad.svg:
  shows: A squat toad with bulging eyes and a wide smile.
pieces/wolf.svg:
  shows: A wolf's face, with pricked ears and slanting eyes.
pieces/wraith.svg:
  shows: A hooded figure in a ragged robe, under the curved blade of a scythe.
