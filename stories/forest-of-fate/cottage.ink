INCLUDE rules.ink
-> p427

=== p427 ===
> Rain sets in, and the path runs in at a cottage door. There is a fire, new bread, and a pair of slippers warming. Nobody is home. The slippers are your size, and so is the chair, and behind you the latch lets itself gently down.
The house is the only one here. It loved its last tenant and has kept her, in the walls. Begin as warmly as you can, and never raise your voice.
{ side:
- north:
    > You have come in by the bedroom, where the carpet is deep enough to swallow any step. It dents a little ahead of your foot. The quilt is turned down. When your shadow falls across the bolster, the lamp dims, and somewhere a bolt slides back.
    Guile suits: it lets go when it believes that someone is in bed, and a shape will do. The carpet is a lure for care, but it feels each step coming.
- east:
    > You have come in by the kitchen, where supper is laid so prettily that it seems rude not to say something. The fire has sunk low. The beams rise and settle, slow and even. Little spoons hang everywhere on threads, and when two of them touch, the beams stop.
    Care suits: the house is drowsing, and only a noise will wake it. The supper is a lure for style, but a word of thanks is louder than a spoon.
- south:
    > You have come in by the scullery. There is a cot, and a coat and cushions that would make a fair likeness of you. The knots in the wood turn to see what you are looking at. A spoon lies in the far corner, worn to a stub, and rain is beading on the plaster.
    Force suits: the last tenant very nearly scraped her way through. The cot is a lure for guile, but every knot in the wood would watch you make the dummy.
- west:
    > You have come in by the parlour. The best cups are out, and the cushions keep plumping themselves. The visitors' book lies open, with the pen held ready. All it has ever been given is the word "Help".
    Style suits: it is house-proud, and has never once been thanked and bidden a proper goodbye.
}
+ [Tiptoe to the other door # skill: care]
    { side == east: -> p428 }
    { side == west: -> p429 | -> p430 }
+ [Break through the wall # skill: force]
    { side == south: -> p434 }
    { side == north: -> p435 | -> p436 }
+ [Let it think you are staying # skill: guile]
    { side == north: -> p440 }
    { side == south: -> p441 | -> p442 }
+ [Take your leave like a guest # skill: style]
    { side == west: -> p446 }
    { side == east: -> p447 | -> p448 }
+ [Leave it a light to look after # item: lantern]
    -> p452

=== p428 ===
> You slip between the spoons, moving only when the house breathes out. It is so warm. The last stretch is a narrow passage, papered with roses, and the paper has been smoothed over someone standing up. You will have to pass close enough to touch.
-> by_rank("best", -> p431, -> p432, -> p433)

=== p429 ===
> TO WRITE.
-> by_rank("second", -> p431, -> p432, -> p433)

=== p430 ===
> You go softly, but this room is wide awake, and each board lifts a little to meet your foot. It steers you into a narrow passage, papered with roses. The paper has been smoothed over someone standing up. You will have to pass close enough to touch.
-> by_rank("poor", -> p431, -> p432, -> p433)

=== p431 ===
> You go by without brushing a petal. Level with your ear, the paper sucks in and out over a small round hollow. "Mind the step," it whispers, "that is where it got me." You mind the step.
~ earn("focused")
-> END

=== p432 ===
> Your sleeve whispers on the roses, and the head turns under the paper to follow you. It could call out. It keeps quiet until you are through the door, and for that you hear it being punished.
~ safe()
-> END

=== p433 ===
> Your hand touches a hand. The paper comes round you, wet with paste, and begins to smooth itself down over your mouth. You leave skin on it getting out, and run blind through the trees, not caring what you hit.
~ suffer("reckless")
-> END

=== p434 ===
> You put your shoulder where the spoon left off, and the wall cracks like a crust. The plaster is bound with long grey hair. You have your head and one arm out in the rain when the hole begins to heal.
-> by_rank("best", -> p437, -> p438, -> p439)

=== p435 ===
> TO WRITE.
-> by_rank("second", -> p437, -> p438, -> p439)

=== p436 ===
> You pick a wall and beat on it with the fire iron. It is a yard thick, and warm, and further in it is wet. The kettle screams the whole time. You have your head and one arm out in the rain when the hole begins to heal.
-> by_rank("folly", -> p437, -> p438, -> p439)

=== p437 ===
> You get a knee up, and straighten your back, and the ribs of the wall break one after another. You climb out on to the grass. Behind you, the cottage pushes the slippers out through the wound, in case your feet are cold.
~ earn("mighty")
-> END

=== p438 ===
> You come out by inches, and the wall shuts behind your heel. At the bend you look back. Your name has come up on the gate, in fresh paint, so that you will know where to come.
~ safe()
-> END

=== p439 ===
> It holds you round the chest, as a child holds a kitten, tighter the more you struggle. Two ribs go. Only when you hang quite limp does it open, to see what is wrong, and you slide out and crawl.
~ suffer("weakened")
-> END

=== p440 ===
> You yawn, lay the bolster under the quilt, and step back into the shadows. The bed tucks it in. It goes on tucking until the seams burst. You have reached the far door when the cottage notices that the thing in the bed is not breathing.
-> by_rank("best", -> p443, -> p444, -> p445)

=== p441 ===
> TO WRITE.
-> by_rank("second", -> p443, -> p444, -> p445)

=== p442 ===
> You say aloud that you could be happy here, and prop a coat and cushions in the chair. It has heard that before. The arms of the chair fold over and press, searching. You have only just reached the far door when it notices that the thing is not breathing.
-> by_rank("poor", -> p443, -> p444, -> p445)

=== p443 ===
> You put your mouth to a crack in the panelling and breathe, slow and deep, a little slower each time, and then stop. The house is used to that. It draws the curtains, and while it is mixing the plaster you let yourself out.
~ earn("sly")
-> END

=== p444 ===
> You murmur, thickly, "Goodnight." It wants so much to believe you that it waits one moment more. You are over the step when every shutter slams, and from inside comes the sound of something being rocked.
~ safe()
-> END

=== p445 ===
> You try a snore, and it comes from the wrong place. Every candle leans towards you. The door shuts on you three times before you are through it, and all that night, wherever you hide, there is a lit window not far behind.
~ suffer("exposed")
-> END

=== p446 ===
> You admire the cups, and write in the book that you have never been made so welcome. The fire blushes, and the far door opens a little way, and trembles. Then the cupboard opens too, and shows you its other guests, all sitting nicely, and it waits to be praised.
-> by_rank("best", -> p449, -> p450, -> p451)

=== p447 ===
> TO WRITE.
-> by_rank("second", -> p449, -> p450, -> p451)

=== p448 ===
> You thank the house for a lovely evening, but you have not seen its best room or touched its bread, and it is hurt. The ceiling comes down a foot. A cupboard opens to show you how well it looks after people, all sitting nicely, and it waits to be praised.
-> by_rank("folly", -> p449, -> p450, -> p451)

=== p449 ===
> You bow to each of them, and say that you have never seen company so beautifully kept, and that you would not dream of crowding them. The door swings wide. As you pass, the clothes brush lifts from its hook and tenderly does your shoulders.
~ earn("dashing")
-> END

=== p450 ===
> You keep smiling, and promise to call again. It lets you go on that. Some day you will be house hunting, a long way from here, and one of them will feel like home at once.
~ safe()
-> END

=== p451 ===
> One of them blinks, and you scream. The house drags you in among them and starts to arrange you, combing until your scalp bleeds and sewing your cuffs to your knees. You tear out of the stitches and go through the window in rags.
~ suffer("dishevelled")
-> END

=== p452 ===
> You set the lantern in the chair and light it. It is warm, and it moves a little, and it will need feeding. The rug creeps up round it, and the far door falls open, forgotten. From the trees you hear the flame beating on the glass.
~ safe()
-> END
