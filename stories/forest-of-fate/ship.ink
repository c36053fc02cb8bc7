INCLUDE rules.ink
-> p858

=== p858 ===
> A cargo hook swings you up through the branches on to a deck. Some old flood left a three-master in the treetops, and she has never struck her sails. "Fresh hands!" roars the captain. "Work your passage, or swim for it!" It is ninety feet down. About half the crew have all their limbs.
Captain Marl of the Obstinate Anne sails the canopy, and flogs anyone who calls it anything but sea. One good turn buys a passage. Play her at the top of your voice, and enjoy yourself.
{ side:
- north:
    > Flat calm. The sails hang, the wheel is unmanned, and far off one poplar shivers. The captain eyes her sleeping crew, and scratches a notched ear. She has dropped a cutlass, rather near your foot.
    Style is best: she is pining for a duel worth telling of. Wits can work: the poplar shows where there is a wind to be found. The hanging sails tempt speed, but there is nothing to do aloft.
    Warrior notices: She did not drop that cutlass. She placed it, hilt towards you, and has been loosening her wrist ever since.
    Ranger notices: There is a lane of moving air by that poplar, and a slow drift in the leaves that somebody could steer to it.
    Thief notices: Every sail is set and every knot is right. Anyone who went aloft could only undo something.
- east:
    > "More sail! We were due in spring!" A rook's nest goes by at ten knots, and presently a rook's nest goes by. Something is dragging to port. The helmsman rests his new iron hook by the compass.
    Wits is best: the hook has turned the needle, and they are sailing in circles. Force can work: a trailing anchor is helping to pull her round. Her cry tempts speed, but there is no sail left to set.
    Sorcerer notices: When the helmsman scratches his nose, the compass needle follows his hook. It is the same rook's nest.
    Warrior notices: An anchor has slipped, and is trailing through the treetops. One strong back at the capstan might fetch it in.
    Bard notices: She shouts "More sail!" as other people say "Dear me". The crew do not even look up, for there is none left.
- south:
    > "Three days, and the same elm abeam! Who's been at my chart?" The topsails are straining, and she groans. A cable slants from her bows. Round the capstan six very old men are getting their breath.
    Force is best: the anchor is foul of an oak, and nobody aboard can raise it. Speed can work: spill the topsails between gusts, and the cable will slacken. The chart tempts wits, but she is not lost, only tethered.
    Ranger notices: That cable ends in an oak, and the oak is half out of the ground. The old men very nearly had it.
    Shaman notices: The wind draws breath between gusts. If the topsail were loosed in that moment, the ship would stop fighting her anchor.
    Sorcerer notices: Nobody has been at the chart. The course is perfectly right, and would be if she were moving.
- west:
    > Astern, a black line is turning the leaves white. The topsail hangs by one knot, and the only topman has two wooden legs. The captain pats her cutlass. "It blew like this the night I fought my husband."
    Speed is best: the topsail must be let fly before the squall strikes. Style can work: she has always wanted another duel in a gale. The knot tempts force, but it needs no strength and no thought.
    Thief notices: That is a slip knot, and a child could pull it. The only difficulty is getting there within the minute.
    Bard notices: She says "fought" as others would say "met". It was the best night of her life, and nobody has asked her since.
    Shaman notices: That squall is as wide as the sky, and has seen the ship. There is no steering round it.
}
Warrior notices: The pawl on that capstan is worn round. Do not knock out any pegs just to show willing.
Ranger notices: There is a reef of dead pines somewhere near. Whoever takes the wheel will have to know their trees.
Thief notices: The rigging is all honeysuckle. There is not a yard of real hemp aboard, and the captain would give anything for some.
Shaman notices: They all know that it is not the sea. It is kinder not to say so, and very much safer.
Sorcerer notices: By the log, she has had forty passengers. Twenty-two were landed, and the rest are entered as "went ashore suddenly".
Bard notices: She loves a show when she is in the mood for one. When she is fretting over her passage, she keelhauls for it.
{
- written("lodestar"):
    > The star that you freed from the brambles has come to stand over the masthead, and dips when you look at it. A child could steer by that.
    ~ one_easier("wits")
- written("flicker"):
    > "And some swab has been at my steering star!" It is the one from the brambles, and it is still shaking. You put your scorched cuffs behind your back.
}
{
- written("fledged"):
    > The five young storms that you saw off their nest go tumbling along the skyline. "New weather," says the captain, moved. "I thought they'd stopped making it."
- written("tagalong"):
    > The smallest thunderstorm has followed you from its nest, and perches on the mainmast. Everything aloft is now wet, and spitting sparks.
    ~ one_harder("speed")
}
{ quest == "surveyor":
    > She spots Maud's writing on your letter. "That woman! Came through with a chain, and told me I was ninety feet above sea level."
}
+ [Put your back into it # skill: force]
    { side == south: -> p859 }
    { side == east: -> p860 | -> p861 }
+ [Race aloft # skill: speed]
    { side == west: -> p865 }
    { side == south: -> p866 | -> p867 }
+ [Take over the navigation # skill: wits]
    { side == east: -> p871 }
    { side == north: -> p872 | -> p873 }
+ [Show her some swash and buckle # skill: style]
    { side == north: -> p877 }
    { side == west: -> p878 | -> p879 }
+ [Add to her rigging # item: rope]
    -> p883

=== p859 ===
> You spit on your palms and take a capstan bar to yourself. Clank goes the pawl, and clank again, and the bows dip until a spray of acorns comes over the rail. The anchor has a whole oak in its teeth. "Heave!" howls the captain. "Heave, and bust her!"
-> by_rank("best", -> p862, -> p863, -> p864)

=== p860 ===
> You follow the dragging noise to a cable, and the cable to the capstan, and throw your chest on a bar. The anchor comes skipping in over the treetops until it meets an oak, and bites. "Don't stop now!" howls the captain. "Heave, and bust her!"
-> by_rank("second", -> p862, -> p863, -> p864)

=== p861 ===
> You knock out the biggest peg in sight, to show willing, and away goes the anchor. It bites an oak, and the deck tilts so far that the cook comes out through the galley wall. The captain points to the capstan. "You dropped it, barnacle. Heave!"
-> by_rank("folly", -> p862, -> p863, -> p864)

=== p862 ===
> Up comes the anchor, and up comes the oak, streaming earth, with a badger looking out of the roots. "Shipmate!" roar the crew. Before they land you, the bosun tattoos the whole affair on your arm, and has room to spare.
~ earn("mighty")
~ write_down("shipmate")
-> END

=== p863 ===
> Timber cracks in the deeps, and the anchor leaps home with a bough in its flukes. "Call that heaving? I've had more lift from a bad oyster!" But she runs you a league down the wind, and calls you shipmate as she lowers the boat.
~ safe()
~ write_down("shipmate")
-> END

=== p864 ===
> The pawl jumps. The capstan spins back with all its bars out, and each of them meets you as it comes round. Then it goes through the hull, trailing rope and ballast. They sway you over the side at the next clearing, marked as spoiled stores, with no more pull in you than a boiled sprat.
~ suffer("weakened")
~ write_down("jetsam")
-> END

=== p865 ===
> You are up the ratlines like a scalded monkey, over the topman and out along the yard. One tug, and the sail flies free as the squall hits. She lies over on her beam ends, the yard whips out from under you, and the only rope in reach is leaving.
-> by_rank("best", -> p868, -> p869, -> p870)

=== p866 ===
> You go up the ratlines between one gust and the next, and spill the topsail. The cable sags, and the anchor drops out of its oak. Three days of waiting go into one bound! The yard whips out from under you, and the only rope in reach is leaving.
-> by_rank("second", -> p868, -> p869, -> p870)

=== p867 ===
> You go up the mast at a gallop, with no notion what is wanted there, and cast off the first thing you come to. It was holding the yard. The spar swings out over ninety feet of nothing, with you at the thin end, and the only rope in reach is leaving.
-> by_rank("poor", -> p868, -> p869, -> p870)

=== p868 ===
> Three strides down the tilting spar, a leap, and you have it! You go round the ship in one great whooping circle, kick the bell in passing, and let go above the far path, to a roar of "Shipmate!" Your boots are running before they touch.
~ earn("energetic")
~ write_down("shipmate")
-> END

=== p869 ===
> You catch the last inch of it, and come down through a sail and two hammocks into the pease pudding. "Smartly done, shipmate," says the captain, who has seen it done into the stove. They put you ashore at the next elm.
~ safe()
~ write_down("shipmate")
-> END

=== p870 ===
> You close your hand where it was. "Lubber overboard!" they sing out, and you sound the depth for them, bough by bough: fifteen fathoms, and a stony bottom. The yard follows, through the hold, bringing rigging and ballast. You are past the ship, and leave at the pace of a limpet.
~ suffer("sluggish")
~ write_down("jetsam")
-> END

=== p871 ===
> You move the helmsman to the other side of the wheel, and the needle swings half round the card. For the first time since spring she sails straight. "Breakers ahead!" It is a reef of dead pines, sharp as pikes, and the captain bawls at you for a channel.
-> by_rank("best", -> p874, -> p875, -> p876)

=== p872 ===
> You wet a finger, put the wheel over, and let her drift down on the shivering poplar. The sails fill with a clap, and the crew fall out of their hammocks. "Breakers ahead!" It is a reef of dead pines, sharp as pikes, and the captain bawls at you for a channel.
-> by_rank("second", -> p874, -> p875, -> p876)

=== p873 ===
> You call for the chart, which shows nothing but herring, and order a bold change of course. Round she swings, groaning. "Breakers ahead!" It is a reef of dead pines, sharp as pikes, and the captain bawls at you for a channel.
-> by_rank("poor", -> p874, -> p875, -> p876)

=== p874 ===
> Willows mean a stream, and a stream means a gap. "Steer for the silver!" you cry, and she goes through with a twig's breadth on either beam. The captain kisses you, tasting of tar, calls you shipmate, and lands you with her own survey of the bottom.
~ find("map")
~ write_down("shipmate")
-> END

=== p875 ===
> You follow a pigeon, on the ground that it lives here. The reef takes off some rigging, some ballast and the lower half of the figurehead, and the captain sets you ashore before you can be lucky again.
~ safe()
~ write_down("jetsam")
-> END

=== p876 ===
> "Port!" you cry. "No, your port!" She strikes, strewing rope and ballast, and the boom comes across and rings your skull like eight bells. You wake marooned on the far path, with one biscuit, and the ground going up and down.
~ suffer("confused")
~ write_down("jetsam")
-> END

=== p877 ===
> You flip the spare cutlass up with your toe, and salute. "Oh, you beauty," breathes the captain. Up the ladder you go, blades ringing, over the hen coop and along the rail, until she has you at the tip of the bowsprit with the moon behind you.
-> by_rank("best", -> p880, -> p881, -> p882)

=== p878 ===
> You borrow a cutlass, and ask if she would care to. "In this?" she says, and blushes. The squall takes the topsail, and neither of you looks up. Along the rail you go, blades ringing in the rain, until she has you at the tip of the bowsprit.
-> by_rank("second", -> p880, -> p881, -> p882)

=== p879 ===
> You snatch a cutlass and strike an attitude. "Now?" screams the captain. "With my ship in this state?" She comes at you with the speaking trumpet still in her other hand, and in six strokes has hacked you out to the tip of the bowsprit.
-> by_rank("folly", -> p880, -> p881, -> p882)

=== p880 ===
> You step backwards off the end, swing under by the figurehead's hair, and come up behind her in time to borrow her hat. She laughs until she has to be thumped. "Keep it, shipmate!" You go ashore to a salute of five guns.
~ earn("dashing")
~ write_down("shipmate")
-> END

=== p881 ===
> You lock hilts, and call her a duckpond ferrywoman with weevils in her wig. She calls you something that takes the varnish off the rail. Honour being satisfied, you are her shipmate, and there is rum, and a ladder.
~ safe()
~ write_down("shipmate")
-> END

=== p882 ===
> She cuts your belt, your laces and your parting, and has you keelhauled. The keel is lying in holly. You take a plank off it with your head, and land on the far side in a shower of rope and ballast, bleeding, and holding up your breeches.
~ suffer("dishevelled")
~ write_down("jetsam")
-> END

=== p883 ===
> The captain runs it under her nose and shuts her eyes. "Hemp," she whispers. "We've been rigged with honeysuckle since I was cabin girl." They reeve it to the main yard, and the ship leaps like a porpoise, and you are landed a mile on, shipmates all, with the whole crew singing.
~ safe()
~ write_down("shipmate")
-> END

=== epitaph ===
> The Obstinate Anne came about for {fallen}, and the sailmaker gave up a topsail. The captain read the service in a whisper, and marked the place on her chart as deep water.
-> END

=== afterword ===
{
- written("lodestar") and written("shipmate"):
    > Steering by the star from the brambles, the Obstinate Anne at last raised the edge of the forest, and saw the sea. The captain thought it looked unsafe, and put about.
- written("tagalong") and written("jetsam"):
    > The Obstinate Anne lay a month mending, and the smallest thunderstorm rained in her the whole time. She had never had water in her before. The crew pumped, weeping for joy.
- written("flicker") and written("jetsam"):
    > With a hole in her side and a shaking star to steer by, the Obstinate Anne spent a month aground on a cedar. The captain has claimed it for the Crown.
- written("fledged"):
    > The five young storms gave the Obstinate Anne the worst winter that she has ever known. The captain speaks of it tenderly.
- written("tagalong"):
    > The smallest thunderstorm served a season aboard the Obstinate Anne. It slept in the crow's nest, and did the guns.
- written("lodestar"):
    > The star from the brambles is back where the Obstinate Anne's almanac says it should be, or near enough. She is now expected in spring.
- written("flicker"):
    > The Obstinate Anne steers by the star that was hurt in the brambles, and her wake wanders. The captain will not hear of changing it for a sound one.
}
-> END
