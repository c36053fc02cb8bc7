pictures/belfry.svg:
  shows: A great bell and a telescope look out over roofs sunk in lilac mist, where a figure in a nightshirt walks a ridge beneath a far storm cloud.
  sound: [wind, faint birds]
  motion: [mist]
pictures/bridge.svg:
  shows: A man in a nightshirt holds out his hand at a toll bar at sunrise, while a violet stream pours from a tower at the far end of the bridge.
  sound: [faint birds, faint water]
  motion: [glow 94 42, flame 51 55, mist]
pictures/cover.svg:
  shows: A cockerel dozes on a fence post at sunrise, above a red-roofed town tucked in a quilt of lilac mist below a dam.
  sound: [faint wind, faint birds]
  motion: [glow 69 26, mist]
pictures/evening.svg:
  shows: A cockerel crows on a fence post at sunset, where a road and a blue river wind away between a bell tower and a distant crag.
  sound: [faint birds, faint water, faint bell]
  motion: [glow 64 45, water 74 70]
pictures/hall.svg:
  shows: Councillors in red robes and nightcaps raise their hands, eyes shut, around a green table where a golden crank lies on a cushion.
  sound: [faint cave]
  motion: [motes]
pictures/lane-flooded.svg:
  shows: Sleepers float in their beds down a lane deep in violet water, under lines of washing, as a great finned back breaks the surface.
  sound: [water]
  motion: [water 64 70]
pictures/lane.svg:
  shows: People in nightcaps sit with nets along a lane awash with violet water, with a moored boat, washing overhead and a gate in a high wall.
  sound: [faint water]
  motion: [water 58 76]
pictures/market-wedding.svg:
  shows: Under bunting, a bride stands with a hatstand while guests in nightshirts dance to a ham played like a fiddle, and smoke pours from the bakery.
  sound: [faint bell, faint fire]
  motion: [flame 88 53, glow 54 20]
pictures/market.svg:
  shows: In a sunny market, people in nightshirts weigh a boot and walk a string of sausages, while black smoke pours from the bakery beside a cradle.
  sound: [faint fire, faint birds]
  motion: [flame 88 53, glow 54 20]
pictures/meadow-cut.svg:
  shows: Four reapers lie against sheaves above a field of stubble, with a loaded cart by the barn and storm clouds over a gate in the bank.
  sound: [faint wind, faint rain]
  motion: [motes]
pictures/meadow.svg:
  shows: Four reapers in nightshirts scythe a bare track beside ripe corn, with an empty cart, a white bull at the gate and storm clouds above.
  sound: [wind, faint leaves]
  motion: [motes]
pictures/mill.svg:
  shows: White clouds puff from a watermill as its wheel races in violet water, beside something big, round and copper that is lodged against a grating.
  sound: [loud water]
  motion: [water 62 79, glow 78 14]
pictures/weir-burst.svg:
  shows: Rain falls on a town flooded to its roofs below a broken dam, and sleepers drift past the bell tower in their beds, one with a cockerel aboard.
  sound: [rain, water]
  motion: [rain, water 55 78]
pictures/weir-cottage.svg:
  shows: An old woman in a yellow rain hat sleeps in a box bed under three bells, near a lantern, a pump, a bucket and a rainy window.
  sound: [faint rain]
  motion: [flame 56 39]
pictures/weir-open.svg:
  shows: Violet water thunders through three gates in a stone dam, throwing up spray and a rainbow as the sun breaks through.
  sound: [loud water, faint birds]
  motion: [water 58 52, glow 60 12, mist]
pictures/weir.svg:
  shows: In the rain, a leaking dam with three shut gates holds a brimming violet lake above the town, with a lit cottage at its far end.
  sound: [rain, faint water, wind]
  motion: [rain, water 42 42]
portraits/baker.svg:
  shows: A tired, flour-dusted woman in a yellow headscarf and an apron holds a wide-eyed, swaddled baby.
portraits/bull.svg:
  shows: A white bull snorts steam with his eyes shut, wearing a gold nose ring and a blue rosette and chewing an ear of corn.
portraits/dilly.svg:
  shows: A worried, freckled girl with brown plaits and a white mob cap clasps her red mittens.
portraits/keeper-awake.svg:
  shows: A glaring old woman with a long grey plait, in a yellow rain hat and oilskins, grips a wooden mallet.
portraits/keeper.svg:
  shows: An old woman with a long grey plait frowns in her sleep under a patchwork quilt, still in her yellow rain hat.
portraits/mayor.svg:
  shows: A woman in a three-cornered hat, curling papers and a gold chain makes a speech, with her eyes shut and one finger raised.
portraits/miller.svg:
  shows: A bald, round-eyed man with fluffy side whiskers gapes, white all over with flour.
portraits/pike.svg:
  shows: A huge green pike rears from violet water, with needle teeth and five rusty hooks in its jaw.
portraits/ringer.svg:
  shows: A bleary old man with wool in his ears and a pigeon on his head grips a bell rope in bandaged hands.
portraits/tollman.svg:
  shows: A man with a drooping grey moustache, a peaked cap and a pouch of coins holds out his palm, his eyes shut.
portraits/watch.svg:
  shows: Three watchmen doze upright with halberds, nightcaps under their helmets, and the smallest hugs a toy rabbit.
