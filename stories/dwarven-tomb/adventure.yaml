game: dwarven-tomb
title: Forbidden Tomb of the Dwarven Martyrs
blurb: A quick, comic dungeon crawl for one to six, on one die. Four hundred dwarves died for their principles, which were tiny, and they would like a word.
cover: pictures/cover.svg
story: frame.ink
start: door
goal: throne
victory: { title: The Matter Is Closed, picture: pictures/victory.svg, accent: "#f5d27a" }
defeat: { title: Martyrs All, picture: pictures/defeat.svg, accent: "#ffa99a" }

rooms:
  door:
    name: The Forbidden Door
    picture: pictures/door.svg
    accent: "#f5c85a"
    column: 2
    row: 1
    ways: [gift-shop]
    trap: { name: The Warning Signs, challenge: 3, leaves: printed backwards with KEEP OUT }
    tricks:
      amend: { name: Chalk "NOT" on the biggest sign, challenge: 3, settles: true }
      knock: { name: Knock and wait, challenge: 2 }

  gift-shop:
    name: The Gift Shop
    picture: pictures/gift-shop.svg
    accent: "#f2b5d4"
    column: 2
    row: 2
    ways: [grudges, beards]
    bow: true
    tricks:
      haggle: { name: Haggle for the guidebook, challenge: 3 }
      fudge: { name: Eat the fudge, challenge: 4, heals: 3 }

  grudges:
    name: The Hall of Grudges
    picture: pictures/grudges.svg
    accent: "#ff9d7a"
    column: 1
    row: 3
    ways: [bridge]
    monster: { name: The Grudge, challenge: 3, hp: 2 }
    tricks:
      apologise: { name: Apologise and mean it, challenge: 5, settles: true }
      ladle: { name: Offer it any old ladle, challenge: 3, damage: 4 }

  beards:
    name: The Gallery of Beards
    picture: pictures/beards.svg
    accent: "#f0b878"
    column: 3
    row: 3
    ways: [canary]
    trap: { name: The Undergrowth, challenge: 4, unreadies: true, leaves: wearing a dead man's beard }
    tricks:
      plait: { name: Plait a path through, challenge: 4, settles: true }
      flatter: { name: Ask which beard is the finest, challenge: 3, settles: true }

  bridge:
    name: The Safety Bridge
    picture: pictures/bridge.svg
    accent: "#ffd95e"
    column: 1
    row: 4
    ways: [ale-shrine, forge]
    trap: { name: The Safety Features, challenge: 4, penalty: 1, leaves: stuck in a safety helmet }
    tricks:
      step: { name: Step over the chasm instead, challenge: 2 }
      inspect: { name: Pose as an inspector, challenge: 4, settles: true }

  ale-shrine:
    name: The Shrine of the Last Round
    picture: pictures/ale-shrine.svg
    accent: "#f5c070"
    column: 2
    row: 4
    ways: [committee]
    shrine: true
    tricks:
      pay: { name: Pay for the round, challenge: 2 }
      seconds: { name: Come back in a false moustache, challenge: 4, heals: 4 }

  canary:
    name: The Canary
    picture: pictures/canary.svg
    accent: "#e4ee7a"
    column: 3
    row: 4
    ways: [ale-shrine, boulder]
    monster: { name: Mister Pip, challenge: 3, hp: 3 }
    tricks:
      cloth: { name: Throw a cloak over its head, challenge: 4, settles: true }
      mirror: { name: Show it a polished shield, challenge: 3, damage: 4 }

  forge:
    name: The Forge
    picture: pictures/forge.svg
    accent: "#ffa060"
    column: 1
    row: 5
    ways: [treasury]
    monster: { name: The Anvil, challenge: 4, hp: 1 }
    tricks:
      listen: { name: Ask what it would rather have been, challenge: 4, settles: true }
      trough: { name: Lure it into the quenching trough, challenge: 3, damage: 3 }

  committee:
    name: The Committee Room
    picture: pictures/committee.svg
    accent: "#9fe6dc"
    column: 2
    row: 5
    ways: [bath-shrine]
    monster: { name: The Committee, challenge: 5, hp: 1 }
    tricks:
      adjourn: { name: Move to adjourn, challenge: 4, settles: true }
      subcommittee: { name: Propose a subcommittee, challenge: 2, damage: 2 }
      biscuit: { name: Take the last biscuit, challenge: 3, damage: 2 }

  boulder:
    name: The Long Slope
    picture: pictures/boulder.svg
    accent: "#d8c8a8"
    column: 3
    row: 5
    ways: [choir]
    trap: { name: Old Inexorable, challenge: 3, penalty: 1, leaves: slightly wider than before }
    tricks:
      scream: { name: Flee in slow motion and scream, challenge: 2, settles: true }
      push: { name: Help it back up the slope, challenge: 4 }

  treasury:
    name: The Treasury
    picture: pictures/treasury.svg
    accent: "#ffd870"
    column: 1
    row: 6
    ways: [bath-shrine]
    monster: { name: The Auditor, challenge: 3, hp: 3 }
    tricks:
      penny: { name: Slip a penny into the hoard, challenge: 4, settles: true }
      expenses: { name: Claim the whole trip on expenses, challenge: 3, damage: 4 }

  bath-shrine:
    name: The Shrine of the Only Bath
    picture: pictures/bath-shrine.svg
    accent: "#9fd8f5"
    column: 2
    row: 6
    ways: [throne]
    shrine: true
    tricks:
      duck: { name: Consult the duck, challenge: 3 }
      plug: { name: Pull the plug, challenge: 5 }

  choir:
    name: The Choir
    picture: pictures/choir.svg
    accent: "#cdb4f6"
    column: 3
    row: 6
    ways: [bath-shrine]
    monster: { name: The Choir, challenge: 2, hp: 5 }
    tricks:
      amen: { name: Sing a very final Amen, challenge: 4, settles: true }
      round: { name: Start it again as a round, challenge: 3, damage: 6 }

  throne:
    name: The Throne of the Martyr King
    picture: pictures/throne.svg
    accent: "#ffcf6e"
    column: 2
    row: 7
    monster: { name: King Ulfgar the Fine, challenge: 4, hp: 3 }
    tricks:
      draught: { name: Shut the little door, challenge: 4, damage: 4 }
      shrug: { name: Say "Oh good" and look cheerful, challenge: 3, damage: 2 }
      outsigh: { name: Sigh harder than he does, challenge: 5, damage: 5 }
