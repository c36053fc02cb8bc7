INCLUDE rules.ink
-> p453

=== p453 ===
> Someone in a keeper's coat and veil stands in the orchard gate, and will let nobody by. The coat is full of bees. Their keeper died in the spring, and no one came to tell them. They have kept it warm for her, and they do her rounds as well as they can.
Bees must be told of a death, or they cannot settle. Her name was Annis, and she lies under the pear tree. Read slowly and plainly. They sting only because they are frightened.
{ side:
- north:
    > On this side there is a long heap of earth, with a name on a board and no flowers. The grass round it has never been trodden. The coat has been carrying out chairs. It turns towards your voice.
    Style suits: they need a funeral, and someone to speak at it properly.
- east:
    > The coat stands with its head bowed, like a mourner waiting for the service. It does not stir when you speak. When the gate knocks, it turns. Her day book lies on the wall, with dots and strokes by each visit, and one row by itself.
    Wits suits: she spoke to them by knocking, and she left the knock for goodbye. The bowed head is a lure for style, but on this side they do not heed a voice.
- south:
    > The hum is low here, and the gloves hang open. Her old cat walks up, slow and friendly, and is driven off. The sun is nearly down. A few steps of grass are worn from the gate to the window where she used to light the lamp.
    Speed suits: at dusk the coat goes to look in at her window, and the gate is left for a few moments. The low hum is a lure for care, but even her cat cannot come near.
- west:
    > It is cold on this side, and the coat is slow, and has left the gate standing wide. It stoops, again and again, with gloves that will not close. The path is brown all the way through, as if with beech mast. Some of it moves.
    Care suits: whoever gathers the fallen bees, and treads on none, will be let near. The open gate is a lure for speed, but the path is covered with them.
}
+ [Go gently, as she did # skill: care]
    { side == west: -> p454 }
    { side == south: -> p455 | -> p456 }
+ [Run through the orchard # skill: speed]
    { side == south: -> p460 }
    { side == east: -> p461 | -> p462 }
+ [Find a way to tell them # skill: wits]
    { side == east: -> p466 }
    { side == north: -> p467 | -> p468 }
+ [Say some words for her # skill: style]
    { side == north: -> p472 }
    { side == west: -> p473 | -> p474 }
+ [Drape the hives in mourning # item: net]
    -> p478

=== p454 ===
> You kneel and gather the cold bees, one at a time, and breathe on them until they move. The coat watches. When the path is clear it comes and stands close, and lifts its chin. They have never been able to undo the top button.
-> by_rank("best", -> p457, -> p458, -> p459)

=== p455 ===
> TO WRITE.
-> by_rank("second", -> p457, -> p458, -> p459)

=== p456 ===
> You walk up slowly with your hands open. You do not smell like her, and you have done nothing for them, and the hum rises. But the coat lifts its chin. They have never been able to undo the top button, and it is covered with bees.
-> by_rank("poor", -> p457, -> p458, -> p459)

=== p457 ===
> You undo it, and then the others, and tell them quietly that she has died. They come out over your hands and not one stings. You fold the coat and lay it on the wall. It stays warm a little while.
~ earn("focused")
-> END

=== p458 ===
> The button comes free. They wait, but you are not her, and after a time they draw the collar shut again. The coat stands aside to let you by.
~ safe()
-> END

=== p459 ===
> Your thumb slips, and crushes one. They come out of the collar all together, and each one that stings you dies of it. You push through the gate with your eyes shut. You tried so hard to be gentle, and you are done with trying.
~ suffer("reckless")
-> END

=== p460 ===
> When the coat bends to the window, you run. You are past the hives before they hear. From behind, in that light, you could be anyone, and the coat comes after you with its arms out.
-> by_rank("best", -> p463, -> p464, -> p465)

=== p461 ===
> TO WRITE.
-> by_rank("second", -> p463, -> p464, -> p465)

=== p462 ===
> You climb the wall and run, while the coat is still close by. The grass has not been cut this year, and it drags at your legs. They have not seen anyone move through these trees since spring. The coat comes after you with its arms out.
-> by_rank("folly", -> p463, -> p464, -> p465)

=== p463 ===
> You run as she must have done when she was young, and they fly faster than they can carry it. The coat drops in the grass. For a while they stream along beside you in the open air, only bees, and then they find the clover.
~ earn("energetic")
-> END

=== p464 ===
> You reach the far hedge a step ahead. The coat stops there, because she never went further. It lifts one sleeve, and is still holding it up when the path turns.
~ safe()
-> END

=== p465 ===
> It catches you and holds you close. Then they know that you are not her. When it is over you walk on slowly, on swollen legs, and the coat goes back to the gate.
~ suffer("sluggish")
-> END

=== p466 ===
> You go through the book until you have her knocks by heart: good morning, rain coming, be still. Then you rap out the last row on the gatepost. The hum stops. One glove reaches over and taps the knock that she used for "when".
-> by_rank("best", -> p469, -> p470, -> p471)

=== p467 ===
> TO WRITE.
-> by_rank("second", -> p469, -> p470, -> p471)

=== p468 ===
> You know that keepers knock, but not how she did it. You try one way and another on the gatepost, until they understand that she has gone somewhere. One glove points to the sun, and moves along the sky, and waits. They are asking when she will be back.
-> by_rank("poor", -> p469, -> p470, -> p471)

=== p469 ===
> You look for something that they already know. By the nearest hive lies an old queen, dry and light, and you put her in the glove, and touch the coat. They understand. The sleeves empty slowly, and they go in to begin again.
~ earn("sharp")
-> END

=== p470 ===
> You can think of no way to say never. You make them understand that it will not be today. They have managed that before, and they open the gate.
~ safe()
-> END

=== p471 ===
> You get it wrong, and tell them that she is coming now. They rush up the path to meet her, and there is no one, and they come back. Afterwards, with your face stung shut, you go over and over it and cannot find the mistake.
~ suffer("confused")
-> END

=== p472 ===
> You stand at the head of the grave, and the coat sits down in the front row. You read her name from the board. You say that Annis kept bees here, and that she has died. The veil lifts towards you, waiting for the rest.
-> by_rank("best", -> p475, -> p476, -> p477)

=== p473 ===
> TO WRITE.
-> by_rank("second", -> p475, -> p476, -> p477)

=== p474 ===
> You bare your head and begin, there in the path, with no grave in sight and no name to call her by. The hum grows hard and high. You say that their keeper has died. The veil comes close to your face, waiting for the rest.
-> by_rank("folly", -> p475, -> p476, -> p477)

=== p475 ===
> You say that she went out to them in all weathers, and always left them enough, and that she did not mean to go without saying. The coat sinks down empty. They go with you to the end of the orchard, in a ring above your head, shining.
~ earn("dashing")
-> END

=== p476 ===
> You say that she was good to them, and that you are sorry. It is what people say. The coat nods, and goes to stand among the hives with its back to you.
~ safe()
-> END

=== p477 ===
> You say that she is in a better place. They cannot think of one, or why she would go there without them. You get through the far hedge stung and torn, with small bodies in your hair.
~ suffer("dishevelled")
-> END

=== p478 ===
> You have no black cloth, so you darken the net with soot from her smoker and lay it over the hives. They know what that means. They leave the coat a few at a time and go in under it. You hang the coat on the gate, and shut the gate behind you.
~ safe()
-> END
