game: forest-of-fate
title: Forest of Fate
blurb: The quest is done, and all that is left is the walk home. Two to six friends read the forest, pick who goes first, and hope.

opening: { title: Forest of Fate, picture: pictures/cover.svg, accent: "#b8d88a" }
home: { title: The Finishing Post, picture: pictures/home.svg, accent: "#ffc48a" }
lost: { title: Lost in the Forest, picture: pictures/lost.svg, accent: "#9aa8d0" }

# The story that holds the quests' and the endings' paragraphs.
frame: frame.ink

# A quest's picture is pictures/ID.svg.
quests:
  barrow:
    title: The Queen's Tooth
    teaser: A dead queen wanted it back.
    paragraph: 1
    grants: amulet
    accent: "#9fe0c0"
  tourney:
    title: The Midnight Tourney
    teaser: You rode against an elf lord for the village's Sundays.
    paragraph: 2
    grants: mask
    accent: "#f0a0c0"
  wyrm:
    title: The Wyrm and the Bell
    teaser: It was never going to hatch.
    paragraph: 3
    grants: aegis
    accent: "#ff9a6a"
  surveyor:
    title: The Lost Surveyor
    teaser: Eleven years late, with a letter to deliver.
    paragraph: 4
    grants: compass
    accent: "#a8d0ff"
  fever:
    title: The Fever Well
    teaser: Medicine for the children, from a long way down.
    paragraph: 5
    grants: potion
    accent: "#90e8e8"

# Each row holds from its score up to the next row's.
endings:
  - { from: 1, all: 820, some: 824, one: 828 }
  - { from: 11, all: 821, some: 825, one: 829 }
  - { from: 20, all: 822, some: 826, one: 830 }
  - { from: 30, all: 823, some: 827, one: 831 }

# An encounter's story is ID.ink, and its picture is pictures/ID.svg.
encounters:
  heron: { title: The Heron's Ferry, accent: "#9fd3d8" }
  oak: { title: The Sleepwalking Oak, accent: "#b8d88a" }
  stoats: { title: The Stoats' Wedding, accent: "#ffb0a0" }
  sentry: { title: The Last Sentry, accent: "#d8c8a0" }
  belfry: { title: The Drowned Belfry, accent: "#7fc8c0" }
  moths: { title: The Moths' Supper, accent: "#e0d0f0" }
  charcoal: { title: The Charcoal Burner, accent: "#ff9a5c" }
  snails: { title: The Snail Caravan, accent: "#f0c878" }
  echo: { title: The Early Echo, accent: "#c8d0e8" }
  winter: { title: "Winter, Off Duty", accent: "#bfe4ff" }
  boar: { title: The Boar of Nine Spears, accent: "#e88a7a" }
  highwaymen: { title: The Highwaymen's Examination, accent: "#f0b060" }
  star: { title: The Fallen Star, accent: "#fff0a8" }
  toadstools: { title: The Toadstool Parliament, accent: "#f08a8a" }
  laundry: { title: The Giantess's Washday, accent: "#d8e4f8" }
  wolf: { title: The Wolf Who Keeps Sheep, accent: "#c8c8d8" }
  cottage: { title: The Lonely Cottage, accent: "#ffcf80" }
  bees: { title: Telling the Bees, accent: "#f8d060" }
  river: { title: The River Moves House, accent: "#88c8f0" }
  lacemaker: { title: The Lacemaker, accent: "#e8e0f8" }
  hunt: { title: The Hunt Without a Stag, accent: "#90f0c8" }
  gander: { title: Sir Gander, accent: "#ffc070" }
  tannery: { title: The Shadow Tannery, accent: "#b0a0e0" }
  sawmill: { title: The Sawmill, accent: "#d8b888" }
  owl: { title: The Owl's Inquest, accent: "#e8c890" }
  hedger: { title: The Blind Hedger, accent: "#a8d890" }
  hiding: { title: "Coming, Ready or Not", accent: "#f0d8b0" }
  thunder: { title: The Thunder's Nest, accent: "#a8b8ff" }
  moles: { title: The War of the Moles, accent: "#d0a878" }
  choir: { title: The Stone Choir, accent: "#c0c8e0" }
  witch: { title: The Witch Sells Up, accent: "#d8a0f0" }
  peat: { title: The King in the Peat, accent: "#d8a860" }
  ship: { title: The Ship in the Treetops, accent: "#88d0d8" }
  others: { title: The Other Party, accent: "#a8c0c8" }
  amber: { title: The Amber Hour, accent: "#ffb040" }
  unicorn: { title: The Unicorn, accent: "#f8d8e8" }
