=== enter ===
> Somewhere in this cliff there is a door. You know because of the signs: KEEP OUT, TURN BACK, WE MEAN IT, and one that says SEE OTHER SIGNS.
> They are nailed on top of one another, nine deep, and they creak. The smallest and newest reads CAUTION: FALLING SIGNS.
The door is not locked, and never has been. The signs are the trap: touch the handle and three tons of advice comes down. Everyone rolls once. Use it to teach the die: over is good, under hurts by the difference, and dead on readies a Special.
If they dither, read out more signs. NO PICNICS. THIS IS NOT THE SIGN YOU WERE WARNED ABOUT.
-> DONE

=== dodged ===
> BEWARE goes past your left ear, and OF WHAT FOLLOWS goes past your right.
> A sign the size of a barn wall falls on you, and you come up through the O of DOOM.
> You stoop to read some small print, and the large print misses.
-> DONE

=== sprung ===
> MIND YOUR HEAD is accurate to the inch.
> You are struck by YOU WERE TOLD, and a moment later by its little companion, WEREN'T YOU.
> NO LOITERING pins you to the spot, and so puts you in the wrong.
-> DONE

=== death ===
> You have died outside. A sign is found that covers this, and you.
-> DONE

=== passed ===
> The last sign spins like a dropped plate and lies down. Behind it is a small green door, ajar, with a mat.
> The mat says WELCOME. Someone has added, in chisel, NOT.
-> DONE

=== amend_works ===
> The sign now reads NOT FORBIDDEN. It is in writing, so the others have no choice, and they lower themselves to the ground in order of seniority.
-> DONE

=== amend_fails ===
> DO NOT WRITE ON THE SIGNS has waited two hundred years for this.
-> DONE

=== knock_works ===
> A long way inside, a dry voice calls, "It's open! Stand a bit to the left."
That is the shopkeeper. The advice is worth +1 on the knocker's roll.
-> DONE

=== knock_fails ===
> You knock on DO NOT KNOCK. It is on a hinge, and knocks back.
-> DONE
