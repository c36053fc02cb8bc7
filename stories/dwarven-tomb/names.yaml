# What a random character is called. A dungeon with a names.yaml of its own uses that instead.
names:
  [
    Agnes,
    Bort,
    Clemency,
    Dunstan,
    Ethel,
    Fenk,
    Gudrun,
    Hob,
    Ingrid,
    Jorrocks,
    Kevlin,
    Lump,
    Maud,
    Norbert,
    Odo,
    Prudence,
    Quill,
    Ragna,
    Spud,
    Tibb,
    Una,
    Vern,
    Wilma,
    Yorick,
    Zilla,
    Brenda,
    Crispin,
    Doreen,
    Egg,
    Gorm,
    Hilda,
    Mungo,
    Nettle,
    Osbert,
    Pim,
    Rollo,
    Sprat,
    Thrud,
    Wat,
    Winifred,
  ]
titles:
  - the Adequate
  - the Recently Acquitted
  - the Mostly Housetrained
  - the Uninvited
  - Bane of Geese
  - Terror of the Buffet
  - the Damp
  - the Twice Buried
  - Who Was Told There Would Be Lunch
  - the Easily Led
  - Last to Be Picked
  - the Formerly Tall
  - Slayer of a Wasp
  - the Uninsurable
  - Heir to Half a Shed
  - the Loud Chewer
  - the Other One
  - Runner-Up of Destiny
  - the Self-Taught Surgeon
  - Breaker of Chairs
  - the Overdressed
  - Scourge of the Shallow End
  - the Briefly Famous
  - Keeper of the Wrong Key
  - the Allegedly Wise
  - Disappointer of Aunts
  - the Flammable
  - Foretold in a Footnote
  - Currently Between Quests
  - Eater of the Evidence
  - the Nearly Sober
  - Warden of the Spare Room
  - the Poorly Briefed
  - Friend to Some Horses
  - the Unready for Stairs
  - Bringer of Own Sandwiches
