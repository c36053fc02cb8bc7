INCLUDE rules.ink

VAR chained = true
VAR mood = "neutral"
VAR wronged = false
VAR provoked = false
VAR fifth_hole = false
VAR asked = false
VAR gifted = false

{ aura:
- "white": // On a white aura, 1 to 3
    ~ mood = "friendly"
- "black": // On a black aura, 7 to 10
    ~ mood = "hostile"
}
~ appear("giant")
{ telling:
- 1:
    > {place("prisoner")} is your own, built for someone ten times your size. The cup would do for a bath. Four ragged openings gape in the walls, and in the middle of the floor, in chains, sits {an("giant")}.
- 2:
    > You come out in {place("prisoner")}, at the foot of a wall that goes up into the dark. What you took for a heap of sacks breathes in, and a chain as thick as your leg slides over the floor. {an("giant")} is watching you, and behind {him("giant")} are four black holes in the stone.
- else:
    > The scratches on the wall of {place("prisoner")} are in groups of five, and each is longer than you are. {an("giant")} is adding another with {his("giant")} thumbnail. {his("giant")} chain stops just short of the four openings around the room, and ends in a padlock like a bread oven.
}
{ returns > 0: // On a return
    { recall("freed-giant"): // If the hero has freed him before
        > The padlock you opened is shut again. {he("giant")} looks at you as if {he("giant")} almost remembers.
    - else:
        > {he("giant")} has grown since you last saw {him("giant")}, and the chain has grown to match.
    }
}
{ mood:
- "friendly": // On a white aura, 1 to 3
    Once free he will be friendly, with or without a gift.
- "neutral": // On a red aura, 4 to 6
    Once free he will be neutral, but fruit or water would make him friendly.
- else: // On a black aura, 7 to 10
    Once free he will be hostile, but fruit or water would make him friendly.
}
-> hub

=== hub ===
+ {chained and standing("giant")} [Speak to him] // while he is chained
    > {&"Loose," says {the("giant")}, and dust sifts from the roof. {he("giant")} points at the padlock.|"First loose," says {the("giant")}. "Then talk."|{the("giant")} holds the padlock out toward you on {his("giant")} palm, and says nothing at all.}
+ {chained} [Pick the padlock # action: daunting Dexterity # seems: tempting] // while he is chained
    { outcome:
    - success:
        -> freed
    - else:
        > {&You are in the keyhole up to the shoulder when the last tumbler drops back.|The spring throws you out of the keyhole, smelling of oil.|You nearly have it. Above you, someone has been holding a very large breath.}
    }
+ {chained} [Break the lock or the chains # seems: rash] // while he is chained
    > You might as well hit the mountain. There are tooth marks in the iron from someone who tried harder.
    No force or spell harms them. The lock can only be picked.
+ {has("fruit") and open_to_gifts()} [Offer him fruit # anytime # seems: tempting] // with fruit, unless the hero attacked him
    ~ take("fruit")
    > {the("giant")} takes the fruit between two fingernails, and smells it for a long time before {he("giant")} eats it. "Outside," {he("giant")} says thickly.
    -> won_over
+ {has("water") and open_to_gifts()} [Offer him water # anytime # seems: tempting] // with water, unless the hero attacked him
    ~ take("water")
    > It is one drop, to {him("giant")}. {the("giant")} holds it on {his("giant")} tongue with {his("giant")} eyes shut, and {his("giant")} fists come undone.
    -> won_over
+ {will_talk() and not asked} [Ask about the openings # seems: tempting] // once he is free, and friendly or neutral
    ~ asked = true
    > {the("giant")} lies down and puts an arm into each opening, up to the shoulder. "Prickly," {he("giant")} reports. "Wet. Door. Round thing."
    { fifth_hole: // If he has made the fifth hole
        > {he("giant")} tries the new hole too. "Empty."
    }
+ {will_talk() and asked} [Ask him to fetch something out] // after asking
    > {he("giant")} gropes about with {his("giant")} tongue between {his("giant")} teeth, and brings out a closed fist. There is nothing in it. {he("giant")} seems as sorry as you are.
+ {asked} [Take the prickly opening] // after asking
    > You crawl in among twigs, and the twigs become branches.
    -> go("forest", 3)
+ {asked} [Take the wet opening] // after asking
    > The floor of the passage is damp, then wet, then running.
    -> go("fountain", 3)
+ {asked} [Take the opening with the door] // after asking
    > You grope forward until your feet find steps, and there is wind on your face.
    -> go("tower", 3)
+ {asked} [Take the opening with the round thing # seems: tempting] // after asking
    > The passage is perfectly straight, and there is a cold light at the end.
    -> go("crystal-ball", 3)
+ {asked and fifth_hole} [Take the empty fifth hole # seems: rash] // after asking, if he made it
    > You climb in alone. It gets smaller as you go, and more familiar.
    -> go("cell", 3)
+ {will_talk() and fifth_hole} [Go along with him] // if he is friendly
    > You follow {him("giant")} into the wall. {his("giant")} strides get longer and longer, and soon {he("giant")} is only a thudding, far ahead, and then not even that.
    -> leave
- -> hub

=== freed === // The padlock opens
~ chained = false
~ scenery("unchained")
~ remember("freed-giant", "night")
> The shackle swings open, and the chain pours off onto the floor with a noise like a falling belfry.
{
- not standing("giant"): // If he has been struck down
    > {he("giant")} does not stir.
- mood == "friendly": // If he is friendly
    -> makes_a_hole
- mood == "neutral": // If he is neutral
    > {the("giant")} rubs {his("giant")} ankle. {he("giant")} looks at you without thanks and without malice, and waits to see what you want.
    He lets the hero be, and will answer questions.
- else: // If he is hostile
    > {the("giant")} stands up, and up, and begins to laugh. "Stupid," {he("giant")} says fondly, and lifts {his("giant")} foot.
    Nobody can win this. Opening the range once gets away, and fruit or water would still turn him.
    -> fight("giant")
}
-> hub

=== won_over === // After a gift
~ gifted = true
~ mood = "friendly"
~ calm()
{ chained: // If he is still chained
    > Then {he("giant")} points at the padlock, quite gently.
    -> hub
}
-> makes_a_hole

=== makes_a_hole === // A friendly giant
~ fifth_hole = true
> {the("giant")} beams at you. {he("giant")} turns to the nearest wall, digs in {his("giant")} fingers, and tears out a fifth hole as easily as breaking bread. "Come too?"
Asking about the openings first is worth far more than going with him.
-> hub

=== on_attack ===
~ wronged = true
~ mood = "hostile"
> {the("giant")} looks at you, and then at {his("giant")} own hand, comparing sizes. The hand closes.
He fights to the death. Opening the range once gets away.
-> fight("giant")

=== on_cast ===
{ chained and outcome == success and spell != "heal" and target == "": // If a spell is aimed at the lock or the chains
    > The iron drinks the spell, and is not even warm.
    No spell harms lock or chains.
}
-> hub

=== on_leave ===
{ chained and standing("giant") and not provoked: // Leaving him in chains
    ~ provoked = true
    ~ range("melee")
    > {the("giant")} sees which way you are edging. {his("giant")} face crumples, and then it hardens, and the chain snaps taut as {he("giant")} lunges.
    He reaches only to melee range. One good run, an average action, and the hero is clear.
    -> fight("giant")
}
> You pick an opening, and duck inside.
-> leave

=== after_fight(who, how) ===
{ how:
- "fled": // If the hero escaped
    > A hand slaps the floor behind you, and the wind of it throws you through the nearest opening.
    -> leave
- "won": // If he dropped
    > {he("giant")} goes down, and the cup jumps on the far side of the room. The four openings are all yours, and there is nobody left to ask about them.
- "calmed": // If you ended the fight
    ~ provoked = true
    ~ wronged = false
    { mood == "hostile": // If he was hostile
        ~ mood = "neutral"
        He is neutral now.
    }
}
-> hub

=== function open_to_gifts() ===
~ return standing("giant") and not wronged and (mood != "friendly" or fighting() or (chained and not gifted))

=== function will_talk() ===
~ return not chained and standing("giant") and mood != "hostile"

=== notes ===
What is going on: {the("giant")} is the hero, as the dream sees them: strong, stuck, and no good at asking. This is the crossroads. Freed and questioned, he shows the short way to {place("crystal-ball")}, which he calls the round thing.
Play him: Slowly, in words of one syllable, with your voice as low as it will go. Give his clues with no hint of which is best.
Other shapes: A dragon in a muzzle, a bear in a pit, an enormous child tied to a bedpost.
If they stall: He rattles the padlock and says please. Once he is free, have him glance at the openings and flex his arm.
-> DONE
