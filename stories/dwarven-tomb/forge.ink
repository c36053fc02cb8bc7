=== enter ===
> The forge is still warm. All round the walls, hammers have been driven head first into the solid rock, by something with a point to make.
> "Nine million times," says the anvil, quietly. "And do you know who they'd say had made a lovely sword?" It works one foot free of the floor. "Go on. You've got a thing for hitting things. I can see you want to."
Hard to hurt, since being hit is its trade, but it is near to cracking. Play it calm and reasonable, like someone who has already handed in their notice.
It has always wanted to be a bell: struck once an hour, and everyone looks up. It is also very hot, and cannot corner. The smith, who died rather than admit that he had picked up the wrong end of the poker, is the stain by the door.
-> DONE

=== hit ===
> "Nine million and one," says the anvil.
> "Nine million and two. No, don't stop, I'm keeping a diary."
> It lets out one pure, lovely note, and pretends that it was a cough.
-> DONE

=== hurt ===
> It lays you on a hammer and hits you with itself. "Not so nice, is it?"
> You notice a shadow round your feet, anvil-shaped and growing.
> You have been made about a third of the way into a horseshoe.
-> DONE

=== death ===
> The anvil looks at what it has made of you. "Oh," it says. "Oh, I see. That IS satisfying."
-> DONE

=== fled ===
> It comes after you at an inch a minute. It is not upset about this. It has found out where you live.
-> DONE

=== won ===
> The anvil settles on its side, and rings: one long, golden note that shakes the soot from the roof. You all look up.
> "There," it says. "That's all I wanted." It is four o'clock, as it happens.
-> DONE

=== listen_works ===
> "Nobody's ever asked," it says. "You'll laugh." You manage not to.
-> DONE

=== listen_fails ===
> You tell it that you know how it feels. It arranges for that to be true.
-> DONE

=== trough_works ===
> You step aside. There is a splash, a shriek of steam, and a small voice saying that it has lost its temper.
-> DONE

=== trough_fails ===
> One of you ends up in the trough, and it is the one that floats.
-> DONE
