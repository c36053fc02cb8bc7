# The numbers and pieces of Forest of Fate. docs/forest-of-fate.md says which are published and which are House rules.

life: 10

# Cards in the path, for 2, 3, 4, 5 and 6 characters.
paths:
  easy: [6, 9, 11, 13, 15]
  normal: [8, 11, 13, 16, 18]
  hard: [9, 12, 15, 18, 20]

# What a paragraph may ask for. Fair is 1, Good 2, Great 3 and Epic 4. A need above that is always missed, by less the higher the rank.
needs:
  apt: 2 # the skill suits the scene from this side
  demanding: 3 # it suits, but takes real talent
  amiss: 5 # it does not suit
  folly: 6 # it is the worst thing to try
  deadly: 7 # the same, in a place that does not forgive

# Missing the need by n costs n + extra life, up to most. By statusFrom or more, it gives a bad status too.
miss: { extra: 2, most: 6, statusFrom: 2 }
longWay: 1
statusLasts: 3

score: { item: 5, artefact: 10 }

characters:
  warrior:
    name: Warrior
    great: [force, style]
    good: [care, speed]
    abilities: [thick-skin, bodyguard]
    haunt: wounding
  ranger:
    name: Ranger
    great: [speed, care]
    good: [force, wits]
    abilities: [scout-ahead, pathfinder]
    haunt: misleading
  thief:
    name: Thief
    great: [guile, care]
    good: [speed, style]
    abilities: [light-fingers, slip-away]
    haunt: pilfering
  shaman:
    name: Shaman
    great: [guile, wits]
    good: [force, style]
    abilities: [second-sight, herb-lore]
    haunt: hexing
  sorcerer:
    name: Sorcerer
    great: [force, wits]
    good: [care, guile]
    abilities: [arcane-ritual, ward]
    haunt: silencing
  bard:
    name: Bard
    great: [style, speed]
    good: [guile, wits]
    abilities: [ballad, rousing-song]
    haunt: jeering

# An ability with no uses never runs out.
abilities:
  thick-skin: { amount: 1 }
  bodyguard: { uses: 2 }
  scout-ahead: { uses: 2 }
  pathfinder: { uses: 3 }
  light-fingers: { uses: 1 }
  slip-away: { uses: 1 }
  second-sight: { uses: 1 }
  herb-lore: { uses: 2, amount: 2 }
  arcane-ritual: { uses: 1 }
  ward: { uses: 2 }
  ballad: { amount: 1 }
  rousing-song: { uses: 2 }

haunts: { wounding: 2, misleading: 2, jeering: 1 }

items:
  potion: { name: Healing Potion, heals: 4 }
  rope: { name: Rope }
  lantern: { name: Lantern }
  axe: { name: Axe }
  map: { name: Map }
  rations: { name: Rations }
  net: { name: Net }
  cloak: { name: Cloak }
  flute: { name: Flute }
  purse: { name: Purse }

artefacts:
  amulet: { name: Ancient Amulet, power: mending, heals: 3 }
  mask: { name: Champion's Mask, power: prowess }
  aegis: { name: Aegis Stone, power: shelter }
  compass: { name: Wayfarer's Compass, power: passage }
