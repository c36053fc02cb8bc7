// The other thing that the weir can drown. A bull, and a second riddle.
INCLUDE rules.ink
INCLUDE town.ink

VAR inside = false

{ recall("barley-in"):
    -> pass_through
}
~ remember("saw-meadow", "night")
-> an_hour_passes ->
> Acres of ripe barley lie under the flood bank, as low and flat as a dish. It is all the bread that the town will have this winter. In the bank is a wooden gate, and the gate is weeping.
>> Here is the town's whole winter, standing in one gold field, a good deal lower than the lake. There is a gate in the flood bank. Water is coming through the keyhole.
>> The barley is still standing.
> The reapers have turned out, and are mowing the cart track, beautifully, six feet from the crop. Their tongues are hanging out. Each time that they pass a stone jar under the wagon, all their heads turn.
>> A line of sleeping reapers goes by, in perfect time, cutting the road. Their lips are white with dust. There is a corked jar in the shade of the wagon, and they lean toward it as they pass, like barley.
>> The reapers have nearly worn through the track.
{ recall("bull-gone"): // If the bull has been dealt with
    ~ inside = true
    -> hub
}
~ appear("bull")
> The only gateway is full of bull. He wears last year's rosette, which is for second place, and he is pawing the ground in his sleep. He is having it out with the judges.
>> The one gap in the hedge has been stopped with something white, which breathes out. It is a bull, in a blue rosette. He came second at the county show, and in his sleep he is going over it all again.
>> {the("bull")} is still in the gateway.
The heroes must get past him to do anything about the barley.
-> hub

=== hub ===
{
- not inside and standing("bull"): // While the bull bars the way
    <- the_bull
- not settled: // In the field
    <- the_reapers
- else: // When the barley is in
    <- with_foreman
}
<- anywhere
-> DONE

=== the_bull === // Getting past the bull
+ [Walk round him like a judge, and award him first prize # action: challenging Presence # seems: tempting]
    { outcome == success:
        ~ mark_deed("judged-bull")
        > {hero()} feels a hock, consults a dock leaf, and announces that there has been a mistake. A tear runs down {the("bull")}'s nose. He sets off on a lap of honour, toward the next county.
        >> {hero()} walks round him twice, says "Remarkable," and pins a poppy over the rosette. All the injury goes out of {the("bull")}'s back. He trots away to tell his mother.
        >> {hero()} gives him first prize.
        -> gone
    }
    > {hero()} is doing well, until the words "very nearly".
    >> {hero()} praises the chest, the legs and the tail, and says that it was a very strong year.
    >> He has heard that before.
    -> charge
+ [Take him by the horns, and back him out # action: daunting Strength]
    { outcome == success:
        ~ mark_deed("turned-bull")
        > For a while nothing moves but the ground under {hero()}'s heels. Then {the("bull")} takes one step back, and another, and sits down in the ditch like a man who has had news.
        >> {hero()} takes a horn in each hand, and wheels him backward like a barrow of bricks. Parked in the nettles, {the("bull")} dreams that he has been disqualified.
        >> {hero()} backs him out.
        -> gone
    }
    > The horns are easy to take hold of. It is less clear how one stops.
    >> {hero()} gets a firm grip, and shortly afterward a fine view of the county.
    >> He shakes you off.
    -> charge
+ [Go through the thorn hedge instead]
    -> test_all("challenging Endurance") ->
    { outcome == success:
        > You go in backward with your coats over your heads, and come out with most of what you had.
    - else:
        > The hedge was laid to stop a bull. You get through it a little at a time, in strips.
        -> wound_all(3) ->
    }
    > Hearing something rude behind him, {the("bull")} charges off the other way.
    -> gone

=== charge === // The bull charges
> {the("bull")} has found a judge at last. He comes on with his eyes shut, like a barn falling over.
>> The great head goes down. The decision is about to be appealed.
>> He comes again.
-> fight("bull")

=== gone === // The gateway is clear
~ inside = true
~ vanish("bull")
~ remember("bull-gone", "night")
Now for the barley. Ask the players what a reaper is listening for. Steering them through it asleep will cost an hour.
-> hub

=== the_reapers === // Getting the barley in
+ [Draw the cork from the jar # note: only if a player thinks of it # player: See what is in the stone jar # noticed: {puzzled and recall("heard-rule")}]
    -> cork
* (puzzled) [Think what you would be listening for, in their place # action: challenging Reason # seems: tempting # player: Put yourself in the reapers' place]
    { outcome == success:
        > Hours of dust, and chaff down your neck. {hero()} tries to swallow, and is suddenly looking at the jar as well.
        >> {hero()} walks a few yards in the line, breathing what they breathe. After that there is only one sound in the world worth hearing, and it is in the neck of that jar.
        >> They are listening for the cork.
        -> cork
    }
    > {hero()} tries a dinner gong, a skylark and the farmer's voice. At the last of these, they mow a little slower.
    >> {hero()} calls out "Rain!" and then "Rabbit!" The reapers only lick their lips.
    >> They mow on.
    They may still guess.
    -> hub
+ [Steer them into the barley, and cart it yourselves # seems: {puzzled:tempting|rash} # note: it costs an hour # player: Spend an hour steering them through the barley]
    > You take the leader by the shoulders and aim him at the crop. At the end of each row somebody has to run round in front of all those scythes, and turn them.
    -> test_all("challenging Agility") ->
    { outcome == failure:
        > You learn to jump, but not at once.
        -> wound_all(2) ->
    }
    ~ mark_deed("reaped")
    -> an_hour_passes ->
    -> carted

=== cork === // The cork
~ mark_deed("drew-cork")
> The cork says, quite softly, "Tock."
>> {hero()} works a thumb under the cork. It squeaks, and then it pops.
>> Tock.
> The reapers are standing round {hero()} with their mugs out. Then they see the sky, and the gate, and what they have been mowing. You never saw barley come down so fast: it seems to faint.
>> Every eye in the field is open. The foreman looks at the jar, and at the weeping gate, and makes the hardest decision of his life. "After," he says, and they go through that barley like a razor.
>> The reapers wake, and the barley falls.
-> carted

=== carted === // The barley is in
~ settled = true
~ remember("barley-in", "night")
~ scenery("cut")
> The red wagon groans up to the barn on the knoll, with enough on it to see the town through, thinly. The reapers drop in a row on the grass.
>> The last sheaf goes on, and you all put a shoulder to the wagon as far as the barn. It is not the whole crop, but it is above the water. One after another the reapers topple over on the knoll.
>> The barley is in the barn.
~ cue("foreman")
-> hub

=== with_foreman === // With the foreman
* [Ask the foreman what the water would do here # seems: tempting]
    > "Now? Spoil the gleaning, and sour the ground a year or two," he says, from under his hat. "It'd be short commons, but nobody'd starve. Take the jar. You look as if you're going somewhere."
    >> The hat considers. "Let it come. We'd get two bad crops after, and be sick of turnips, but we'd all be here to say so." A boot pushes the cider toward you. "Your need's greater. I never said that before."
    >> "Nobody'd starve now. Take the jar."
    ~ give("cider")
    The cider gives one hero two cards back, and adds 1 to their actions at that site.
* [Ask him about {the("keeper")} # seems: tempting]
    ~ remember("keeper-clue", "night")
    > "She lay down under that hedge one harvest, and we cut all round her, singing. Never stirred. Then young Perkin hung his wet shirt on the branch, over a tin plate, and she rose up and hit him with a rake."
    >> "Slept through the threshing, once, on the threshing floor. We had to work round. Then somebody left the spigot loose on the cider, three barns off, and she'd got a cup under it before the second drop."
    >> "A wet shirt over a tin plate woke her."
- -> hub

=== on_attack ===
{ target == "bull":
    -> charge
}
-> stay_your_hand

=== after_fight(who, how) ===
{
- who != "bull" or inside:
    -> hub
- how == "fled" or how == "feared": // If the heroes ran
    > You go up a willow. {the("bull")} thunders underneath, and keeps going, after a judge whom only he can see. He has left the gateway open.
- how != "calmed": // If he was felled
    ~ mark_deed("beat-bull")
    > {the("bull")} kneels, considers, and rolls over in the ditch. Second again.
    >> With a long sigh {the("bull")} folds up, front end first. He would like it noted that there were more of you.
    >> Down goes {the("bull")}.
}
-> gone

=== on_leave ===
{ not settled: // If the barley still stands
    > Behind you the scythes go on, swish, swish, through nothing at all.
    >> You leave it standing.
}
-> move_on ->
> A plank walk runs along the ditch to {place("lane")}. The tithe road goes straight to the back door of {place("hall")}, and the church path winds up to {place("belfry")}.
>> You pick the barley out of your collars. The ditch leads to {place("lane")}, the good road to {place("hall")}, and a thread of a path to {place("belfry")}.
>> The same three ways lead out.
> Play 1 or 2 for Eel Lane, 3 to 5 for the Guildhall, and 6 or more for the belfry.
-> leave

=== notes ===
What is going on: If the meadow gate of the weir is opened, this field goes under. Getting the barley in now turns a famine into a lean year.
The riddle: The reapers are listening for the cork to come out of the cider jar. Take any answer about the jar, drink or dinner time.
Play the foreman: Flat on his back, with a hat on his face. If he was never woken, it makes no difference to his manner.
If they stall: The gate in the bank spits out a nail.
-> DONE

=== notes_bull ===
Play him: As a disappointed artist. Running away works well: he overshoots, and the gateway is clear.
-> DONE
