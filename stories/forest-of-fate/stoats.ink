INCLUDE rules.ink
-> p63

=== p63 ===
> The path has been hired for a wedding. Two hundred stoats sit along it in their best hats, Gnashetts on the left and Throttlebys on the right, and every one has a crossbow under the hymn sheet. The vicar is in armour. "Bride or groom?" says an usher, and everything clicks.
The couple adore each other, and nobody else has noticed them. Play it fast and at the top of your voice. Each disaster should cause the next.
{ side:
- north:
    > The best man's chair is empty, and his hat is there for the taking. Both families have known him from a kit. He is under the table, full of sherry, and somewhere a spoon has begun to tap on a glass.
    Style suits: they are waiting for a speech, from anybody. The hat is a lure for guile, but everyone knows the face that goes under it.
- east:
    > Glasses are charged at this end, and all eyes are on a very large empty chair. "No speeches, after last time," hisses an aunt. "Is that for Enid, from abroad? Never met her. They say she has shot up."
    Guile suits: an outsize cousin is expected, and nobody knows her face. The glasses are a lure for style, but speeches have been banned.
- south:
    > "Who catches it gets the silver!" screams the bride's mother. The bride has turned her back and is winding up, with an eye on the left-hand ditch. All along the pews you hear things being put down.
    Speed suits: the aisle will be empty for exactly as long as the bouquet is in the air.
- west:
    > The aisle is beautifully empty, with a grandmother covering it from each side. Each shrieks that the other stole her ladle, and brandishes the one she has had to make do with. The Gnashett's has a T on it.
    Wits suits: they went home with each other's ladles, and that is the whole feud. The empty aisle is a lure for speed, but both grandmothers have it in their sights.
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
> TO WRITE.
-> by_rank("second", -> p67, -> p68, -> p69)

=== p66 ===
> You tell the left that you are a Gnashett and the right that you are a Throttleby. Unfortunately they can hear each other. Great-Uncle Fang is wheeled up to settle it, and he calls for his spectacles and your tail.
-> by_rank("poor", -> p67, -> p68, -> p69)

=== p67 ===
> You reach behind you and present the vicar's, with the vicar still attached. "That's family," sobs Great-Uncle Fang, and alters his will. You leave by the far end while the vicar is being asked what he means by having one just like it.
~ earn("sly")
-> END

=== p68 ===
> You whisper that you lost it in a duel with one of that lot. "Which one?" he roars. You point at a hat, and stroll out through the riot.
~ safe()
-> END

=== p69 ===
> You show him the end of your belt. He bites it to make sure, the buckle gives, and the whole congregation can see that you have never had a tail. You are shot at all the way to the bend, in the place where it would have been.
~ suffer("exposed")
-> END

=== p70 ===
> Up goes the bouquet, up go two hundred noses, and you are off down an empty aisle. You hurdle the font. You hurdle the harpist. Then round the corner, on a trolley, sideways, comes the cake.
-> by_rank("best", -> p73, -> p74, -> p75)

=== p71 ===
> TO WRITE.
-> by_rank("second", -> p73, -> p74, -> p75)

=== p72 ===
> You bolt, with everybody watching and everybody armed. Someone yells that the groom is getting away, the groom yells that he isn't, and both families open fire to be on the safe side. Straight ahead, two waiters are wheeling out the cake.
-> by_rank("folly", -> p73, -> p74, -> p75)

=== p73 ===
> You land on the trolley with one foot and ride it out of the wedding at thirty miles an hour. Three assassins burst from the top tier, a long way from anyone they were paid for. You eat the rest, and it is nearly all sugar.
~ earn("energetic")
-> END

=== p74 ===
> You go left, the cake goes left. You go right, the cake goes right. You go over, the cake goes into the bride's mother, and after that nobody has any time for you.
~ safe()
-> END

=== p75 ===
> It is a Throttleby recipe, built to stop a siege. You hit the second tier with a noise like a bell, the other five fall on you, and you crawl off down the path with the icing beginning to set.
~ suffer("sluggish")
-> END

=== p76 ===
> You take a ladle from each grandmother, cross your arms, and hand them back. There is a ghastly silence. Three generations have been bitten for nothing, and both families would like to be told, at once, whose fault that is.
-> by_rank("best", -> p79, -> p80, -> p81)

=== p77 ===
> TO WRITE.
-> by_rank("second", -> p79, -> p80, -> p81)

=== p78 ===
> You ask how it all began. They all tell you, with diagrams, and the font is set on fire by way of illustration. Then you are stood on a hassock between two hundred crossbows and invited to say whose fault it is.
-> by_rank("folly", -> p79, -> p80, -> p81)

=== p79 ===
> You prove, from the dates, that it can only have been the weasels. "The WEASELS!" Both families charge off arm in arm, with the vicar in front. The bride asks what weasels, and you tap the side of your nose.
~ earn("sharp")
-> END

=== p80 ===
> You rule that the left started it but the right started it first. Both sides cheer. You have until the aunts work it out, and it is just enough.
~ safe()
-> END

=== p81 ===
> You say that there are faults on both sides. It is the first thing that has ever united them. They take turns with the soup tureen, and you come round further up the path, wearing it, under the impression that you are married.
~ suffer("confused")
-> END

=== p82 ===
> You step over the best man, put one foot on his chair and raise a thimble. You get a laugh from the left and a sob from the right. "And so I give you," you cry, and realise that whichever name comes first, the other side will shoot.
-> by_rank("best", -> p85, -> p86, -> p87)

=== p83 ===
> TO WRITE.
-> by_rank("second", -> p85, -> p86, -> p87)

=== p84 ===
> Nobody has asked for a speech, so you have to begin it three times, the last from on top of the harp. They turn round with their mouths full of insults. Now you must name the couple, and whichever comes first, the other side will shoot.
-> by_rank("poor", -> p85, -> p86, -> p87)

=== p85 ===
> "The Gnottlebys!" you cry. Everyone fires into the air, for joy, and it rains pigeon. You are carried to the far end on four hundred tiny paws, with a carnation behind your ear and two offers of marriage.
~ earn("dashing")
-> END

=== p86 ===
> You say both names at once, through a sneeze. Each family distinctly hears its own. You drain the thimble and back out, bowing, while they gloat.
~ safe()
-> END

=== p87 ===
> You name the bride first, duck, name the groom, duck, and name the groom's previous fiancée. She is present. She goes up one sleeve and comes out of the other by the longest route, and the trifle is thrown after you.
~ suffer("dishevelled")
-> END

=== p88 ===
> No stoat can hear a jig and stay the right way up. By the third bar both families are turning somersaults, and the couple are married in mid-air. You leave the flute with a bridesmaid, who is already loading it.
~ safe()
-> END
