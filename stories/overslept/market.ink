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
- else: // As market day
    > It is market day, and everyone has come, with their eyes shut. A grocer weighs a boot, and adds a little for luck. A farmer leads an empty halter through the crowd, asking people to mind its horns.
}
> Black smoke is rolling out of the bakery. Inside, {the("baker")} has run out of loaves and is putting the chairs in the oven. She has left a cradle by the step, in the sun.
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
        -> saved
    }
    > {hero()} finds {the("baker")} by touch, and the door by luck, just as the ceiling comes in.
    -> wound(4) ->
    -> burnt
+ [Turn the sleepers into a bucket chain # action: challenging Reason]
    { outcome == success:
        > A sleeper will take anything that is handed to him, and hand it on. {hero()} sees it, lines them up from the pump, and starts the first bucket. The fire is put out with water, eleven turnips and a hen.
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
-> hiccup

=== hiccup === // The baker wakes
~ settled = true
> She has been scorched, soaked and dropped on the cobbles, and she sleeps on. Then, in the cradle, the baby gives one very small hiccup.
~ appear("baker")
> She is across the square with him on her shoulder before you have turned your heads. "Who's that? What's the matter? Why is everybody in their nightshirts?"
~ cue("baker")
Let the players say why she woke, if they can.
-> hub

=== with_baker === // With the baker
* [Ask why the hiccup woke her, when nothing else did # seems: tempting]
    > "Fire? I wasn't listening for a fire." She joggles the baby. "Everybody keeps one ear up for something. It's never the loud thing. Find out what it is, and you could wake the dead."
* [Ask about {the("keeper")} # seems: tempting]
    ~ remember("keeper-clue", "night")
    > "Sleeps like a log. She slept through the sermon every week for thirty years, bar one wet Sunday, when she sat bolt upright and pointed at the roof. None of us heard a thing. They found a slate cracked."
* [Tell her about the weir # seems: tempting]
    > She looks at the wall above the rooftops, and holds the baby a little higher. "If you've to let it out somewhere, not on the barley. That's all the bread we have till next August."
    { recall("bakery-saved"): // If the bakery was saved
        ~ give_some("peppercake", 3)
        > She fetches three peppercakes from the shop. "I make them for the night carters. Don't eat one near a curtain."
    - else:
        ~ give("peppercake")
        > She finds one peppercake in her apron, which is now the whole of her stock, and gives it to you.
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
* {shaped("market-day")} [Stop the farmer from selling his farm for the boot # action: challenging Dexterity # seems: tempting]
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
Tell the players: 1 or 2 for Eel Lane, 3 to 5 for the Guildhall, and 6 or more for the belfry.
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
