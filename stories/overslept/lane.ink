// A fight that can be avoided, and a riddle that saves an hour. The picture changes with the clock.
INCLUDE rules.ink
INCLUDE town.ink

VAR across = false

{ recall("lane-cleared"):
    -> pass_through
}
~ remember("saw-lane", "night")
-> an_hour_passes ->
{ hour() >= 9: // From nine
    ~ scenery("flooded")
    > {place("lane")} is the lowest street in town, and the river is in it up to the window sills. Beds are nosing out of the front doors with people in them. At the far end stands the weir, with a gate in it, pointing this way.
    >> You go down the steps to {place("lane")}, and run out of steps. The beds have floated out and are queueing along the street, with their owners tucked in. Over the last roof hangs the weir, and one of its gates.
    >> The water is at the sills, and the beds are out.
- else: // Before nine
    > {place("lane")} is the lowest street in town, and the river is already over the cobbles. People sit asleep on their doorsteps, mending nets. At the far end stands the weir, with a gate in it, pointing this way.
    >> Everything in town drains to {place("lane")}, and this morning it has. The eel catchers are asleep on their steps with their ankles in the river. The street ends at the foot of the weir, in a gate as tall as a house.
    >> The water is over the cobbles.
}
> Every door has a sum chalked on it, and the words BY FRIDAY. Every back window has a plank laid ready, to the high ground. "Thirty-one people," says {the("dilly")}, "and Gran. And it's Friday."
>> Somebody has been along with chalk, writing what each house owes, and FRIDAY, underlined. From the back windows, well-worn planks lead up the bank. "That's today," says {the("dilly")}. "There's thirty-two live here, with Gran."
>> The sums are still on the doors.
{ recall("pike-gone"): // If the pike has been dealt with
    ~ across = true
    -> hub
}
~ appear("pike")
> Down the deep gutter in the middle of the street comes something as long as a punt, with a lifetime of fish hooks in its lip. "That's {the("pike")}," {the("dilly")} whispers. "Pike can't shut their eyes. She's been up all night, and she's livid."
>> A log is coming up the street, against the current, jingling. The jingle is old fish hooks. "Oh, no," says {the("dilly")}. "It's {the("pike")}. A pike's got no eyelids, so she's the only one who hasn't had a nice sleep."
>> {the("pike")} has waited for you.
The pike is between the heroes and the doors. Warn them that she could take a leg off.
-> hub

=== hub ===
{
- not across and standing("pike"): // While the pike bars the way
    <- the_pike
- not settled: // Once they can reach the doors
    <- the_doors
- else: // When the Lane is empty
    <- with_gran
}
<- anywhere
-> DONE

=== the_pike === // Getting past the pike
+ [Cross by the washing lines # action: challenging Agility # seems: tempting]
    { outcome == success:
        > {hero()} goes over hand over hand, through a number of shirts, and tips a whole trap of eels down the far drain. {the("pike")} follows them out like a lady leaving a bad party.
        >> {hero()} crosses by way of two sheets and a petticoat, and kicks a basket of eels over the far wall. After a moment's struggle with her dignity, {the("pike")} goes after them.
        >> {hero()} gets across, and lures her off.
        -> gone
    }
    > The line holds. The drawers that {hero()} has taken hold of do not.
    >> Halfway over, {hero()} finds out how much {place("lane")} can afford to spend on string.
    >> Down again.
    -> ducking ->
    -> fight("pike")
+ [Kneel, keep still, and offer to take out the hooks # action: daunting Spirit]
    { outcome == success:
        ~ remember("pike-friend", "night")
        ~ mark_deed("unhooked-pike")
        > The jaws open round {hero()}'s arm, and stay open. There are twenty-three hooks. When the last is out she lies a moment, trying how it feels, and takes a long look at {hero()} before she sinks.
        >> {hero()} waits, up to the chin in cold water, until a great grey lip is laid on one knee. Twenty-three hooks come out, some of them antiques. She closes her mouth, for the first time in years, and slides away.
        >> {hero()} takes out twenty-three hooks.
        She will repay this, if anyone goes into the water at the weir.
        -> gone
    }
    > It is going well until {hero()} thinks about the teeth. She feels the thought go by.
    >> The first hook comes out sweetly. The second turns out to be a tooth.
    >> She is not in the mood.
    -> fight("pike")
+ {has("peppercake")} [Throw her a peppercake]
    ~ take("peppercake")
    > She takes it like a letter. There is a pause. Then she leaves {place("lane")} in a dead straight line, mostly above the water.
    -> gone
+ [Wade in and fight # seems: rash]
    -> on_attack

=== gone === // The way is clear
~ across = true
~ vanish("pike")
~ remember("pike-gone", "night")
Now for the sleepers. Ask the players what this street is listening for. Carrying everyone out will cost an hour.
-> hub

=== the_doors === // Clearing the Lane
+ [Knock like the rent collector # note: only if a player thinks of it # player: Knock as if you had come about Friday # noticed: {puzzled and recall("heard-rule")}]
    -> rent
* (puzzled) [Read the street for what it dreads # action: challenging Perception # seems: tempting # player: Study the street for a way to wake it]
    { outcome == success:
        > Each door has one small dent, at the height of a cane. {hero()} looks from the dents to the chalk, and from the chalk to the planks. Whoever comes for the rent has a knock of his own.
        >> The paint is worn off every door in the same spot, as if by the knob of a stick. Money owing, a way out at the back, and Friday: {hero()} knows just whose knock they are all waiting for.
        >> They are listening for the rent collector.
        -> rent
    }
    > {hero()} tries "Fire," "Flood" and "Free beer." Somebody says that it is very kind, but they have no change.
    >> {hero()} cries that the dam is going, and then that the eels are in. One man says, "Tell him I'm out," and sleeps on.
    >> Nothing that {hero()} shouts is any use.
    They may still guess.
    -> hub
+ [Carry them all up the steps # seems: {puzzled:tempting|rash} # note: it costs an hour # player: Spend an hour carrying them all up the steps]
    > There is nothing for it but piggyback. Nobody in {place("lane")} weighs much, which you find that you mind.
    -> test_all("challenging Endurance") ->
    { outcome == failure:
        > By the twentieth trip your knees are going, and you take the last of the steps on them.
        -> wound_all(2) ->
    }
    ~ mark_deed("carried-lane")
    -> an_hour_passes ->
    > You lay them in rows in the churchyard, with a note to say that they are not dead. The last is {the("dilly")}'s gran, who has brought her own chair.
    -> cleared

=== rent === // The rent
~ remember("lane-awake", "night")
~ mark_deed("knocked")
> {hero()} gives three dry little raps, and a cough.
>> {hero()} taps a door with something hard, and is heard to turn over the page of a small book.
>> {hero()} knocks for the rent.
> It takes eleven seconds. Thirty-two people go out of the back windows and up the planks, wide awake, carrying the clocks. {the("dilly")}'s gran is first, and she is eighty.
>> Sixteen back windows go up like one. By the time you have lowered your hand the whole street is on the hill, broad awake, being out. {the("dilly")}'s gran has brought the mangle.
>> The Lane is out of its back windows.
-> cleared

=== cleared === // The Lane is empty
~ settled = true
~ remember("lane-cleared", "night")
~ cue("gran")
-> hub

=== with_gran === // With Dilly's gran
* [Ask Gran about {the("keeper")} # seems: tempting]
    ~ remember("keeper-clue", "night")
    { recall("lane-awake"): // If she is awake
        > "Nan Caulk? We used to skip to her." And Gran does, a little, sitting down.
        >> "There's a rhyme about her," says Gran. "I made it up, and she's not spoken to me since."
        >> Gran knows a rhyme.
    - else:
        > Gran does not wake, but her feet begin to go. It is a skipping rhyme.
    }
    > "Thunder can't and trumpets won't, Nan Caulk goes sleeping on. What's the size of a barleycorn, and knocks but once, and's gone?"
    >> "Bang the drum and Nan lies dumb, ring the bell, she'll snore. What hangs its head, and falls from bed, and taps upon the floor?"
    >> "What knocks but once, and's gone?"
* [Ask whether the houses could be spared # seems: tempting # player: Ask Gran what it would mean to lose the houses]
    > "They're damp, and they lean, and they aren't even ours," says Gran. "I was born in that one. If they go, nobody will build us any more."
    >> "Spared? They want pulling down," says Gran. "Sixty years I've been saying so, in that kitchen." Her jaw works. "There's nowhere else would have us, you know."
    >> "Nobody will build us any more," says Gran.
    > She feels for {the("dilly")}'s hand, and finds wool. "Mittens, girl? You never had a chilblain in your life."
    >> Her nose wrinkles. "Who's that smells of lavender? And what's that child doing in wool, in August? She only covers up what she's been at."
    >> Gran wonders about the mittens.
    ~ remember("dilly-clue", "night")
* {has("takings")} [Leave the bag of tolls, for the rent # seems: tempting]
    ~ take("takings")
    ~ remember("rent-paid", "night")
    ~ mark_deed("paid-rent")
    ~ bonus("blessed")
    > Gran weighs it in one hand, and does not ask. It goes somewhere under her shawl. "May you never be found out," she says, and it feels like being knighted.
- -> hub

=== on_attack ===
{ target == "dilly":
    -> stay_your_hand
}
> {the("pike")} comes up the street to meet you, with a wave on either side.
>> She turns, and comes again.
-> fight("pike")

=== after_fight(who, how) ===
{
- who != "pike" or across:
    -> hub
- how == "fled" or how == "feared": // If the heroes ran
    > You reach the steps. {the("pike")} bites a piece out of the bottom one, and backs off to see whether you would care to try again.
    >> You make the steps again.
    They may try another way past her, or leave the Lane to its luck.
    -> hub
- how == "calmed": // If you called it off
    -> gone
}
~ mark_deed("beat-pike")
> {the("pike")} rolls over, and drifts away down the drain with her eye still open. It is the first rest that she has had.
>> With a last slap that wets the bedroom windows, {the("pike")} turns up her white waistcoat, and the current shows her out.
>> The current takes {the("pike")} away.
-> gone

=== on_leave ===
{ not settled: // If the sleepers are still here
    > {the("dilly")} looks back at number nine until the corner takes it away.
    >> You leave them again.
}
-> move_on ->
> A plank walk leads out to {place("meadow")}. The steps climb to {place("market")}, and go on, getting cleaner, to {place("hall")}.
>> You wring out what you can. Duckboards go off through the reeds to {place("meadow")}; halfway up the steps is {place("market")}, and at the dry end, {place("hall")}.
>> The steps are where they were.
> Play 1 to 3 for the meadow, 4 to 6 for the square, and 7 or more for the Guildhall.
-> leave

=== notes ===
What is going on: If the town gate of the weir is opened, this street is swept away. Emptying it now makes that a loss of houses and not of lives.
The riddle: They are listening for the rent collector. The chalked sums, the planks and Friday are the clues. Take any answer about rent, debts or bailiffs.
Play Gran: Unimpressed. If she was carried out, she says it all in her sleep. The answer to her rhyme is a drip.
If they stall: A cradle floats by, and {the("pike")} turns to look at it. It holds only the cat.
-> DONE

=== notes_pike ===
Play her: As a duchess with toothache. She can kill a small party that stands its ground, so remind them of the steps.
-> DONE
