INCLUDE rules.ink
-> p37

=== p37 ===
> An oak is walking in the sunken lane, fast asleep, and it fills the way from bank to bank. It means no harm, and it has trodden on a cart. From one low bough hangs a child's swing, grey with age, which it carries a little high, to keep it out of the wet.
A girl called Linnet grew up and moved away, as they do. Asleep, the oak does not know it; woken, it will go looking for her. Read everything just above a whisper.
{ side:
- north:
    > It halts at every gatepost, rears up on its roots, and holds out the swing. Nobody comes, and it goes on to the next. There were cottages along here once. Each halt seems long enough for anyone to slip by.
    Wits is best: it is looking for her door, and two carvings show which one it was. Speed can work: it rears at each halt, though not for long. The halts tempt care, but the roots never leave off kneading.
    Sorcerer notices: Half a little house is cut in the seat of the swing. The other half is scratched on a doorstep in the nettles.
    Ranger notices: When it rears at a gatepost, there is moonlight right through underneath. A stoat just made it.
    Thief notices: Even when it halts, the small roots go on kneading. There is nowhere that a foot could rest.
- east:
    > The bare clay here would hush the slowest, softest tread. The oak is striding out, and at each stride it sways up on to one root, hangs there, and comes down. Something that may have been a milk pail lies in its track.
    Speed is best: there is a clear run underneath, one breath long. Force can work: on one root it can be swung round towards a cart gap. The quiet clay tempts care, but the pail shows what becomes of anything that lingers.
    Bard notices: It keeps strict time, slow as a cradle song. Every stride leaves one whole bar of open lane beneath it.
    Warrior notices: Up on one root it has no stance at all, and there is a cart gap in the bank beside it.
    Shaman notices: A hedgehog set out across that clay, softly, a step at a time. Its ghost is still very surprised.
- south:
    > It has come to a stand, leaning so far that one shoulder might steer it. Its roots lie in mossy loops as high as your waist. There is no wind, yet the leaves are muttering, and they stop when a beetle crosses the lane.
    Care is best: there is room and time to get through in silence. Wits can work: it talks in its sleep, and the scraps can be pieced together. The lean tempts force, but a sleeper that hears a beetle will not bear shoving.
    Thief notices: The moss runs unbroken through those loops, as deep as a stair carpet, and not one root is moving.
    Shaman notices: The leaves are talking in their sleep. You catch "higher", and "again", and something about supper.
    Warrior notices: It leans towards you, and the bank behind it is sheer. Whoever shifts that weight will be under it.
- west:
    > It has walked into a fallen elm, and there it treads and treads, getting nowhere, with gaps opening and shutting among its roots. A woodpecker works on it unnoticed. From somewhere you can smell meadow grass.
    Force is best: it will hardly feel a shove, and one would turn it into the meadow. Care can work: the roots come down in the same places every time. The gaps tempt speed, but none goes right through.
    Sorcerer notices: All that weight is pushing just off true. An arm's length to the left the bank has slipped, and there is open meadow.
    Ranger notices: Each root comes down in its own old print. Between the prints there are primroses, and not one is bruised.
    Bard notices: The roots rise one after another, never together. Every gap has shut before the next one opens.
}
Warrior notices: That cart had iron axles. Try to turn this tree where there is nowhere for it to go, and you will match them.
Ranger notices: Three hares have tried bolting under it tonight. You can find the tracks of one coming out.
Thief notices: The swing hangs from one rusty ring, and it will creak. The rope is as sound as the day it was tied.
Shaman notices: There is no anger in it anywhere. It is waiting for someone, and it would hurt you only by being glad.
Sorcerer notices: No spell is moving it. It is only dreaming, and it would be kinder, and safer, not to let it find out.
Bard notices: Its boughs creak the first line of a lullaby, over and over. Anyone with a flute could give it the second.
{
- written("offcut"):
    > The offcut of moonlight from the sawmill shines through your pack. Held low, it shows every dry twig among the roots, and where to tread instead.
    ~ one_easier("care")
- written("whetted"):
    > Far behind you, the sawmill is screaming for more of what you gave it. The oak hears that in its sleep, and stiffens against any hand on its bark.
    ~ one_harder("force")
}
{
- written("banked"):
    > You left Edda's fire asleep, but its smoke is in your clothes. The oak smells a chimney, and suppertime, and holds the swing out a little further.
- written("cinder"):
    > The cinder from Edda's mound drifts up the lane. "Push me," it calls, in a child's voice, and every root starts to fidget. It will be harder to time a dash.
    ~ one_harder("speed")
}
{ quest == "surveyor":
    > A twig feels its way into your coat and turns Maud's letter over. It is from somebody else who went away. The twig tucks it back in.
}
+ [Steal through the roots # skill: care]
    { side == south: -> p38 }
    { side == west: -> p39 | -> p40 }
+ [Turn it gently aside # skill: force]
    { side == west: -> p44 }
    { side == east: -> p45 | -> p46 }
+ [Go under between two steps # skill: speed]
    { side == east: -> p50 }
    { side == north: -> p51 | -> p52 }
+ [Learn what it is dreaming of # skill: wits]
    { side == north: -> p56 }
    { side == south: -> p57 | -> p58 }
+ [Play it a lullaby # item: flute]
    -> p62

=== p38 ===
> You carry your boots, and put each foot where the moss is deepest. The roots breathe on either side of you. You are almost through when the bough dips, and the swing comes drifting towards your face on its one rusty ring.
-> by_rank("best", -> p41, -> p42, -> p43)

=== p39 ===
> You watch where each root comes down, and step between the places, from one primrose to the next. It takes forty treads to reach the elm. You have a leg over it when the bough dips, and the swing comes drifting towards your face on its one rusty ring.
-> by_rank("second", -> p41, -> p42, -> p43)

=== p40 ===
> You go in softly among the roots, but they will not keep still for you. They knead and shift, and crowd you at last against the trunk. There the swing comes drifting towards your face, and its rusty ring begins to creak.
-> by_rank("poor", -> p41, -> p42, -> p43)

=== p41 ===
> You meet the seat with open palms and travel with it, slower and slower, until it hangs at rest. There is a wren asleep on it. You can count every bar on her wing, and she is still asleep when you look back from the lane. There is an acorn in your cuff.
~ earn("focused")
~ write_down("acorn")
-> END

=== p42 ===
> It creaks once. All the leaves lift, listening. "Only me," you whisper, and after a moment they lie down again and let you by. One twig slips an acorn into your pocket, for later.
~ safe()
~ write_down("acorn")
-> END

=== p43 ===
> The seat knocks against your brow, and the oak feels someone there. "Linnet," it creaks, and gathers you in, so gladly that a rib cracks. Then it wakes, and sees. You tear loose and run, wild as a child let out of school, straight through the thorns.
~ suffer("reckless")
~ write_down("linnet")
-> END

=== p44 ===
> You set your back against the bark, as you would to move a drowsy horse. One root feels its way round the elm and finds grass. Then the oak sighs, and trusts you, and leans on you with all its weight.
-> by_rank("best", -> p47, -> p48, -> p49)

=== p45 ===
> You wait until it is up on one root, and put your shoulder to the bark. The whole tree comes round like a gate, until it faces the cart gap. But now it has missed its step, and it feels about for something to lean on, and finds you.
-> by_rank("second", -> p47, -> p48, -> p49)

=== p46 ===
> There is nowhere here for it to go but up the bank. You put your back to the bark and push it that way, and it gropes at the slope and cannot find a footing. Slowly, with every nest tilting, it leans its whole weight on you.
-> by_rank("folly", -> p47, -> p48, -> p49)

=== p47 ===
> You bear it. Step by step you walk three centuries of summers out of the lane, and ease them upright in the long grass. Not one egg has rolled. Still sleeping, it drops an acorn down your collar.
~ earn("mighty")
~ write_down("acorn")
-> END

=== p48 ===
> You sink to the shins, but you hold until a root comes down to take the load. It leaves a gap by the bank just as wide as you are. A few acorns patter after you, and you keep one.
~ safe()
~ write_down("acorn")
-> END

=== p49 ===
> Your knees fold. It presses you into the lane as softly as a flower into a book, and the snap of something in you wakes it. It goes off calling for Linnet, in case that was her. When you can get up, your own boots are almost too heavy for you.
~ suffer("weakened")
~ write_down("linnet")
-> END

=== p50 ===
> You breathe with it until you have the measure of its stride. The roots rise, and you run in under a roof of hanging earth, with crumbs of it falling warm on your neck. Ahead of you the strip of moonlight starts to close.
-> by_rank("best", -> p53, -> p54, -> p55)

=== p51 ===
> You keep pace with it to the next gatepost. It rears, and holds out the swing to nobody, and you run in underneath with the small roots plucking at your shins. It gives up on this house sooner than the last. Ahead of you the moonlight starts to close.
-> by_rank("second", -> p53, -> p54, -> p55)

=== p52 ===
> Here the roots never leave the ground together. One of them lifts, and you throw yourself under, into a tangle that catches at both ankles. Overhead the tree begins to settle, and the moonlight narrows.
-> by_rank("folly", -> p53, -> p54, -> p55)

=== p53 ===
> You come out with a moment to spare, and spend it giving the swing a push. Behind you the whole tree rustles, low and delighted. The lane is all downhill from there, and you take it at a skip. An acorn bounces after you until you pick it up.
~ earn("energetic")
~ write_down("acorn")
-> END

=== p54 ===
> You slide the last yard on your side. The roots come down on the tips of your hair and draw through it, once, like a hand at bedtime. You find that they have left an acorn there.
~ safe()
~ write_down("acorn")
-> END

=== p55 ===
> It comes down across your legs, and your cry wakes it. "Linnet?" it says, and steps off you, and goes to look. You lie there bruised to the bone. All the sleep that it has lost has soaked into you, and you carry it away like wet wool.
~ suffer("sluggish")
~ write_down("linnet")
-> END

=== p56 ===
> Half a little house is cut in the seat of the swing, and among the nettles you find a doorstep with the other half. This was her door. You tap on the step and the oak comes, and lowers the swing to the height of a child, and waits for something that you must guess.
-> by_rank("best", -> p59, -> p60, -> p61)

=== p57 ===
> You stand under the muttering leaves and fit the scraps together: higher, and again, and five more minutes. That makes a child, and an evening, though not how it ended. "I know," you say. The oak lowers the swing in front of you, and waits for the rest.
-> by_rank("second", -> p59, -> p60, -> p61)

=== p58 ===
> You have only the swing to go by, so you guess at a child, and a garden, and a day when nobody came out. You murmur as much. The oak turns towards your voice, lowers the seat, and waits for something more.
-> by_rank("poor", -> p59, -> p60, -> p61)

=== p59 ===
> It is dusk in the dream, and somebody has to call her. "Time to come in," you say. "Say goodnight to the tree." The roots sink deep into the bank, and the bough lets go at last, and lays the long rope of the swing in your arms. An acorn is tied in the end.
~ find("rope")
~ write_down("acorn")
-> END

=== p60 ===
> You think of what a child might weigh, and set a stone of that size on the seat. The bough takes it up. The oak moves over to make room for the swinging, and you go quietly by. It has dropped an acorn for the stone, and you take that.
~ safe()
~ write_down("acorn")
-> END

=== p61 ===
> You sit on the swing yourself. You are far too heavy, and all at once the tree wakes, and knows how many years it has been. It flings you against the bank, crying out for Linnet, and you come round bleeding, unsure how old you are or whose mother is calling.
~ suffer("confused")
~ write_down("linnet")
-> END

=== p62 ===
> You play the one that everybody's mother knew. The oak steps up out of the lane, puts down its roots, and is still. One twig has closed round the end of the flute, the way a baby takes a finger, and you have not the heart to pull. You take an acorn in exchange.
~ safe()
~ write_down("acorn")
-> END

=== epitaph ===
> A little way past the sunken lane, the walk ended for {fallen}. An oak stands over the place, and holds one bough low, to keep off the wet.
-> END

=== afterword ===
{
- written("offcut") and written("linnet"):
    > The oak smelled sawn moonlight on you, and has drawn its own conclusions about Linnet. It stands outside the sawmill every night now, and the saws do not run.
- written("cinder") and written("linnet"):
    > The oak, awake and searching, heard a child's voice in a cinder from Edda's mound, and gathered it in. It burned for nine days, and would not put it down.
- written("whetted") and written("linnet"):
    > The woken oak followed the sawmill's screaming, in case it was a child's. It looked for her in every part of the mill, and there is no mill now.
- written("offcut") and written("acorn"):
    > A splinter of the sawmill's moonlight was left among the oak's roots. With a night light, it sleeps till morning, and stays where it is put.
- written("offcut"):
    > A splinter of the sawmill's moonlight fell in the sunken lane. The oak takes it for a lit window, and believes that somebody is home.
- written("whetted"):
    > The sawmill's hooks crept as far as the sunken lane, and took one grey chip from the oak. It has bad dreams now, and the birds have moved out.
- written("banked"):
    > On a quiet night Edda got as far as the sunken lane, and sat an hour under the oak. It was the first time that either had had company in the dark.
- written("cinder"):
    > The cinder from Edda's mound lodged in a hollow of the oak, where it is too damp to do harm. It laughs sometimes, in a child's voice, and the tree is dreadfully happy.
}
-> END
