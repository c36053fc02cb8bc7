pictures/mill.svg:
  shows: A sleeping crescent moon is caught on a windmill's sail, above a ram, a pond, an orchard and four lit cottages.
  sound: [faint wind, faint leaves]
  motion: [glow 90 22, flame 75 54, stars]
pictures/ram.svg:
  shows: A scowling, woolly ram with great curled horns chews a daisy.
