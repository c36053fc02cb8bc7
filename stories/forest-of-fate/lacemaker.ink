INCLUDE rules.ink
-> p505

=== p505 ===
> From tree to tree the way is hung with lace, and the bobbins that weight it have boots on. There are dozens. "A visitor," murmurs the spider, and lets herself down. "Do tell me what you truly think. My other critics have become so attached to the work."
The long bobbins that weight her threads are the other critics. She loathes flattery and cannot bear blame. Never raise your voice, and call the player "my dear".
{ side:
- north:
    > This is her early work, slack and grey, and it bores her so that her eyes are closing, two by two. There are holes that you could just get through, and one long, sagging tunnel. Every thread runs back to a ring on her hand.
    Care is best: she is drowsing, and the gaps are wide enough for someone who touches nothing. Speed can work: slack threads are slow to tell her. The faults tempt wits, but she knows them all, and it would wake her.
    Thief notices: It is an alarm on every thread, but nothing on the holes. You have been through worse windows, though not many.
    Ranger notices: A bat brushed the tunnel. The thread is so slack that her ring took three heartbeats to twitch.
    Bard notices: She has heard everything that can be said about this piece. The nearest bobbin still has one finger raised.
- east:
    > "What is wrong with it?" she sighs. Against a sheer wall of lace a gown droops from a twig, without one false stitch. It has only two sleeves, and a wren at the collar. "The last one slouched," she says, to herself.
    Style is best: the gown is cut for a person, and lacks only someone with bearing. Wits can work: she does want an answer, though it is not in the stitches. The wall tempts care and speed, but its only gaps are traps.
    Warrior notices: That gown is cut for parade: shoulders back, chin up. It would be magnificent on anyone who did not flinch.
    Sorcerer notices: Her question is a real one. The fault is in no stitch, but in something she does every time.
    Thief notices: You have been over that wall twice for a gap. The only ones are those she is holding open.
- south:
    > She would love your opinion of every rose, and says there is no hurry. The path shows through a gap like a barn door. She talks so prettily, with four of her hands. "And this one?" A cottage door. The hem below it hangs loose.
    Speed is best: her other four hands are closing the gap. Care can work: with every hand busy, nobody is minding the hem. Her questions tempt wits, but she asks only to keep you standing there.
    Ranger notices: Her other four hands are closing that gap. It is twenty strides off, and will be there for about twenty-five.
    Shaman notices: All her mind is in her hands. A shrew has crept under the hem, one foot at a time, and lived.
    Bard notices: She is not listening to the answers. It is patter, and you have used it yourself, to hold a crowd.
- west:
    > A shawl is laid out here, just your size. "The last one said it was perfect," she whispers, stroking a bundle, "and stood there like a peg." The border runs rose, wren, skull, rose, wren, skull, rose, skull, wren.
    Wits is best: she has planted one fault in the border, to learn whether anyone is really looking. Style can work: she would forgive much to see the shawl move. The fringe tempts care, but she is wide awake.
    Sorcerer notices: She does not make mistakes. That wren was put in the wrong place on purpose, and she is watching your eyes.
    Shaman notices: She keeps lifting a corner of the shawl and letting it fall. She longs to see it dance.
    Warrior notices: Every way out on this side is a noose, and she has a hand resting on each.
}
Warrior notices: One of those bobbins is in full plate, and it has been squeezed to the shape of the rest.
Ranger notices: Nothing lives here, not even flies. Whatever bolts without a real opening goes exactly where she meant it to.
Thief notices: She cannot take her eyes off your bootlaces. She has never worked in anything coarser than her own silk.
Shaman notices: She is not hungry. She is sick of her own work, and that is very much worse.
Sorcerer notices: The bobbins on the left said that it was perfect. Those on the right said that it was not.
Bard notices: Put on nothing that she has not laid out for you. Most of this is already being worn.
{
- written("confetti"):
    > She picks a speck of confetti off you. "The stoats. And my veil came through alive? Then you have seen how lace is worn." She is ready to like you in it.
    ~ one_easier("style")
- written("tatters"):
    > "You were at the stoats' wedding. They have sent back my veil, in an egg cup." She has had all the criticism that she can bear tonight.
    ~ one_harder("wits")
}
{
- written("wingdust"):
    > A little of the moths' dust sifts from you on to a bobbin. Inside it a voice says, "Oh, the orchard," and is quiet again.
- written("motheaten"):
    > "Moth," she says, looking into you. "They have left you all loose ends, my dear." It is true. You can feel them reaching out to catch on things.
    ~ one_harder("care")
}
{ quest == "barrow":
    > "You smell of the old queen. I made her shroud, when I was a girl. Has it worn well? No, think before you answer."
}
+ [Slip between the threads # skill: care]
    { side == north: -> p506 }
    { side == south: -> p507 | -> p508 }
+ [Make a bolt for it # skill: speed]
    { side == south: -> p512 }
    { side == north: -> p513 | -> p514 }
+ [Give her a proper critique # skill: wits]
    { side == west: -> p518 }
    { side == east: -> p519 | -> p520 }
+ [Show her work to advantage # skill: style]
    { side == east: -> p524 }
    { side == west: -> p525 | -> p526 }
+ [Bring her a new kind of thread # item: rope]
    -> p530

=== p506 ===
> You fold yourself through one dusty hole after another, while her rings hang still. At the last, a single thread settles across your throat. Overhead the breathing changes, and one long finger begins to feel its way down the line.
-> by_rank("best", -> p509, -> p510, -> p511)

=== p507 ===
> You say "Charming" once more, and while she turns to find the next rose you lie down and slide beneath the hem, an inch to a breath. Her talk runs on, and then runs out. A thread settles across your throat, and one long finger starts down it.
-> by_rank("second", -> p509, -> p510, -> p511)

=== p508 ===
> You ask to see the stitches closer, and edge in among them. "Closer still, my dear," she says, and shuts her eyes, for she likes to do this part by touch. A thread comes to rest across your throat. One long finger starts down it.
-> by_rank("poor", -> p509, -> p510, -> p511)

=== p509 ===
> You lift the thread on a wet fingernail, pass beneath, and lay it back with its dewdrop still in place. The finger arrives, and finds only the dewdrop. "Oh," she breathes, far behind you. "What hands." She begins at once on something new, with your hands in it.
~ earn("focused")
~ write_down("muse")
-> END

=== p510 ===
> You stop your breath and very nearly your heart. The finger walks over your cheek, lingers on an eyelid, and takes you for someone she has already had. It tacks a thread to you, for later. When it has gone, so do you, and the thread pays out.
~ safe()
~ write_down("tacked")
-> END

=== p511 ===
> You swallow. "There you are," she says, and the bite is as small and neat as a pinprick in a hem. You tear out through the far side, leaving skin on every thread, and the venom tells you warmly that nothing can hurt you now. One thread comes with you, and does not end.
~ suffer("reckless")
~ write_down("tacked")
-> END

=== p512 ===
> You leave her in the middle of a compliment. The opening is a window when you reach it, and beyond it lies a sleeve of lace ten yards long, with the night at the cuff. You hear her tut, and take up the drawstring.
-> by_rank("best", -> p515, -> p516, -> p517)

=== p513 ===
> You take the tunnel at a run, and the slack grey threads go rippling off to tell her. It is an old sleeve, ten yards long, with the night at the cuff. You are halfway when the ring twitches. She yawns, and feels for the drawstring.
-> by_rank("second", -> p515, -> p516, -> p517)

=== p514 ===
> You fling yourself at the nearest fold, and she graciously lifts it for you. It leads into a long white stocking, open at the toe. "I do like them warmed through," she says, and lets you get halfway before she takes up the drawstring.
-> by_rank("folly", -> p515, -> p516, -> p517)

=== p515 ===
> The silk hisses shut at your heels, yard after yard, and you burst from the end with not a wisp on you. She has pulled so hard that a whole year's work is puckered. The small sound she makes keeps you running for miles. It is the sound of someone having an idea.
~ earn("energetic")
~ write_down("muse")
-> END

=== p516 ===
> It closes on the end of your hair. You keep going, and she keeps the hair, and you find that she has tacked a thread in its place. "Such a useful shade," she calls softly. "Do come back when you have grown some more."
~ safe()
~ write_down("tacked")
-> END

=== p517 ===
> It closes at your waist. She sips a little, as one tries a soup, and says that you are not quite ready. You are put out on the far side to ripen, on a long thread, with a sweet, cold heaviness spreading down your legs.
~ suffer("sluggish")
~ write_down("tacked")
-> END

=== p518 ===
> You point to the one wren that is out of its place. All eight hands stop. "Somebody looked," she says, and comes so close that you can see yourself in every eye. "Now tell me, my dear, why the whole thing leaves you cold."
-> by_rank("best", -> p521, -> p522, -> p523)

=== p519 ===
> You go over the gown from the wren to the hem, and tell her that there is nothing wrong with the stitches, so it must be the maker. She comes down until her breath stirs your hair. "Go on, my dear. Why does it leave you cold?"
-> by_rank("second", -> p521, -> p522, -> p523)

=== p520 ===
> You hunt for a fault, and venture that one corner is a little crowded. "That is a bishop," she says. She lays a loop about your shoulders, like a shawl. "But something leaves you cold, my dear, I can feel it. Name it."
-> by_rank("poor", -> p521, -> p522, -> p523)

=== p521 ===
> You say that lace is mostly holes, and she has never been able to let one go empty. The silence is dreadful. Then she unpicks an archway, stands back to see the stars in it, and winds the spare silk into a rope for you. She will be working quite differently from now on.
~ find("rope")
~ write_down("muse")
-> END

=== p522 ===
> You say that it is flawless, and that this is the flaw. She turns the remark over, looking for the end of it. "Go along," she says at last, "before I decide whether that was clever." When you look back, she is trying a dropped stitch.
~ safe()
~ write_down("muse")
-> END

=== p523 ===
> You say that it could do with some colour. "Do you know, I think it could," she says, and takes it from your arm. She spins you round and round to draw it out evenly, and you reel away beyond a row of small red roses, with the thread still in you.
~ suffer("confused")
~ write_down("tacked")
-> END

=== p524 ===
> The gown goes on like cold breath. You lift your chin, and she parts the lace to give you a longer walk. With every step the bodice draws a little tighter. "Now turn," she whispers, "and let me see whether you deserve to come out of it."
-> by_rank("best", -> p527, -> p528, -> p529)

=== p525 ===
> You say nothing about the shawl at all, but swing it round your shoulders and walk. She follows overhead, parting the lace for you, and the fringe quietly knots itself behind your back. "Now turn," she whispers, "and let me see whether you are another peg."
-> by_rank("second", -> p527, -> p528, -> p529)

=== p526 ===
> You sweep a length of lace about you. "That is a shroud, my dear, and somebody was using it." Still, she pins it on, tighter than you can well breathe, and walks you to the far side. "Now turn. Let me see if it should stay on."
-> by_rank("folly", -> p527, -> p528, -> p529)

=== p527 ===
> You turn, and the lace flies out and fills with moonlight, and every wren in it seems to beat its wings. She has never seen it move. Weeping from all her eyes, she snips you free, and leaves you the collar. She is designing before you are out of sight.
~ earn("dashing")
~ write_down("muse")
-> END

=== p528 ===
> You get round without falling. "No," she says, "it is wearing you," and draws out one thread. The whole thing slithers to the ground, and you step out of it and keep stepping. She is staring at how it fell, and reaching for a pin.
~ safe()
~ write_down("muse")
-> END

=== p529 ===
> You tread on the hem, and it rips. She takes back what is hers with all eight hands, and is not particular where the silk ends and you begin. You crawl away in ribbons, trailing the one thread that she means to find you by.
~ suffer("dishevelled")
~ write_down("tacked")
-> END

=== p530 ===
> She runs it through her fingers and shudders. "So coarse. So hairy. So honest." She has already begun to tear down her life's work, and never sees you leave. Behind you, the terror of the forest is making a doormat.
~ safe()
~ write_down("muse")
-> END

=== epitaph ===
> The Lacemaker followed a little way, and found {fallen} lying still. The shroud hangs between two beeches, quite plain, and she has never asked anyone what they think of it.
-> END

=== afterword ===
{
- written("confetti") and written("muse"):
    > Between you and the stoats, the Lacemaker has turned to bridal work. She needed the room, so she cut her critics down, and several were able to walk.
- written("tatters") and written("tacked"):
    > The Lacemaker is mending the stoats' veil with the thread that she tacked to you. She winds in a little every evening, and is in no hurry to see what is on the end.
- written("motheaten") and written("tacked"):
    > From the loose ends that the moths left in you, the Lacemaker drew out one whole summer. It is the best thing she has done, and she knows that it is not hers.
- written("confetti"):
    > The stoats sent the Lacemaker a slice of the cake, and a card saying that the veil was much admired. She has read it many times, looking for the sting.
- written("tatters"):
    > The Lacemaker called on the stoats about her veil. She has a new set of very small bobbins, in hats, and they still will not hang next to each other.
- written("wingdust"):
    > The moths' dust that you carried settled all through the Lacemaker's wood. Her critics hang there dreaming of other people's summers, and have nothing but praise.
- written("motheaten"):
    > The Lacemaker saw what the moths had made of you, and thought it slovenly. She has hung a web at the edge of the birches, and there are fewer of them every year.
}
-> END
