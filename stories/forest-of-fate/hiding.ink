INCLUDE rules.ink
-> p687

=== p687 ===
> It is dusk in this clearing, and has been for a hundred years. A girl in a pinafore stands with her face against a beech, where her forehead has worn a hollow. "Coming," she calls, "ready or not." Everyone here is playing, and now you are here.
The others went home to supper and grew old. Her little brother hid too well, and she was told not to come back without him. Whoever she catches feels all the years at once. She is only tired. Play her as a real child.
{ side:
- north:
    > There is a good dark place under the stile, and the grass to it is worn away by her feet. Small coats lie heaped on the step, and a red cap. The wind lifts one of the sleeves. "Peter?" she says. "Or is it Jane?"
    Guile suits: she has forgotten her friends' faces, and knows them only by their clothes. Care is the lure, but she looks under the stile every time.
- east:
    > The beech is hardly twenty steps away, with briars between. She sets off along a track worn ankle deep: the holly, the woodpile, the ditch, and the holly again. Brittle ferns stand tall on both sides of it, and not one is broken.
    Care suits: she never leaves her track, and will pass anyone who does not stir the ferns. Speed is the lure, but the briars are in the way.
- south:
    > She has chalked a cross on every place she has looked, low down, thousands of them. None is higher than she can reach. At the foot of the beech itself stand two very small boots, side by side.
    Wits suits: he took off his boots to climb the tree she counts at, and she has never looked up.
- west:
    > Beside you is a hollow log, just your size, with her chalk marks all over the inside. She starts at the far end of the clearing, one bootlace trailing. The turf is short here. Low on the beech is a patch of bark polished by small hands.
    Speed suits: the beech is home, she is far from it, and whoever touches it first is free. Care is the lure, but the chalk shows that she always tries the log.
}
+ [Hide, and keep quite still # skill: care]
    { side == east: -> p688 }
    { side == north: -> p689 | -> p690 }
+ [Pass for one of the children # skill: guile]
    { side == north: -> p694 }
    { side == west: -> p695 | -> p696 }
+ [Run for home # skill: speed]
    { side == west: -> p700 }
    { side == south: -> p701 | -> p702 }
+ [Work out who is still hiding # skill: wits]
    { side == south: -> p706 }
    { side == east: -> p707 | -> p708 }
+ [Show her a light # item: lantern]
    -> p712

=== p688 ===
> You lie down in the ferns without bending a frond. She looks behind the holly, and behind the woodpile, and in the ditch. Then she sits down on the ground, an arm's length from you, and begins to cry in the way of someone who expects no one to come.
-> by_rank("best", -> p691, -> p692, -> p693)

=== p689 ===
> TO WRITE.
-> by_rank("second", -> p691, -> p692, -> p693)

=== p690 ===
> There is little cover here, and you make do with a shadow. She looks on one side of you, and on the other. Then she sits down on the ground, so near that her hem lies over your hand, and begins quietly to cry.
-> by_rank("poor", -> p691, -> p692, -> p693)

=== p691 ===
> You stay with her, without moving, until it is over. She wipes her nose on her wrist. "It felt as if someone was there," she says, and goes back to the tree a little straighter. You leave during the count, and not a leaf knows it.
~ earn("focused")
-> END

=== p692 ===
> You shut your eyes and bite your sleeve. In the end she gets up, brushes down her pinafore and goes back to begin again. You can still hear the numbers from the road.
~ safe()
-> END

=== p693 ===
> You put out your hand. Anyone would. She seizes it, and a hundred winters go up your arm, and she looks into your face and says, "Oh. It's not you." She lets go. You walk on, and for some miles it does not seem to matter what becomes of you.
~ suffer("reckless")
-> END

=== p694 ===
> You put on the red cap, and kneel behind the stile with a little of it showing. "I see you, Annie Marsh," she says. She comes up close, and her chin is shaking. "You've got so big. Did you all go home without me?"
-> by_rank("best", -> p697, -> p698, -> p699)

=== p695 ===
> TO WRITE.
-> by_rank("second", -> p697, -> p698, -> p699)

=== p696 ===
> You crouch and call out in a child's voice, with no name to give and nothing of theirs to wear. She comes and stands over you. She would like so much to believe it. "You've got so big," she says. "Did you all go home without me?"
-> by_rank("folly", -> p697, -> p698, -> p699)

=== p697 ===
> "No," you say. "We were all here the whole time. You were just about to find us." She nods, and goes on nodding. She says that you are out now, and can wait by the road, and that she will not be long.
~ earn("sly")
-> END

=== p698 ===
> You say that you were called, and had to. She knows how that is. She asks you to tell her mother that she is nearly finished, and you say that you will.
~ safe()
-> END

=== p699 ===
> You say that you would never have left her, and you call her dear. None of them called her dear. She puts one finger on your chest, and the cold of it stops your breath. "Found," she says, and all that night you feel it: found, found.
~ suffer("exposed")
-> END

=== p700 ===
> You wait until she is bending to look under the furthest bush, and you go. The turf is springy and the air smells of hay. You had forgotten running like this. Ten steps from the beech you hear her, light and quick, just behind you.
-> by_rank("best", -> p703, -> p704, -> p705)

=== p701 ===
> TO WRITE.
-> by_rank("second", -> p703, -> p704, -> p705)

=== p702 ===
> You break for the beech through briars, with the girl nearer to it than you are. She knows every root. She lets you get ahead, as one does with the little ones, and ten steps from the tree you hear her start to run.
-> by_rank("folly", -> p703, -> p704, -> p705)

=== p703 ===
> Your palm smacks the bark, and you shout what you always shouted: home, and all free. There is a rustle in the holly, and in the ditch, and in the long grass. It may be only the wind. You run on down the hill with the legs you had at eight.
~ earn("energetic")
-> END

=== p704 ===
> You touch the tree as her fingers brush your sleeve. "That's fair," she says. She waits a moment, in case you want to stay for another game, and then she turns her face to the bark.
~ safe()
-> END

=== p705 ===
> She tags you between the shoulders, quite gently. You fall with all the years of the game on your back, and your knees crack like dry sticks. "You're too tired to be It," she says. She helps you as far as the edge of the trees.
~ suffer("sluggish")
-> END

=== p706 ===
> You look at the boots, and then up. High in the beech the bark has grown over a hollow, leaving a slit, and a scrap of blue wool. She has come to stand beside you. "You know where my brother is," she says. "You mustn't tell. It doesn't count if you tell."
-> by_rank("best", -> p709, -> p710, -> p711)

=== p707 ===
> TO WRITE.
-> by_rank("second", -> p709, -> p710, -> p711)

=== p708 ===
> You try the likely places, and her chalk is on them all. Only when you lean on the beech to think does a thread of blue wool drift down. She has seen your face change. "You mustn't tell where my brother is," she says. "It doesn't count if you tell."
-> by_rank("poor", -> p709, -> p710, -> p711)

=== p709 ===
> You ask if she can see the first star yet. She tips back her head. "Oh, Tom," she says. "I see you. Come down." Then it is night, and two voices are going away over the field, and on the grass lies the thing they were using for a prize.
~ find("")
-> END

=== p710 ===
> You say that she is warm, and that she has always been warm, every time she counted. She frowns, and puts her hand flat on the trunk. You leave her there, thinking.
~ safe()
-> END

=== p711 ===
> You point. She puts her hands over her eyes and screams that it does not count, and the dusk begins again, and again, with you inside it. You come out with blood running from your nose, and no idea how many evenings it has been.
~ suffer("confused")
-> END

=== p712 ===
> You hang the lantern on a bough, at about the height of a kitchen window. "That's Mother," she says. "That means everybody in." Something small climbs down out of the beech and takes her hand, and when they reach the light, it goes with them.
~ safe()
-> END
