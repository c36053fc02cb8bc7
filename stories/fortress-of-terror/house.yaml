# The House numbers. A copy of this file in a folder of your own maps changes them there, all but the titles.

# Boxes on the Terror track, counting the skull, for a map that gives no number of its own.
terror: { garden: 12, crypt: 12, tower: 15 }

# What each side starts the last fight with: the base, plus so much for each monster destroyed and Lore Stone taken.
bram: { base: 40, monster: -1, stone: -1 }
hero: { base: 0, monster: 1, stone: 1 }

# The Chamber's sections, each 3 wide and 4 tall.
sections:
  - [1, 2, 3, 4]
  - [12, 9, 8, 5]
  - [11, 10, 7, 6]

titles:
  - { from: 1, title: Useless }
  - { from: 4, title: Useful }
  - { from: 7, title: Hopeful }
  - { from: 10, title: Popular }
  - { from: 13, title: Respectable }
  - { from: 16, title: Revered }
  - { from: 19, title: Famous }
  - { from: 22, title: Champion }

relics:
  necklace: { name: Agility Necklace, joins: garden, does: Your next die may turn as often as you like. }
  feather:
    { name: Eagle Feather, joins: garden, does: "Your next die may cross crumbled spaces, if it ends on an open one." }
  boots: { name: Frog Boots, joins: garden, does: "Hop up to 6 in a straight line, with no die." }
  mirror: { name: Image Mirror, joins: garden, does: "Use the power of any relic that you hold, even a spent one." }
  ring: { name: Luck Ring, joins: garden, does: "Reroll any of the unused dice, or turn one to the face you want." }
  boomerang:
    { name: Magic Boomerang, joins: garden, does: "Take a relic, stone, key or the Orb from within 2, past anything." }
  belt: { name: Phase Belt, joins: garden, does: Your next die passes through walls and doors. }
  scarf: { name: Recall Scarf, joins: garden, does: Jump to an open space beside any crumbled one. }
  gem:
    {
      name: Restoration Gem,
      joins: garden,
      does: "Put back a relic or stone that Bram destroyed. In the Tower, erase an X.",
    }
  cloak: { name: Rogue Cloak, joins: garden, does: Your next die springs no traps. }
  gloves: { name: Speed Gloves, joins: garden, does: "This round, you may use more than three dice." }
  charm: { name: Calming Charm, joins: garden, does: Erase two ticks of Terror. }
  knock: { name: Knock Stone, joins: crypt, does: "Open any two doors, wherever they are." }
  rod: { name: Morphing Rod, joins: crypt, does: "Trade a relic that you hold, even this one, for any in the deck." }
  dagger: { name: Fate Dagger, joins: tower, does: "Turn every unused d6 over, and Luck to any face." }
  hood: { name: Portal Hood, joins: tower, does: "Jump to an open space within 3, past anything." }
  sword: { name: Smiting Sword, joins: tower, does: "Your next die destroys monsters, as the Combat die does." }
