# A pack of encounters. Home lists it as a game of its own, whose deck is ours with these shuffled in.
extends: forest-of-fate
title: My forest
blurb: Forest of Fate, with encounters of our own in the deck.

# An encounter's story is ID.ink. Give it a picture by saving one as pictures/ID.svg, .png or .jpg.
# To meet one at once, start a game and pick Something else, Change the card.
encounters:
  scarecrow: { title: The Scarecrow's Day Off, accent: "#f0c878", danger: gentle }
