=== enter ===
> Ghosts sit round a long table, with one biscuit on a plate between them. They met three hundred years ago to decide what to do about the fire in this room.
> "If we could just finish approving the minutes," says the Chair, and then sees you. "Ah. Are you Any Other Business?" Chairs are found for you, and you feel your life begin to be taken up.
A straight fight here kills parties: only a 6 hurts them. Say so, and steer the players towards tricks, or towards fleeing. The ghosts must obey anything that sounds like procedure. Give +1 if another player shouts "Seconded!"
They attack by going round the table. Nobody has felt able to take the biscuit since the second year.
-> DONE

=== hit ===
> Your blade passes through the Treasurer and cuts an item from the agenda. They all scream.
> You make a brief, relevant point. The Vice-Chair has no defence against it.
> The Secretary is struck from the record.
-> DONE

=== hurt ===
> A ghost has not so much a question as a comment. Some of your hair turns white.
> They would like to go back to something that was said earlier. It was said in the reign of a different king.
> You are asked to tell everyone your name and one fun fact about yourself.
> Somebody who has just woken up asks what he missed, and they tell him.
-> DONE

=== death ===
> You lose the will to live, by six votes to one. You are down to do the minutes next time.
-> DONE

=== fled ===
> You mime that you have another dungeon at three, and back out, crouching. They note your apologies, and start again from the top.
-> DONE

=== won ===
> "Then I think that we can give everyone five minutes back," says the Chair. The ghosts rise, weeping, and fade into the light.
> The last one stops halfway through the ceiling. "Just before we go," he says, and a dozen hands reach down and take him.
-> DONE

=== adjourn_works ===
> Nobody had known that you could. A hand goes up, with a noise like a tomb opening, and then all the rest.
-> DONE

=== adjourn_fails ===
> They agree that it is worth discussing.
-> DONE

=== subcommittee_works ===
> Several of them sink through the floor to consider their terms of reference. They will never be seen again.
-> DONE

=== subcommittee_fails ===
> What a good idea. You are on it.
-> DONE

=== biscuit_works ===
> You just take it. You do not even ask if anyone wants half. Two of the older members burst.
-> DONE

=== biscuit_fails ===
> Every hand at the table gets there with yours. "No, you," they moan, and the cold goes up to your shoulder.
-> DONE
