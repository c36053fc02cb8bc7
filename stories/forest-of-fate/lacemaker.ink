INCLUDE rules.ink
-> p505

=== p505 ===
> From tree to tree, as high as you can see, the way is hung with lace. Somewhere above it, eight hands are working. "A visitor," murmurs the spider, and lets herself down. "Do tell me what you truly think. My other critics have become so attached to the work."
The long bobbins that weight her threads are the other critics. She loathes flattery and cannot bear blame. Never raise your voice, and call the player "my dear".
{ side:
- north:
    > This is her early work, slack and grey, and she has dozed off in the middle of her smile. There are holes in it that you could just get through. Every thread runs back to a ring on one of her fingers.
    Care suits: she is drowsing, and the gaps are wide enough for someone who touches nothing.
- east:
    > "What is wrong with it?" she sighs. Against a sheer wall of lace a gown droops from a twig, and you go over it twice without finding a false stitch. It has only two sleeves. "The last one slouched," she says, to herself.
    Style suits: the gown is cut for a person, and lacks only someone with bearing. Wits is the lure, but there is no fault in it to find.
- south:
    > She would love your opinion of every rose, and there is no hurry. The path shows through a gap like a barn door. She talks so prettily, with four of her hands. "And this one?" The path shows through a gap like a cottage door.
    Speed suits: her other four hands are closing the gap. Wits is the lure, but she asks only to keep you standing there.
- west:
    > A shawl is laid out here, just your size. "The last one looked lovely in it," she whispers, stroking a bundle. "He said it was perfect." The border runs rose, wren, skull, rose, wren, skull, rose, skull, wren.
    Wits suits: she has planted one fault in the border, to learn whether anyone is really looking. Style is the lure, but looking lovely did not save the last one.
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
> TO WRITE.
-> by_rank("second", -> p509, -> p510, -> p511)

=== p508 ===
> You ask to see the stitches closer, and edge in among them. "Closer still, my dear," she says, and shuts her eyes, for she likes to do this part by touch. A thread comes to rest across your throat. One long finger starts down it.
-> by_rank("poor", -> p509, -> p510, -> p511)

=== p509 ===
> You lift the thread on a wet fingernail, pass beneath, and lay it back with its dewdrop still in place. The finger arrives, and finds only the dewdrop. "Oh," she breathes, far behind you. "What hands. I should have liked to keep those."
~ earn("focused")
-> END

=== p510 ===
> You stop your breath and very nearly your heart. The finger walks over your cheek, lingers on an eyelid, and takes you for someone she has already had. When it has gone, so do you.
~ safe()
-> END

=== p511 ===
> You swallow. "There you are," she says, and the bite is as small and neat as a pinprick in a hem. You tear out through the far side, leaving skin on every thread, and the venom tells you warmly that nothing can hurt you now.
~ suffer("reckless")
-> END

=== p512 ===
> You leave her in the middle of a compliment. The opening is a window when you reach it, and beyond it lies a sleeve of lace ten yards long, with the night at the cuff. You hear her tut, and take up the drawstring.
-> by_rank("best", -> p515, -> p516, -> p517)

=== p513 ===
> TO WRITE.
-> by_rank("second", -> p515, -> p516, -> p517)

=== p514 ===
> You fling yourself at the nearest fold, and she graciously lifts it for you. It leads into a long white stocking, open at the toe. "I do like them warmed through," she says, and lets you get halfway before she takes up the drawstring.
-> by_rank("folly", -> p515, -> p516, -> p517)

=== p515 ===
> The silk hisses shut at your heels, yard after yard, and you burst from the end with not a wisp on you. She has pulled so hard that a whole year's work is puckered. The small sound she makes keeps you running for miles.
~ earn("energetic")
-> END

=== p516 ===
> It closes on the end of your hair. You keep going, and she keeps the hair. "Such a useful shade," she calls softly. "Do come back when you have grown some more."
~ safe()
-> END

=== p517 ===
> It closes at your waist. She sips a little, as one tries a soup, and says that you are not quite ready. You are put out on the far side to ripen, with a sweet, cold heaviness spreading down your legs.
~ suffer("sluggish")
-> END

=== p518 ===
> You point to the one wren that is out of its place. All eight hands stop. "Somebody looked," she says, and comes so close that you can see yourself in every eye. "Now tell me, my dear, why the whole thing leaves you cold."
-> by_rank("best", -> p521, -> p522, -> p523)

=== p519 ===
> TO WRITE.
-> by_rank("second", -> p521, -> p522, -> p523)

=== p520 ===
> You hunt for a fault, and venture that one corner is a little crowded. "That is a bishop," she says. She lays a loop about your shoulders, like a shawl. "But something leaves you cold, my dear, I can feel it. Name it."
-> by_rank("poor", -> p521, -> p522, -> p523)

=== p521 ===
> You say that lace is mostly holes, and she has never been able to let one go empty. The silence is dreadful. Then she unpicks an archway, stands back to see the stars in it, and winds the spare silk into a rope for you.
~ find("rope")
-> END

=== p522 ===
> You say that it is flawless, and that this is the flaw. She turns the remark over, looking for the end of it. "Go along," she says at last, "before I decide whether that was clever."
~ safe()
-> END

=== p523 ===
> You say that it could do with some colour. "Do you know, I think it could," she says, and takes it from your arm. She spins you round and round to draw it out evenly, and you reel away beyond a row of small red roses.
~ suffer("confused")
-> END

=== p524 ===
> The gown goes on like cold breath. You lift your chin, and she parts the lace to give you a longer walk. With every step the bodice draws a little tighter. "Now turn," she whispers, "and let me see whether you deserve to come out of it."
-> by_rank("best", -> p527, -> p528, -> p529)

=== p525 ===
> TO WRITE.
-> by_rank("second", -> p527, -> p528, -> p529)

=== p526 ===
> You sweep a length of lace about you. "That is a shroud, my dear, and somebody was using it." Still, she pins it on, tighter than you can well breathe, and walks you to the far side. "Now turn. Let me see if it should stay on."
-> by_rank("folly", -> p527, -> p528, -> p529)

=== p527 ===
> You turn, and the lace flies out and fills with moonlight, and every wren in it seems to beat its wings. She has never seen it move. Weeping from all her eyes, she snips you free, and leaves you the collar.
~ earn("dashing")
-> END

=== p528 ===
> You get round without falling. "No," she says, "it is wearing you," and draws out one thread. The whole thing slithers to the ground, and you step out of it and keep stepping.
~ safe()
-> END

=== p529 ===
> You tread on the hem, and it rips. She takes back what is hers with all eight hands, and is not particular where the silk ends and you begin. You crawl away in ribbons, while she hums and looks for her needle.
~ suffer("dishevelled")
-> END

=== p530 ===
> She runs it through her fingers and shudders. "So coarse. So hairy. So honest." She has already begun to tear down her life's work, and never sees you leave. Behind you, the terror of the forest is making a doormat.
~ safe()
-> END
