INCLUDE rules.ink
-> p297

=== p297 ===
> "Stand and, um," says a masked youth. Two more fall out of the hedge. A woman at a folding desk turns over an hourglass. "Guild of Highwaymen, practical paper," she says. "The public will behave naturally. The crossbows are loaded, Wilf, so point it the other way."
The candidates are Wilf, Prudence and Mad Jack, who is on his fourth attempt. The examiner, Mrs Gallow, was the terror of three counties and is the only real danger. Keep it moving.
{ side:
- north:
    > The examiner has a locket open on this side of the desk. She looks from it to the candidates, and sighs, and goes back to it for some time. They wait for her nod, shuffling. There is an empty chair, with a Guild crest.
    Style is best: she pines for the great days, and would pass anyone who brought them back. Speed can work: nobody dares shoot until she looks up. The chair tempts guile, but it was his, and nobody is expected.
    Bard notices: The locket shows a man in lace, laughing on a gallows. That is Gentleman Gallow. Ladies drove round twice to be robbed by him.
    Warrior notices: They will not shoot without her nod, and she is gone for a count of ten at a time. It is twelve to the bend.
    Shaman notices: That chair is kept for a dead man. She is not expecting anybody, and would not like to see it sat in.
- east:
    > They are a weedy lot, and one has his mask on back to front. They are hunting through a ragged textbook for what comes after "Stand", and one of them looks at you beseechingly. Their horses stand very close together.
    Speed is best: nobody is ready, and the horses are tied to one another. Style can work: they would be grateful for a lead, though the examiner frowns on prompting. Their weediness tempts force, but brawling is what they revised.
    Ranger notices: The horses have been tied up, for safety, to one another. And nobody has a finger on a trigger.
    Bard notices: They have dried, all three, and would worship anyone who gave them the line. The examiner is mouthing it herself.
    Thief notices: That textbook is like new, except for the chapter on Brawling, which has been read to rags.
- south:
    > "No flair, this year," says the examiner. She is in her best stays, and has set out a chair and the good biscuits. The cudgels have been tidied away. She keeps glancing at a letter, and then up the road, and then at you.
    Guile is best: she expects an inspector, and does not know the face. Force can work: the class is disarmed of its cudgels, and she is tightly laced. Her complaint tempts style, but today she is marking flair down.
    Thief notices: I can read the letter upside down. An inspector will call today, in plain clothes. She has hidden a bottle under the desk.
    Warrior notices: She is the only fighter here, and she is laced so tight that she can hardly lift her elbows.
    Sorcerer notices: Her mark sheet says, "Swirling, minus two. Ringing laugh, minus two." Whatever she says, today she is going by the book.
- west:
    > The road beyond lies wide open, and sparkles with dew. The candidates have formed a queue, on a plank. The tall one is enormous, and sways, and has just sneezed from the waist. He looks guiltily at the desk.
    Force is best: the tall one is two small ones in a coat, and the class will go over at a shove. Guile can work: an official who spotted the cheat might be believed. The open road tempts speed, but the dew hangs on a tripwire.
    Sorcerer notices: The plank is balanced on a log, and the tall one's cudgel is a marrow. One push at this end should account for everybody.
    Shaman notices: The tall one has two souls. The lower is his little brother, which is against Guild rules, and the examiner has not noticed.
    Ranger notices: Some of that dew is hanging in a dead straight line across the road, at shin height.
}
Warrior notices: The children are harmless. The woman has broken knuckles, and unless something is in our favour I would not start a fight near her.
Ranger notices: They have been shooting at that barn all week, and there is not a mark on it.
Thief notices: None of them has ever been handed a purse. One would do it, and I doubt that they would look inside.
Shaman notices: They are far more frightened than we are. One has his mother waiting behind the hedge, with a cake, in case.
Sorcerer notices: The pass mark is eleven out of a hundred. Ten are for turning up, and it is still in doubt.
Bard notices: She has seen the best in the business. Showing off to her, unless somebody is wanting it, will be marked hard.
{
- written("cleared"):
    > The examiner has read that the owl's inquest cleared you. "Innocent," she tells the class, with distaste. She will not easily take you for one of the Guild.
    ~ one_harder("guile")
- written("warrant"):
    > The owl's warrant for you is nailed to the tree. "Murder," breathes Prudence. Even the examiner would like to see how a real desperado carries it off.
    ~ one_easier("style")
}
{
- written("medal"):
    > The examiner spots your medal from the Toadstool Parliament. "These people have been in politics," she says. "Candidates will keep one hand on their wallets."
- written("bylaw"):
    > The Legs Act, which the toadstools passed on your account, has put a tax on standing. There is some doubt whether the candidates may still ask you to.
}
{ quest == "wyrm":
    > "Please, is the bell a valuable?" asks Mad Jack. "Could you get it on a horse?" says the examiner. He thinks about it for much too long.
}
+ [Resist, as is your right # skill: force]
    { side == west: -> p298 }
    { side == south: -> p299 | -> p300 }
+ [Claim to be from the Guild # skill: guile]
    { side == south: -> p304 }
    { side == west: -> p305 | -> p306 }
+ [Leave before they are ready # skill: speed]
    { side == east: -> p310 }
    { side == north: -> p311 | -> p312 }
+ [Show them how it is done # skill: style]
    { side == north: -> p316 }
    { side == east: -> p317 | -> p318 }
+ [Be robbed, and make their day # item: purse]
    -> p322

=== p298 ===
> You push the front one, and the rest follow in alphabetical order. It takes four seconds. "Candidates will now watch a demonstration," says the examiner, and removes her spectacles, and comes over the desk like a bull over a gate.
-> by_rank("best", -> p301, -> p302, -> p303)

=== p299 ===
> The candidates reach for their cudgels, remember, and are sat down in the hedge one after another. "Today of all days," says the examiner. She removes her spectacles, and there is a twang of whalebone, and she comes over the desk to demonstrate.
-> by_rank("second", -> p301, -> p302, -> p303)

=== p300 ===
> You wade in. Unluckily this is the chapter that they revised, and you are hit from three directions, just as in the diagram. "No, no, from the hip," says the examiner, and removes her spectacles, and comes over the desk to demonstrate.
-> by_rank("folly", -> p301, -> p302, -> p303)

=== p301 ===
> You catch her in mid-air, fold her up in the desk, and do up the little catch. "Note the grip," says a muffled voice. They all note the grip. The voice adds that they have all failed.
~ earn("mighty")
~ write_down("resit")
-> END

=== p302 ===
> You go twice round the clearing with her, locked like stags, and fetch up on the far side. "And so on," she says, breathing hard. "Thank you to our volunteer. The rest of you will resit."
~ safe()
~ write_down("resit")
-> END

=== p303 ===
> She demonstrates the Turnpike, the Half Turnpike and the Widow's Elbow. Then each of the candidates has a go. Mad Jack needs five tries, but they all pass, and you are carried off the premises by the corners.
~ suffer("weakened")
~ write_down("diploma")
-> END

=== p304 ===
> You sit down in the chair, take a biscuit, and say that they are to carry on as if you were not here. Then you write something down. The examiner goes grey, and asks if she might just trouble you for the password.
-> by_rank("best", -> p307, -> p308, -> p309)

=== p305 ===
> You stroll up to the tall candidate, undo a button, and ask the face behind it for its entry number. "Guild Irregularities," you tell the examiner. She colours. But she has had no letter about you, and she asks if she might just have the password.
-> by_rank("second", -> p307, -> p308, -> p309)

=== p306 ===
> You announce that you have been sent from head office. Nobody is expected from this direction, and head office is a cave. The examiner caps her pen, lays a very small crossbow on the blotter, and asks for the password.
-> by_rank("poor", -> p307, -> p308, -> p309)

=== p307 ===
> "You ask for it aloud?" you say. "In front of the public?" You write that down too. She passes the whole class, for the sake of her figures, and walks you to the far end of the road herself, pressing on you the pick of the morning's coursework.
~ find("")
~ write_down("diploma")
-> END

=== p308 ===
> You cough in the middle of a mumble. By good luck the Guild's password was chosen by a man with a cold, and she waves you through. To show you that she has standards, she fails everybody.
~ safe()
~ write_down("resit")
-> END

=== p309 ===
> "Please?" you say. There is a gasp; it is the one word that no member may use. You are shot in the hat, the arm and the thigh, which is a pass for all three, and your likeness goes into next year's textbook, under Obvious.
~ suffer("exposed")
~ write_down("diploma")
-> END

=== p310 ===
> You are through them before they have found the page. They leap into the saddle and set off in three directions, briefly. "Question two," calls the examiner, "the moving target," and behind you everything goes twang.
-> by_rank("best", -> p313, -> p314, -> p315)

=== p311 ===
> You wait until she is back in the locket, and go. The candidates put up their hands, and say "Miss," and hop. You are two strides short of the bend when it clicks shut. "Question two," she calls, "the moving target," and behind you everything goes twang.
-> by_rank("second", -> p313, -> p314, -> p315)

=== p312 ===
> You bolt, but on this side they have remembered the tripwire, and it costs you a somersault and most of your start. "Good," calls the examiner. "Question two, the moving target." Behind you everything goes twang.
-> by_rank("poor", -> p313, -> p314, -> p315)

=== p313 ===
> One bolt draws level with your ear, keeps you company for a bit, and tires. Far behind, a voice is explaining that the question was unfair, and that everyone will resit. You take the next hill for fun.
~ earn("energetic")
~ write_down("resit")
-> END

=== p314 ===
> They hit an elm, a milestone and each other. You round the bend to the sound of someone asking whether there are marks for working. There are not, and they all fail.
~ safe()
~ write_down("resit")
-> END

=== p315 ===
> Mad Jack shuts his eyes and, for the first time in four years, hits something. The whole class passes on the strength of it; his mother is sent for. Nobody notices you leave, with a bolt through the calf, at the speed of a funeral.
~ suffer("sluggish")
~ write_down("diploma")
-> END

=== p316 ===
> You borrow a mask, spring on to a stump, and let the wind get at you. "Stand," you murmur, and even the trees seem to. The examiner puts a hand to her throat. "Go on, then," she whispers. "Rob me."
-> by_rank("best", -> p319, -> p320, -> p321)

=== p317 ===
> "And deliver," you say, from the top of a stump, in a borrowed mask, with a pause in the middle that you could drive a coach through. The candidates write it on their cuffs. "No prompting," says the examiner, but she has put down her pen. "Since you know so much. Rob me."
-> by_rank("second", -> p319, -> p320, -> p321)

=== p318 ===
> You borrow a mask and spring on to a stump, with a ringing laugh. The examiner is behind with her marking, and takes off two for the laugh. "Late entry," she says, not looking up. "You have one minute. Rob me."
-> by_rank("folly", -> p319, -> p320, -> p321)

=== p319 ===
> You take her rings, her pen and her breath, and give back the pen. She awards the first distinction in thirty years. She passes the candidates for having been there. They ask you to sign their masks, and you leave by moonlight, which arrives specially.
~ earn("dashing")
~ write_down("diploma")
-> END

=== p320 ===
> You say "deliver" in the right place, and bow without hitting anything. It is a bare pass. Members do not rob members, so the class has nobody left to be examined on, and must resit.
~ safe()
~ write_down("resit")
-> END

=== p321 ===
> You swirl, and the swirl catches on the desk. You go down the bank with the ink, the sandwiches and a crossbow that chooses this moment. The marks are lost, and everyone must resit. "See me," she calls, but you are wearing a bush and a bolt, and think it best not to.
~ suffer("dishevelled")
~ write_down("resit")
-> END

=== p322 ===
> You hand over the purse. Nobody has ever got this far, and they have to look up what to do next. All three pass, there are tears, hats are thrown, and you are given a receipt and asked to stand at the end for the class portrait.
~ safe()
~ write_down("diploma")
-> END

=== epitaph ===
> It was on the highwaymen's stretch of road that the walk ended for {fallen}. Three children took off their masks and dug all night, and nobody has ever been robbed within sight of the mound.
-> END

=== afterword ===
{
- written("warrant") and written("diploma"):
    > The three new highwaymen had the owl's warrant framed. They tell everyone that their first customer was a murderer, and business is brisk.
- written("bylaw") and written("resit"):
    > By the time of the highwaymen's resit, the Legs Act had cleared the road of walkers. They were examined on a snail, and Mad Jack let it get away.
- written("medal") and written("resit"):
    > Mrs Gallow ruled that the highwaymen could not be expected to rob anyone with a medal from Parliament, who would know all the tricks. They passed on appeal, and there was cake.
- written("cleared"):
    > Once the owl had cleared you, the Guild of Highwaymen worked out who did eat the vole. Thirty years, in a wig, in front of witnesses: they have made him a Fellow.
- written("warrant"):
    > The owl's warrant for you hangs in the highwaymen's classroom. You are held up to the young as an example of what can be done.
- written("medal"):
    > Mrs Gallow of the highwaymen heard how little you had done for the toadstools' medal. She has added Politics to the syllabus, for advanced pupils.
- written("bylaw"):
    > Since the toadstools' Legs Act, the highwaymen have had to say "Sit and deliver". They bring a chair, and it is thought to have spoiled the trade.
}
-> END
