INCLUDE rules.ink
-> p11

=== p11 ===
> The path walks straight into a black mere and does not come up. What you took for a dead poplar is one leg of a heron. A wicker basket hangs from her beak, and she lowers it beside you without mentioning the fare.
She drops whoever displeases her, and what pleases her changes with the landing. Play her as a duchess reduced to trade.
{ side:
- north:
    > A painted board lists her former titles, all nine. The basket has been mended where it scrapes on this bank, and twice as it comes down her eye slides off to her own reflection.
    Style suits: she is vain and starved of admirers. Care is the lure, but the basket has been mended and is sound.
- east:
    > There is no board here, only a heap of other people's hats. She looks half asleep. The basket is a deep, soft green, and when it touches the mere, the mere comes in.
    Care suits: she will take anyone from here, but the basket is rotten. The hats may suggest a bow, but she is too sleepy to notice one.
- south:
    > She is gazing at the clouds, and there is a roomy heap of sacking in the basket. Scratches in the mud show one stone, two, four, eight, and then a smooth place. A gnat settles on the rim. "Off," she says.
    Wits suits: the fare doubles, and she wants sixteen stones. The sacking is a lure for guile, but she notices a gnat without looking.
- west:
    > A family of otters is boarding ahead of you with a great deal of luggage. "So much a head," she is explaining, "half for cubs, and double on Fridays, or is it the other way about?" She is explaining it to a hamper. Something with two lenses glints in the shallows.
    Guile suits: she has dropped her spectacles, and cannot tell a passenger from a hamper. The tariff is a lure for wits, but there is not one figure in it.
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
> TO WRITE.
-> by_rank("second", -> p15, -> p16, -> p17)

=== p14 ===
> You test the basket strand by strand before you get in, and she watches you do it. Nobody has ever questioned her equipment. In the deepest part of the mere she gives it a good swing, so that you can see how strong it is.
-> by_rank("poor", -> p15, -> p16, -> p17)

=== p15 ===
> You lean against each swing a breath before it comes, until the basket hangs as still as a plumb line. There is a trick to it, and now you have it. You step ashore feeling that you could carry a full cup across a ship.
~ earn("focused")
-> END

=== p16 ===
> One corner gives way, and then another. You finish the crossing seated on the handle, knees together, like someone early for church.
~ safe()
-> END

=== p17 ===
> The bottom of the basket leaves first, and you follow it. The mere is mostly cold mud, with a stump in it. She completes the crossing at her own pace, and sets down the handle.
~ suffer("sluggish")
-> END

=== p18 ===
> You wet your hair, get down on your elbows, and board between an aunt and a hamper. All goes well until the far shore, where she brings one enormous eye up to the rim and asks each passenger to squeak.
-> by_rank("best", -> p21, -> p22, -> p23)

=== p19 ===
> TO WRITE.
-> by_rank("second", -> p21, -> p22, -> p23)

=== p20 ===
> While she seems to be looking elsewhere you slide under the sacking in the bottom of the basket. She carries it out over the water, humming. "How odd," she says, round the handle. "It is heavy for an empty one. I wonder what noise it makes."
-> by_rank("folly", -> p21, -> p22, -> p23)

=== p21 ===
> Your squeak is so young and so forlorn that she asks whether you have been fed. You are put ashore with a minnow and told to stay close to your mother. It seems that people will believe anything.
~ earn("sly")
-> END

=== p22 ===
> You produce something between an otter and a hinge. She considers it for a long time, decides that it is none of her business, and tips you out on the grass.
~ safe()
-> END

=== p23 ===
> "Squeak," you say. She has a way of dealing with things that hide in the wet, and it is very fast. You are spat out on the far bank, on account of the buckles.
~ suffer("exposed")
-> END

=== p24 ===
> Each traveller has paid twice what the last one did. You gather sixteen stones, and she takes you up. Over deep water she remarks that she has never been sure where it will all end, and asks what the thirtieth passenger will owe.
-> by_rank("best", -> p27, -> p28, -> p29)

=== p25 ===
> TO WRITE.
-> by_rank("second", -> p27, -> p28, -> p29)

=== p26 ===
> With little to go on, you reason from the price of ferries in general and the length of her legs, and name a figure. She takes you up without a word. Over deep water she stops, and asks you to show your working.
-> by_rank("poor", -> p27, -> p28, -> p29)

=== p27 ===
> You take her through it step by step, and go on to prove that she will soon own more than the shore contains. She has to stand on both legs for a moment. In return for your silence, she lets you choose from the lost property.
~ find("")
-> END

=== p28 ===
> You run out of fingers, borrow her toes, and arrive at a number. She has no idea whether it is right, and would sooner die than say so.
~ safe()
-> END

=== p29 ===
> You carry a two that should have stayed where it was. "No," says the heron, and to say it clearly she opens her beak. You are still going over the sum when you hit the water.
~ suffer("confused")
-> END

=== p30 ===
> You bow, and give her all nine titles without drawing breath. A blush travels up her neck, which takes some time. As she wades out she asks, very carelessly, which you think is her best feature.
-> by_rank("best", -> p33, -> p34, -> p35)

=== p31 ===
> TO WRITE.
-> by_rank("second", -> p33, -> p34, -> p35)

=== p32 ===
> You sweep a bow and call her Queen of the Waters. She had other things on her mind, and suspects that she is being laughed at. Well out from the bank she asks you, coldly, to be specific.
-> by_rank("folly", -> p33, -> p34, -> p35)

=== p33 ===
> You say that it is the way the mere stands still to look at her. She does not speak again until the other side, where she draws a long grey plume from her crest and threads it through your collar.
~ earn("dashing")
-> END

=== p34 ===
> You praise the neck, there being so much of it. She has heard this before, but not lately, and you land dry.
~ safe()
-> END

=== p35 ===
> You mention her knees, and how clever it is that they go backwards. "Those," she says, "are my ankles." You are used to stir the mere until she feels better.
~ suffer("dishevelled")
-> END

=== p36 ===
> She tips the coins into the mere and watches them go down with no interest at all. Then she puts the empty purse on her head. It fits, and you are carried over like royalty.
~ safe()
-> END
