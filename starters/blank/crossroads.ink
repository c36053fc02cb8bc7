INCLUDE rules.ink

> Write here what the heroes see. A line that starts like this one is read aloud, and goes on the TV.
A line with no ">" before it is a note, for the Narrator alone.
-> hub

=== hub ===
* [Look around]
    > Nothing stirs.
+ [End the adventure] -> leave // This goes when a site comes after this one.
- -> hub

// Any fight ends here.
=== after_fight(who, how) ===
-> hub
