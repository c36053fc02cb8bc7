INCLUDE rules.ink

VAR drunk = false
VAR omen = ""
VAR searched = false
VAR spotted = false
VAR roused = false

{ telling:
- 1:
    > You hear {place("fountain")} before you see it. It stands in a ring of dark bushes, brimming, and so clear that the basin looks empty until it ripples. The rim is worn into hollows by other people's knees.
- 2:
    > Water climbs out of {place("fountain")}, hangs for a moment too long, and comes down without a splash. Thick bushes crowd up to the stone. You notice how dry your mouth is.
- else:
    > In the middle of nowhere, somebody has built {place("fountain")}, planted bushes round it, and gone away. It is still running. Where the spray lands on a cracked flagstone, the crack is closing.
}
{ returns > 0: // On a return
    { recall("killed-toad"): // If the hero has killed the toad here
        > Beside the basin is a very small grave, with fresh flowers on it.
    - else:
        > The water jumps a little higher when you come in sight.
    }
}
{
- arrival <= 3: // On a 1 to 3
    ~ appear("toad")
    > {an("toad")} sits on the edge, the size of a bun, minding {his("toad")} own business.
    It is just what it seems, and killing it is bad luck.
- arrival <= 6: // On a 4 to 6
    {an("giant-toad")} is hiding in the bushes, and will surprise a hero who drinks without having searched them.
- else: // On a 7 to 10
    Nobody is here, but let them wonder.
}
-> hub

=== hub ===
+ {not put_off()} [Drink # seems: tempting] // unless the hero has seen the skull or the giant toad
    -> drink
+ {put_off()} [Drink anyway # seems: rash] // instead, after seeing the skull or the giant toad
    -> drink
+ {not drunk and omen != "words"} [Hesitate, and study the water # action: average Perception] // before drinking
    { outcome:
    - success:
        ~ omen = "words"
        > The ripples run together into handwriting, round and patient. It says: DRINK, AND BE MENDED.
    - failure:
        > {&It looks wet. Your reflection seems to be waiting for you to make up your mind.|You watch until your eyes swim, and it goes on being water.}
    - mishap:
        ~ omen = "skull"
        > Your reflection thins, and grins, and is a skull. Two long bones drift up and cross beneath it.
        The warning is false.
    }
+ {not spotted} [Search the bushes # action: average Perception] // until something is found
    ~ searched = true
    { outcome == success and standing("giant-toad"): // On a success, if the giant toad is there
        ~ spotted = true
        ~ appear("giant-toad")
        > You put your hand on a mossy boulder, and it breathes. It is {an("giant-toad")}, as big as a hay cart. {he("giant-toad")} ignores you, and goes on watching the place where people kneel to drink.
        It has lost its surprise, and attacks only a hero who drinks or strikes.
    - else: // Otherwise, whether or not anything is there
        > {&Leaves, wet earth, a boulder or two. Nothing moves.|You go round again, and collect some scratches.}
        { standing("giant-toad"): // If the giant toad was missed
            It is still there, but a hero who has searched cannot be surprised by it.
        }
    }
+ {has("water") < vessels()} [Fill something with water # seems: tempting] // with an empty cup, bucket or flask
    -> fill
+ {vessels() == 0} [Try to carry some away] // with nothing to put it in
    > You get three steps with your hands cupped, and then you are carrying wet hands.
    It takes the cup, the bucket or the flask.
+ {standing("toad")} [Poke it, greet it or kiss it] // with the normal toad
    > {&{the("toad")} puts up with it.|{the("toad")} shuffles round until {he("toad")} is facing the other way.|You wait a decent interval. {he("toad")} is still {an("toad")}.}
- -> hub

=== drink === // A drink
{
- has_bonus("refreshed"): // If the hero has already drunk on this journey
    > It is very good water. It looks for something left to do, and finds that it has been here already.
    A second drink adds nothing.
- wounded(): // If the hero is wounded
    > The cold goes down your throat and straight to where it hurts. Something there begins to knit, and does not stop when you lift your head.
    One card comes back now, and one at each exit for the rest of the journey.
- else: // If the hero is unhurt
    > It tastes of stone and snow. The cold settles under your ribs and stays there, in case it is wanted.
    One lost card will come back at each exit for the rest of the journey.
}
~ bonus("refreshed")
-> after_drinking

=== after_drinking === // What the drink brings
~ drunk = true
{ standing("giant-toad") and not roused: // If the giant toad is there
    ~ roused = true
    A hero whom it hits must also avoid being swallowed, which is death.
    {
    - spotted: // If it has been found
        > You have kept one eye on {the("giant-toad")}, so you are on your feet by the time {he("giant-toad")} jumps.
        -> fight("giant-toad")
    - searched: // If the hero has searched, and missed it
        ~ spotted = true
        > You never did trust those bushes, so you are on your feet when one of the boulders opens its mouth. It is {an("giant-toad")}.
        -> fight("giant-toad")
    - else: // If the hero has not searched
        ~ spotted = true
        > Your chin is still dripping when a piece of the shrubbery opens its mouth. {an("giant-toad")} is in the air, and you are where {he("giant-toad")} is coming down.
        -> ambush("giant-toad", "certain")
    }
}
-> hub

=== fill === // Carrying water
{ has("water") >= has("cup") + has("bucket"): // If only the flask is left to fill
    { breaks("flask"): // If it was not paid for
        > The flask fills, sighs, and comes apart at the seam. Your feet get all of it.
        -> hub
    }
}
~ give("water")
> You dip it full. The water lies perfectly still, however you walk, and does not spill a drop.
It is one drink, or a gift for {the("giant")} or {the("wizard")}.
-> hub

=== on_use(item) ===
{ item == "water": // Drinking drawn water here is still drinking
    -> after_drinking
}
-> hub

=== on_attack ===
{ target:
- "toad": // The normal toad
    > {the("toad")} watches you wind up. {he("toad")} has nowhere else to be.
- "giant-toad": // The giant toad
    ~ spotted = true
    ~ roused = true
    > {the("giant-toad")} gives up on the water, and heaves round to face you. Most of {him("giant-toad")} is mouth.
    A hero whom it hits must also avoid being swallowed, which is death.
}
-> fight(target)

=== after_fight(who, how) ===
{ who == "giant-toad": // After fighting the giant toad
    ~ spotted = true
    ~ roused = true
}
{
- how == "fled" or how == "feared": // If the hero escaped
    > You go through the bushes without looking for a gap. Behind you, the water runs on as if nothing had happened.
    -> leave
- who == "toad" and how == "won": // If the normal toad dropped
    > {the("toad")} lies belly up on the stone, still breathing. It was not much of a battle.
    No harm is done unless the hero kills it.
- who == "toad" and how == "killed": // If the normal toad was killed
    ~ bonus("jinxed")
    ~ remember("killed-toad", "night")
    > The water stops, for about as long as it takes to write down a name. When it starts again you bite your tongue, and a button drops off your shirt.
- who == "giant-toad" and how == "won": // If the giant toad dropped
    > {the("giant-toad")} sags, belches, and brings up somebody's hat. You have {place("fountain")} to yourself.
}
-> hub

=== function vessels() ===
~ return has("cup") + has("bucket") + has("flask")

=== function put_off() ===
~ return not drunk and (omen == "skull" or (spotted and not roused and standing("giant-toad")))

=== notes ===
What is going on: {place("fountain")} is the one free gift in the dream, offered to someone who has learned to trust nothing. A drink returns a card now and another at every exit for the journey, so it is worth taking even unhurt.
Play it: Be a little too pleasant about the water. Mention the bushes in the same voice whether or not anything is in them, and never say whether a search succeeded.
Other shapes: A village pump, a spring in a rock, a font in a roofless chapel, a teapot that is always hot.
If they stall: Dithering is hesitating, so offer a look at the water. If they carry a cup or a bucket, have it knock against the rim.
-> DONE

=== notes_toad === // Notes on the normal toad
The normal toad: It is there to be suspected, above all by a player who has heard about the other one. Knocking it out costs nothing. Killing it is -1 to actions for the journey.
Play it: Describe it once more than it deserves. It may be a snail, a newt, or a sparrow having a bath.
-> DONE

=== notes_giant_toad === // Notes on the giant toad
The giant toad: It hunts drinkers, and lets a hero look, fill a cup or walk away. Any search of the bushes, even a failed one, takes away its free attack. The drink does its work before the blow lands.
Play it: Give nothing away until the player has said that they swallow. It may be a crocodile, a great pike, or the stone lion that the water comes out of.
-> DONE
