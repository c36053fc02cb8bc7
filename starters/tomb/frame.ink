// A line that starts with > is read aloud, and shown on the TV. Any other line is for you alone.
// The rules read each knot by its name. A dungeon's ink has no choices: the ways and the dice do that.

=== gathering ===
> The landlady would like a jar fetched from the cellar. She has asked you to bring weapons, and to settle your bill first.
This is on the TV while the players make their characters.
-> DONE

=== victory ===
> You climb back into the daylight, and people move away from you in the street. You have forgotten the jar.
-> DONE

=== defeat ===
> Upstairs, the landlady listens for a while. Then she puts the card back in the window.
-> DONE
