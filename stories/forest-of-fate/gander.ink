INCLUDE rules.ink
-> p557

=== p557 ===
> Sing, Muse, of the footbridge, and of him who holds it! Bright is his helm, which was a gravy boat. Dread is his neck. Before him have fled two barons and the boy with the post, and now Sir Gander spreads his wings from rail to rail, and utters his ancient challenge. Honk.
Declaim it all as high epic, and never admit that he is a goose. He has sworn that none shall cross, and has no idea what is on the other side.
{ side:
- north:
    > Lo, he has armed for this quarter in full plate, with a stove door before and a skillet behind. A beetle goes by him, and he begins to turn after it. He is still turning when the beetle gets home.
    Speed suits: he is too heavy to shift, and far too heavy to turn.
- east:
    > Vast is he on this side, with every feather on end, yet lo, a clear yard of wet plank lies open on his left. He plucks a gnat from the air behind him. Then a breeze gets up, and he slides back a foot, glaring.
    Force suits: he is mostly feathers, and has no grip on wet planks. Speed is the lure, but he can turn fast enough to catch a gnat.
- south:
    > Here hang his banners, his pedigree and his motto: None Shall Cross Who Comes Towards Me. A peacock salutes him in due form, and is cast into the flood. A crayfish goes over, after the manner of crayfish.
    Wits suits: crayfish go backwards, and the vow says nothing about that. Style is the lure, but ceremony did nothing for the peacock.
- west:
    > Here he stamps the planks and honks for blood. A rat rushes him, and is felled so soon that the ladies of the pond, seated in rows, miss it. They begin to gather their things. The dread neck droops.
    Style suits: he needs a long, splendid tournament before the ladies. Force is the lure, but he wins plain fights at once, and gets no joy of them.
}
+ [Meet him in single combat # skill: force]
    { side == east: -> p558 }
    { side == south: -> p559 | -> p560 }
+ [Run the gauntlet # skill: speed]
    { side == north: -> p564 }
    { side == east: -> p565 | -> p566 }
+ [Dispute the terms of his vow # skill: wits]
    { side == south: -> p570 }
    { side == west: -> p571 | -> p572 }
+ [Challenge him with full honours # skill: style]
    { side == west: -> p576 }
    { side == north: -> p577 | -> p578 }
+ [Pay him tribute # item: rations]
    -> p582

=== p558 ===
> As when two mountains meet, and one of them is knee high, so meet you. You set your hands to his breastplate and run him backwards over the wet planks, squeaking. But at the last post he hooks his neck round the rail, and frees a wing.
-> by_rank("best", -> p561, -> p562, -> p563)

=== p559 ===
> TO WRITE.
-> by_rank("second", -> p561, -> p562, -> p563)

=== p560 ===
> You charge, and he has the footing, and the shock is felt in several nearby puddles. Long you strive, shin against beak, and gain the bridge by inches. But at the last post he hooks his neck round the rail, and draws back a wing.
-> by_rank("folly", -> p561, -> p562, -> p563)

=== p561 ===
> You catch the blow, tuck the champion under one arm, and bear him from the field with his feet still marching. As falls the thunderbolt, so falls he, into the watercress. The ducks will tell of it to their eggs.
~ earn("mighty")
-> END

=== p562 ===
> Thrice he smites, and thrice you say ow. Then the helm slips over his eyes, and he falls upon the handrail with such fury that it seems a shame to interrupt.
~ safe()
-> END

=== p563 ===
> You were told as a child that they can break your arm. Weep, Muse, for those who do not listen! You are beaten over the last plank like a carpet, and cannot lift a hand to surrender.
~ suffer("weakened")
-> END

=== p564 ===
> Swift as rumour you pass him on the left, and behind you, with a noise like a kitchen falling downstairs, he starts to come about. The far bank is in sight. But the gods gave him a yard of neck, and it has set out ahead of him.
-> by_rank("best", -> p567, -> p568, -> p569)

=== p565 ===
> TO WRITE.
-> by_rank("second", -> p567, -> p568, -> p569)

=== p566 ===
> You spring for the gap, but he wheels like the very weathercock, and it takes three circuits of the bridge post to get by. Down the planks you fly. Close behind comes the slap of terrible feet, and closer still, the neck.
-> by_rank("poor", -> p567, -> p568, -> p569)

=== p567 ===
> The beak clashes shut on the place where you were. So great is the stroke that he follows it through the rails, and is borne away downstream, upright, still holding the bridge in principle. You could run all night.
~ earn("energetic")
-> END

=== p568 ===
> He takes one thread from the seat of your garments, and bears it back in triumph. Let both sides claim the day. You claim it from a good way off.
~ safe()
-> END

=== p569 ===
> Where the hero struck, the Muse declines to say. He hangs on for a furlong, and gives it a twist at the end. You will go on from here in very short steps, and take your meals standing.
~ suffer("sluggish")
-> END

=== p570 ===
> You turn your back and approach him in reverse, remarking that you are just leaving. He stands aside, in torment. But at mid-span a thought enters that narrow helm, and he flaps round to face you, and plants himself squarely in your road.
-> by_rank("best", -> p573, -> p574, -> p575)

=== p571 ===
> TO WRITE.
-> by_rank("second", -> p573, -> p574, -> p575)

=== p572 ===
> You ask what exactly he has sworn, and are honked the whole of it, with his lineage back to the egg. You gather that none may come towards him. You have argued your way to mid-span when he plants himself squarely in your road, and rests his case.
-> by_rank("poor", -> p573, -> p574, -> p575)

=== p573 ===
> You observe that, from where you stand, it is he who has been coming towards you. Horror dawns. True to his oath, he seizes himself by the tail and throws himself off the bridge, and never was a foe more nobly vanquished.
~ earn("sharp")
-> END

=== p574 ===
> You propose that sideways is a matter for the Church. He withdraws to pray on it, head under wing, and you go by like a crab.
~ safe()
-> END

=== p575 ===
> You prove that he is, when all is said, a goose. No one has ever used that word. The gravy boat takes you between the eyes, and you wake on the far bank, unsure which of you was arguing what.
~ suffer("confused")
-> END

=== p576 ===
> You fling down a glove, and name yourself Scourge of the Nine Bolsters. The ladies hurry back to their seats! With a bulrush for a lance you run three splendid courses, and on the fourth he taps your knee, and whispers a pleading honk.
-> by_rank("best", -> p579, -> p580, -> p581)

=== p577 ===
> TO WRITE.
-> by_rank("second", -> p579, -> p580, -> p581)

=== p578 ===
> You proclaim your titles to an empty bank. With nobody to watch he sees no need for ceremony, and comes on in the middle of your speech. He catches you on the knee, and stands back. It is plain that nothing but a great death will satisfy him.
-> by_rank("folly", -> p579, -> p580, -> p581)

=== p579 ===
> You reel. You forgive him. You die along the whole length of the bridge, with two recoveries and a song, and expire on the farther shore. Sobbing, he lays his own plume upon your breast, and salutes as the corpse walks off.
~ earn("dashing")
-> END

=== p580 ===
> You cry "Alas," and lie down where it is dry. It is hardly the stuff of legend, but he stands on you for a bit, and afterwards the fallen are allowed to leave by the far end.
~ safe()
-> END

=== p581 ===
> You die, and then open one eye to see how it went. Great is the wrath of the mocked! He plucks you, as his fathers were plucked, and drags you three times round the pond by what is left of your collar.
~ suffer("dishevelled")
-> END

=== p582 ===
> Kings could not move him, nor the tempest, nor the farmer's wife with a broom. But lo, is that bread? He wrestles with his honour for as long as it takes you to throw it. Draw a veil, Muse, over the noises.
~ safe()
-> END
