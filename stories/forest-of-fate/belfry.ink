INCLUDE rules.ink
-> p115

=== p115 ===
> The valley is full of water, and a village is under it with its lamps still lit. The only way over is along the roofs, past the bell tower. The bell tolls, and the whole lake rises by the height of a stair. Many of the people down there are dressed for travelling.
The drowned ring for evensong, and the water comes up to the service. They mean no harm. They would just like a fuller church.
{ side:
- north:
    > The strokes come in an odd, lilting order, which you could surely learn. One long tithe barn runs out past the tower, tiled in stone and three stairs clear of the water. Above it the bell wheel turns, and sticks, and turns.
    Speed is best: the footing is perfect, and will not last. Force can work: the wheel can be reached from the barn, and held. The lilt tempts wits, but it takes a dozen strokes to learn and the barn will be under in three.
    Ranger notices: Those tiles are dry, and broad as a road. A deer crossed them tonight, flat out, and its tracks go on.
    Warrior notices: The bell wheel catches at the top of each swing. A shoulder under it, just then, might keep it there.
    Bard notices: That tune takes a dozen strokes to come round. The barn has not got a dozen.
- east:
    > Here the ridges stand high. They are old thatch, furred with slime, and they sag between the rafters. Something pale is pacing you under the eaves, looking up. The church wall is ringed with tidemarks, some very low.
    Care is best: there is no hurry on this side, only a bad floor. Wits can work: the tidemarks are a rough record of the ebbs. The pale thing tempts speed, but nobody can run on slimed thatch.
    Thief notices: You know roofs. The rafters under that thatch are sound, a forearm apart, and could be found by hand.
    Sorcerer notices: The tidemarks repeat in sevens, where the weed has not hidden them. The lowest is level with the street.
    Shaman notices: The pale thing is the sexton. He does not chase people. He waits underneath for the ones who run.
- south:
    > A fine dry ridge leads out to the tower, and the bell has only just struck. Beyond, there are chimney tops, and ripples. A rope trails from one window into the lake, twitching, and a bubble comes up with a giggle in it.
    Force is best: children are ringing, and whoever holds the rope still can let the water drain. Speed can work: the chimneys will do for stepping stones until the next stroke. The dry ridge tempts care, but the rest will not wait.
    Warrior notices: There is no weight on that rope. Whoever is pulling it would come up to your belt.
    Ranger notices: The chimneys are a long stride apart, all the way over. The next stroke but one will cover them.
    Thief notices: Someone crept out along that ridge, testing every slate. The handprints stop at the waterline.
- west:
    > Three strokes, and the water climbs; two, and it sinks; then four, then two. A board from the ringers' loft has floated ashore with most of its chalk still on. The ridges are slate, never quite covered, and a hand wide.
    Wits is best: the peal is a pattern, and the board shows when the long ebb comes. Care can work: the ridges stay just clear, for someone who can stand through each rise. The ebbs tempt speed, but the roofs are a maze.
    Sorcerer notices: The chalk is tonight's peal, written out. Near the end there is a long row of nothing but ebbs.
    Shaman notices: Stonecrop is growing along the very top of those ridges. The water has never once been over it.
    Bard notices: The short rests sound long enough to run in. They are there to bring people in on the wrong beat.
}
Warrior notices: You have counted the swords on the lake bed. Better fighters than you came this way, and are in the choir.
Ranger notices: Hundreds of boots have gone down to this shore. You doubt that one pair in three came up the other.
Thief notices: The clapper is bare iron, and within a swimmer's reach. Anything thick and woollen would silence it.
Shaman notices: They are not angry. They are dreadfully tired, and the bell will not let them go to bed.
Sorcerer notices: The water obeys the sound, not the bell. Where no sound came, it would have no reason to rise.
Bard notices: That bell weighs a ton, by the note. Without its rope or its wheel, nobody living could hold it.
{
- written("patron"):
    > The heron is here, off duty. "For a patron," she says, and wades out to stand by the worst of the roofs. One leg would do as a handrail.
    ~ one_easier("care")
- written("barred"):
    > The heron has been here, complaining of you, and the drowned are eager to meet a sinner. They have tallowed the bell, rope, wheel and all, against your grip.
    ~ one_harder("force")
}
{
- written("housewarming"):
    > The river who asked you to her housewarming has sent for some of her old water. The lake is slow to answer each stroke, and a runner would gain by it.
    ~ one_easier("speed")
- written("spillage"):
    > One of the river's swans has washed down here with all that she spilled. Far below, children are pointing up at its feet.
}
{ quest == "wyrm":
    > On the handcart, Great Margery hums in answer. Every face under the water turns. They have always wanted a second bell.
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
> You go along the slates heel to toe, and stand quite still each time the lake comes up to wet your soles. On the last house the ridge has fallen in, leaving one beam. Below it a family is at table, their hair drifting, and the youngest is laying another place.
-> by_rank("second", -> p119, -> p120, -> p121)

=== p118 ===
> You take it slowly, and the bell does not. By the last house the water is round your knees, and there is one beam left to stand on, somewhere under it. Below your boots a family looks up from its supper, and someone draws out a chair.
-> by_rank("poor", -> p119, -> p120, -> p121)

=== p119 ===
> You cross without so much as a ripple to bend their candle. The mother nods to you, as one does to a neighbour who has shut the gate, and sends a child to have the bell stopped. A great quiet goes with you up the bank.
~ earn("focused")
~ write_down("lull")
-> END

=== p120 ===
> You knock one nail loose, and watch it turn over and over all the way down to the butter dish. While they are looking at that, you reach the shore. The ringers give you up, and the bell falls quiet.
~ safe()
~ write_down("lull")
-> END

=== p121 ===
> The beam rolls. They are very hospitable, and it takes you until the end of grace to get your sleeve out of the grandmother's hand. She says that they will keep you a pew. You cough up lake for an hour, and no ordinary danger seems worth much attention.
~ suffer("reckless")
~ write_down("pew")
-> END

=== p122 ===
> You brace a foot on the sill and take the rope in both fists. It twitches like a line with perch on it, and stops, and the lake begins to drain. Then, far down, the children go and fetch the blacksmith.
-> by_rank("best", -> p125, -> p126, -> p127)

=== p123 ===
> You climb from the barn to the louvres, wait for the wheel to stick, and get your shoulder under it. The bell hangs mouth upward, silent. The lake begins to drain. Then the rope draws tight, and far down, the ringers stand aside for the blacksmith.
-> by_rank("second", -> p125, -> p126, -> p127)

=== p124 ===
> There is no rope to be had on this side, so you swim to the tower, climb it, and throw your arms round the bell itself. It weighs as much as a loaded cart. Far down, the blacksmith spits on his hands.
-> by_rank("folly", -> p125, -> p126, -> p127)

=== p125 ===
> He pulls, and you hold, and the tower groans between you. At last there come two light tugs, the way a smith taps the anvil when the work is good. He rings no more tonight. You walk over the dripping roofs with your arms singing.
~ earn("mighty")
~ write_down("lull")
-> END

=== p126 ===
> You hold him to one cracked half-note, and the bell has no voice left for another. It brings the water up by only half a stair, and that leaves you just enough roof.
~ safe()
~ write_down("lull")
-> END

=== p127 ===
> You go up with the bell, and you come down with it, against the stonework. He rings the full quarter before you think of letting go. The flood washes you ashore with both shoulders wrenched, and in your fist is a ticket for a pew.
~ suffer("weakened")
~ write_down("pew")
-> END

=== p128 ===
> You run, and the stone tiles ring under you. One stroke, and the eaves go. Two, and you are on a ribbon with the stars on both sides. The barn ends a long jump short of the bank, and behind you the bell draws breath.
-> by_rank("best", -> p131, -> p132, -> p133)

=== p129 ===
> You pelt along the dry ridge, swing round the tower, and take to the chimneys, one foot to each. They are warm. A stroke falls, and the last few are only rings on the water. The bank is a long jump from the end one, and the bell is on its way back.
-> by_rank("second", -> p131, -> p132, -> p133)

=== p130 ===
> You run, but these roofs were not laid out for it. You lose a stroke climbing out of a gutter and another going back round a chimney. The last gable is well short of the bank, and the bell is on its way down.
-> by_rank("folly", -> p131, -> p132, -> p133)

=== p131 ===
> You are in the air when it strikes, and the note itself seems to get under you and shove. You land among the primroses, still running, and see no reason to stop. Behind you the ringers lose heart, and the bell falls quiet.
~ earn("energetic")
~ write_down("lull")
-> END

=== p132 ===
> You land with your chest on the grass and your legs in the parish. Something takes off one of your boots, thinks better of it, and puts it back. It has chalked the number of a pew on the sole.
~ safe()
~ write_down("pew")
-> END

=== p133 ===
> The bank moves away while you are jumping at it. You sink past a weathercock, an inn sign and a long row of upturned faces, all singing, and are shown to a pew. You last two verses without air. When you crawl out, the hymn has got into your legs, and it is a slow one.
~ suffer("sluggish")
~ write_down("pew")
-> END

=== p134 ===
> You fill in the smeared chalk with a wet finger. If you are right, there comes a place in the peal where every stroke is an ebb. You wait for it, and walk down the emptying high street, counting aloud.
-> by_rank("best", -> p137, -> p138, -> p139)

=== p135 ===
> You read the tidemarks from the top down, and guess at the ones under the weed. Every seventh ebb should go right to the cobbles. You wait out six, with the pale thing waiting too, and climb down into the streaming high street, counting aloud.
-> by_rank("second", -> p137, -> p138, -> p139)

=== p136 ===
> You listen for a pattern, and on this side the echoes are kind enough to supply one. The water does dip for a moment, more or less when you said. You climb down into the high street, counting aloud.
-> by_rank("poor", -> p137, -> p138, -> p139)

=== p137 ===
> You have the peal so well by now that you can spare eleven strokes for the chandler's, where the door is open. You leave a coin for a coil of rope, and are up the far steps as the lake closes behind you. The peal comes round at last, and the bell stops.
~ find("rope")
~ write_down("lull")
-> END

=== p138 ===
> You are out by one. Luckily it is the right one, and the water only slams shut on your shadow's heels. They count that as attendance, and put you down for a pew.
~ safe()
~ write_down("pew")
-> END

=== p139 ===
> At the market cross a voice beside your ear starts counting too, from a different number. The lake comes back down every lane at once, and sweeps you through the church, where your name is already on a pew. You are found in an alder, bleeding from the ears, saying, "Nineteen, nineteen."
~ suffer("confused")
~ write_down("pew")
-> END

=== p140 ===
> You swim out and bind the clapper in good thick wool. The next stroke is no louder than a heartbeat. One by one the lamps go out below, as the village, after all these years, oversleeps.
~ safe()
~ write_down("lull")
-> END

=== epitaph ===
> Within sight of the drowned belfry, the water had its way with {fallen}. There is a lamp down there now, in a house that used to be dark.
-> END

=== afterword ===
{
- written("housewarming") and written("lull"):
    > With the bell quiet and the river drawing off her water, the belfry stood dry by spring. Jackdaws have it now, and primroses are coming up in the aisle.
- written("patron") and written("pew"):
    > The heron told the drowned that you were her passengers, and spoken for. She sits in your pew herself, with her head above the lake.
- written("barred") and written("pew"):
    > On the heron's information, the drowned pray for you by name every evening. It takes some time, and the lake has never been so high.
- written("patron"):
    > The heron liked the look of the drowned belfry, and has opened a second ferry there. Hardly anyone joins the congregation now, unless they mention her knees.
- written("barred"):
    > The heron stayed on at the drowned belfry to finish complaining of you. It is the first sermon they have had in a hundred years, and some have asked to be buried.
- written("housewarming"):
    > The river asked the whole drowned village to her housewarming. They went in a body, carrying their lamps, and for one night the belfry stood over an empty lake.
- written("spillage"):
    > The river's lost swan nested in the drowned belfry. The children will not have the bell rung until the eggs are hatched.
}
-> END
