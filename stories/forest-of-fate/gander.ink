INCLUDE rules.ink
-> p557

=== p557 ===
> Sing, Muse, of the footbridge, and of him who holds it! Bright is his helm, which was a gravy boat. Before him have fled two barons and the boy with the post, and all are doing well. Now Sir Gander spreads his wings, and utters his ancient challenge. Honk.
Declaim it all as high epic, and never admit that he is a goose. His master, a shepherd, told him to hold the bridge and never came back. He has no idea what is on the other side.
{ side:
- north:
    > Lo, he has armed for this quarter in full plate, a stove door before and a skillet behind, and the planks bow beneath him. A beetle goes by, and he begins to turn after it, pausing to admire himself in the flood.
    Speed is best: he is far too heavy to turn. Style can work: he has dressed for an occasion, and would like one. His clumsiness is a lure for force, but he is too heavy to shift.
    Ranger notices: That beetle is over the bridge and home, and he has not yet got halfway round.
    Bard notices: He has polished the skillet, even behind, where he cannot see. Nobody dresses like that without hoping for a herald.
    Warrior notices: He looks easy to topple, but that is forty pounds of iron, and it has sunk into the planks.
- east:
    > Vast is he on this side, with every feather on end, yet lo, a clear yard of shining plank lies open on his left. He plucks a gnat from the air behind him. Then a breeze gets up, and he is seen to be further off, glaring.
    Force is best: he is mostly feathers, and has no grip on wet planks. Speed can work: the gap is real, though he turns quickly. His grand display is a lure for style, but there is nobody here to watch.
    Warrior notices: He did not step back. He slid. There are about nine pounds of him inside all that, on wet wood.
    Thief notices: The helm hangs over his left eye. He would be a moment late in seeing anyone take that gap.
    Shaman notices: There is not so much as a moorhen watching on this side, and he wastes no ceremony on an empty bank.
- south:
    > Here hang his banners, on a sagging line, and his motto: None Shall Cross Who Comes Towards Me. A peacock, all bows and flourishes, has his full attention. A crayfish goes over, after the manner of crayfish.
    Wits is best: crayfish go backwards, and the vow says nothing about that. Force can work: he has a foot caught in his own banners. The peacock is a lure for style, but he is about to throw it in the river.
    Sorcerer notices: The crayfish went over backwards. He saw it, consulted the motto, and had to let it pass.
    Thief notices: He has one foot through the cord of his own banners. He could not brace against a shove.
    Bard notices: That peacock's bow is perfect, and he hates it for that. There are the feathers of two more in the weir.
- west:
    > Here he stamps the planks and honks for blood. A rat rushes him, and is over the rail before the ladies of the pond have found their seats. They begin to gather their things. He calls them back, to hear a point of order.
    Style is best: he needs a long, splendid tournament before the ladies. Wits can work: he will debate anything to keep them there. His call for blood is a lure for force, but he wins plain fights at once.
    Shaman notices: His neck drooped when the ladies turned away. He would give the whole bridge for one good show.
    Sorcerer notices: He has the rules of chivalry by heart, and cannot let a doubtful clause go by while anyone is listening.
    Ranger notices: That was a big rat, and it took one blow. The planks are dry here, and he has a fine grip.
}
Warrior notices: There is not an edge or a point on him anywhere. But the wing is a real weapon, so do not be careless.
Ranger notices: Everyone who fled from here left on their own two feet. One of them stopped to pick blackberries.
Thief notices: He has looked at your packs three times, and at your weapons not once. There are old crumbs in his breastplate.
Shaman notices: Somebody he loved told him to stay here, three winters ago. He only wants to be found doing it well.
Sorcerer notices: His vow binds him to the letter, and he composed it himself, with a brain the size of a hazelnut.
Bard notices: He knows how a tourney should end: somebody dies, at length. But it needs an occasion, or he merely bites.
{
- written("shepherd"):
    > Lo, rumour has flown before you, that you faced the wolf who ate his master and shed no drop. Here at last are foes worthy of the full ceremony!
    ~ one_easier("style")
- written("blooded"):
    > He scents upon your company the bite of the wolf, that very wolf by whom his master was last seen. Three winters has he drilled for this, and he digs in both feet.
    ~ one_harder("force")
}
{
- written("hedged"):
    > On your boots is the clay of the blind hedger's field, where the hero was an egg. He left with the old man's son, by a gap. He asks gruffly if it has been mended.
- written("strayed"):
    > Eleven voles, loosed by the gap you left in the blind man's hedges, have stormed the bridge before you. He has wheeled upon each in turn, and is somewhat giddy.
    ~ one_easier("speed")
}
{ quest == "tourney":
    > He beholds the hamper, and knows you for those who unhorsed the elf lord. Also he smells Sunday dinner, and for one moment the hero is pale.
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
> You charge beneath the banners, and he strides to meet you, and brings down his whole pedigree about his feet. You bundle him along the bridge in it. But at the last post he hooks his neck round the rail, and works one wing out of the heraldry.
-> by_rank("second", -> p561, -> p562, -> p563)

=== p560 ===
> You charge, and he has the footing, and the shock is felt in several nearby puddles. Long you strive, shin against beak, and gain the bridge by inches. But at the last post he hooks his neck round the rail, and draws back a wing.
-> by_rank("folly", -> p561, -> p562, -> p563)

=== p561 ===
> You catch the blow, tuck the champion under one arm, and bear him from the field with his feet still marching. As falls the thunderbolt, so falls he, into the stream. The ducks will tell of it to their eggs.
~ earn("mighty")
~ write_down("afloat")
-> END

=== p562 ===
> Thrice he smites, and thrice you say ow. Then the helm slips over his eyes, and he falls upon the handrail with such fury that it seems a shame to interrupt. You hear him proclaim it dead, and you too.
~ safe()
~ write_down("victor")
-> END

=== p563 ===
> You were told as a child that they can break your arm. Weep, Muse, for those who do not listen! You are beaten over the last plank like a carpet, and cannot lift a hand to surrender.
~ suffer("weakened")
~ write_down("victor")
-> END

=== p564 ===
> Swift as rumour you pass him on the left, and behind you, with a noise like a kitchen falling downstairs, he starts to come about. The far bank is in sight. But the gods gave him a yard of neck, and it has set out ahead of him.
-> by_rank("best", -> p567, -> p568, -> p569)

=== p565 ===
> You make for the yard of open plank, on the side where his helm hangs low, and go by in a sheet of spray. For two whole strides he believes that he has frightened you out of existence. Then he spins on the wet wood, and the neck is loosed.
-> by_rank("second", -> p567, -> p568, -> p569)

=== p566 ===
> You spring for the gap, but he wheels like the very weathercock, and it takes three circuits of the bridge post to get by. Down the planks you fly. Close behind comes the slap of terrible feet, and closer still, the neck.
-> by_rank("poor", -> p567, -> p568, -> p569)

=== p567 ===
> The beak clashes shut on the place where you were. So great is the stroke that he follows it through the rails, and is borne away downstream, upright, still holding the bridge in principle. You could run all night.
~ earn("energetic")
~ write_down("afloat")
-> END

=== p568 ===
> He takes one thread from the seat of your garments, and bears it back in triumph. Let both sides claim the day. You claim it from a good way off.
~ safe()
~ write_down("victor")
-> END

=== p569 ===
> Where the hero struck, the Muse declines to say. He hangs on for a furlong, and gives it a twist at the end. You will go on from here in very short steps, and take your meals standing.
~ suffer("sluggish")
~ write_down("victor")
-> END

=== p570 ===
> You turn your back and approach him in reverse, remarking that you are just leaving. He stands aside, in torment. But at mid-span a thought enters that narrow helm, and he flaps round to face you, and plants himself squarely in your road.
-> by_rank("best", -> p573, -> p574, -> p575)

=== p571 ===
> You beg to be heard on the point of order, and the ladies sit down again. His vow, it emerges, is that none shall cross who comes towards him. You pace as you plead, and have paced to mid-span when he flaps round you and bears down, demanding your conclusion.
-> by_rank("second", -> p573, -> p574, -> p575)

=== p572 ===
> You ask what exactly he has sworn, and are honked the whole of it, with his lineage back to the egg. You gather that none may come towards him. You have argued your way to mid-span when he plants himself squarely in your road, and rests his case.
-> by_rank("poor", -> p573, -> p574, -> p575)

=== p573 ===
> You observe that, from where you stand, it is he who has been coming towards you. Horror dawns. True to his oath, he seizes himself by the tail and throws himself off the bridge, and never was a foe more nobly vanquished.
~ earn("sharp")
~ write_down("afloat")
-> END

=== p574 ===
> You propose that sideways is a matter for the Church. He withdraws to pray on it, head under wing, and you go by edgeways. He wakes to an empty bridge, and gives thanks for the victory.
~ safe()
~ write_down("victor")
-> END

=== p575 ===
> You prove that he is, when all is said, a goose. No one has ever used that word. The gravy boat takes you between the eyes, and you wake on the far bank, unsure which of you was arguing what. He is announcing that he won.
~ suffer("confused")
~ write_down("victor")
-> END

=== p576 ===
> You fling down a glove, and name yourself Scourge of the Nine Bolsters. The ladies hurry back to their seats! With a bulrush for a lance you run three splendid courses, and on the fourth he taps your knee, and whispers a pleading honk. Would you mind dying?
-> by_rank("best", -> p579, -> p580, -> p581)

=== p577 ===
> You hail him as the Knight of the Burnished Skillet, and ask who is his armourer. Never has anyone noticed! He runs one course, which takes some time, and leans on your knee. Then he looks at you, and at the ground. You are expected to die.
-> by_rank("second", -> p579, -> p580, -> p581)

=== p578 ===
> You proclaim your titles, but he is in no humour for any but his own, and comes on in the middle of your speech. He catches you on the knee, and stands back. It is plain that nothing but a great death will satisfy him.
-> by_rank("folly", -> p579, -> p580, -> p581)

=== p579 ===
> You reel. You forgive him. You die along the whole length of the bridge, with two recoveries and a song, and expire on the farther shore. Sobbing, the victor lays his own plume upon your breast, and salutes as the corpse walks off.
~ earn("dashing")
~ write_down("victor")
-> END

=== p580 ===
> You cry "Alas," and lie down where it is dry. It is hardly the stuff of legend, but he stands on you for a bit, and afterwards the fallen are allowed to leave by the far end.
~ safe()
~ write_down("victor")
-> END

=== p581 ===
> You die, and then open one eye to see how it went. Great is the wrath of the mocked! He plucks you, as his fathers were plucked, and drags you three times round the pond by what is left of your collar.
~ suffer("dishevelled")
~ write_down("victor")
-> END

=== p582 ===
> Kings could not move him, nor the tempest, nor the farmer's wife with a broom. But lo, is that bread? He wrestles with his honour for as long as it takes you to throw it, and follows it over the rail and away downstream. Draw a veil, Muse, over the noises.
~ safe()
~ write_down("afloat")
-> END

=== epitaph ===
> A little beyond Sir Gander's bridge, the road ended for {fallen}. A gravy boat has been set upon the mound, and he has gone bareheaded ever since.
-> END

=== afterword ===
{
- written("shepherd") and written("victor"):
    > Having vanquished those whom the wolf let pass, Sir Gander reckoned that he had as good as vanquished the wolf. His master thus avenged, he took an afternoon off.
- written("blooded") and written("afloat"):
    > Sir Gander came ashore with the scent of the wolf in his nostrils, and marched up to the pasture alone. The wolf carried him back to the bridge, alive, and it cost them both a great deal.
- written("hedged") and written("afloat"):
    > The stream bore Sir Gander at last to the blind hedger's field, where he was hatched. A ring was laid round him that night, and he holds it against all comers.
- written("shepherd"):
    > Word reached Sir Gander that the wolf had kept the flock, and kept his teeth to himself. He has granted the ewes the freedom of the bridge, provided that they cross backwards.
- written("blooded"):
    > When it was known that the wolf had drawn blood again, every small creature in that country moved behind Sir Gander's bridge. For the first time, he is guarding something.
- written("hedged"):
    > On still nights Sir Gander honks towards the blind hedger's field, that the bridge is held and the young master expected shortly. It is the one noise that the old man has never gone to fetch.
- written("strayed"):
    > All that got out of the hedger's field came in time to Sir Gander's bridge. Last was a horse and rider, very thin, and the hero had his first real knight.
}
-> END
