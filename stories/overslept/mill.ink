// Three ways to do one thing, and the best evidence against Dilly.
INCLUDE rules.ink
INCLUDE town.ink

{ returns > 0:
    -> pass_through
}
~ remember("saw-mill", "night")
-> an_hour_passes ->
> You hear {place("mill")} before you see it. The wheel is going round like a mad thing, flour is blowing from every window, and the whole building is walking, an inch at a time, toward the river.
>> It is snowing on the towpath, and the snow is flour. Round the bend, {place("mill")} has the whole flood under its wheel, and is shaking out its own nails like a wet dog.
>> The wheel is shaking {place("mill")} to bits.
> Indoors, on a heap of sacks, with his head a foot from the screaming stones, {the("miller")} is smiling in his sleep.
>> The millstones are throwing sparks. Between them and a wall that keeps coming and going lies {the("miller")}, having the best night of his life.
>> Beside the stones, {the("miller")} sleeps on.
> Something big and copper is jammed against the grating, bleeding violet. "Never mind that," shouts {the("dilly")}. "The wheel!"
>> A great copper belly is wallowing in the race, and the water is darkest violet just behind it. {the("dilly")} gets between you and the view. "The wheel!" she yells. "Look at the wheel!"
>> Something copper is stuck in the race.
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
        >> {hero()} hangs from the lever with both feet off the floor. The mill screams, argues, grumbles, and at last gives in, one paddle at a time.
        >> The brake holds.
        -> stopped
    }
    > The brake flings {hero()} through a shutter, and goes into the works itself.
    >> The lever goes down, thinks again, and puts {hero()} among the rafters. Then it snaps off, and the cogs eat it.
    >> The brake throws {hero()}, and breaks.
    -> wound(3) ->
    -> wrecked
+ [Swing out on the sack hoist, and kick the hatch shut # action: challenging Agility]
    { outcome == success:
        > {hero()} sails out over the race, through a rainbow, and lands on the hatch with both heels. The wheel gulps, and runs down.
        >> {hero()} goes out on the hook like a sack with ideas, and comes back boots first. The hatch slams. The wheel goes round twice more, looking for the river.
        >> The hatch slams shut.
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
>> There is a crunch that you feel in your own back teeth. The wheel climbs the bank, spins like a penny, and takes a long while to lie flat.
>> The wheel is wrecked.
-> silence

=== silence === // The miller wakes
~ settled = true
~ remember("heard-rule", "night")
~ appear("miller")
> It is perfectly quiet. "WHAT WAS THAT?" roars {the("miller")}, sitting up.
>> The last of the flour settles, without a sound. The door bursts open. "WHO'S MAKING ALL THAT HUSH?" bawls {the("miller")}.
>> The silence wakes {the("miller")}.
> "Thirty years I've slept by those stones," he says, when you have explained. "Noise is nothing. It's what you're listening for that wakes you, and I listen for them to stop."
>> "You could fire a cannon in there, and welcome," he tells you. "A body only wakes for the thing he's got an ear out for. With me, it's the stones stopping."
>> "It's what you listen for that wakes you."
~ cue("miller")
-> hub

=== with_miller === // With the miller
* (gates) [Ask how the weir works # seems: tempting]
    > He draws it in the flour. "Three gates. That one drowns the barley, and that one drowns {place("lane")}. The middle one goes down the river and hurts nobody, but only {the("keeper")} has the knack of it, and it's slow. No use after noon."
    >> He stands three scoops in a row. "Meadow gate: no barley. Town gate: no {place("lane")}. River gate, in the middle: no harm done. But it takes {the("keeper")} to coax it, and it drains so slow that you must start before noon."
    >> "Three gates. The middle one's harmless, with the keeper, before noon."
    { not has("crank"): // If they have no crank
        > "You'll want the crank. It's at {place("hall")}, being important."
        >> "And they'll none of them budge without the crank. Try {place("hall")}. They've got it on a cushion."
        >> "The crank's at {place("hall")}."
    }
    { recall("mill-saved"): // If the wheel was saved
        ~ give("tallow")
        > He hands you a pot of tallow. "For the gears. That's for my wheel."
        >> He pats his wheel, and then presses a pot of tallow on you. "Grease the gears. Don't let anybody spread it on bread."
        >> He gives you tallow for the gears.
        The tallow makes every gate a degree easier to wind.
    - else:
        > "I'd give you tallow for the gears," he adds, looking at the willows, "but it was on that."
    }
* [Ask about {the("keeper")} # seems: tempting]
    ~ remember("keeper-clue", "night")
    > "Lives on top of all that roaring, and never hears it. Big water's honest, she says. It's the little water that brings a wall down. I poured her a cup of tea once, and she watched the spout for ten minutes after."
    >> "I've shouted her awake, or tried, and I'm thought good at it. She doesn't hold with floods. A flood, she says, is only a thing that somebody didn't hear while it was still the size of a pea."
    >> "It's the little water that she minds."
* [Haul the copper thing out of the race # action: challenging Strength # seems: tempting]
    ~ remember("dilly-clue", "night")
    { outcome:
    - success:
        ~ remember("pot-out", "night")
        ~ mark_deed("raised-pot")
        > It is a cauldron, with an inch of violet treacle in the bottom. {hero()} walks it up the bank, and the river begins to clear.
        >> It comes up with a long, rude suck: a cauldron, still furred with violet. Once {hero()} has it on the grass, a streak of plain brown water opens in the river.
        >> {hero()} lands a cauldron.
        From now on, falling in makes nobody Drowsy.
    - else:
        > It is a cauldron. It rolls over once, and takes {hero()} in with it.
        >> {hero()} gets a good grip on what proves to be a cauldron. So does the river, and the river has had more practice.
        >> The cauldron pulls {hero()} in.
        -> ducking ->
    }
    > On its side is stamped TOWER SCULLERY. There is a violet handprint by each handle, and neither is very big.
    >> Round the rim it says RETURN TO TOWER SCULLERY. Whoever held it last has left ten violet fingermarks, and you could cover five of them with a biscuit.
    >> It is from the tower scullery, and the handprints are small.
    { recall("dilly-told"): // If she has confessed
        > "That'll come out of my wages," says {the("dilly")}.
    - else:
        > {the("dilly")} has gone to look at some ducks.
        >> "Lots of places have a tower," says {the("dilly")}.
        >> {the("dilly")} looks elsewhere.
    }
- -> hub

=== on_leave ===
{ not settled: // If they leave the wheel to turn
    > You are at the stile when the wheel passes you. In the hush that follows, a distant voice roars, "WHAT WAS THAT?"
}
{ settled and not with_miller.gates: // If nobody asked about the weir
    > "IF IT'S THE WEIR YOU'RE AFTER," {the("miller")} mentions, across two fields, "IT'S THE MIDDLE GATE THAT HURTS NOBODY. YOU'LL NEED THE KEEPER FOR THAT, AND BEFORE NOON."
}
-> move_on ->
> The towpath runs on down to {place("meadow")}. A cart road leads to {place("market")}, and a long flight of steps to {place("belfry")}.
>> You leave white footprints as far as the stile. From there it is downstream to {place("meadow")}, along the ruts to {place("market")}, or up and up to {place("belfry")}.
>> The ways lead to {place("meadow")}, {place("market")} and {place("belfry")}.
> Play 1 or 2 for the meadow, 3 to 5 for the square, and 6 or more for the belfry.
-> leave

=== on_attack ===
-> stay_your_hand

=== after_fight(who, how) ===
-> hub

=== notes ===
What is going on: The river is over its banks, and the mill is shaking itself to bits. {the("miller")} shows the rule: a sleeper wakes only for what they are listening for.
Play him: At the top of your voice. He has never had a conversation without the stones going.
What they should leave with: The three gates, and that the harmless one needs the keeper and must be opened before noon. If nobody asks, he shouts it after them.
The cauldron: It is the one that {the("dilly")} dropped. If a player looks at her hands, offer the choice about the mittens.
If they stall: A millstone comes out through the wall, and bowls away down the towpath.
-> DONE
