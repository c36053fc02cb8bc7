// The last site. The clock becomes a count of the mistakes that the wall will bear.
INCLUDE rules.ink
INCLUDE town.ink

VAR bears = 0       // mistakes left before the wall goes
VAR late = false    // too late for the river gate
VAR indoors = false
VAR awake = false
VAR rigged = false
VAR gate = ""       // "river", "meadow" or "town"
VAR heaves = 0      // failed tries at winding
VAR result = ""     // the ending, once it is settled
VAR evening = false // the town has woken

~ can_leave = false
~ late = hour() >= 11
~ bears = MAX(1, 12 - hour()) + recall("lookout") + recall("dilly-trusts")
> At the head of the gorge, the last of the mist is lying across the path. There is no way round. It is very warm inside, and somebody has been expecting you.
>> One rag of mist has held out, in the narrowest part of the gorge. You take a deep breath, and each other's sleeves. It is a few steps longer than the breath.
>> The last of the mist lies across the path.
-> each_hero(-> the_mist) ->
{ late: // At noon or after
    > Noon is behind you before the gorge is, and the storm has kept the appointment. At the top, the lake is sliding over the wall in a sheet as smooth as a tablecloth.
    >> You reach the top in black rain, with twelve long since struck. The lake has stopped waiting. It is coming over the whole length of the wall, ankle deep, and tugging at your legs.
    >> It is past noon, and the lake is coming over.
- else: // Before noon
    > You come out of the gorge with the first drops of the storm, and the clock below you has not yet struck twelve. The lake stands level with the top of the wall, like tea in a cup that nobody dares to lift.
    >> Cold rain in your faces, and the top at last, with some minutes left of the morning. There is a mile of violet water up here, and about a finger of wall to spare. A duck goes past at the height of your boots.
    >> It is not yet noon, and the lake is brim full.
}
> A walkway runs along the brim, with the whole town under your right boot. There are three gates, each with a bare iron spindle. At the far end is a very small, very neat cottage.
>> The top of the weir is a yard wide, and trembles like a horse. Three gates hang below it, and not one has a handle. Beyond them, with its step freshly whitened, is the keeper's cottage.
>> There are three gates, and a cottage.
{ recall("lookout"): // If the ringer is keeping watch
    > Far below, the bell gives one stroke. You take hold of the rail, and the wave goes by without you.
    >> One cracked note comes up from the town. You throw yourselves flat, and a wave walks over the place where you were standing.
    >> The bell warns you of a wave.
}
{ recall("dilly-trusts"): // If Dilly has confided in them
    > A jet of water springs from between two stones. {the("dilly")} pulls off both mittens and rams them into the hole, and it holds.
    >> A stone pops out by your feet. Before the water can follow, {the("dilly")} has plugged the place with two red mittens, and stamped on them.
    >> {the("dilly")} stops a leak with her mittens.
}
> {the("dilly")} puts her ear to the stones. "It won't stand for mistakes," she says. "{in_words(bears)}, and down it comes."
>> "How many mistakes would it take to bring this down?" {the("dilly")} looks along the cracks, and answers herself. "{in_words(bears)}."
>> "{in_words(bears)}," says {the("dilly")}, of the mistakes that would finish it.
Put a coin on the table for each mistake that they have left: {bears}. From here on, a failed action costs one, and so does a wrong way of waking the keeper. The wall goes with the last.
-> hub

=== hub ===
{
- evening: // When the town is up
    <- the_reckoning
- result != "": // When the water has gone
    <- afternoon
- bears <= 0: // When the wall is going
    <- last_chance
- indoors and awake: // When the keeper has woken
    <- after_her
- indoors: // In the cottage
    <- bedside
- else: // On the wall
    <- the_gates
}
-> DONE

=== the_mist === // Each hero is invited to lie down
> {hero()}, here is {past("friend")}, turning down a bed for you. "You have done plenty. Somebody else will see to it."
>> {hero()}, you know this door. {past("place")}. It is raining outside, and there is nothing that you have to get up for.
>> {hero()}, {past("rival")} is here, admitting everything, and begs you to sit down and hear the rest.
>> {hero()}, something is lying in the moss, just where your head would go. {past("keepsake")}. You need only stoop.
>> {hero()}, it is all over, and went very well. They are carrying you home on a mattress.
>> {hero()}, you are five years old, in the back of a cart, and if you keep still you will be carried in.
>> {hero()}, it would be so easy to lie down.
-> test_to("challenging Spirit", "Keep walking") ->
{ outcome == success:
    > You say that you would love to, and put one foot in front of the other.
    >> It is the best offer that you ever had. You bite your tongue until it goes away.
    >> But your boots are wet, and in a thing as good as this they would not be.
    >> "Later," you say, and mean it.
    >> You walk on.
- else:
    > It is only for a moment. Then {the("dilly")} is towing you out by the collar, and your head is full of wool.
    >> You come to with your cheek on a rock, and a good part of you stays there.
    >> The others walk you out between them. You will not forgive them for some time.
    >> You are dragged out, yawning.
    ~ bonus("drowsy")
}
->->

=== mistake === // The wall gives a little
~ bears--
{
- bears <= 0: // The last
    ~ scenery("")
    > The walkway drops a foot. All along the wall, the stones are starting out like eyes.
    >> The whole wall takes a step toward the town. Mortar is squirting out of it like cream from a bun.
    >> The wall is going.
    > Down the wet face of it, under the {gate == "town":town|meadow} gate, is an iron pin as thick as an arm. A plate on the rail says that knocking it out will drop the gate. It does not say how one gets back.
    Say plainly that whoever goes will open the gate, and will die if the card fails.
- bears == 1: // The last but one
    > A crack runs across the walkway, between your feet, and opens wide enough to post a letter.
    >> The rail, which was straight when you came, now has a belly in it.
    >> The wall cracks.
    One more mistake, and the wall goes.
- else:
    > Something deep in the wall goes off like a knuckle.
    >> A coping stone tips out, and you listen to it all the way down.
    >> A new jet springs from the wall, and begins watering somebody's roof.
    >> The wall groans.
    {bears} more mistakes, and the wall goes.
}
-> hub

=== the_gates === // On the wall
* (visited) {not awake} [Go in to {the("keeper")} # seems: tempting]
    ~ indoors = true
    ~ scenery("cottage")
    ~ appear("keeper")
    > It is the driest room in the world. The ceiling is tarred, the pump is tied up in rag, and there is a cork in the kettle. Three alarm bells hang over the bed, and beside it stands a bright, empty bucket.
    >> Your coats feel ashamed of themselves in here. Every seam of the roof is pitched, the tap wears a bandage, and the teapot is kept upside down. Over the bed are three great bells. Beside it, within reach, is a bucket with nothing in it.
    >> It is a very dry room, with an empty bucket.
    > {the("keeper")} lies with her boots on and the quilt up to her chin. Thunder breaks directly over the roof, and she does not so much as frown. But one ear is outside the covers.
    >> In the bed, in her rain hat, is {the("keeper")}. The storm is throwing the lake at her window, and she sleeps like a stone in a wall. Only her left ear moves. It turns a little, toward the bucket, and waits.
    >> {the("keeper")} sleeps, with one ear out.
    Ask what she is listening for. Let them talk it over, and have Dilly repeat any clue that they have heard.
    -> hub
+ {visited and not awake} [Go back in, and let one drop fall into the bucket # note: only if a player thinks of it after all # player: Go back in, and try a little water in the bucket # noticed: {recall("keeper-clue") >= 2}]
    ~ indoors = true
    ~ scenery("cottage")
    -> drip
+ {not has("crank") and not rigged} [Rig a handle for the spindles # action: {eased("daunting", has("halberd") + awake)} Dexterity # seems: tempting]
    ~ rigged = true
    { outcome == success:
        ~ mark_deed("rigged-handle")
        > {hero()} makes one out of a length of railing, two belts and a boot scraper. It is hideous, and it fits.
        >> {hero()} borrows the keeper's gatepost, and lashes it to a mangle. Nobody would call it a crank, but the spindle is deceived.
        >> {hero()} rigs a handle.
        -> hub
    }
    > The first handle goes into the lake, and so does the second. The third will do, but it has all taken time.
    -> mistake
+ {can_wind() and awake and not late} [Wind the river gate, which harms nobody # seems: tempting]
    ~ gate = "river"
    > "Two turns on and one back," says {the("keeper")}, "and when I hit it, mean it." She spits on her mallet.
    >> "That was asking it," says {the("keeper")}. "Now tell it."
    >> {the("keeper")} says something private to the gate, and takes off her hat.
    >> "Again," says {the("keeper")}.
    -> heave
+ {can_wind()} [Wind the meadow gate, and drown the barley field # seems: {looks("barley-in")}]
    ~ gate = "meadow"
    > You fit the handle over the meadow gate. From here the field is the size of a slice of toast.
    >> You set the handle on the meadow gate. Far down, a hare is sitting in the field, and you wish that it would move.
    >> You take a fresh grip on the meadow gate.
    -> heave
+ {can_wind()} [Wind the town gate, and drown {place("lane")} # seems: {looks("lane-cleared")}]
    ~ gate = "town"
    > You fit the handle over the town gate. {the("dilly")} looks down at her gran's roof. Then she takes hold with the rest of you.
    >> You set the handle on the town gate. From here you can see whose washing is whose. {the("dilly")} names them, under her breath, and finds a place to push.
    >> You take a fresh grip on the town gate.
    -> heave
* {can_wind() and not awake} [Try the river gate without the keeper # seems: rash]
    > It turns sweetly, twice. Then it locks, and the whole wall leans after it. There is a knack to this one, and the knack is in bed.
    -> mistake

=== function in_words(count) ===
{ count:
- 1:
    ~ return "One"
- 2:
    ~ return "Two"
- 3:
    ~ return "Three"
- 4:
    ~ return "Four"
}
~ return "Five"

=== function can_wind() ===
~ return has("crank") or rigged

// How a side gate looks to the bot: tempting if the river gate is out of reach, and what lies below has been made ready.
=== function looks(made_ready) ===
{ recall(made_ready) and (late or not awake):
    ~ return "tempting"
}
~ return "rash"

=== bedside === // Waking the keeper
+ [Let one drop of water fall into the bucket # note: only if a player thinks of a drip or a leak # player: Try a little water in the bucket # noticed: {recall("keeper-clue") >= 2}]
    -> drip
* [Put together all that you have heard of her # action: {eased("impossible", MIN(recall("keeper-clue"), 3))} Reason # seems: tempting] // a degree easier for each clue, up to three
    { outcome == success:
        > The tar, the rag, the cork. A lifetime beside a lake, and it is not the big water that she is afraid of. {hero()} looks at the bucket, and then at one wet sleeve.
        >> Every story about her has had the same thing in it, and it was never loud. It was small and wet, and came one at a time. {hero()} wrings out a cuff.
        >> She is listening for a drip.
        -> drip
    }
    > It is on the tip of {hero()}'s mind, and it hangs there, swelling, and will not fall.
    >> {hero()} lays all the stories side by side, and they make a very good case for herring. Outside, time passes.
    >> It will not come.
    -> mistake
* [Ring the bells, shout "Flood!" or make any other din # seems: rash # player: Try the alarm bells over the bed]
    > The noise brings down soot. {the("keeper")} sighs, like someone hearing a favourite lullaby.
    -> mistake
* [Try something else that is not a drip # seems: rash # player: Try a feather in the ear that is showing]
    > It is a good idea, and would have woken almost anybody.
    -> mistake
+ [Let her lie, and go back to the gates # seems: rash]
    ~ indoors = false
    ~ scenery("")
    ~ vanish("keeper")
    > You shut the door quietly, out of habit. Without her it will have to be one of the side gates, and you will have to say which.
    -> the_argument

=== drip === // The keeper wakes
~ awake = true
~ mark_deed("woke-keeper")
> {hero()} holds one finger over the bucket. A drop gathers on the end of it, and takes its time.
>> {hero()} asks for quiet, and leans over the bucket. A bead of rain runs down to the tip of a nose, and thinks about it.
>> One drop falls.
> Plink.
~ appear_as("keeper", "awake")
> "WHERE?" says {the("keeper")}. She is in her oilskins and out of the door, with a mallet, before the quilt has landed.
>> "I HEARD THAT," says {the("keeper")}. She has gone from flat to upright with nothing in between, and the mallet was under the pillow. The door bangs behind her.
>> {the("keeper")} is up, and out of the door.
~ cue("keeper")
Let them enjoy it.
-> hub

=== after_her === // Following the keeper
+ [Follow her out to the gates]
    ~ indoors = false
    ~ scenery("")
    -> her_verdict

=== her_verdict === // The keeper reads the wall
{ has("crank"): // If they have the crank
    > She sees what you are carrying, and for a moment cannot speak. "They've put ribbons on it," she says.
    >> She takes the crank from you, and turns it over like a child come home from rich relations. "Gold," she says. "We'll soon have that off."
    >> She is glad to see her crank.
}
{ not late: // Before noon
    > She lays her palm on the stones. "The river gate will do it, just. It's much the stiffest of the three. If you haven't the backs for it, say now, and we'll drown something."
    >> She puts her ear to the wall, and tells it to hush. "There's time for the river gate, and none over. It's a brute. The other two are easy, and you'll be sorry all your lives. Which?"
    >> "The river gate will do it, but it's stiff."
    The river gate is two degrees harder than the others. Each failed heave costs a coin and makes the next a degree easier, and they may change gates between heaves.
    -> the_argument
}
> She lays her palm on the stones, and takes it away. "An hour ago I could have sent it down the river. Now it's the barley or the Lane. I only work the gates. You'll have to say which."
>> She listens to the wall, and her face shuts. "Too late for the river. It wants a side gate, and quick: their bread or their beds. Don't look at me. I have to live here."
>> "It's the barley or the Lane."
-> the_argument

=== the_argument === // What each gate would cost
{ recall("barley-in"): // If the barley is in
    > On one side lies the meadow, cut to stubble. The water would spoil it for two harvests, but this year's is in the barn.
    >> To the left is the shorn field, with the wagon safe on its knoll. Drown that, and there are two thin years to come.
    >> The meadow is cut.
- else:
    > On one side stands the barley, uncut, every loaf of the winter.
    >> To the left the barley is still standing, and there is no other bread.
    >> The barley is uncut.
}
{ recall("lane-cleared"): // If the Lane is empty
    > On the other is {place("lane")}: sixteen empty houses, and all that their people have.
    >> To the right is {place("lane")}, with nobody home, and everything that they own on the shelves.
    >> The Lane is empty.
- else:
    > On the other is {place("lane")}, with everybody in it.
    >> To the right is {place("lane")}, where thirty-two people are still asleep.
    >> The Lane is full.
}
{ recall("oath"): // If they swore to the Mayor
    > And it is written in the minutes that you swore to spare the barley.
}
Give them time to argue. Talk is not a mistake.
-> hub

// The river gate is impossible, and a side gate desperate, or daunting with the keeper's help.
// The crank, the tallow and each failed try make it a degree easier, down to average.
=== heave === // Everyone winds
~ temp help = MIN(has("crank"), 1) + MIN(has("tallow"), 1) + heaves
{ gate != "river":
    ~ help += 1 + awake
}
{ has("tallow") and heaves == 0: // With the miller's tallow
    > You slap the miller's tallow on the gears, and they drink it like calves.
    >> The tallow goes into the cogs by the fistful, and something in there stops screaming.
    >> You grease the gears.
}
-> test_all(eased("impossible", MIN(help, 4)) + " Strength") ->
{ outcome == success:
    > Nothing, and nothing, and nothing. Then, clank: one tooth. Then another, and then it is running away with you, and the whole wall shakes with relief.
    >> The iron bends. Your backs bend. Somewhere under your feet a thing that has been stuck since spring lets go with a boom, and the chain comes up streaming.
    >> The gate rises.
    -> opened
}
~ heaves++
> You heave until you see colours. The gate comes up an inch, sticks, and throws you all in a heap. Still, it is an inch.
>> Rust cracks off the spindle like bark. Another inch, and the handle kicks you loose.
>> Your feet go from under you. But the gate is muttering now, and there is froth along its sill.
>> Another inch.
{ gate == "river" and bears == 2: // With one try left
    > "We've one more heave," says {the("keeper")}. "The river might come, or might not. A side gate would, most likely. It's not my barley, and it's not my house."
}
-> mistake

=== last_chance === // The wall is going
+ [Go down the wall, and knock out the pin # action: {eased("challenging", MIN(has("rope"), 1) + awake)} Endurance # note: a failure kills # player: Stake your life on going down to knock out the pin] // a degree easier for the rope, and for the keeper
    { gate != "town":
        ~ gate = "meadow"
    }
    ~ mark_deed("pulled-pin")
    { has("rope"): // With the bell rope
        > {hero()} goes over the edge on the ringer's rope, with everyone else on the end of it.
    - else:
        > {hero()} goes over the edge by fingers and toes.
    }
    { awake: // With the keeper awake
        > {the("keeper")} lies on her front in the wet, calling out every foothold by its name.
    }
    > You hear three blows. The gate falls open, and the place where {hero()} was is all white water.
    {
    - outcome == success:
        > You have counted to forty when a hand comes over the parapet, and puts down the pin.
    - recall("pike-friend"): // If the pike was unhooked
        > You have counted to ninety when a long green back breaks the pool. {the("pike")} lays {hero()} on the bank, hardly punctured, and does not wait to be thanked.
    - else:
        > You count to a hundred, and then you stop counting.
        ~ remember("drowned", "night")
        -> aftermath ->
        -> die
    }
    -> opened
+ [Get everyone off the wall]
    ~ result = "flood"
    ~ scenery("burst")
    ~ vanish("keeper")
    > You reach the bank with {the("dilly")} under one arm, and {the("keeper")}, somehow, under another. Behind you the weir bows, like an old man at the end of a long recital, and comes down.
    > The lake walks into Market Tarry and goes upstairs. Presently the beds come out, hundreds of them, turning gently among the chimneys. It is the one piece of luck: a sleeper lies still, and floats.
    { recall("lane-cleared"): // If the Lane was emptied
        > Nothing in {place("lane")} could have lived, and thanks to you nothing had to. You spend the afternoon with a boathook, and when you count the town, it is all there.
    - else:
        > You spend the afternoon with a boathook. When you count the town it is six short, and all six are from {place("lane")}.
    }
    -> hub

=== opened ===
-> aftermath ->
-> hub

=== aftermath === // Where the water goes
~ scenery("open")
~ vanish("keeper")
{ gate:
- "river": // By the river gate
    ~ result = "dry"
    > The lake goes down the middle of the valley with a noise like applause, under the bridge and away, and takes the last of the violet with it. Next week, far out at sea, some herring will be late.
    >> Out it goes, in one violet arch with a rainbow on it, and takes the old way to the sea. All down the valley, cows that stoop for a drink decide to have a lie-down.
    >> The lake goes down the river.
    > The water slides back down the steps of {place("lane")}, and leaves them cleaner than it found them. The meadow is not even damp.
    >> In {place("lane")} the river backs out of the kitchens, like a caller who has got the wrong day. Not an ear of barley is wet.
    >> Nothing is lost.
- "meadow": // By the meadow gate
    ~ result = "barley"
    { recall("barley-in"): // If the barley is in
        > The lake lies down in the stubble, and laps all round the knoll, and cannot reach the barn. There will be two lean years, with a great deal of duck in them.
        >> The meadow fills like a bath, up to the doorstep of the barn, and there it stops. The reapers will wake on an island, with the whole harvest and no boat.
        >> The stubble goes under.
    - else:
        > The barley goes under in one long shining stroke, like a cat's fur. Every house in town is standing, and by February there will be nothing in any of them to eat but turnips and charity.
        >> For a moment the barley stands up under the water, gold and swaying, and it is the loveliest thing that you ever saw. The houses are safe. They will be hungry houses by midwinter.
        >> The barley goes under.
    }
- else: // By the town gate
    ~ result = "lane"
    { recall("lane-cleared"): // If the Lane is empty
        > The lake goes down {place("lane")} without knocking. Sixteen houses fold up like a hand of cards. Their people are all on the hill, and have nothing now but their nightshirts and each other.
    - else:
        > The lake goes down {place("lane")} without knocking. Thirty-two beds sail out at the far end, and by dusk twenty-nine have been found. {the("dilly")}'s gran is in the twenty-ninth, asking after the neighbours. The barley is perfect.
    }
}
->->

=== afternoon === // After the water
+ [Wait for the town to wake]
    -> waking

=== waking === // The town wakes
~ evening = true
~ scenery("evening")
> Toward evening the river runs clear, and four hundred people yawn at once. Within the hour {the("mayor")} has found you, in her chain and curl papers, with the town behind her.
>> The sun is low when the mist lets go. You hear it from the hill: one great groan, and then four hundred people asking what time it is. Up the path they come, in blankets, behind {the("mayor")}.
>> At evening the town wakes.
{ recall("drowned"): // If a hero drowned
    > She counts you, and counts again, and takes off her hat. It spreads back through the crowd, nightcap by nightcap.
}
{
- recall("oath") and result == "barley": // If they broke their oath
    > "You swore," she says. "It is minuted." It will be a long time before your word buys anything in this valley. Somebody from {place("lane")} puts an eel in your pocket, with deep respect.
- recall("oath") and result == "lane": // If they kept it
    > "The chair is obliged to you for keeping your word," she says. You wish that she had said it more quietly.
}
{ recall("dyer-spared"): // If the dyer was cleared
    > "It appears that we have cleared the dyer," she says. "But somebody put something in that river, and I will have a name."
    >> "I find from the minutes that it was not the dyer," she says. "That leaves a blank in the form. Who poisoned my river?"
    >> "I will have a name," she says.
- else:
    > "Somebody put something in that river," she says. "Unless you know better, it was Ezra Woad, the dyer, and he leaves tonight." A thin blue man is already tying a mattress to a cart.
    >> "There remains the question of whose fault it was," she says. "We have Ezra Woad down for it, if nobody has a better offer." At the back, a man with blue arms is counting his children on to a cart.
    >> She means to blame the dyer.
}
> {the("dilly")} is standing very straight, with her hands behind her.
>> {the("dilly")} has found something to look at, between her feet.
>> {the("dilly")} waits.
This is the last choice. Let everyone have a say.
~ cue("mayor-awake")
-> hub

=== the_reckoning === // Who is to blame
+ {recall("dilly-trusts")} [Let {the("dilly")} tell it, and stand beside her # action: challenging Presence # seems: tempting]
    ~ remember("dilly-owned-up", "night")
    > She holds up both hands and tells it, in a voice that carries to the back. Then {hero()} asks who else here has carried a full cauldron down two hundred and twelve steps, at midnight, at the age of twelve.
    >> She climbs on a stone, so that they can all see her hands, and leaves nothing out. When she has done, {hero()} would like to know what grown person gave a child that pot, and those stairs, and went to bed.
    >> She tells it, and {hero()} stands by her.
    { outcome == success:
        > There is a long, shuffling silence. It is resolved that the tower be sent a stiff letter, and a drainpipe. {the("dilly")} is to lay the first length.
        >> Several people who have slept all day find that they cannot look at a girl who has not. Somebody puts a blanket round her. The bill, it is agreed, shall go to the tower.
        >> The town forgives her.
    - else:
        > They are in no mood for arithmetic, and she loses her place. But at the back, one or two people are remarking that they could use a girl who owns up.
    }
+ {recall("dilly-told") or recall("dilly-clue")} [Name {the("dilly")} # seems: rash]
    ~ remember("dilly-named", "night")
    ~ mark_deed("named-dilly")
    { recall("dilly-trusts"): // If she confided in them
        > She had her mouth open to say it herself. She closes it.
    }
    > It is true, and she does not deny it. She is to scrub every step that the town has left, until the violet comes off. She goes to fetch a bucket, and does not look at you.
+ [Say that it was you]
    ~ remember("blame-taken", "night")
    ~ mark_deed("took-blame")
    > "It was me," says {hero()}, who was locked in a cell at the time. {the("mayor")} knows that. She looks at {the("dilly")}, and at {hero()}, and says that it will be one night in the tower, and let that be a lesson to somebody.
    >> {hero()} steps forward and confesses, getting several of the details wrong. For a while {the("mayor")} studies a certain pair of small wrists. "One night in the tower," she says, "with an extra pillow."
    >> {hero()} takes the blame.
+ [Say nothing]
    { recall("dyer-spared"): // If the dyer was cleared
        > Nobody speaks. In the end it is put down to the weather, which is censured. {the("dilly")} breathes out, but it does not seem to help as much as she had hoped.
        >> You all look at the sunset. After some debate the blame is laid on persons unknown, who are banned from the market. {the("dilly")} is very quiet going down the hill.
        >> Nobody is blamed.
    - else:
        ~ remember("dyer-banished", "night")
        > Nobody speaks. The cart goes over the bridge with four children on top of it. {the("dilly")} watches until it is out of sight, and for some time after.
    }
- > On a fence post above the town a cockerel opens one eye, sees the sun going down, and decides to brazen it out.
>> Somewhere below, fourteen hours late and with no shame at all, a cock begins to crow.
>> A cock crows.
{ result:
- "dry":
    -> ending("dry")
- "barley":
    -> ending("barley")
- "lane":
    -> ending("lane")
}
-> ending("flood")

=== on_attack ===
-> stay_your_hand

=== after_fight(who, how) ===
-> hub

=== notes ===
The keeper: She is listening for a leak. One drip, into the bucket, wakes her. Take any answer about dripping, leaking or trickling. Awake, she is curt, and never says a thing twice.
The gates: The river gate harms nobody, but needs the keeper awake and the heroes here before noon. The meadow gate drowns the barley, and the town gate drowns {place("lane")}. Everyone plays a card to wind one.
What helps: The crank, the tallow, the keeper's help with a side gate, and each failed try all make the winding a degree easier. Without the crank, they must first rig a handle.
Mistakes: The wall goes at the third if they set out at nine, the second if at ten, and otherwise the first. The ringer's warnings and {the("dilly")}'s trust each add one.
When it goes: One hero may still knock out the pin, at the risk of their life. The bell rope and the keeper each make that a degree safer. It opens the town gate if they were winding it, and otherwise the meadow gate.
-> DONE
