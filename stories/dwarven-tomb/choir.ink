=== enter ===
> Rows of skeletons are singing the Lament for Saint Bodo, Who Was Given the Small Potato. They have reached verse nine hundred, in which he picks up his fork.
> A floorboard creaks under you, a semitone flat. The singing stops. "Well," says the choirmaster, in the silence. "From the top, I suppose," and every skull turns your way.
They are brittle and easy to hit, but there are a great many, and they cannot face verse one again. Sing their threats, on one note if need be. This is a good fight for spending bad Specials.
No one has ever reached the end, and so no one knows that in verse 1,204 Bodo is offered another potato and says that he is full.
-> DONE

=== hit ===
> You go through the tenors like a stick along railings. It is the best that they have ever sounded.
> A bass loses his jaw, and carries on humming.
> You scatter the altos. They had been on the same note since verse twelve, and one of them thanks you.
> A skull sails over your head, getting lower as it passes.
-> DONE

=== hurt ===
> A soprano finds the note that your teeth are tuned to.
> You are hit with the hymn book. It is volume one of forty.
> The chorus gets into your head. It will be there on your deathbed, which may be handy.
-> DONE

=== death ===
> You get a verse. It is short, and they have had to change your name to rhyme with "potato".
-> DONE

=== fled ===
> You leave before the interval, along the whole row, saying sorry. Behind you the bones click back together, and Saint Bodo is born again in a humble cottage.
-> DONE

=== won ===
> The last chord falls to the floor and rolls under a pew. For the first time in centuries, it is quiet.
> At the very back, one small skeleton stands up, and strikes a triangle. He has been counting rests since the beginning. He is one bar early.
-> DONE

=== amen_works ===
> No chorister alive or dead can resist it. They come in on the "men", in eight parts, and only then see what they have done.
-> DONE

=== amen_fails ===
> There is an Amen in verse six. They take it from there, and so do you, on the ear.
-> DONE

=== round_works ===
> The left side comes in four bars behind the right. They meet in the middle, at speed.
-> DONE

=== round_fails ===
> Nobody joins in. You sing a whole line by yourself, and something in you never recovers.
-> DONE
