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
    halfway: 6
    grants: amulet
    accent: "#9fe0c0"
  tourney:
    title: The Midnight Tourney
    teaser: You rode against an elf lord for the village's Sundays.
    paragraph: 2
    halfway: 7
    grants: mask
    accent: "#f0a0c0"
  wyrm:
    title: The Wyrm and the Bell
    teaser: It was never going to hatch.
    paragraph: 3
    halfway: 8
    grants: aegis
    accent: "#ff9a6a"
  surveyor:
    title: The Lost Surveyor
    teaser: Eleven years late, with a letter to deliver.
    paragraph: 4
    halfway: 9
    grants: compass
    accent: "#a8d0ff"
  fever:
    title: The Fever Well
    teaser: Medicine for the children, from a long way down.
    paragraph: 5
    halfway: 10
    grants: potion
    accent: "#90e8e8"

# Each row holds from its score up to the next row's.
endings:
  - { from: 1, all: 820, some: 824, one: 828 }
  - { from: 11, all: 821, some: 825, one: 829 }
  - { from: 20, all: 822, some: 826, one: 830 }
  - { from: 30, all: 823, some: 827, one: 831 }
nobodyHome: 819

# An encounter's story is ID.ink, and its picture is pictures/ID.svg.
encounters:
  heron: { title: The Heron's Ferry, accent: "#9fd3d8", danger: testing }
  oak: { title: The Sleepwalking Oak, accent: "#b8d88a", danger: testing }
  stoats: { title: The Stoats' Wedding, accent: "#ffb0a0", danger: gentle }
  sentry: { title: The Last Sentry, accent: "#d8c8a0", danger: gentle }
  belfry: { title: The Drowned Belfry, accent: "#7fc8c0", danger: perilous }
  moths: { title: The Moths' Supper, accent: "#e0d0f0", danger: testing }
  charcoal: { title: The Charcoal Burner, accent: "#ff9a5c", danger: testing }
  snails: { title: The Snail Caravan, accent: "#f0c878", danger: gentle }
  echo: { title: The Early Echo, accent: "#c8d0e8", danger: testing }
  winter: { title: "Winter, Off Duty", accent: "#bfe4ff", danger: testing }
  boar: { title: The Boar of Nine Spears, accent: "#e88a7a", danger: perilous }
  highwaymen: { title: The Highwaymen's Examination, accent: "#f0b060", danger: gentle }
  star: { title: The Fallen Star, accent: "#fff0a8", danger: testing }
  toadstools: { title: The Toadstool Parliament, accent: "#f08a8a", danger: gentle }
  laundry: { title: The Giantess's Washday, accent: "#d8e4f8", danger: gentle }
  wolf: { title: The Wolf Who Keeps Sheep, accent: "#c8c8d8", danger: perilous }
  cottage: { title: The Lonely Cottage, accent: "#ffcf80", danger: perilous }
  bees: { title: Telling the Bees, accent: "#f8d060", danger: testing }
  river: { title: The River Moves House, accent: "#88c8f0", danger: testing }
  lacemaker: { title: The Lacemaker, accent: "#e8e0f8", danger: perilous }
  hunt: { title: The Hunt Without a Stag, accent: "#90f0c8", danger: perilous }
  gander: { title: Sir Gander, accent: "#ffc070", danger: gentle }
  tannery: { title: The Shadow Tannery, accent: "#b0a0e0", danger: perilous }
  sawmill: { title: The Sawmill, accent: "#d8b888", danger: perilous }
  owl: { title: The Owl's Inquest, accent: "#e8c890", danger: testing }
  hedger: { title: The Blind Hedger, accent: "#a8d890", danger: testing }
  hiding: { title: "Coming, Ready or Not", accent: "#f0d8b0", danger: perilous }
  thunder: { title: The Thunder's Nest, accent: "#a8b8ff", danger: perilous }
  moles: { title: The War of the Moles, accent: "#d0a878", danger: gentle }
  choir: { title: The Stone Choir, accent: "#c0c8e0", danger: testing }
  witch: { title: The Witch Sells Up, accent: "#d8a0f0", danger: gentle }
  peat: { title: The King in the Peat, accent: "#d8a860", danger: perilous }
  ship: { title: The Ship in the Treetops, accent: "#88d0d8", danger: testing }
  others: { title: The Other Party, accent: "#a8c0c8", danger: testing }
  amber: { title: The Amber Hour, accent: "#ffb040", danger: perilous }
  unicorn: { title: The Unicorn, accent: "#f8d8e8", danger: testing }
