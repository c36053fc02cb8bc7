=== enter ===
> Under a dome, on four clawed feet, stands the Bath. The dwarves have never claimed to need a second one.
> It was run for Saint Grimma, who said that she would get in when she was ready, and would not be nagged. They have kept it hot for six hundred years. A duck goes slowly round in it, with the air of having seen everything.
The last safe place, and the king is next: tell them so. A dip heals a die of hit points, once for each character. This is the time to replace the dead, and to spend bad Specials on small tricks, to reach a refresh.
Saint Grimma is in the alcove, with her arms folded. She is nearly ready.
-> DONE

=== again ===
> The water is still hot. The duck comes round, sees who it is, and carries on.
-> DONE

=== blessed ===
> Several of your wounds turn out to have been dirt.
> You lower yourself in with the noise that your father used to make, and understand him at last.
> You come out a different colour, and find a hat that you thought you had lost.
> An unseen hand does behind your ears. It has been wanting to since you came in.
-> DONE

=== duck_works ===
> The duck looks into your soul, and lets out a long, grave squeak. You understand it to mean: there is a draught in the throne room, and he will never, ever mention it.
-> DONE

=== duck_fails ===
> The duck shows you the whole of time. You slip on the soap.
-> DONE

=== plug_works ===
> The water drops an inch. "I was JUST getting in," shrieks the alcove, and a small dry saint goes past you like a thrown cat, and puts the plug back from underneath.
Six hundred years, and that was all it took. The Bath still works. Give whoever pulled it +1 on their next roll, for having worked a miracle.
-> DONE

=== plug_fails ===
> The chain is far longer than you expected. Something at the other end gives two tugs, and then one big one.
-> DONE

=== death ===
> You are the cleanest corpse that the tomb has ever had. The others will talk.
-> DONE
