pictures/amber.svg:
  shows: A battle hangs frozen in a cliff of glowing amber, where a queen on horseback reaches for a boy with an arrow at his throat.
  sound: [faint drone, faint wind]
  motion: [glow 75 24, motes]
pictures/barrow.svg:
  shows: A crowned skeleton with long braids and one gold tooth holds out a shining amulet in a green-lit stone doorway.
  sound: [cave, faint wind]
  motion: [glow 51 55, mist]
pictures/bees.svg:
  shows: A figure in a beekeeper's coat and hat stands at an orchard gate among straw hives, with bees swarming where its face and hands should be.
  sound: [drone, faint leaves]
  motion: [motes]
pictures/belfry.svg:
  shows: A bell swings in a tower that rises from a dark lake, and under the water a village still has its windows lit.
  sound: [water, bell]
  motion: [water 62 50, flame 73 52, stars]
pictures/boar.svg:
  shows: A huge scarred boar, his back bristling with spears and ragged banners, stands over a row of grave mounds against the setting sun.
  sound: [wind]
  motion: [glow 74 17, mist]
pictures/charcoal.svg:
  shows: A woman lifts her spade to a great turf mound veined with fire, and two narrow eyes glow in the smoke above it.
  sound: [fire, faint wind]
  motion: [flame 76 29, motes]
pictures/choir.svg:
  shows: Two rows of towering stone trolls, their mouths wide in song, line a mountain pass where one tiny traveller walks.
  sound: [loud drone, faint wind]
  motion: [mist, glow 73 38]
pictures/cottage.svg:
  shows: A thatched cottage in the rain, with windows like eyes and smoke like a hand; slippers wait by an armchair inside its jagged doorway.
  sound: [rain, faint fire]
  motion: [rain, flame 66 42, flame 79 42]
pictures/cover.svg:
  shows: Four small travellers follow a winding path between two giant trees, towards a green-gold light deep in the forest.
  sound: [leaves, faint birds]
  motion: [glow 74 36, motes, leaves]
pictures/echo.svg:
  shows: A moonlit chalk cliff is shaped like a wailing face; footprints run ahead of a lone traveller to a sprawled shadow on the quarry floor.
  sound: [faint cave, faint wind]
  motion: [glow 54 8, mist]
pictures/fever.svg:
  shows: A hooded figure hangs from a rope in a blue cavern under a well, catching a shining drop in a flask above a row of full ones.
  sound: [cave, faint water]
  motion: [glow 80 38, motes]
pictures/gander.svg:
  shows: A white gander in a breastplate and a plumed gravy boat spreads his wings on a wooden footbridge, with the sun blazing behind him.
  sound: [water, faint birds]
  motion: [glow 72 28, water 72 82]
pictures/hedger.svg:
  shows: A stooped, blindfolded old man raises a billhook and bends a thorn tree, in a moonlit field dotted with small round hedges.
  sound: [faint wind, faint leaves]
  motion: [glow 73 18, mist]
pictures/heron.svg:
  shows: A heron taller than the poplars wades in a dark mere before the full moon, a dripping basket hanging from her beak.
  sound: [faint water, faint wind]
  motion: [water 72 65, glow 70 40, stars]
pictures/hiding.svg:
  shows: A girl in a pinafore hides her face against a great beech at dusk, with a hoop in the grass and faint small figures far off among the trees.
  sound: [faint leaves]
  motion: [leaves, glow 64 52]
pictures/highwaymen.svg:
  shows: Two masked youths fumble with crossbows and a third is upside down in a bush, while an old woman takes notes at a lantern-lit desk.
  sound: [faint leaves, faint fire]
  motion: [flame 81 26, leaves]
pictures/home.svg:
  shows: A striped post with pennants and a lantern stands by a road that winds down to a village, its windows lit and the sun low on the hills.
  sound: [birds, faint bell]
  motion: [glow 77 38, flame 65 31]
pictures/hunt.svg:
  shows: A crowned rider on a rearing horse holds up shining antlers, as ghostly hounds and horsemen stream out of a green sky over the pines.
  sound: [loud wind, leaves]
  motion: [glow 69 14, leaves, mist]
pictures/lacemaker.svg:
  shows: A huge purple spider sits at the heart of a web of fine white lace, and from its edges hang wrapped bundles with boots on.
  sound: [faint leaves, faint cave]
  motion: [motes, mist]
pictures/laundry.svg:
  shows: A rosy giantess in a spotted headscarf pegs shirts and socks on a line across a gorge, standing up to her apron in clouds.
  sound: [wind, faint birds]
  motion: [glow 59 18, mist, stars]
pictures/lost.svg:
  shows: A lantern lies on its side, still burning, on a forest path closed over by brambles and bare trees.
  sound: [faint wind, faint fire]
  motion: [flame 71 55, mist]
pictures/moles.svg:
  shows: A mole in a walnut helmet reads from a paper on a moonlit lawn, while below the daisies two armed ranks of moles tunnel towards each other.
  sound: [faint wind, faint birds]
  motion: [glow 73 14, stars]
pictures/moths.svg:
  shows: Huge lilac moths cling to coats hung among birches, the nearest with small figures in its wing spots; a man in his shirt sits below.
  sound: [faint wind]
  motion: [motes, mist]
pictures/oak.svg:
  shows: An oak with a sleeping face strides along on its roots in front of the full moon, a child's swing hanging from one bough.
  sound: [leaves, faint wind]
  motion: [glow 59 39, leaves, stars]
pictures/others.svg:
  shows: Five gaunt, ragged figures stand in a tunnel of thorns with the light behind them; the foremost has long white hair and lifts one hand.
  sound: [faint wind, faint leaves, faint cave]
  motion: [mist]
pictures/owl.svg:
  shows: An owl in a judge's wig raises a gavel on a candlelit stump, while mice huddle either side of a small chalk outline on the ground.
  sound: [faint leaves, faint birds, faint fire]
  motion: [flame 59 35, motes]
pictures/peat.svg:
  shows: A leather-brown man lies open-eyed in a bank of peat, with a gold collar and a cord at his neck, under cotton grass and a low sun.
  sound: [faint water]
  motion: [water 72 74, glow 81 19, mist]
pictures/river.svg:
  shows: A laughing blue woman with waves for skirts holds a bridge and its angler overhead, sweeping along a mill wheel, fish and a stack of swans.
  sound: [loud water]
  motion: [water 72 62]
pictures/sawmill.svg:
  shows: A crooked mill stands among tree stumps, its hooks dragging moonlight down to a saw blade as tall as the house.
  sound: [faint drone, faint water]
  motion: [glow 88 15, mist, motes]
pictures/sentry.svg:
  shows: A white-bearded soldier stands with his pike at a striped barrier, beside a sentry box with a berried tree growing through its roof.
  sound: [faint leaves, faint birds]
  motion: [flame 76 40, leaves]
pictures/ship.svg:
  shows: A three-masted ship rides the treetops under full sail, with a figure waving a sword on her bow against the moon.
  sound: [wind, loud leaves]
  motion: [glow 54 26, flame 92 41, stars]
pictures/snails.svg:
  shows: Giant snails file by under a crescent moon with houses on their backs and washing strung between; a man in a deckchair holds a red flag.
  sound: [faint birds]
  motion: [glow 56 16, flame 76 29, stars]
pictures/star.svg:
  shows: A fawn made of white-gold light stands tangled in brambles, below a dark, star-shaped gap in the night sky.
  sound: [faint leaves, faint drone]
  motion: [glow 73 41, motes]
pictures/stoats.svg:
  shows: A stoat bride and groom meet under a rose arch before a vicar in a helmet, while guests in fine hats level crossbows from both sides.
  sound: [faint bell, faint leaves]
  motion: [leaves, motes]
pictures/surveyor.svg:
  shows: A grey-haired woman with a pack of rolled maps holds up a sealed letter, by a brass telescope on a cliff high above the forest.
  sound: [wind, faint leaves]
  motion: [stars, mist]
pictures/tannery.svg:
  shows: Human shadows are stretched on frames in violet light; a hooded figure lifts a curved knife, and a dark hand reaches out of a pit.
  sound: [faint water, faint cave]
  motion: [mist]
pictures/thunder.svg:
  shows: Five fat storm-cloud chicks gape in a mountaintop nest, under a vast black bird with lightning falling from her wings.
  sound: [loud wind, rain]
  motion: [rain, glow 94 37]
pictures/toadstools.svg:
  shows: Red-capped toadstools with angry faces shout across a golden mace, before a scowling figure in a long white wig.
  sound: [leaves]
  motion: [motes, leaves]
pictures/tourney.svg:
  shows: A crowned rider with a streaming pennant rears up on a stag before a huge pink moon, above a field of striped tents.
  sound: [wind, faint bell]
  motion: [glow 69 22, stars]
pictures/unicorn.svg:
  shows: A filthy, scowling unicorn stands with his horn stuck in an apple tree, windfalls at his feet and flies over his back.
  sound: [faint leaves, faint drone, faint birds]
  motion: [glow 84 19, motes]
pictures/winter.svg:
  shows: An old woman as tall as the hills sits among foxgloves with her boots off, sewing a shining quilt of snowflakes under a crescent moon.
  sound: [wind, faint cave]
  motion: [snow, glow 56 13]
pictures/witch.svg:
  shows: A green-faced witch holds up a potion at a jumble sale of bottles, cauldrons and a gingerbread porch, where even the black cat has a price tag.
  sound: [faint wind, faint leaves, faint birds]
  motion: [glow 64 30, motes]
pictures/wolf.svg:
  shows: A gaunt wolf with every rib showing stands over a flock of sheep before the full moon, beside a shepherd's crook planted in the ground.
  sound: [loud wind]
  motion: [glow 74 15, mist, stars]
pictures/wyrm.svg:
  shows: A red dragon sleeps coiled round a great golden bell in a nest on a crag, with smoke curling from its nostrils.
  sound: [wind, faint fire]
  motion: [glow 70 43, stars]
portraits/bard.svg:
  shows: A winking, laughing bard with brown curls, a feathered crimson cap and a lute.
portraits/ranger.svg:
  shows: A freckled, red-bearded ranger in a green hood glances aside, with a bow and a quiver at his back.
portraits/shaman.svg:
  shows: A calm old shaman with long silver hair, a crown of antlers, leaves and berries, and a ring of stone on a cord.
portraits/sorcerer.svg:
  shows: A white-bearded sorcerer with golden eyes and a moon on his pointed hat, a blue flame hovering at his shoulder.
portraits/thief.svg:
  shows: A smirking thief with a mask, a high black ponytail and a wine-red scarf holds up a glinting piece of gold.
portraits/warrior.svg:
  shows: A stern warrior in steel armour and a white-plumed helmet, with a grey braid and a stitched scar on one cheek.
