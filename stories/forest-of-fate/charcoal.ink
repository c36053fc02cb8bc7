INCLUDE rules.ink
-> p167

=== p167 ===
> The path runs hard by a turf mound as big as a barn. A woman with burnt hands is walking round it, closing cracks. "That is the fire that took Harrowdale," she says. "I have kept it asleep forty years, and tonight it is stirring." Under the turf a voice says, "Who is with you, Edda?"
It took her village, and it speaks with the voices that it found there. She has not slept a whole night since. Keep her flat and exact, and the fire gentle.
{ side:
- north:
    > An oak prop has burnt through on this side. Over the flue is a stone that took two men to set, and a red line is widening along its edge. She has cut a new prop, and stands holding it.
    Force suits: the stone must be driven back and held while she props it.
- east:
    > Flame crosses the path here, draws into the mound for a count of five, and returns. It is ground for a prudent walker with a stick. There is a stick, halfway over, drawn in ash.
    Speed suits: there is a count of five in which to cross. Prudence is the lure, but the last to try care got halfway.
- south:
    > The wall bulges badly here, above props of sound new oak. She slops her bucket, and the voice says thickly, "Is that rain? I need not get up, then." "It is not," says Edda, who cannot lie.
    Guile suits: it is blind and drowsy, and would believe a stranger who said that it was raining. The bulge is a lure for force, but the props are sound.
- west:
    > Here the mound is quiet, and the way past is short and flat. A hare's tracks go out along it in long bounds, as far as a small black hole. Dew lies in patches, none bigger than a foot.
    Care suits: the ground is a crust, solid only where it is cool enough for dew. The short way is a lure for speed, but the hare went through.
}
+ [Try each step before you take it # skill: care]
    { side == west: -> p168 }
    { side == north: -> p169 | -> p170 }
+ [Hold the mound shut # skill: force]
    { side == north: -> p174 }
    { side == east: -> p175 | -> p176 }
+ [Talk it back to sleep # skill: guile]
    { side == south: -> p180 }
    { side == west: -> p181 | -> p182 }
+ [Get past before it can rise # skill: speed]
    { side == east: -> p186 }
    { side == south: -> p187 | -> p188 }
+ [Give her an edge to work with # item: axe]
    -> p192

=== p168 ===
> You go from one patch of dew to the next, feeling for the cold with your palm. Between them the ground ticks like an oven. You are on one foot, two steps from the end, when a child's voice directly beneath you says, "Help me up."
-> by_rank("best", -> p171, -> p172, -> p173)

=== p169 ===
> TO WRITE.
-> by_rank("second", -> p171, -> p172, -> p173)

=== p170 ===
> You go slowly, sounding the ground, but the danger here was never underfoot, and the fire has time to find you. It burrows out beneath the path. You are on one foot, on a crust, when a child's voice below says, "Help me up."
-> by_rank("poor", -> p171, -> p172, -> p173)

=== p171 ===
> You do not look down. You find the one firm place, and the next, and close the crack behind you with a wet turf. "That was my Davy," the woman says. "It was six years before I could do what you just did."
~ earn("focused")
-> END

=== p172 ===
> You flinch, and your heel breaks through. She has a shovelful of earth in the hole before the air can reach it. "Go on," she says. "Do not answer him."
~ safe()
-> END

=== p173 ===
> You kneel and put your arm in. Something small takes hold of your hand. She drags you off and over to the far side, burnt to the elbow, and has to strike you twice to stop you going back.
~ suffer("reckless")
-> END

=== p174 ===
> You wrap your hands in wet sacking and drive the stone back into the flue. She kneels under your arms with the prop and the mallet. "Ten strokes," she says. On the fourth the sacking dries, and the fire sets its shoulder to the other side.
-> by_rank("best", -> p177, -> p178, -> p179)

=== p175 ===
> TO WRITE.
-> by_rank("second", -> p177, -> p178, -> p179)

=== p176 ===
> You throw your weight on the mound where it bulges. "Not there," she says, too late, and the wall cracks from top to bottom. You hold a slab of it in place while she runs for a prop. From inside, the fire begins to push.
-> by_rank("folly", -> p177, -> p178, -> p179)

=== p177 ===
> It has thrown down a church, and it cannot move you. You feel it learn that. When the prop is home it draws off to the very middle of the mound, and the woman sits down on the ground, and for a quarter of an hour she sleeps.
~ earn("mighty")
-> END

=== p178 ===
> You give an inch, and then no more. One spark gets out before the prop is home. You both watch it rise over the dry woods, and hang there, and go dark.
~ safe()
-> END

=== p179 ===
> Your arms fail, and the heat comes through the gap and lays you flat. She closes it with her own back until she can reach the prop. Later she binds your hands, which will not grip, and points you up the path. She will not show you her back.
~ suffer("weakened")
-> END

=== p180 ===
> You dip a branch in her bucket and shake it over the turf. "Pouring," you say. "The whole wood is sodden." The mound sinks a little. Then the voice comes again, close to your ear. "Strange. I can smell dry bracken."
-> by_rank("best", -> p183, -> p184, -> p185)

=== p181 ===
> TO WRITE.
-> by_rank("second", -> p183, -> p184, -> p185)

=== p182 ===
> You tell it that there is nothing left out here to burn. But on this side it has a crack to breathe through, and it draws a long breath. "People told me so many things, that night," it says. "I can smell dry bracken."
-> by_rank("poor", -> p183, -> p184, -> p185)

=== p183 ===
> "That is Harrowdale," you say. "You are dreaming it again. Go back, there is a street you have not finished." The smoke thins to a thread. The woman looks at you with hatred, and then asks you to repeat it, so that she has the words.
~ earn("sly")
-> END

=== p184 ===
> You say that it is only her bedding. "Then I shall have it in the end," says the fire, and is content to wait. She nods you past without lifting her eyes.
~ safe()
-> END

=== p185 ===
> Your voice shakes. A flame as thin as a rush slips out and lays itself along your cheek. "There," it says. "Now I shall know you." She stamps the crack shut, and you stumble on with a mark that glows in the dark.
~ suffer("exposed")
-> END

=== p186 ===
> You let it breathe out once more, and go in on the heels of the flame. She counts aloud behind you. At three the air is rushing into the mound so hard that it drags at your legs. At four it stops, and the turf beside you turns red.
-> by_rank("best", -> p189, -> p190, -> p191)

=== p187 ===
> TO WRITE.
-> by_rank("second", -> p189, -> p190, -> p191)

=== p188 ===
> "Never run," she says, but you have started. It remembers running feet better than anything. It wakes all along the wall, keeping level with you, and a few strides short of the trees the turf beside you turns red.
-> by_rank("folly", -> p189, -> p190, -> p191)

=== p189 ===
> The flame crosses the path behind you and closes on nothing. It has overreached, and she cuts it off at the root with one blow of the spade. "Nobody ever beat it before," she calls. It is two miles before your legs will slow.
~ earn("energetic")
-> END

=== p190 ===
> You throw yourself flat, and it goes over. You crawl the rest with your hair smoking. When you look back she has already filled the hole, and begun her round again.
~ safe()
-> END

=== p191 ===
> It takes you round the ankles. She beats it back into the mound with her coat, and pours over your feet the water that she had saved to drink. You go on like someone wading. "Goodnight," says the voice.
~ suffer("sluggish")
-> END

=== p192 ===
> She weighs it, and says that hers has worn to a stub. She fells a green alder across the weak place, and the voice sinks to a mutter. Then she looks at the ring of dry trees that she can clear at last. "I might see the sea," she says.
~ safe()
-> END
