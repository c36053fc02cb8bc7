INCLUDE rules.ink
-> p832

=== p832 ===
> A man lies in the cut bank of the bog, brown as a saddle, with gold at his neck and a plaited cord. He opens his eyes. "They gave me to the water, for the barley," he says. "Did it come up?" The path sinks an inch. Beside it stand the tops of other travellers' staffs, a great many.
It was three thousand years ago, and nobody knows. He was twenty-six, and he went willingly. He means no harm: when he grieves, the bog opens. Speak low, and do not hurry.
{ side:
- north:
    > "You could just say yes," he says. "People do." Two oak stakes cross his chest, and a cracked horn hangs on one. Over the bank, where he cannot turn to look, something dry is whispering.
    Force is best: wild barley is growing behind him, and he could reach it if the stakes were drawn. Style can work: the horn was left for a rite that nobody finished. He invites guile, but he has been told before.
    Ranger notices: That whispering is wild barley, not two yards behind his head. Only the stakes keep him from it.
    Bard notices: The horn was hung there for the last call of a king's burial. The wax is still in the mouthpiece.
    Thief notices: He has heard "yes" from the owner of every one of those staffs. He knows just how it sounds.
- east:
    > His eyes have gone to peat. He listens to you shift your feet. "You always did stand like that," he says. "Is Mother with you? She was doing something to my hand. Do not get me up."
    Guile is best: he is blind, takes you for his brother, and will believe a kind lie from him. Care can work: his mother bound something into his hand. His lying so low tempts force, but the whole marsh has hold of him.
    Shaman notices: He is quite blind, and takes whoever stands nearest for his brother. He never doubted his brother in his life.
    Sorcerer notices: His fist is sewn shut with nettle thread, in a knot for keeping things. It might be unpicked.
    Warrior notices: He lies so low here that the whole marsh is on his legs. Ten men could not draw him out.
- south:
    > The bank has slid, and left him half out of the water, with the cord biting deep. He is facing the dry land. "They did it in the dark," he says. "Then they went home. It was very quiet."
    Style is best: he was never given the rite, and needs thanks more than news. Force can work: the marsh has only half of him. The cord tempts care, but his body does not trouble him.
    Bard notices: He leaves a pause after each thing that he says, as kings do for the people's answer. Nobody ever thanked him.
    Warrior notices: The marsh has him only from the waist down, and there is a ledge of stone to brace a foot on.
    Shaman notices: The cord looks dreadful, but he has not felt it since the first night. His hurt is not in his body.
- west:
    > His right hand is shut, and thin as a dead leaf. The gold is very fine. "Someone came after, in autumn, and put a thing in my hand," he says. "They spoke, but I had water in my ears."
    Care is best: his people put an ear of the new harvest in his hand, and it can still be opened. Guile can work: he would believe that you know what was said. The gold tempts style, but he hates it.
    Thief notices: A whisker of something shows between his fingers. They would open, if they were warmed and taken one at a time.
    Ranger notices: The old track to this spot was worn by one person, coming for years. He would believe almost any message from them.
    Sorcerer notices: The gold was put on him that same night, and is cut with the sign for "price". He flinches from being called lord.
}
Warrior notices: Some of those staffs are spears. Strong people have gone down here, standing up, without time to let go.
Ranger notices: The path is a skin of moss over thirty feet of water. It shakes when his voice does.
Thief notices: Nobody has ever got away with that gold. He does not guard it. The ground does.
Shaman notices: He means no harm at all. When he grieves the bog opens, and he is very near to grieving now.
Sorcerer notices: He asks for news, but what he lacks is proof. Anything baked from grain would settle it.
Bard notices: He was flattered all the way to this place. Grand words will sicken him, unless they are the ones that he is owed.
{
- written("friend"):
    > "The old soldier called you friend," he says. "I heard it through the ground. He has never told me a lie." He is ready to believe what you say.
    ~ one_easier("guile")
- written("foe"):
    > "I heard the old soldier raise the alarm on you," he says. "That is good. They would not keep a guard, if there were nothing in the barns."
}
{
- written("ceasefire"):
    > You stopped the moles' war, and the ground is still. "There was a knocking, these nine springs," he says. "I had hoped that it was threshing."
- written("crater"):
    > The blast that you set off on the moles' lawn has shaken the bank. He is cracked finely all over, and his fingers will hardly bear touching.
    ~ one_harder("care")
}
{ quest == "barrow":
    > "You smell of my aunt's barrow," he says. "Has she still got that tooth?" You are able to tell him that she has.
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
> You say nothing, and take the hand that his mother sewed shut. The thread comes away a stitch at a time. "That is how she did it," he says. There is something under the fingers, small and dry, and the skin is ready to tear.
-> by_rank("second", -> p836, -> p837, -> p838)

=== p835 ===
> You wash his face and ease the cord. He bears it, though it was not what he wanted, and the water climbs your legs while you work. Last you come to his shut hand. Something is in it, but the fingers have dried in the wind and are ready to tear.
-> by_rank("poor", -> p836, -> p837, -> p838)

=== p836 ===
> It is an ear of barley, whole, with every grain full. Round it is tied a lock of a child's hair. You hold it where he can feel it on his cheek. "She will have had bread, then," he says, and sleeps.
~ earn("focused")
~ write_down("sheaf")
-> END

=== p837 ===
> The hand opens, and what was in it falls to dust. You tell him that you saw husks. "Husks," he says. "Then there was something." He sleeps, and the ground grows firm.
~ safe()
~ write_down("sheaf")
-> END

=== p838 ===
> The hand breaks, and the wind takes what it held. He makes no complaint. But the bog opens under you, black and very cold, and when you have fought your way out you walk on without looking where you tread. His eyes are still open, and the water is spreading.
~ suffer("reckless")
~ write_down("seep")
-> END

=== p839 ===
> You draw the first stake, and the second. Then you put your arms under him. He weighs no more than a coat, but the marsh was given him, and it holds on.
-> by_rank("best", -> p842, -> p843, -> p844)

=== p840 ===
> You set a foot on the stone, and put your arms round him. "Is it to see the fields?" he asks. He comes a few inches, lightly. Then the marsh finds out what you are doing, and takes hold of the half that it has.
-> by_rank("second", -> p842, -> p843, -> p844)

=== p841 ===
> You put your arms round him and pull. He had not asked for this. "I was given," he says. "If you take me back, it will not count." All the miles of the marsh take hold of him from below.
-> by_rank("folly", -> p842, -> p843, -> p844)

=== p842 ===
> The marsh lets go. You carry him up the bank, where a little wild barley grows, and lay his hand among the stalks. He stays so until the moon is down. Then he asks to be put back, and is asleep before you have done it.
~ earn("mighty")
~ write_down("sheaf")
-> END

=== p843 ===
> You raise him as far as the shoulders, and hold him there. The wind comes over from the dry land, smelling of seed. "That will do," he says. You let him down again, asleep.
~ safe()
~ write_down("sheaf")
-> END

=== p844 ===
> The marsh is older than you, and does not tire. It draws you in beside him and presses until a rib cracks. "Not this one," he says. "One was enough." It leaves you on the far side, too spent to stand. Behind you he begins to weep, and the black water spreads.
~ suffer("weakened")
~ write_down("seep")
-> END

=== p845 ===
> "It is me," you say. "It came up to our shoulders. We had to build another barn." His face eases. He lies quiet, and then he asks, "And my girl? What became of her?"
-> by_rank("best", -> p848, -> p849, -> p850)

=== p846 ===
> You say that the words have been handed down, and that they were "It came up." He is silent a long while. "That would be my wife," he says. "She would have said more than that. What did she say became of our girl?"
-> by_rank("second", -> p848, -> p849, -> p850)

=== p847 ===
> You tell him that it was the best harvest ever known. He has heard people speak kindly before, on the night they walked him here. "If you know that, you know the rest," he says. "I had a girl. What became of her?"
-> by_rank("poor", -> p848, -> p849, -> p850)

=== p848 ===
> You say that she grew tall, and was bad at spinning, and lived to be old. You say that she told her grandchildren he had cold feet. "I did," he says. "I did." He is asleep, and smiling, when the water covers him.
~ earn("sly")
~ write_down("sheaf")
-> END

=== p849 ===
> You say that she never went hungry. He may know what you are doing. "It was good of you to come," he says, and lets himself sleep.
~ safe()
~ write_down("sheaf")
-> END

=== p850 ===
> You say that she married well, and forgot her grief. "She was dying when I came here," he says. "It was why I came." The path sinks, and you crawl out over sharp roots, cut and soaked. His face stays turned to you, and the black water follows.
~ suffer("exposed")
~ write_down("seep")
-> END

=== p851 ===
> You make a horn of your hands and sound it to the four quarters. He gives you his fathers' names, and you call each one over the marsh. Then it is time for the thanks. There is nobody left to give them but you.
-> by_rank("best", -> p854, -> p855, -> p856)

=== p852 ===
> You pick the wax from the horn, and blow. It gives one cracked note, three thousand years late, and the marsh birds go up. "That is the call," he says. "Now somebody speaks." The water is at your shins, and there is nobody but you.
-> by_rank("second", -> p854, -> p855, -> p856)

=== p853 ===
> You kneel, and hail him as a great lord. "They called me that on the way here," he says. "They had never done so before." The water rises round your knees. He waits to hear whether you have anything else to say.
-> by_rank("folly", -> p854, -> p855, -> p856)

=== p854 ===
> You say that there are people in the world still, and that they have bread, and that you are one of them. You thank him. He bows his head as far as the cord allows. "Go well, my people," he says, and sleeps.
~ earn("dashing")
~ write_down("sheaf")
-> END

=== p855 ===
> You do not know the old words, so you use the ones said at table. He listens to the end. "We had one like that," he says. He sleeps, and the path lies still.
~ safe()
~ write_down("sheaf")
-> END

=== p856 ===
> You speak of glory, and say that his name will never die. He asks you what it is. You cannot tell him. The bank gives way, and you are dragged a long way under the peat before it gives you up, torn and black from head to foot. He is still asking, and the water is still rising.
~ suffer("dishevelled")
~ write_down("seep")
-> END

=== p857 ===
> You unpack all the food you have, and put the loaf in the crook of his arm. He breathes it in. "Is this a feast day?" he asks. You tell him no, it is only what people carry. "Only what people carry," he says, and falls asleep.
~ safe()
~ write_down("sheaf")
-> END

=== epitaph ===
> The bog took {fallen}, not far from the king, and will keep every eyelash for three thousand years. Cotton grass marks the place.
-> END

=== afterword ===
{
- written("friend") and written("sheaf"):
    > The sentry of Aumery heard that there was a king in the bog, asleep, with nobody on the door. He goes down in his own time and stands guard. He had always wanted a king.
- written("crater") and written("seep"):
    > The blast on the moles' lawn cracked the bank, and the king's grief ran out through it. There is a black mere now where the path was, and a voice in it, asking.
- written("ceasefire") and written("seep"):
    > With their guns silent, the moles heard the king in the peat asking his question. They have started a tunnel from the nearest farm, and are bringing one grain.
- written("friend"):
    > The sentry of Aumery took to leaving a crust at the edge of the bog, from one old servant to another. It is always gone by morning.
- written("foe"):
    > The old sentry's alarm sank a long way into the peat, and stayed there. The king has it by him, as a sign that there is still something to guard.
- written("ceasefire"):
    > On the night that the moles stopped fighting, it was so still in the bog that a seed could be heard opening, close to the king's ear.
- written("crater"):
    > Earth from the moles' crater came down all over the king's bog. It was good earth, and something green has started in it.
}
-> END
