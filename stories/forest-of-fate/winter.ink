INCLUDE rules.ink
-> p245

=== p245 ===
> In a hollow full of foxgloves an old woman sits against a hill, and is the taller. She has her boots off. She is darning last year's frost, and it spills from her lap across the path, acres of it. "Mind my work, dear," says Winter, and a pond freezes over.
She is everybody's grandmother, and has buried mountains. She wishes you nothing but well, and has no idea how little cold a person can stand.
{ side:
- north:
    > Thistledown is blowing on this side, and one sick birch has turned yellow. Her almanac has slipped down behind the hill. A gate creaks, a long way off, and she lifts her head. "Was that geese?" she says.
    Guile suits: she has lost track of the date, and is half afraid that it is autumn already.
- east:
    > Here the frost lies flat and inviting, with every hole closed, and she is not even watching it. Her needle has stopped. Down in the village they are singing the midsummer song, which has a verse for each of her three sisters.
    Style suits: she is hurt, for nobody has ever made a verse in her honour. The unwatched frost is a lure for care, but there is no hole left to put a foot in.
- south:
    > She is humming, and remarks that she never can tell one month from another. A cuckoo has settled on her shoulder. This end of the work is old and worn, and a hen pheasant stands far out in the middle of it, on green grass.
    Care suits: the holes make stepping stones. Her vagueness is a lure for guile, but nobody believes in autumn with a cuckoo at her ear.
- west:
    > "Nobody knows what I go through," she sighs, and sweeps a heap of odes and loving cups off her knee. She makes a snowflake as big as a cartwheel, holds it against one from the drift beside her, and unpicks it.
    Wits suits: she has run out of new snowflakes, and needs someone to think of one. The sigh is a lure for style, but she has tributes by the heap and no use for them.
}
+ [Tiptoe through her mending # skill: care]
    { side == south: -> p246 }
    { side == west: -> p247 | -> p248 }
+ [Make her think she is late # skill: guile]
    { side == north: -> p252 }
    { side == east: -> p253 | -> p254 }
+ [Help her with the pattern # skill: wits]
    { side == west: -> p258 }
    { side == north: -> p259 | -> p260 }
+ [Drink to her very good health # skill: style]
    { side == east: -> p264 }
    { side == south: -> p265 | -> p266 }
+ [Give her something for a patch # item: cloak]
    -> p270

=== p246 ===
> You go from one green hole to the next, with the cold standing up round your shins like nettles. You are nearly over when she finds the end of her thread, and draws it. All about you the holes begin to close.
-> by_rank("best", -> p249, -> p250, -> p251)

=== p247 ===
> TO WRITE.
-> by_rank("second", -> p249, -> p250, -> p251)

=== p248 ===
> This part is already mended, and there is hardly a gap in it to take a toe. You teeter out among ferns of ice, each one a night's work. Overhead she draws her thread up as high as the moon, and the last gaps begin to close.
-> by_rank("poor", -> p249, -> p250, -> p251)

=== p249 ===
> You step out of the last stitch as it shuts, without bending a whisker of rime. She runs a thumb over the place, and nods. Next winter, on one window of your house, there will be a small neat picture of you doing it.
~ earn("focused")
-> END

=== p250 ===
> You leave one heel mark, right at the hem. "Never mind," she says. "That bit goes over the sea, and nobody looks."
~ safe()
-> END

=== p251 ===
> She darns you in by both ankles, and it is an hour before she wonders about the knot. You are picked out with the needle, and kissed better, which is worse. You go off numb to the knees, and with a notion that nothing can hurt you.
~ suffer("reckless")
-> END

=== p252 ===
> You get behind the yellow birch, shake down some leaves, and honk. "Oh, my stars," she says, and bundles the frost off the path by the armful. With one boot on, she stops, and bends down, and asks you whether the apples are in.
-> by_rank("best", -> p255, -> p256, -> p257)

=== p253 ===
> TO WRITE.
-> by_rank("second", -> p255, -> p256, -> p257)

=== p254 ===
> You stamp your feet, blow on your fingers, and remark that November is getting on. On this side there is a cuckoo shouting in her ear. She lifts her work an inch, and lowers a face like a snowfield, and asks whether the apples are in.
-> by_rank("folly", -> p255, -> p256, -> p257)

=== p255 ===
> In, you say, and wrapped, and the children asking for her daily. She goes off over the hills with her laces trailing, and each lace leaves a glacier. It will be the talk of the north for a century, and nobody will ever trace it to you.
~ earn("sly")
-> END

=== p256 ===
> You say that some are. She stands up to look, with her head among the stars and her work held to her chest. By the time she has found an orchard, you are over the hill.
~ safe()
-> END

=== p257 ===
> "Little fibber," she says fondly, and tuts. The tut strips every leaf from every tree for a mile, and lays you flat in the ice of the ditch. When you can crawl on, there is not so much as a bush to do it behind.
~ suffer("exposed")
-> END

=== p258 ===
> You walk along the spoiled flakes, and begin to see the rule that she has been keeping without knowing it. She sets you on her knee, where the air is thin, and hands you a pin to draw with. "One I haven't had," she says. "Before you freeze, dear."
-> by_rank("best", -> p261, -> p262, -> p263)

=== p259 ===
> TO WRITE.
-> by_rank("second", -> p261, -> p262, -> p263)

=== p260 ===
> You offer some advice on her stitch, which was giving her no trouble, and which she invented before there were fish. "A clever one," she says, and sets you on her knee, where the air is thin. "Draw me a snowflake I haven't had. Before you freeze, dear."
-> by_rank("poor", -> p261, -> p262, -> p263)

=== p261 ===
> You take her very first flake and draw it as a mirror would. She looks from it to all the snow that has ever fallen, and sees that she can do the whole lot again, left-handed. You climb down with a mind as clear as January.
~ earn("sharp")
-> END

=== p262 ===
> You draw one with a slight mistake in it. She has never made a mistake, so it is new, and she sets you down beyond the frost while she tries it.
~ safe()
-> END

=== p263 ===
> "Had it," she says, and shows you when. She shows you the next, too, and every flake of that night, and of the age of ice that followed. You are put down on the far side with blue hands, and it goes on snowing behind your eyes.
~ suffer("confused")
-> END

=== p264 ===
> You climb on her boot, raise a cup of pond ice, and give her the toast that the village left out: sledges, and firesides, and long sleep for the fields. She goes pink, like a peak at sunrise. "Go on," she says. "What do they miss?"
-> by_rank("best", -> p267, -> p268, -> p269)

=== p265 ===
> TO WRITE.
-> by_rank("second", -> p267, -> p268, -> p269)

=== p266 ===
> You climb on her boot and propose her health, in ringing tones. She was quite content, and you have made her drop a stitch; somewhere a river will not freeze. "Well, now you've started," she says, "what is it they like about me?"
-> by_rank("folly", -> p267, -> p268, -> p269)

=== p267 ===
> You tell her about the first morning, when a child knows from the light on the ceiling. A thaw runs down beside her nose. She lifts the frost like a tablecloth to let you under, and breathes on your collar, and it flowers into silver lace.
~ earn("dashing")
-> END

=== p268 ===
> You say that she keeps the flies down, and that there is nothing like her for parsnips. "That's true," she says, "there isn't," and moves her knees to let you by.
~ safe()
-> END

=== p269 ===
> You say how lovely it is when the snowdrops come. "That's me leaving," she says, and gives a small, hurt sniff. You dig yourself out of the far hedge with hail in your ears and your clothes frozen on backwards.
~ suffer("dishevelled")
-> END

=== p270 ===
> "Real wool," she says, and sews your cloak into the very middle of the frost, and lifts it all to let you by. Every winter from now on there will be one small field where the snow will not lie, and the hares will come from miles around to sit in it.
~ safe()
-> END
