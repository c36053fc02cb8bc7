INCLUDE rules.ink

VAR looked = false
VAR names_read = false
VAR shocks = 0
VAR ghoul_came = false
// The mourner is "unmet", "waiting", "chasing", "outpaced", "holding" or "done".
VAR errand = "unmet"

~ scenery("garden")
{ telling:
- 1:
    > You push through a hedge into a garden that has had its own way for years. Roses have pulled down their arches, and the grass is up to your belt. Here and there, something pale shows through it.
- 2:
    > The smell of lilies meets you at an iron gate. Inside is a garden run wild, all in long narrow beds, and whatever they are fed on agrees with them. Each bed has a lump of ivy at one end.
- else:
    > Poppies, foxgloves, yew trees that were once clipped into shapes: it is the most peaceful garden that you ever saw. The ground goes up and down in gentle humps. You stub your toe on something with a square corner.
}
{ returns > 0: // On a return
    { recall("own-grave"): // If the hero has seen their own grave
        > One patch, over by the wall, has come on wonderfully since you were here.
    - else:
        > The track that you trod through the weeds last time has come up in small white flowers.
    }
}
Call it a garden until they look; any glance will do, with no card.
-> hub

=== hub ===
+ {not looked and at_liberty()} [Look around # seems: tempting] // until they have seen what it is
    -> headstones ->
    > You pull aside some leaves, and there is a date under them. It is a headstone. So is the next thing, and the next, in rows, all the way across {place("graveyard")}.
    -> company
+ {not looked and at_liberty()} [Pick flowers, rest or stroll] // until they have seen what it is
    -> headstones ->
    > The best blooms are growing from a jar, and the jar is standing on a slab. You look up. Those are headstones, hundreds of them, and you have been making yourself at home in {place("graveyard")}.
    -> company
+ {looked and not names_read and at_liberty()} [Read the headstones # action: average Perception # seems: tempting] // once they have seen the stones, until it succeeds
    { outcome:
    - success:
        ~ names_read = true
        { has_foes(): // If the hero has ever beaten anyone
            > One row is newer than the rest, and you can put a face to every stone. {past("foes")}. Everyone you ever got the better of is here. The mason has left room at the end.
        - else:
            > One row is newer than the rest, and every stone in it is smooth. It has been set aside for all those you ever got the better of. The mason has left his chisel on the first, in case you should think of somebody.
        }
    - failure:
        > {&Lichen has eaten the names, and left only the word "beloved".|You trace a line of letters with your finger, and it is a snail's track.|These are strangers, or were.}
    - mishap:
        > You step back to read a tall one, and the ground is soft behind your heel.
        -> own_grave
    }
+ {mourner_is("waiting")} [Ask who has died] // while the mourner waits
    > {&"You were very close," says {the("mourner")}. "It is only a few steps."|"It was so sudden," says {the("mourner")}. "In some ways it still is."}
+ {mourner_is("waiting") or mourner_is("outpaced")} [Follow {the("mourner")}] // while it waits, or is kept off
    > {the("mourner")} goes ahead of you at a funeral pace, and stands aside at the end of a row.
    -> own_grave
+ {mourner_is("waiting")} [Refuse, or slip aside] // while it waits
    ~ errand = "chasing"
    > "Everyone feels that way," says {the("mourner")}, and comes toward you, straight through the brambles, much faster than {he("mourner")} seems to be walking.
+ {mourner_is("chasing") or mourner_is("outpaced")} [Keep out of its reach # action: average Agility (Agility) # seems: tempting] // once it gives chase
    { outcome:
    - success:
        ~ errand = "outpaced"
        > {&You put a thicket between you, and {the("mourner")} has to go round. For the moment, there is nothing between you and the gate.|You double back, and gain a few yards. {the("mourner")} is not getting tired.}
        The hero may move on now; if they stay, it tries again.
    - else:
        -> grabbed
    }
+ {mourner_is("chasing") or mourner_is("outpaced")} [Let it come # seems: rash] // once it gives chase
    -> grabbed
+ {mourner_is("holding")} [Break free # action: average Strength (Strength) # seems: tempting] // once it has hold; one try
    -> struggle ->
+ {mourner_is("holding")} [Stop struggling # seems: rash] // once it has hold
    -> dragged
+ {mourner_is("done")} [Speak to {the("mourner")}] // afterwards
    > {&{the("mourner")} has gone back to weeping, and does not seem to know that you are there.|"Please," says {the("mourner")}. "I have lost someone."}
- -> hub

=== headstones === // The garden is seen for what it is
~ looked = true
~ scenery("")
->->

=== company === // Whoever is here comes, at the first thing that the hero does
{
- mourner_is("unmet"): // On a 4 to 6
    -> mourner_comes
- lurking(): // On a 7 to 10
    -> ghoul_comes
}
-> hub

=== mourner_comes === // The mourner arrives
~ errand = "waiting"
~ appear("mourner")
> {an("mourner")} is standing in the path, very tall, and veiled to the ground. "Thank you for coming," {he("mourner")} says. "We could hardly have begun without you. This way."
It means no harm unless attacked, and then it kills.
-> hub

=== grabbed === // The mourner catches up
~ errand = "holding"
~ range("personal")
> Black cloth closes round you, smelling of wet earth. "There, there," says {the("mourner")}, and your heels leave the ground.
The grab takes no action, and the hero has one try at breaking it.
-> hub

=== struggle === // Trying to break free
{ outcome != success: // If they fail
    -> dragged
}
~ errand = "done"
~ range("melee")
> You twist, something rips, and you drop into the nettles. {the("mourner")} does not reach for you again. "Another day, then," {he("mourner")} says. "It is all paid for."
->->

=== dragged === // Dragged to the grave
~ range("melee")
> {the("mourner")} hauls you the length of the path, murmuring comforts, and sets you on your feet facing the wall.
-> own_grave

=== own_grave === // The shock
-> headstones ->
~ shocks += 1
~ remember("own-grave", "night")
{ errand != "unmet": // If the mourner has been met
    ~ errand = "done"
}
{ shocks == 1: // The first time in a visit
    > Here is a grave with the earth still wet. The stone says {hero()}, and under that, where the virtues usually go, it says, "{past("crime")}." The date is today's.
- else:
    > It is your own grave again. You are certain that it was on the other side of the path, and that it was filled in.
}
Failure costs 1 Spirit for good, and a mishap kills.
-> test_to("daunting Spirit", "Bear the sight of the grave") ->
{ outcome:
- success:
    > You put two fingers to your neck, and wait. There it is. Somebody has been premature.
- failure:
    > You read it again, and part of you believes it. That part lies down, and does not come with you when you step away.
    ~ lose("Spirit", 1)
- mishap:
    > It is cut in stone, so it must be so. Your heart stops.
    -> die
}
{ standing("mourner"): // If the mourner is here
    From now on {the("mourner")} leaves the hero be.
}
-> hub

=== ghoul_comes === // The ghoul springs
~ ghoul_came = true
> The crickets have stopped. The bushes grow very close to the path just here.
{the("ghoul")} is creeping up through them, and fights to kill.
-> ambush("ghoul", "sneaking")

=== on_attack ===
{ target:
- "mourner": // The mourner
    ~ errand = "done"
    > The weeping stops. "Very well," says {the("mourner")}. "It does seem a pity to waste the stone."
    It fights to kill, and few heroes can hurt it enough; running is wise.
- "ghoul": // The ghoul
    ~ ghoul_came = true
    > {the("ghoul")} drops what {he("ghoul")} was chewing. {he("ghoul")} is not used to food that comes to {him("ghoul")}.
}
-> fight(target)

=== on_cast ===
{ not fighting(): // Out of a fight, a spell brings whoever is here
    -> company
}
-> hub

=== on_use(item) ===
-> company

=== on_leave ===
{
- lurking(): // The ghoul does not let them go unmet
    > You make for the gate, and it is farther off than it looked.
    -> ghoul_comes
- mourner_is("unmet"): // Nor does the mourner
    > You turn to go, and have to stop short.
    -> mourner_comes
- mourner_is("waiting") or mourner_is("chasing"): // Walking away from the mourner is dodging it
    > You head for the gate. So does {the("mourner")}, by a shorter way. "But you have not seen it yet."
    -> test_to("average Agility (Agility)", "Reach the gate first") ->
    { outcome != success: // If it catches up
        -> grabbed
    }
    ~ errand = "outpaced"
    > You are through first, by the width of a sleeve. {the("mourner")} stops at the bars, and calls that it will be kept nice for you.
- mourner_is("holding"): // A hero who is held must break free first
    > You are going nowhere while {the("mourner")} has hold of you.
    -> test_to("average Strength (Strength)", "Break free") ->
    -> struggle ->
- not looked: // Leaving without ever looking
    > You let yourself out. It is odd that the gate of a garden should have its bolt on the outside.
- else:
    > You shut the gate behind you, and then go back and make sure of it.
}
-> leave

=== after_fight(who, how) ===
{ who == "mourner": // After fighting the mourner
    ~ errand = "done"
- else:
    ~ ghoul_came = true
}
{
- how == "fled" or how == "feared": // If the hero escaped
    > You take the wall at a run, and leave some skin on top of it. What lives in there stays in there.
    -> leave
- who == "mourner" and how == "won": // If the mourner dropped
    > The veils come down in a heap, and go on quietly sobbing.
- who == "ghoul" and how == "won": // If the ghoul dropped
    > {the("ghoul")} topples back into the bush that {he("ghoul")} came out of. The crickets take up where they left off.
}
-> hub

=== function mourner_is(stage) ===
~ return standing("mourner") and errand == stage

=== function at_liberty() ===
~ return not (mourner_is("chasing") or mourner_is("outpaced") or mourner_is("holding"))

=== function lurking() ===
~ return standing("ghoul") and not ghoul_came

=== notes ===
What is going on: {place("graveyard")} is where the dream keeps its accounts. Everyone the hero has beaten lies here, and there is a plot ready for the hero. On a 1 to 3 the stones are the only danger.
Play it: As a pleasant rest, until somebody looks. Read the names of the beaten slowly, and ask the player how one of them fell.
Other shapes: A barrow field under heather, an orchard with a name on every tree, a harbour full of sunken masts.
If they stall: A breeze lifts the ivy from a carved letter or two. After that, the gate creaks open; ask for a card.
-> DONE

=== notes_mourner === // Notes on the mourner
The mourner: It has arranged the hero's funeral, and only wants them to see it. Once they have, or have torn loose, it lets them be. Attacked, it is one of the deadliest things in the dream.
Play it: Hushed and kind, and never take no for an answer. It may be a sexton, a stone angel, or a widow whom the hero does not remember marrying.
-> DONE

=== notes_ghoul === // Notes on the ghoul
The ghoul: It springs at the first thing that the hero does, even leaving. One good blow may drop it, but each of its own can paralyse, and six minutes of that is death.
Play it: With no voice at all, only a smell and some patient breathing. It may be a black dog, a thing made of roots, or a gardener who has gone too long unpaid.
-> DONE
