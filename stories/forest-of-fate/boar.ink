INCLUDE rules.ink
-> p271

=== p271 ===
> Nine heroes went against the boar, and nine lie under grass. Their spears stand in him still, and the rags of their banners stir as he breathes. He rises from the path like a barrow opening. "Here is the tenth," he says. "Come. I have kept a place."
He is the only one left who knows their names, and he will not lie down while that is so. He yields the road to a deed, and to nothing less. Read slowly, and never smile.
{ side:
- north:
    > He is mired to the hocks, and slow, and the open wood shows near behind him. The thorn brushes both his flanks. He stands scarcely his own length below you, and at your heel a grey stone goes down to the roots of the hill.
    Force suits: he can get no run on this side, and there is a stone to brace against. His slowness is a lure for speed, but he fills the way from thorn to thorn.
- east:
    > From here he looks gaunt, and he bleeds, and you might hope to throw him. The oak where he rubs himself is half out of the ground. One banner sways more than the rest. Even as he gives his challenge, he turns that flank to you.
    Care suits: he is too proud to ask, but he wants the loose spear out, and will stand for it. His gauntness is a lure for force, but he has uprooted an oak by scratching.
- south:
    > The ground on this side is wide and hard, and scored with his old battles. Every furrow runs as straight as a keel, and goes on a bowshot past the place where the hero stood. At the end of each, the earth is heaped house high.
    Speed suits: he cannot turn, and there is room here for a runner who can.
- west:
    > On this flank a shaft stands within easy reach, its banner brushing your hand, the hide grown up around it like bark. The eye above it is white. He has spoken his challenge a little to your left, where old mail clinks in a thorn.
    Guile suits: he is blind on this side, and already takes the empty mail for a man. The near spear is a lure for care, but the hide has grown fast to it.
}
+ [Draw a spear from him # skill: care]
    { side == east: -> p272 }
    { side == west: -> p273 | -> p274 }
+ [Stand and meet his charge # skill: force]
    { side == north: -> p278 }
    { side == south: -> p279 | -> p280 }
+ [Give him a false foe # skill: guile]
    { side == west: -> p284 }
    { side == east: -> p285 | -> p286 }
+ [Dare him to the far trees # skill: speed]
    { side == south: -> p290 }
    { side == north: -> p291 | -> p292 }
+ [Pour it over his wounds # item: potion]
    -> p296

=== p272 ===
> You go to him with open hands, and he suffers you to come. You follow the loose shaft down through the bristle until your fingers find the barb. It lies against the great vein, and his heart beats on it like the sea on a door.
-> by_rank("best", -> p275, -> p276, -> p277)

=== p273 ===
> TO WRITE.
-> by_rank("second", -> p275, -> p276, -> p277)

=== p274 ===
> On this side the spears are deep, and the hide has healed round them like bark. You go in under the tusk and take hold of one, and he bellows so that the rooks fall. Far down at the end of the shaft you feel the barb, and his heart beating against it.
-> by_rank("folly", -> p275, -> p276, -> p277)

=== p275 ===
> Between one beat and the next you turn the iron, and it comes as a key comes. "That was Aldith of the Fords," he says. "She was not afraid. Carry her name, and I will carry eight." Your hands are as still as deep water.
~ earn("focused")
-> END

=== p276 ===
> The barb will not come, but you ease it a finger's breadth from the place where it has burned since before your birth. He lets out a breath that flattens the fern. "Pass," he says, "while I remember what this was like."
~ safe()
-> END

=== p277 ===
> The iron grates on bone. He rears, with you still holding, and breaks an ash tree with your body, and hurls you beyond his ground. You rise with his blood in your mouth and the old madness of the nine in your heart.
~ suffer("reckless")
-> END

=== p278 ===
> You set your heel to the stone and bid him come. He comes heavily, hauling the mire with him, and you take a tusk in either hand. Then he puts forth the strength that ended nine, and the spears clash over you like a wood in winter.
-> by_rank("best", -> p281, -> p282, -> p283)

=== p279 ===
> TO WRITE.
-> by_rank("second", -> p281, -> p282, -> p283)

=== p280 ===
> You plant your feet on open ground and bid him come. He has all the room he needs, and the earth rolls before him like a drumskin. You take a tusk in either hand and are driven back, ploughing, while the nine spears clash above you.
-> by_rank("folly", -> p281, -> p282, -> p283)

=== p281 ===
> You hold. The moon moves a hand's breadth, and you hold. Then his forelegs fold, and he who knelt to no king kneels in the road. "Nine I have borne," he says, "and one has borne me."
~ earn("mighty")
-> END

=== p282 ===
> You give ground by inches, and at the last inch you wrench the great head aside. He goes by like a landslip. "It was honestly stood," he says, and does not turn round.
~ safe()
-> END

=== p283 ===
> He lifts you as the plough lifts the clod. You see the tops of the pines, and nine green mounds, and room beside them. "Not yet," he says, over the place where you fall, and it is long before your arms will raise you.
~ suffer("weakened")
-> END

=== p284 ===
> You throw your voice into the hollow mail, and it defies him in the manner of the old days. He strikes it, thorn and all, and you are moving before the rings have fallen. Then he lifts his head. "There was no blood in that one. Name yourself."
-> by_rank("best", -> p287, -> p288, -> p289)

=== p285 ===
> TO WRITE.
-> by_rank("second", -> p287, -> p288, -> p289)

=== p286 ===
> You raise a man of boughs and bracken, and cry defiance from behind it. But on this side he has the measure of you, and he treads it down without breaking step. He stands over the hollow where you lie. "I did not come for sticks. Name yourself."
-> by_rank("poor", -> p287, -> p288, -> p289)

=== p287 ===
> You answer from the ground, in a voice full of earth, that you are the first of the nine, and that the quarrel is over. The great head sinks. "I have missed you," he says, and he is still speaking to the grass when you are far away.
~ earn("sly")
-> END

=== p288 ===
> You give one name from the left of him and another from the right, and the rocks take them up. He wheels to face a host. It is a better end than he had hoped for, and while he stands ready for it you go by.
~ safe()
-> END

=== p289 ===
> You give a dead hero's name, and he knew that voice as he knows his own wounds. The tusk finds you in the dark and opens you from hip to knee. He roars your falsehood to the four quarters, and all the forest hears it.
~ suffer("exposed")
-> END

=== p290 ===
> You run, and he follows like the fall of a mountain. At the last breath you spring aside, and he is a bowshot gone before he can wheel. Now there is only the straight way to the trees, and the thunder gathering again behind.
-> by_rank("best", -> p293, -> p294, -> p295)

=== p291 ===
> TO WRITE.
-> by_rank("second", -> p293, -> p294, -> p295)

=== p292 ===
> You run, but this ground gives you no room to swerve, and it drags at every stride. He lets you have a start, as he let the others. You break on to the last straight way to the trees with his breath already hot on your back.
-> by_rank("poor", -> p293, -> p294, -> p295)

=== p293 ===
> You run as the hart ran when the world was new. The shadows of nine spears reach past you on the grass, and draw level, and fall behind. At the trees he halts and strikes the earth three times, as he did for the swiftest of them.
~ earn("energetic")
-> END

=== p294 ===
> You dive between two oaks, and he strikes them both. Their roots heave under you, and hold. "The trees are the boundary," he says through the gap, "and I keep my word."
~ safe()
-> END

=== p295 ===
> Three strides from the trees he overtakes you, as night overtakes the reaper. One hoof comes down. He leaves you the road, since you have paid for it, and you go along it as the very old go, from gatepost to gatepost.
~ suffer("sluggish")
-> END

=== p296 ===
> You empty the flask along his back. The wounds close, and the nine shafts shudder, and put out leaves. He walks a little way from the path and lies down at last, and in the morning there is a hill there, with nine ash trees on it.
~ safe()
-> END
