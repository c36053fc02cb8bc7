// What every site shares: the clock, the ways to the weir, and Dilly's secret.
// A site's variables last one visit, so whatever must outlast it is remembered.

VAR settled = false // set by a site once its danger is over, and there is time to talk

// The heroes set out at five.
=== function hour() ===
~ return 5 + recall("hours")

=== an_hour_passes === // The clock
~ remember("hours", "night")
{ hour():
- 6: // At six
    > Six o'clock strikes. In the hills, somebody is moving heavy furniture.
    >> The town clock strikes six, and seems embarrassed to have spoken. Thunder answers from the hills.
    >> Six strikes.
- 7: // At seven
    > Seven strikes, and not one shutter opens. The gutters have begun to run, though it has not rained here yet.
    >> Seven o'clock. The well beside you has filled to the brim, and its bucket is knocking to be let out.
    >> Seven strikes.
- 8: // At eight
    > Eight o'clock. A line of rats goes by, heading uphill. They are asleep too, and each has hold of the tail in front.
    >> The clock strikes eight. Every snail in Market Tarry is halfway up a wall, and still climbing.
    >> Eight strikes.
- 9: // At nine
    > Nine strikes. From up the valley comes a long, low creak, like a ship's. "The mist's lifting off the weir path," says {the("dilly")}. "We can go up whenever you say."
    >> Nine o'clock, and every puddle shivers at once. {the("dilly")} stands on one leg to see up the gorge. "There's the path! We could go up to the weir now, if we're ready. Are we ready?"
    >> Nine strikes, and the way to the weir is clear.
    From now on the heroes may go up to the weir, which takes an hour. The sooner they come, the more mistakes it will bear.
- 10: // At ten
    > Ten o'clock, and you feel the next creak through your boots. "It's an hour's climb," says {the("dilly")}. "Be quick here and go straight up, and we'll beat noon. One more stop, and we won't."
    >> Ten strikes, and a stone the size of a loaf drops out of the weir. {the("dilly")} counts inside her mittens. "An hour to get up there. This has to be the last place, and no dawdling, or noon gets there first."
    >> Ten strikes. It is an hour's climb, and the wall goes at noon.
    Make sure that they hear this. One more site, or one lost hour, and it will be too late to save everything.
- 11: // At eleven
    > Eleven strikes. The sun goes in, and all along the top of the weir there is a thin bright line, where the lake is looking over.
    >> Eleven o'clock. It has grown so dark that a sleeper comes out to light the lamps, and the weir has begun to hum.
    >> Eleven strikes.
    This is their last stop. Move on now leads to the weir.
- else: // At noon
    > The clock strikes twelve, and you count every stroke, hoping to be wrong.
}
->->

// A card has led back to a site where nothing is left to do. That costs no time.
=== pass_through === // Passing through
> You have been this way already. "Short cut," says {the("dilly")}, and takes you through a hen house.
>> {the("dilly")} sees where you are heading, tuts, and opens somebody's front door. You go out by the back, apologising to the beds.
>> This corner looks familiar. {the("dilly")} moves a loose plank in a fence, and you are somewhere else.
>> {the("dilly")} knows a way over the wash-house roof, and is not supposed to.
>> Another short cut.
{
- not recall("saw-hall"):
    -> go_to("hall")
- not recall("saw-belfry"):
    -> go_to("belfry")
- not recall("saw-lane"):
    -> go_to("lane")
- not recall("saw-market"):
    -> go_to("market")
- not recall("saw-mill"):
    -> go_to("mill")
}
-> go_to("meadow")

=== function ready() ===
~ return hour() == 10 and settled and has("crank")

=== function suspect() ===
~ return settled and recall("dilly-clue") and not recall("dilly-told")

// Each site in the town adds these to its hub.
=== anywhere === // At any site in the town
* {suspect()} [Ask {the("dilly")}, kindly, what is under the mittens # action: {eased("desperate", MIN(recall("dilly-clue"), 3))} Presence # note: wait until a player suspects her] // a degree easier for each clue, up to three
    ~ appear("dilly")
    { outcome:
    - success:
        > {hero()} asks, and then has the sense to wait. {the("dilly")} pulls off one mitten with her teeth. Her hand is violet to the wrist.
        >> {hero()} asks it while looking at something else. For a while there is only sniffing. Then a mitten drops on the ground, and the hand that was in it is as violet as a pansy.
        >> {the("dilly")} shows you a violet hand.
        -> confession ->
        > She blows her nose. "I'm glad it's out. Whatever needs doing up there, I'll do it."
        >> She wipes her eyes, which leaves a stripe. "I thought you'd shout. I'll do anything you like at the weir. I'm good at holes."
        >> She is glad to have it out.
        ~ remember("dilly-trusts", "night")
        ~ mark_deed("heard-dilly")
    - else:
        > "Chilblains," says {the("dilly")}, and puts her hands in her armpits. But her chin is going.
        >> {the("dilly")} opens her mouth, looks up at the tower, and shuts it again.
        >> "Hands," says {the("dilly")}. "What's under yours?"
        >> She shakes her head.
        They may ask again at the next site.
    }
    ~ vanish("dilly")
    -> hub
* {suspect()} [Pull the mittens off her # seems: rash]
    > They come away like the skins off two plums. Her hands are violet to the wrist, and she stands looking at them.
    -> confession ->
    > She takes the mittens back. From now on she walks a little way ahead of you.
    ~ mark_deed("shamed-dilly")
    -> hub
* {settled and wounded() and hour() < 10 and not recall("breakfast")} [Stop for breakfast, and see to your hurts # note: it costs an hour, and restores every hand # player: Stop an hour for breakfast, and see to your hurts]
    ~ remember("breakfast", "night")
    > In the nearest kitchen a man is frying his slippers. You take the pan away from him, and find the bacon. {the("dilly")} will not sit down, and eats hers at the window, in mittens.
    >> An inn has laid forty places, and served each with a candle. You find the bacon in the coal scuttle, and it deserves its name. {the("dilly")} eats standing up, watching the wall.
    >> You stop for bacon.
    -> each_hero(-> breakfast) ->
    -> an_hour_passes ->
    -> hub
+ {hour() == 9 or hour() == 10} [Leave the rest, and go up to the weir # seems: {ready():tempting|rash}] // at nine or ten
    -> go_to("weir")

=== breakfast ===
~ rest()
->->

=== confession === // Dilly's secret
~ remember("dilly-told", "night")
> "It's the dregs of the tower's sleeping draught. I'm to carry them down to the lime pit, and it's two hundred and twelve steps, and I'd been up since four. And there was the window."
>> "He brews it for the prisoners, to make them sleep, and I get the pot. It's meant to go in the lime pit, two hundred and twelve steps down. I got as far as the window, and thought, it's a big river."
>> "It was the tower's sleeping draught. I tipped it out of the window."
> "I only meant to tip it. But it was heavy, and the whole pot went. If they find out I'll lose my place, and my place is Gran's rent."
>> "Then the handles were slippy, and I hadn't got a pot any more. You can't tell. They'll turn me off, and it's my wages that keep the roof on Gran."
>> "If they find out, there goes Gran's rent."
->->

=== move_on === // Moving on
{ hour() >= 11: // From eleven, there is nowhere else to go
    > "No," says {the("dilly")}. "There's no more time. Run."
    >> {the("dilly")} has already picked up her skirts. "The weir," she says. "Now."
    >> There is only the weir.
    -> go_to("weir")
}
{ hour() >= 7 and not recall("dray"): // Once, from seven
    ~ remember("dray", "night")
    > You have hardly started when there is a rumble behind you. The brewer's man is making his deliveries, at the top of the hill, to a cellar that is not there. Here come ten barrels.
    >> Something is coming down the hill behind you, and it sloshes. At the top, the brewer's man stands by an empty dray, holding out the bill. Ten barrels have gone on ahead.
    >> Here come ten barrels.
    -> each_hero(-> barrels) ->
}
->->

=== barrels === // Each hero meets a barrel
-> test_to("challenging Agility", "Dodge the barrels") ->
{ outcome == success:
    > {hero()} jumps, and the best bitter goes by underneath.
    >> {hero()} steps into a doorway, and raises a hat to the stout.
    >> {hero()} runs along the top of one for a little way, and gets off.
    >> Two barrels make for {hero()}, and get each other.
    >> {hero()} lies down flat, and a firkin clears the obstacle in style.
    >> {hero()} turns sideways, and is thinner than anyone had supposed.
    >> {hero()} is missed.
- else:
    > {hero()} avoids nine of them.
    >> {hero()} is struck by the mild, and finds the name misleading.
    >> {hero()} snatches {the("dilly")} out of the way, and so is in it.
    >> A very small keg, coming last, takes {hero()} behind the knees.
    >> {hero()} holds up a hand, with great authority. It is a barrel.
    >> {hero()} goes the next forty yards with the porter, taking turns on top.
    >> {hero()} is bowled over.
    -> wound(3) ->
}
->->

=== ducking === // A hero falls in the river
{ recall("pot-out"): // Once the cauldron is out
    > The water is nearly clean now, and merely freezing.
    >> It is only wet.
- else:
    > The water is as warm as a bed that somebody has just got out of. {hero()} climbs out yawning, and cannot stop.
    >> {hero()} swallows a mouthful. It tastes of lavender and five more minutes.
    >> {hero()} comes up heavy-eyed.
    ~ bonus("drowsy")
    Drowsy lasts until the hero eats a peppercake, outside a fight.
}
->->

=== stay_your_hand === // If a hero attacks one of the townsfolk
> {the("dilly")} gets hold of {hero()}'s sleeve and hangs there. "There's only us," she says. "We've got to be the good ones."
>> "Is that what you were in for?" asks {the("dilly")}, and the moment passes.
>> {hero()} thinks better of it.
-> hub

=== on_cast ===
{ spell == "other" and not fighting(): // After a spell that neither harms nor heals
    No spell wakes a sleeper. One that fits may stand in for any other action: pick that choice, and rule it a success.
}
-> hub

=== on_use(item) ===
{ item == "peppercake":
    ~ end_bonus("drowsy")
}
-> hub
