INCLUDE rules.ink
-> p37

=== p37 ===
> An oak is walking in the sunken lane, fast asleep, and it fills the way from bank to bank. The birds in it have not woken. From one low bough hangs a child's swing, grey with age, and the tree carries that bough a little higher than the rest, to keep it out of the wet.
A girl called Linnet grew up and moved away, as they do. Awake, the oak understands this. Read everything just above a whisper.
{ side:
- north:
    > It halts at every gatepost and lowers the swing, long enough for anyone to slip by, though its roots never leave off kneading. Half a little house is cut in the seat. A doorstep in the nettles is scratched too.
    Wits suits: it is looking for her door, and the two carvings show which one it was. The halts are a lure for care, but the roots never keep still.
- east:
    > It sleeps soundly here, and the bare clay would hush the slowest, softest tread. At each stride the roots lift all together, and moonlight shows beyond. In its track lies a milk pail, as thin as a leaf.
    Speed suits: there is a clear run underneath, one breath long. The quiet clay is a lure for care, but the pail shows what becomes of anything that lingers.
- south:
    > It has come to a stand, leaning so far that one shoulder might steer it. Its roots lie in mossy loops as high as your waist. A beetle crosses one dry leaf, and far up in the crown a twig shivers.
    Care suits: there is room and time to get through in silence. The lean is a lure for force, but a sleeper that feels a beetle will not bear shoving.
- west:
    > On this side a woodpecker works on it unnoticed. It has walked into a fallen elm, and there it treads and treads. An arm's length to the left the bank has slipped, and you can smell meadow grass.
    Force suits: nothing will wake it, and one good shove would turn it into the meadow.
}
+ [Steal through the roots # skill: care]
    { side == south: -> p38 }
    { side == north: -> p39 | -> p40 }
+ [Turn it gently aside # skill: force]
    { side == west: -> p44 }
    { side == east: -> p45 | -> p46 }
+ [Go under between two steps # skill: speed]
    { side == east: -> p50 }
    { side == west: -> p51 | -> p52 }
+ [Learn what it is dreaming of # skill: wits]
    { side == north: -> p56 }
    { side == south: -> p57 | -> p58 }
+ [Play it a lullaby # item: flute]
    -> p62

=== p38 ===
> You carry your boots, and put each foot where the moss is deepest. The roots breathe on either side of you. You are almost through when the bough dips, and the swing comes drifting towards your face on its one rusty ring.
-> by_rank("best", -> p41, -> p42, -> p43)

=== p39 ===
> TO WRITE.
-> by_rank("second", -> p41, -> p42, -> p43)

=== p40 ===
> You go in softly among the roots, but they will not keep still for you. They knead and shift, and crowd you at last against the trunk. There the swing comes drifting towards your face, and its rusty ring begins to creak.
-> by_rank("poor", -> p41, -> p42, -> p43)

=== p41 ===
> You meet the seat with open palms and travel with it, slower and slower, until it hangs at rest. There is a wren asleep on it. You can count every bar on her wing, and she is still asleep when you look back from the lane.
~ earn("focused")
-> END

=== p42 ===
> It creaks once. All the leaves lift, listening. "Only me," you whisper, and after a moment they lie down again and let you by.
~ safe()
-> END

=== p43 ===
> The seat knocks against your brow, and the oak feels someone there. It gathers you in, so gladly that a rib cracks. You tear loose and run, wild as a child let out of school, straight through the thorns.
~ suffer("reckless")
-> END

=== p44 ===
> You set your back against the bark, as you would to move a drowsy horse. One root feels its way round the elm and finds grass. Then the oak sighs, and trusts you, and leans on you with all its weight.
-> by_rank("best", -> p47, -> p48, -> p49)

=== p45 ===
> TO WRITE.
-> by_rank("second", -> p47, -> p48, -> p49)

=== p46 ===
> There is nowhere here for it to go but up the bank. You put your back to the bark and push it that way, and it gropes at the slope and cannot find a footing. Slowly, with every nest tilting, it leans its whole weight on you.
-> by_rank("folly", -> p47, -> p48, -> p49)

=== p47 ===
> You bear it. Step by step you walk three centuries of summers out of the lane, and ease them upright in the long grass. Not one egg has rolled.
~ earn("mighty")
-> END

=== p48 ===
> You sink to the shins, but you hold until a root comes down to take the load. It leaves a gap by the bank just as wide as you are. A few acorns patter after you.
~ safe()
-> END

=== p49 ===
> Your knees fold. It presses you into the lane as softly as a flower into a book, and passes over. When you can get up, your own boots are almost too heavy for you.
~ suffer("weakened")
-> END

=== p50 ===
> You breathe with it until you have the measure of its stride. The roots rise, and you run in under a roof of hanging earth, with crumbs of it falling warm on your neck. Ahead of you the strip of moonlight starts to close.
-> by_rank("best", -> p53, -> p54, -> p55)

=== p51 ===
> TO WRITE.
-> by_rank("second", -> p53, -> p54, -> p55)

=== p52 ===
> Here the roots never leave the ground together. One of them lifts, and you throw yourself under, into a tangle that catches at both ankles. Overhead the tree begins to settle, and the moonlight narrows.
-> by_rank("folly", -> p53, -> p54, -> p55)

=== p53 ===
> You come out with a moment to spare, and spend it giving the swing a push. Behind you the whole tree rustles, low and delighted. The lane is all downhill from there, and you take it at a skip.
~ earn("energetic")
-> END

=== p54 ===
> You slide the last yard on your side. The roots come down on the tips of your hair and draw through it, once, like a hand at bedtime.
~ safe()
-> END

=== p55 ===
> It comes down across your legs, and tucks the earth in round you. You lie there, bruised to the bone, until the next step. Some of its sleep has soaked into you, and you carry it away like wet wool.
~ suffer("sluggish")
-> END

=== p56 ===
> You part the nettles, and the two halves of the little house agree. This was her door. You tap on the step and the oak comes, and lowers the swing to the height of a child, and waits for something that you must guess.
-> by_rank("best", -> p59, -> p60, -> p61)

=== p57 ===
> TO WRITE.
-> by_rank("second", -> p59, -> p60, -> p61)

=== p58 ===
> You have only the swing to go by, so you guess at a child, and a garden, and a day when nobody came out. You murmur as much. The oak turns towards your voice, lowers the seat, and waits for something more.
-> by_rank("poor", -> p59, -> p60, -> p61)

=== p59 ===
> It is dusk in the dream, and somebody has to call her. "Time to come in," you say. "Say goodnight to the tree." The roots sink deep into the bank, and the bough lets go at last, and lays the long rope of the swing in your arms.
~ find("rope")
-> END

=== p60 ===
> You think of what a child might weigh, and set a stone of that size on the seat. The bough takes it up. The oak moves over to make room for the swinging, and you go quietly by.
~ safe()
-> END

=== p61 ===
> You sit on the swing yourself. You are far too heavy, and all at once the tree knows how many years it has been. It flinches, and flings you down the lane, and you wake unsure how old you are or whose mother is calling.
~ suffer("confused")
-> END

=== p62 ===
> You play the one that everybody's mother knew. The oak steps up out of the lane, puts down its roots, and is still. One twig has closed round the end of the flute, the way a baby takes a finger, and you have not the heart to pull.
~ safe()
-> END
