=== enter ===
> A flagstone clicks. Far up the passage something vast begins to move, stops, and has another go.
> Round the bend comes a boulder, grey with moss, at about the pace of a queue. "Flee," it wheezes. "Flee, for I am upon you. I shall be upon you shortly. Is that you there, or is that the wall?"
Old Inexorable was the terror of his day, and you are his first intruders since. He fills nearly all the passage, so everyone must squeeze by, and he still weighs forty tons. He hurts people mostly by stopping for a rest.
He wants very much to be frightening once more. It takes him eleven years to get back to the top.
-> DONE

=== dodged ===
> You walk round him. "Missed by a whisker," he pants. "You'll tell your grandchildren."
> He stops to remember what he came down here for, and you slip by.
> You get past during a story about a man with a hat.
-> DONE

=== sprung ===
> He rolls on to your foot, and there gets his breath back.
> You both go left. You both go right. You both laugh, and he runs you over.
> It is the slowest accident of your life. You have time to move your sandwiches to the other pocket.
-> DONE

=== death ===
> "Still got it," says the boulder. You go round with him twice more before you come off.
-> DONE

=== passed ===
> Some while later there is a small tap, as he hits the far wall with all his might.
> "Did I get them?" he calls. He sounds so hopeful. It would cost you nothing to groan.
-> DONE

=== scream_works ===
> You run on the spot, howling, and fling yourselves into an alcove with minutes to spare. He goes by with a wet streak down his moss.
-> DONE

=== scream_fails ===
> "Don't you patronise me," he says, and remembers his youth.
-> DONE

=== push_works ===
> You save him eleven years. "You're a good child," he says. "The king, now. Never ask him what's wrong. Just look for what's open."
He means the little door behind the throne. It gets the helper past the trap.
-> DONE

=== push_fails ===
> You get him nearly to the top. There is a legend about this, and you remember how it goes.
-> DONE
