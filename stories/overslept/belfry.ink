// A rescue, a witness, and a kindness that has a price.
INCLUDE rules.ink
INCLUDE town.ink

VAR decided = false
VAR asleep = false

{ returns > 0:
    -> pass_through
}
~ remember("saw-belfry", "night")
-> an_hour_passes ->
~ appear("ringer")
> Ninety steps up, you come out into clean air and pigeons. A tiny old man hangs from the bell rope, with his hands in bandages. "Awake!" he croaks. "I rang from midnight till I bled, and all they did was turn over."
> "Never mind me. Look there." Level with the arch is a roof, and along its ridge, with his arms out and his eyes shut, walks a boy of six. He is making for the weathercock. After that there is no more roof.
There is one try. The boy is saved whatever the card, but a failure costs a wound or an hour.
-> hub

=== hub ===
{ not settled: // While the boy is on the roof
    <- the_boy
- else: // Afterward
    <- with_ringer
}
<- anywhere
-> DONE

=== the_boy === // The boy on the roof
+ [Run along the ridge after him # action: challenging Agility # seems: tempting]
    { outcome == success:
        > The ridge is as wide as a loaf. {hero()} takes it in nine strides, and closes a hand on the tail of a nightshirt just as its owner steps off, flapping, with every confidence.
    - else:
        > {hero()} gets the boy, and then the roof gets them both. They go down it together, through a skylight and into a linen press, with {hero()} underneath.
        -> wound(5) ->
    }
    -> caught
+ [Speak softly into his dream, and turn him round # action: challenging Spirit]
    { outcome == success:
        > {hero()} grows very calm, and remarks that the flying is off today, on account of the wind, but that there are pancakes. The boy stands a moment with one foot on the air. Then he turns round.
    - else:
        > He stops to listen, and sits down astride the weathercock, and will not be moved. You have to go and find three ladders.
        -> an_hour_passes ->
    }
    -> caught

=== caught === // The boy is safe
~ settled = true
~ mark_deed("caught-boy")
> "I was nearly a bird," the boy complains, and goes on sleeping. You put him to bed in a coil of rope, and {the("ringer")} ties him to it.
> "You'll be going up to the weir," says the old man, swaying. "I could keep watch for you, and ring when there's a wave coming. I think I could." There is red coming through the bandages.
~ cue("ringer")
-> hub

=== with_ringer === // With the ringer
* {not asleep} [Ask what he saw in the night # seems: tempting]
    ~ remember("dilly-clue", "night")
    > "Midnight, a low window opens in the tower. Out comes a pot, with somebody small on the end of it. Then just the pot. Then the mist got up, and went in at every bedroom in town."
    { recall("dilly-told"): // If she has confessed
        > "They know," says {the("dilly")}. "Ah," he says. "I thought you were going out after it, child. I never rang so hard."
    - else:
        > "You couldn't see who," says {the("dilly")}. He looks at her for a while. "No," he says. "My eyes aren't what they were."
    }
* {not asleep} [Ask about {the("keeper")} # seems: tempting]
    ~ remember("keeper-clue", "night")
    > "Don't waste your time with bells. She slept through her own wedding peal. She slept through the night this one fell down the stairs. But her husband had a cold once, that ran, and she never closed her eyes for a week."
* [Turn the telescope on the weir # action: challenging Perception # seems: tempting]
    > The wall leaps up close, sweating. It has three gates: one over the barley, one over {place("lane")}, and one in the middle, over the river.
    { outcome:
    - success:
        ~ remember("keeper-clue", "night")
        > {hero()} finds the keeper's window. There is a bed, with boots sticking out. Beside it, under the soundest roof in the county, stands a tin bucket that has never been wet.
    - else:
        > {hero()} hunts for the keeper's window, and finds an enormous orange eye. It is a pigeon.
    }
* {not decided} [Ask him to stay awake, and ring when a surge comes down the lake]
    ~ decided = true
    ~ remember("lookout", "night")
    ~ mark_deed("kept-ringer")
    > He looks at his hands, and then he winds the rope round his elbows instead. "One stroke for each," he says. "I'll see them before you do."
    With his warnings, the weir will bear one more mistake. His hands will not mend.
* {not decided} [Tell him that he has done enough, and may sleep # seems: tempting # note: he answers no more questions]
    ~ decided = true
    ~ asleep = true
    ~ give("rope")
    ~ mark_deed("relieved-ringer")
    > "Have I?" It has not occurred to him. He unhooks the bell rope and puts it in {hero()}'s arms, as one hands over a flag. "Never go near water without one," he says, and is gone before his chin lands.
    The rope may save a life at the weir.
- -> hub

=== on_leave ===
{ not settled: // If they leave the boy
    > {the("ringer")} says a word that he did not learn in church, and goes out along the ridge himself, on his elbows. He gets there. He does not wave you goodbye.
}
-> move_on ->
> From up here the town is laid out like a tea tray: {place("lane")} at the very bottom, {place("mill")} halfway, and {place("hall")} next door.
Tell the players: 1 to 3 for Eel Lane, 4 to 6 for the mill, and 7 or more for the Guildhall.
-> leave

=== on_attack ===
-> stay_your_hand

=== after_fight(who, how) ===
-> hub

=== notes ===
What is going on: {the("ringer")} sleeps above the mist, and is the only one in town who never dropped off. He knows perfectly well whom he saw at the window, and will not be the one to say.
Play him: In a whisper, with long blinks.
The argument: As a lookout he buys them one more mistake at the weir, and ruins his hands. Sent to bed, he gives them his rope.
If they ring the bell: It is magnificent. Four hundred people turn over.
If they stall: The boy reaches the weathercock, and begins to flap.
-> DONE
