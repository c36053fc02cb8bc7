// Three ways to do one thing, and the best evidence against Dilly.
INCLUDE rules.ink
INCLUDE town.ink

{ returns > 0:
    -> pass_through
}
~ remember("saw-mill", "night")
-> an_hour_passes ->
> You hear {place("mill")} before you see it. The wheel is going round like a mad thing, flour is blowing from every window, and the whole building is walking, an inch at a time, toward the river.
> Indoors, on a heap of sacks, with his head a foot from the screaming stones, {the("miller")} is smiling in his sleep.
> Something big and copper is jammed against the grating, bleeding violet. "Never mind that," shouts {the("dilly")}. "The wheel!"
There is one try at the wheel. It stops whatever the card, but a failure wrecks it.
-> hub

=== hub ===
{ not settled: // While the wheel turns
    <- the_wheel
- else: // Afterward
    <- with_miller
}
<- anywhere
-> DONE

=== the_wheel === // The wheel
+ [Throw your weight on the brake # action: challenging Strength # seems: tempting]
    { outcome == success:
        > The brake smokes, then sings, then bites. {hero()} holds it down until the wheel has dripped to a halt, and afterward has to be unbent from it.
        -> stopped
    }
    > The brake flings {hero()} through a shutter, and goes into the works itself.
    -> wound(3) ->
    -> wrecked
+ [Swing out on the sack hoist, and kick the hatch shut # action: challenging Agility]
    { outcome == success:
        > {hero()} sails out over the race, through a rainbow, and lands on the hatch with both heels. The wheel gulps, and runs down.
        -> stopped
    }
    > It is a lovely swing, and a yard short. {hero()} goes into the race, and the rope goes into the wheel.
    -> ducking ->
    -> wrecked

=== stopped === // The wheel is saved
~ mark_deed("stopped-wheel")
~ remember("mill-saved", "night")
-> silence

=== wrecked === // The wheel is wrecked
> Wooden teeth fly past for some time. The wheel steps off its axle, and lies down in the willows.
-> silence

=== silence === // The miller wakes
~ settled = true
~ appear("miller")
> It is perfectly quiet. "WHAT WAS THAT?" roars {the("miller")}, sitting up.
> "Thirty years I've slept by those stones," he says, when you have explained. "Noise is nothing. It's what you're listening for that wakes you, and I listen for them to stop."
~ cue("miller")
-> hub

=== with_miller === // With the miller
* [Ask how the weir works # seems: tempting]
    > He draws it in the flour. "Three gates. That one drowns the barley, and that one drowns {place("lane")}. The middle one goes down the river and hurts nobody, but only {the("keeper")} has the knack of it, and it's slow. No use after noon."
    { not has("crank"): // If they have no crank
        > "You'll want the crank. It's at {place("hall")}, being important."
    }
    { recall("mill-saved"): // If the wheel was saved
        ~ give("tallow")
        > He hands you a pot of tallow. "For the gears. That's for my wheel."
        The tallow makes every gate a degree easier to wind.
    - else:
        > "I'd give you tallow for the gears," he adds, looking at the willows, "but it was on that."
    }
* [Ask about {the("keeper")} # seems: tempting]
    ~ remember("keeper-clue", "night")
    > "Lives on top of all that roaring, and never hears it. Big water's honest, she says. It's the little water that brings a wall down. I poured her a cup of tea once, and she watched the spout for ten minutes after."
* [Haul the copper thing out of the race # action: challenging Strength # seems: tempting]
    ~ remember("dilly-clue", "night")
    { outcome:
    - success:
        ~ remember("pot-out", "night")
        ~ mark_deed("raised-pot")
        > It is a cauldron, with an inch of violet treacle in the bottom. {hero()} walks it up the bank, and the river begins to clear.
        From now on, falling in makes nobody Drowsy.
    - else:
        > It is a cauldron. It rolls over once, and takes {hero()} in with it.
        -> ducking ->
    }
    > On its side is stamped TOWER SCULLERY. There is a violet handprint by each handle, and neither is very big.
    { recall("dilly-told"): // If she has confessed
        > "That'll come out of my wages," says {the("dilly")}.
    - else:
        > {the("dilly")} has gone to look at some ducks.
    }
- -> hub

=== on_leave ===
{ not settled: // If they leave the wheel to turn
    > You are at the stile when the wheel passes you. In the hush that follows, a distant voice roars, "WHAT WAS THAT?"
}
-> move_on ->
> The towpath runs on down to {place("meadow")}. A cart road leads to {place("market")}, and a long flight of steps to {place("belfry")}.
Tell the players: 1 or 2 for the meadow, 3 to 5 for the square, and 6 or more for the belfry.
-> leave

=== on_attack ===
-> stay_your_hand

=== after_fight(who, how) ===
-> hub

=== notes ===
What is going on: The river is over its banks, and the mill is shaking itself to bits. {the("miller")} shows the rule: a sleeper wakes only for what they are listening for.
Play him: At the top of your voice. He has never had a conversation without the stones going.
What they should leave with: The three gates, and that the harmless one needs the keeper and must be opened before noon. If nobody asks, he tells them anyway.
The cauldron: It is the one that {the("dilly")} dropped. If a player looks at her hands, offer the choice about the mittens.
If they stall: A millstone comes out through the wall, and bowls away down the towpath.
-> DONE
