pictures/cave-ice.svg:
  shows: A tunnel of blue ice with a crown, a sword, a goblet and coins frozen in its walls, and an orange glow at the far end.
  sound: [cave, faint wind]
  motion: [glow 71 55, mist]
pictures/cave-mint.svg:
  shows: Heaps of gold coins lie among iron presses in a brick vault, lit by a furnace and by starlight through a hole in the roof.
  sound: [faint cave, fire]
  motion: [flame 73 57, motes]
pictures/cave.svg:
  shows: A heap of gold with a sword stuck in it lies in a cavern, beside deep scratches in the rock and a smoking, fiery tunnel.
  sound: [cave, faint fire]
  motion: [flame 80 49, mist]
pictures/cell-cellar.svg:
  shows: A brick cellar lined with near-empty wine racks holds a barrel, a bed, a bucket and a drain, lit through a grate overhead.
  sound: [faint cave]
  motion: [motes]
pictures/cell-cistern.svg:
  shows: A round, green-tiled chamber holds a bed, a bucket and a drain, with a few iron rungs high on the wall below a grate in the dome.
  sound: [cave]
  motion: [motes]
pictures/cell.svg:
  shows: Pale light falls through a ceiling grate into a stone cell with a bed, a bucket, a plate, a drain and tally marks on the wall.
  sound: [faint cave, faint wind]
  motion: [motes]
pictures/cover.svg:
  shows: A black tower with one lit window stands on a crag against a huge full moon, reached by an arched bridge above the clouds.
  sound: [wind]
  motion: [mist, flame 72 20, stars]
pictures/crystal-ball-ballroom.svg:
  shows: A great ball of swirling blue light rests on a clawed stand in a frosted ballroom, among tall mirrors and shrouded chandeliers.
  sound: [faint drone]
  motion: [glow 70 42, motes]
pictures/crystal-ball-lake.svg:
  shows: A great ball of swirling blue light rests on a clawed stand on a frozen lake, under mountains and green northern lights.
  sound: [faint drone, wind]
  motion: [glow 70 42, stars]
pictures/crystal-ball.svg:
  shows: A great ball of swirling blue light rests on a black clawed stand in a vaulted room, with frost spreading over the floor.
  sound: [faint drone, faint cave]
  motion: [glow 70 31, mist]
pictures/dawn.svg:
  shows: The sun rises behind a tower on a crag, its gate open and shining, as birds wheel over a long bridge and pink clouds.
  sound: [birds, faint wind]
  motion: [glow 88 52, mist]
pictures/foe-camp.svg:
  shows: Under green northern lights, torn tents and a broken wagon stand among small fires and scattered gear.
  sound: [wind]
  motion: [glow 76 25, stars]
pictures/foe-castle.svg:
  shows: A grey castle under a pale moon, its keep broken open and its gate bent, with small fires and shields among the rubble.
  sound: [wind, faint leaves]
  motion: [glow 81 23]
pictures/foe-farm.svg:
  shows: A red barn with its roof fallen in and a door on the ground, while haystacks smoulder in the field under slanting sunbeams.
  sound: [faint wind, faint birds]
  motion: [glow 80 35, motes]
pictures/foe-forge.svg:
  shows: A smithy with a broken roof and a glowing hearth at red sunset, its anvil cracked and its tools scattered among small fires.
  sound: [faint wind]
  motion: [glow 78 43, motes]
pictures/foe-inn.svg:
  shows: A timbered inn in moonlit snow, its roof burnt to the rafters and its tankard sign askew, with small fires among the barrels.
  sound: [wind]
  motion: [snow, glow 84 23]
pictures/foe-mill.svg:
  shows: A watermill in soft green light, its roof and wheel broken and embers in its windows, with planks afloat on the pond.
  sound: [water, faint birds]
  motion: [glow 75 30, water 76 76]
pictures/foe-school.svg:
  shows: A schoolhouse with a burnt roof at violet dusk, its desks, books and blackboard strewn about the yard beneath a bare tree.
  sound: [faint birds]
  motion: [glow 80 48]
pictures/foe-ship.svg:
  shows: A sailing ship lists at a moonlit quay, with ragged sails, a snapped mast and small fires on deck.
  sound: [water, faint wind]
  motion: [water 84 73, glow 79 29]
pictures/foe-shore.svg:
  shows: Fishing huts on stilts at sunset, two with burnt roofs, beside a broken jetty and a smouldering rowing boat.
  sound: [faint water, faint birds]
  motion: [water 85 72, glow 84 50]
pictures/foe-street.svg:
  shows: Rain falls on a street of timbered houses with burnt roofs and glowing windows, where a lamp post leans over scattered debris.
  sound: [rain]
  motion: [rain, flame 71 48]
pictures/foe-temple.svg:
  shows: A stone chapel under a crescent moon, its spire gone and its round window broken, with its bell lying among small fires.
  sound: [faint wind, faint bell]
  motion: [glow 84 21, stars]
pictures/foe.svg:
  shows: A cottage with its roof burnt to the rafters at sunset, beside a broken well and a bare, split tree where a swing hangs by one rope.
  sound: [faint leaves, faint wind]
  motion: [glow 73 48]
pictures/forest-glasshouse.svg:
  shows: Trees hung with glowing golden pears fill a moonlit glasshouse, above ferns, flowerpots and fallen panes.
  sound: [faint leaves, faint cave]
  motion: [glow 65 38, motes]
pictures/forest-orchard.svg:
  shows: Rows of fruit trees run towards a low moon, and a ladder and basket wait under one that bears both blossom and apples.
  sound: [leaves, faint wind]
  motion: [glow 58 46, leaves]
pictures/forest.svg:
  shows: Fireflies drift through a glowing green glade of ferns and twisted trees, with golden fruit shining high in the branches.
  sound: [leaves, faint birds]
  motion: [motes, leaves]
pictures/fountain-river.svg:
  shows: Stepping stones cross a sparkling river under a full moon, between thick bushes and a weeping willow.
  sound: [water, faint leaves]
  motion: [water 60 64, glow 59 31]
pictures/fountain-spring.svg:
  shows: A shining waterfall pours from a mossy rock face into a round turquoise pool among dark bushes.
  sound: [loud water]
  motion: [water 68 71, mist]
pictures/fountain.svg:
  shows: A three-tiered stone fountain spills glowing blue water in a dark clearing ringed with bushes.
  sound: [water]
  motion: [water 70 60, motes]
pictures/friend-camp.svg:
  shows: Canvas tents and a covered wagon stand among wildflowers under green northern lights, with a pot hung over a ring of stones.
  sound: [wind]
  motion: [glow 76 25, stars]
pictures/friend-castle.svg:
  shows: A grey castle hung with red ivy flies a red flag under a pale moon, with a rack of spears and an archery target in the yard.
  sound: [wind, faint leaves]
  motion: [glow 81 23, leaves]
pictures/friend-farm.svg:
  shows: A red barn and a silo stand among haystacks, wheat and poppies, as sunbeams slant through heavy clouds.
  sound: [faint wind, faint birds]
  motion: [glow 80 35, motes]
pictures/friend-forge.svg:
  shows: An ivy-grown smithy with a horseshoe on its gable stands unlit at red sunset, with pink flowers around the anvil.
  sound: [faint wind]
  motion: [glow 78 43, motes]
pictures/friend-inn.svg:
  shows: A timbered inn with a tankard on its sign stands in moonlit snow, with dark windows, a stable and barrels by the door.
  sound: [wind]
  motion: [snow, glow 84 23]
pictures/friend-mill.svg:
  shows: A stone watermill twined with flowering vines stands in soft green light, its great wheel over a lily pond beneath a willow.
  sound: [water, faint birds]
  motion: [glow 75 30, water 76 76]
pictures/friend-school.svg:
  shows: A little schoolhouse with a clock and a bell at violet dusk, with a desk and blackboard outside under a tree in pink blossom.
  sound: [faint birds]
  motion: [glow 80 48, leaves]
pictures/friend-ship.svg:
  shows: A three-masted ship with patched white sails lies at a moonlit quay, its gangplank down and flowers climbing its rigging.
  sound: [water, faint wind]
  motion: [water 84 73, glow 79 29]
pictures/friend-shore.svg:
  shows: Three painted fishing huts stand on stilts at sunset, with a drying net, a long jetty and a red rowing boat.
  sound: [faint water, faint birds]
  motion: [water 85 72, glow 84 50]
pictures/friend-street.svg:
  shows: Rain falls on an empty street of timbered houses, with bunting overhead, a handcart of flowers and one lit lamp.
  sound: [rain]
  motion: [rain, flame 75 46]
pictures/friend-temple.svg:
  shows: A stone chapel with a stained-glass window and a bell in its spire stands among flowers and cypresses under a crescent moon.
  sound: [faint wind, faint bell]
  motion: [glow 84 21, stars]
pictures/friend.svg:
  shows: A cottage and barn at sunset, with a path winding past a well and a swing that hangs from a golden autumn tree.
  sound: [faint leaves, faint wind]
  motion: [glow 73 48, leaves]
pictures/garden-barrows.svg:
  shows: Round haystacks dot a meadow under a warm full moon, with red poppies and a pitchfork stuck in a heap of loose hay.
  sound: [faint wind, faint leaves]
  motion: [glow 67 30, stars]
pictures/garden-shore.svg:
  shows: Painted rowing boats rest on a moonlit beach with their oars upright, beside a drying net and a starfish.
  sound: [faint water]
  motion: [glow 69 28, water 69 48, stars]
pictures/garden.svg:
  shows: A path winds between bushes of pink roses to an open gate, where an arch of roses frames the full moon.
  sound: [faint leaves]
  motion: [glow 71 37, motes]
pictures/graveyard-barrows.svg:
  shows: Grassy mounds and carved standing stones dot a field under a cold moon, with a spade beside an open grave.
  sound: [wind]
  motion: [glow 67 30, mist]
pictures/graveyard-shore.svg:
  shows: Upturned, broken boats lie on a grey moonlit beach, each marked by an upright oar, with a spade beside a boat-shaped pit.
  sound: [faint water, wind]
  motion: [glow 69 28, water 69 48, mist]
pictures/graveyard.svg:
  shows: Leaning headstones and an open grave with a spade lie beside a path, where a withered iron arch frames the full moon.
  sound: [wind, faint leaves]
  motion: [glow 71 37, mist]
pictures/library-attic.svg:
  shows: Stacks of books and old trunks crowd a long attic, where moonlight from a round window falls on a trapdoor.
  sound: [faint wind]
  motion: [glow 75 33, motes]
pictures/library-flooded.svg:
  shows: Towering bookshelves rise from water strewn with pages, and a plank walk with a trapdoor leads to an open book under a green lamp.
  sound: [faint water, faint cave]
  motion: [glow 72 44, water 50 78, mist]
pictures/library.svg:
  shows: Tall bookshelves curve over a desk where loose pages float above an open book and a green lamp, with a trapdoor in the floor nearby.
  sound: [faint leaves]
  motion: [glow 73 47, motes]
pictures/prisoner-cage-free.svg:
  shows: A giant birdcage hangs empty above moonlit clouds, with an open padlock, chains and open shackles on its floor.
  sound: [wind]
  motion: [glow 74 36, mist]
pictures/prisoner-cage.svg:
  shows: A huge, hunched figure sits chained by a golden padlock inside a giant birdcage that hangs above moonlit clouds.
  sound: [wind]
  motion: [mist]
pictures/prisoner-free.svg:
  shows: An open golden padlock, a chain and empty shackles lie by an iron ring in a torchlit vault with dark holes in its walls.
  sound: [faint cave, faint fire]
  motion: [flame 52 32]
pictures/prisoner-mine-free.svg:
  shows: An open padlock and empty shackles lie under a lantern in a rose-coloured mine, among tunnels, white crystals and a cart on rails.
  sound: [cave]
  motion: [flame 60 30, motes]
pictures/prisoner-mine.svg:
  shows: A huge, hunched figure sits chained by a golden padlock under a lantern in a rose-coloured mine, beside a cart of white crystals.
  sound: [cave]
  motion: [flame 60 30, motes]
pictures/prisoner.svg:
  shows: A huge, hunched figure sits in a torchlit vault, chained at neck and ankle to an iron ring with a golden padlock.
  sound: [faint cave, faint fire]
  motion: [flame 52 32]
pictures/road-bridge.svg:
  shows: A lamplit stone bridge on tall arches stretches out of sight across a sea of cloud, under a crescent moon.
  sound: [wind]
  motion: [mist, flame 88 48, glow 60 18]
pictures/road-hallway.svg:
  shows: A red carpet runs down a long, candlelit hallway of coloured doors towards a full moon, and a small key lies on the floor.
  sound: [faint wind]
  motion: [glow 67 39, flame 40 35, motes]
pictures/road.svg:
  shows: A pale road winds over dark hills towards a huge moon, past milestones, a crooked signpost and a windblown tree.
  sound: [wind, faint leaves]
  motion: [glow 70 30, leaves]
pictures/tower-cottage-inside.svg:
  shows: A kettle steams over the fire in a snug room full of teapots, bottles, herbs and star charts, with a ladder to a hatch in the roof.
  sound: [fire]
  motion: [flame 64 63]
pictures/tower-cottage.svg:
  shows: A crooked thatched cottage stands on stilts in a green marsh, its window lit and chimney smoking, at the end of a plank walk.
  sound: [faint water, faint leaves]
  motion: [flame 75 43, water 75 80, motes]
pictures/tower-gate-inside.svg:
  shows: A brazier blazes in a room hung with hundreds of keys, between a desk with an open book and a stair up to a dark archway.
  sound: [fire, faint cave]
  motion: [flame 64 57]
pictures/tower-gate.svg:
  shows: A twin-towered gatehouse at night, with key banners, one lit window and a small door set in its great closed gate.
  sound: [faint wind]
  motion: [flame 68 31, mist]
pictures/tower-inside.svg:
  shows: A model of the planets glows in a round room of bottles and hanging herbs, with a cauldron on violet flames and a spiral stair.
  sound: [faint fire, faint wind]
  motion: [flame 50 61, glow 72 39]
pictures/tower.svg:
  shows: A crooked stone tower with a pointed roof and one lit window stands on a heathery moor under a starry violet sky.
  sound: [wind]
  motion: [flame 71 25, stars]
portraits/beast.svg:
  shows: A huge, bristling ginger cat with blazing green eyes bares its fangs, a tiny bell on its red collar.
portraits/bees.svg:
  shows: A plump, smiling bee with closed eyes floats in a ring of smaller bees.
portraits/birds.svg:
  shows: A bluebird sings on a blossoming branch, between a yellow bird and a robin.
portraits/cat.svg:
  shows: A ginger kitten with enormous green eyes, a bell on its red collar and a thin halo sits beside a blue feather.
portraits/dog.svg:
  shows: A small, fluffy white dog with a blue bow on its head sits with its pink tongue out.
portraits/dragon.svg:
  shows: A green dragon with purple wings, painted eyelids and a ruby pendant smiles over a hand mirror.
portraits/elf.svg:
  shows: An elderly elf with long silver braids and a jewelled circlet raises one eyebrow over a steaming cup of tea.
portraits/firebird.svg:
  shows: A haughty bird with flame-coloured plumes wears a little crown, pearls and an emerald pendant.
portraits/friend-boy.svg:
  shows: A boy with tousled black hair, a red neckerchief and a gap in his grin waves hello.
portraits/friend-cat.svg:
  shows: A grey tabby cat with green eyes and a white bib sits smiling, its tail curled up.
portraits/friend-dog.svg:
  shows: A shaggy grey and white dog in a red collar, with bright brown eyes and its tongue hanging out.
portraits/friend-girl.svg:
  shows: A laughing, freckled girl in a blue pinafore, with red plaits and a daisy in her hair.
portraits/friend-horse.svg:
  shows: A gentle chestnut horse with a flaxen mane, a white blaze and a blue halter.
portraits/friend-man.svg:
  shows: A rosy-cheeked man with a full auburn beard and a green waistcoat, laughing.
portraits/friend-noble.svg:
  shows: A smiling woman with long black hair, in a golden crown, pearls and a blue robe trimmed with ermine.
portraits/friend-old-man.svg:
  shows: A beaming, bald old man with a white beard and a red scarf holds a crooked walking stick.
portraits/friend-old-woman.svg:
  shows: An old woman with a silver bun, round spectacles and a plum shawl smiles until her eyes close.
portraits/friend-priest.svg:
  shows: A round-faced, smiling priest with a shaven crown, a green stole and a golden sun pendant.
portraits/friend-soldier.svg:
  shows: A cheerful soldier with a dark moustache, a brimmed steel helmet, a blue surcoat and a spear.
portraits/friend-woman.svg:
  shows: A laughing woman with dark curls, a teal headband and gold hoop earrings.
portraits/friend.svg:
  shows: A softly smiling figure in a blue hooded cloak, lit by a warm golden lantern.
portraits/ghost.svg:
  shows: A pale, see-through woman in round spectacles reads a book, with the shelves showing through her.
portraits/ghoul.svg:
  shows: A gaunt grey creature with pointed ears, glowing yellow eyes and jagged teeth reaches out with long claws.
portraits/giant-salamander.svg:
  shows: An enormous black and yellow salamander gapes, its dripping mouth ringed with sharp teeth.
portraits/giant-toad.svg:
  shows: An enormous warty toad with orange eyes opens a cavernous mouth, its tongue lolling out.
portraits/giant.svg:
  shows: A sad, stubbled giant in an iron collar and chain sheds a tear, with a tiny yellow bird on his shoulder.
portraits/hound.svg:
  shows: A huge, shaggy white hound with burning red eyes bares its fangs, a little blue bow on its head.
portraits/judge.svg:
  shows: A weary old woman in spectacles, black robes and a gold chain holds a quill, framed by a violet crystal.
portraits/master.svg:
  shows: A stern, white-eyed man in a spiked gold crown and a high black collar, framed by a violet crystal.
portraits/minstrel.svg:
  shows: A smiling minstrel in a feathered purple cap carries a lute, with a flame dancing above his open palm.
portraits/monkeys.svg:
  shows: Five jeering monkeys brandish apples, stones and a coconut.
portraits/mourner.svg:
  shows: A woman in a long black veil holds white lilies among moonlit graves, her eyes lowered.
portraits/neutral.svg:
  shows: The featureless outline of a head and shoulders in blue-grey mist.
portraits/ogress.svg:
  shows: A green, tusked ogress in an iron collar and chain sheds a tear, with a drooping pink flower in her hair.
portraits/owl.svg:
  shows: A golden barn owl with a white, heart-shaped face and round black eyes.
portraits/parrot.svg:
  shows: A scarlet parrot with yellow and blue wings stares from one round golden eye.
portraits/peddler.svg:
  shows: A winking man with a curled moustache, a gold tooth and a wide hat carries a towering pack hung with pans.
portraits/puppeteer.svg:
  shows: A woman with a black bob dangles a puppet in prison stripes, while a spark shines on her raised fingertip.
portraits/rival-boy.svg:
  shows: A smirking red-haired boy in a cap, with a plaster on his cheek and a slingshot in his fist.
portraits/rival-girl.svg:
  shows: A scowling girl with golden ringlets and a big purple bow sticks out her tongue.
portraits/rival-man.svg:
  shows: A man with swept-up blond hair and a dark, high-collared coat gives a smug, toothy grin.
portraits/rival-merchant.svg:
  shows: A stout merchant in a green cap and furs holds up a gleaming coin, his grin showing a gold tooth.
portraits/rival-noble.svg:
  shows: A sneering nobleman with a curled moustache and pointed beard, in a plumed cap, a white ruff and a gold chain.
portraits/rival-old-man.svg:
  shows: A bald old man with wild grey whiskers grits his teeth and grips a silver-topped cane.
portraits/rival-old-woman.svg:
  shows: A sour-faced old woman in a dark spotted headscarf glares, one eye wider than the other.
portraits/rival-outlaw.svg:
  shows: A grinning outlaw with a green hood, an eyepatch and a long plait holds up a glinting dagger.
portraits/rival-priest.svg:
  shows: A gaunt, frowning priest in a tall black and gold mitre clutches a crimson book.
portraits/rival-soldier.svg:
  shows: A snarling soldier with a stitched scar, a dark helmet, spiked armour and a halberd.
portraits/rival-wolf.svg:
  shows: A scarred grey wolf with yellow eyes and a torn ear bares its teeth in a grin.
portraits/rival-woman.svg:
  shows: A woman with a white streak in her black hair and a high emerald collar arches one eyebrow.
portraits/rival.svg:
  shows: A sneering, red-eyed figure in a dark hooded cloak, lit by a crimson lantern.
portraits/salamander.svg:
  shows: A little black salamander with yellow spots smiles on a mossy stone, under a speck of golden light.
portraits/scarecrow.svg:
  shows: A sack-faced scarecrow with glowing eyes, a jagged mouth and a pointed hat raises its twig claws.
portraits/sexton.svg:
  shows: A mild, red-nosed old man with a daisy on his top hat holds an earthy spade.
portraits/shadow.svg:
  shows: A figure of solid black shadow, with lowered white eyes, turns the page of a book.
portraits/squirrels.svg:
  shows: Five scowling red squirrels stand in a gang, armed with acorns.
portraits/tinker.svg:
  shows: A laughing woman in a spotted red headscarf winks in front of a cart hung with copper pots.
portraits/toad.svg:
  shows: A small, smiling green toad sits on a lily pad beneath a red toadstool, with a firefly overhead.
portraits/wizard.svg:
  shows: A white-bearded wizard with a crescent moon on his pointed hat peers out from under one raised, bushy eyebrow.
