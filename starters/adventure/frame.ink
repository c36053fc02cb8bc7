// What comes before the first site and after the last. Any of these knots may be left out.
INCLUDE rules.ink
-> prologue

// On the console before you begin.
=== briefing ===
The story: The moon is stuck on the windmill, behind a jealous ram. A pole from the orchard makes it easy to reach.
Your part: Read the boxed text aloud, and ask "What do you do?" Pick the nearest choice, and then the card that the player names.
When they surprise you: Say yes, and open Something else. Whatever you do can be undone.
-> DONE

=== prologue ===
> You only meant to stop in Nether Sallow for one night. It is still that night.
-> DONE

// "how" is the ending: one of yours, or "dead" or "unfinished".
=== epilogue(how) ===
{ how == "moonset":
    > Ever since, wherever the road goes after dark, it is a little better lit for {hero()} than for other people.
- else:
    > The village takes up mushroom farming, and names a variety after {hero()}.
}
-> DONE

=== after_fight(who, how) ===
-> DONE
