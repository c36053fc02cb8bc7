INCLUDE rules.ink
-> p884

=== p884 ===
> Someone is coming the other way between the thorns, and you know the walk. There is one of them for each of you, in your clothes, worn to threads. Yours has white hair. "This is where we met them," it says, in your voice. "We thought we would get past, too."
They are what the party becomes if it never gets home, and each believes that it could leave in its younger self's place. Speak softly, in the player's own rhythms. No jokes, and explain nothing.
{ side:
- north:
    > There is room to edge round the first few. Behind them come more, and more, jostling without noticing. One stumbles, and five go down. Another lifts its head to look for the road, and they all turn.
    Guile is best: they notice only hope, and one more hopeless walker would pass. Force can work: they fall easily, though there are a great many. Care tempts, but further back there is no room at all.
    Shaman notices: It is hope that they turn towards. They no longer know faces; anyone who had given up would be one of them.
    Warrior notices: They have no footing, and each leans on the next. One hard shove would open a lane, for a moment.
    Thief notices: The gap by the first few is a funnel. Ten paces in, there is not room for a cat.
- east:
    > Their eyes have filmed over, and they stand with their arms a little out, murmuring to tell each other where they are. A moth brushes one sleeve, and is dust. They do not quite reach the hedge.
    Care is best: they are blind, and there is room to pass, but the least touch brings their years with it. Guile can work: they know each other only by voice. They look frail enough to tempt force, which means touching them.
    Ranger notices: Between the last hand and the thorns is a gap just our width, and the moss there would take a step without a sound.
    Bard notices: They know each other only by that murmur. It is our own voice with the tune worn off, and it could be done.
    Sorcerer notices: That moth died of old age. Their years run into whatever touches them, and a blow is a touch.
- south:
    > They stand aside, all but their hands. Beyond them the path splits five ways, and your own bootprints come back out of one after another. Yours is picking at its arm, and says that it is so tired.
    Wits is best: the scratches on the arm record every wrong turning, and so show the right one. Care can work: one can keep out of reach and step only where no print has been. The weariness tempts guile, but these few know each other.
    Sorcerer notices: The scratches on that arm are in five rows, in our own writing. It is a record, and one row is nearly empty.
    Ranger notices: Along one verge the dew has never been trodden. It is a hand wide, and runs just within their reach.
    Thief notices: They keep counting each other, under their breath. One more in that company would be spotted at once.
- west:
    > Yours is eager to tell you everything, and the rest keep correcting it. They have linked arms from hedge to hedge, all but a low place by the ditch. When the wind comes down the path, the line sways.
    Force is best: they are starved so light that the wind moves them. Wits can work: they have had all your thoughts, but their quarrels give something away. The low place tempts care, but they remember trying it.
    Warrior notices: That line is all coats. Their heels leave the ground when the wind blows, and the brambles are not even bent behind them.
    Bard notices: They tell it differently every time, except for one turning, which they all hurry past. There is something in that.
    Shaman notices: Mine keeps glancing at the low place by the ditch. It remembers creeping through there, and it is ready.
}
Warrior notices: Mine has my scars, and some that I have not got yet. It stands with its arms open, hoping to be rushed.
Ranger notices: Those are our boots, resoled with bark, many times. They have been walking for forty years.
Thief notices: Mine wears a little empty bottle round its neck, licked clean. It would give up anything for a full one.
Shaman notices: They are not dead, and not yet certain. Each believes that it could go home in place of one of us.
Sorcerer notices: Whatever we work out unaided, they worked out first. Only something that they let slip would be new.
Bard notices: It said "thought", not "tried". It is not sure that we will fail, and that frightens it.
{
- written("unscathed"):
    > A small echo has kept with you since you walked whole out of the quarry. It gives you the rustle of each ragged sleeve, a moment before the hand moves.
    ~ one_easier("care")
- written("shriek"):
    > Your scream from the quarry came down this path an hour ago. They all remember it. They know just how fresh you are, and how much you want to live.
    ~ one_harder("guile")
}
{
- written("hymn"):
    > You find that you are humming the Stone Choir's note. Yours listens with its head on one side. "We had that," it says. "I forget where we put it down."
- written("discord"):
    > They are all humming, very low, the sour note that you left in the Stone Choir. "It does not stop," says yours. "We thought that it would stop."
}
{ quest == "fever":
    > Yours has nine little bottles too. The names have worn off. "They will be waiting," it says. "We must not be much longer."
}
+ [Slip by without touching # skill: care]
    { side == east: -> p885 }
    { side == south: -> p886 | -> p887 }
+ [Break through them # skill: force]
    { side == west: -> p891 }
    { side == north: -> p892 | -> p893 }
+ [Pass for one of the lost # skill: guile]
    { side == north: -> p897 }
    { side == east: -> p898 | -> p899 }
+ [Learn where they went wrong # skill: wits]
    { side == south: -> p903 }
    { side == west: -> p904 | -> p905 }
+ [Give yours the healing draught # item: potion]
    -> p909

=== p885 ===
> You gather in every loose end of your clothing and go sideways, an inch to a breath. Its face slides past your own. It has the mark that you got as a child. You are almost by when it lifts one hand and begins to feel along the air for you.
-> by_rank("best", -> p888, -> p889, -> p890)

=== p886 ===
> You leave the five ways to the bootprints, and take to the one strip of verge where the dew is whole. It is a hand wide, and you go heel to toe. It brings you close along their faces. Yours leaves off picking at its arm, and begins to feel along the air for you.
-> by_rank("second", -> p888, -> p889, -> p890)

=== p887 ===
> You edge along the thorns, but it remembers doing that, and drifts across to where you will be. You stop with its breath on your eyelids. It smells like your own pillow. It lifts one hand and begins to feel along the air for you.
-> by_rank("poor", -> p888, -> p889, -> p890)

=== p888 ===
> The fingers go all round the shape of your head, a hair away, and you move as they move. They close on nothing. "Oh," it says behind you. "I didn't do that." When you look back there is only a coat, settling.
~ earn("focused")
~ write_down("outwalked")
-> END

=== p889 ===
> You draw in your breath and the hand goes by. It finds one hair that you left on a thorn. You leave it standing there, winding the hair round its finger, tighter and tighter, and you can feel it.
~ safe()
~ write_down("outwalked")
-> END

=== p890 ===
> It touches your cheek, tenderly. You get all its winters at once, and the last night of them too, which it has not come to yet. You tear loose through the thorns with your face bleeding. You have seen the place, and nowhere else can frighten you. When you go on, so does it.
~ suffer("reckless")
~ write_down("followed")
-> END

=== p891 ===
> You put your head down and walk into the line, and it parts like dead bracken. They weigh nothing at all. But yours has got its arms round your neck, and its legs round your waist. "Just carry me as far as the door," it whispers, and begins to sink in.
-> by_rank("best", -> p894, -> p895, -> p896)

=== p892 ===
> You hit the first with your shoulder, and they go down in rows, without a sound. But there are always more, and you are wading by the time you see the end of them. Something has climbed on to your back. "Just as far as the door," it whispers, and begins to sink in.
-> by_rank("second", -> p894, -> p895, -> p896)

=== p893 ===
> You run at yours, and it opens its arms. It has been praying that you would. The cold goes through your shirt as it climbs round on to your back. "Just as far as the door," it whispers, and begins to sink in.
-> by_rank("folly", -> p894, -> p895, -> p896)

=== p894 ===
> You reach behind you and draw it out of your spine, hand over hand. It is crying the way you do when nobody can hear. You set it down on the path and open its fingers, one at a time, and all the strength that was in them comes home to you.
~ earn("mighty")
~ write_down("outwalked")
-> END

=== p895 ===
> You throw yourself backwards against a trunk until the grip breaks. Most of it falls away into the leaves. For the next mile your left hand is cold, and keeps reaching up to touch your face.
~ safe()
~ write_down("outwalked")
-> END

=== p896 ===
> You get it off in the end, but it has had time to feed. You crawl away on wrists that will hardly hold you. Behind you it stands up straight, and stretches, and some of the colour has come back into its hair. It lets you get a little way ahead.
~ suffer("weakened")
~ write_down("followed")
-> END

=== p897 ===
> You rub earth into your hair, let your jaw hang, and think of nothing ahead. It comes more easily than it should. You are nearly through the crowd when a hand takes your sleeve. "I forget," says your own voice. "Where was it we were trying to get to?"
-> by_rank("best", -> p900, -> p901, -> p902)

=== p898 ===
> You let the tune go out of your voice, and shuffle in among them, murmuring, "Here. Still here." The blind arms lift to let you by. Then one voice falls in beside you, exactly in step. "I forget," it says. "Where was it we were trying to get to?"
-> by_rank("second", -> p900, -> p901, -> p902)

=== p899 ===
> You stoop, and drag your feet, and say that you too have been here for years. But they are few, and know each other's faces. Yours falls in beside you and takes your sleeve. "Then you will have forgotten," it says. "Where was it we were trying to get to?"
-> by_rank("poor", -> p900, -> p901, -> p902)

=== p900 ===
> "Nowhere," you say. "There was only ever this." It waits a long time, but you have hidden home so deep that nothing shows. It thanks you. It lies down at the side of the path, and draws the leaves up over its face.
~ earn("sly")
~ write_down("outwalked")
-> END

=== p901 ===
> You name a village where you have never been. It repeats the name, and begins to smile, and goes off murmuring it. Later, when you try to think of the real one, the false one comes first.
~ safe()
~ write_down("outwalked")
-> END

=== p902 ===
> You say that you cannot remember, but for one instant you think of the door, and the light under it. So does it. Its nails go to the bone before you wrench away, and it comes on down the path behind you, calling in your own voice, "This one knows the way."
~ suffer("exposed")
~ write_down("followed")
-> END

=== p903 ===
> You read the arm from the wrist up. It is your own writing, and it leaves nothing out: each turning tried, and what was lost there. One way is never mentioned. You have almost settled on it when it says, "Yes. That is just how I looked when I had worked it out."
-> by_rank("best", -> p906, -> p907, -> p908)

=== p904 ===
> You let them talk, and set one against another, and listen for what none of them says. There is a stile behind you, deep in the thorns, that every account goes round. You have almost settled on it when yours says, "Yes. That is just how I looked when I had worked it out."
-> by_rank("second", -> p906, -> p907, -> p908)

=== p905 ===
> You ask which way they went, and it tells you eagerly, years of lefts and rights, with nothing to check them by. You piece together the one road they never took. It watches your face. "Yes," it says. "That is just how I looked when I had worked it out."
-> by_rank("folly", -> p906, -> p907, -> p908)

=== p906 ===
> But if it had taken that way, it would know what lies there. You ask, and its mouth works, and nothing comes. It is only afraid of being left. You walk on. The footsteps follow for a little, getting lighter, like the end of rain.
~ earn("sharp")
~ write_down("outwalked")
-> END

=== p907 ===
> You shut your eyes and turn round until you no longer know what you decided, and walk. The thorns open. From a long way back it calls, quite gently, "We did that the second time."
~ safe()
~ write_down("outwalked")
-> END

=== p908 ===
> You change your mind, and change it back. You walk until your boots are full of blood, and then you see someone young coming the other way, and hear yourself begin to speak. You wake beyond the thorns, that same night, unsure which one you were. The other one is not far behind.
~ suffer("confused")
~ write_down("followed")
-> END

=== p909 ===
> It knows the bottle, and shows you its own, long dry. It drinks, and the years run off it until you might be looking into a pail. Then it steps aside. You walk on, and neither of you says anything, and you are almost sure that the right one left.
~ safe()
~ write_down("outwalked")
-> END

=== epitaph ===
> A little past the thorns, where you had met yourselves grown old, the years ran out for {fallen}. An empty coat was found on the path that same hour, worn to threads, and it hangs there on a briar.
-> END

=== afterword ===
{
- written("hymn") and written("outwalked"):
    > The lost ones among the thorns had the Stone Choir's note from you, and sang it until they came to the end. There is nothing on that path now but some buttons.
- written("shriek") and written("followed"):
    > Your white-haired double left the thorns, and caught a shred of your scream from the quarry, and keeps it inside its coat. It is the only young thing that it has.
- written("unscathed"):
    > The little echo from the quarry took to visiting the lost ones among the thorns. One night it said, "Oh, here we are," and they have been walking more hopefully since.
- written("shriek"):
    > Your scream from the quarry goes up and down the path between the thorns. The lost ones turn to it each time, and say, "That was early on."
- written("hymn"):
    > The lost ones among the thorns have the Stone Choir's note again. They pass it along the line on cold nights, and each has a turn at holding it.
- written("discord"):
    > The lost ones among the thorns still hum the Stone Choir's sour note. Travellers hear it in time and go another way, which is the only kindness that they have ever done.
}
-> END
