INCLUDE rules.ink
-> p98

=== p98 ===
> The valley is full of water, and a village is under it with its lamps still lit. The only way over is along the roof ridges, past the bell tower. The bell tolls, though no one is up there, and the whole lake rises by the height of a stair.
The drowned ring for evensong, and the water comes up to the service. They mean no harm. They would just like a fuller church.
{ side:
- north:
    > The strokes come in an odd, lilting order, which you could surely learn if you heard a dozen. The roofs on this side are one long tithe barn, tiled in stone and broad as a road. It stands three stairs clear of the water.
    Speed suits: the footing is perfect. The lilt is a lure for wits, but it takes a dozen strokes to learn and the barn will be under in three.
- east:
    > Here the ridges stand high, with an hour to spare. They are old thatch, furred with slime, and they sag between the rafters. Under the nearest one something pale is pacing you, looking up.
    Care suits: there is no hurry on this side, only a bad floor. The pale thing is a lure for speed, but nobody can run on slimed thatch.
- south:
    > A fine dry ridge leads straight out to the tower, and the bell has only just struck. Beyond the tower there are weathercocks, and ripples. A rope trails from one window into the lake, twitching, and a bubble comes up with a giggle in it.
    Force suits: children are ringing, and whoever holds the rope still can let the water drain. The dry ridge is a lure for speed, but past the tower the roofs are already under.
- west:
    > From here it is not so simple. Three strokes, and the water climbs; two, and it sinks; then four, then two. A board from the ringers' loft has floated to the bank, with most of its chalk still on.
    Wits suits: the peal is a pattern, and the board shows when the long ebb comes.
}
+ [Feel your way over the roofs # skill: care]
    { side == east: -> p99 | -> p100 }
+ [Stop the bell # skill: force]
    { side == south: -> p104 | -> p105 }
+ [Beat the water across # skill: speed]
    { side == north: -> p109 | -> p110 }
+ [Pick your moment # skill: wits]
    { side == west: -> p114 | -> p115 }
+ [Muffle the clapper # item: cloak]
    -> p119

=== p99 ===
> You go on hands and knees, finding each rafter before you trust it. On the last house the ridge has fallen in, leaving one beam. Through the hole you can see a family at table, their hair drifting, and a place laid for you.
-> by_rank("apt", -> p101, -> p102, -> p103)

=== p100 ===
> You take it slowly, and the bell does not. By the last house the water is round your knees, and there is one beam left to stand on, somewhere under it. Below your boots a family looks up from its supper, and someone draws out a chair.
-> by_rank("amiss", -> p101, -> p102, -> p103)

=== p101 ===
> You cross without so much as a ripple to bend their candle. The mother nods to you, as one does to a neighbour who has shut the gate. A great quiet goes with you up the bank.
~ earn("focused")
-> END

=== p102 ===
> You knock one straw loose, and watch it turn over and over all the way down to the butter dish. While they are looking at that, you reach the shore.
~ safe()
-> END

=== p103 ===
> The beam rolls. They are very hospitable, and it takes you until the end of grace to get your sleeve out of the grandmother's hand. After that, no ordinary danger seems worth much attention.
~ suffer("reckless")
-> END

=== p104 ===
> You brace a foot on the sill and take the rope in both fists. It twitches like a line with perch on it, and stops, and the lake begins to drain. Then, far down, the children go and fetch the blacksmith.
-> by_rank("demanding", -> p106, -> p107, -> p108)

=== p105 ===
> There is no rope to be had on this side, so you swim to the tower, climb it, and throw your arms round the bell itself. It weighs as much as a loaded cart. Far down, a large man spits on his hands.
-> by_rank("deadly", -> p106, -> p107, -> p108)

=== p106 ===
> He pulls, and you hold, and the tower groans between you. At last there come two light tugs, the way a smith taps the anvil when the work is good. You walk over on dry slates with your arms singing.
~ earn("mighty")
-> END

=== p107 ===
> You hold him to one cracked half-note. It brings the water up by only half a stair, and that leaves you just enough roof.
~ safe()
-> END

=== p108 ===
> You go up with the bell, and you come down with it. He rings the full quarter before you think of letting go, and the flood washes you ashore with arms like wet string.
~ suffer("weakened")
-> END

=== p109 ===
> You run, and the stone tiles ring under you. One stroke, and the eaves go. Two, and you are on a ribbon with the stars on both sides. The barn ends a long jump short of the bank, and behind you the bell draws breath.
-> by_rank("apt", -> p111, -> p112, -> p113)

=== p110 ===
> You run, but these roofs were not laid out for it. You lose a stroke climbing out of a gutter and another going back round a chimney. The last gable is well short of the bank, and the bell is on its way down.
-> by_rank("deadly", -> p111, -> p112, -> p113)

=== p111 ===
> You are in the air when it strikes, and the note itself seems to get under you and shove. You land among the primroses, still running, and see no reason to stop.
~ earn("energetic")
-> END

=== p112 ===
> You land with your chest on the grass and your legs in the parish. Something takes off one of your boots, thinks better of it, and puts it back.
~ safe()
-> END

=== p113 ===
> The bank moves away while you are jumping at it. You sink past a weathercock, an inn sign and a long row of upturned faces, all singing. When you crawl out, the hymn has got into your legs, and it is a slow one.
~ suffer("sluggish")
-> END

=== p114 ===
> You fill in the smeared chalk with a wet finger. If you are right, there comes a place in the peal where every stroke is an ebb. You wait for it, and walk down the emptying high street, counting aloud.
-> by_rank("apt", -> p116, -> p117, -> p118)

=== p115 ===
> You listen for a pattern, and on this side the echoes are kind enough to supply one. The water does dip for a moment, more or less when you said. You climb down into the high street, counting aloud.
-> by_rank("amiss", -> p116, -> p117, -> p118)

=== p116 ===
> You know the peal so well by now that you can spare eleven strokes for the chandler's, where the door is open. You leave a coin on the counter, and are up the far steps as the lake closes behind you.
~ find("rope")
-> END

=== p117 ===
> You are out by one. Luckily it is the right one, and the water only slams shut on your shadow's heels.
~ safe()
-> END

=== p118 ===
> At the market cross a voice beside your ear starts counting too, from a different number. The lake comes back down every lane at once. You are found in an alder, saying, "Nineteen, nineteen."
~ suffer("confused")
-> END

=== p119 ===
> You swim out and bind the clapper in good thick wool. The next stroke is no louder than a heartbeat. One by one the lamps go out below, as the village, after all these years, oversleeps.
~ safe()
-> END
