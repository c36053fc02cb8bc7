INCLUDE rules.ink

VAR touching = false
VAR failures = 0
VAR audience = false
VAR dismissed = false
VAR asked = false

{ came_by == "dawn": // If you have called dawn
    -> summoned
}
{ telling:
- 1:
    > Every arch in this round room has been walled up. In the middle, in an iron claw, stands {place("crystal-ball")}, and frost has grown out from it across the floor as far as your bare toes. Something turns slowly in the glass, at just the height for your hands.
- 2:
    > The cold comes first, then a blue light, then the room. It holds nothing but {place("crystal-ball")}, with a snowstorm going round inside it. You have passed through a great many places that paid you no attention. This one is holding still, so that you can reach out.
- else:
    > Wherever you have been going all this time, it was here. There is a stone floor, and no door, and {place("crystal-ball")} hung with icicles. Two patches on the glass have been worn smooth, a shoulder's width apart.
}
{
- returns > 0 and recall("touched-ball"): // On a return, if the hero has touched it
    > Your own handprints are still on it. They have been kept for you.
- returns > 0: // On any other return
    > You left it alone last time. It does not seem to have minded waiting.
}
Touching it costs 1 damage, and so does each try at waking it, even one that works. A hero needs three cards to come through with one to plead with.
-> hub

=== hub ===
{
- dismissed: // After a refusal
    <- shown_out
- audience: // Before the Master
    <- before_master
- else: // Until it wakes
    <- at_the_glass
}
-> DONE

=== at_the_glass === // Until it wakes
+ {not touching} [Lay hands on it # seems: tempting] // at first
    ~ touching = true
    ~ remember("touched-ball", "night")
    > It is so cold that at first it feels hot. The frost closes over your fingers, and deep in the glass the snow slows down to look at you. There is someone behind it, a long way back, if you could only think clearly enough.
    -> wound(1) ->
+ {not touching} [Look into it without touching] // at first
    > {&You see your own cell, very small, with a thumb and finger holding it by the edges. Then snow blows across it.|You see somewhere that you know, with a light left burning, and a label tied on as if to an exhibit: "{past("place")}." It clouds over wherever your hands are not.}
+ {not touching} [Try to smash it, or carry it off # seems: rash] // at first
    > You have hardly shifted your weight when the room shifts too, by the same amount. It is not in the room. The room is in it.
    Nothing harms it or moves it.
+ {touching and code("Reason") == "A"} [Bend a trained mind on it # action: {eased("daunting", practice())} Reason with trump # seems: tempting] // while touching it, with Reason code A
    -> a_try
+ {touching and code("Reason") != "A"} [Bend your mind on it # action: {eased("daunting", practice())} Reason # seems: tempting] // while touching it, with any other code
    -> a_try
+ {touching} [Let go # seems: rash] // while touching it
    > You pull your hands free, and the light goes with them.
    -> wake
+ {not touching} [Turn away from it # seems: rash] // at first
    > You turn your back. The wall is nearer than it was.
    -> wake
- -> hub

=== a_try === // A try at waking it, which takes a minute
{ outcome == success: // If it wakes
    > You think one thought, and hold it level, while the cold climbs to your shoulders. Flake by flake, the snow stops where it is. Then it draws aside.
    -> wound(1) ->
    -> master_appears
}
~ failures++
{
- outcome == mishap: // On a mishap, which also counts as a failure
    > You push too hard, and the glass pushes back. Something that you have always known slides out through your palms, and you watch it go round with the snow. You cannot think what it was.
    ~ lose("Reason", 1)
- failures == 1: // The first failure
    > The snow thins on a desk, a candle, the corner of a page. Then you think of {past("rival")}, for no reason at all, and it closes again. The frost has reached your elbows.
- failures == 2: // The second failure
    > You can hear a pen scratching. You are so nearly there that you begin to plan what you will say, and lose it. Your heart is beating very slowly now.
- else: // The third failure
    > The pen stops. Someone listens, for as long as it takes to decide that it was only the wind. Then the pen goes on.
}
{ failures == 2: // After the second failure
    One try is left.
}
-> wound(1) ->
{ failures >= 3: // After the third failure
    > Your hands slide off the glass.
    -> wake
}
-> hub

=== master_appears === // It wakes
~ audience = true
~ appear("master")
{ recall("pleas"): // If the hero has pleaded before
    > {the("master")} has the page open already, with a ribbon in it. The ribbon lies just under the charge: "{past("crime")}."
    > "{hero()}. We had got as far as this, and you were going to tell me something that I had not heard. I have not forgotten. Go on."
- else:
    > On the other side, as close as across a table, {the("master")} finishes a line and blots it. The cold stops hurting.
    > "{hero()}. I have the charge here, just as it was taken down. {past("crime")}. I have watched you try the walls, and I did wonder when you would try me." The pen is laid down. "Well. Why should I let you go?"
}
-> how_to_hear

=== summoned === // At dawn
~ audience = true
~ appear("master")
{ telling:
- 1:
    > Far off, a bell begins. Everything around you is taken away, politely, until there is only {place("crystal-ball")}, and {the("master")} looking out of it.
    > "{hero()}. One line, I see. {past("crime")}. It is almost morning, and I close the book at sunrise. I will hear you once."
- 2:
    > A grey line opens along the bottom of the world, and all that you were doing runs out through it. You are standing on frost before {place("crystal-ball")}. Inside, {the("master")} has an inch of candle left.
    > "{hero()}. I shall read the charge, to save time. {past("crime")}. You have until this goes out."
- else:
    > Somebody reads out your name, and wherever you were, you are here instead. {place("crystal-ball")} is dripping in the first light, and {the("master")} is running a finger down a list.
    > "Ah, yes, here we are. {past("crime")}. I said that I hear every case, {hero()}, and the night is over. Last words, please."
}
No touching, no damage, and one plea only. If it fails, the hero stays a prisoner.
-> how_to_hear

=== how_to_hear === // Hearing the plea
Have the player make the plea aloud, in the hero's own words, and pick the kind nearest to it: all three are the same action.
Once it is picked, you can change the difficulty on the console (harder for a grave crime), and grant a trump bonus for a plea well made.
-> hub

=== before_master === // Before the Master
+ {standing("master")} [Plead: own up, and ask for mercy # action: {eased("challenging", leniency())} Presence (Presence) # seems: tempting] // while the Master is there
    { outcome:
    - success:
        { telling:
        - 1: // One way to tell it
            > You say that you did it, and you leave off the part that begins with "but". {the("master")} waits for it, and it does not come.
            > "I had left half a page for the excuses. What a saving."
        - 2: // A second way
            > You tell it the way it happened, and it takes less time than you feared. {the("master")} has stopped writing.
            > "That is worse than what I had down. You need not have told me, and you did."
        - else: // A third way
            > You ask for mercy, and your voice cracks in the middle of the word. {the("master")} finds something to do with the inkwell until you have got it back.
            > "There. That was all that was ever owing."
        }
    - else: // On a failure or a mishap
        { telling:
        - 1: // One way to tell it
            > The book is turned round for you to see: "{past("crime")}." You say that you are sorry. {the("master")} holds the word up to the candle, and looks at both sides.
            > "Sorry to be here, certainly. It is a near relation."
        - 2: // A second way
            > You confess, and somehow by the end of it most of the blame has gone to the weather. {the("master")} counts something on the page.
            > "Four times you said that it happened. I was listening for who did it."
        - else: // A third way
            > You hang your head, and then glance up to see how it is going. {the("master")} is looking straight at you.
            > "Yes. It was going quite well until then."
        }
    }
    -> verdict
+ {standing("master")} [Plead: argue the case, or offer a bargain # action: {eased("challenging", leniency())} Presence (Presence) # seems: tempting] // while the Master is there
    { outcome:
    - success:
        { telling:
        - 1: // One way to tell it
            > You set it all out, piece by piece, and your voice holds. {the("master")} turns back a page, reads it again, and makes a small dry sound.
            > "How annoying. You are right."
        - 2: // A second way
            > You name what you are worth outside, and what you cost in here. {the("master")} does the sum in the margin, and then does it upward.
            > "I cannot afford you."
        - else: // A third way
            > You ask who is the better for your being kept. {the("master")} takes down a second book, and a third, and shuts them both.
            > "Nobody, it appears. Somebody should have checked."
        }
    - else: // On a failure or a mishap
        { telling:
        - 1: // One way to tell it
            > You set it all out, and {the("master")} follows with a fingertip, for it is written there already, down to the place where you cough.
            > "Nicely put. And yet the top line has not moved. {past("crime")}."
        - 2: // A second way
            > You offer all that you can think of. {the("master")} unfolds the list of what was taken from you at the gate.
            > "But I have that. What I lack is an answer to this." A fingernail comes to rest beside "{past("crime")}."
        - else: // A third way
            > You make three good points, and then a fourth. {the("master")} lets the three go by.
            > "What a pity about the last one. Shall I read it back?"
        }
    }
    -> verdict
+ {standing("master")} [Plead: speak of home, or of someone waiting # action: {eased("challenging", leniency())} Presence (Presence) # seems: tempting] // while the Master is there
    { outcome:
    - success:
        { telling:
        - 1: // One way to tell it
            > You find yourself talking about {past("friend")}, who does not know where you are. {the("master")} looks for some time at a second chair, stacked with papers.
            > "Yes. One goes on listening for the door."
        - 2: // A second way
            > "{past("place")}," you begin, and soon you are describing it at the hour when the light goes. {the("master")} asks which way it faces, and does not write down the answer.
            > "I had a view like that. Go and look at yours."
        - else: // A third way
            > You get as far as the name of {past("friend")}, and cannot go on. {the("master")} allows a decent pause.
            > "That will do. The sentence was not meant to fall on two."
        }
    - else: // On a failure or a mishap
        { telling:
        - 1: // One way to tell it
            > You speak of {past("friend")}, and of all that you would be going back to. {the("master")} writes the name down, and checks the spelling.
            > "Everyone has someone. You had someone on the day that this was written. {past("crime")}."
        - 2: // A second way
            > You speak warmly of home, and it goes into the margin: "{past("place")}." {the("master")} asks when you were last there, and you have to work it out.
            > "Then it is used to waiting."
        - else: // A third way
            > You say that {past("friend")} cannot manage without you. {the("master")} consults a note pinned to the page.
            > "Managing rather well, I am told. Have you a reason of your own?"
        }
    }
    -> verdict
+ {standing("master") and not asked} [Ask about the other prisoners] // once
    ~ asked = true
    > "Each has a page," says {the("master")}, and covers the facing one with a sleeve. "It does you credit, and I have noted it. But this one is yours."
+ {standing("master")} [Threaten, or strike the glass # seems: rash] // while the Master is there
    > {&{the("master")} waits until you have quite finished. "That was the walls again," says the level voice. "Was there anything you wished to ask?"|{the("master")} makes a very small mark in the margin.}
    It is only a vision, and cannot be harmed. This does not count as a plea.
+ {came_by != "dawn"} [Let go, with no more said # seems: rash] // except at dawn
    > "Another time, then," says someone, far away.
    -> wake
+ {came_by == "dawn"} [Stay silent # seems: rash] // at dawn
    > You have been asked for a great many things tonight, and this one you keep. The silence is given its full length, and then it is written down.
    > "As you wish," says {the("master")}, not without respect, and closes the book.
    -> ending("captive")
- -> hub

=== verdict === // The verdict
~ remember("pleas", "night")
{ outcome == success: // If the plea succeeds
    { telling:
    - 1: // One way to tell it
        > The pen draws one long line through "{past("crime")}." {the("master")} blots it. "So much for that. You are free, {hero()}. Someone will bring your boots."
        > All over the floor, the frost begins to run.
    - 2: // A second way
        > A page is torn out and fed to the candle, and the last words to burn are "{past("crime")}." {the("master")} pinches out the ash. "You are free, {hero()}."
        > The warmth of it reaches your feet.
    - else: // A third way
        > Red wax runs over the words "{past("crime")}." The seal comes down, and you feel it through the floor. "Paid in full. You are free, {hero()}."
        > Somewhere, a bolt slides back.
    }
    -> ending("free")
}
~ remember("pleas-refused", "night")
{
- came_by == "dawn": // If it fails at dawn
    > The candle goes out by itself. "That is all the time there is," says {the("master")}, quite gently, and you hear the book close.
    -> ending("captive")
- setting("plea_again_on_the_spot"): // If it fails in a short game
    > {&Still, the page is not turned. "There is a little candle left. Try that again, and mean it."|The pen hangs over the page, and a drop gathers on it. "Nearer. Once more."}
    The hero may plead again on the spot, a degree easier.
- else: // If it fails otherwise
    ~ dismissed = true
    > A ribbon is laid in the book. "Not this time. But I shall keep your place, and you know where I am."
    The hero goes back to {place("cell")}.
    { setting("plea_eased_each_refusal"): // Unless the night is By the book
        Their next plea will be a degree easier.
    }
}
-> hub

=== shown_out === // After a refusal
+ [Go back to {place("cell")} # seems: tempting]
    > A page turns, and you are on the back of it.
    -> wake

=== on_cast ===
{ spell != "heal" and outcome == success and not fighting(): // If a spell works
    No spell wakes {place("crystal-ball")} or binds {the("master")}, but a clever one may earn a trump bonus on the next action.
}
-> hub

=== after_fight(who, how) ===
{ how == "fled" or how == "feared": // No card leads out of here
    -> wake
}
-> hub

// How many degrees easier it is to wake.
=== function practice() ===
~ return setting("ball_eased") + setting("ball_eased_each_return") * returns

// How many degrees easier the plea is.
=== function leniency() ===
~ return setting("plea_eased") + setting("plea_eased_each_refusal") * recall("pleas-refused")

=== notes ===
What is going on: {place("crystal-ball")} is the one true thing in the dream. {the("master")} really is on the other side, upstairs from the sleeping hero, and has been waiting all night to be asked. A hero who is freed is out of the game, so keep the secret until the others have finished.
Play it: Slow down, and let the table go quiet. Play {the("master")} as tired, exact and courteous, never as a villain. Look at the player while they plead, do not help, and count three before you give the verdict.
The cost: 1 damage on touching and 1 for each try, so three tries cost 4. Pleading costs nothing. A hero who runs out of cards, lets go, or fails three times is back in {place("cell")}.
Other shapes: A mirror in an empty ballroom, the ice on a well, the wrong end of a great telescope, the one lit window in a dark street.
If they stall: Before the touch, a faint knocking comes from inside the glass. Before the plea, ask in the voice of {the("master")}: "Did you do it?" and then, "Who is waiting for you?"
-> DONE
