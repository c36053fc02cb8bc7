INCLUDE rules.ink
-> p115

=== p115 ===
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
    { side == east: -> p116 }
    { side == west: -> p117 | -> p118 }
+ [Stop the bell # skill: force]
    { side == south: -> p122 }
    { side == north: -> p123 | -> p124 }
+ [Beat the water across # skill: speed]
    { side == north: -> p128 }
    { side == south: -> p129 | -> p130 }
+ [Pick your moment # skill: wits]
    { side == west: -> p134 }
    { side == east: -> p135 | -> p136 }
+ [Muffle the clapper # item: cloak]
    -> p140

=== p116 ===
> You go on hands and knees, finding each rafter before you trust it. On the last house the ridge has fallen in, leaving one beam. Through the hole you can see a family at table, their hair drifting, and a place laid for you.
-> by_rank("best", -> p119, -> p120, -> p121)

=== p117 ===
> TO WRITE.
-> by_rank("second", -> p119, -> p120, -> p121)

=== p118 ===
> You take it slowly, and the bell does not. By the last house the water is round your knees, and there is one beam left to stand on, somewhere under it. Below your boots a family looks up from its supper, and someone draws out a chair.
-> by_rank("poor", -> p119, -> p120, -> p121)

=== p119 ===
> You cross without so much as a ripple to bend their candle. The mother nods to you, as one does to a neighbour who has shut the gate. A great quiet goes with you up the bank.
~ earn("focused")
-> END

=== p120 ===
> You knock one straw loose, and watch it turn over and over all the way down to the butter dish. While they are looking at that, you reach the shore.
~ safe()
-> END

=== p121 ===
> The beam rolls. They are very hospitable, and it takes you until the end of grace to get your sleeve out of the grandmother's hand. After that, no ordinary danger seems worth much attention.
~ suffer("reckless")
-> END

=== p122 ===
> You brace a foot on the sill and take the rope in both fists. It twitches like a line with perch on it, and stops, and the lake begins to drain. Then, far down, the children go and fetch the blacksmith.
-> by_rank("best", -> p125, -> p126, -> p127)

=== p123 ===
> TO WRITE.
-> by_rank("second", -> p125, -> p126, -> p127)

=== p124 ===
> There is no rope to be had on this side, so you swim to the tower, climb it, and throw your arms round the bell itself. It weighs as much as a loaded cart. Far down, a large man spits on his hands.
-> by_rank("folly", -> p125, -> p126, -> p127)

=== p125 ===
> He pulls, and you hold, and the tower groans between you. At last there come two light tugs, the way a smith taps the anvil when the work is good. You walk over on dry slates with your arms singing.
~ earn("mighty")
-> END

=== p126 ===
> You hold him to one cracked half-note. It brings the water up by only half a stair, and that leaves you just enough roof.
~ safe()
-> END

=== p127 ===
> You go up with the bell, and you come down with it. He rings the full quarter before you think of letting go, and the flood washes you ashore with arms like wet string.
~ suffer("weakened")
-> END

=== p128 ===
> You run, and the stone tiles ring under you. One stroke, and the eaves go. Two, and you are on a ribbon with the stars on both sides. The barn ends a long jump short of the bank, and behind you the bell draws breath.
-> by_rank("best", -> p131, -> p132, -> p133)

=== p129 ===
> TO WRITE.
-> by_rank("second", -> p131, -> p132, -> p133)

=== p130 ===
> You run, but these roofs were not laid out for it. You lose a stroke climbing out of a gutter and another going back round a chimney. The last gable is well short of the bank, and the bell is on its way down.
-> by_rank("folly", -> p131, -> p132, -> p133)

=== p131 ===
> You are in the air when it strikes, and the note itself seems to get under you and shove. You land among the primroses, still running, and see no reason to stop.
~ earn("energetic")
-> END

=== p132 ===
> You land with your chest on the grass and your legs in the parish. Something takes off one of your boots, thinks better of it, and puts it back.
~ safe()
-> END

=== p133 ===
> The bank moves away while you are jumping at it. You sink past a weathercock, an inn sign and a long row of upturned faces, all singing. When you crawl out, the hymn has got into your legs, and it is a slow one.
~ suffer("sluggish")
-> END

=== p134 ===
> You fill in the smeared chalk with a wet finger. If you are right, there comes a place in the peal where every stroke is an ebb. You wait for it, and walk down the emptying high street, counting aloud.
-> by_rank("best", -> p137, -> p138, -> p139)

=== p135 ===
> TO WRITE.
-> by_rank("second", -> p137, -> p138, -> p139)

=== p136 ===
> You listen for a pattern, and on this side the echoes are kind enough to supply one. The water does dip for a moment, more or less when you said. You climb down into the high street, counting aloud.
-> by_rank("poor", -> p137, -> p138, -> p139)

=== p137 ===
> You know the peal so well by now that you can spare eleven strokes for the chandler's, where the door is open. You leave a coin on the counter, and are up the far steps as the lake closes behind you.
~ find("rope")
-> END

=== p138 ===
> You are out by one. Luckily it is the right one, and the water only slams shut on your shadow's heels.
~ safe()
-> END

=== p139 ===
> At the market cross a voice beside your ear starts counting too, from a different number. The lake comes back down every lane at once. You are found in an alder, saying, "Nineteen, nineteen."
~ suffer("confused")
-> END

=== p140 ===
> You swim out and bind the clapper in good thick wool. The next stroke is no louder than a heartbeat. One by one the lamps go out below, as the village, after all these years, oversleeps.
~ safe()
-> END
