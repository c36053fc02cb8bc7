INCLUDE rules.ink

VAR indoors = false
VAR mood = "neutral"
VAR invited = false
VAR asked = false
VAR ordered_off = false

{ aura:
- "white": // On a white aura, 1 to 3
    ~ mood = "friendly"
- "black": // On a black aura, 7 to 10
    ~ mood = "hostile"
}
{ telling:
- 1:
    > {place("tower")} stands alone on a moor, bent a little at the top, as though it had heard something. One high window is lit. At the head of the steps is an oak door with a brass ring, worn bright by other people's hands.
- 2:
    > You wade uphill through heather and mist, and there is {place("tower")}. It is narrower at the bottom than at the top, and a turret hangs off one side with nothing under it. The only door is locked, but you can smell supper.
- else:
    > A path climbs past a dead tree and stops at the door of {place("tower")}, which has a knocker and a very large keyhole. Far overhead, a shadow crosses and recrosses a yellow window. When you stand still, so does the shadow.
}
{
- recall("fought-wizard"): // If the hero has fought here before
    > Since your last visit, somebody has put three more bolts on the door.
- returns > 0: // On any other return
    > There is a mat on the step now, with your name on it, misspelt.
}
Knocking, forcing the door and walking away all bring {the("wizard")}.
{ mood:
- "friendly": // On a white aura, 1 to 3
    He will be friendly, but even a try at forcing makes him hostile.
- "neutral": // On a red aura, 4 to 6
    He will be neutral, but even a try at forcing makes him hostile.
- else: // On a black aura, 7 to 10
    He will be hostile, whatever the hero does.
}
-> hub

=== hub ===
{ not indoors: // Outside
    <- at_the_door
}
{ indoors and standing("wizard"): // Indoors
    <- with_wizard
}
-> DONE

=== at_the_door === // At the door
+ [Knock, or call out # seems: tempting]
    > The echo comes back from behind you. The door is there too, shut, and you are on the warm side of it.
    -> inside
+ [Break the door down # action: daunting Strength # seems: rash]
    ~ mood = "hostile"
    { outcome:
    - success:
        > The door goes down flat, and you ride it in across a polished floor.
    - else:
        > The door does not even rattle. On your second run it opens by itself, and you arrive indoors at speed.
    }
    -> inside
+ [Pick the lock # action: daunting Dexterity # seems: rash]
    ~ mood = "hostile"
    { outcome:
    - success:
        > The lock turns sweetly. You slip in and ease the door shut, and behind you somebody coughs.
    - else:
        > You put your eye to the keyhole, and there is an eye in it already. It blinks, and you are indoors.
    }
    -> inside

=== inside === // The scene moves indoors
~ move_indoors()
{ not standing("wizard"): // If you have taken him out of the scene
    > A pot is simmering in a round room full of bottles. Nobody comes to stir it.
    -> hub
}
~ appear("wizard")
> The room is round, and much too wide. Brass planets wheel above a table, and {an("wizard")} is oiling one.
{ mood:
- "friendly": // If he is friendly: a white aura, 1 to 3
    > "Company! And with no boots on," {he("wizard")} says. "Come to the fire, and tell me what you want."
    Any explanation, or a request for directions, earns an invitation to {place("library")}.
- "neutral": // If he is neutral: a red aura, 4 to 6
    > {he("wizard")} looks at your bare feet, and then at your hands, in case you have brought {him("wizard")} anything. "I have had your sort before," {he("wizard")} says. "One good reason, and be quick."
    The hero has one try. Water from {place("fountain")} or fruit from {place("forest")} gives a trump bonus.
- else: // If he is hostile: a black aura, 7 to 10, or after any try at forcing the door
    > "No," {he("wizard")} says. "Not again. Not tonight."
    -> he_attacks
}
-> hub

=== with_wizard === // With the wizard
+ {welcoming()} [Explain what has happened # seems: tempting] // if he is friendly
    > "Locked up? Whatever for?" You repeat the charge: "{past("crime")}." {the("wizard")} tuts. "There will be a procedure. There always is, and somebody will have written it down."
    -> invitation
+ {welcoming()} [Ask for directions # seems: tempting] // if he is friendly
    > "Out? I never go, myself." {the("wizard")} consults the planets, and gives one of them a flick. "But you are not the first to ask, and one of them must have left notes."
    -> invitation
+ {welcoming()} [Ask for something else] // if he is friendly
    > {&"I had one of those," says {the("wizard")}, "but it got away. Now, what brings you here?"|{the("wizard")} hunts along a shelf, and comes back having forgotten what for. "Are you lost at all?" {he("wizard")} asks hopefully.}
+ {suspicious() and has("water")} [Talk him round, with a gift of water # action: average Presence (Spirit) with trump # seems: tempting] // if he is neutral; the gift is used up
    ~ take("water")
    > {the("wizard")} holds the water up to the firelight, and decants every drop into a bottle that was already labelled.
    -> his_answer
+ {suspicious() and has("fruit")} [Talk him round, with a gift of fruit # action: average Presence (Spirit) with trump # seems: tempting] // if he is neutral; the gift is used up
    ~ take("fruit")
    > {the("wizard")} weighs the fruit, sticks it on a spare arm among the planets, and watches it go round while you talk.
    -> his_answer
+ {suspicious()} [Talk him round with words alone # action: average Presence (Spirit) # seems: tempting] // if he is neutral
    > {the("wizard")} turns over a very small hourglass, and hears you to the last grain.
    -> his_answer
+ {invited and not asked} [Ask what is special there # seems: tempting] // once invited
    ~ asked = true
    ~ remember("told-of-book", "night")
    > {the("wizard")} lowers {his("wizard")} voice. "{the("master")}'s Eye. The only copy. Thin, grey, no title on the spine, and you will know it because the books on either side have frost on them. I have never opened it. I do not care to be looked at."
    { setting("search_eased_if_told"): // Unless the night is By the book
        For the rest of the night, finding it takes this hero average Perception instead of daunting.
    }
+ {invited} [Go up to {place("library")} # seems: tempting] // once invited
    > You climb the iron stair until it stops being iron and starts being shelves.
    -> go("library", 3)
+ {ordered_off} [Refuse to go # seems: rash] // once ordered off
    > "As you like," says {the("wizard")}, and takes {place("tower")} away instead.
    -> drift
- -> hub

=== his_answer === // What a neutral wizard says
{ outcome:
- success:
    > "Hm," {he("wizard")} says. "That is very nearly a reason."
    -> invitation
- failure:
    ~ ordered_off = true
    > "No. I have heard it before, and better told." Behind you the door swings open on the moor. "Out."
    He will not listen twice. Ask for a card to move on.
- mishap:
    > {he("wizard")} has gone very still. "That," {he("wizard")} says, "is exactly what the last one said."
    -> he_attacks
}
-> hub

=== invitation === // The invitation
~ invited = true
> {he("wizard")} points up a winding stair. "You had better try {place("library")}. It is nearly all rubbish. Nearly."
Lean on that last word, and wait. He tells of the book only if asked.
-> hub

=== he_attacks === // The wizard attacks
~ fall_out()
~ range("near missile")
> The floor runs out between you until {he("wizard")} is a stone's throw off, and every bottle on the shelves begins to hum.
He throws bolts until his points run out, and then closes in. He is frail, and one good blow may do it.
-> fight("wizard")

=== on_attack ===
~ move_indoors()
~ fall_out()
> "In my own house!" cries {the("wizard")}. {he("wizard")} drops the oil can, and sparks crawl out of {his("wizard")} sleeves.
-> fight("wizard")

=== on_cast ===
{ not indoors and spell != "heal" and not fighting(): // If a spell is cast outside
    A spell against the door counts as forcing it: pick either way of forcing, and rule the result.
}
-> hub

=== on_leave ===
{
- not indoors and standing("wizard"): // Walking away from the door
    > You turn your back and walk. The heather gets shorter, and flatter, and develops a fringe: it is a rug.
    -> inside
- invited and standing("wizard"): // Turning down the invitation
    > "Not a reader," says {the("wizard")} sadly, and holds the door. The moor has been changed for something else.
- indoors: // Otherwise, from indoors
    > You go out by the door. The steps lead down a good deal farther than they led up.
}
-> leave

=== after_fight(who, how) ===
~ move_indoors()
~ fall_out()
{
- how == "fled" or how == "feared": // If the hero escaped
    > You find the door by running into it. One last flash throws your shadow down the hill, and you follow it.
    -> leave
- how == "won": // If he dropped
    > The brass planets coast to a halt. The winding stair draws itself up into the ceiling, and that leaves the door.
    Only an invitation leads up from here. The hero leaves by card play.
- how == "calmed" and standing("wizard"): // If you ended the fight
    ~ mood = "neutral"
    ~ range("melee")
    > {the("wizard")} beats out a small fire on {his("wizard")} cuff. "Well," {he("wizard")} says. "Was there something?"
    He is neutral now, and will listen once.
}
-> hub

=== function move_indoors() ===
~ indoors = true
~ scenery("indoors")

=== function fall_out() ===
~ mood = "hostile"
~ invited = false
~ ordered_off = false
~ remember("fought-wizard", "night")

=== function welcoming() ===
~ return mood == "friendly" and not invited

=== function suspicious() ===
~ return mood == "neutral" and not invited and not ordered_off

=== notes ===
What is going on: {place("tower")} is the dream's copy of the place where the hero lies asleep, and {the("wizard")} is its doorkeeper, not its owner. He is a test of manners. Asking leads to {place("library")}, and from there to {place("crystal-ball")}; breaking in leads nowhere.
Play him: As someone interrupted. Keep your hands busy with something small, and look up only when the player says something true. If he is taken for {the("master")}, he is first flattered and then frightened.
Other shapes: A lighthouse and its keeper, a windmill and a witch, a customs house with one clerk on the night shift.
If they stall: Outside, it starts to rain, everywhere but on the doorstep. Indoors, he asks where they were hoping to get to.
-> DONE
