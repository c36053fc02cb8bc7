=== enter ===
> One jar of pickled onions glows with a gentle inner light. Someone has left a bow beside it, and a note that says "Didn't help."
A safe room. Let them get their breath, and lose their friends.
-> DONE

// Optional: read when the party comes back.
=== again ===
> The onions turn in their jar to look at you.
-> DONE

// Optional: a line each time that someone uses the shrine.
=== blessed ===
> Your eyes stream, and your wounds pucker shut.
-> DONE
