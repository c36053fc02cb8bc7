INCLUDE rules.ink
-> p832

=== p832 ===
> A man lies in the cut bank of the bog, where the path goes by. The peat has turned him brown as a saddle. There is gold at his neck, and a plaited cord. He opens his eyes. "They gave me to the water, for the barley," he says. "Did it come up?" The ground will not bear you until he rests.
It was three thousand years ago, and nobody knows. He was twenty-six, and he went willingly. He means no harm: when he grieves, the bog opens. Speak low, and do not hurry.
{ side:
- north:
    > "You could just say yes," he says. "The others did, and I am still awake." Two oak stakes cross his chest. Behind him, over the bank, something dry and bearded is whispering in the wind.
    Force suits: wild barley is growing behind him, and he could reach it if the stakes were drawn. Guile is the lure, but he has been told before.
- east:
    > The cord has cut deep, and his eyes have gone to peat. He says that none of it hurts now. He listens to you shift your feet. "You always did stand like that," he says. "Is Mother with you?"
    Guile suits: he is blind, takes you for his brother, and will believe a kind lie from him. Care is the lure, but his body does not trouble him.
- south:
    > The bank has slid from him, and he could be lifted like a child. He has wound one arm into the roots. "They did it in the dark," he says. "There were no horns. They went home without a word."
    Style suits: he was never given the rite, and needs thanks more than news. Force is the lure, but he is holding on, and means to stay.
- west:
    > His right hand is shut, and thin as a dead leaf. "Someone came after, and put a thing in it," he says. "It was autumn. I have never been able to look."
    Care suits: his people put an ear of the new harvest in his hand, and it can still be opened.
}
+ [Tend to his poor body # skill: care]
    { side == west: -> p833 }
    { side == east: -> p834 | -> p835 }
+ [Raise him out of the bog # skill: force]
    { side == north: -> p839 }
    { side == south: -> p840 | -> p841 }
+ [Tell him that it came up # skill: guile]
    { side == east: -> p845 }
    { side == west: -> p846 | -> p847 }
+ [Honour him as a king # skill: style]
    { side == south: -> p851 }
    { side == north: -> p852 | -> p853 }
+ [Give him bread # item: rations]
    -> p857

=== p833 ===
> You kneel, and warm his hand between your own. One finger loosens, and then the next. There is something under the last of them, small and dry. The skin there is ready to tear.
-> by_rank("best", -> p836, -> p837, -> p838)

=== p834 ===
> TO WRITE.
-> by_rank("second", -> p836, -> p837, -> p838)

=== p835 ===
> You wash his face and ease the cord. He bears it, though it was not what he wanted, and the water climbs your legs while you work. Last you come to his shut hand. Something is in it, but the fingers have dried in the wind and are ready to tear.
-> by_rank("poor", -> p836, -> p837, -> p838)

=== p836 ===
> It is an ear of barley, whole, with every grain full. Round it is tied a lock of a child's hair. You hold it where he can feel it on his cheek. "She will have had bread, then," he says, and sleeps.
~ earn("focused")
-> END

=== p837 ===
> The hand opens, and what was in it falls to dust. You tell him that you saw husks. "Husks," he says. "Then there was something." The ground grows firm.
~ safe()
-> END

=== p838 ===
> The hand breaks, and the wind takes what it held. He makes no complaint. But the bog opens under you, black and very cold, and when you have fought your way out you walk on without looking where you tread.
~ suffer("reckless")
-> END

=== p839 ===
> You draw the first stake, and the second. Then you put your arms under him. He weighs no more than a coat, but the marsh was given him, and it holds on.
-> by_rank("best", -> p842, -> p843, -> p844)

=== p840 ===
> TO WRITE.
-> by_rank("second", -> p842, -> p843, -> p844)

=== p841 ===
> You put your arms round him and pull. He had not asked for this. "I was given," he says. "If you take me back, it will not count." All the miles of the marsh take hold of him from below.
-> by_rank("folly", -> p842, -> p843, -> p844)

=== p842 ===
> The marsh lets go. You carry him up the bank, where a little wild barley grows, and lay his hand among the stalks. He stays so until the moon is down. Then he asks to be put back, and you do as he asks.
~ earn("mighty")
-> END

=== p843 ===
> You raise him as far as the shoulders, and hold him there. The wind comes over from the dry land, smelling of seed. "That will do," he says. You let him down again.
~ safe()
-> END

=== p844 ===
> The marsh is older than you, and does not tire. It draws you in beside him and presses until a rib cracks. "Not this one," he says. "One was enough." It leaves you on the far side, too spent to stand.
~ suffer("weakened")
-> END

=== p845 ===
> "It is me," you say. "It came up to our shoulders. We had to build another barn." His face eases. He lies quiet, and then he asks, "And my girl? What became of her?"
-> by_rank("best", -> p848, -> p849, -> p850)

=== p846 ===
> TO WRITE.
-> by_rank("second", -> p848, -> p849, -> p850)

=== p847 ===
> You tell him that it was the best harvest ever known. He has heard people speak kindly before, on the night they walked him here. "If you know that, you know the rest," he says. "I had a girl. What became of her?"
-> by_rank("poor", -> p848, -> p849, -> p850)

=== p848 ===
> You say that she grew tall, and was bad at spinning, and lived to be old. You say that she told her grandchildren he had cold feet. "I did," he says. "I did." He is smiling when the water covers him.
~ earn("sly")
-> END

=== p849 ===
> You say that she never went hungry. He may know what you are doing. "It was good of you to come," he says, and shuts his eyes.
~ safe()
-> END

=== p850 ===
> You say that she married well, and forgot her grief. "She was dying when I came here," he says. "It was why I came." The path sinks, and you crawl out over sharp roots, cut and soaked. His face stays turned to you all the way.
~ suffer("exposed")
-> END

=== p851 ===
> You make a horn of your hands and sound it to the four quarters. He gives you his fathers' names, and you call each one over the marsh. Then it is time for the thanks. There is nobody left to give them but you.
-> by_rank("best", -> p854, -> p855, -> p856)

=== p852 ===
> TO WRITE.
-> by_rank("second", -> p854, -> p855, -> p856)

=== p853 ===
> You kneel, and hail him as a great lord. "They called me that on the way here," he says. "They had never done so before." The water rises round your knees. He waits to hear whether you have anything else to say.
-> by_rank("folly", -> p854, -> p855, -> p856)

=== p854 ===
> You say that there are people in the world still, and that they have bread, and that you are one of them. You thank him. He bows his head as far as the cord allows. "Go well, my people," he says.
~ earn("dashing")
-> END

=== p855 ===
> You do not know the old words, so you use the ones said at table. He listens to the end. "We had one like that," he says, and the path lies still.
~ safe()
-> END

=== p856 ===
> You speak of glory, and say that his name will never die. He asks you what it is. You cannot tell him. The bank gives way, and you are dragged a long way under the peat before it gives you up, torn and black from head to foot.
~ suffer("dishevelled")
-> END

=== p857 ===
> You unpack all the food you have, and put the loaf in the crook of his arm. He breathes it in. "Is this a feast day?" he asks. You tell him no, it is only what people carry. "Only what people carry," he says, and closes his eyes.
~ safe()
-> END
