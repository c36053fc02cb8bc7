INCLUDE rules.ink
-> p858

=== p858 ===
> A cargo hook takes you by the belt and swings you up through the branches on to a deck. Some old flood left a three-master in the treetops, and she has never struck her sails. "Fresh hands!" roars the captain, spitting over the rail. "Work your passage, my lubber, or swim for it!"
Captain Marl of the Obstinate Anne sails the canopy, and flogs anyone who calls it anything but sea. One good turn buys a passage. Play her at the top of your voice, and enjoy yourself.
{ side:
- north:
    > The chart is upside down and the wheel unmanned, and in this flat calm it makes no odds. The captain eyes her sleeping crew, and scratches a notched ear. She has dropped a cutlass, rather near your foot.
    Style suits: there is no work to do, and she is pining for a duel worth telling of. Wits is the lure, but a becalmed ship cannot be steered.
- east:
    > "More sail! We were due in spring!" Every stitch is set already. A rook's nest goes by at ten knots, and presently a rook's nest goes by. The helmsman rests his new iron hook beside the compass.
    Wits suits: the hook has turned the needle, and they are sailing in circles. Speed is the lure, but there is no sail left to set.
- south:
    > "Three days, and the same elm abeam! Who's been at my chart?" The sails are full, and she groans. A cable slants from her bows into an oak. Round the capstan six very old men are getting their breath.
    Force suits: the anchor is foul of an oak, and nobody aboard can raise it. Wits is the lure, but she is not lost, only tethered.
- west:
    > Astern, a black line is coming over the forest, turning the leaves white. The topsail hangs by one slip knot that a child could pull. The only topman has just begun to climb, and both his legs are wooden.
    Speed suits: the topsail must be let fly before the squall strikes. The knot needs no strength and no thought.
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
> TO WRITE.
-> by_rank("second", -> p862, -> p863, -> p864)

=== p861 ===
> You knock out the biggest peg in sight, to show willing, and away goes the anchor. It bites an oak and fetches the ship up so hard that the cook comes out through the galley wall. The captain points to the capstan. "You dropped it, barnacle. Heave!"
-> by_rank("folly", -> p862, -> p863, -> p864)

=== p862 ===
> Up comes the anchor, and up comes the oak, streaming earth, with a badger looking out of the roots. The crew cheer themselves hoarse. Before they land you, the bosun tattoos the whole affair on your arm, and has room to spare.
~ earn("mighty")
-> END

=== p863 ===
> Timber cracks in the deeps, and the anchor leaps home with a bough in its flukes. "Call that heaving? I've had more lift from a bad oyster!" But she runs you a league down the wind, and lowers you in the jolly boat.
~ safe()
-> END

=== p864 ===
> The pawl jumps. The capstan spins back with all its bars out, and each of them meets you as it comes round. They sway you over the side at the next clearing, marked as spoiled stores, with no more pull in you than a boiled sprat.
~ suffer("weakened")
-> END

=== p865 ===
> You are up the ratlines like a scalded monkey, over the topman and out along the yard. One tug, and the sail flies free as the squall hits. She lies over on her beam ends, the yard whips out from under you, and the only rope in reach is leaving.
-> by_rank("best", -> p868, -> p869, -> p870)

=== p866 ===
> TO WRITE.
-> by_rank("second", -> p868, -> p869, -> p870)

=== p867 ===
> You go up the mast at a gallop, with no notion what is wanted there, and cast off the first thing you come to. It was holding the yard. The spar swings out over ninety feet of nothing, with you at the thin end, and the only rope in reach is leaving.
-> by_rank("poor", -> p868, -> p869, -> p870)

=== p868 ===
> Three strides down the tilting spar, a leap, and you have it! You go round the ship in one great whooping circle, kick the bell in passing, and let go above the far path. Your boots are running before they touch.
~ earn("energetic")
-> END

=== p869 ===
> You catch the last inch of it, and come down through a sail and two hammocks into the pease pudding. "Smartly done," says the captain, who has seen it done into the stove. They put you ashore at the next elm.
~ safe()
-> END

=== p870 ===
> You close your hand where it was. "Lubber overboard!" they sing out, and you sound the depth for them, bough by bough: fifteen fathoms, and a stony bottom. You are past the ship, and leave at the pace of a limpet.
~ suffer("sluggish")
-> END

=== p871 ===
> You move the helmsman to the other side of the wheel, and the needle swings half round the card. For the first time since spring she sails straight. "Breakers ahead!" It is a reef of dead pines, sharp as pikes, and the captain bawls at you for a channel.
-> by_rank("best", -> p874, -> p875, -> p876)

=== p872 ===
> TO WRITE.
-> by_rank("second", -> p874, -> p875, -> p876)

=== p873 ===
> You call for the chart, which shows nothing but herring, and order a bold change of course. There was nothing wrong with the old one. "Breakers ahead!" It is a reef of dead pines, sharp as pikes, and the captain bawls at you for a channel.
-> by_rank("poor", -> p874, -> p875, -> p876)

=== p874 ===
> Willows mean a stream, and a stream means a gap. "Steer for the silver!" you cry, and she goes through with a twig's breadth on either beam. The captain kisses you, tasting of tar, and lands you with her own survey of the bottom.
~ find("map")
-> END

=== p875 ===
> You follow a pigeon, on the ground that it lives here. The reef takes off the barnacles and the lower half of the figurehead, and the captain sets you ashore before you can be lucky again.
~ safe()
-> END

=== p876 ===
> "Port!" you cry. "No, your port!" She strikes, and the boom comes across and rings your skull like eight bells. You wake marooned on the far path, with one biscuit, and the ground going up and down.
~ suffer("confused")
-> END

=== p877 ===
> You flip the spare cutlass up with your toe, and salute. "Oh, you beauty," breathes the captain. Up the ladder you go, blades ringing, over the hen coop and along the rail, until she has you at the tip of the bowsprit with the moon behind you.
-> by_rank("best", -> p880, -> p881, -> p882)

=== p878 ===
> TO WRITE.
-> by_rank("second", -> p880, -> p881, -> p882)

=== p879 ===
> You snatch a cutlass and strike an attitude. "Now?" screams the captain. "With my ship in this state?" She comes at you with the speaking trumpet still in her other hand, and in six strokes has hacked you out to the tip of the bowsprit.
-> by_rank("folly", -> p880, -> p881, -> p882)

=== p880 ===
> You step backwards off the end, swing under by the figurehead's hair, and come up behind her in time to borrow her hat. She laughs until she has to be thumped. You go ashore still wearing it, to a salute of five guns.
~ earn("dashing")
-> END

=== p881 ===
> You lock hilts, and call her a duckpond ferrywoman with weevils in her wig. She calls you something that takes the varnish off the rail. Honour being satisfied, there is rum, and a ladder.
~ safe()
-> END

=== p882 ===
> She cuts your belt, your laces and your parting, and has you keelhauled. The keel is lying in holly. You are let down on the far side holding up your breeches, with part of a nest behind your ear.
~ suffer("dishevelled")
-> END

=== p883 ===
> The captain runs it under her nose and shuts her eyes. "Hemp," she whispers. "We've been rigged with honeysuckle since I was cabin girl." They reeve it to the main yard, and the ship leaps like a porpoise, and you are landed a mile on with the whole crew singing.
~ safe()
-> END
