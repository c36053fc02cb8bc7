# The House numbers.

# What a feint takes from a foe's defence, and the Craft of a piece that has none.
feint: { penalty: 2, craft: 2 }
# What a spectacular attack costs, and what a kill takes from the enemies' next attacks on the character.
spectacular: { penalty: 2, awe: 1 }
hexRounds: 3
# After so many rounds with no attack the Narrator may end the bout, and after so many the Emperor does.
quietRounds: { mayEnd: 10, ends: 20 }
emperor: { name: The Emperor, strength: 6, craft: 6, lives: 4 }
