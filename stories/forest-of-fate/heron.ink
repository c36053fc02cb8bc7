INCLUDE rules.ink
-> p11

=== p11 ===
> The path walks into a black mere and does not come up. What you took for a dead poplar is one leg of a heron. A basket hangs from her beak, and she lowers it beside you without mentioning the fare. Most of her passengers arrive.
She drops whoever displeases her, and what pleases her changes with the landing. Play her as a duchess reduced to trade.
{ side:
- north:
    > A painted board lists her former titles, all nine, above a tariff that has peeled. The basket has been patched and patched again. Twice as it comes down her eye slides off to her own reflection, and a frog gets in.
    Style is best: she is vain, and starved of admirers. Guile can work: she is too taken up with herself to count. The patches tempt care, but she resents having them inspected, and the tariff is past reading.
    Bard notices: She mouths her own titles as you read them, and waits a little after the last.
    Thief notices: That frog has not paid. While she is looking at herself, she does not count.
    Ranger notices: The last traveller knelt here to inspect the patches. One very large footprint stamped, just beside him.
- east:
    > There is only a heap of other people's hats on this bank, some doffed and some washed up. She is half asleep, and has her crest in curlers. The basket is a deep, soft green, and when it touches the mere, the mere comes in.
    Care is best: she will take anyone from here, but the basket is rotten. Style can work: she likes a bow, if it wakes her nicely. Her doze tempts guile, but she fishes in her sleep.
    Ranger notices: Three withies in that basket are still sound. They would bear someone who kept very still.
    Warrior notices: The dry hats were all swept off in a bow, and their owners are not in the mere.
    Shaman notices: A minnow crept under the basket just now. She ate it without waking.
- south:
    > She is gazing at the clouds, and there is a roomy heap of sacking in the basket. Scratches in the mud show one stone, two, four, eight, and then a smooth place. A gnat settles on the rim. "Gently," she says. The gnat tries again.
    Wits is best: the fare doubles, and she wants sixteen stones. Care can work: she will overlook the fare for a passenger she can hardly feel. The sacking tempts guile, but she notices a gnat without looking.
    Sorcerer notices: Each row of scratches is in a different hand. They are receipts, and they are going up by a rule.
    Shaman notices: The gnat has landed more softly this time, and she is letting it ride for nothing.
    Thief notices: That sacking is full of holes, all the same size. It is the size of her beak.
- west:
    > A family of otters is boarding ahead of you with a great deal of luggage. "Threepence a head," she is explaining, "half for cubs, and double on Fridays, or is it the other way about?" She is explaining it to a hamper.
    Guile is best: she has dropped her spectacles, and cannot tell a passenger from a hamper. Wits can work: the tariff can be untangled, just. Her grand manner tempts style, but she could not see a bow.
    Warrior notices: She has struck at the same stick twice, and missed. There are spectacles lying in the shallows.
    Sorcerer notices: The tariff contradicts itself in only one place. The eldest otter has nearly got it, on his whiskers.
    Bard notices: An otter made her a lovely bow. She heard the rustle, and asked who was sniggering.
}
Warrior notices: That beak would go through a breastplate. She holds it as one who would rather not, but has.
Ranger notices: The mere is shallow, and full of stumps. It is the drop that would do the damage.
Thief notices: She does not glance at coins. She has looked three times at what people keep them in.
Shaman notices: There is a pale ring on her head where a coronet used to be. She would give much to cover it.
Sorcerer notices: She is the only ferry, and knows it. Whatever she asks of a passenger, she asks well out from the bank.
Bard notices: She has been flattered by experts. Unless she is in the mood, a compliment will sound to her like cheek.
{
- written("housewarming"):
    > The river has been telling everyone about you. "I gather that you are asked to the housewarming," says the heron, and is ready to find you charming.
    ~ one_easier("style")
- written("spillage"):
    > All that the river spilled when you crossed her has drained down here. The mere is choppy with it, and the basket will be hard to keep steady.
    ~ one_harder("care")
}
{
- written("lull"):
    > The mere has dropped since the drowned belfry fell quiet, and uncovered an old toll post. Some of the figures can still be made out.
    ~ one_easier("wits")
- written("pew"):
    > A line of bubbles has followed you from the drowned belfry, humming. "Your congregation," says the heron, "will have to pay separately."
}
{ quest == "wyrm":
    > She considers Great Margery, warm on the handcart. "I sat on a doorknob once," she says. "One does not get over it. The bell goes free."
}
+ [Ride as lightly as you can # skill: care]
    { side == east: -> p12 }
    { side == south: -> p13 | -> p14 }
+ [Cross without being counted # skill: guile]
    { side == west: -> p18 }
    { side == north: -> p19 | -> p20 }
+ [Work out what she charges # skill: wits]
    { side == south: -> p24 }
    { side == west: -> p25 | -> p26 }
+ [Address her as she deserves # skill: style]
    { side == north: -> p30 }
    { side == east: -> p31 | -> p32 }
+ [Offer her the lot # item: purse]
    -> p36

=== p12 ===
> You find the three withies that are still sound and share yourself out among them. Up you go, dripping weed. Halfway over she stops to scratch her neck with one foot, and the basket begins to swing.
-> by_rank("best", -> p15, -> p16, -> p17)

=== p13 ===
> You get in an ounce at a time, as the gnat did, and she finds so little to carry that she forgets the stones. She very nearly forgets you. Halfway over she turns to follow a cloud, and the basket begins to swing.
-> by_rank("second", -> p15, -> p16, -> p17)

=== p14 ===
> You test the basket strand by strand before you get in, and she sees you do it. Nobody questions her equipment. In the deepest part of the mere she gives it a good swing, so that you can see how strong it is.
-> by_rank("poor", -> p15, -> p16, -> p17)

=== p15 ===
> You lean against each swing a breath before it comes, until the basket hangs as still as a plumb line. There is a trick to it, and now you have it. You step ashore feeling that you could carry a full cup across a ship. "Do come again," says the heron.
~ earn("focused")
~ write_down("patron")
-> END

=== p16 ===
> One corner gives way, and then another. You finish the crossing seated on the handle, knees together, like someone early for church. She likes a passenger who does not make a fuss.
~ safe()
~ write_down("patron")
-> END

=== p17 ===
> The bottom of the basket leaves first, and you follow it. The mere is mostly cold mud, and you find the stump with your ribs. She completes the crossing at her own pace, sets down the handle, and informs you that you are barred.
~ suffer("sluggish")
~ write_down("barred")
-> END

=== p18 ===
> You wet your hair, get down on your elbows, and board between an aunt and a hamper. All goes well until the far shore, where she brings one enormous eye up to the rim and asks each passenger to squeak.
-> by_rank("best", -> p21, -> p22, -> p23)

=== p19 ===
> You wait until she is lost in her left profile, and get in behind the frog. She wades out, watching herself do it. Near the far shore the frog croaks. "Is there anybody else?" she says. "Only otters ride free. Squeak, please."
-> by_rank("second", -> p21, -> p22, -> p23)

=== p20 ===
> While she seems to be looking elsewhere you roll over the rim and curl up small. She carries the basket out over the water, humming. "How odd," she says, round the handle. "It is heavy for an empty one. If it is an otter, it will squeak."
-> by_rank("folly", -> p21, -> p22, -> p23)

=== p21 ===
> Your squeak is so young and so forlorn that she asks whether you have been fed. You are put ashore with a minnow and told to stay close to your mother. You are well up the path before she counts the takings, and screams that you are barred.
~ earn("sly")
~ write_down("barred")
-> END

=== p22 ===
> You produce something between an otter and a hinge. She considers it for a long time, and tips you out on the grass, where you make the mistake of standing up. "Barred," says the heron.
~ safe()
~ write_down("barred")
-> END

=== p23 ===
> "Squeak," you say. She has a way of dealing with things that hide in the wet, and it is very fast. You get as far as the bend in her neck. You are spat out on the far bank, on account of the buckles, and barred.
~ suffer("exposed")
~ write_down("barred")
-> END

=== p24 ===
> Each traveller has paid twice what the last one did. You gather sixteen stones, and she takes you up. Over deep water she remarks that she has never been sure where it will all end, and asks what the thirtieth passenger will owe.
-> by_rank("best", -> p27, -> p28, -> p29)

=== p25 ===
> You count the otters, halve the cubs, establish that it is not Friday, and put it to her that the hamper is exempt. She takes you all up. Over deep water she stops, and asks to hear again, slowly, how that comes to fourpence.
-> by_rank("second", -> p27, -> p28, -> p29)

=== p26 ===
> With little to go on, you reason from the price of ferries in general and the length of her legs, and name a figure. She takes you up without a word. Over deep water she stops, and asks you to show your working.
-> by_rank("poor", -> p27, -> p28, -> p29)

=== p27 ===
> You take her through it step by step, and go on to prove that she has been undercharging for eleven years. She has to stand on both legs for a moment. Then she calls you her dear patron, and lets you choose from the lost property.
~ find("")
~ write_down("patron")
-> END

=== p28 ===
> You run out of fingers, borrow her toes, and arrive at a number. She has no idea whether it is right, and would sooner die than say so. You are put down as a valued customer.
~ safe()
~ write_down("patron")
-> END

=== p29 ===
> You carry a two that should have stayed where it was. "Barred," says the heron, and to say it clearly she opens her beak. You are still going over the sum when you hit the water, flat, from the height of a steeple.
~ suffer("confused")
~ write_down("barred")
-> END

=== p30 ===
> You bow, and give her all nine titles without drawing breath. A blush travels up her neck, which takes some time. As she wades out she asks, very carelessly, which you think is her best feature.
-> by_rank("best", -> p33, -> p34, -> p35)

=== p31 ===
> You add your hat to the heap with such a sweep that the draught wakes her, and you do not appear to see the curlers. She is grateful, but she is not yet herself. Out on the mere she asks what you can possibly find to admire at this hour.
-> by_rank("second", -> p33, -> p34, -> p35)

=== p32 ===
> You sweep a bow and call her Queen of the Waters. She had other things on her mind, and suspects that she is being laughed at. Well out from the bank she asks you, coldly, which part of her you had in mind.
-> by_rank("folly", -> p33, -> p34, -> p35)

=== p33 ===
> You say that it is the way the mere stands still to look at her. She does not speak again until the other side, where she draws a long grey plume from her crest and threads it through your collar.
~ earn("dashing")
~ write_down("patron")
-> END

=== p34 ===
> You praise the neck, there being so much of it. She has heard this before, but not lately. You land dry, and are told that you may mention her name.
~ safe()
~ write_down("patron")
-> END

=== p35 ===
> You mention her knees, and how clever it is that they go backwards. "Those," she says, "are my ankles." You are used to stir the mere, stumps and all, until she feels better. Then you are barred.
~ suffer("dishevelled")
~ write_down("barred")
-> END

=== p36 ===
> She tips the coins into the mere and watches them go down with no interest at all. Then she puts the empty purse on her head. It fits, and you are carried over like royalty.
~ safe()
~ write_down("patron")
-> END

=== epitaph ===
> The black mere was the last water that {fallen} ever crossed. There is a grave among the far reeds, and the heron, who bows to nobody, lowers her head going by.
-> END

=== afterword ===
{
- written("housewarming") and written("patron"):
    > The heron went to the river's housewarming on the strength of knowing you. She was announced by all nine titles, and has not carried a basket since.
- written("housewarming") and written("barred"):
    > The heron would not go to the river's housewarming, in case you were there. She stood just outside it all night, in the shallows, not listening to the band.
- written("pew") and written("barred"):
    > The drowned came to the mere asking for you, and the heron gave them her opinion. They have put her on the flower rota.
- written("housewarming"):
    > The river now flows past the end of the heron's mere, and pops in daily. The heron says that it has ruined the district, and is always ready by four.
- written("spillage"):
    > The river never came back for what she spilled. The heron's mere is half as wide again, and so is the fare.
- written("lull"):
    > With the belfry quiet, the heron's mere sank by a yard, and there in the mud was her coronet. She has not put it on. She goes and looks at it.
- written("pew"):
    > The drowned followed you as far as the heron's mere, and lost the scent. They hold a small service there on Fridays, and are charged double.
}
-> END
