INCLUDE rules.ink
-> p661

=== p661 ===
> The field is full of hedges, small and round, and none has a gate. One is the size of a hare. One is the size of a horse and rider. Among them an old blind man is bending a thorn to the ground, and when your foot comes down he stops, and turns his ear.
His son went out by a gap, with the sheep and a gander, and met a wolf. He has let nothing stray since. What he lays takes root at once. He never hurries or threatens. Read slowly, and leave the silences in.
{ side:
- north:
    > This is his oldest work, one long grey wall with the road behind it. The weave is plain, a beginner's, and he still lays the same. The leaves are off it this year. They lie soft and deep. A crow settles, and goes up in a hurry.
    Force is best: the hedge here is dead, though its heart is still hard. Wits can work: the bare wall shows how he weaves. The deep leaves are a lure for care, but they are dry underneath.
    Warrior notices: The bough came away under that crow. Most of this wall is dead, and would not stand a shoulder.
    Sorcerer notices: With the leaves off you can read his whole method. Every hedge he makes hangs on one rod of hazel.
    Ranger notices: Those leaves are only damp on top. Underneath they are dry as toast, all the way across.
- east:
    > He turns away again. It is twenty steps to the wood, by loose flints or a strip of plough, with one thin green hedge at the end. He has just finished a fine tight ring. He pats it, and tells it not to fret. Something inside creaks.
    Guile is best: he cannot tell a living noise from a dead one, and there are flints to throw. Care can work: the furrow is soft, though narrow. The thin hedge is a lure for force, but it is green and grows as it breaks.
    Shaman notices: There is nothing alive in that new ring. He has hedged a creaking branch, and cannot tell the difference.
    Thief notices: The bottom of the last furrow is soft earth, one foot wide, with hardly a flint in it.
    Warrior notices: Somebody has hacked at that thin hedge. Every cut has sent up two stems, and the sword is still in there.
- south:
    > The rings here are young, with no stem thicker than a finger. One has been burst, and there are bristles on it. The next is empty, and not a twig of it is broken. A jay mews from the far ditch, and then barks. He says, "Not you again."
    Wits is best: each ring hangs on one binder, and a vixen has shown how it is undone. Force can work: a boar got out, at a price. The jay is a lure for guile, but it has taught him to distrust noises.
    Ranger notices: A vixen was in the unbroken ring. Her teeth marks are on one trailing end of hazel, and nowhere else.
    Sorcerer notices: His charm takes a year to harden, and these stems are this spring's. A boar has broken them, though it bled.
    Bard notices: That jay has tried every voice there is on him. On this side he no longer believes what he hears.
- west:
    > Moss lies on this side, strewn with dry clippings. A doe is crossing it, and stops. A fir cone drops, and he goes a few steps towards that, and stands between the two. The nearest ring has a loose end hanging out, in easy reach.
    Care is best: the moss swallows a slow step, so long as it misses the clippings. Guile can work: he will follow a fir cone, though not far. The loose end is a lure for wits, but he leaves false ones here.
    Thief notices: The doe has passed an arm's length behind him, and he never knew. That moss takes a slow foot without a sound.
    Bard notices: He went to the first cone at once, and stopped when no second step followed. It only wanted a rhythm.
    Shaman notices: Whatever is in the nearest ring pulled that loose end, long ago. It drew the thorns tighter.
}
Warrior notices: He holds that hook as a workman does, and means no harm by it. It would still take an arm off.
Ranger notices: About as many tracks leave this field as end in it. Those that ended had blundered straight at green thorn.
Thief notices: His hook is worn thin, and he keeps stroking the big trees. He would forget you for something heavier.
Shaman notices: There is no malice here. He lost somebody through a gap once, and he thinks that he is keeping you safe.
Sorcerer notices: Whatever he lays takes root at once, but it is honest weaving. What is put together in order comes apart in order.
Bard notices: He has the best ear you ever met. On bare ground he could tell your weight, and nearly your name.
{
- written("shepherd"):
    > He smells the wolf's flock on you, and no bite. "Those are my boy's ewes," he says. "Somebody's keeping them, then. He went out by a gap, you know."
- written("blooded"):
    > He smells the wolf on you, and the blood it drew. "That's what got my boy. You shan't go out to that again." He goes along the hedge, driving every stake deeper.
    ~ one_harder("force")
}
{
- written("afloat"):
    > Sir Gander, whom you last saw in the water, has come ashore down the field and is challenging a hedge. Any small sound would be lost in it.
    ~ one_easier("care")
- written("victor"):
    > Far off, Sir Gander is still proclaiming his victory over you. "My boy's goose," says the old man. "He says you're tricksy." He will not go by the first noise.
    ~ one_harder("guile")
}
{ quest == "surveyor":
    > Maud's letter crackles. "That's from the one with the chain," he says. "I had her two years. Somebody should have kept her home."
}
+ [Go by without a sound # skill: care]
    { side == west: -> p662 }
    { side == east: -> p663 | -> p664 }
+ [Break through the thorn # skill: force]
    { side == north: -> p668 }
    { side == south: -> p669 | -> p670 }
+ [Give him something else to hear # skill: guile]
    { side == east: -> p674 }
    { side == west: -> p675 | -> p676 }
+ [Let him build, and unpick it # skill: wits]
    { side == south: -> p680 }
    { side == north: -> p681 | -> p682 }
+ [Put a better tool in his hand # item: axe]
    -> p686

=== p662 ===
> You set your feet where the doe set hers. The moss takes them and says nothing. You are close enough to smell the sap on his gloves when he straightens, and stands with his mouth a little open, and you understand that he can hear your heart.
-> by_rank("best", -> p665, -> p666, -> p667)

=== p663 ===
> You leave the flints alone and take the furrow, heel to toe, in a strip of soft earth no wider than your boot. It runs closer to him than you had thought. You are at his elbow when he straightens, with his mouth a little open, and you understand that he can hear your heart.
-> by_rank("second", -> p665, -> p666, -> p667)

=== p664 ===
> You lift your foot as softly as you can, and the ground tells him. Each time you stop, a stake goes in behind you. At last he is at your shoulder with a thorn bent ready, and there is only one sound left for him to go by, and it is your heart.
-> by_rank("folly", -> p665, -> p666, -> p667)

=== p665 ===
> You let out your breath and make the beats come further apart, and further. Between one and the next you take a step. His glove closes on the warm air where you stood, and he begins, tenderly, to hedge that.
~ earn("focused")
~ write_down("hedged")
-> END

=== p666 ===
> You stand until the dew has formed on you. Towards morning a blackbird starts up across the field, and he gathers his tools and goes to it. You are in the trees when the song stops.
~ safe()
~ write_down("hedged")
-> END

=== p667 ===
> It beats louder. "There you are," he says. He has laid you in to the waist, with the thorns rooting through your boots, before you scream and tear the hedge open. You run through whatever is in front of you, and you cannot make yourself tread softly again.
~ suffer("reckless")
~ write_down("strayed")
-> END

=== p668 ===
> The dead wood bursts like old bone, and you are a yard in before he has turned round. But at the heart of the hedge is the first stem he ever laid, thick as a thigh and still alive. Behind you, slow boots are coming through the grass.
-> by_rank("best", -> p671, -> p672, -> p673)

=== p669 ===
> You go in where the boar came out. The young stems whip and tear, and you break them faster than they can knit, ring after ring. But they all spring from one old stock, thick as a thigh, and it lies across your way. Behind you, slow boots are coming through the grass.
-> by_rank("second", -> p671, -> p672, -> p673)

=== p670 ===
> You put your shoulder to green thorn, and it is the loudest thing he has heard in years. Every stem you break sends up two. Deep in, you come against one as thick as a thigh, and behind you slow boots are coming through the grass.
-> by_rank("folly", -> p671, -> p672, -> p673)

=== p671 ===
> You get beneath it and stand up. It comes out of the earth with a groan, and all across the field the rings slacken. You hear things getting to their feet. You hold it up until the last of them has gone by you, and you do not look at them.
~ earn("mighty")
~ write_down("strayed")
-> END

=== p672 ===
> It bends by the width of your ribs, and you drag yourself through. When you turn round he is already mending the place. He finds a thread of your sleeve, and smells it, and weaves it in.
~ safe()
~ write_down("hedged")
-> END

=== p673 ===
> It bends, and then it bends back. He takes your arm for a branch, and does what he does to a branch: one cut, not quite through, so that it will lie down and go on living. You fall out on the far side while he is whetting the hook, and leave the gap standing open.
~ suffer("weakened")
~ write_down("strayed")
-> END

=== p674 ===
> You toss a flint, and another a pace beyond it, and another, so that someone seems to be walking away. He follows, and lays his ring, and binds it. Then he leans over the top. "Say something, my lamb," he says, "so I know you're in."
-> by_rank("best", -> p677, -> p678, -> p679)

=== p675 ===
> You fill your hand with fir cones and drop them across the moss, left, right, left. They fall so softly that he will follow only a few yards, and there he lays his ring, close enough to touch. "Say something, my lamb," he says, "so I know you're in."
-> by_rank("second", -> p677, -> p678, -> p679)

=== p676 ===
> You throw a clod into the dark. He listens to where it lands, and then to where it came from, and cannot decide. He lays his ring between the two, so near that the twigs brush your face. "Say something, my lamb," he says, "so I know you're in."
-> by_rank("poor", -> p677, -> p678, -> p679)

=== p677 ===
> You put your voice inside the thorns, very small, and ask to go home. "You are home," he says. He sits down with his back against the empty ring and starts to sing to it, and the song covers your steps all the way to the wood.
~ earn("sly")
~ write_down("hedged")
-> END

=== p678 ===
> You say nothing, and the wind rubs two stems together. He listens to that. "They're often shy at first," he says, and while he is packing the gaps with moss you go.
~ safe()
~ write_down("hedged")
-> END

=== p679 ===
> You try to throw your voice, and he turns and smiles at your mouth. The hook goes into your shoulder. You pull free and crash out through the side of another ring, but he has tied a sheep's bell into your hair, with a knot that goes on growing.
~ suffer("exposed")
~ write_down("strayed")
-> END

=== p680 ===
> You stand and let him lay it round you, and you watch his hands. Stake, stem, stem, and the hazel over all. When he has gone you feel along the top for the end of the binder. There are two ends, and the leaves are already closing out the sky.
-> by_rank("best", -> p683, -> p684, -> p685)

=== p681 ===
> You study the bare grey wall until you have the weave by heart, and then you cough, and let him lay it round you. It is the same, stake for stake, up to the binder. But he has learned something since he was young. There are two ends, and the leaves are already closing out the sky.
-> by_rank("second", -> p683, -> p684, -> p685)

=== p682 ===
> You stand and let him lay it round you, trusting that there will be a rule to it. He works mostly behind your back. When he has gone you grope all through the thorns and come on two loose ends of hazel, and the leaves are already closing out the sky.
-> by_rank("poor", -> p683, -> p684, -> p685)

=== p683 ===
> A blind man would mark the one that he must never pull. You shut your eyes, and your thumb finds the notch. The ring opens like a hand, and you walk out through the field reading every hedge in it, and what it holds, and since when.
~ earn("sharp")
~ write_down("strayed")
-> END

=== p684 ===
> You ease one end, and the thorns lean in. You stop, and try the other. It gives you a gap at the root that a dog might use, and you lie down in the dirt and use it, and it closes behind you.
~ safe()
~ write_down("hedged")
-> END

=== p685 ===
> You pull, and it draws tight. There is just room to turn round, so you turn, looking for the way, with the thorns going in. At dawn you wear a hole in it and fall into the lane. You keep bearing to the left, and cannot think why the road will not.
~ suffer("confused")
~ write_down("strayed")
-> END

=== p686 ===
> He tries the edge on his thumb, and thanks you. He has wanted one heavy enough for the big timber. As you go he is laying whole trees, one upon another, in a ring about himself, and you hear him say that now, at last, it will be quiet.
~ safe()
~ write_down("hedged")
-> END

=== epitaph ===
> At the edge of the blind hedger's field there is a new ring, laid for {fallen}. It flowers in May, and it is the only one that he has never had to mend.
-> END

=== afterword ===
{
- written("shepherd") and written("strayed"):
    > The blind hedger never mended the gap that you left. One evening his son's ewes came in by it, with something thin and quiet behind them, and he counted them all, and asked no questions.
- written("blooded") and written("hedged"):
    > With the smell of the wolf in his nose, the blind hedger laid thorn upon thorn until no sound could get in. He believes that everybody he loves is inside.
- written("afloat") and written("strayed"):
    > Sir Gander, cast ashore in the blind hedger's field, found the gap that you left, and would not let him mend it. It is open still, and the old man has taken to calling it the gate.
- written("shepherd"):
    > The blind hedger has heard that his son's ewes are alive, and well kept. He has been seen to stand a whole evening with a thorn in his hand, and not bend it.
- written("blooded"):
    > The blind hedger knows that the wolf has drawn blood again. His thorns have begun to creep towards the pasture, a yard a night, curving in at both ends.
- written("afloat"):
    > The stream brought Sir Gander's plume down to the blind hedger's field. He knew it for his boy's goose, and it has a hedge of its own, the size of a teacup.
- written("victor"):
    > The blind hedger can hear Sir Gander from his field, winning. So long as the goose is at his post, he reasons, the boy cannot be far.
}
-> END
