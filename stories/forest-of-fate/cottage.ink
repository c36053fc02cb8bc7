INCLUDE rules.ink
-> p427

=== p427 ===
> Rain sets in, and the path runs in at a cottage door. There is a fire, new bread, and a pair of slippers in your size. Nobody is home. Eleven walking sticks stand in the rack, thick with dust, and behind you the latch lets itself gently down.
The house was charmed to keep a mother safe until her children came in from their game, and it has kept her, in the walls, and every caller since. Begin as warmly as you can, and never raise your voice.
{ side:
- north:
    > This is the bedroom, where the carpet is deep enough to swallow any step. The quilt is turned down. When your shadow falls across the bolster, the lamp dims, and somewhere a bolt slides back. One wall is papered newer than the rest, and stirs.
    Guile is best: it lets go when it believes that someone is in bed, and a shape will do. Force can work: the new paper hides a bricked-up window. The carpet is a lure for care, but it feels each step coming.
    Thief notices: That bolt was on the far door. It slid back for a mere shadow on the pillow, and shot again when the shadow moved.
    Warrior notices: There was a window behind the new paper. It is one brick thick, and there is a draught through the mortar.
    Ranger notices: The carpet dents a little ahead of each foot. It knows where you will tread before you do.
- east:
    > This is the kitchen, where supper is laid, with a flower by each plate. The fire has sunk low, and the beams rise and settle. Little spoons hang everywhere on threads. When two of them touch, the beams stop, and the teapot turns hopefully.
    Care is best: the house is drowsing, and only a noise will wake it. Style can work: it is proud of its supper, even half asleep. Its drowsiness is a lure for force, but this is the chimney wall, and a yard thick.
    Ranger notices: Those beams are breathing, slow and even. It is nearly asleep, and there is a way between the spoons.
    Bard notices: The napkins are folded into swans. It has taken hours over this table, and nobody has ever said a word about it.
    Sorcerer notices: The charm is rooted in this hearth. The walls here are a yard thick, and would heal as fast as they were hurt.
- south:
    > This is the scullery, with a cot in it, and a coat and cushions about your size. The knots in the wood follow you, blinking at the wet. A spoon lies in the corner, worn to a stub. A sampler over the sink says THERE IS NO NEED TO GO.
    Force is best: the last tenant very nearly scraped her way through. Guile can work: the makings of a dummy are here, and the drip half blinds the knots. The sampler is a lure for style, but the house is ashamed of this room, and will hear no goodbyes in it.
    Warrior notices: Rain is beading on the plaster above that spoon. Somebody scraped to within an inch of the outside.
    Thief notices: Each time the roof drips, all the knots shut together. There would just be time to stuff that coat.
    Shaman notices: It is ashamed that you have seen this room. Anything polite that was said here, it would take for mockery.
- west:
    > This is the parlour. The best cups are out, and the cushions keep plumping themselves, too busy to mind you. The visitors' book lies open, with the pen held ready. It has one entry. By the fire is a chair that you could pretend to doze in.
    Style is best: it is house-proud, and has never once been thanked and bidden a proper goodbye. Care can work: it is taken up with its own fussing. The chair is a lure for guile, but it feels for a pulse.
    Bard notices: All that the book has ever been given is the word "Help". The house has pressed a flower beside it.
    Shaman notices: Its whole mind is on the cushions and the cups. For the moment it has forgotten its own floor.
    Sorcerer notices: The arms of that chair are worn where they take a pulse. It would soon know a sleeper from a sham.
}
Warrior notices: One of those sticks is a halberd. Its owner was bigger than any of you, and the marks on the door are shallow.
Ranger notices: Many tracks came up the path to this house. The grass beyond it has not been trodden in years.
Thief notices: The locks have no keyholes. They open when the house is thinking about something else.
Shaman notices: It loves you already. It would love anything small and warm that needed feeding, even a flame.
Sorcerer notices: This began as a charm to keep one person safe. It has run a hundred years, and is far stronger than its maker.
Bard notices: Somebody is humming behind the wallpaper, the tune that calls children in. The house is easily hurt, so choose your room before you speak.
{
- written("receipt"):
    > The witch's receipt grows warm. On the back she has put: "If you meet a cottage, I charmed it to keep someone safe, and overdid it. Vain as a cat."
    ~ one_easier("style")
- written("arrears"):
    > The witch's bill drops through the letter box, with your names on it, and NOT TO BE BELIEVED. It was she who charmed this house, and it knows her hand.
    ~ one_harder("guile")
}
{
- written("pinafore"):
    > On a low peg hangs the twin of the pinafore that you saw at the beech. "You were good to my girl," whispers the wall, and something holds the loose boards still.
    ~ one_easier("care")
- written("tagged"):
    > The cold of the girl's touch has come with you from the beech, and somebody in the wall knows it. "Is Tom with her?" says the wallpaper. "Their supper's spoiling."
}
{ quest == "barrow":
    > The mat takes the barrow's clay from your boots, and the house tastes it. Three thousand years, and the tenant never left. It is sick with envy.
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
> You move when the cushions thump, and stand when they stop, and so get round behind the best cups. The way out of the parlour is a narrow passage, papered with roses. The paper has been smoothed over someone standing up. You will have to pass close enough to touch.
-> by_rank("second", -> p431, -> p432, -> p433)

=== p430 ===
> You go softly, but this room is wide awake, and each board lifts a little to meet your foot. It steers you into a narrow passage, papered with roses. The paper has been smoothed over someone standing up. You will have to pass close enough to touch.
-> by_rank("poor", -> p431, -> p432, -> p433)

=== p431 ===
> You go by without brushing a petal. Level with your ear, the paper sucks in and out over a small round hollow. "Mind the step," it whispers, "that is where it got me." You mind the step.
~ earn("focused")
~ write_down("slippers")
-> END

=== p432 ===
> Your sleeve whispers on the roses, and the head turns under the paper to follow you. It could call out. It keeps quiet until you are through the door, and for that you hear it being punished.
~ safe()
~ write_down("slippers")
-> END

=== p433 ===
> Your hand touches a hand. The paper comes round you, wet with paste, and begins to smooth itself down over your mouth. You rip it off the wall getting out, plaster and all, and leave skin on it, and run blind through the trees, not caring what you hit.
~ suffer("reckless")
~ write_down("plaster")
-> END

=== p434 ===
> You put your shoulder where the spoon left off, and the wall cracks like a crust. The plaster is bound with long grey hair. You have your head and one arm out in the rain when the hole begins to heal.
-> by_rank("best", -> p437, -> p438, -> p439)

=== p435 ===
> You strip off the new paper and drive the bedpost through what used to be a window. The bricks come out wet at the root. The quilt is already across the floor and round your ankles, and you have your head and one arm out in the rain when the hole begins to heal.
-> by_rank("second", -> p437, -> p438, -> p439)

=== p436 ===
> You pick a wall and beat on it with the fire iron. It is a yard thick, and warm, and further in it is wet. The kettle screams the whole time. You have your head and one arm out in the rain when the hole begins to heal.
-> by_rank("folly", -> p437, -> p438, -> p439)

=== p437 ===
> You get a knee up, and straighten your back, and the ribs of the wall break one after another. You climb out on to the grass. Behind you, the cottage pushes the slippers out through the wound, in case your feet are cold.
~ earn("mighty")
~ write_down("plaster")
-> END

=== p438 ===
> You come out by inches, and the wall shuts behind your heel. At the bend you look back. Your name has come up on the gate, in fresh paint, so that you will know where to come.
~ safe()
~ write_down("plaster")
-> END

=== p439 ===
> It holds you round the chest, as a child holds a kitten, tighter the more you struggle. Two ribs go. Only when you hang quite limp does it open, to see what is wrong, and you slide out and crawl.
~ suffer("weakened")
~ write_down("plaster")
-> END

=== p440 ===
> You yawn, lay the bolster under the quilt, and step back into the shadows. The bed tucks it in. It goes on tucking until the seams burst. You have reached the far door when the cottage notices that the thing in the bed is not breathing.
-> by_rank("best", -> p443, -> p444, -> p445)

=== p441 ===
> You work between drips, while the knots are shut: a cushion, a sleeve, a button. Then you tip the coat into the cot, and sigh. The blanket climbs over it and draws tight. You have reached the far door when the roof stops dripping, and the cottage notices that the thing is not breathing.
-> by_rank("second", -> p443, -> p444, -> p445)

=== p442 ===
> You say aloud that you could be happy here, and prop a coat and cushions in the chair. It has heard that before. The arms of the chair fold over and press, searching. You have only just reached the far door when it notices that the thing is not breathing.
-> by_rank("poor", -> p443, -> p444, -> p445)

=== p443 ===
> You put your mouth to a crack in the panelling and breathe, slow and deep, a little slower each time, and then stop. The house is used to that. It draws the curtains, and while it is mixing the plaster you let yourself out.
~ earn("sly")
~ write_down("slippers")
-> END

=== p444 ===
> You murmur, thickly, "Goodnight." It wants so much to believe you that it waits one moment more. You are over the step when every shutter slams, and from inside comes the sound of something being rocked.
~ safe()
~ write_down("slippers")
-> END

=== p445 ===
> You try a snore, and it comes from the wrong place. Every candle leans towards you. The door shuts on you three times, until the plaster falls and you are through, and all that night, wherever you hide, there is a lit window not far behind.
~ suffer("exposed")
~ write_down("plaster")
-> END

=== p446 ===
> You admire the cups, and write in the book that you have never been made so welcome. The fire blushes, and the far door opens a little way, and trembles. Then the cupboard opens too, and shows you its other guests, all sitting nicely, and it waits to be praised.
-> by_rank("best", -> p449, -> p450, -> p451)

=== p447 ===
> You taste the bread, and say softly that you have dined with lords and never seen such napkins, and what a pity it is that you must go. The fire wakes, and glows. Then the pantry opens to show you who else has stayed to supper, all sitting nicely, and it waits to be praised.
-> by_rank("second", -> p449, -> p450, -> p451)

=== p448 ===
> You thank the house for a lovely evening, but you have not seen its best room or touched its bread, and it suspects you of manners. The ceiling comes down a foot. A cupboard opens to show you how well it looks after people, all sitting nicely, and it waits to be praised.
-> by_rank("folly", -> p449, -> p450, -> p451)

=== p449 ===
> You bow to each of them, and say that you have never seen company so beautifully kept, and that you would not dream of crowding them. The door swings wide. As you pass, the clothes brush lifts from its hook and tenderly does your shoulders.
~ earn("dashing")
~ write_down("slippers")
-> END

=== p450 ===
> You keep smiling, and promise to call again. It lets you go on that. Some day you will be house hunting, a long way from here, and one of them will feel like home at once.
~ safe()
~ write_down("slippers")
-> END

=== p451 ===
> One of them blinks, and you scream. The house drags you in among them and starts to arrange you, combing until your scalp bleeds and sewing your cuffs to your knees. You tear out of the stitches and go through the window in rags, taking the frame and half the plaster with you.
~ suffer("dishevelled")
~ write_down("plaster")
-> END

=== p452 ===
> You set the lantern in the chair and light it. It is warm, and it moves a little, and it will need feeding. The rug creeps up round it, and the far door falls open, forgotten. From the trees you hear the flame beating on the glass.
~ safe()
~ write_down("slippers")
-> END

=== epitaph ===
> The lonely cottage came in the night for {fallen}, and was very gentle. There is fresh paper in the passage now, with roses, and the fire is never let go out.
-> END

=== afterword ===
{
- written("pinafore") and written("plaster"):
    > The cottage's wall was slow to heal where you broke it. When two children came up the path at last, there was just room for their mother to get an arm out, and then the rest of her.
- written("pinafore") and written("slippers"):
    > Two children came in late to the lonely cottage, with beech mast in their hair. It had done what it was charmed for, and it opened every door and cupboard, and let the fire go out.
- written("arrears") and written("plaster"):
    > The witch added the damage at the cottage to your bill, and would not mend it until she was paid. It goes about the forest with the rain getting in, asking for you.
- written("receipt"):
    > On her way to the coast the witch called at the lonely cottage, and told it that it could stop now. It has let go of two guests already, and is thinking about a third.
- written("arrears"):
    > The witch had meant to take her charm off the lonely cottage before she retired, but she left in a temper. The slippers are warming now.
- written("pinafore"):
    > The woman in the cottage wall has heard that somebody played fair with her daughter. She has stopped scraping, and on fine evenings she sings.
- written("tagged"):
    > The lonely cottage has moved to within a field of the beech, and lights its kitchen window every dusk. The girl has her face to the tree.
}
-> END
