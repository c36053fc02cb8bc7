INCLUDE rules.ink
-> p453

=== p453 ===
> Someone in a keeper's coat and veil bars an orchard gate. The coat is full of bees. Their keeper, Annis, died in the spring, and no one came to tell them. They keep it warm for her, and do her rounds as well as they can. A fox that tried the gate is still beside it.
Bees must be told of a death, or they cannot settle. Annis lies under the pear tree. Read slowly and plainly. They sting only because they are frightened.
{ side:
- north:
    > On this side there is a long heap of earth, with her name on a board, and no flowers. The coat has been carrying out chairs, one at a time, from a long way up the orchard. It turns towards you, and holds out a glove.
    Style is best: they need a funeral, and someone to speak at it. Speed can work: the gate is left whenever the coat fetches a chair. The glove tempts care, but it is showing you where to stand, and will not be touched.
    Bard notices: The chairs all face one way, and there is a space left at the front. The hum drops whenever one of us speaks.
    Thief notices: Each chair takes it away from the gate for a count of thirty. It looks back twice.
    Warrior notices: That glove is not offered to be taken. Every bee on it has its sting out, and a moth that settled there is dead.
- east:
    > The coat stands with its head bowed, a mourner waiting for the service. When the gate knocks in the wind, it looks up. Her day book lies on the wall, full of dots and strokes, beside a goose feather worn to the quill.
    Wits is best: she spoke to them by knocking, and left the knock for goodbye. Care can work: they remember the feather that she brushed them with. The bowed head tempts style, but here they do not heed a voice.
    Sorcerer notices: The dots and strokes are knocks, one row for each thing that she told them. The last row is shaky, and has never been used.
    Ranger notices: Keepers brush their bees with a feather like that. A few have crept up to it, and are waiting.
    Bard notices: I wished them a pleasant evening, beautifully. Not one wing changed its note. They do not hear voices here.
- south:
    > The hum is low here, and the gloves hang open. It is lamp-lighting time. A track is worn from the gate to her dark window, and her old cat sits at a distance from it. The veil keeps turning that way, as if to listen.
    Speed is best: at dusk the coat goes to look in at her window, and leaves the gate. Style can work: she used to talk to them from that window, and they miss a voice. The low hum tempts care, but even her cat cannot come near.
    Ranger notices: It walks that track at this hour every night, and stands a while at the glass. Then nothing is between us and the far hedge.
    Shaman notices: She used to tell them the day's news from that window. They are starved of it, though they want it in her voice.
    Thief notices: That cat knows them, and walks more softly than I do. One of its eyes is stung shut.
- west:
    > It is cold on this side, and the coat has left the gate standing wide. It stoops, again and again, with gloves that will not close. The path is brown, as if with beech mast. A little of it has been set out in two rows.
    Care is best: whoever gathers the fallen bees, and treads on none, will be let near. Wits can work: they are sorting the living from the dead, and have half the idea already. The open gate tempts speed, but the path is covered with them.
    Shaman notices: Those are bees on the path, chilled, and most are alive. It is trying to pick them up. A warm hand could.
    Sorcerer notices: One row moves a little, and the other does not. They are working out the difference, and have nearly got it.
    Warrior notices: There is no running through that gate. Every stride would kill a dozen, with all the rest watching.
}
Warrior notices: There are forty thousand in that coat, and no armour has joints small enough. They are not angry yet.
Ranger notices: Bees can outfly a horse. Nobody outruns them unless the coat is well away from the gate.
Thief notices: There is soot in her smoker, and nothing black on the hives. A net would take the soot.
Shaman notices: They are not guarding anything. They are frightened, and they want somebody to tell them where she is.
Sorcerer notices: The coat breathes. They have no need to make it do that. They have copied everything about her that they could remember.
Bard notices: The hum is a tune that she must have sung. Fine words, if they were not waiting for them, would only break it.
{
- written("darning"):
    > You left Winter content at her darning, and her blessing is still on your clothes. The nearest bees feel it, and grow drowsy, and would be slow to follow.
    ~ one_easier("speed")
- written("coldsnap"):
    > The cold that got loose when you met Winter has been through here, and blackened the pears. The coat has put a hot brick in her bed.
}
{
- written("tickled"):
    > Far behind you the giantess, still pleased with you, is singing over her wash. It is only a woman's voice, at work, out of sight. Every bee stops to listen.
- written("hanky"):
    > The handkerchief that you lost from the giantess's line lies over her roof. The bees saw a white sheet once before, in spring, and are close to working it out.
    ~ one_easier("wits")
}
{ quest == "barrow":
    > You still have the queen's barrow on your sleeves. One bee walks all over the place, slowly. It has met that smell before, under the pear tree.
}
+ [Go gently, as she did # skill: care]
    { side == west: -> p454 }
    { side == east: -> p455 | -> p456 }
+ [Run through the orchard # skill: speed]
    { side == south: -> p460 }
    { side == north: -> p461 | -> p462 }
+ [Find a way to tell them # skill: wits]
    { side == east: -> p466 }
    { side == west: -> p467 | -> p468 }
+ [Say some words for her # skill: style]
    { side == north: -> p472 }
    { side == south: -> p473 | -> p474 }
+ [Drape the hives in mourning # item: net]
    -> p478

=== p454 ===
> You kneel and gather the cold bees, one at a time, and breathe on them until they move. The coat watches. When the path is clear it comes and stands close, and lifts its chin. They have never been able to undo the top button.
-> by_rank("best", -> p457, -> p458, -> p459)

=== p455 ===
> You take up her feather, and brush the bees from one cuff, downwards, a few at a time. It is not quite how she did it, and the hum wavers. Then the coat comes and stands close, and lifts its chin. They have never been able to undo the top button.
-> by_rank("second", -> p457, -> p458, -> p459)

=== p456 ===
> You walk up slowly with your hands open. You do not smell like her, and you have done nothing for them, and the hum rises. But the coat lifts its chin. They have never been able to undo the top button, and it is covered with bees.
-> by_rank("poor", -> p457, -> p458, -> p459)

=== p457 ===
> You undo it, and then the others, and tell them quietly that she has died. They come out over your hands and not one stings. You fold the coat and lay it on the wall. It stays warm a little while.
~ earn("focused")
~ write_down("clover")
-> END

=== p458 ===
> The button comes free, and you tell them. They wait a little, in case there is more. Then they begin to leave by the collar, in ones and twos, and what is left of the coat stands aside to let you by.
~ safe()
~ write_down("clover")
-> END

=== p459 ===
> Your thumb slips, and crushes one. They come out of the collar all together, and each one that stings you dies of it. You push through the gate with your eyes shut, and the rest go back into the coat. You tried so hard to be gentle, and you are done with trying.
~ suffer("reckless")
~ write_down("vigil")
-> END

=== p460 ===
> When the coat bends to the window, you run. You are past the hives before they hear. From behind, in that light, you could be anyone, and the coat comes after you with its arms out.
-> by_rank("best", -> p463, -> p464, -> p465)

=== p461 ===
> You wait until the coat has gone for another chair, and run, between the rows and past the grave. You are nearly through the hives when it looks back. The chair falls in the grass. The coat comes after you with its arms out.
-> by_rank("second", -> p463, -> p464, -> p465)

=== p462 ===
> You run, while the coat is still close by. The grass has not been cut this year, and it drags at your legs, and there are bees in it. They have not seen anyone move through these trees since spring. The coat comes after you with its arms out.
-> by_rank("folly", -> p463, -> p464, -> p465)

=== p463 ===
> You run as she must have done when she was young, and they fly faster than they can carry it. The coat drops in the grass. For a while they stream along beside you in the open air, only bees, and then they find the clover.
~ earn("energetic")
~ write_down("clover")
-> END

=== p464 ===
> You reach the far hedge a step ahead. The coat stops there, because she never went further. It lifts one sleeve, and is still holding it up when the path turns.
~ safe()
~ write_down("vigil")
-> END

=== p465 ===
> It catches you and holds you close. Then they know that you are not her. When it is over you walk on slowly, on swollen legs, and the coat goes back to the gate.
~ suffer("sluggish")
~ write_down("vigil")
-> END

=== p466 ===
> You go through the book until you have her knocks by heart: good morning, rain coming, be still. Then you rap out the last row on the gatepost. The hum stops. One glove reaches over and taps the knock that she used for "when".
-> by_rank("best", -> p469, -> p470, -> p471)

=== p467 ===
> You crouch by the two rows. You point to the bees that move, and to yourself; then to the bees that do not, and to her house. The coat is still for a long time. Then one glove points to where the sun comes up. They are asking when she will wake.
-> by_rank("second", -> p469, -> p470, -> p471)

=== p468 ===
> You know that keepers knock, but not how she did it. You try one way and another on the gatepost, until they understand that she has gone somewhere. One glove points to the east, and moves along the sky, and waits. They are asking when she will be back.
-> by_rank("poor", -> p469, -> p470, -> p471)

=== p469 ===
> You look for something that they already know. By the nearest hive lies an old queen, dry and light, and you put her in the glove, and touch the coat. They understand. The sleeves empty slowly, and they go in to begin again.
~ earn("sharp")
~ write_down("clover")
-> END

=== p470 ===
> You can think of no way to say never. You make them understand that it will not be today. They have managed that before, and they open the gate.
~ safe()
~ write_down("vigil")
-> END

=== p471 ===
> You get it wrong, and tell them that she is coming now. They rush up the path to meet her, and there is no one, and they come back. Afterwards, with your face stung shut, you go over and over it and cannot find the mistake.
~ suffer("confused")
~ write_down("vigil")
-> END

=== p472 ===
> You stand at the head of the grave, and the coat sits down in the front row. You read her name from the board. You say that Annis kept bees here, and that she has died. The veil lifts towards you, waiting for the rest.
-> by_rank("best", -> p475, -> p476, -> p477)

=== p473 ===
> You follow the track to her window, and stand with your back to it, and give them the day's news: the wind, the pears, who has come by. The coat draws near. You say that there is one thing more, and that Annis has died. The veil lifts, waiting for the rest.
-> by_rank("second", -> p475, -> p476, -> p477)

=== p474 ===
> You bare your head and begin, there in the path, with no grave in sight and nobody ready to listen. The hum grows hard and high. You say that their keeper has died. The veil comes close to your face, waiting for the rest.
-> by_rank("folly", -> p475, -> p476, -> p477)

=== p475 ===
> You say that she went out to them in all weathers, and always left them enough, and that she did not mean to go without saying. The coat sinks down empty. They go with you to the end of the orchard, in a ring above your head, shining.
~ earn("dashing")
~ write_down("clover")
-> END

=== p476 ===
> You say that she was good to them, and that you are sorry. It is what people say. The coat nods, and goes to stand among the hives with its back to you, and slowly grows thinner.
~ safe()
~ write_down("clover")
-> END

=== p477 ===
> You say that she is in a better place. They cannot think of one, or why she would go there without them, so they will wait. You get through the far hedge stung and torn, with small bodies in your hair.
~ suffer("dishevelled")
~ write_down("vigil")
-> END

=== p478 ===
> You have no black cloth, so you darken the net with soot from her smoker and lay it over the hives. They know what that means. They leave the coat a few at a time and go in under it. You hang the coat on the gate, and shut the gate behind you.
~ safe()
~ write_down("clover")
-> END

=== epitaph ===
> There was room under Annis's pear tree for {fallen}. The bees did not need to be told, and the clover is thicker there than anywhere.
-> END

=== afterword ===
{
- written("coldsnap") and written("vigil"):
    > Winter's stray cold took the last flowers from Annis's orchard, and the bees would not leave the gate to look for more. The coat stood until November, and then it was a coat.
- written("darning") and written("clover"):
    > Winter laid her best darning over Annis's hives, and the bees slept under it with nobody to wait for. In April they all came out.
- written("hanky") and written("vigil"):
    > The bees unpicked a thread from the giantess's lost handkerchief, and mended the elbows of Annis's coat. They want it to be nice for her.
- written("darning"):
    > Winter, being in a good humour, went lightly over Annis's orchard that year. She left one pear on the tree, above the grave.
- written("coldsnap"):
    > There were no pears in Annis's orchard, the year that Winter's cold got loose. The bees lived on what she had left them. She had always left them enough.
- written("tickled"):
    > On still days the giantess's singing carries as far as Annis's orchard. The bees have learned it, and hum it after the tune that was hers.
- written("hanky"):
    > The giantess came to Annis's orchard after her handkerchief, and saw the little grave. She had to use it.
}
-> END
