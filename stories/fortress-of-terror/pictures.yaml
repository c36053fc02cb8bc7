pictures/chamber.svg:
  shows: A scowling, crowned figure bundled in coats and a scarf stands wreathed in fire, facing a small hero who holds up an icy orb.
  sound: [loud fire]
  motion: [flame 88 25, flame 51 54, glow 63 44]
pictures/cover.svg:
  shows: A black fortress with a blazing tower looms over a village, where a small red-scarfed hero stands on the cracked bed of a dry pond.
  sound: [wind, faint fire]
  motion: [flame 74 16, motes]
pictures/crypt.svg:
  shows: A small hero lifts an icy orb to an arched door with four padlocks, among skulls in niches and gravestones carved with symbols.
  sound: [cave]
  motion: [glow 69 46, mist]
pictures/defeat.svg:
  shows: The hero sits with bowed head under a dead tree, across a chasm from the fortress, whose tower still burns against a red sky.
  sound: [faint wind, faint fire]
  motion: [flame 79 17, mist]
pictures/garden.svg:
  shows: A small hero nears a shining snowflake orb on an icy pedestal, in a walled garden of cat-shaped hedges with glowing eyes.
  sound: [leaves, faint wind]
  motion: [glow 73 36, flame 88 11, motes]
pictures/tower.svg:
  shows: "A tower cut open shows three floors, each with a golden key: a hound faces the hero, with a spider above and a horned, one-eyed monster on top."
  sound: [wind, faint cave]
  motion: [glow 62 52, motes]
pictures/victory.svg:
  shows: Rain pours on the village as the sun breaks through; the hero holds up the orb, children dance in the water and the church bell rings.
  sound: [rain, faint bell]
  motion: [rain, water 75 68, glow 73 30]
