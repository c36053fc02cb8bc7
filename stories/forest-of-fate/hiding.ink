INCLUDE rules.ink
-> p687

=== p687 ===
> It has been dusk in this clearing for a hundred years. A girl in a pinafore stands with her face against a beech. Deep in the grass lies a fox that she has touched, dead of old age. "Coming," she calls, "ready or not." Everyone here is playing.
The others went home to supper and grew old, and one became a witch. Her little brother hid too well, and she was told not to come back to the cottage without him. Whoever she catches feels all the years at once. She is only tired. Play her as a real child.
{ side:
- north:
    > Small coats lie heaped on the stile, and a red cap, with room behind them for somebody thin. The wind lifts a sleeve. "Peter?" she says. "Or is it Jane?" She sets off the other way, and leaves the beech unguarded, across the long grass.
    Guile is best: she has forgotten her friends' faces, and knows them only by their clothes. Care can work: she cannot bear to move the coats. The unguarded beech is a lure for speed, but the long grass is all briars.
    Bard notices: She said "Peter" to the sleeve. She has forgotten their faces, and anyone in that cap would be its owner.
    Thief notices: The dust on those coats is a century deep. She looks all round them, and has never once lifted them.
    Ranger notices: There are briars all through the long grass between here and the beech. She knows the gaps, and you do not.
- east:
    > The beech is hardly twenty steps away. She sets off along a track worn ankle deep: the holly, the woodpile, the ditch, and the holly again. Brittle ferns stand tall on both sides. "I've looked everywhere," she says. "I've looked all round."
    Care is best: she never leaves her track, and will pass anyone who does not stir the ferns. Wits can work: her round leaves out one place, the beech itself. The short distance is a lure for speed, but there are briars in the way.
    Ranger notices: Not one fern is broken. In a hundred years she has never set a foot off that track.
    Sorcerer notices: Her track is a perfect ring. It goes to every place in the clearing except the one in the middle.
    Warrior notices: Twenty steps, but through briars, and her track is never more than ten from the tree. She would cut you off.
- south:
    > She has chalked a cross on every place she has looked, thousands of them, even the good dark hollow beside you. She stoops to freshen one. A bare path leads downhill to the beech, where two very small boots stand side by side.
    Wits is best: he took off his boots to climb the tree she counts at, and she has never looked up. Speed can work: the path is clear and downhill, though she is near it. The hollow is a lure for care, but she tries it every time.
    Sorcerer notices: None of the crosses is higher than she can reach. And why would a boy take off his boots to hide?
    Warrior notices: That path is clear and all downhill, and she takes a long time over each cross. It would be close.
    Shaman notices: The dark hollow feels safe, and it felt safe to the fox. The chalk there is still damp from her hand.
- west:
    > Beside you is a hollow log, just your size, with a child's muffler caught on it. She starts at the far end of the clearing, one bootlace trailing. "Is that somebody?" she calls, shading her eyes. Low on the beech is a polished patch.
    Speed is best: the beech is home, she is far from it, and whoever touches it first is free. Guile can work: there is a muffler to wear, and the last light is in her eyes. The log is a lure for care, but she always tries it.
    Shaman notices: Small hands polished that patch. It is home, and the rule still holds: whoever touches it first is free. She is furthest from it now.
    Bard notices: The light is behind you, and she sees only shapes. With that muffler and a high voice, you could be a friend.
    Thief notices: There are chalk marks all over the inside of that log. It is the first place she looks.
}
Warrior notices: There is a helmet in the ditch, with a long white beard in it. She is the most dangerous thing you have ever seen.
Ranger notices: That fox has its milk teeth. It was a cub this morning, and she only stroked it.
Thief notices: She keeps glancing over the field, at about the height of a window. She is waiting for somebody to light a lamp.
Shaman notices: There are two children in this clearing. One has been holding in a giggle for a hundred years.
Sorcerer notices: The game is the spell, and it binds her as well. She cannot cheat, and she will not forgive anyone who does.
Bard notices: She has heard every way that a grown person talks to a child. A false voice, with nothing to back it, would hardly last.
{
- written("slippers"):
    > The smell of the cottage's new bread is still in your clothes. "That's our baking," she says. "You've come from ours." She is ready to think that she knows you.
    ~ one_easier("guile")
- written("plaster"):
    > Plaster from the cottage sifts out of your clothes, and leaves a white trail to wherever you might hide. There is a grey hair in it. "Mother's is brown," she says.
    ~ one_harder("care")
}
{
- written("receipt"):
    > You find that the witch has signed her receipt "Jane". Under that, very small, she has put: "If you pass the beech, I heard him giggle. It wasn't from the ground."
    ~ one_easier("wits")
- written("arrears"):
    > The witch's bill blows into the clearing after you, and the girl looks at it. "Jane does her sevens like that," she says. "Jane said she'd only be a minute."
}
{ quest == "fever":
    > The nine bottles clink. "Are those for children?" she says. "Are they coming here? I could do with some more to play."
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
> You work yourself in behind the coats, without disturbing their dust. They smell of rain and toffee. She looks under the stile, and over it. Then she sits down on the step, with her cheek against a sleeve, an inch from your hand, and begins to cry.
-> by_rank("second", -> p691, -> p692, -> p693)

=== p690 ===
> You fold yourself into the obvious place, and feel chalk come off on your back. She comes straight to it, but she has looked here so often that she hardly sees. Then she sits down, so near that her hem lies over your hand, and begins quietly to cry.
-> by_rank("poor", -> p691, -> p692, -> p693)

=== p691 ===
> You stay with her, without moving, until it is over. She wipes her nose on her wrist. "It felt as if someone was there," she says, and goes back to the tree a little straighter. You leave during the count, and not a leaf knows it.
~ earn("focused")
~ write_down("pinafore")
-> END

=== p692 ===
> You shut your eyes and bite your sleeve. In the end she gets up, brushes down her pinafore and goes back to begin again. You can still hear the numbers from the road.
~ safe()
~ write_down("pinafore")
-> END

=== p693 ===
> You put out your hand. Anyone would. She seizes it, and a hundred winters go up your arm, and she looks into your face and says, "Oh. It's not you." She lets go. You walk on, and for some miles it does not seem to matter what becomes of you.
~ suffer("reckless")
~ write_down("tagged")
-> END

=== p694 ===
> You put on the red cap, and kneel behind the stile with a little of it showing. "I see you, Annie Marsh," she says. She comes up close, and her chin is shaking. "You've got so big. Did you all go home without me?"
-> by_rank("best", -> p697, -> p698, -> p699)

=== p695 ===
> You wind the muffler up to your eyes, keep the last of the light behind you, and giggle. "Peter Finch," she calls, "I see you." But she comes all the way across to be sure, and the nearer she gets, the further up she has to look. "You've got so big. Did you all go home without me?"
-> by_rank("second", -> p697, -> p698, -> p699)

=== p696 ===
> You crouch and call out in a child's voice, with no name to give and nothing of theirs to wear. She comes and stands over you. She would like so much to believe it. "You've got so big," she says. "Did you all go home without me?"
-> by_rank("folly", -> p697, -> p698, -> p699)

=== p697 ===
> "No," you say. "We were all here the whole time. You were just about to find us." She nods, and goes on nodding. She says that you are out now, and can wait by the road, and that she will not be long.
~ earn("sly")
~ write_down("pinafore")
-> END

=== p698 ===
> You say that you were called, and had to. She knows how that is. She asks you to tell her mother that she is nearly finished, and you say that you will.
~ safe()
~ write_down("pinafore")
-> END

=== p699 ===
> You say that you would never have left her, and you call her dear. None of them called her dear. She puts one finger on your chest, and the cold of it stops your breath. "Found," she says, and all that night you feel it: found, found.
~ suffer("exposed")
~ write_down("tagged")
-> END

=== p700 ===
> You wait until she is bending to look under the furthest bush, and you go. The turf is springy and the air smells of hay. You had forgotten running like this. Ten steps from the beech you hear her, light and quick, just behind you.
-> by_rank("best", -> p703, -> p704, -> p705)

=== p701 ===
> You wait until she is stooping over a cross, and take the bare path downhill with your arms out. You pass so close that you hear the chalk squeak, and stop. Ten steps from the beech she is behind you, light and quick, and not at all out of breath.
-> by_rank("second", -> p703, -> p704, -> p705)

=== p702 ===
> You break for the beech through briars, with the girl nearer to it than you are. She knows every root. She lets you get ahead, as one does with the little ones, and ten steps from the tree you hear her start to run.
-> by_rank("folly", -> p703, -> p704, -> p705)

=== p703 ===
> Your palm smacks the bark, and you shout what you always shouted: home, and all free. There is a rustle in the holly, and in the ditch, and in the long grass. It may be only the wind. You run on down the hill with the legs you had at eight.
~ earn("energetic")
~ write_down("pinafore")
-> END

=== p704 ===
> You touch the tree as her fingers brush your sleeve. "That's fair," she says. She waits a moment, in case you want to stay for another game, and then she turns her face to the bark.
~ safe()
~ write_down("pinafore")
-> END

=== p705 ===
> She tags you between the shoulders, quite gently. You fall with all the years of the game on your back, and your knees crack like dry sticks. "You're too tired to be It," she says. She helps you as far as the edge of the trees.
~ suffer("sluggish")
~ write_down("tagged")
-> END

=== p706 ===
> You look at the boots, and then up. High in the beech the bark has grown over a hollow, leaving a slit, and a scrap of blue wool. She has come to stand beside you. "You know where my brother is," she says. "You mustn't tell. It doesn't count if you tell."
-> by_rank("best", -> p709, -> p710, -> p711)

=== p707 ===
> You follow her round with your eye, holly, woodpile, ditch, and ask yourself what it goes round. High in the beech there is a scrap of blue wool. You look away too late. "You know where my brother is," she says. "You mustn't tell. It doesn't count if you tell."
-> by_rank("second", -> p709, -> p710, -> p711)

=== p708 ===
> You try the likely places, and her chalk is on them all. Only when you lean on the beech to think does a thread of blue wool drift down. She has seen your face change. "You mustn't tell where my brother is," she says. "It doesn't count if you tell."
-> by_rank("poor", -> p709, -> p710, -> p711)

=== p709 ===
> You ask if she can see the first star yet. She tips back her head. "Oh, Tom," she says. "I see you. Come down." Then it is night, and two voices are going away over the field, and on the grass lies the thing they were using for a prize.
~ find("")
~ write_down("pinafore")
-> END

=== p710 ===
> You say that she is warm, and that she has always been warm, every time she counted. She frowns, and puts her hand flat on the trunk. You leave her there, thinking.
~ safe()
~ write_down("pinafore")
-> END

=== p711 ===
> You point. She strikes your arm down, and her hand is a hundred years cold. She screams that it does not count, and the dusk begins again, and again, with you inside it. You come out with blood running from your nose, and no idea how many evenings it has been.
~ suffer("confused")
~ write_down("tagged")
-> END

=== p712 ===
> You hang the lantern on a bough, at about the height of a kitchen window. "That's Mother," she says. "That means everybody in." Something small climbs down out of the beech and takes her hand, and when they reach the light, it goes with them.
~ safe()
~ write_down("pinafore")
-> END

=== epitaph ===
> The years caught up with {fallen} at the edge of the clearing where it is always dusk. There is a chalk cross on the place, low down, that no rain has shifted.
-> END

=== afterword ===
{
- written("slippers") and written("pinafore"):
    > The game at the beech is over. A girl and a small boy in his socks were seen going in at the cottage door, and there were two pairs of slippers warming, of just the right size.
- written("receipt") and written("pinafore"):
    > A parcel came to the beech from the coast, with a stick of rock in it and "Sorry, Jane." There was nobody to take it in. It is properly night there now, with stars.
- written("plaster") and written("tagged"):
    > The girl at the beech has kept the grey hair that came from the cottage. She has worked out whose it is, and she counts more slowly now, so as not to have to go home.
- written("plaster") and written("pinafore"):
    > Through the crack that you made in the cottage, a woman called two names. The girl from the beech was seen running that way, with a small boy in his socks.
- written("slippers"):
    > The smell of baking drifts from the cottage to the beech on most evenings now. It is hard to stay hidden, or to go on looking, when there is new bread.
- written("plaster"):
    > Through the crack that you made in the cottage, a woman has begun calling two names at dusk. It carries almost as far as the beech, and a little further every night.
- written("receipt"):
    > With her sale over, the witch came and chalked an arrow on the beech, pointing up. She says that it does not count as telling.
- written("arrears"):
    > Jane the witch never did go back to the beech; she says that she is waiting on a bad debt. Her coat is still on the stile.
}
-> END
