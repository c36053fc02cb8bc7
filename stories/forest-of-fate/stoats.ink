INCLUDE rules.ink
-> p63

=== p63 ===
> The path has been hired for a wedding. Two hundred stoats sit along it in their best hats, Gnashetts on the left and Throttlebys on the right, each with a very small crossbow. The vicar is in armour, and not much dented. "Bride or groom?" says an usher.
The couple adore each other, and nobody else has noticed them. Play it fast and at the top of your voice. Each disaster should cause the next.
{ side:
- north:
    > The best man's chair is empty, and his hat is there for the taking. He is under the table, full of sherry, and so are most of the people who know him. Somewhere a spoon has begun to tap on a glass.
    Style is best: they are waiting for a speech, from anybody. Guile can work: the hat will pass with all but the oldest. The pause tempts speed, but every eye is on the aisle.
    Bard notices: They have their handkerchiefs out already. This audience would cry at a laundry list, if somebody stood up.
    Thief notices: The ushers salute that hat whenever they pass it. They have not noticed that there is nobody underneath.
    Ranger notices: A beetle has just tried the aisle at a run. It has forty bolts round it, in the shape of a beetle.
- east:
    > Glasses are charged at this end, and all backs are to the aisle, and all eyes on a very large empty chair. "Not after last time," an aunt is hissing. "Is that for Enid, from abroad? They say she has shot up."
    Guile is best: an outsize cousin is expected, and nobody knows her face. Speed can work: they are all looking the other way, for now. The glasses tempt style, but speeches have been banned.
    Thief notices: The place card says Enid, with a question mark. Nobody here has ever seen her, and the chair would fit you.
    Warrior notices: Nobody can hold a glass and a crossbow. You would have six or seven strides before they chose.
    Bard notices: What happened last time was a speech. The speaker's hat is still pinned to that tree.
- south:
    > "Who catches it gets the silver!" screams the bride's mother. "Such as THEY have left us!" The bride has turned her back and is winding up. Beside the heaped presents, a small bridesmaid keeps trying to say something.
    Speed is best: the aisle will be empty for exactly as long as the bouquet is in the air. Wits can work: the bridesmaid has found the stolen silver among the presents. The crush tempts guile, but only family may catch, and they are checking.
    Ranger notices: The wind will take that bouquet into the left-hand ditch, and every stoat here will go in after it.
    Sorcerer notices: The presents from the left bear the crest of the right, and the other way about. The bridesmaid has seen it too.
    Shaman notices: With silver at stake, they are all sniffing their neighbours, to be sure that they are kin.
- west:
    > The aisle is beautifully empty, with a grandmother on each side. Each shrieks that the other stole her ladle, and brandishes the one she has had to make do with. The rest have been holding full glasses since noon.
    Wits is best: they went home with each other's ladles, and that is the whole feud. Style can work: the guests would love an excuse to drink, if the grandmothers can be drowned out. The empty aisle tempts speed, but both have it covered.
    Sorcerer notices: The Gnashett grandmother's ladle has a T on it. You cannot quite see the other, but you can guess.
    Shaman notices: Nobody under sixty is angry. They are thirsty, and may not drink until someone gives them a name to drink to.
    Warrior notices: Those two old ladies have the aisle in a perfect crossfire. They are the only real shots here.
}
Warrior notices: The bolts are cocktail sticks. It would take the whole congregation to do you real harm, and they agree on nothing.
Ranger notices: Stoats cannot help dancing. A blackbird whistled three notes just now, and a whole pew turned over.
Thief notices: The old one in the wheeled chair looks at nobody's face. He is checking tails.
Shaman notices: The bride and groom are holding paws under the veil. They would like everyone else to go away.
Sorcerer notices: Never ask them how it began. Unless you can show them something, you will get two hundred answers.
Bard notices: There is a harpist, but nobody has been hired to play for the dancing. One tune on a pipe would do it.
{
- written("muse"):
    > The veil has just come from the Lacemaker, in a daring new manner, with a note giving you the credit. Both mothers are prepared to find you dazzling.
    ~ one_easier("style")
- written("tacked"):
    > The Lacemaker's thread still trails behind you. Six bridesmaids have taken it for a train, and will have to be towed.
    ~ one_harder("speed")
}
{
- written("wingdust"):
    > You sneeze, and the moths' dust goes over the back pew. Four aunts recall a childhood that was somebody else's, and are almost sure that you were in it.
    ~ one_easier("guile")
- written("motheaten"):
    > The usher asks whether you have met the couple. Since the moths, you could not swear that you have not.
}
{ quest == "tourney":
    > The vicar sniffs at your hamper, and raises his visor. "Are those Sundays? Keep the lid on. They bite twice as hard on their day off."
}
+ [Pass as one of the family # skill: guile]
    { side == east: -> p64 }
    { side == north: -> p65 | -> p66 }
+ [Bolt down the aisle # skill: speed]
    { side == south: -> p70 }
    { side == east: -> p71 | -> p72 }
+ [Get to the bottom of the feud # skill: wits]
    { side == west: -> p76 }
    { side == south: -> p77 | -> p78 }
+ [Toast the happy couple # skill: style]
    { side == north: -> p82 }
    { side == west: -> p83 | -> p84 }
+ [Strike up a jig # item: flute]
    -> p88

=== p64 ===
> "Enid!" you cry, pointing at yourself, and are kissed on both ankles. You blame your height on foreign food. It is going beautifully until they wheel up Great-Uncle Fang, who never forgets a tail and would like to see yours.
-> by_rank("best", -> p67, -> p68, -> p69)

=== p65 ===
> You put on the best man's hat, which covers part of one ear, and say that it must be the sherry that makes you look so big. This goes down well with those who have had some. Then they wheel up Great-Uncle Fang, who has not, and who would like to see your tail.
-> by_rank("second", -> p67, -> p68, -> p69)

=== p66 ===
> You tell the left that you are a Gnashett and the right that you are a Throttleby. Unfortunately they can hear each other. Great-Uncle Fang is wheeled up to settle it, and he calls for his spectacles and your tail.
-> by_rank("poor", -> p67, -> p68, -> p69)

=== p67 ===
> You reach behind you and present the vicar's, with the vicar still attached. "That's family," sobs Great-Uncle Fang, and alters his will. You leave in a shower of confetti, while the vicar is being asked what he means by having one just like it.
~ earn("sly")
~ write_down("confetti")
-> END

=== p68 ===
> You whisper that you lost it in a duel with one of that lot. "Which one?" he roars. You point at a hat, and stroll out through the riot. The first thing to be torn up for bandages is the bride's veil.
~ safe()
~ write_down("tatters")
-> END

=== p69 ===
> You show him the end of your belt. He bites it to make sure, the buckle gives, and the whole congregation can see that you have never had a tail. They fire through the bride's veil to get at you, and hit you all the way to the bend, in the place where it would have been.
~ suffer("exposed")
~ write_down("tatters")
-> END

=== p70 ===
> Up goes the bouquet, up go two hundred noses, and you are off down an empty aisle. You hurdle the font. You hurdle the harpist. Then round the corner, on a trolley, sideways, comes the cake.
-> by_rank("best", -> p73, -> p74, -> p75)

=== p71 ===
> "There's Enid!" someone cries at a passing cow, and you go. You are seven strides down the aisle before the first glass is put down, and ten before the first bolt goes by. Then out of a side pew, on a trolley, comes the cake.
-> by_rank("second", -> p73, -> p74, -> p75)

=== p72 ===
> You bolt, with everybody watching and everybody armed. Someone yells that the groom is getting away, the groom yells that he isn't, and both families open fire to be on the safe side. Straight ahead, two waiters are wheeling out the cake.
-> by_rank("folly", -> p73, -> p74, -> p75)

=== p73 ===
> You land on the trolley with one foot and ride it out through the confetti at thirty miles an hour. Three assassins burst from the top tier, a long way from anyone they were paid for. You eat the rest, and it is nearly all sugar.
~ earn("energetic")
~ write_down("confetti")
-> END

=== p74 ===
> You go left, the cake goes left. You go right, the cake goes right. You go over, the cake goes into the bride's mother, the bride's mother goes through the veil, and after that nobody has any time for you.
~ safe()
~ write_down("tatters")
-> END

=== p75 ===
> It is a Throttleby recipe, built to stop a siege. You hit the second tier with a noise like a bell, and the other five fall on you. You crawl off with two ribs cracked, half the bride's veil stuck to your back, and the icing beginning to set.
~ suffer("sluggish")
~ write_down("tatters")
-> END

=== p76 ===
> You take a ladle from each grandmother, cross your arms, and hand them back. There is a ghastly silence. Three generations have been bitten for nothing, and both families would like to be told, at once, whose fault that is.
-> by_rank("best", -> p79, -> p80, -> p81)

=== p77 ===
> You kneel and hear the bridesmaid out. Then you go through the presents, crest by crest, and show that each family has been giving the other its own silver back for sixty years. The bouquet falls unregarded. They would like to be told whose fault that is.
-> by_rank("second", -> p79, -> p80, -> p81)

=== p78 ===
> You ask how it all began. They all tell you, with diagrams, and the font is set on fire by way of illustration. Then you are stood on a hassock between two hundred crossbows and invited to say whose fault it is.
-> by_rank("folly", -> p79, -> p80, -> p81)

=== p79 ===
> You prove, from the dates, that it can only have been the weasels. "The WEASELS!" Both families charge off arm in arm, with the vicar in front. The bride asks what weasels, and you tap the side of your nose. She empties all the confetti over you.
~ earn("sharp")
~ write_down("confetti")
-> END

=== p80 ===
> You rule that the left started it but the right started it first. Both sides cheer, and throw confetti. You have until the aunts work it out, and it is just enough.
~ safe()
~ write_down("confetti")
-> END

=== p81 ===
> You say that there are faults on both sides. It is the first thing that has ever united them. They tie you up with the bride's veil and take turns with the soup tureen. You come round further up the path, in the rags of the one and the dents of the other, under the impression that you are married.
~ suffer("confused")
~ write_down("tatters")
-> END

=== p82 ===
> You step over the best man, put one foot on his chair and raise a thimble. You get a laugh from the left and a sob from the right. "And so I give you," you cry, and realise that whichever name comes first, the other side will shoot.
-> by_rank("best", -> p85, -> p86, -> p87)

=== p83 ===
> You step between the ladles, kiss a paw on each side, and raise a thimble. Two hundred aching arms go up with it. "I give you," you cry, and both grandmothers take aim. Whichever name comes first, the other side will shoot.
-> by_rank("second", -> p85, -> p86, -> p87)

=== p84 ===
> Nobody has asked for a speech, so you have to begin it three times, the last from on top of the harp. They turn round with their mouths full of insults. Now you must name the couple, and whichever comes first, the other side will shoot.
-> by_rank("poor", -> p85, -> p86, -> p87)

=== p85 ===
> "The Gnottlebys!" you cry. Everyone fires into the air, for joy, and it rains confetti and pigeon. You are carried to the far end on four hundred tiny paws, with a carnation behind your ear and two offers of marriage.
~ earn("dashing")
~ write_down("confetti")
-> END

=== p86 ===
> You say both names at once, through a sneeze. Each family distinctly hears its own. You back out through the confetti, bowing, while they gloat.
~ safe()
~ write_down("confetti")
-> END

=== p87 ===
> You name the bride first, duck, name the groom, duck, and name the groom's previous fiancée. She is present. She goes through the veil, up one sleeve and out of the other by the longest route, biting, and the trifle is thrown after you.
~ suffer("dishevelled")
~ write_down("tatters")
-> END

=== p88 ===
> No stoat can hear a jig and stay the right way up. By the third bar both families are turning somersaults in the confetti, and the couple are married in mid-air. You leave the flute with a bridesmaid, who is already loading it.
~ safe()
~ write_down("confetti")
-> END

=== epitaph ===
> Just past the stoats' wedding, the road ended for {fallen}. Both families came with their hats off, and dug, and for as long as it took there was no left side and no right.
-> END

=== afterword ===
{
- written("muse") and written("confetti"):
    > The veil that you inspired has become a christening robe. Eleven young stoats have worn it, and nobody can work out which side they are to bite.
- written("muse") and written("tatters"):
    > The stoats sent what was left of the new veil back to the Lacemaker. She thought it an advance on her own idea, and has asked them to do some curtains.
- written("wingdust") and written("confetti"):
    > The moths' dust got into the wedding cake. Gnashetts and Throttlebys now remember growing up together, by the sea, and are only as violent as any other family.
- written("muse"):
    > Every stoat bride now wants a veil in the Lacemaker's new manner. Someone has to go and be measured, and the feud is running short of aunts.
- written("tacked"):
    > A stoat bridesmaid wound up the thread that you trailed, all the way back to the Lacemaker. She bit first, and has been taken on as an apprentice.
- written("wingdust"):
    > Four stoat aunts still talk of a brown dog that they had as girls. It came to them in the moths' dust, and they have put up a stone to it.
- written("motheaten"):
    > The stoats heard what the moths had done to you. The bride and groom have since given both grandmothers a day out in the birches, and it is all much quieter.
}
-> END
