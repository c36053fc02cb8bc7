INCLUDE rules.ink
-> p89

=== p89 ===
> A striped pole bars the path, beside a sentry box with a rowan growing through it. The man who steps out must be ninety. His pike is bright, and he leans on it. He asks, hopefully, if you are friend or foe to Aumery, a kingdom ploughed under before you were born.
He half knows. What he needs is a way to stop that is not desertion. Never play him for laughs, and remember that he has drilled every day for seventy years.
{ side:
- north:
    > He springs to attention, and looks from your face to a list. His orders are nailed up the box, sheet above sheet, thumbed black as high as a small man can reach. His relief, he says, is running a little late.
    Wits is best: the top sheet, which he has never read, says when his watch ends. Guile can work: he would go to meet his relief. His springing to attention tempts style, but you are not on his list.
    Sorcerer notices: The topmost order has not one thumbmark on it. You can make out a single word from here, and it is "until".
    Ranger notices: He has worn a track into the bracken, out of sight of the pole. It is where he goes to look for his relief.
    Bard notices: The list is of the King's officers, with a likeness of each. He has it by heart, down to the warts.
- east:
    > You have come by the old parade road, and he has done up his collar. He keeps looking past you, at the height of a rider. There is a book of regulations under his arm. The pole is so wormy that it looks hardly there.
    Style is best: he is longing for an officer, and will believe in anyone who carries it off. Wits can work: one regulation has been troubling him. The wormy pole tempts force, but it has taken root.
    Warrior notices: He has turned out for inspection, and is far too nervous to look an officer in the face.
    Thief notices: One page of his book is worn soft with worrying. It is headed "Posts, When Deemed to Have Lapsed".
    Shaman notices: The worm has only had the paint. Underneath, that pole is live oak, and it has put down roots.
- south:
    > He has stamped you a pass already, on a leaf, and keeps remarking on noises in the wood that somebody should see to. One hand is busy behind his back. There used to be a ceremony for opening the road, he says, with a colonel.
    Force is best: he is ashamed that he can no longer raise the pole, and is playing for time. Style can work: a ceremony would save his face. The noises tempt guile, but he invented them himself.
    Thief notices: The hand behind his back is hauling on the pole's rope with all that he has. Nothing is moving.
    Bard notices: He is humming a slow march, and leaves a gap in it, wistfully, where the colonel used to speak.
    Ranger notices: There are no noises in the wood, and he knows it. He has not once turned his head.
- west:
    > This side faced the enemy, and the box is chalked with his answers to anything that the enemy might say. The pole is pinned down with rust. Two cups are laid out. A wren stirs in the bracken, and his lips begin a name.
    Guile is best: he is waiting for a comrade, and a voice from the bracken will draw him off. Force can work: the pin is nearly through. The chalk tempts wits, but he has had seventy years to prepare.
    Shaman notices: The second cup is poured every night for someone long dead. The name is Wilf, and he would follow it anywhere.
    Warrior notices: The pin that holds the pole down has rusted as thin as a straw. One heave might shear it.
    Sorcerer notices: His chalked arguments are numbered up to four hundred and six. You cannot find a hole in the first ten.
}
Warrior notices: His drill is perfect, and about half as fast as it was. He would much rather salute somebody than stab them.
Ranger notices: Plenty of travellers have come this way, and all their tracks go on beyond the pole. A few of them limp.
Thief notices: He stares hardest at boots. It is how he has caught every false officer so far.
Shaman notices: He half knows that it is over. He wants a way to stop that is not desertion.
Sorcerer notices: There is a bare nail in the box, labelled "Chart of the Frontier". He has never been shown where he is.
Bard notices: He touches the pole whenever he says "Aumery". Lay a hand on it against his wishes, and he will take it hard.
{
- written("ceasefire"):
    > Since you quieted the moles' war, their sappers have had leave to visit the veteran. They have dug all round the foot of his pole, and it wobbles.
    ~ one_easier("force")
- written("crater"):
    > He heard the moles' lawn go up under you: the first guns in seventy years. His eyes are shining. It will be no use arguing that the war is over.
    ~ one_harder("wits")
}
{
- written("sheaf"):
    > He sees the peat on your knees. "So the king in the bog is asleep. He was on before me." He yawns. Tonight, any excuse might fetch him off his post.
    ~ one_easier("guile")
- written("seep"):
    > Black water has followed you from the king in the peat, and is standing in the road. "Poor lad," says the sentry. "Nobody has told him anything either."
}
{ quest == "tourney":
    > He smells the lavender in your hamper, and his face changes. "Is that a Sunday?" he says. "I was to have had one off."
}
+ [Shift the pole yourself # skill: force]
    { side == south: -> p90 }
    { side == west: -> p91 | -> p92 }
+ [Draw him from his post # skill: guile]
    { side == west: -> p96 }
    { side == north: -> p97 | -> p98 }
+ [Find a flaw in his duty # skill: wits]
    { side == north: -> p102 }
    { side == east: -> p103 | -> p104 }
+ [Outrank him # skill: style]
    { side == east: -> p108 }
    { side == south: -> p109 | -> p110 }
+ [Show him how things stand # item: map]
    -> p114

=== p90 ===
> You remark that these things often stick in the damp, and put your shoulder under it. Seventy years of roots have hold of the far end. The old man sets his hands beside yours, and you heave.
-> by_rank("best", -> p93, -> p94, -> p95)

=== p91 ===
> You walk in under the pike, take hold of the pole, and wrench. The pin shears. That leaves only the oak, and seventy years of ivy. He cannot watch government property being lifted badly, and after a moment he takes hold beside you.
-> by_rank("second", -> p93, -> p94, -> p95)

=== p92 ===
> You walk past him and take hold of the pole. It is the first time that anyone has tried, and he lets out a small cry and clutches it too. It has roots. Whether he is pushing or pulling, even he could not tell you.
-> by_rank("folly", -> p93, -> p94, -> p95)

=== p93 ===
> Up it goes, trailing ivy, and you are careful to let him think that he did it. He stands looking at the open road. "There's strength in me yet," he says. "Pass, friend." You find that there is some in you.
~ earn("mighty")
~ write_down("friend")
-> END

=== p94 ===
> It rises as far as your chest and no further. He decides that this counts as open, says, "Pass, friend," and looks straight ahead while you duck.
~ safe()
~ write_down("friend")
-> END

=== p95 ===
> Something gives, and it is in your back. The pole comes down across you. He drags you out by the collar, on the far side, sounds the alarm, and enters you in his book as the first enemy casualty of the war.
~ suffer("weakened")
~ write_down("foe")
-> END

=== p96 ===
> You work round into the bracken and call, in a young man's voice, that the tea is getting cold. The pike sinks. He comes a few steps into the fern with his hand out, and asks what kept you.
-> by_rank("best", -> p99, -> p100, -> p101)

=== p97 ===
> You slip round to the end of his track and sing out, in a young man's voice, that the relief is here. He comes through the fern with the pike at the ready. There was only one lad in the company who was ever late. "Wilf?" he says. "What kept you?"
-> by_rank("second", -> p99, -> p100, -> p101)

=== p98 ===
> You slip into the trees and shout that an old friend wants him. He has been tried with that one by experts. He comes just far enough to bring the pike within reach of your bush, and asks what kept an old friend so long.
-> by_rank("poor", -> p99, -> p100, -> p101)

=== p99 ===
> "Long way round," you say. "You get some sleep, I'll take this watch." He calls you a friend, and is snoring against the rowan before you reach the pole. You had not known that a lie could be so kind, or that you had such a gift.
~ earn("sly")
~ write_down("friend")
-> END

=== p100 ===
> You mumble about the state of the roads, a little further off each time. When you look back from beyond the pole he is still standing in the fern. "Pass, friend," he says, to the dark.
~ safe()
~ write_down("friend")
-> END

=== p101 ===
> You call him sir. Nobody who knew him ever did. The pike comes through the leaves exactly as the manual says, and in under your ribs. His shout of "Foe!" follows you for a mile.
~ suffer("exposed")
~ write_down("foe")
-> END

=== p102 ===
> You stand on the rain butt and read the top sheet. The watch is to be kept "until the peace, or until there be no enemy". He folds his arms. He would like to know how anyone could be sure of a thing like that.
-> by_rank("best", -> p105, -> p106, -> p107)

=== p103 ===
> You borrow the book, and it falls open by itself. A post lapses "when there is no enemy before it". He has underlined this, and rubbed out the line, many times. He would like to hear how you would construe it.
-> by_rank("second", -> p105, -> p106, -> p107)

=== p104 ===
> You put it to him that a border needs a country on each side. He has had a long time to think about this, mostly at night. He grounds his pike, and invites you to prove that the enemy is not simply being very quiet.
-> by_rank("poor", -> p105, -> p106, -> p107)

=== p105 ===
> You ask who has held the ground all these years, and who has not come to take it. He works it through twice. "Then I won," he says. He calls you friend, and gives you the lamp from the box, since he will be sleeping at night now.
~ find("lantern")
~ write_down("friend")
-> END

=== p106 ===
> He will not go so far as peace. But he agrees that there is a doubt, and that while it is referred to his superiors you must be entered as a friend.
~ safe()
~ write_down("friend")
-> END

=== p107 ===
> You tell him in the end that they are all dead, the king and everyone. He fells you with the butt of the pike, cries "Foe!" in a cracked voice, and goes into the box and shuts the door. You walk on with your head ringing, unable to think what else you could have said.
~ suffer("confused")
~ write_down("foe")
-> END

=== p108 ===
> You put your hands behind your back and inspect him, slowly, front and rear. He is trembling with attention. When you come round to his face again he asks permission to speak, and says, "Was it noticed, sir? At the capital?"
-> by_rank("best", -> p111, -> p112, -> p113)

=== p109 ===
> You tuck a stick under your arm, and regret that the colonel is detained: you will be taking the ceremony yourself. He lets go of the rope, thankfully. Halfway through the slow march he murmurs, eyes front, "Do they speak of us, sir? At the capital?"
-> by_rank("second", -> p111, -> p112, -> p113)

=== p110 ===
> You announce yourself as a general. He knows all the generals, and he looks for some time at your boots. Still, there may have been promotions. He asks, for the record, what they say of this post at the capital.
-> by_rank("folly", -> p111, -> p112, -> p113)

=== p111 ===
> You tell him that mothers there name their sons after it. You pin your own top button to his chest, and he presents arms as it has not been done for a lifetime. "Pass, friend!" You carry that salute a long way down the road.
~ earn("dashing")
~ write_down("friend")
-> END

=== p112 ===
> You say that there have been no complaints. It is more than he had hoped for, and he passes you as a friend, with his chin up.
~ safe()
~ write_down("friend")
-> END

=== p113 ===
> You get the name of the capital wrong. "Foe!" he cries. For impersonating an officer the penalty is to lose your buttons, take twelve strokes, and be run over the border at the point of a pike, and he leaves none of it out.
~ suffer("dishevelled")
~ write_down("foe")
-> END

=== p114 ===
> He goes over the map with one finger, looking for Aumery, and finds only trees. But there, very small, someone has drawn a box and a striped pole. "They put me in, friend," he says. You have not the heart to ask for it back.
~ safe()
~ write_down("friend")
-> END

=== epitaph ===
> A little way past the last post of Aumery, the old sentry found {fallen}, and dug all night. He has added the place to his rounds.
-> END

=== afterword ===
{
- written("sheaf") and written("friend"):
    > With the king asleep in the peat, the sentry of Aumery could think of nobody left to keep awake for. He hung up his pike that autumn, and the rowan has grown round it.
- written("ceasefire") and written("friend"):
    > The moles sent an honour guard to the sentry of Aumery, and relieved him in due form. He sleeps late now. The post is held by forty men, four inches down.
- written("crater") and written("foe"):
    > Guns on the moles' lawn and a foe at the pole, all in one night: the sentry of Aumery wrote it up, and underlined it. He had been needed after all.
- written("seep"):
    > The king's black water came as far as the sentry box, and stopped at the pole. On bad nights the old man walks down to the bog, and they are awake together.
- written("sheaf"):
    > Barley came up round the sentry box, from the direction of the bog. The old man challenged it, and then let it through.
- written("ceasefire"):
    > The sentry of Aumery heard from a mole that a war can simply stop for a night. He has tried it once or twice since, with his boots off.
- written("crater"):
    > The sentry of Aumery sent his spare blanket to the wounded of the moles' lawn. It covered both armies.
}
-> END
