INCLUDE rules.ink
-> DONE

=== briefing === // Your briefing
The secret: Nobody escapes from this dungeon on foot. Each hero lies asleep on a cot while {the("master")} sends them a dream of escaping, and the only real way out is to find {place("crystal-ball")} inside it and beg. Do not say "dream" until the end. The TV will not.
A journey: A hero opens a way out of the cell and wanders from site to site. To leave one, the player plays a card: its value picks the next site, and who is waiting there. Most journeys come round to the cell again. Let the players work out why.
Your part: Read the boxed text aloud, and ask "What do you do?" Pick the choice nearest to the answer, and then the card that the player names. The sums, wounds and bonuses are kept for you. Never read the choices out, and never tell a target.
Keep cutting: Each hero is alone, so the others are waiting. Cut whenever a hero leaves a site, and now and then in mid-fight, at the worst possible moment. Every scene keeps its place.
Death is a setback: A hero who dies wakes in the cell, healed, with 1 less Spirit and 1 less Reason. Only at 0 is it real. Several things out there cannot be beaten, and the console will warn you; make running away sound wise.
When they surprise you: Say yes, and open Something else. Any action, any wound, any gift, any site. Whatever you do can be undone.
The ending: A hero who wakes {place("crystal-ball")} and pleads well goes free. When the evening runs short, call dawn: everyone left gets one last plea. Then tell them the truth, and read the epilogues.
-> DONE

=== prologue === // The prologue
> They took you at the foot of the tower, and they were polite about it. They took your weapons, your packs and your boots, and wrote each thing down.
> You were led below by different stairs. Somebody gave you a cup of something warm, and mentioned that {the("master")} hears every prisoner's case, sooner or later.
> Then a door closed. You have been listening ever since, and you cannot hear the others.
-> DONE

=== reveal === // Telling them the truth
> The dust on the floor of your cell has one set of footprints in it, and they lead from the door to the cot. The grates are rusted solid. No stone is loose.
> You drank what was in the cup, and you lay down, and you have not moved since. Every step of it was a dream, and {the("master")} was watching.
-> DONE

=== epilogue(how) === // Epilogues
{ how:
- "free": // A hero who was freed
    { shuffle:
    - > {hero()}, you wake to the sound of a key. The guard has brought your boots, your pack and the list, and wants it signed.
    - > {hero()}, your door is standing open, and by the look of the light it has been for some time. Outside it, in a neat row, is everything that was taken from you.
    - > {hero()}, somebody shakes you by the shoulder and says that there has been a decision. The stairs up are much shorter than the stairs down.
    }
    { deaths() > 0: // If they died on the way
        > At the gate you stop and feel yourself over for wounds. There are none, but you walk like someone who knows where they were.
    - else:
        > The gate is not even barred. On the far side of the bridge you catch yourself counting the milestones, to be sure that the numbers change.
    }
    > Somebody has given you the charge sheet to keep: "{past("crime")}." It folds up very small. You think you might go and see {past("friend")}.
- "dead": // A hero who really died
    { losses_fade(): // If losses fade at dawn
        > The guard who brings {hero()}'s breakfast finds no breath and no pulse, and goes for a sheet. Then the sun reaches the grate. When he comes back, the porridge has been eaten.
    - else:
        > The guard who brings {hero()}'s breakfast stands a while in the doorway, and then carries it back upstairs. There is not a mark on the body.
        > Far away, {past("friend")} wakes early, with a place in mind, and cannot say why. {past("place")}. Somebody ought to go and tell them there.
    }
- else: // A hero still held at dawn
    > {hero()}, you wake on the cot, with cold feet and nothing in either hand. The door is where it should be, and it is locked.
    { recall("pleas") > 1: // If they had pleaded before
        > You have had your say more than once, and you are sure that the last time, {the("master")} hesitated.
    - else:
        > A slip has been pushed under it. "{past("crime")}," it says, and below that, "Still under consideration."
    }
    > Toward evening, somebody brings you a cup of something warm.
}
-> DONE

// rules.ink leads here, so Inky wants it.
=== after_fight(who, how) ===
-> DONE
