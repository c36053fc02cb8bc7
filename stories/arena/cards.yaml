# A card's figure on the board is pieces/ID.svg.

characters:
  pit-fighter:
    name: Brannoch
    about: A pit fighter, who has been here before and has the ears to prove it.
    strength: 5
    startingStrength: 4
    craft: 4
    startingCraft: 2
    isArmed: true
    protection: helmet
    gold: 1
    setAside: a mule
  hedge-witch:
    name: Old Mab
    about: A hedge witch, arrested for being right about the harvest.
    strength: 4
    startingStrength: 2
    craft: 6
    startingCraft: 4
    isArmed: true
    gold: 2
    followers: [herbalist]
    setAside: a black hen and a kettle
  knight-errant:
    name: Dame Ysolt
    about: A knight errant, who believes that this is a tournament.
    strength: 5
    startingStrength: 4
    craft: 4
    startingCraft: 3
    isArmed: true
    protection: armour
    gold: 1
    followers: [squire]
    setAside: a horse and a banner
  cutpurse:
    name: Fennick
    about: A cutpurse, who picked one pocket too many, and it was purple.
    strength: 4
    startingStrength: 3
    craft: 5
    startingCraft: 3
    isArmed: true
    protection: shield
    attack: 1
    gold: 5
    setAside: eleven purses

# The Adventure deck. A follower has Strength 2, or 3 if armed, and Craft 3, unless it says otherwise.
followers:
  slave: { name: Slave, isArmed: true, copies: 0 }
  squire: { name: Squire, isArmed: true }
  guide: { name: Guide }
  herbalist: { name: Herbalist }
  mercenary: { name: Mercenary, isArmed: true }
  champion: { name: Champion, strength: 5, craft: 3 }
  storm-giant: { name: Storm Giant, strength: 8, craft: 3 }

# Those with wings or four legs are swift.
enemies:
  boar: { name: Boar, strength: 1, isSwift: true }
  wolf: { name: Wolf, strength: 2, isSwift: true, copies: 2 }
  goblin: { name: Goblin, strength: 2, copies: 2 }
  ape: { name: Ape, strength: 3 }
  bear: { name: Bear, strength: 3, isSwift: true }
  hobgoblin: { name: Hobgoblin, strength: 3, copies: 2 }
  serpent: { name: Serpent, strength: 4 }
  ogre: { name: Ogre, strength: 5 }
  giant: { name: Giant, strength: 6 }
  dragon: { name: Dragon, strength: 7, isSwift: true }
  lemure: { name: Lemure, craft: 1 }
  shadow: { name: Shadow, craft: 2 }
  spectre: { name: Spectre, craft: 3 }
  ghost: { name: Ghost, craft: 4 }
  wraith: { name: Wraith, craft: 5 }
  demon: { name: Demon, craft: 10, isSwift: true }

otherCards: 47

spells:
  barrier: { name: Barrier, does: "No follower or enemy can enter one square until your next turn." }
  destruction: { name: Destruction, does: "Remove any enemy." }
  displacement: { name: Displacement, does: "Put any follower or enemy on any empty square." }
  finger-of-death: { name: Finger of Death, does: "Kill an enemy that is next to you." }
  fireball: { name: Fireball, does: "Make an ordinary attack on any enemy on the board." }
  healing: { name: Healing, does: "Go back up to 4 Lives." }
  hex:
    { name: Hex, does: "For three rounds, one square kills any follower or enemy who enters it, and costs you a Life." }
  immobility: { name: Immobility, does: "An enemy neither moves nor attacks on its next turn." }
  invisibility: { name: Invisibility, does: "You cannot be attacked until your next turn." }
  lightning-bolt: { name: Lightning Bolt, does: "An enemy cannot attack on its next turn." }
  misdirection: { name: Misdirection, does: "Move an enemy, as far as it could go itself." }
  preservation:
    {
      name: Preservation,
      does: "Stop the loss of a Life, or a follower's death. It casts itself, as you order when you end your turn.",
    }
  psionic-blast: { name: Psionic Blast, does: "Add your starting Craft to your Strength until your next turn." }
  random:
    {
      name: Random,
      does: "Roll: 1 toad for three turns, 2 lose gained Strength, 3 lose gained Craft, 4 lose your gold, 5 gain a Strength, 6 gain a Life.",
    }
  slow-motion: { name: Slow Motion, does: "An enemy moves only 1 on its next two turns." }
  speed: { name: Speed, does: "You or a follower move double this turn." }
  teleport: { name: Teleport, does: "Go to any empty square." }
  temporal-warp: { name: Temporal Warp, does: "Take three turns now, alone. Then this turn goes on." }
  weakness: { name: Weakness, does: "An enemy loses 1 Strength for good." }
