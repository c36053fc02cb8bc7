# A dungeon of three rooms, to make your own. `dreamscape check` finds its faults, and
# `dreamscape simulate` says how often a party survives it.
game: dwarven-tomb
title: The Cellar
blurb: Something at the bottom of the stairs has been maturing.
# cover: pictures/cover.png

story: frame.ink # what is read before the first room, and at each ending
start: stairs
goal: cheese # beating this room's monster wins the game

rooms:
  # Each room's words are in an ink file with its id: this one's are in stairs.ink.
  stairs:
    name: The Cellar Stairs
    # picture: pictures/stairs.png
    # Its place on the map. Row 1 is the north, and column 1 the west.
    column: 1
    row: 1
    # A way leads both ways, to a room that touches this one at a side or a corner.
    ways: [pantry]
    # Everyone rolls once for a trap. A challenge of 2 is easy, and 5 is cruel.
    trap:
      name: The Step That Is Not There
      challenge: 3
      # What else befalls whoever springs it. All three may be left out.
      penalty: 1 # off their next roll
      unreadies: false # true sends one ready Special back to waiting
      leaves: walking oddly # written on their sheet, for show

  pantry:
    name: The Pantry
    column: 2
    row: 1
    ways: [cheese]
    shrine: true # heals a die of hit points, once for each character
    bow: true # one Rascal may take it

  cheese:
    name: The Back Shelf
    accent: "#e4ee7a" # the colour of its headings
    column: 2
    row: 2
    # A room has a monster or a trap, or neither. hp is for each character: 2 or 3 is fair.
    monster: { name: The Elder Cheese, challenge: 4, hp: 2 }
    # Players may try anything. These are stunts that you expect, ready under Trick on the console.
    # One that works may have `damage: 3` for the monster, `heals: 3` for its doer, or `settles: true` to end the peril.
    tricks:
      cracker: { name: Brandish a cracker, challenge: 3, damage: 3 }
