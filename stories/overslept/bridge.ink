// The start. It sets the task, and shows that noise wakes nobody.
INCLUDE rules.ink
INCLUDE town.ink

VAR past_pole = false

~ appear("tollman")
> At the far end of the bridge a striped pole is down across the road. Beside it stands {the("tollman")}, in his cap and his nightshirt, with one hand out. He is snoring.
> Feet come slapping after you. It is a girl of twelve from the tower kitchens, in a big apron and, although it is August, red woollen mittens.
~ appear("dilly")
> "I'm {the("dilly")}. Please, there's no smoke. Not one chimney, and it's gone five. And it's poured all night in the hills, and if {the("keeper")} at the weir isn't up, then nobody's opened the sluices."
> She points. Behind the town, and a good deal higher, is a wall with a lake behind it. "It'll hold till noon. My gran lives at the bottom."
~ cue("dilly")
Ask what they do. Let them poke at the tollman before they move on.
-> hub

=== hub ===
* [Ask {the("dilly")} the way to the weir # seems: tempting]
    -> the_task ->
* [Try to wake {the("tollman")} # seems: tempting]
    > You try shouting, shaking, and a cold key down the neck. {the("dilly")} beats a pan beside his ear until the handle comes off.
    > "Penny a head," he murmurs. "All these stairs, and no boots. Is it much farther?"
* [Look over the parapet # action: challenging Perception # seems: tempting]
    { outcome:
    - success:
        > The river is violet, and the mist is coming off it like steam off a cup. The colour comes down the crag from one low window of the tower. {hero()} can see where somebody has scrubbed at it, as far as a short arm would reach.
        > "That's only the scullery," says {the("dilly")}, who has not looked.
        ~ remember("dilly-clue", "night")
    - else:
        > The river is violet, and the mist is coming off it. {hero()} leans out for a better look, takes a good breath, and has to be caught by the belt.
        ~ bonus("drowsy")
        Drowsy lasts until the hero eats a peppercake, from the market.
    }
* [Ask about the mittens]
    > "Chilblains," says {the("dilly")}. A bee goes by.
* {not past_pole} [Pay the toll]
    ~ past_pole = true
    ~ give("ticket")
    ~ mark_deed("paid-toll")
    > He bites the penny, tears off a ticket and raises the pole, all without waking. The ticket says that the bearer is a ratepayer of Market Tarry until sunset, with all the rights of one.
* {not past_pole} [Tiptoe round the pole without paying]
    ~ past_pole = true
    > You make no more noise than a moth. The snoring stops dead. One eyelid trembles, and very nearly lifts, and you hold your breath until he settles.
    > "That's funny," whispers {the("dilly")}. "He'd have slept through a drum."
* [Lift the takings from his satchel # action: challenging Dexterity]
    { outcome:
    - success:
        ~ give("takings")
        ~ mark_deed("took-tolls")
        > It is three months of pennies, and weighs as much as a cat. {the("dilly")} studies the view.
    - else:
        > The satchel snaps shut on {hero()}'s fingers. "No change given," says {the("tollman")}.
        -> wound(1) ->
    }
- -> hub

=== the_task === // What has to be done
> "The only way to the top is round by the gorge," says {the("dilly")}. "And that's full of mist, and I saw a crow fly in and come out walking. The sun won't shift it before nine."
> "And it's no good going empty-handed. The gates wind with a big crank, and the council's borrowed it. And we'll have to wake the keeper, and I can't think how. We could ask in town, if anybody's up."
These are the three things to do: fetch the crank, learn what wakes the keeper, and reach the weir before noon. Each site takes an hour.
->->

=== on_leave ===
{ not the_task: // If nobody has asked the way
    -> the_task ->
}
> The road forks at a trough, where a horse is asleep with its chin in the water. The towpath drops away to {place("mill")}, and the high road goes on to {place("market")}.
Tell the players that one of them plays a card to move on: 1 to 4 for the mill, and 5 or more for the square. All morning, low cards lead downhill.
-> leave

=== on_attack ===
-> stay_your_hand

=== after_fight(who, how) ===
-> hub

=== notes ===
What is going on: {the("dilly")} tipped the dregs of a sleeping draught out of the scullery window at midnight, and the mist carried it in at every bedroom in town. The mittens hide her stained hands. She will not admit it yet.
Play her: Quick, bossy and sick with worry. She goes everywhere with the heroes and plays no cards. Use her to say the time, and to remind them of what they have heard.
The toll: Paying earns a ticket, which helps at {place("hall")}. The takings can do some good in {place("lane")}.
If they go back to the tower: The gate is shut, and the master of the tower has gone to bed after a long night. The porter says that the town is not his department.
If they stall: {the("dilly")} sets off alone, very slowly, looking back.
-> DONE
