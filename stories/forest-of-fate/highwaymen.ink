INCLUDE rules.ink
-> p297

=== p297 ===
> "Stand and, um," says a masked youth. Two more fall out of the hedge. Behind them a woman at a folding desk turns over an hourglass. "Guild of Highwaymen, practical paper," she says. "The public will behave naturally. The crossbows are loaded. You may begin."
The candidates are Wilf, Prudence and Mad Jack, who is on his fourth attempt. The examiner, Mrs Gallow, was the terror of three counties and is the only real danger. Keep it moving.
{ side:
- north:
    > "Ladies used to drive round twice to be robbed by him," sighs the examiner. She has a locket open on this side of the desk: a man in lace, laughing on a gallows. She looks from it to the candidates, and shuts it.
    Style suits: she is pining for the great days, and would pass anyone who brought them back.
- east:
    > They are a weedy lot, and one has his mask on back to front. Their textbook is worn to rags at Brawling, and they are hunting through the rest for what comes after "Stand". The horses are tied, for safety, to one another.
    Speed suits: nobody is ready, and the horses are going nowhere. Their weediness is a lure for force, but brawling is the chapter that they revised.
- south:
    > "No flair, this year," says the examiner, and docks a boy two marks for swirling. She has pushed a bottle under the desk, and set out a chair and the good biscuits. She keeps glancing at a letter, and then at your plain clothes.
    Guile suits: she is expecting an inspector, and does not know the face. Her complaint is a lure for style, but today she is marking flair down.
- west:
    > The road beyond lies wide open, with a neat line of dewdrops across it at shin height. The big candidate has a second pair of eyes between his buttons, and his cudgel is a marrow. They have formed a queue, on a plank.
    Force suits: the big one is two small ones in a coat, and the class will go over at one shove. The open road is a lure for speed, but the dew is hanging on a tripwire.
}
+ [Resist, as is your right # skill: force]
    { side == west: -> p298 }
    { side == south: -> p299 | -> p300 }
+ [Claim to be from the Guild # skill: guile]
    { side == south: -> p304 }
    { side == east: -> p305 | -> p306 }
+ [Leave before they are ready # skill: speed]
    { side == east: -> p310 }
    { side == north: -> p311 | -> p312 }
+ [Show them how it is done # skill: style]
    { side == north: -> p316 }
    { side == west: -> p317 | -> p318 }
+ [Be robbed, and make their day # item: purse]
    -> p322

=== p298 ===
> You push the front one, and the rest follow in alphabetical order. It takes four seconds. "Candidates will now watch a demonstration," says the examiner, and removes her spectacles, and comes over the desk like a bull over a gate.
-> by_rank("best", -> p301, -> p302, -> p303)

=== p299 ===
> TO WRITE.
-> by_rank("second", -> p301, -> p302, -> p303)

=== p300 ===
> You wade in. Unluckily this is the side that they revised, and you are hit from three directions, just as in the diagram. "No, no, from the hip," says the examiner, and removes her spectacles, and comes over the desk to demonstrate.
-> by_rank("folly", -> p301, -> p302, -> p303)

=== p301 ===
> You catch her in mid-air, fold her up in the desk, and do up the little catch. "Note the grip," says a muffled voice. They all note the grip.
~ earn("mighty")
-> END

=== p302 ===
> You go twice round the clearing with her, locked like stags, and fetch up on the far side. "And so on," she says, breathing hard. "Thank you to our volunteer."
~ safe()
-> END

=== p303 ===
> She demonstrates the Turnpike, the Half Turnpike and the Widow's Elbow. Then each of the candidates has a go. Mad Jack needs five tries, and you are carried off the premises by the corners.
~ suffer("weakened")
-> END

=== p304 ===
> You sit down in the chair, take a biscuit, and say that they are to carry on as if you were not here. Then you write something down. The examiner goes grey, and asks if she might just trouble you for the password.
-> by_rank("best", -> p307, -> p308, -> p309)

=== p305 ===
> TO WRITE.
-> by_rank("second", -> p307, -> p308, -> p309)

=== p306 ===
> You announce that you have been sent from head office. Nobody is expected from this direction, and head office is a cave. The examiner caps her pen, lays a very small crossbow on the blotter, and asks for the password.
-> by_rank("poor", -> p307, -> p308, -> p309)

=== p307 ===
> "You ask for it aloud?" you say. "In front of the public?" You write that down too. She walks you to the far end of the road herself, pressing on you the pick of the morning's coursework.
~ find("")
-> END

=== p308 ===
> You cough in the middle of a mumble. By good luck the Guild's password was chosen by a man with a cold, and she waves you through.
~ safe()
-> END

=== p309 ===
> "Please?" you say. There is a gasp; it is the one word that no member may use. You are shot in the hat and the thigh, and your likeness goes into next year's textbook, under Obvious.
~ suffer("exposed")
-> END

=== p310 ===
> You are through them before they have found the page. They leap into the saddle and set off in three directions, briefly. "Question two," calls the examiner, "the moving target," and behind you everything goes twang.
-> by_rank("best", -> p313, -> p314, -> p315)

=== p311 ===
> TO WRITE.
-> by_rank("second", -> p313, -> p314, -> p315)

=== p312 ===
> You bolt, but on this side they have remembered the tripwire, and it costs you a somersault and most of your start. "Good," calls the examiner. "Question two, the moving target." Behind you everything goes twang.
-> by_rank("poor", -> p313, -> p314, -> p315)

=== p313 ===
> One bolt draws level with your ear, keeps you company for a bit, and tires. Far behind, a voice is explaining that the question was unfair and will not be counted. You take the next hill for fun.
~ earn("energetic")
-> END

=== p314 ===
> They hit an elm, a milestone and each other. You round the bend to the sound of someone asking whether there are marks for working.
~ safe()
-> END

=== p315 ===
> Mad Jack shuts his eyes and, for the first time in four years, hits something. There are cheers; his mother is sent for. Nobody notices you leave, with a bolt through the calf, at the speed of a funeral.
~ suffer("sluggish")
-> END

=== p316 ===
> You borrow a mask, spring on to a stump, and let the wind get at you. "Stand," you murmur, and even the trees seem to. The examiner puts a hand to her throat. "Go on, then," she whispers. "Rob me."
-> by_rank("best", -> p319, -> p320, -> p321)

=== p317 ===
> TO WRITE.
-> by_rank("second", -> p319, -> p320, -> p321)

=== p318 ===
> You borrow a mask and spring on to a stump, with a ringing laugh. The examiner is behind with her marking, and takes off two for the laugh. "Late entry," she says, not looking up. "You have one minute. Rob me."
-> by_rank("folly", -> p319, -> p320, -> p321)

=== p319 ===
> You take her rings, her pen and her breath, and give back the pen. She awards the first distinction in thirty years. The candidates ask you to sign their masks, and you leave by moonlight, which arrives specially.
~ earn("dashing")
-> END

=== p320 ===
> You say "deliver" in the right place, and bow without hitting anything. It is a bare pass, and top of the class. Members do not rob members, so that is that.
~ safe()
-> END

=== p321 ===
> You swirl, and the swirl catches on the desk. You go down the bank with the ink, the sandwiches and a crossbow that chooses this moment. "See me," she calls, but you are wearing a bush and think it best not to.
~ suffer("dishevelled")
-> END

=== p322 ===
> You hand over the purse. Nobody has ever got this far, and they have to look up what to do next. All three pass, there are tears, hats are thrown, and you are given a receipt and asked to stand at the end for the class portrait.
~ safe()
-> END
