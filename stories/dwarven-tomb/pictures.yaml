pictures/ale-shrine.svg:
  shows: A blissful ale barrel with wings and a halo pours into foaming tankards on a candlelit altar.
  sound: [faint cave, faint water, faint fire]
  motion: [flame 53 50, flame 90 50, glow 72 11]
pictures/bath-shrine.svg:
  shows: A duck with a halo floats in a bubble bath in a cobwebbed, roped-off shrine, while a dwarf peers warily round a pillar.
  sound: [water, faint cave]
  motion: [water 72 38, mist]
pictures/beards.svg:
  shows: Three enormous beards spill from helmeted portraits to the floor, the ginger one coiled round a small adventurer; scissors lie nearby.
  sound: [faint cave]
  motion: [flame 64 11, flame 79 11, motes]
pictures/boulder.svg:
  shows: An elderly boulder with spectacles, a moustache and a nightcap hobbles out of a tunnel on a cane, just behind a snail.
  sound: [cave, faint drone]
  motion: [flame 56 20, motes]
pictures/bridge.svg:
  shows: A huge bridge of railings, lifebelts and hazard stripes carries a padded adventurer over one small crack, with pillows laid below.
  sound: [cave, faint wind]
  motion: [glow 72 21, motes]
pictures/canary.svg:
  shows: A giant yellow canary in a miner's helmet, its ribs and wing bones showing, looms over a small adventurer and a tiny cage on a mine track.
  sound: [loud cave]
  motion: [glow 72 13, motes]
pictures/choir.svg:
  shows: Seven bearded skeletons in horned helmets sing before organ pipes in violet candlelight, the skull of one drifting off its shoulders.
  sound: [drone, faint cave]
  motion: [flame 51 53, flame 93 53]
pictures/committee.svg:
  shows: Five weary green dwarf ghosts sit at a cobwebbed table under a clock and a falling graph, with a long scroll unrolling across the floor.
  sound: [faint cave, faint drone]
  motion: [mist, glow 72 32]
pictures/cover.svg:
  shows: A stern dwarf's face is carved into a moonlit mountain, and three tiny adventurers stand in its glowing mouth, near a warning sign.
  sound: [wind, faint cave]
  motion: [glow 87 20, flame 72 49, stars]
pictures/defeat.svg:
  shows: Three tall gravestones wear the adventurers' hats under a full moon, and a dwarf stands by with a ladder and a spade.
  sound: [faint wind, faint bell]
  motion: [glow 58 18, flame 62 57, stars]
pictures/door.svg:
  shows: "A small adventurer stands before a great door smothered in warning signs: skulls, raised hands, exclamation marks and arrows turning back."
  sound: [wind]
  motion: [motes]
pictures/forge.svg:
  shows: A furious anvil with arms, legs and a sticking plaster brandishes a hammer before a blazing forge, with broken hammers on the floor.
  sound: [fire, faint cave]
  motion: [flame 72 25, flame 83 50, motes]
pictures/gift-shop.svg:
  shows: A skeleton waves from a pink-striped stall of skulls, mugs, postcards and T-shirts as a small adventurer comes to look.
  sound: [faint cave, faint bell]
  motion: [motes]
pictures/grudges.svg:
  shows: A snarling stone slab with green eyes has stepped out of a wall of tally marks, and raises its fist over a small adventurer.
  sound: [cave]
  motion: [motes, glow 76 30]
pictures/throne.svg:
  shows: A ginger-bearded dwarf king, stuck all over with arrows, beams from his throne with a tankard in one hand and a thumb up.
  sound: [cave, faint fire]
  motion: [flame 53 53, flame 91 53, motes]
pictures/treasury.svg:
  shows: A treasure chest with spectacles and sharp teeth holds an abacus and a quill among heaps of gold, a long receipt for its tongue.
  sound: [faint cave, faint fire]
  motion: [motes]
pictures/victory.svg:
  shows: Three adventurers stand on a hilltop at sunrise outside the tomb, one holding up a huge gold crown with a tag on it.
  sound: [birds, faint wind]
  motion: [glow 76 40, motes]
