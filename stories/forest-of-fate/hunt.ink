INCLUDE rules.ink
-> p531

=== p531 ===
> A horn sounds, and every leaf in the forest turns white. The Hunt comes down out of the sky, three hundred riders with the stars showing through them, and hounds like breaking surf. Their stag died in its sleep a thousand years ago. The Master looks at you, and lifts a crown of antlers.
They swore not to dismount until the kill, and cannot rest. Anything that wears the antlers will serve. Read slowly, and give the Master very few words. No jokes.
{ side:
- north:
    > A cleft leads away into the hill, one rider wide, and the horn echoes back from the end of it. The host leaves no mark on the frost. The Master's horse leaves prints, and his spear sheds worm dust.
    Force suits: only the Master can come at you here, and he has grown solid, and his spear is rotten. Speed is the lure, but the echo means a dead end.
- east:
    > Fox runs cross and recross the level turf, rank enough to taste. The hounds keep their heads up, and their eyes on you. The hoofprints of centuries go down to a brook. Its far bank is smooth.
    Speed suits: the dead cannot cross running water, and the turf is level. Guile is the lure, but here the hounds hunt by sight.
- south:
    > Here lie the stag's bones, where he used to turn and face them all. No rib bears a spear mark, and no tine was ever chipped. "He looked at us," the Master says. The riders have bared their heads.
    Style suits: the stag held them off by majesty alone, and they still honour it. Force is the lure, but the bones show that he never struck a blow.
- west:
    > Fog lies so thick on this side that the riders trail their reins and trust the pack. The hounds have no eyes left. Wild garlic reeks in the hollows, and an old fleece hangs on a thorn.
    Guile suits: the Hunt follows scent alone here, and there is everything needed to lay a false one.
}
+ [Stand at bay # skill: force]
    { side == north: -> p532 }
    { side == west: -> p533 | -> p534 }
+ [Lay a false trail # skill: guile]
    { side == west: -> p538 }
    { side == south: -> p539 | -> p540 }
+ [Give them a chase # skill: speed]
    { side == east: -> p544 }
    { side == north: -> p545 | -> p546 }
+ [Wear the antlers like a king # skill: style]
    { side == south: -> p550 }
    { side == east: -> p551 | -> p552 }
+ [Spread the hunt breakfast # item: rations]
    -> p556

=== p532 ===
> You take the antlers and set your heel against the rock. The host parts, and the Master comes up the cleft alone, striking fire from both walls. You catch the spear behind its head, and the weight of a thousand winters comes down the shaft.
-> by_rank("best", -> p535, -> p536, -> p537)

=== p533 ===
> TO WRITE.
-> by_rank("second", -> p535, -> p536, -> p537)

=== p534 ===
> You take the antlers and plant your feet in the open. The whole host rides through you, rank upon rank, each colder than the last. You are on one knee when the Master comes, and you close both hands upon his spear.
-> by_rank("folly", -> p535, -> p536, -> p537)

=== p535 ===
> You rise, and the horse goes back on its haunches, and the spear bursts with a crack that is heard at the sea. The Master looks at his empty hand. He raises it to you, and three hundred riders do the same.
~ earn("mighty")
-> END

=== p536 ===
> You are driven backwards, ploughing two furrows, with the point a finger's breadth from your heart. It comes no nearer. Far off a cock crows, and you are leaning on the wind.
~ safe()
-> END

=== p537 ===
> The shaft slides through your hands. It pins you by the shoulder and bears you a mile through the breaking boughs before he sees that your blood is only human. He shakes you off. The strength does not come back to that arm.
~ suffer("weakened")
-> END

=== p538 ===
> You wipe your sweat on the fleece, bind it to the antlers, and send them rolling down the hill. Then you lie in the garlic while the Hunt goes over like a falling city. One old hound stays behind, and lowers her muzzle to your face.
-> by_rank("best", -> p541, -> p542, -> p543)

=== p539 ===
> TO WRITE.
-> by_rank("second", -> p541, -> p542, -> p543)

=== p540 ===
> You run, double on your tracks, and hang the antlers on a bush. It was an old trick when these hounds were whelped, and they check for only a moment. You lie in a ditch as the eldest of them walks along it, and stops above your face.
-> by_rank("poor", -> p541, -> p542, -> p543)

=== p541 ===
> You breathe out, low, through your nose, as a sleeping hound does. She remembers a hearth. She lies down against you, light as frost, and then rises and gives tongue, and leads them all away over the edge of the world.
~ earn("sly")
-> END

=== p542 ===
> She stands until your lashes freeze. Then the horn calls from the ridge, and she has never once refused it. You crawl away under the noise.
~ safe()
-> END

=== p543 ===
> She lifts her head and cries, and the sky wheels round. They drag you from hiding and across the width of the wood before the Master calls them off. They have your scent now, and on every hill something is baying it.
~ suffer("exposed")
-> END

=== p544 ===
> You take the antlers and go, and the turf flies under you. Behind, the horn lifts, and three hundred dead throats cry out for joy. The water is twenty strides away when your own shadow leaps out ahead of you, cast by the light of the hounds.
-> by_rank("best", -> p547, -> p548, -> p549)

=== p545 ===
> TO WRITE.
-> by_rank("second", -> p547, -> p548, -> p549)

=== p546 ===
> You take the antlers and run, through thorn and over scree, with oaks going down behind you. Your one hope is running water, and it is miles before you hear any. When at last you see it, the breath of the hounds is whitening your back.
-> by_rank("poor", -> p547, -> p548, -> p549)

=== p547 ===
> For twenty strides you are the stag, and know why he never let them win. You clear the water in one bound. The Hunt breaks on that little stream like the sea on a cliff, and goes up, and hangs burning green across the north.
~ earn("energetic")
-> END

=== p548 ===
> You fall across the water, and jaws close on the air above it. They line the bank in their hundreds, without a sound. The Master holds out his hand, and you throw him back the crown.
~ safe()
-> END

=== p549 ===
> They pull you down in midstream. The current tears them away like smoke, but not before the teeth have met in your thigh. You drag yourself up the far bank, and the cold of the grave drags with you.
~ suffer("sluggish")
-> END

=== p550 ===
> You stand among the great ribs and crown yourself. The hounds sink on their bellies. You walk into the host at a stag's pace, and it opens, until only the Master is left in your road, and he puts up his visor for you to see.
-> by_rank("best", -> p553, -> p554, -> p555)

=== p551 ===
> TO WRITE.
-> by_rank("second", -> p553, -> p554, -> p555)

=== p552 ===
> You crown yourself and bid them halt, but their blood is up, and here they know you only as quarry. They circle, closer and closer, until the spears make a wheel. The Master rides in, and puts up his visor for you to see.
-> by_rank("folly", -> p553, -> p554, -> p555)

=== p553 ===
> You look into what the years have left, and incline your head, and tell him that it was well hunted. A sigh goes through the host. One stirrup creaks, then all of them, and as each foot touches the earth there is only dew.
~ earn("dashing")
-> END

=== p554 ===
> You hold his gaze, though the antlers tremble. "Not he," says the Master. "But like." He lifts the crown from you on the point of his spear, and reins aside.
~ safe()
-> END

=== p555 ===
> You look away. His whip takes the crown from your head and the coat from your back, and the whole Hunt rides over you as it would over mud. None of them turns to see you rise.
~ suffer("dishevelled")
-> END

=== p556 ===
> You lay out all your food on the grass, as is done when a hunt is over. The Master gazes down at it. "Is it evening, then?" he says, and blows the long call home. They pass in file, each taking a crumb, and ride up into the dark with slack reins.
~ safe()
-> END
