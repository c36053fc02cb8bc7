INCLUDE rules.ink
-> p531

=== p531 ===
> A horn sounds, and every leaf turns white. The Hunt comes down out of the sky, three hundred riders with the stars showing through them. Their stag died in its sleep a thousand years ago, and nothing since has lasted a mile. The Master looks at you, and lifts a crown of antlers.
They swore not to dismount until the kill, and cannot rest. Anything that wears the antlers will serve. Read slowly, and give the Master very few words. No jokes.
{ side:
- north:
    > A cleft leads away into the hill, one rider wide, under a crag that stands against the moon. The horn echoes in there. The host leaves no mark on the frost, but the Master's horse leaves prints.
    Force is best: only the Master can come at you in the cleft, and he has grown solid, and his spear is rotten. Style can work: the stag used to show himself on the crag. The cleft tempts speed, but the echo means a dead end.
    Warrior notices: Worm dust is trickling from the Master's spear. He is solid enough to grip, and in that cleft he would come alone.
    Shaman notices: The riders keep glancing up at the crag. Something used to stand there, and they stopped to look every time.
    Bard notices: That echo came back too soon, and whole. The cleft ends in a wall, sixty paces in.
- east:
    > Fox runs cross and recross the level turf, rank enough to taste. The hoofprints of centuries go down to a brook. The Master has outridden the rest by a furlong, and does not look round for them.
    Speed is best: the dead cannot cross running water, and the turf is level. Force can work: the Master can be met alone, for a moment. The fox runs tempt guile, but here the hounds hunt by sight.
    Sorcerer notices: There is not one hoofprint on the far bank. The dead cannot cross running water, and it is two hundred strides away.
    Thief notices: His girth is rotten, and he has nobody at his back. For a few moments it would be one against one.
    Ranger notices: The hounds run with their heads up, and their eyes on you. They crossed the fox runs without a sniff.
- south:
    > Here lie the stag's bones, where he used to turn and face them all. The ribs would make a stockade. The hounds whine and cast about among them. "He looked at us," the Master says, and nothing more.
    Style is best: the stag held them off by majesty alone, and they still honour it. Guile can work: his scent is in the bones, and the hounds long to believe it. The last stand tempts force, but he never struck a blow.
    Bard notices: The riders have bared their heads. They never came here to kill him. They came to see how he stood.
    Ranger notices: There is still a rag of velvet on those bones, and the hounds would leave any living scent to follow it.
    Warrior notices: No rib bears a spear mark, and no tine was ever chipped. Nobody has fought here, and there is nothing to guard your back.
- west:
    > Fog lies so thick that the riders come on at a walk, and trust the pack. It would be a fine thing to loom out of. Wild garlic reeks in the hollows, a fleece hangs on a thorn, and something trickles.
    Guile is best: the Hunt follows scent alone here, and there is everything needed to lay a false one. Speed can work: the riders start from a walk, and there is a stream below. The fog tempts style, but nobody could see it.
    Thief notices: The hounds have no eyes left. With that fleece and that garlic, you could be in two places, and smell of neither.
    Sorcerer notices: That trickle is running water, which the dead cannot cross. It is straight downhill, and their reins are slack.
    Shaman notices: The riders see nothing in this fog but their own old dream. A king could stand here and be ridden down unnoticed.
}
Warrior notices: Three hundred lances. You might stop one man, if you could get him alone. In the open you would not even be felt.
Ranger notices: Every hunt ends when the food is laid out on the grass. Nobody has ever done that for this one.
Thief notices: The inside of that crown is worn smooth, and there is hair in it, of a number of colours.
Shaman notices: They do not hate you. They are more tired than anything you have ever met, and they cannot get down.
Sorcerer notices: An oath holds them in the saddle until the kill. It does not say a stag. Whatever wears the antlers will do.
Bard notices: Wear that crown where they have no memory of him, and you will look like nothing but meat.
{
- written("aldith"):
    > You say the name that the boar gave you, Aldith of the Fords. A rider with no spear lifts her head. "Stand your ground," she calls. "He always strikes high."
    ~ one_easier("force")
- written("tenth"):
    > The boar has been this way, seeking his tenth, and has ploughed the ground to ruin. That is nothing to the riders, but it will be much to a runner.
    ~ one_harder("speed")
}
{
- written("forelock"):
    > The hair from the unicorn's forelock begins to shine, and the first rank shade their eyes. By that light, anyone might look like a king.
    ~ one_easier("style")
- written("slander"):
    > "A unicorn told us where to find you," says the Master. "We had not asked."
}
{ quest == "tourney":
    > A hound noses the hamper, and a little Sunday leaks out. The nearest riders sway in their saddles. They had forgotten that there was a day of rest.
}
+ [Stand at bay # skill: force]
    { side == north: -> p532 }
    { side == east: -> p533 | -> p534 }
+ [Lay a false trail # skill: guile]
    { side == west: -> p538 }
    { side == south: -> p539 | -> p540 }
+ [Give them a chase # skill: speed]
    { side == east: -> p544 }
    { side == west: -> p545 | -> p546 }
+ [Wear the antlers like a king # skill: style]
    { side == south: -> p550 }
    { side == north: -> p551 | -> p552 }
+ [Spread the hunt breakfast # item: rations]
    -> p556

=== p532 ===
> You take the antlers and set your heel against the rock. The host parts, and the Master comes up the cleft alone, striking fire from both walls. You catch the spear behind its head, and the weight of a thousand winters comes down the shaft.
-> by_rank("best", -> p535, -> p536, -> p537)

=== p533 ===
> You take the antlers, and walk out on the turf, and turn. The Master comes on alone, with the host a furlong behind him, and that is all the time you have. You catch the spear behind its head, and there is nothing at your back but your own heels.
-> by_rank("second", -> p535, -> p536, -> p537)

=== p534 ===
> You take the antlers and plant your feet in the open. The whole host rides through you, rank upon rank, each colder than the last. You are on one knee when the Master comes, and you close both hands upon his spear.
-> by_rank("folly", -> p535, -> p536, -> p537)

=== p535 ===
> You rise, and the horse goes back on its haunches, and the spear bursts with a crack that is heard at the sea. The Master looks at his empty hand. He raises it to you, and three hundred riders do the same. Of the crown, he leaves you one tine.
~ earn("mighty")
~ write_down("tine")
-> END

=== p536 ===
> You are driven backwards, ploughing two furrows, with the point a finger's breadth from your heart. It comes no nearer. "Enough," says the Master, and you are leaning on the wind, with one tine of the crown left in your hair.
~ safe()
~ write_down("tine")
-> END

=== p537 ===
> The shaft slides through your hands. It pins you by the shoulder and bears you a mile through the breaking boughs before he sees that your blood is only human. He shakes you off. The strength does not come back to that arm. Overhead the horn is sounding again, for they have nothing else to follow.
~ suffer("weakened")
~ write_down("halloo")
-> END

=== p538 ===
> You wipe your sweat on the fleece, bind it to the antlers, and send them rolling down the hill. Then you lie in the garlic while the Hunt goes over like a falling city. One old hound stays behind, and lowers her muzzle to your face.
-> by_rank("best", -> p541, -> p542, -> p543)

=== p539 ===
> You wind the rag of old velvet round the antlers, and hurl them far down the hill, and creep in under the ribs. The pack screams like children at a homecoming, and is gone. One old hound knew him better than that. She lowers her muzzle to your face.
-> by_rank("second", -> p541, -> p542, -> p543)

=== p540 ===
> You run, double on your tracks, and hang the antlers on a bush. It was an old trick when these hounds were whelped, and they check for only a moment. You lie in a ditch as the eldest of them walks along it, and stops above your face.
-> by_rank("poor", -> p541, -> p542, -> p543)

=== p541 ===
> You breathe out, low, through your nose, as a sleeping hound does. She remembers a hearth. She lies down against you, light as frost, and then rises and gives tongue, and leads them all away over the edge of the world. Where she lay there is one tine of the crown.
~ earn("sly")
~ write_down("tine")
-> END

=== p542 ===
> She stands until your lashes freeze. Then the horn calls from the ridge, and she has never once refused it. You crawl away under the noise. It will not be long before they find the antlers empty, and come back for your line.
~ safe()
~ write_down("halloo")
-> END

=== p543 ===
> She lifts her head and cries, and the sky wheels round. They drag you from hiding and across the width of the wood before the Master calls them off. They have your scent now, and on every hill something is baying it.
~ suffer("exposed")
~ write_down("halloo")
-> END

=== p544 ===
> You take the antlers and go, and the turf flies under you. Behind, the horn lifts, and three hundred dead throats cry out for joy. The water is twenty strides away when your own shadow leaps out ahead of you, cast by the light of the hounds.
-> by_rank("best", -> p547, -> p548, -> p549)

=== p545 ===
> You take the antlers and plunge downhill, blind, towards the sound of water. It is a long moment before three hundred riders can gather their reins. Then the fog lights up green behind you, and shows the stream, twenty strides further off than it sounded.
-> by_rank("second", -> p547, -> p548, -> p549)

=== p546 ===
> You take the antlers and run, through thorn and over scree, with oaks going down behind you. Your one hope is running water, and it is miles before you hear any. When at last you see it, the breath of the hounds is whitening your back.
-> by_rank("poor", -> p547, -> p548, -> p549)

=== p547 ===
> For twenty strides you are the stag, and know why he never let them win. You clear the water in one bound. The Hunt breaks on that little stream like the sea on a cliff, and goes up, and hangs burning green across the north. The crown has melted, all but one tine.
~ earn("energetic")
~ write_down("tine")
-> END

=== p548 ===
> You fall across the water, and jaws close on the air above it. They line the bank in their hundreds, without a sound. The Master holds out his hand, and you throw him back the crown. He breaks off one tine, and throws you that.
~ safe()
~ write_down("tine")
-> END

=== p549 ===
> They pull you down in midstream. The current tears them away like smoke, but not before the teeth have met in your thigh. You drag yourself up the far bank, and the cold of the grave drags with you. They have already turned upstream, to ride round the spring and find you again.
~ suffer("sluggish")
~ write_down("halloo")
-> END

=== p550 ===
> You stand among the great ribs and crown yourself. The hounds sink on their bellies. You walk into the host at a stag's pace, and it opens, until only the Master is left in your road, and he puts up his visor for you to see.
-> by_rank("best", -> p553, -> p554, -> p555)

=== p551 ===
> You climb the crag, and crown yourself, and turn your head slowly against the moon. The horn falters. The host reins in below, rank behind rank, wanting to believe it. But the Master rides up the air until he is level with you, and puts up his visor for you to see.
-> by_rank("second", -> p553, -> p554, -> p555)

=== p552 ===
> You crown yourself and bid them halt, but their blood is up, and here they know you only as quarry. They circle, closer and closer, until the spears make a wheel. The Master rides in, and puts up his visor for you to see.
-> by_rank("folly", -> p553, -> p554, -> p555)

=== p553 ===
> You look into what the years have left, and incline your head, and tell him that it was well hunted. A sigh goes through the host. One stirrup creaks, then all of them, and as each foot touches the earth there is only dew. One tine of the crown outlasts them, and you keep it.
~ earn("dashing")
~ write_down("tine")
-> END

=== p554 ===
> You hold his gaze, though the antlers tremble. "Not he," says the Master. "But like." He lifts the crown from you on the point of his spear, and lets one tine fall at your feet, and reins aside.
~ safe()
~ write_down("tine")
-> END

=== p555 ===
> You look away. His whip takes the crown from your head and the coat from your back, and the whole Hunt rides over you as it would over mud. "Let it run a while," he says. As you rise, you hear them wheeling to find your line again.
~ suffer("dishevelled")
~ write_down("halloo")
-> END

=== p556 ===
> You lay out all your food on the grass, as is done when a hunt is over. The Master gazes down at it. "Is it evening, then?" he says, and blows the long call home. They pass in file, each taking a crumb, and ride up into the dark with slack reins. On the grass he has left one tine of the crown.
~ safe()
~ write_down("tine")
-> END

=== epitaph ===
> Where the Hunt came down, a horn was blown for {fallen}, the long call that is kept for a stag. The leaves there have stayed white.
-> END

=== afterword ===
{
- written("aldith") and written("tine"):
    > Aldith of the Fords had heard her name spoken, and remembered that she never swore the Hunt's oath. She walked back to the boar's ground, and lay down under her own grass.
- written("tenth") and written("halloo"):
    > The Hunt lost your line where the boar had crossed it, and took up his. He let them come. He had never hoped for three hundred.
- written("slander") and written("halloo"):
    > When your trail went cold, the Hunt went back to the unicorn who had sold it, and looked for some time at his horn. He has given up gossip.
- written("aldith"):
    > The name that the boar had kept, Aldith of the Fords, passed down the ranks of the Hunt, until it came to her. She had been a long time without it.
- written("tenth"):
    > The furrow that the boar ploughed across the Hunt's country filled with rain, and began to run. Nothing dead can cross it, and the hares raise their young on the far side.
- written("forelock"):
    > The Hunt saw a hair of the unicorn go by, and knew that something of the first morning was still alive. It is as well that they never saw the rest of him.
- written("slander"):
    > The unicorn tells everyone that he set the Hunt on you. He does not tell how the Master looked at him, and knew him, and bared his head.
}
-> END
