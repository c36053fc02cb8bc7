INCLUDE rules.ink
-> p271

=== p271 ===
> Nine heroes went against the boar, and nine lie under grass. Their spears stand in him still, and the rags of their banners stir as he breathes. He rises from the path like a barrow opening. "Here is the tenth," he says. "Come. I have kept a place."
He is the only one left who knows their names, and he will not lie down while that is so. He yields the road to a deed, and to nothing less. Read slowly, and never smile.
{ side:
- north:
    > He is mired to the hocks, and slow, and the open wood shows near behind him. You stand on a bank of grey stone, scarcely his own length away, level with the banners. "I would not have chosen this ground," he says.
    Force is best: he can get no run on this side, and there is a stone to brace against. Care can work: the mire holds him, and the spears can be reached from the bank. His slowness tempts speed, but he fills the way from thorn to thorn.
    Warrior notices: He can get no run in that mire, and the stone at your heel goes down to the roots of the hill.
    Thief notices: From this bank you could lay a hand on three of the shafts, and the mud would keep him from turning on you.
    Ranger notices: The thorn brushes both his flanks. The only way round him is through the same mire, and you would sink deeper.
- east:
    > From here he looks gaunt, and he bleeds, and you might hope to throw him. He has been rubbing one flank on an oak. Even as he gives his challenge he turns that side to you, and then he gives it again, to nobody.
    Care is best: he is too proud to ask, but he wants a loose spear out, and will stand for it. Guile can work: the wound has fevered him, and he sees the dead. His gauntness tempts force, but he has uprooted the oak by scratching.
    Shaman notices: One spear sways more than the rest, and the wound is ripe. He is showing it to you, and would die before he asked.
    Bard notices: He is feverish. He has twice called that birch by a man's name, and waited for it to answer.
    Sorcerer notices: The oak is half out of the ground. It weighs forty tons, and he was only scratching.
- south:
    > The ground is wide and hard, and scored with his old battles. Each furrow runs a bowshot past the place where the hero stood, and ends in a heap of earth. One rusty helm lies in the open, that he has never troubled to strike.
    Speed is best: he cannot turn, and there is room for a runner who can. Force can work: at the far end of a charge he is nearly spent. The helm tempts guile, but here he sees clearly, and knows it is empty.
    Ranger notices: Every furrow is as straight as a keel. In nine battles he has not once managed to turn.
    Sorcerer notices: The furrows grow shallow towards the end. All nine met him at the start of his run, and nobody has tried the finish.
    Thief notices: Somebody set that helm on a stick to fool him. His tracks go straight past it, to the hollow where they hid.
- west:
    > On this flank a shaft stands within easy reach, its banner brushing your hand. Old mail clinks in a thorn nearby, and a long slope of turf goes down to the trees. He has spoken his challenge a little to your left.
    Guile is best: he is blind on this side, and already takes the empty mail for a man. Speed can work: a runner on his blind side gets a start. The near spear tempts care, but the hide has grown fast to it.
    Bard notices: He times his words to the clinking of that mail. He thinks that it is you, and that it is being insolent.
    Warrior notices: His eye on this side is white. Anyone who broke for the trees would be ten strides gone before he knew.
    Shaman notices: The hide has grown up round that near shaft like bark. It is as much part of him as his tusks.
}
Warrior notices: Those were nine of the best who ever lived. To stand before him where he has his full run is to make it ten.
Ranger notices: He has grazed all round the nine graves and never on them. He keeps them weeded.
Thief notices: The barbs are hooked, and most have healed in. Pull on the wrong one and he will go mad.
Shaman notices: He has been in pain for two hundred years. One healing draught, poured on, would end this without a blow.
Sorcerer notices: He should have died of any one of those spears. Something is holding him up, and it is stronger than any spell you know.
Bard notices: Under his breath he is saying nine names, over and over. No song has them. He is the only one left who knows.
{
- written("tine"):
    > He scents the tine from the Hunt's crown. "I knew that stag," he says. "Whoever bears his horn and runs from me shall have the start that he had."
    ~ one_easier("speed")
- written("halloo"):
    > The horn of the Hunt sounds behind you, still on your line. The boar has heard hounds before. His bristles rise, and the hide clenches on every spear.
    ~ one_harder("care")
}
{
- written("forelock"):
    > He sees the white hair from the unicorn's forelock. "So he lives. We were young on the same morning. Is he as beautiful as he was?" You say that he is.
- written("slander"):
    > "The unicorn has been this way," he says, "and told me what you are, at length. I did not know all the words. I shall believe nothing that you say."
    ~ one_harder("guile")
}
{ quest == "fever":
    > He hears the bottles clink. "Nine, and a name on each," he says. "Then you know what it is. Set them aside. I make no war on those."
}
+ [Draw a spear from him # skill: care]
    { side == east: -> p272 }
    { side == north: -> p273 | -> p274 }
+ [Stand and meet his charge # skill: force]
    { side == north: -> p278 }
    { side == south: -> p279 | -> p280 }
+ [Give him a false foe # skill: guile]
    { side == west: -> p284 }
    { side == east: -> p285 | -> p286 }
+ [Dare him to the far trees # skill: speed]
    { side == south: -> p290 }
    { side == west: -> p291 | -> p292 }
+ [Pour it over his wounds # item: potion]
    -> p296

=== p272 ===
> You go to him with open hands, and he suffers you to come. You follow the loose shaft down through the bristle until your fingers find the barb. It lies against the great vein, and his heart beats on it like the sea on a door.
-> by_rank("best", -> p275, -> p276, -> p277)

=== p273 ===
> You lie on the stone and reach out over his back, where he cannot bring a tusk to bear. He heaves once, and the mire holds him. You choose the shaft that stands least deep, and follow it down to the barb, and feel his heart beating against it.
-> by_rank("second", -> p275, -> p276, -> p277)

=== p274 ===
> On this side the spears are deep, and the hide has healed round them like bark. You go in under the tusk and take hold of one, and he bellows so that the rooks fall. Far down at the end of the shaft you feel the barb, and his heart beating against it.
-> by_rank("folly", -> p275, -> p276, -> p277)

=== p275 ===
> Between one beat and the next you turn the iron, and it comes as a key comes. "That was Aldith of the Fords," he says. "She was not afraid. Carry her name, and I will carry eight." Your hands are as still as deep water.
~ earn("focused")
~ write_down("aldith")
-> END

=== p276 ===
> The barb will not come, but you ease it a finger's breadth from the place where it has burned since before your birth. He lets out a breath that flattens the fern. "Pass," he says, "while I remember what this was like." "That one was Aldith of the Fords. Take her name with you."
~ safe()
~ write_down("aldith")
-> END

=== p277 ===
> The iron grates on bone. He rears, with you still holding, and breaks an ash tree with your body, and hurls you beyond his ground. You rise with his blood in your mouth and the old madness of the nine in your heart. Behind you he breaks his bounds, roaring for a tenth.
~ suffer("reckless")
~ write_down("tenth")
-> END

=== p278 ===
> You set your heel to the stone and bid him come. He comes heavily, hauling the mire with him, and you take a tusk in either hand. Then he puts forth the strength that ended nine, and the spears clash over you like a wood in winter.
-> by_rank("best", -> p281, -> p282, -> p283)

=== p279 ===
> You walk to the far end of the oldest furrow, and there you turn and bid him come. It is a long way. You hear his breath begin to saw, and still he is as tall as a gate when you take a tusk in either hand, and the nine spears clash above you.
-> by_rank("second", -> p281, -> p282, -> p283)

=== p280 ===
> You plant your feet on open ground and bid him come. He has all the room he needs, and the earth rolls before him like a drumskin. You take a tusk in either hand and are driven back, ploughing, while the nine spears clash above you.
-> by_rank("folly", -> p281, -> p282, -> p283)

=== p281 ===
> You hold. The moon moves a hand's breadth, and you hold. Then his forelegs fold, and he who knelt to no king kneels in the road. "Nine I have borne," he says, "and one has borne me." For your prize he gives you the best of their names, Aldith of the Fords.
~ earn("mighty")
~ write_down("aldith")
-> END

=== p282 ===
> You give ground by inches, and at the last inch you wrench the great head aside. He goes by like a landslip. "It was honestly stood," he says, and does not turn round. "So stood Aldith of the Fords. Take her name, for you have a right to it."
~ safe()
~ write_down("aldith")
-> END

=== p283 ===
> He lifts you as the plough lifts the clod. You see the tops of the pines, and nine green mounds, and room beside them. "Not yet," he says, over the place where you fall, and it is long before your arms will raise you. By then he has gone out into the forest to seek a worthier tenth.
~ suffer("weakened")
~ write_down("tenth")
-> END

=== p284 ===
> You throw your voice into the hollow mail, and it defies him in the manner of the old days. He strikes it, thorn and all, and you are moving before the rings have fallen. Then he lifts his head. "There was no blood in that one. Name yourself."
-> by_rank("best", -> p287, -> p288, -> p289)

=== p285 ===
> You call from behind the birch, as one of the nine might call, and in his fever he sees what he has longed to see. He splits it to the root while you crawl through the fern. Then the pain clears his head. "That was a tree. You who spoke, name yourself."
-> by_rank("second", -> p287, -> p288, -> p289)

=== p286 ===
> You raise a man of boughs and bracken, and cry defiance from behind it. But on this side he has the measure of you, and he treads it down without breaking step. He stands over the hollow where you lie. "I did not come for sticks. Name yourself."
-> by_rank("poor", -> p287, -> p288, -> p289)

=== p287 ===
> You answer from the ground, in a voice full of earth, that you are the first of the nine, and that the quarrel is over. The great head sinks. "I have missed you," he says, and he is still speaking to the grass when you are far away. It is an hour before he understands, and comes seeking his tenth.
~ earn("sly")
~ write_down("tenth")
-> END

=== p288 ===
> You give one name from the left of him and another from the right, and the rocks take them up. He wheels to face a host. It is a better end than he had hoped for, and while he stands ready for it you go by. When nobody comes, he sets out to look for his tenth.
~ safe()
~ write_down("tenth")
-> END

=== p289 ===
> You give a dead hero's name, and he knew that voice as he knows his own wounds. The tusk finds you in the dark and opens you from hip to knee. He roars your falsehood to the four quarters, and all the forest hears it. Then he goes to seek an honest tenth.
~ suffer("exposed")
~ write_down("tenth")
-> END

=== p290 ===
> You run, and he follows like the fall of a mountain. At the last breath you spring aside, and he is a bowshot gone before he can wheel. Now there is only the straight way to the trees, and the thunder gathering again behind.
-> by_rank("best", -> p293, -> p294, -> p295)

=== p291 ===
> You go by on the side of the white eye, and are ten strides down the turf before you cry your dare. He has to turn his whole length to find you. Then the slope that was your friend is his, and there is only the straight way to the trees.
-> by_rank("second", -> p293, -> p294, -> p295)

=== p292 ===
> You run, but this ground gives you no room to swerve, and it drags at every stride. He lets you have a start, as he let the others. You break on to the last straight way to the trees with his breath already hot on your back.
-> by_rank("poor", -> p293, -> p294, -> p295)

=== p293 ===
> You run as the hart ran when the world was new. The shadows of nine spears reach past you on the grass, and draw level, and fall behind. At the trees he halts and strikes the earth three times, as he did for the swiftest of them. "Aldith of the Fords," he calls. "Take her name. She would have liked the run."
~ earn("energetic")
~ write_down("aldith")
-> END

=== p294 ===
> You dive between two oaks, and he strikes them both. Their roots heave under you, and hold. "The trees are the boundary," he says through the gap, "and I keep my word." "Aldith of the Fords came within a yard of them. Carry her name the rest of the way."
~ safe()
~ write_down("aldith")
-> END

=== p295 ===
> Three strides from the trees he overtakes you, as night overtakes the reaper. One hoof comes down. "That was no tenth," he says. "I must go and seek one." He leaves you the road, and you go along it as the very old go, from gatepost to gatepost.
~ suffer("sluggish")
~ write_down("tenth")
-> END

=== p296 ===
> You empty the flask along his back. The wounds close, and the nine shafts shudder, and put out leaves. "Aldith of the Fords," he says. "Keep that one. The trees have the rest." He lies down at last, and there is a hill beside the path, with nine ash trees on it.
~ safe()
~ write_down("aldith")
-> END

=== epitaph ===
> Beside the nine green mounds on the boar's ground, room was found for {fallen}. The grass there is kept as short as the rest.
-> END

=== afterword ===
{
- written("halloo") and written("tenth"):
    > The boar, seeking his tenth, met the Hunt, seeking its kill. Neither can die and neither will yield, and on autumn nights you may hear how happy they are.
- written("forelock") and written("aldith"):
    > The unicorn heard that the boar had begun to give his names away, and washed, and went. He spent a night among the nine graves, and did not swear once.
- written("slander") and written("tenth"):
    > The boar took the unicorn's language for a challenge, and offered him the tenth place. The unicorn has been keeping to the other end of the forest.
- written("tine"):
    > The scent of the old stag's crown hung about the boar's ground all that year. The deer came back to it, and they lie up among the nine graves.
- written("halloo"):
    > The Hunt crossed the boar's ground in full cry, and saw the nine graves, and went over them at a walk.
- written("forelock"):
    > One thread of the unicorn's forelock blew on to the boar's ground. Lilies have come up on all nine graves, smelling faintly of drains.
- written("slander"):
    > The unicorn told his grievance all over the boar's ground, to the nine graves in turn. He says that they are the only listeners in the forest.
}
-> END
