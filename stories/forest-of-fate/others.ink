INCLUDE rules.ink
-> p884

=== p884 ===
> Someone is coming the other way between the thorns, and you know the walk. There is one of them for each of you, in your clothes, worn to threads. Yours has white hair. "This is where we met them," it says, in your voice. "We thought we would get past, too."
They are what the party becomes if it never gets home, and each believes that it could leave in its younger self's place. Speak softly, in the player's own rhythms. No jokes, and explain nothing.
{ side:
- north:
    > There is room to edge round the first few. Behind them come more, and more, shoulder to shoulder, jostling without noticing. One of the younger ones lifts its head to look for the road, and then they all turn.
    Guile suits: they notice only hope, and one more hopeless walker would pass. Care is the lure, but further back there is no room at all.
- east:
    > Their eyes have filmed over, and they stand with their arms a little out. A moth brushes one sleeve, and is dust before it lands. Between that hand and the thorns is a gap just as wide as you are.
    Care suits: they are blind, and there is room to pass, but the least touch brings their years with it.
- south:
    > They stand aside, and leave you all the room you need. Beyond them the path splits five ways, and your own bootprints come back out of one after another. Yours is picking at its arm. The scratches are in rows.
    Wits suits: the arm records every wrong turning, and so shows the right one. Care is the lure, but getting by them only brings you to the five ways.
- west:
    > Yours is eager to tell you everything. Whatever you think of asking, its lips are already shaping the words. They have linked arms from hedge to hedge, and when the wind comes down the path, the whole line sways.
    Force suits: they leave no gap, but they are starved so light that the wind moves them. Wits is the lure, but they have had every thought that you will have.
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
> TO WRITE.
-> by_rank("second", -> p888, -> p889, -> p890)

=== p887 ===
> You edge along the thorns, but it remembers doing that, and drifts across to where you will be. You stop with its breath on your eyelids. It smells like your own pillow. It lifts one hand and begins to feel along the air for you.
-> by_rank("poor", -> p888, -> p889, -> p890)

=== p888 ===
> The fingers go all round the shape of your head, a hair away, and you move as they move. They close on nothing. "Oh," it says behind you. "I didn't do that." When you look back there is only a coat, settling.
~ earn("focused")
-> END

=== p889 ===
> You draw in your breath and the hand goes by. It finds one hair that you left on a thorn. As you walk away it is winding the hair round its finger, tighter and tighter, and you can feel it.
~ safe()
-> END

=== p890 ===
> It touches your cheek, tenderly. You get all its winters at once, and the last night of them too, which it has not come to yet. You tear loose through the thorns with your face bleeding. You have seen the place, and nowhere else can frighten you.
~ suffer("reckless")
-> END

=== p891 ===
> You put your head down and walk into the line, and it parts like dead bracken. They weigh nothing at all. But yours has got its arms round your neck, and its legs round your waist. "Just carry me as far as the door," it whispers, and begins to sink in.
-> by_rank("best", -> p894, -> p895, -> p896)

=== p892 ===
> TO WRITE.
-> by_rank("second", -> p894, -> p895, -> p896)

=== p893 ===
> You run at yours, and it opens its arms. You need never have touched it; it has been praying that you would. The cold goes through your shirt as it climbs round on to your back. "Just as far as the door," it whispers, and begins to sink in.
-> by_rank("folly", -> p894, -> p895, -> p896)

=== p894 ===
> You reach behind you and draw it out of your spine, hand over hand. It is crying the way you do when nobody can hear. You set it down on the path and open its fingers, one at a time, and all the strength that was in them comes home to you.
~ earn("mighty")
-> END

=== p895 ===
> You throw yourself backwards against a trunk until the grip breaks. Most of it falls away into the leaves. For the next mile your left hand is cold, and keeps reaching up to touch your face.
~ safe()
-> END

=== p896 ===
> You get it off in the end, but it has had time to feed. You crawl away on wrists that will hardly hold you. Behind you it stands up straight, and stretches, and some of the colour has come back into its hair.
~ suffer("weakened")
-> END

=== p897 ===
> You rub earth into your hair, let your jaw hang, and think of nothing ahead. It comes more easily than it should. You are nearly through the crowd when a hand takes your sleeve. "I forget," says your own voice. "Where was it we were trying to get to?"
-> by_rank("best", -> p900, -> p901, -> p902)

=== p898 ===
> TO WRITE.
-> by_rank("second", -> p900, -> p901, -> p902)

=== p899 ===
> You stoop, and drag your feet, and say that you too have been here for years. But they are few, and know each other's faces. Yours falls in beside you and takes your sleeve. "Then you will have forgotten," it says. "Where was it we were trying to get to?"
-> by_rank("poor", -> p900, -> p901, -> p902)

=== p900 ===
> "Nowhere," you say. "There was only ever this." It searches your eyes, and you have hidden home so deep that nothing shows. It thanks you. It lies down at the side of the path, and draws the leaves up over its face.
~ earn("sly")
-> END

=== p901 ===
> You name a village where you have never been. It repeats the name, and begins to smile, and goes off murmuring it. Later, when you try to think of the real one, the false one comes first.
~ safe()
-> END

=== p902 ===
> You say that you cannot remember, but for one instant you see the door, and the light under it. So does it. Its nails go to the bone before you wrench away, and all down the path behind you your own voice is calling, "This one knows the way."
~ suffer("exposed")
-> END

=== p903 ===
> You read the arm from the wrist up. It is your own writing, and it leaves nothing out: each turning tried, and what was lost there. One way is never mentioned. You have almost settled on it when it says, "Yes. That is just how I looked when I had worked it out."
-> by_rank("best", -> p906, -> p907, -> p908)

=== p904 ===
> TO WRITE.
-> by_rank("second", -> p906, -> p907, -> p908)

=== p905 ===
> You ask which way they went, and it tells you eagerly, years of lefts and rights, with nothing to check them by. You piece together the one road they never took. It watches your face. "Yes," it says. "That is just how I looked when I had worked it out."
-> by_rank("folly", -> p906, -> p907, -> p908)

=== p906 ===
> But if it had taken that way, it would know what lies there. You ask, and its mouth works, and nothing comes. It is only afraid of being left. You walk on. The footsteps follow for a little, getting lighter, like the end of rain.
~ earn("sharp")
-> END

=== p907 ===
> You shut your eyes and turn round until you no longer know what you decided, and walk. The thorns open. From a long way back it calls, quite gently, "We did that the second time."
~ safe()
-> END

=== p908 ===
> You change your mind, and change it back. You walk until your boots are full of blood, and then you see someone young coming the other way, and hear yourself begin to speak. You wake beyond the thorns, that same night, unsure which one you were.
~ suffer("confused")
-> END

=== p909 ===
> It knows the bottle, and shows you its own, long dry. It drinks, and the years run off it until you might be looking into a pail. Then it steps aside. You walk on, and neither of you says anything, and you are almost sure that the right one left.
~ safe()
-> END
