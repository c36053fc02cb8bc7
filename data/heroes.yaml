# The ready-made heroes, for any adventure on the Fate cards that has no heroes.yaml of its own.
# A past is printed just as it is written here, with a capital where it starts a sentence.
# "looks" picks the portraits of their friend and rival, in an adventure that has those shapes.
# Gear comes along, except where heroes go alone and the dead wake.
heroes:
  - name: Mira
    role: caravan guard
    abilities: { agility: 6, dexterity: 7, endurance: 5, strength: 7, reason: 6, perception: 6, spirit: 5, presence: 7 }
    wealth: 4
    quests: 7
    gear:
      - { name: sword, weapon: 4 }
      - { name: leather coat, armour: 2 }
      - { name: buckler, shield: 1 }
    past:
      place: the ferry inn at Sallow
      friend: Old Wenna
      rival: Captain Dray
      keepsake: a tin whistle
      foes: the Toll Brothers and the boar of Hatch Wood
      crime: breaking the gatekeeper's nose
    looks: { friend: old-woman, rival: soldier }
  - name: Tobin
    role: hedge sorcerer
    abilities: { agility: 5, dexterity: 6, endurance: 4, strength: 4, reason: 8, perception: 8, spirit: 6, presence: 6 }
    codes: { reason: A }
    wealth: 5
    quests: 7
    gear:
      - { name: staff, weapon: 2 }
      - { name: knife, weapon: 1, reach: light }
    past:
      place: the schoolhouse at Pennywell
      friend: Ansel Quill
      rival: Doctor Maunder
      keepsake: a cracked reading glass
      foes: the Candle Witch and a very persistent bailiff
      crime: copying a page from the wrong book
    looks: { friend: man, rival: old-man }
  - name: Kesh
    role: wandering healer
    abilities: { agility: 8, dexterity: 6, endurance: 6, strength: 5, reason: 6, perception: 5, spirit: 7, presence: 8 }
    codes: { spirit: B }
    wealth: 3
    quests: 7
    gear:
      - { name: cudgel, weapon: 3 }
      - { name: sling, weapon: 1, reach: bow }
      - { name: padded coat, armour: 1 }
    past:
      place: the goat farm under Crook Fell
      friend: Ilka
      rival: Brother Sorrel
      keepsake: a braided red cord
      foes: the Fell wolf and Marrow the poisoner
      crime: hiding a runaway servant
    looks: { friend: woman, rival: priest }
  - name: Brannoch
    role: smith
    abilities: { agility: 4, dexterity: 6, endurance: 8, strength: 9, reason: 6, perception: 5, spirit: 6, presence: 6 }
    wealth: 5
    quests: 7
    gear:
      - { name: hammer, weapon: 4 }
      - { name: mail shirt, armour: 3 }
    past:
      place: the forge at Two Bridges
      friend: Little Hob
      rival: Gerrit Slake
      keepsake: the first nail you ever made
      foes: the Weir troll and three of the Red Company
      crime: cutting a key for someone who asked nicely
    looks: { friend: boy, rival: merchant }
  - name: Isaude
    role: disowned heiress
    abilities: { agility: 6, dexterity: 5, endurance: 5, strength: 5, reason: 7, perception: 6, spirit: 6, presence: 9 }
    codes: { reason: B }
    wealth: 8
    quests: 7
    gear:
      - { name: rapier, weapon: 4 }
      - { name: padded doublet, armour: 1 }
    past:
      place: the summer house at Vaunt
      friend: Nurse Pim
      rival: Cousin Aurel
      keepsake: a single pearl earring
      foes: the Baron of Lisk and both his seconds
      crime: laughing at the wrong moment of a speech
    looks: { friend: old-woman, rival: noble }
  - name: Fen
    role: roof thief
    abilities: { agility: 8, dexterity: 9, endurance: 5, strength: 5, reason: 6, perception: 7, spirit: 5, presence: 6 }
    wealth: 2
    quests: 7
    gear:
      - { name: dagger, weapon: 2, reach: light }
      - { name: short bow, weapon: 3, reach: bow }
      - { name: leather jerkin, armour: 1 }
    past:
      place: the dyers' yard in Lowgate
      friend: Sparrow
      rival: Mother Tallow
      keepsake: a coin with two heads
      foes: the Lowgate watchdog and Sergeant Ock
      crime: being found in the treasury with a good excuse
    looks: { friend: girl, rival: old-woman }

blanks:
  - name: Arlen
    past:
      place: the house where you were born
      friend: Maud
      rival: Corvin
      keepsake: a carved wooden horse
      crime: trespassing in the tower
  - name: Sabe
    past:
      place: the mill where you grew up
      friend: Perrin
      rival: Hesper
      keepsake: a brass button
      crime: asking too many questions
  - name: Corry
    past:
      place: your grandmother's farm
      friend: Tansy
      rival: Lucan
      keepsake: a river stone with a hole in it
      crime: poaching in the tower's woods
  - name: Nessa
    past:
      place: the inn where you first worked
      friend: Joss
      rival: Verity
      keepsake: a faded ribbon
      crime: carrying a letter you had not read
  - name: Holt
    past:
      place: the yard where you learned your trade
      friend: Edda
      rival: Stannard
      keepsake: a bone-handled spoon
      crime: refusing to kneel
  - name: Yarrow
    past:
      place: the village you left
      friend: Wick
      rival: Odile
      keepsake: a pressed flower
      crime: being in bad company
