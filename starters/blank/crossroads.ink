INCLUDE rules.ink

> Write here what the heroes see. A line that starts like this one is read aloud, and goes on the TV.
// A line with no ">" before it is a note, for the Narrator alone. Only you see this one.
-> hub

=== hub === // What the heroes can do here
* [Look around]
    > Nothing stirs.
+ [End the adventure] -> leave // Until this site leads on, or has an ending.
- -> hub

// Any fight ends here.
=== after_fight(who, how) ===
-> hub
