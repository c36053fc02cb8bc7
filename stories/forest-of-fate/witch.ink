INCLUDE rules.ink
-> p791

=== p791 ===
> Trestles block the path, heaped with jars and most of a gingerbread porch. "I'm retiring," says the witch. "I've not eaten anyone in years, and the oven's sold. But nobody leaves without buying, and I don't take coppers. I take teeth, and the better sort of memory."
She is sharp, quick and never wrong about people. Insult the player's character freely. She would sooner be boiled than admit that she will miss the place, or that she was once a child called Jane, who went in to tea in the middle of a game.
{ side:
- north:
    > "All day, and not one offer. I tell people what they look like, and they go." Something rustles in the trees. She shuts her ledger, and stands on a tub to glare at it, with her back to a broom that is nosing at its string.
    Style is best: she has stock and a shy crowd, and badly needs an auctioneer. Speed can work: the broom is nearly loose, and her back is turned. The shut ledger is a lure for guile, but she has sold nothing, and knows it.
    Bard notices: There are forty people in those trees with their purses out. They only want somebody to make it fun.
    Ranger notices: That broom has chewed its string down to one strand, and there is a clear run from here to the hedge.
    Thief notices: Today's page in the ledger was blank. She would remember anyone who had paid.
- east:
    > A crowd is gaping at nine hundred bottles, some ticking. "Most of it's for my sister, and not a wisp of straw on it. The rest I can't shift. My last boy was a quick worker." A broom leans by the gate, quite unattended.
    Care is best: the bottles need packing, and haste is what did for the last boy. Style can work: there is a crowd, though only the leavings to sell. The broom is a lure for speed, but the way to it lies through the bottles.
    Sorcerer notices: Those bottles are quite safe if they are lifted level, one at a time. Her own hands shake too much.
    Bard notices: The crowd only came to see something explode, but it is a crowd. It could be talked into the oddments.
    Warrior notices: Her last boy ran between those bottles. That is him on the roof, and on the gate.
- south:
    > A crate by the far gate says FRAGILE. "That's for the Duke's man, whoever he is. Sends his money by crow, and then he's late. And there's the top layer still to go in." A few idlers sit along the wall, hands in pockets.
    Guile is best: the crate is paid for, and she does not know the buyer's man by sight. Care can work: the top layer needs packing, though she is fussy about it. The idlers are a lure for style, but they have nothing left to pay with.
    Thief notices: The label says PAID, BEARER TO COLLECT. No name and no description. She looked up hopefully when you came.
    Shaman notices: She has twice bent to finish that crate, and her back would not let her. She will never ask.
    Sorcerer notices: Those idlers have no teeth, and cannot remember why they came. They have already spent everything.
- west:
    > "Who'll bid?" she asks the lane. "Oh, I'm no good at this, and I've sat on my spectacles." She holds the ledger at arm's length. Lot nine has seen its price tag, and is sweeping off towards the meadow. "My age, that broom."
    Speed is best: the broom needs a long run-up, and can be caught on foot. Guile can work: she can hardly read her own ledger. Her plea is a lure for style, but there is nobody to sell to.
    Ranger notices: By its old tracks, that broom needs the whole meadow to get off the ground. It could be caught on foot.
    Shaman notices: She has had a long day, and half remembers selling something to somebody. She has the ledger upside down.
    Warrior notices: You have looked both ways along that lane. There is nobody to bid for a mile, unless you count a hedgehog.
}
Warrior notices: Her wand is on the table with a price on it. The worst thing that she has in reach is a ladle.
Ranger notices: The toads here are all plain toads, and the cat is asleep. Nothing has been frightened in this garden for years.
Thief notices: She says no coppers, but she has a coach fare chalked on her cuff. Gold would be another matter.
Shaman notices: She has priced everything that she loves too high, so that it will not sell. She does not want to be pitied.
Sorcerer notices: Her spells are mostly packed, and what is left would wear off. The furniture is still loyal, and hates a shoplifter.
Bard notices: She enjoys a liar as other people enjoy the theatre. Without a true detail to lean on, you would only be entertainment.
{
- written("slippers"):
    > "You've been in that cottage and broken nothing," she says, sniffing. "My first charm. It was only meant to keep a friend's mother from fretting out of doors."
- written("plaster"):
    > "That's my cottage's plaster in your hair. My first charm, and you put a hole in it." She moves the glassware further off, and will be watching your thumbs.
    ~ one_harder("care")
}
{
- written("pinafore"):
    > She sees chalk on you from the girl's beech. "I was Jane," she says. "I only went in for my tea." After that she cannot seem to see the ledger very well.
    ~ one_easier("guile")
- written("tagged"):
    > "Caught you, did she, at the beech? She never caught me. I went in for my tea." She watches you walk. "Gets into everybody's knees, doesn't it?"
    ~ one_harder("speed")
}
{ quest == "barrow":
    > "You had a queen's tooth in your hand," she says, "and you put it back? I could have had a house on the front for that."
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
> You kneel at the Duke's crate and bed down the top layer, while she tells you how her mother would have done it. There is one gap left. She hands you a glass as thin as a bubble, brim full, with no cork. "That's my temper. He's welcome to it. Mind, it's hot."
-> by_rank("second", -> p795, -> p796, -> p797)

=== p794 ===
> You start tidying a shelf that she had just got how she wanted it. "Oh, good. Help." She loads your arms to the chin, and on top she stands a thin glass with no cork, brim full. "That's my temper. Put it on the cart, since you're so fond of touching."
-> by_rank("poor", -> p795, -> p796, -> p797)

=== p795 ===
> You set it in the straw without a wrinkle on its surface. She goes over your work twice, hunting for a remark. "Adequate," she writes on your receipt, and a cat falls off the wall. She was married thirty years to a man who never got that.
~ earn("focused")
~ write_down("receipt")
-> END

=== p796 ===
> One drop runs down the outside and lands on a thistle, which says something unforgivable about your mother. The rest arrives, and earns you a receipt. "Go on, hop it," says the witch. "That's not a spell. Yet."
~ safe()
~ write_down("receipt")
-> END

=== p797 ===
> It goes down your front, and it is scalding. "Oh, you poor lamb," says the witch, horribly sweet, and puts it on your bill. You storm out, blistered, and pick a fight with the first large tree you meet.
~ suffer("reckless")
~ write_down("arrears")
-> END

=== p798 ===
> "Duke," you say. "You took your time," she says. "Did you come by way of being born?" She has the gate half open when she stops, licks a pencil, and turns back a page of the ledger. "Just remind me what it was he ordered."
-> by_rank("best", -> p801, -> p802, -> p803)

=== p799 ===
> You say that you paid this morning, just before she sat on her spectacles, and how sorry you were about that. "I do remember a smell," she admits. She runs a nail down the ledger, and it might as well be knitting. "Read it for yourself. No, don't. Tell me what you ordered."
-> by_rank("second", -> p801, -> p802, -> p803)

=== p800 ===
> You say that you paid earlier, and have only come back to collect. "Did you, dear? I sold lies for sixty years, and I'd have put that one in the bargain bucket." She opens the ledger, enjoying herself. "Go on, then. What was the order?"
-> by_rank("folly", -> p801, -> p802, -> p803)

=== p801 ===
> You lower your voice and say that it is for a friend, and that the swelling has spread. Half the ledger answers to that. "Twice a day," she says, pushing a red bottle and a receipt at you at arm's length, "and don't touch my gate."
~ find("potion")
~ write_down("receipt")
-> END

=== p802 ===
> "The usual," you say. She looks at you until your ears curl. "That's the worst I ever heard, and I'm too busy to do it justice. Get out, and take a receipt, so that I needn't hear it again."
~ safe()
~ write_down("receipt")
-> END

=== p803 ===
> "Love potion," you say. "With that face you'd need a trough. That's my time you owe for." She cracks your skull with a ladle, and sticks a label on you that will not come off. It says LIAR, SLIGHTLY DAMAGED, and it reads itself out.
~ suffer("exposed")
~ write_down("arrears")
-> END

=== p804 ===
> The broom bolts down the meadow, shedding twigs, and you go after it. "Knees up!" she calls. "I've seen more go in a pickled toad!" At the far hedge it coughs, catches, and leaves the ground, with the last inch of handle just ahead of your fingers.
-> by_rank("best", -> p807, -> p808, -> p809)

=== p805 ===
> The string parts while her back is turned, and you and the broom set off together. It dodges under two trestles, and you go over them. "Lot nine!" she screams. "First interest all day!" At the far hedge it lifts, with the last inch of handle just ahead of your fingers.
-> by_rank("second", -> p807, -> p808, -> p809)

=== p806 ===
> You lunge for the broom, which was not expecting to go anywhere and takes it badly. "Shoplifter!" she cries, delighted, and sets the furniture on you. The broom makes for the far hedge and lifts. You have one leap left, and a wardrobe at your heels.
-> by_rank("folly", -> p807, -> p808, -> p809)

=== p807 ===
> You catch it, swing a leg over, and take two laps of the chimney before you hop off beyond the hedge and send it home. "It never did that for me," she shouts. "Trollop!" You think she means the broom, since you get a receipt. Your feet hardly touch the next mile.
~ earn("energetic")
~ write_down("receipt")
-> END

=== p808 ===
> You get two fingers to it and are towed over the hedge like washing. It drops you in the lane and slinks back to her. "One ride," she calls, and a receipt flutters after you. "No refunds."
~ safe()
~ write_down("receipt")
-> END

=== p809 ===
> You catch the hedge. She strolls up and looks at the half of you that is on her side. "Breakages must be paid for," she says, and takes the spring out of your step with a pair of pliers. It goes on the table, marked AS SEEN, and you still owe for the hedge.
~ suffer("sluggish")
~ write_down("arrears")
-> END

=== p810 ===
> You mount a tub and cry the first lot, and the crowd creeps out of the trees. In an hour you have sold the jars, the porch and a smell. Then she hands up a small, stained cauldron. "My first," she says. "Say one soppy word and you're a newt."
-> by_rank("best", -> p813, -> p814, -> p815)

=== p811 ===
> You mount a tub, well away from the ticking, and offer the crowd whatever her sister did not want. They came for a bang, but you get a bid for a stuffed newt, and then two for its hat. She hands up a small, stained cauldron. "My first," she says. "Go on, since you're so clever."
-> by_rank("second", -> p813, -> p814, -> p815)

=== p812 ===
> You mount a tub and cry the first lot, and the only one who attends is a hedgehog. "Do go on," she says. "I've often wondered what I'd do to a town crier." A pedlar stops, at last, and she hands up a small, stained cauldron. "My first. Get a price, or be one."
-> by_rank("poor", -> p813, -> p814, -> p815)

=== p813 ===
> You say that four hundred people were sick with terror of this pot, and every one was right. It fetches a farm. "Smoke in my eye," says the witch, who has sold the fire, and she tucks a receipt in your collar and turns it up in a way that stays wicked for days.
~ earn("dashing")
~ write_down("receipt")
-> END

=== p814 ===
> You call it compact, with one careful owner. It goes for two teeth and a wet Thursday. "Careful," she says. "I have never been so insulted," and she slaps a receipt on you and jerks her thumb at the gate.
~ safe()
~ write_down("receipt")
-> END

=== p815 ===
> You call it a charming piece that would look sweet with geraniums in. There is a green bang. You wear off about a mile down the road, bruised all over, still somewhat warty, with pondweed in every seam and a bill for the spell.
~ suffer("dishevelled")
~ write_down("arrears")
-> END

=== p816 ===
> "I said no coppers." Then she sees the gold, and bites it with somebody's teeth. "Done. It's all yours, and the rates are due Friday." She is over the treetops before the receipt has landed. The stock, seeing who owns it now, gets up and leaves.
~ safe()
~ write_down("receipt")
-> END

=== epitaph ===
> It was just past the witch's gate that the strength went out of {fallen}. The stone came out of her own doorstep, and is the only thing that she was ever known to give away.
-> END

=== afterword ===
{
- written("pinafore") and written("receipt"):
    > The witch went to the coast by way of the beech, and stood for an hour behind the holly, in case anyone still wanted to find her. She has been sleeping better since.
- written("tagged") and written("arrears"):
    > The witch had nearly made up her mind to go back to the beech and say that she was sorry. Then she had a trying day with some customers, and now it will be another hundred years.
- written("plaster") and written("receipt"):
    > The witch spent the takings of her sale on having the lonely cottage replastered, with nobody in it. She lodges at the coast in one back room, and says that she prefers it.
- written("slippers"):
    > Hearing that the lonely cottage had let somebody go unharmed, the witch told the whole coast that her charms mellow with age. She has sent it a postcard.
- written("plaster"):
    > The witch felt the wall of the lonely cottage break, in a back tooth. She had thought that charm was for ever, and was surprised to find herself relieved.
- written("pinafore"):
    > At the coast the witch has started answering to Jane. She sits on the front at dusk, and tells other people's children when it is time to go in.
- written("tagged"):
    > The witch has a house by the sea, with no tree in sight. At dusk she can still hear the counting from the beech, and she bangs the pans until it is dark.
}
-> END
