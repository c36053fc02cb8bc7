game: dreamscape
title: Dreamscape
blurb: An evening of cards for one to six. Each hero breaks out of a cell, alone, into a country that makes less sense the farther they go.

# What the TV shows before the first scene and after the last. Neither may give the secret away.
opening: { title: The Dungeon, picture: pictures/cover.svg, accent: "#f0c070" }
closing: { title: Morning, picture: pictures/dawn.svg, accent: "#ffc48a" }
frame: frame.ink
extras: improvising.yaml

death: wake
first: cell
wake: cell
dawn: crystal-ball

# "means" goes on the console's ending, and "declared" on the TV when the Narrator gives the ending by hand.
endings:
  free:
    name: Free
    means: Released by {the(master)}, and free to go.
    declared: Everything stops. From a long way up, a dry voice says, "That will do. Let this one go."
  captive:
    name: Still a prisoner
    at: dawn
    means: Still in the cell, to be ransomed, rescued or tried again.
    declared: Somewhere a book is closed, and the light goes out of everything.
  dead:
    name: Dead
    at: death
    means: Dead in the cell, without a mark.
    declared: The dark closes over you, and this time it does not open again.

# House rules. The first is the default. The sites read the settings with setting().
lengths:
  evening:
    name: Evening
    about: >-
      Heroes win by pleading at the Crystal Ball. Each gets two hearings, the second easier. Failure moves the story on,
      and a way out of the cell stays open.
    settings:
      exit_stays_open: 1
      hearings: 2
      plea_eased_each_refusal: 1
      ball_eased_each_return: 1
      way_back: 1
      walk_away: 1
      fail_forward: 1
      search_eased_if_told: 2
    dawnAfter: 11
    hurry: { from: 7, to: crystal-ball, values: 3 }
  short:
    name: Short
    about: >-
      As Evening, but from a hero's fifth scene on, every card leads to the Ball. It is easier to wake from the start,
      and the plea is easier, and may be made again on the spot.
    settings:
      exit_stays_open: 1
      plea_eased: 1
      plea_eased_each_refusal: 1
      ball_eased_each_return: 1
      way_back: 1
      walk_away: 1
      fail_forward: 1
      search_eased_if_told: 2
      ball_eased: 1
      plea_again_on_the_spot: 1
    dawnAfter: 9
    hurry: { from: 5, to: crystal-ball }
  book:
    name: By the book
    about: Nothing is eased, and more heroes die than go free. With three heroes, allow five evenings.
    byTheBook: true
    traits: { cat: { holdsNobody: false } }

# "name" is for the Narrator, and "known", where it differs, for the story and the TV.
# "meetings" gives who is there for each arrival value. A shape gives only what differs from its site or creature.
sites:
  cell:
    name: Cell
    picture: pictures/cell.svg
    accent: "#9db8e8"
    extras: cell.yaml
    shapes:
      stone: {}
      cellar: { picture: pictures/cell-cellar.svg, accent: "#e0a0b4" }
      cistern: { picture: pictures/cell-cistern.svg, accent: "#8fdcd4" }
  friend:
    name: Friend
    title: "{place}"
    known: the old place
    picture: pictures/friend.svg
    accent: "#e8b878"
    meetings: { 1-10: friend }
    extras: friend.yaml
    shapesBy: place
    shapes:
      house: { words: [cottage, home, hut, manor, village] }
      inn:
        picture: pictures/friend-inn.svg
        accent: "#cfe0ff"
        words: [tavern, alehouse, pub, taproom]
      forge:
        picture: pictures/friend-forge.svg
        accent: "#ffa878"
        words: [smithy, foundry, workshop]
      mill:
        picture: pictures/friend-mill.svg
        accent: "#d4eca8"
        words: [watermill, windmill]
      ship:
        picture: pictures/friend-ship.svg
        accent: "#a4f0e0"
        words: [boat, barge, galley, deck, dock, docks, harbour, quay]
      temple:
        picture: pictures/friend-temple.svg
        accent: "#d8c0ff"
        words: [chapel, church, shrine, abbey, monastery, convent, cathedral]
      school:
        picture: pictures/friend-school.svg
        accent: "#ffc0d0"
        words: [schoolhouse, academy, college, library, university]
      street:
        picture: pictures/friend-street.svg
        accent: "#ffd880"
        words: [yard, alley, lane, market, square, town, city, shop, bakery]
      camp:
        picture: pictures/friend-camp.svg
        accent: "#98f0c0"
        words: [tent, wagon, caravan, circus]
      farm:
        picture: pictures/friend-farm.svg
        accent: "#f4dc88"
        words: [barn, field, fields, orchard, stable, stables]
      castle:
        picture: pictures/friend-castle.svg
        accent: "#dce2ec"
        words: [keep, fort, barracks, palace, tower]
      shore:
        picture: pictures/friend-shore.svg
        accent: "#ffd0a8"
        words: [beach, coast, jetty, island, lake, sea]
  foe:
    name: Foe
    title: "{place}"
    known: the old place
    picture: pictures/foe.svg
    accent: "#e8906a"
    meetings: { 1-10: foe }
    extras: foe.yaml
    shapesBy: place
    shapes:
      house: { words: [cottage, home, hut, manor, village] }
      inn:
        picture: pictures/foe-inn.svg
        accent: "#ffb488"
        words: [tavern, alehouse, pub, taproom]
      forge:
        picture: pictures/foe-forge.svg
        accent: "#ff9c68"
        words: [smithy, foundry, workshop]
      mill:
        picture: pictures/foe-mill.svg
        accent: "#f0cc90"
        words: [watermill, windmill]
      ship:
        picture: pictures/foe-ship.svg
        accent: "#ffb484"
        words: [boat, barge, galley, deck, dock, docks, harbour, quay]
      temple:
        picture: pictures/foe-temple.svg
        accent: "#f0b0b8"
        words: [chapel, church, shrine, abbey, monastery, convent, cathedral]
      school:
        picture: pictures/foe-school.svg
        accent: "#ffac98"
        words: [schoolhouse, academy, college, library, university]
      street:
        picture: pictures/foe-street.svg
        accent: "#ffb070"
        words: [yard, alley, lane, market, square, town, city, shop, bakery]
      camp:
        picture: pictures/foe-camp.svg
        accent: "#ffb880"
        words: [tent, wagon, caravan, circus]
      farm:
        picture: pictures/foe-farm.svg
        accent: "#ffb870"
        words: [barn, field, fields, orchard, stable, stables]
      castle:
        picture: pictures/foe-castle.svg
        accent: "#f4b898"
        words: [keep, fort, barracks, palace, tower]
      shore:
        picture: pictures/foe-shore.svg
        accent: "#ffb088"
        words: [beach, coast, jetty, island, lake, sea]
  road:
    name: Road
    picture: pictures/road.svg
    accent: "#f0c070"
    meetings: { 1-3: peddler, 4-6: minstrel, 7-10: cat }
    extras: road.yaml
    shapes:
      path: {}
      bridge: { known: the bridge, picture: pictures/road-bridge.svg, accent: "#ffc46e" }
      hallway: { known: the hallway, picture: pictures/road-hallway.svg, accent: "#f0b878" }
  forest:
    name: Forest
    picture: pictures/forest.svg
    accent: "#a6d77a"
    meetings: { 1-3: birds, 4-6: parrot, 7-10: squirrels }
    extras: forest.yaml
    shapes:
      wood: {}
      orchard: { known: the orchard, picture: pictures/forest-orchard.svg, accent: "#f5b0c4" }
      glasshouse: { known: the glasshouse, picture: pictures/forest-glasshouse.svg, accent: "#a6e2b4" }
  graveyard:
    name: Graveyard
    picture: pictures/graveyard.svg
    accent: "#b7c9a8"
    meetings: { 4-6: mourner, 7-10: ghoul }
    scenery:
      garden: { title: A Wild Garden, picture: pictures/garden.svg, accent: "#e6a3c0" }
    extras: graveyard.yaml
    shapes:
      churchyard: {}
      barrows:
        known: the barrow field
        picture: pictures/graveyard-barrows.svg
        accent: "#b4d4bc"
        scenery:
          garden: { title: A Hay Meadow, picture: pictures/garden-barrows.svg, accent: "#ffd98e" }
      strand:
        known: the burial shore
        picture: pictures/graveyard-shore.svg
        accent: "#a9d4d0"
        scenery:
          garden: { title: A Quiet Beach, picture: pictures/garden-shore.svg, accent: "#ffc4b0" }
  fountain:
    name: Fountain
    picture: pictures/fountain.svg
    accent: "#6fd3e8"
    meetings: { 1-3: toad, 4-6: giant-toad }
    extras: fountain.yaml
    shapes:
      basin: {}
      spring: { known: the spring, picture: pictures/fountain-spring.svg, accent: "#8ff0dc" }
      ford: { known: the ford, picture: pictures/fountain-river.svg, accent: "#a6dcf0", words: [river] }
  prisoner:
    name: Prisoner
    known: the great cell
    picture: pictures/prisoner.svg
    accent: "#e0a060"
    meetings: { 1-10: giant }
    scenery:
      unchained: { picture: pictures/prisoner-free.svg }
    extras: prisoner.yaml
    shapes:
      vault: {}
      cage:
        known: the great cage
        picture: pictures/prisoner-cage.svg
        accent: "#cfdcff"
        scenery:
          unchained: { picture: pictures/prisoner-cage-free.svg, accent: "#cfdcff" }
      mine:
        known: the salt mine
        picture: pictures/prisoner-mine.svg
        accent: "#ffc4b4"
        scenery:
          unchained: { picture: pictures/prisoner-mine-free.svg, accent: "#ffc4b4" }
  tower:
    name: Tower
    picture: pictures/tower.svg
    accent: "#c9a0f0"
    meetings: { 1-10: wizard }
    scenery:
      indoors: { picture: pictures/tower-inside.svg }
    extras: tower.yaml
    shapes:
      spire: {}
      cottage:
        known: the cottage
        picture: pictures/tower-cottage.svg
        accent: "#b4e0b0"
        scenery:
          indoors: { picture: pictures/tower-cottage-inside.svg, accent: "#ffc880" }
      gatehouse:
        known: the gatehouse
        picture: pictures/tower-gate.svg
        accent: "#c8b4ec"
        scenery:
          indoors: { picture: pictures/tower-gate-inside.svg, accent: "#ffb884" }
  cave:
    name: Cave
    picture: pictures/cave.svg
    accent: "#ff9a52"
    meetings: { 1-10: dragon }
    extras: cave.yaml
    shapes:
      cavern: {}
      ice: { known: the ice cave, picture: pictures/cave-ice.svg, accent: "#8fd8f5" }
      mint: { known: the old mint, picture: pictures/cave-mint.svg, accent: "#ffbe70" }
  library:
    name: Library
    picture: pictures/library.svg
    accent: "#7fd6c2"
    meetings: { 1-10: ghost }
    extras: library.yaml
    shapes:
      stacks: {}
      flooded: { known: the drowned library, picture: pictures/library-flooded.svg, accent: "#a8f0e0" }
      attic: { known: the attic, picture: pictures/library-attic.svg, accent: "#f4dca8" }
  crystal-ball:
    name: Crystal Ball
    picture: pictures/crystal-ball.svg
    accent: "#8fe0ff"
    meetings: { 1-10: master }
    extras: crystal-ball.yaml
    shapes:
      round-room: {}
      ballroom: { picture: pictures/crystal-ball-ballroom.svg, accent: "#8fe0ff" }
      lake: { picture: pictures/crystal-ball-lake.svg, accent: "#8ff0d0" }

# House rule: where each card leads. The Crystal Ball has no row, since no card leads out of it.
chart:
  cell: { 1-3: friend, 4-6: road, 7-10: foe }
  friend: { 1-5: forest, 6-8: road, 9-10: graveyard }
  foe: { 1-2: forest, 3-5: graveyard, 6-10: road }
  road: { 1-3: fountain, 4-8: forest, 9-10: graveyard }
  forest: { 1-2: road, 3-6: prisoner, 7-8: fountain, 9-10: graveyard }
  graveyard: { 1-3: road, 4-7: prisoner, 8-10: cave }
  fountain: { 1-7: tower, 8-10: prisoner }
  prisoner: { 1-2: crystal-ball, 3-5: cave, 6-10: cell }
  tower: { 1-3: prisoner, 4-6: cave, 7-10: cell }
  cave: { 1-3: library, 4-8: tower, 9-10: cell }
  library: { 1-3: fountain, 4-6: prisoner, 7-10: cell }

# "known" is what the story calls a creature. With a capital and no "the", it is a proper name.
stranger: portraits/neutral.svg
creatures:
  friend:
    name: friend
    known: "{friend}"
    co: 5
    ph: 5
    in: 5
    es: 5
    dmg: 0
    def: 0
    portrait: portraits/friend.svg
    shapesBy: friend
    shapes:
      hooded: {}
      woman:
        portrait: portraits/friend-woman.svg
        pronoun: she
        words: [mother, sister, aunt, wife, daughter, mistress]
      man:
        portrait: portraits/friend-man.svg
        pronoun: he
        words: [father, brother, uncle, husband, son]
      old-woman:
        portrait: portraits/friend-old-woman.svg
        pronoun: she
        words: [grandmother, granny, gran, nurse, widow, witch]
      old-man:
        portrait: portraits/friend-old-man.svg
        pronoun: he
        words: [grandfather, grandad, doctor, professor]
      girl:
        portrait: portraits/friend-girl.svg
        pronoun: she
      boy:
        portrait: portraits/friend-boy.svg
        pronoun: he
        words: [lad]
      soldier:
        portrait: portraits/friend-soldier.svg
        pronoun: he
        words: [captain, sergeant, sir, guard, knight]
      priest:
        portrait: portraits/friend-priest.svg
        pronoun: he
        words: [friar, abbot, monk, bishop]
      noble:
        portrait: portraits/friend-noble.svg
        pronoun: she
        words: [lady, queen, princess, duchess]
      dog:
        portrait: portraits/friend-dog.svg
        pronoun: it
        words: [hound, puppy]
      horse:
        portrait: portraits/friend-horse.svg
        pronoun: it
        words: [pony, mare, mule]
      cat:
        portrait: portraits/friend-cat.svg
        pronoun: it
        words: [kitten]
  foe:
    name: foe
    known: "{rival}"
    co: 6
    ph: 6
    in: 6
    es: 6
    dmg: 2
    def: -2
    portrait: portraits/rival.svg
    looks: { friendly: { like: friend } }
    shapesBy: rival
    shapes:
      hooded: {}
      woman:
        portrait: portraits/rival-woman.svg
        pronoun: she
        words: [mother, sister, aunt, wife, daughter, mistress]
      man:
        portrait: portraits/rival-man.svg
        pronoun: he
        words: [father, brother, uncle, husband, son]
      old-woman:
        portrait: portraits/rival-old-woman.svg
        pronoun: she
        words: [grandmother, granny, gran, nurse, widow, witch]
      old-man:
        portrait: portraits/rival-old-man.svg
        pronoun: he
        words: [grandfather, grandad, doctor, professor]
      girl:
        portrait: portraits/rival-girl.svg
        pronoun: she
      boy:
        portrait: portraits/rival-boy.svg
        pronoun: he
        words: [lad]
      soldier:
        portrait: portraits/rival-soldier.svg
        pronoun: he
        words: [captain, sergeant, sir, guard, knight]
      priest:
        portrait: portraits/rival-priest.svg
        pronoun: he
        words: [friar, abbot, monk, bishop]
      noble:
        portrait: portraits/rival-noble.svg
        pronoun: he
        words: [lord, baron, duke, count, prince, king]
      merchant:
        portrait: portraits/rival-merchant.svg
        pronoun: he
        words: [trader, banker, landlord]
      outlaw:
        portrait: portraits/rival-outlaw.svg
        pronoun: she
        words: [thief, bandit, pirate]
      wolf:
        portrait: portraits/rival-wolf.svg
        pronoun: it
  peddler:
    name: peddler
    co: 5
    ph: 5
    in: 5
    es: 6
    dmg: 3
    def: -3
    portrait: portraits/peddler.svg
    pronoun: he
    shapes:
      pack: {}
      tinker: { name: tinker, pronoun: she, portrait: portraits/tinker.svg }
  minstrel:
    name: minstrel
    co: 6
    ph: 6
    in: 7
    es: 5
    dmg: 2
    def: -2
    portrait: portraits/minstrel.svg
    pronoun: he
    traits: { spell: { name: fire spell, art: sorcery, damage: 3, casts: 3 } }
    shapes:
      lute: {}
      puppeteer: { name: puppeteer, pronoun: she, portrait: portraits/puppeteer.svg }
  cat:
    name: cat
    co: 7
    ph: 5
    in: 4
    es: 4
    dmg: 5
    def: -5
    portrait: portraits/cat.svg
    looks: { beast: { portrait: portraits/beast.svg } }
    traits: { holdsNobody: true }
    shapes:
      cat: { words: [kitten] }
      dog:
        name: dog
        portrait: portraits/dog.svg
        looks: { beast: { portrait: portraits/hound.svg } }
        words: [lapdog, puppy]
  birds:
    name: birds
    plural: true
    co: 8
    ph: 1
    in: 1
    es: 1
    dmg: 2
    def: 0
    portrait: portraits/birds.svg
    traits: { scatters: true }
    shapes:
      birds: {}
      bees: { name: bees, portrait: portraits/bees.svg }
  parrot:
    name: parrot
    co: 6
    ph: 3
    in: 5
    es: 5
    dmg: 2
    def: -2
    portrait: portraits/parrot.svg
    shapes:
      parrot: {}
      owl: { name: owl, portrait: portraits/owl.svg }
  squirrels:
    name: squirrels
    plural: true
    co: 8
    ph: 5
    in: 1
    es: 1
    dmg: 2
    def: -2
    portrait: portraits/squirrels.svg
    traits: { onlySpellsHarm: true, holdsNobody: true }
    shapes:
      squirrels: {}
      monkeys: { name: monkeys, portrait: portraits/monkeys.svg }
  mourner:
    name: mourner
    co: 6
    ph: 27
    in: 9
    es: 9
    dmg: 8
    def: -5
    portrait: portraits/mourner.svg
    shapes:
      veiled: { pronoun: she }
      sexton: { name: sexton, pronoun: he, portrait: portraits/sexton.svg, words: [gravedigger] }
  ghoul:
    name: ghoul
    co: 5
    ph: 6
    in: 3
    es: 3
    dmg: 6
    def: -2
    portrait: portraits/ghoul.svg
    traits: { paralysis: { minutes: 6, damage: 11 } }
    shapes:
      ghoul: {}
      scarecrow: { name: scarecrow, portrait: portraits/scarecrow.svg }
  toad:
    name: normal toad
    known: the toad
    co: 4
    ph: 1
    in: 1
    es: 1
    dmg: 0
    def: -2
    portrait: portraits/toad.svg
    shapes:
      toad: {}
      salamander: { name: normal salamander, known: the salamander, portrait: portraits/salamander.svg }
  giant-toad:
    name: giant toad
    co: 6
    ph: 10
    in: 1
    es: 1
    dmg: 4
    def: -3
    portrait: portraits/giant-toad.svg
    traits: { swallows: true }
    shapes:
      giant-toad: { words: [toad] }
      giant-salamander: { name: giant salamander, portrait: portraits/giant-salamander.svg, words: [salamander] }
  giant:
    name: hill giant
    known: the giant
    co: 6
    ph: 38
    in: 3
    es: 4
    dmg: 15
    def: -2
    portrait: portraits/giant.svg
    pronoun: he
    traits: { escapeAt: near missile, escapeIs: average }
    shapes:
      giant: {}
      ogress: { name: ogress, known: the ogress, pronoun: she, portrait: portraits/ogress.svg }
  wizard:
    name: wizard
    co: 5
    ph: 4
    in: 9
    es: 9
    dmg: 2
    def: -2
    portrait: portraits/wizard.svg
    pronoun: he
    traits: { spell: { name: bolt, art: sorcery, damage: 5 } }
    note: Three schools of sorcery of your choice.
    shapes:
      wizard: {}
      elf: { name: elf, pronoun: she, portrait: portraits/elf.svg }
  dragon:
    name: dragon
    co: 9
    ph: 39
    in: 8
    es: 8
    dmg: 12
    def: -8
    portrait: portraits/dragon.svg
    traits: { breath: true, awe: true, dives: true, swallows: true, escapeAt: visual }
    note: Three schools of sorcery and a sphere of mysticism of your choice.
    shapes:
      dragon: {}
      firebird: { name: firebird, portrait: portraits/firebird.svg }
  ghost:
    name: ghost
    co: 5
    ph: 6
    in: 7
    es: 8
    dmg: 0
    def: 0
    portrait: portraits/ghost.svg
    traits: { fear: true, drains: spirit }
    shapes:
      ghost: {}
      shadow: { name: shadow, portrait: portraits/shadow.svg }
  master:
    name: the Master
    sameForAll: true
    co: 9
    ph: 9
    in: 9
    es: 9
    dmg: 0
    def: 0
    portrait: portraits/master.svg
    traits: { vision: true }
    note: Presence 9.
    shapes:
      crowned: {}
      judge: { pronoun: she, portrait: portraits/judge.svg }

items:
  cot-leg: { name: cot leg, weapon: 2 }
  bucket: { name: bucket, weapon: 2, shield: 1 }
  cup: { name: cup }
  plate: { name: plate }
  old-blade: { name: old blade, weapon: 3 }
  old-shield: { name: old shield, shield: 1 }
  old-tool: { name: old tool }
  sword: { name: sword, weapon: 4 }
  mail: { name: mail coat, armour: 3 }
  shield: { name: shield, shield: 1 }
  sack: { name: sack }
  flask: { name: flask }
  charm: { name: charm }
  oddment: { name: special order }
  shirt: { name: knotted shirt }
  fruit:
    name: fruit
    weapon: 0
    reach: thrown
    use:
      label: Eat some fruit
      bonus: fed
      text: &eaten You eat one to the core, and the hunger lets go of you.
      retold: &eaten-again
        - It tastes of being seven, and up somebody else's tree.
        - The juice runs to your elbow, and you go after it.
        - There is no stone in this one, only a very small folded note. You have swallowed it.
        - You meant to make it last. You are holding a stalk.
        - The skin squeaks. Inside it is cold, sweet, and faintly ticking.
        - Each bite is a different fruit, and the last is cheese.
        - You polish it on your sleeve, apologise to your reflection, and bite.
        - It is a little better than the best you ever had, which is annoying.
        - You eat another.
  tainted-fruit:
    name: tainted fruit
    seems: fruit
    weapon: 0
    reach: thrown
    use: { label: Eat some fruit, bonus: sickened, text: *eaten, retold: *eaten-again }
  water:
    name: water
    use:
      label: Drink the water
      bonus: refreshed
      text: The water is as cold as when you drew it. You drink it all.
      retold:
        - It has kept a little of its light, and you watch that go down inside your shirt.
        - You tip it back, and for a moment you can hear where it came from.
        - There turns out to be exactly one thirst's worth.
        - You drink the water.

bonuses:
  keepsake: { name: keepsake, actions: 1, lasts: journey }
  splinter: { name: splinter, actions: -1, lasts: journey }
  underfoot: { name: tripped up, actions: -1, lasts: site, pins: true }
  fed: { name: fruit, actions: 1, lasts: site }
  sickened: { name: tainted fruit, actions: -1, lasts: site, seems: fed }
  rested: { name: good sleep, actions: 1, lasts: journey }
  refreshed: { name: healing water, heals: 1, lasts: journey }
  jinxed: { name: ill luck, actions: -1, lasts: journey }
  heartened: { name: taking heart, actions: 1, lasts: action }
  unsettled: { name: unsettled, actions: -1, lasts: action }
  shaken: { name: shaken, actions: -1, lasts: site, delayed: true }
