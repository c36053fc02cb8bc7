INCLUDE rules.ink
-> p661

=== p661 ===
> The field is full of hedges, small and round, and none has a gate. One is the size of a hare. One is the size of a horse and rider. Among them an old blind man is bending a thorn to the ground, and when your foot comes down he stops, and turns his ear.
Once something strayed from his field and was lost, and he has let nothing stray since. What he lays takes root at once. He never hurries or threatens. Read slowly, and leave the silences in.
{ side:
- north:
    > This is his oldest work, one long grey wall with the road behind it. The weave is simple, and you can trace each binder to where it has grown into its stake. There is no leaf on it this year. A crow settles, and the bough comes away.
    Force suits: the hedge here is dead, though its heart is still hard. Wits is the lure, but the binders have grown fast and can never be drawn.
- east:
    > He turns away again, and it is only twenty steps to the wood, over loose flints. He has just finished a fine tight ring. He pats it, and tells it not to fret. Through the thorns you can make out a branch, creaking.
    Guile suits: he cannot tell a living noise from a dead one, and there are flints to throw. Care is the lure, but nobody could cross loose flints quietly.
- south:
    > The rings here are young, with no stem thicker than a finger. A boar is in one of them, and has been for some time. The next is empty, and not a twig of it is broken. An end of hazel trails from the top, marked by a vixen's teeth.
    Wits suits: each ring hangs on one binder, and the vixen has shown how it is undone. Force is the lure, but these thin stems held a boar.
- west:
    > Moss lies deep on this side, with here and there a dry clipping. A doe is crossing it, an arm's length behind his back. She holds each hoof in the air before she sets it down. She is almost over.
    Care suits: the moss swallows a slow step, so long as it misses the clippings.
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
> TO WRITE.
-> by_rank("second", -> p665, -> p666, -> p667)

=== p664 ===
> You lift your foot as softly as you can, and the ground tells him. Each time you stop, a stake goes in behind you. At last he is at your shoulder with a thorn bent ready, and there is only one sound left for him to go by, and it is your heart.
-> by_rank("folly", -> p665, -> p666, -> p667)

=== p665 ===
> You let out your breath and make the beats come further apart, and further. Between one and the next you take a step. His glove closes on the warm air where you stood, and he begins, tenderly, to hedge that.
~ earn("focused")
-> END

=== p666 ===
> You stand until the dew has formed on you. Towards morning a blackbird starts up across the field, and he gathers his tools and goes to it. You are in the trees when the song stops.
~ safe()
-> END

=== p667 ===
> It beats louder. "There you are," he says. He has laid you in to the waist, with the thorns rooting through your boots, before you scream and tear loose. You run through whatever is in front of you, and you cannot make yourself tread softly again.
~ suffer("reckless")
-> END

=== p668 ===
> The dead wood bursts like old bone, and you are a yard in before he has turned round. But at the heart of the hedge is the first stem he ever laid, thick as a thigh and still alive. Behind you, slow boots are coming through the grass.
-> by_rank("best", -> p671, -> p672, -> p673)

=== p669 ===
> TO WRITE.
-> by_rank("second", -> p671, -> p672, -> p673)

=== p670 ===
> You put your shoulder to green thorn, and it is the loudest thing he has heard in years. Every stem you break sends up two. Deep in, you come against one as thick as a thigh, and behind you slow boots are coming through the grass.
-> by_rank("folly", -> p671, -> p672, -> p673)

=== p671 ===
> You get beneath it and stand up. It comes out of the earth with a groan, and all across the field the rings slacken. You hear things getting to their feet. You hold it up until the last of them has gone by you, and you do not look at them.
~ earn("mighty")
-> END

=== p672 ===
> It bends by the width of your ribs, and you drag yourself through. When you turn round he is already mending the place. He finds a thread of your sleeve, and smells it, and weaves it in.
~ safe()
-> END

=== p673 ===
> It bends, and then it bends back. He takes your arm for a branch, and does what he does to a branch: one cut, not quite through, so that it will lie down and go on living. You fall out on the far side while he is whetting the hook.
~ suffer("weakened")
-> END

=== p674 ===
> You toss a flint, and another a pace beyond it, and another, so that someone seems to be walking away. He follows, and lays his ring, and binds it. Then he leans over the top. "Say something, my lamb," he says, "so I know you're in."
-> by_rank("best", -> p677, -> p678, -> p679)

=== p675 ===
> TO WRITE.
-> by_rank("second", -> p677, -> p678, -> p679)

=== p676 ===
> You throw a clod into the dark. He listens to where it lands, and then to where it came from. He lays his ring between the two, so near that the twigs brush your face. "Say something, my lamb," he says, "so I know you're in."
-> by_rank("poor", -> p677, -> p678, -> p679)

=== p677 ===
> You put your voice inside the thorns, very small, and ask to go home. "You are home," he says. He sits down with his back against the empty ring and starts to sing to it, and the song covers your steps all the way to the wood.
~ earn("sly")
-> END

=== p678 ===
> You say nothing, and the wind rubs two stems together. He listens to that. "They're often shy at first," he says, and while he is packing the gaps with moss you go.
~ safe()
-> END

=== p679 ===
> You try to throw your voice, and he turns and smiles at your mouth. The hook goes into your shoulder. You pull free and get over the ditch, but he has tied a sheep's bell into your hair, with a knot that goes on growing.
~ suffer("exposed")
-> END

=== p680 ===
> You stand and let him lay it round you, and you watch his hands. Stake, stem, stem, and the hazel over all. When he has gone you feel along the top for the end of the binder. There are two ends, and the leaves are already closing out the sky.
-> by_rank("best", -> p683, -> p684, -> p685)

=== p681 ===
> TO WRITE.
-> by_rank("second", -> p683, -> p684, -> p685)

=== p682 ===
> You stand and let him lay it round you, trusting that there will be a rule to it. He works mostly behind your back. When he has gone you grope all through the thorns and come on two loose ends of hazel, and the leaves are already closing out the sky.
-> by_rank("poor", -> p683, -> p684, -> p685)

=== p683 ===
> A blind man would mark the one that he must never pull. You shut your eyes, and your thumb finds the notch. The ring opens like a hand, and you walk out through the field reading every hedge in it, and what it holds, and since when.
~ earn("sharp")
-> END

=== p684 ===
> You ease one end, and the thorns lean in. You stop, and try the other. It gives you a gap at the root that a dog might use, and you lie down in the dirt and use it.
~ safe()
-> END

=== p685 ===
> You pull, and it draws tight. There is just room to turn round, so you turn, looking for the way, with the thorns going in. At dawn you wear through and fall into the lane. You keep bearing to the left, and cannot think why the road will not.
~ suffer("confused")
-> END

=== p686 ===
> He tries the edge on his thumb, and thanks you. He has wanted one heavy enough for the big timber. As you go he is laying whole trees, one upon another, in a ring about himself, and you hear him say that now, at last, it will be quiet.
~ safe()
-> END
