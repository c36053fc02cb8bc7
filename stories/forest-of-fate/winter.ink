INCLUDE rules.ink
-> p245

=== p245 ===
> In a hollow full of foxgloves an old woman sits against a hill, and is the taller. She has her boots off. She is darning last year's frost, and it spills across the path, acres of it. "Mind my work, dear," says Winter, and a pond freezes, with the duck.
She is everybody's grandmother, and has buried mountains. She wishes you nothing but well, and has no idea how little cold a person can stand.
{ side:
- north:
    > Thistledown is blowing here, and one sick birch has turned yellow. A gate creaks, a long way off, and she lifts her head, and frowns at her stitches. She has set out two cups, in case anyone should call. There is moss in one.
    Guile is best: she has lost track of the date, and is half afraid that it is autumn. Style can work: she would like a caller, though her mind is elsewhere. The frown tempts wits, but the stitches are perfect.
    Thief notices: Her almanac has slipped down behind the hill. When that gate creaked, she said, very low, "Was that geese?"
    Bard notices: She has a reply to a toast pinned inside her cuff. The paper is brown, and has never been unfolded.
    Sorcerer notices: There is not one flaw in her pattern on this side. Whatever she is frowning about, it is not that.
- east:
    > Here the frost lies flat and inviting, and she is not even watching it. Her needle has stopped. Down in a village they are singing the song of the year, all three verses, and she is counting something on her fingers.
    Style is best: she is hurt, for her sisters have a verse each and she has none. Guile can work: the song ends at harvest, and has set her wondering. The unwatched frost tempts care, but every hole is closed.
    Bard notices: I know that song. Spring, Summer, Autumn, and back to Spring. She draws a little breath every time, where her verse would go.
    Shaman notices: Whenever they come to the harvest, she feels about for her boots. Then she thinks better of it.
    Ranger notices: A hare has gone all along this edge, looking for a gap in the frost. The tracks come back again.
- south:
    > She is humming, and remarks that she never can tell one month from another. This end of the work is old, and she clicks her tongue at a border that will not meet. A hen pheasant stands far out in the middle, quite comfortable.
    Care is best: the frost is worn into holes, which make stepping stones. Wits can work: the border wants a new flake, though she thinks that she can manage. Her vagueness tempts guile, but there is a cuckoo at her ear.
    Ranger notices: That pheasant is standing on green grass. She walked there, from one worn place to the next, and her feet are dry.
    Sorcerer notices: The border is one snowflake short. She has tried the same three in the gap, over and over.
    Warrior notices: She has a sentry posted, in her collar, right by the ear. It is a cuckoo, and it is filling its lungs.
- west:
    > "Nobody knows what I go through," she sighs. She makes a snowflake as big as a cartwheel, holds it against one from the drift beside her, and unpicks it. The ends fall all over the path, in a long, loose tangle.
    Wits is best: she has run out of new snowflakes, and needs someone to think of one. Care can work: her unpicking has left gaps, though narrow ones. The sigh tempts style, but she has tributes by the heap.
    Shaman notices: Those two flakes were exactly alike. It has never happened before, and it has frightened her.
    Warrior notices: There is a breach where she has been unpicking. It goes right through, but it is barely a boot wide.
    Thief notices: She is sitting on a heap of silver loving cups, and using an ode to wipe her needle.
}
Warrior notices: A man in armour is stitched into the hem. She has no idea. She means no harm, and it would not help.
Ranger notices: Every blade of this frost would go through a boot. She draws her thread about once a minute, and then it all moves.
Thief notices: She has run out of patches. She has looked twice at what we are wearing, for anything cloak-sized.
Shaman notices: She has heard every fib that a child ever told to stay indoors. Unless she doubts already, she will not start for us.
Sorcerer notices: The air round her knees is cold enough to stop a clock. Anyone she picks up will have about a minute.
Bard notices: Her eyes are brimming, and it is hail. A compliment that she was not waiting for could go very badly.
{
- written("tickled"):
    > The giantess at the gorge turns out to be her granddaughter. "You're the ones who made our Peg's day," says Winter, and settles herself to be charmed.
    ~ one_easier("style")
- written("hanky"):
    > The handkerchief that you lost from the giantess's line has come down on the frost. It is white on white, and there is no telling what you would be treading on.
    ~ one_harder("care")
}
{
- written("clover"):
    > Annis's bees, out of their coat at last, have followed you to the foxgloves. Nobody could listen to them and believe that summer was over.
    ~ one_harder("guile")
- written("vigil"):
    > A few of Annis's bees have followed you, still searching. They try the old woman's face, in case it is the one, and drop into her lap with a small click each.
}
{ quest == "fever":
    > She peers at the nine bottles, and they mist. "Fever? Poor lambs. You hurry along, or it will be me that tucks them in."
}
+ [Tiptoe through her mending # skill: care]
    { side == south: -> p246 }
    { side == west: -> p247 | -> p248 }
+ [Make her think she is late # skill: guile]
    { side == north: -> p252 }
    { side == east: -> p253 | -> p254 }
+ [Help her with the pattern # skill: wits]
    { side == west: -> p258 }
    { side == south: -> p259 | -> p260 }
+ [Drink to her very good health # skill: style]
    { side == east: -> p264 }
    { side == north: -> p265 | -> p266 }
+ [Give her something for a patch # item: cloak]
    -> p270

=== p246 ===
> You go from one green hole to the next, with the cold standing up round your shins like nettles. You are nearly over when she finds the end of her thread, and draws it. All about you the holes begin to close.
-> by_rank("best", -> p249, -> p250, -> p251)

=== p247 ===
> You edge in where she has been unpicking, sideways, with loose ends of frost ringing against your buttons. You are nearly over when she gives up on the snowflake, finds her thread, and draws it. All about you the gaps begin to close.
-> by_rank("second", -> p249, -> p250, -> p251)

=== p248 ===
> This part is already mended, and there is hardly a gap in it to take a toe. You teeter out among ferns of ice, each one a night's work. Overhead she draws her thread up as high as the moon, and the last gaps begin to close.
-> by_rank("poor", -> p249, -> p250, -> p251)

=== p249 ===
> You step out of the last stitch as it shuts, without bending a whisker of rime. She runs a thumb over the place, and nods. Next winter, on one window of your house, there will be a small neat picture of you doing it.
~ earn("focused")
~ write_down("darning")
-> END

=== p250 ===
> You leave one heel mark, right at the hem. "Never mind," she says. "That bit goes over the sea, and nobody looks."
~ safe()
~ write_down("darning")
-> END

=== p251 ===
> She darns you in by both ankles, and it is an hour before she wonders about the knot. She rips out an acre to get at you, and it blows away over the trees. Then you are kissed better, which is worse. You go off numb to the knees, and with a notion that nothing can hurt you.
~ suffer("reckless")
~ write_down("coldsnap")
-> END

=== p252 ===
> You get behind the yellow birch, shake down some leaves, and honk. "Oh, my stars," she says, and bundles the frost off the path by the armful. With one boot on, she stops, and bends down, and asks you whether the apples are in.
-> by_rank("best", -> p255, -> p256, -> p257)

=== p253 ===
> You wait for the harvest verse, and call up that they only sing that when it is all over. She loses count on her fingers. "It can't be," she says, but she gathers the frost an inch off the path, and bends down, and asks whether the apples are in.
-> by_rank("second", -> p255, -> p256, -> p257)

=== p254 ===
> You stamp your feet, blow on your fingers, and remark that November is getting on. A cuckoo chooses this moment. She lifts her work an inch, and lowers a face like a snowfield, and asks whether the apples are in.
-> by_rank("folly", -> p255, -> p256, -> p257)

=== p255 ===
> In, you say, and wrapped, and the children asking for her daily. She goes off over the hills with her laces trailing, and each lace leaves a glacier. It will be the talk of the north for a century, and nobody will ever trace it to you.
~ earn("sly")
~ write_down("coldsnap")
-> END

=== p256 ===
> You say that some are. She stands up to look, with her head among the stars, and a week of January slides off her lap and away through the trees. By the time she has found an orchard, you are over the hill.
~ safe()
~ write_down("coldsnap")
-> END

=== p257 ===
> "Little fibber," she says fondly, and tuts. The tut strips every leaf from every tree for a mile, lays you flat in the ice of the ditch, and goes on into the forest. When you can crawl on, there is not so much as a bush to do it behind.
~ suffer("exposed")
~ write_down("coldsnap")
-> END

=== p258 ===
> You walk along the spoiled flakes, and begin to see the rule that she has been keeping without knowing it. She sets you on her knee, where the air is thin, and hands you a pin to draw with. "One I haven't had," she says. "Before you freeze, dear."
-> by_rank("best", -> p261, -> p262, -> p263)

=== p259 ===
> You point out that her border is one flake short, and that none of the old ones will fit. "I was coming to that," she says. She sets you on her knee, where the air is thin, and hands you a pin to draw with. "One I haven't had, then. Before you freeze, dear."
-> by_rank("second", -> p261, -> p262, -> p263)

=== p260 ===
> You offer some advice on her stitch, which was giving her no trouble, and which she invented before there were fish. "A clever one," she says, and sets you on her knee, where the air is thin. "Draw me a snowflake I haven't had. Before you freeze, dear."
-> by_rank("poor", -> p261, -> p262, -> p263)

=== p261 ===
> You take her very first flake and draw it as a mirror would. She looks from it to all the snow that has ever fallen, and sees that she can do the whole lot again, left-handed. You climb down with a mind as clear as January.
~ earn("sharp")
~ write_down("darning")
-> END

=== p262 ===
> You draw one with a slight mistake in it. She has never made a mistake, so it is new, and she sets you down beyond the frost while she tries it.
~ safe()
~ write_down("darning")
-> END

=== p263 ===
> "Had it," she says, and shows you when. She shows you the next, too, and every flake of that night, and of the age of ice that followed, tossing them over her shoulder into the forest. You are put down with no feeling in your hands, and it goes on snowing behind your eyes.
~ suffer("confused")
~ write_down("coldsnap")
-> END

=== p264 ===
> You climb on her boot, raise a cup of pond ice, and give her the toast that the village left out: sledges, and firesides, and long sleep for the fields. She goes pink, like a peak at sunrise. "Go on," she says. "What do they miss?"
-> by_rank("best", -> p267, -> p268, -> p269)

=== p265 ===
> You tip the moss out of the second cup, climb on her boot, and give her Winter, and long may she lie. She has half an ear on the sky, but she puts down her needle and pats her hair. "I don't get many callers," she says. "What is it they like about me?"
-> by_rank("second", -> p267, -> p268, -> p269)

=== p266 ===
> You climb on her boot and propose her health, in ringing tones. She was in the middle of something, and you have made her drop a stitch; somewhere a river will not freeze. "Well, now you've started," she says, "what is it they like about me?"
-> by_rank("folly", -> p267, -> p268, -> p269)

=== p267 ===
> You tell her about the first morning, when a child knows from the light on the ceiling. A thaw runs down beside her nose. She lifts the frost like a tablecloth to let you under, and breathes on your collar, and it flowers into silver lace.
~ earn("dashing")
~ write_down("darning")
-> END

=== p268 ===
> You say that she keeps the flies down, and that there is nothing like her for parsnips. "That's true," she says, "there isn't," and moves her knees to let you by.
~ safe()
~ write_down("darning")
-> END

=== p269 ===
> You say how lovely it is when the snowdrops come. "That's me leaving," she says, and gives a small, hurt sniff, which goes off across three valleys. You dig yourself out of the far hedge, flayed with hail, with your clothes frozen on backwards.
~ suffer("dishevelled")
~ write_down("coldsnap")
-> END

=== p270 ===
> "Real wool," she says, and sews your cloak into the very middle of the frost, and lifts it all to let you by. Every winter from now on there will be one small field where the snow will not lie, and the hares will come from miles around to sit in it.
~ safe()
~ write_down("darning")
-> END

=== epitaph ===
> Just beyond the foxgloves the cold caught up with {fallen}. Winter drew her best frost over the place and tucked it in, and no summer has turned it back.
-> END

=== afterword ===
{
- written("vigil") and written("darning"):
    > When her time came, Winter went to Annis's orchard first, and took trouble over it. She did up the coat's collar, and the bees fell asleep thinking that it was her.
- written("clover") and written("coldsnap"):
    > Winter was ashamed of the cold that she had let slip, and came late that year. Annis's bees had three more weeks of ivy, and it was just enough.
- written("hanky") and written("darning"):
    > Winter worked the giantess's lost handkerchief into her mending. That December, one whole parish woke to snow with a P in the corner.
- written("tickled"):
    > The giantess told her grandmother Winter about you so many times that it got into the needlework. There is a frost now with a row of little people in it.
- written("hanky"):
    > Winter returned the giantess's handkerchief in February, unwashed, after a heavy cold. It is known in the valleys as the year of the floods.
- written("clover"):
    > Winter found Annis's bees in their hives, where bees should be, and stepped over them with her skirts held up.
- written("vigil"):
    > Winter found a coat standing at an orchard gate, and told it to go in, dear. It would not. She snowed round it for as long as she could.
}
-> END
