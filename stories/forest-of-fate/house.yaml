# The numbers and pieces of Forest of Fate. docs/forest-of-fate.md says which are published and which are House rules.

life: 10

# Cards in the path, for 2, 3, 4, 5 and 6 characters.
paths:
  easy: [6, 9, 11, 13, 15]
  normal: [8, 11, 13, 16, 18]
  hard: [9, 12, 15, 18, 20]

# What a paragraph may ask for, by the card's danger and how the skill fits from that side. Fair is 1, Good 2, Great 3
# and Epic 4. A need above that is always missed, by less the higher the rank. A card that names no danger is testing.
dangers:
  gentle: { best: 2, second: 3, poor: 4, folly: 4 }
  testing: { best: 3, second: 4, poor: 4, folly: 5 }
  perilous: { best: 4, second: 4, poor: 5, folly: 6 }

# Needs that are the same whatever the danger.
needs: { apt: 2, demanding: 3, amiss: 5, deadly: 7 }

# Missing the need by n costs n + extra life, up to most. By statusFrom or more, it gives a bad status too.
# It costs less on Easy, or else for a party of two or three.
miss: { extra: 5, most: 7, statusFrom: 2, lessOnEasy: 3, lessIfFew: [2, 2] }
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

# "home" is what the ending says of a piece that was never spent.
items:
  potion:
    name: Healing Potion
    heals: 4
    cures: true
    home: The Healing Potion goes on a high shelf, for a worse day, and is still there.
  rope: { name: Rope, home: The Rope becomes a swing. }
  lantern: { name: Lantern, home: "The Lantern is hung at the edge of the trees, for whoever is next." }
  axe: { name: Axe, home: "The Axe splits kindling now, and seems relieved." }
  map: { name: Map, home: "The Map is framed, and changes a little each night." }
  rations: { name: Rations, gives: mighty, home: Nobody ever feels hungry enough for the Rations. }
  net: { name: Net, home: The Net goes over the raspberries. }
  cloak: { name: Cloak, gives: sly, home: The Cloak never quite dries. }
  flute: { name: Flute, gives: dashing, home: "A child finds the Flute, and the whole street regrets it." }
  purse: { name: Purse, home: "The coins in the Purse turn to beech leaves, but not until they have been spent." }

artefacts:
  amulet:
    name: Ancient Amulet
    power: mending
    heals: 3
    home: The Ancient Amulet is lent out for difficult births.
  mask: { name: Champion's Mask, power: prowess, home: The Champion's Mask wins the ploughing match on its own. }
  aegis: { name: Aegis Stone, power: shelter, home: "The Aegis Stone props a door, which is never slammed again." }
  compass:
    name: Wayfarer's Compass
    power: passage
    home: "The Wayfarer's Compass lies in a drawer, pointing the way that you came."
