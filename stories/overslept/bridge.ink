// The start. It sets the task, and shows that noise wakes nobody.
INCLUDE rules.ink
INCLUDE town.ink

VAR past_pole = false

~ appear("tollman")
> At the far end of the bridge a striped pole is down across the road. Beside it stands {the("tollman")}, in his cap and his nightshirt, with one hand out. He is snoring.
>> A red and white pole bars the way into town. Beside it {the("tollman")} has got as far as his cap, but not his trousers, and is holding out his palm to the empty road. A small bubble comes and goes at his nose.
>> A pole bars the bridge, and {the("tollman")} is asleep beside it.
> Feet come slapping after you. It is a girl of twelve from the tower kitchens, in a big apron and, although it is August, red woollen mittens.
>> "Wait! You with the boots!" The tower's scullery maid has run all the way down after you. She is twelve years old, and mostly apron. On the warmest morning of August, she is wearing red mittens.
>> A girl in red mittens runs up.
~ appear("dilly")
> "I'm {the("dilly")}. Please, there's no smoke. Not one chimney, and it's gone five. And it's poured all night in the hills, and if {the("keeper")} at the weir isn't up, then nobody's opened the sluices."
>> "{the("dilly")}," she says, when she has the breath. "It's past five, and nobody's up. Nobody. There's a whole night's rain coming down off the hills, and {the("keeper")} should have opened the weir by now, and listen. She hasn't."
>> "I'm {the("dilly")}. Nobody's up, and nobody's opened the weir."
> She points. Behind the town, and a good deal higher, is a wall with a lake behind it. "It'll hold till noon. My gran lives at the bottom."
>> You took that grey thing above the rooftops for a cloud. It is a wall, and it is full. "Noon, I'd give it," she says. "Gran's is the first house it would come to."
>> "It'll hold till noon. Gran lives under it."
~ cue("dilly")
Ask what they do. Let them poke at the tollman before they move on.
-> hub

=== hub ===
* [Ask {the("dilly")} the way to the weir # seems: tempting]
    -> the_task ->
* [Try to wake {the("tollman")} # seems: tempting]
    > You try shouting, shaking, and a cold key down the neck. {the("dilly")} beats a pan beside his ear until the handle comes off.
    >> You bellow in one ear, and {the("dilly")} in the other. You try a wet sock. You tip him over, and he comes up again like a toy.
    >> Nothing that you do wakes him.
    > "Penny a head," he murmurs. "All these stairs, and no boots. Is it much farther?"
    >> "Penny a head," he says, from a long way off. "No, your honour, I never saw that toad before."
    >> "Penny a head," he murmurs.
    ~ cue("tollman-asleep")
* [Look over the parapet # action: challenging Perception # seems: tempting]
    { outcome:
    - success:
        > The river is violet, and the mist is coming off it like steam off a cup. The colour comes down the crag from one low window of the tower. {hero()} can see where somebody has scrubbed at it, as far as a short arm would reach.
        >> The water has turned violet, and smokes. {hero()} follows the stain upstream, and up the rock, to a little window at the foot of the tower. The sill has been scrubbed, by somebody who could not reach the corners.
        >> The violet comes from one low window of the tower.
        > "That's only the scullery," says {the("dilly")}, who has not looked.
        >> "It could be anybody's scullery," says {the("dilly")}. Nobody had said that it was a scullery.
        >> {the("dilly")} does not look.
        ~ remember("dilly-clue", "night")
    - else:
        > The river is violet, and the mist is coming off it. {hero()} leans out for a better look, takes a good breath, and has to be caught by the belt.
        >> The water has turned violet, and smells of clean pillows. {hero()} sniffs again, to be sure, and is found a moment later folded over the parapet like washing.
        >> The river is violet, and its mist makes you yawn.
        ~ bonus("drowsy")
        Drowsy lasts until the hero eats a peppercake, from the market.
    }
* [Ask about the mittens]
    > "Chilblains," says {the("dilly")}. A bee goes by.
    >> "They're for best," says {the("dilly")}, and puts them behind her.
    >> "Chilblains."
* {not past_pole} [Pay the toll]
    ~ past_pole = true
    ~ give("ticket")
    ~ mark_deed("paid-toll")
    > He bites the penny, tears off a ticket and raises the pole, all without waking. The ticket says that the bearer is a ratepayer of Market Tarry until sunset, with all the rights of one.
    >> His fingers close, the pole goes up, and a ticket is pressed on you, with no break in the snore. By the small print you are now a ratepayer, until sunset, and may address the council.
    >> You get a ticket, which makes you a ratepayer until sunset.
* {not past_pole} [Tiptoe round the pole without paying]
    ~ past_pole = true
    > You make no more noise than a moth. The snoring stops dead. One eyelid trembles, and very nearly lifts, and you hold your breath until he settles.
    >> You creep by on the sides of your feet. At the very softest step his nose twitches, and his whole face starts up toward the surface. You stand like herons until it sinks again.
    >> He very nearly wakes.
    > "That's funny," whispers {the("dilly")}. "He'd have slept through a drum."
    >> "He never minds a noise," breathes {the("dilly")}. "It's people being quiet that he can't abide."
    >> "That's funny," whispers {the("dilly")}.
* [Lift the takings from his satchel # action: challenging Dexterity # player: Lift {the("tollman")}'s takings]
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
~ cue("dilly")
> "The only way to the top is round by the gorge," says {the("dilly")}. "And that's full of mist, and I saw a crow fly in and come out walking. The sun won't shift it before nine."
>> "You can't, yet," says {the("dilly")}. "The path goes up the gorge, and the mist's lying in it as thick as porridge. There's a goat at the bottom with its legs in the air. It'll be nine before that burns off."
>> "The gorge won't be clear of mist before nine," says {the("dilly")}.
> "And it's no good going empty-handed. The gates wind with a big crank, and the council's borrowed it. And we'll have to wake the keeper, and I can't think how. We could ask in town, if anybody's up."
>> "So there's time to get the big crank off the council, because the gates won't wind without. And to find out what wakes the keeper. Somebody in town must know, even if they've to say it in their sleep."
>> "We need the crank from the council, and a way to wake the keeper."
These are the three things to do: fetch the crank, learn what wakes the keeper, and reach the weir before noon. Each site takes an hour.
->->

=== on_leave ===
{ not the_task: // If nobody has asked the way
    -> the_task ->
}
> The road forks at a trough, where a horse is asleep with its chin in the water. The towpath drops away to {place("mill")}, and the high road goes on to {place("market")}.
>> Past the toll house a milkmaid is milking a bench. To her left the towpath goes down to {place("mill")}, and to her right the street goes up to {place("market")}.
>> The ways lead down to {place("mill")}, and up to {place("market")}.
> One of you plays a card to move on: 1 to 4 for the mill, and 5 or more for the square. All morning, low cards lead downhill.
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
