game: dreamscape
title: The Town That Overslept
blurb: Ninety minutes of cards for a party of one to six. Nobody in Market Tarry has got up this morning, except the river.

opening: { title: Market Tarry, picture: pictures/cover.svg, accent: "#ffc48a" }
closing: { title: Evening, picture: pictures/evening.svg, accent: "#ffc48a" }
frame: frame.ink
extras: extras.yaml

party: together
death: final
first: bridge

# Each site's ink includes town.ink, which keeps the clock and the ways to the weir.
sites:
  bridge: { name: Toll Bridge, known: the bridge, picture: pictures/bridge.svg, accent: "#ffb8a8", extras: bridge.yaml }
  market:
    name: Market Square
    known: the square
    picture: pictures/market.svg
    accent: "#ffd080"
    shapes:
      market-day: {}
      wedding: { picture: pictures/market-wedding.svg, accent: "#ffc8d4" }
  mill: { name: Mill, known: the mill, picture: pictures/mill.svg, accent: "#c8e8a0" }
  belfry: { name: Belfry, known: the belfry, picture: pictures/belfry.svg, accent: "#a8d8ff" }
  hall: { name: Guildhall, known: the Guildhall, picture: pictures/hall.svg, accent: "#f0c070" }
  lane:
    name: Eel Lane
    known: Eel Lane
    picture: pictures/lane.svg
    accent: "#b8b0f0"
    scenery:
      flooded: { picture: pictures/lane-flooded.svg }
  meadow:
    name: Barley Meadow
    known: the meadow
    picture: pictures/meadow.svg
    accent: "#f4d878"
    scenery:
      cut: { picture: pictures/meadow-cut.svg }
  weir:
    name: Weir
    known: the weir
    picture: pictures/weir.svg
    accent: "#c0b0f4"
    scenery:
      cottage: { title: The Keeper's Cottage, picture: pictures/weir-cottage.svg, accent: "#ffd898" }
      open: { picture: pictures/weir-open.svg, accent: "#b8ecff" }
      burst: { title: Market Tarry, picture: pictures/weir-burst.svg, accent: "#d4c8f0" }
      evening: { picture: pictures/evening.svg, title: Evening, accent: "#ffc48a" }
    extras: weir.yaml

# Low cards lead downhill and high cards uphill. Each site's on_leave tells the players its row, so change both together.
# No card leads to the weir: the heroes choose when to go, until the clock chooses for them.
chart:
  bridge: { 1-4: mill, 5-10: market }
  market: { 1-2: lane, 3-5: hall, 6-10: belfry }
  mill: { 1-2: meadow, 3-5: market, 6-10: belfry }
  belfry: { 1-3: lane, 4-6: mill, 7-10: hall }
  hall: { 1-2: meadow, 3-4: mill, 5-10: belfry }
  lane: { 1-3: meadow, 4-6: market, 7-10: hall }
  meadow: { 1-2: lane, 3-5: hall, 6-10: belfry }

creatures:
  # The three that can be fought.
  watch:
    name: Town Watch
    known: the Watch
    plural: true
    co: 4
    ph: 7
    in: 3
    es: 4
    dmg: 2
    def: -5
    portrait: portraits/watch.svg
    note: Three men who fight as one, in their sleep. They stop at the door of the Guildhall.
  pike:
    name: pike
    known: the Dowager
    pronoun: she
    co: 5
    ph: 8
    in: 3
    es: 5
    dmg: 2
    def: -2
    portrait: portraits/pike.svg
    note: Her bite is the worst in town, but she cannot climb steps.
  bull:
    name: bull
    pronoun: he
    co: 3
    ph: 8
    in: 1
    es: 4
    dmg: 1
    def: -2
    portrait: portraits/bull.svg
    note: Slow, and hard to hurt. He will not leave his gateway for long.
  # The townsfolk.
  dilly:
    name: scullery maid
    known: Dilly
    pronoun: she
    co: 6
    ph: 3
    in: 6
    es: 5
    dmg: 0
    def: 0
    portrait: portraits/dilly.svg
  tollman:
    name: tollman
    pronoun: he
    co: 4
    ph: 4
    in: 5
    es: 5
    dmg: 0
    def: 0
    portrait: portraits/tollman.svg
  baker:
    name: baker
    pronoun: she
    co: 5
    ph: 6
    in: 6
    es: 6
    dmg: 0
    def: 0
    portrait: portraits/baker.svg
  miller:
    name: miller
    pronoun: he
    co: 4
    ph: 6
    in: 5
    es: 5
    dmg: 0
    def: 0
    portrait: portraits/miller.svg
  ringer:
    name: bell ringer
    known: the ringer
    pronoun: he
    co: 5
    ph: 3
    in: 6
    es: 7
    dmg: 0
    def: 0
    portrait: portraits/ringer.svg
  mayor:
    name: mayor
    known: the Mayor
    pronoun: she
    co: 3
    ph: 5
    in: 6
    es: 6
    dmg: 0
    def: 0
    portrait: portraits/mayor.svg
  keeper:
    name: weir keeper
    known: Mistress Caulk
    pronoun: she
    co: 5
    ph: 5
    in: 8
    es: 8
    dmg: 0
    def: 0
    portrait: portraits/keeper.svg
    looks:
      awake: { portrait: portraits/keeper-awake.svg }

items:
  ticket: { name: toll ticket } # gives trump to a motion at the Guildhall
  takings: { name: bag of tolls } # pays the rent of Eel Lane
  crank: { name: sluice crank, weapon: 3 } # makes the gates a degree easier
  tallow: { name: pot of tallow } # so does this
  halberd: { name: halberd, weapon: 5 } # makes a handle easier to rig, if there is no crank
  rope: { name: bell rope } # makes the king pin a degree safer
  peppercake:
    name: peppercake
    use:
      label: Eat a peppercake
      bonus: wide-awake
      text: It tastes of honey for about as long as it takes to say so. Then your ears open.
      retold:
        - You bite, and for a moment can see every slate in town.
        - It goes down like a lit fuse.
        - You weep a little, and feel ready for anything.
        - Your eyes water.
  cider:
    name: jar of cider
    use:
      label: Finish the cider
      bonus: stout-hearted
      text: It is cloudy, and has a wasp in it, who died happy. You begin to see what he meant.

bonuses:
  drowsy: { name: Drowsy, lasts: night, actions: -1 }
  wide-awake: { name: Wide awake, lasts: action, actions: 2, heals: 1 }
  stout-hearted: { name: Stout-hearted, lasts: site, actions: 1, heals: 2 }
  blessed: { name: Well wished, lasts: night, actions: 1 }

endings:
  dry:
    name: Not a drop
    means: The river gate was opened in time, and nothing was lost.
    declared: The river gate rises, and the lake goes quietly down to the sea.
  barley:
    name: The barley field
    means: The lake was let into the meadow, and the houses stand.
    declared: The meadow gate rises, and the lake lies down in the barley.
  lane:
    name: The end of Eel Lane
    means: The lake was let down Eel Lane, and the harvest is safe.
    declared: The town gate rises, and the lake goes down Eel Lane without knocking.
  flood:
    name: A town afloat
    means: The weir broke.
    declared: The weir bows, like an old man at the end of a long recital, and comes down.
  dead:
    name: Dead
    at: death
    means: Died in Market Tarry.
    declared: It has been a long morning, and you shut your eyes.
