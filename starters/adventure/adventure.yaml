# The map of your adventure. Its words are in the .ink files, one for each site.
# Change anything and save: the next scene uses it.
title: The Moon in the Mill
blurb: The moon has caught on a windmill, and it will be night until somebody gets it off.
opening: { picture: pictures/mill.svg } # the cover, on Home and on the TV
frame: frame.ink

party: together # or alone, for a journey each
death: final # or wake, to get up again a little weaker
first: green

# The site "green" is told by green.ink. A picture may be an SVG, PNG or JPEG.
sites:
  green: { name: Village Green, picture: pictures/mill.svg }
  orchard: { name: Orchard, picture: pictures/mill.svg }
  mill: { name: Windmill, picture: pictures/mill.svg, meetings: { 1-10: ram } }

# To move on, a player plays a card, and its value picks the next site. Each row covers 1 to 10.
chart:
  green: { 1-7: orchard, 8-10: mill }
  orchard: { 1-10: mill }
  mill: { 1-3: green, 4-10: orchard }

# Coordination, Physique, Intellect and Essence: 5 is an ordinary person's.
# Its blow does ph + dmg. A hero's is lessened by def, and it drops when they add up to its ph.
creatures:
  ram: { name: ram, co: 4, ph: 7, in: 2, es: 4, dmg: 0, def: -4, pronoun: he, portrait: pictures/ram.svg }

items:
  pole: { name: apple pole, weapon: 2 }

endings:
  moonset: { name: The moon goes home }
