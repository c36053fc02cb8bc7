// A fire, and the rule that wakes a sleeper. The site has two shapes.
INCLUDE rules.ink
INCLUDE town.ink

{ returns > 0:
    -> pass_through
}
~ remember("saw-market", "night")
-> an_hour_passes ->
{ shaped("wedding"): // As a wedding
    > It is somebody's wedding day, and nobody has let being asleep stand in the way. The guests go round in a ring, to a fiddler who is playing a ham. The bride has taken the arm of a hatstand.
    >> The flags are up and the cake is out, and the whole wedding has come in its nightclothes. The fiddler is getting a surprising amount out of a ham. Everyone agrees that the hatstand is a steady sort, and will make her very happy.
    >> The wedding is going ahead, asleep.
- else: // As market day
    > It is market day, and everyone has come, with their eyes shut. A grocer weighs a boot, and adds a little for luck. A farmer leads an empty halter through the crowd, asking people to mind its horns.
    >> The stalls are all up, and trade is brisk, for a place where everyone is snoring. The grocer has one boot on his scales, and will not go lower. A farmer has brought a halter to market, and left the cow in bed.
    >> The market is open, and asleep.
}
> Black smoke is rolling out of the bakery. Inside, {the("baker")} has run out of loaves and is putting the chairs in the oven. She has left a cradle outside, by the step.
>> Under the sign of the twisted loaf, the windows have turned orange. Through the smoke you can see {the("baker")}, who has done the shelves and is flouring the stairs. On the cobbles outside, a cradle is rocking.
>> The bakery is on fire, with {the("baker")} in it.
The fire comes first. There is one try, and the baker is saved whatever the card.
-> hub

=== hub ===
{ not settled: // While the bakery burns
    <- the_fire
- else: // Afterward
    <- with_baker
}
<- anywhere
-> DONE

=== the_fire === // The fire
+ [Go into the smoke, and drag out the baker and the blaze # action: challenging Endurance # seems: tempting]
    { outcome == success:
        > {hero()} goes in three times: once for {the("baker")}, once for the burning chairs, and once, at her mumbled insistence, for the yeast.
        >> {hero()} takes a breath that has to last. Out of the door come a blazing table, six shelves done to a turn, and {the("baker")}, carried like a roll of carpet.
        >> {hero()} brings out {the("baker")}, and then the fire.
        -> saved
    }
    > {hero()} finds {the("baker")} by touch, and the door by luck, just as the ceiling comes in.
    >> {hero()} comes out with {the("baker")} over one shoulder and a burning beam over the other, having meant to bring only the first.
    >> {hero()} gets her out, and is burnt.
    -> wound(4) ->
    -> burnt
+ [Turn the sleepers into a bucket chain # action: challenging Reason]
    { outcome == success:
        > A sleeper will take anything that is handed to him, and hand it on. {hero()} sees it, lines them up from the pump, and starts the first bucket. The fire is put out with water, eleven turnips and a hen.
        >> {hero()} hands a full bucket to the nearest sleeper, and says, "Pass it on." They are a polite people. In five minutes the fire has been given the whole horse trough, and somebody's hat.
        >> The buckets put it out.
        -> saved
    }
    > The chain works beautifully, but it has joined up into a circle. While the same bucket goes round and round, you haul {the("baker")} out through her own window.
    -> burnt

=== saved === // The bakery is saved
~ remember("bakery-saved", "night")
~ mark_deed("saved-bakery")
-> hiccup

=== burnt === // The bakery is lost
> The roof falls with a noise like the end of the world, and a smell of toast.
>> The bakery sits down in its own cellar. It is beautifully brown on top.
>> The roof falls in.
-> hiccup

=== hiccup === // The baker wakes
~ settled = true
> She has been scorched, soaked and dropped on the cobbles, and she sleeps on. Then, in the cradle, the baby gives one very small hiccup.
>> You lay her by the pump, with her cap smouldering. A whole fire has not so much as turned her over. Then from the cradle, no louder than a bubble, comes "Hic."
>> She sleeps on, until the baby hiccups.
~ appear("baker")
> She is across the square with him on her shoulder before you have turned your heads. "Who's that? What's the matter? Why is everybody in their nightshirts?"
>> Where {the("baker")} was lying there is only a shape in the flour. She has the baby up and is patting him. "There, there. Who are these people? What have they done to my shop?"
>> She is awake at once.
~ cue("baker")
Let the players say why she woke, if they can.
-> hub

=== with_baker === // With the baker
* [Ask why the hiccup woke her, when nothing else did # seems: tempting]
    ~ remember("heard-rule", "night")
    > "Fire? I wasn't listening for a fire." She joggles the baby. "Everybody keeps one ear up for something. It's never the loud thing. Find out what it is, and you could wake the dead."
    >> "Well, he might have wanted something." She seems to think it a stupid question. "You can sleep through anything that's not your business. But we've each got one little sound that is, and we never stop listening for it."
    >> "Everybody's listening for one small thing."
* [Ask about {the("keeper")} # seems: tempting]
    ~ remember("keeper-clue", "night")
    > "Sleeps like a log. She slept through the sermon every week for thirty years, bar one wet Sunday, when she sat bolt upright and pointed at the roof. None of us heard a thing. They found a slate cracked."
    >> "She dropped off in my shop once, and I'd trays going over all round her. Not a flicker. Then I hung up the jelly bag, over a basin, and she was on her feet asking where it was getting in."
    >> "She woke in church once, when the roof leaked."
* [Tell her about the weir # seems: tempting]
    > She looks at the wall above the rooftops, and holds the baby a little higher. "If you've to let it out somewhere, not on the barley. That's all the bread we have till next August."
    >> She stops patting. "They'll tell you to let it into the meadow. Don't. I've flour for nine days, and after that the whole town's eating that field."
    >> "Not on the barley," she says.
    { recall("bakery-saved"): // If the bakery was saved
        ~ give_some("peppercake", 3)
        > She fetches three peppercakes from the shop. "I make them for the night carters. Don't eat one near a curtain."
        >> She takes three peppercakes out of a lead-lined tin. "For when you can't keep your eyes open. Small bites, and face away from each other."
        >> She gives you three peppercakes.
    - else:
        ~ give("peppercake")
        > She finds one peppercake in her apron, which is now the whole of her stock, and gives it to you.
        >> One peppercake has come through the fire, which it hardly noticed. She wraps it up for you, out of habit.
        >> She gives you her last peppercake.
    }
    A peppercake gives back a card, adds 2 to the next action, and cures Drowsy.
* {shaped("wedding")} [Swap the hatstand for the groom, before the vows # action: challenging Dexterity # seems: tempting]
    { outcome:
    - success:
        ~ mark_deed("mended-wedding")
        ~ bonus("blessed")
        > The groom is under the table. {hero()} slides him in between "Do you" and "I do", as one whips off a tablecloth. The bride's mother, fast asleep, kisses {hero()} on both cheeks for luck.
    - else:
        ~ mark_deed("got-married")
        > The hatstand comes away easily. It is only when everyone throws rice that {hero()} notices who is standing where it was.
    }
* {shaped("market-day")} [Stop the farmer from selling his farm for the boot # action: challenging Dexterity # seems: tempting # player: Stop the farmer, who is about to sell his farm for the boot]
    { outcome:
    - success:
        ~ mark_deed("saved-farm")
        ~ bonus("blessed")
        > The deeds are already changing hands. {hero()} draws them out and slips in a cabbage leaf, and both men go off delighted. The farmer's wife, fast asleep, tucks a lucky sprig in {hero()}'s collar.
    - else:
        ~ mark_deed("bought-cow")
        > {hero()} reaches in at just the wrong moment, and is seized, and shaken by the hand. The farm is safe. {hero()} has bought the halter, and whatever is supposed to be in it.
    }
- -> hub

=== on_leave ===
{ not settled: // If they leave the fire to burn
    > Behind you the roof falls in. When you look back, {the("baker")} has strolled out just ahead of it, to rock the cradle.
}
-> move_on ->
> Wet steps go down to {place("lane")}. Across the way is {place("hall")}, and above it, in clear sun, {place("belfry")}.
>> A gutter full of cabbage leaves is hurrying down to {place("lane")}. The door with the pillars is {place("hall")}, and the steep way, behind the pump, goes to {place("belfry")}.
>> The ways lead to {place("lane")}, {place("hall")} and {place("belfry")}.
> Play 1 or 2 for Eel Lane, 3 to 5 for the Guildhall, and 6 or more for the belfry.
-> leave

=== on_attack ===
-> stay_your_hand

=== after_fight(who, how) ===
-> hub

=== notes ===
What is going on: The town is going through its day asleep, a little wrong. This site teaches the rule: a sleeper wakes only for the one thing that they are always listening for.
Play {the("baker")}: Brisk, short of sleep for five months, and rather sorry to have been woken. Pat an imaginary baby throughout.
The clue: What the keeper heard in church was a drip. Do not say so.
If they pick up the baby: He stares at them, and saves his hiccup until the fire has been dealt with.
If they stall: Sparks begin to land on the cradle's blanket.
-> DONE
