INCLUDE rules.ink
-> p791

=== p791 ===
> Trestles block the path, heaped with jars, cauldrons and most of a gingerbread porch. "I'm retiring," says the witch. "To the coast, where I'm not understood. Everything must go, except you. Nobody leaves without buying, and I don't take coppers. I take years, teeth and the better sort of memory."
She is sharp, quick and never wrong about people. Insult the player's character freely. She would sooner be boiled than admit that she will miss the place.
{ side:
- north:
    > "All day, and not one offer," she says, of a hat. "I cursed three kings in that. I can't do patter. I tell people what they look like, and they go." A crowd hangs back in the trees.
    Style suits: she has stock and a crowd, and badly needs an auctioneer.
- east:
    > A crowd is gaping at nine hundred bottles, some ticking. "All gone to my sister, and not one in straw yet. My last boy was a quick worker. That's him on the roof. And the gate."
    Care suits: the bottles need packing, and haste is what did for the last boy. Style is the lure, but crowd or no crowd, they are already sold.
- south:
    > A crate by the far gate says FRAGILE. She kicks it, and nothing so much as clinks. "That's for the Duke's man, whoever he is. Sends his money by crow, and then he's late."
    Guile suits: the crate is paid for, and she does not know the buyer's man by sight. Care is the lure, but it is packed well enough to kick.
- west:
    > "Who'll bid? Oh, I'm no good at this," she tells an empty lane. Lot nine has seen its price tag, and is sweeping off towards a long meadow. "Look at it. My age, and needs a run-up."
    Speed suits: lot nine is the broom, and it can be caught on foot before it gets off the ground. Style is the lure, but there is nobody to sell to.
}
+ [Help her with the breakables # skill: care]
    { side == east: -> p792 }
    { side == south: -> p793 | -> p794 }
+ [Claim you have already paid # skill: guile]
    { side == south: -> p798 }
    { side == west: -> p799 | -> p800 }
+ [Grab the broom and go # skill: speed]
    { side == west: -> p804 }
    { side == north: -> p805 | -> p806 }
+ [Take over as auctioneer # skill: style]
    { side == north: -> p810 }
    { side == east: -> p811 | -> p812 }
+ [Make an offer for the lot # item: purse]
    -> p816

=== p792 ===
> You wrap the bottles one by one, ticking ones first. "Look at that," she tells the cat. "Thumbs, and it knows what they're for." The last is thin as a bubble, brim full, and has no cork. "That's my temper. I took it off to do the pricing."
-> by_rank("best", -> p795, -> p796, -> p797)

=== p793 ===
> TO WRITE.
-> by_rank("second", -> p795, -> p796, -> p797)

=== p794 ===
> You start tidying a shelf that she had just got how she wanted it. "Oh, good. Help." She loads your arms to the chin, and on top she stands a thin glass with no cork, brim full. "That's my temper. Put it on the cart, since you're so fond of touching."
-> by_rank("poor", -> p795, -> p796, -> p797)

=== p795 ===
> You set it in the straw without a wrinkle on its surface. She goes over your work twice, hunting for a remark. "Adequate," she says, and a cat falls off the wall. She was married thirty years to a man who never got that.
~ earn("focused")
-> END

=== p796 ===
> One drop runs down the outside and lands on a thistle, which says something unforgivable about your mother. The rest arrives. "Go on, hop it," says the witch. "That's not a spell. Yet."
~ safe()
-> END

=== p797 ===
> It goes down your front, and it is scalding. "Oh, you poor lamb," says the witch, horribly sweet, and holds the gate. You storm through it, blistered, and pick a fight with the first large tree you meet.
~ suffer("reckless")
-> END

=== p798 ===
> "Duke," you say. "You took your time," she says. "Did you come by way of being born?" She has the gate half open when she stops, licks a pencil, and turns back a page of the ledger. "Just remind me what it was he ordered."
-> by_rank("best", -> p801, -> p802, -> p803)

=== p799 ===
> TO WRITE.
-> by_rank("second", -> p801, -> p802, -> p803)

=== p800 ===
> You say that you paid earlier, and have only come back to collect. "Did you, dear? I sold lies for sixty years, and I'd have put that one in the bargain bucket." She opens the ledger, enjoying herself. "Go on, then. What was the order?"
-> by_rank("folly", -> p801, -> p802, -> p803)

=== p801 ===
> You lower your voice and say that it is for a friend, and that the swelling has spread. Half the ledger answers to that. "Twice a day," she says, pushing a red bottle at you at arm's length, "and don't touch my gate."
~ find("potion")
-> END

=== p802 ===
> "The usual," you say. She looks at you until your ears curl. "That's the worst I ever heard, and I'm too busy to do it justice. Get out, and take a jar of something empty."
~ safe()
-> END

=== p803 ===
> "Love potion," you say. "With that face you'd need a trough." She raps your skull with a ladle, hard, and sticks a label on you that will not come off. It says LIAR, SLIGHTLY DAMAGED, and it reads itself out.
~ suffer("exposed")
-> END

=== p804 ===
> The broom bolts down the meadow, shedding twigs, and you go after it. "Knees up!" she calls. "I've seen more go in a pickled toad!" At the far hedge it coughs, catches, and leaves the ground, with the last inch of handle just ahead of your fingers.
-> by_rank("best", -> p807, -> p808, -> p809)

=== p805 ===
> TO WRITE.
-> by_rank("second", -> p807, -> p808, -> p809)

=== p806 ===
> You lunge for the broom, which was not expecting to go anywhere and takes it badly. "Shoplifter!" she cries, delighted, and sets the furniture on you. The broom makes for the far hedge and lifts. You have one leap left, and a wardrobe at your heels.
-> by_rank("folly", -> p807, -> p808, -> p809)

=== p807 ===
> You catch it, swing a leg over, and take two laps of the chimney before you hop off beyond the hedge and send it home. "It never did that for me," she shouts. "Trollop!" You think she means the broom. Your feet hardly touch the next mile.
~ earn("energetic")
-> END

=== p808 ===
> You get two fingers to it and are towed over the hedge like washing. It drops you in the lane and slinks back to her. "No refunds," she calls, on principle.
~ safe()
-> END

=== p809 ===
> You catch the hedge. She strolls up and looks at the half of you that is on her side. "Breakages must be paid for," she says, and takes the spring out of your step with a pair of pliers. It goes on the table, marked AS SEEN.
~ suffer("sluggish")
-> END

=== p810 ===
> You mount a tub and cry the first lot, and the crowd creeps out of the trees. In an hour you have sold the jars, the porch and a smell. Then she hands up a small, stained cauldron. "My first," she says. "Say one soppy word and you're a newt."
-> by_rank("best", -> p813, -> p814, -> p815)

=== p811 ===
> TO WRITE.
-> by_rank("second", -> p813, -> p814, -> p815)

=== p812 ===
> You mount a tub and cry the first lot, to an audience of one hedgehog. "Do go on," she says. "I've often wondered what I'd do to a town crier." A pedlar stops, at last, and she hands up a small, stained cauldron. "My first. Get a price, or be one."
-> by_rank("poor", -> p813, -> p814, -> p815)

=== p813 ===
> You say that four hundred people were sick with terror of this pot, and every one was right. It fetches a farm. "Smoke in my eye," says the witch, who has sold the fire, and she turns up your collar in a way that stays wicked for days.
~ earn("dashing")
-> END

=== p814 ===
> You call it compact, with one careful owner. It goes for two teeth and a wet Thursday. "Careful," she says. "I have never been so insulted," and she jerks her thumb at the gate.
~ safe()
-> END

=== p815 ===
> You call it a charming piece that would look sweet with geraniums in. There is a green bang. You wear off about a mile down the road, bruised all over, still somewhat warty, with pondweed in every seam.
~ suffer("dishevelled")
-> END

=== p816 ===
> "I said no coppers." Then she sees the gold, and bites it with somebody's teeth. "Done. It's all yours, and the rates are due Friday." She is over the treetops before you can speak. The stock, seeing who owns it now, gets up and leaves.
~ safe()
-> END
