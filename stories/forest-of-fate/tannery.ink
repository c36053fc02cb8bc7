INCLUDE rules.ink
-> p583

=== p583 ===
> You smell the pits before you see them. The path runs through a yard of frames, and on each a shadow is stretched, scraped thin, its fingers still moving. The tanners have none of their own. They look only at the ground behind you, and one begins to whet a curved knife.
They cut at the heel, and the owner feels everything that is done afterwards. They wear what they cure, and it never lasts. Keep your voice low and practical. No jokes.
{ side:
- north:
    > The boards run clear to the gate, past one lamp on a pole. A rat races off down them, its shadow lengthening, and screams. Another has stopped at the foot of the pole. The tanner beside it is patting the ground.
    Wits suits: directly under the lamp a shadow shrinks to nothing. Speed is the lure, but running from the light only gives them more to cut.
- east:
    > The rejects are heaped at this gate, limp, holed and spotted with mange. A tanner turns one up with his boot, covers his mouth, and backs away. Some of them are still trying to follow people.
    Guile suits: the tanners dread diseased stock, and a spoiled shadow would gladly be worn over yours.
- south:
    > The tanners here have turned back to their work. There is only mud and a rotten fence ahead, ten strides at most. Someone has left a mallet by a peg. You go to cover your nose, and your wrist will not lift.
    Force suits: your shadow is pegged by the wrist, but mud and fence will both give. Speed is the lure, and you are caught already.
- west:
    > Lamps hang within reach all along the boardwalk, and not one has a wick. There is the moon, and a small cloud nearing it. When the last went over, the scraping stopped, and you breathed six times before it began.
    Speed suits: while the moon is hidden there is nothing to cut, but the cloud is small. Wits is the lure, but the lamps are dead, and nobody can move the moon.
}
+ [Tear your shadow from their grip # skill: force]
    { side == south: -> p584 }
    { side == north: -> p585 | -> p586 }
+ [Pass it off as spoiled goods # skill: guile]
    { side == east: -> p590 }
    { side == west: -> p591 | -> p592 }
+ [Outrun the knives # skill: speed]
    { side == west: -> p596 }
    { side == east: -> p597 | -> p598 }
+ [Turn the light against them # skill: wits]
    { side == north: -> p602 }
    { side == south: -> p603 | -> p604 }
+ [Give them shadows of their own # item: lantern]
    -> p608

=== p584 ===
> You lean, and the peg sucks out of the mud, and you put your shoulder through the fence. Then a long hook comes through the gap and takes your shadow under the ribs. You feel it go in. Three of them lay hold of the pole.
-> by_rank("best", -> p587, -> p588, -> p589)

=== p585 ===
> TO WRITE.
-> by_rank("second", -> p587, -> p588, -> p589)

=== p586 ===
> You wade in among them, and it is like striking wet coats. While you do it they are kneeling behind you, quietly getting the hooks in. You reach the far fence with your shadow drawn out ten yards long, and three of them on the pole.
-> by_rank("folly", -> p587, -> p588, -> p589)

=== p587 ===
> You take your own darkness in both fists and haul. The tanners come off their feet and go into the lime, without a cry. Your shadow comes back to you stretched, and lies along the road with the shoulders of a giant.
~ earn("mighty")
-> END

=== p588 ===
> You pull until the hook tears out through the edge. There is no blood. But there is a notch in your shadow's side now, and when the wind blows you feel it there.
~ safe()
-> END

=== p589 ===
> It parts with a sound like wet linen. They keep one arm, from the shoulder, and you fall through into the nettles. Your own arm hangs whole and useless, and a mile on, you feel them start to scrape.
~ suffer("weakened")
-> END

=== p590 ===
> You stand by the heap until one of the ruined things creeps up and lies down over yours. It is clammy, and grateful. The tanners shrink from you all the way to the far gate, where the oldest kneels, and lifts a corner with her knife.
-> by_rank("best", -> p593, -> p594, -> p595)

=== p591 ===
> TO WRITE.
-> by_rank("second", -> p593, -> p594, -> p595)

=== p592 ===
> You hunch, and trail some rags, to make your shadow look diseased. There is nothing here to help the lie, and they walk beside it the whole length of the yard, feeling the edges. At the gate the oldest kneels, and slides her knife beneath it.
-> by_rank("poor", -> p593, -> p594, -> p595)

=== p593 ===
> You murmur that it began with an itch, in the hand, after you touched someone else's. She drops the knife. When you look back the others have made a ring round her, and are studying her fingers.
~ earn("sly")
-> END

=== p594 ===
> She puts a little of it to her tongue. You keep still, though you can feel how dry the tongue is. "Not this season," she says, and chalks a mark on it that never quite wears off.
~ safe()
-> END

=== p595 ===
> "Prime, underneath," she says, and takes the top layer off in one pull. You scream, and get through the gate. What follows you now is pink and thin, and no darkness will cover it.
~ suffer("exposed")
-> END

=== p596 ===
> The cloud closes, and you run, past still figures and the breathing of the pits. Four breaths. Five. The moon slides out with the gate just ahead, and your shadow drops full length behind you, across the knees of a man with a knife.
-> by_rank("best", -> p599, -> p600, -> p601)

=== p597 ===
> TO WRITE.
-> by_rank("second", -> p599, -> p600, -> p601)

=== p598 ===
> You run in the full light, and your shadow sweeps the yard like a hem, catching on every nail. They hardly need to move. The gate is just ahead when it drags, full length, across the knees of a man with a knife.
-> by_rank("folly", -> p599, -> p600, -> p601)

=== p599 ===
> The blade goes into his own apron. Your shadow has gathered itself and is running too, faster than you, out in front against the light. It pulls you through the gate and far down the road before it dares lie flat.
~ earn("energetic")
-> END

=== p600 ===
> The knife comes down, and a line of cold crosses one ear. From beyond the gate you see him hold a dark paring up to the moon, no bigger than a leaf, and put it in his mouth.
~ safe()
-> END

=== p601 ===
> He gets it across both heels. You fall through the gate with it hanging by a string, and have to gather it up, warm and slithering, and carry it. You had never thought how much it would weigh.
~ suffer("sluggish")
-> END

=== p602 ===
> You walk in under the lamp, and your shadow draws beneath your soles. You work the pole loose and carry it upright, a small noon, while they pat the ground around you. Near the gate, one of them stops searching and lights a candle at floor level.
-> by_rank("best", -> p605, -> p606, -> p607)

=== p603 ===
> TO WRITE.
-> by_rank("second", -> p605, -> p606, -> p607)

=== p604 ===
> You try to keep your shadow inside those of the frames, but the light here is never where you need it. The cured ones clutch at it as it passes. You have reached the last frame before the gate when a tanner stoops and sets a candle at your feet.
-> by_rank("poor", -> p605, -> p606, -> p607)

=== p605 ===
> You take one step to the left. The candle throws your shadow high on the drying shed, out of all reach, and its hand falls exactly on the latch. You lift your hand. Hundreds of them pour out, and turn towards the tanners.
~ earn("sharp")
-> END

=== p606 ===
> You drop flat, so that there is no room between you and it for a blade. You go under the gate like that, face to face with it in the mud, and it holds on to you.
~ safe()
-> END

=== p607 ===
> You step the wrong way, and it falls in the pit. The lime burns you from head to foot. You drag something out and run, and it fastens to your heels, but it wears a bonnet, and you keep remembering its children.
~ suffer("confused")
-> END

=== p608 ===
> You set the lantern down behind the tanners, and by its clean light each has a shadow again, small and crouched, a child's. They stare. Then one reaches for his knife, and another for hers, and they begin to circle. You leave the light with them.
~ safe()
-> END
