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
>> The stair winds up out of the mist, and at the top somebody looks at you, with his eyes open. He is very old and small, and has torn up his shirt to bind his hands. "Since midnight I've been ringing," he whispers. "One man shouted to keep it down."
>> At the top, {the("ringer")} is awake, and bleeding.
> "Never mind me. Look there." Level with the arch is a roof, and along its ridge, with his arms out and his eyes shut, walks a boy of six. He is making for the weathercock. After that there is no more roof.
>> Then he looks past you, and stops breathing. Outside the arch a little boy in a nightshirt is strolling along the top of a roof, fast asleep, trying his wings. He has about ten steps left, counting the weathercock.
>> A boy is sleepwalking along the roof.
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
        >> {hero()} goes along the tiles with pigeons bursting on both sides. The boy bends his knees, leaps, and flies for nearly a foot before he is caught by the ankle.
        >> {hero()} catches him.
    - else:
        > {hero()} gets the boy, and then the roof gets them both. They go down it together, through a skylight and into a linen press, with {hero()} underneath.
        >> {hero()} reaches him just as the tiles let go. A gutter, an awning and a rain barrel each do what they can. The boy arrives on top, without a mark.
        >> {hero()} breaks his fall.
        -> wound(5) ->
    }
    -> caught
+ [Speak softly into his dream, and turn him round # action: challenging Spirit]
    { outcome == success:
        > {hero()} grows very calm, and remarks that the flying is off today, on account of the wind, but that there are pancakes. The boy stands a moment with one foot on the air. Then he turns round.
        >> {hero()} mentions, in the voice of a mother bird, that there is a worm back at the nest. The boy thinks about it. He wheels round, over sixty feet of nothing, and comes home.
        >> The boy turns round.
    - else:
        > He stops to listen, and sits down astride the weathercock, and will not be moved. You have to go and find three ladders.
        >> He hears the word "nest", and begins to build one, on the chimney. It is an hour's work with a plank and a laundry basket to get him off it.
        >> It takes an hour to get him down.
        -> an_hour_passes ->
    }
    -> caught

=== caught === // The boy is safe
~ settled = true
~ mark_deed("caught-boy")
> "I was nearly a bird," the boy complains, and goes on sleeping. You put him to bed in a coil of rope, and {the("ringer")} ties him to it.
>> "I could see our house," the boy mumbles. You stow him under the bench, and {the("ringer")} puts a hassock on the tail of his nightshirt.
>> The boy is safe.
> "You'll be going up to the weir," says the old man, swaying. "I could keep watch for you, and ring when there's a wave coming. I think I could." There is red coming through the bandages.
>> "I can see the whole lake from here," the old man says. "If you're for the weir, I could ring you a warning before each wave." He tries to take hold of the rope, to show you, and has to have a second go.
>> He offers to keep watch, though his hands are bleeding.
~ cue("ringer")
-> hub

=== with_ringer === // With the ringer
* {not asleep} [Ask what he saw in the night # seems: tempting]
    ~ remember("dilly-clue", "night")
    > "Midnight, a low window opens in the tower. Out comes a pot, with somebody small on the end of it. Then just the pot. Then the mist got up, and went in at every bedroom in town."
    >> "I'd just struck twelve when I saw a light at the bottom of the tower. Somebody was heaving a pot on to the sill, and had to stand on a stool to do it. There was a splash, and a word. And up came the mist."
    >> "Somebody small dropped a pot from the tower."
    { recall("dilly-told"): // If she has confessed
        > "They know," says {the("dilly")}. "Ah," he says. "I thought you were going out after it, child. I never rang so hard."
    - else:
        > "You couldn't see who," says {the("dilly")}. He looks at her for a while. "No," he says. "My eyes aren't what they were."
        >> "It was dark, though," says {the("dilly")}. The old man can count the sheep on a hill nine miles off. "Pitch dark," he agrees.
        >> He does not say who.
    }
* {not asleep} [Ask about {the("keeper")} # seems: tempting]
    ~ remember("keeper-clue", "night")
    > "Don't waste your time with bells. She slept through her own wedding peal. She slept through the night this one fell down the stairs. But her husband had a cold once, that ran, and she never closed her eyes for a week."
    >> "I've rung for two fires and a king, and never once got her out of bed. But they had an icicle over the porch, one spring, and the night it began to thaw she was out there with a lantern."
    >> "Bells won't do it. A runny nose did."
* [Turn the telescope on the weir # action: challenging Perception # seems: tempting # player: Borrow his telescope, and turn it on the weir]
    > The wall leaps up close, sweating. It has three gates: one over the barley, one over {place("lane")}, and one in the middle, over the river.
    >> In the brass ring you can see every wet stone. You count the gates: the left would empty on the barley, the right on {place("lane")}, and the middle one into the river.
    >> There are three gates: barley, river and Lane.
    { outcome:
    - success:
        ~ remember("keeper-clue", "night")
        > {hero()} finds the keeper's window. There is a bed, with boots sticking out. Beside it, under the soundest roof in the county, stands a tin bucket that has never been wet.
        >> {hero()} steadies it on the cottage. Every slate has been nailed down twice. Indoors somebody is asleep, with an empty bucket placed just where she would hear anything land in it.
        >> There is a dry bucket by the keeper's bed.
    - else:
        > {hero()} hunts for the keeper's window, and finds an enormous orange eye. It is a pigeon.
        >> {hero()} swings it toward the cottage, and reports a thick fog with a hair in it. That is the ringer's eyebrow.
        >> {hero()} sees nothing more.
    }
* {not decided} [Ask him to stay awake, and ring when a surge comes down the lake]
    ~ decided = true
    ~ remember("lookout", "night")
    ~ mark_deed("kept-ringer")
    > He looks at his hands, and then he winds the rope round his elbows instead. "One stroke for each," he says. "I'll see them before you do."
    >> "Right you are," he says. He ties the rope to his wrists, and pulls the knot tight with his teeth. "When you hear me, hold on to something."
    >> He stays at his post.
    With his warnings, the weir will bear one more mistake. His hands will not mend.
* {not decided} [Tell him that he has done enough, and may sleep # seems: tempting # note: he answers no more questions]
    ~ decided = true
    ~ asleep = true
    ~ cue("")
    ~ give("rope")
    ~ mark_deed("relieved-ringer")
    > "Have I?" It has not occurred to him. He unhooks the bell rope and puts it in {hero()}'s arms, as one hands over a flag. "Never go near water without one," he says, and is gone before his chin lands.
    >> "Nobody's ever said," says {the("ringer")}. He lets down the bell rope, coils it, and hangs it on {hero()}. "You'll want that, by the water." You catch him as he goes, and he weighs about as much as his coat.
    >> He gives you his rope, and sleeps.
    The rope may save a life at the weir.
- -> hub

=== on_leave ===
{ not settled: // If they leave the boy
    > {the("ringer")} says a word that he did not learn in church, and goes out along the ridge himself, on his elbows. He gets there. He does not wave you goodbye.
}
-> move_on ->
> From up here the town is laid out like a tea tray: {place("lane")} at the very bottom, {place("mill")} halfway, and {place("hall")} next door.
>> He has worn the stairs hollow, and you go down them like marbles. At the foot, one alley drops to {place("lane")}, one slopes to {place("mill")}, and {place("hall")} is over the way.
>> The ways lead to {place("lane")}, {place("mill")} and {place("hall")}.
> Play 1 to 3 for Eel Lane, 4 to 6 for the mill, and 7 or more for the Guildhall.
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
