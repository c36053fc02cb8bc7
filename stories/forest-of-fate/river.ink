INCLUDE rules.ink
-> p479

=== p479 ===
> "Mind your backs!" A river has got out of her bed and is coming through the wood, skirts hitched, with everything she owns. There goes the mill wheel! There go the swans, stacked, and a man still fishing! The whole roaring household is pouring straight across your path.
It is her first move since the ice, and she is having the time of her life. She never means harm and never looks where she is going. Read fast, and shout her lines.
{ side:
- north:
    > The ground lies bare between armfuls: for six heartbeats, then one, then four, then none. "Mine, mine, mine!" Over go her statues, all mud and duckweed. Over goes a mossy boulder, mooing.
    Guile suits: she carries across anything that looks like hers, even a cow. Speed is the lure, but the gaps keep no time.
- east:
    > "Will nobody help me?" Crates marked FRAGILE are everywhere, each with an otter waiting under it. The waterfall stands at the foot of the hill and the marsh at the top. "It all fitted in the old place!"
    Wits suits: her parts are in the wrong order, and nothing can move until they are sorted. Care is the lure, but every crate already has a porter.
- south:
    > The rush has dropped to a tiptoe, and there is a clear run over, right past one last crate packed in moss. The pike go by it empty, looking the other way. A leaf lands a yard off, and it tinkles.
    Care suits: the crate holds her best reflections, and nobody else dares lift it. Speed is the lure, but if a leaf shakes it, running feet would smash it.
- west:
    > Here she is moving in loads. A wave thunders by, the ground lies bare and firm for five heartbeats, and down comes the next. A wagtail has just made it over, less one feather.
    Speed suits: there is a short, plain gap between loads, and good ground to sprint on.
}
+ [Carry something over for her # skill: care]
    { side == south: -> p480 }
    { side == west: -> p481 | -> p482 }
+ [Pass for part of the furniture # skill: guile]
    { side == north: -> p486 }
    { side == east: -> p487 | -> p488 }
+ [Dash through the traffic # skill: speed]
    { side == west: -> p492 }
    { side == north: -> p493 | -> p494 }
+ [Tell her where it all goes # skill: wits]
    { side == east: -> p498 }
    { side == south: -> p499 | -> p500 }
+ [Show her a nicer neighbourhood # item: map]
    -> p504

=== p480 ===
> You ease your arms under the crate, and the whole flood stands back. "My reflections!" she cries. "Every full moon I ever had!" You are halfway over, with the spare ones chiming on top, when a load of eels gets loose round your ankles.
-> by_rank("best", -> p483, -> p484, -> p485)

=== p481 ===
> TO WRITE.
-> by_rank("second", -> p483, -> p484, -> p485)

=== p482 ===
> You offer to take one small thing. "Oh, you treasure!" she roars, and in one breath she piles you to the eyebrows with her best reflections, loose. You totter into the thick of the traffic, and tread on the eels.
-> by_rank("poor", -> p483, -> p484, -> p485)

=== p483 ===
> You glide through the eels without spilling a star. On the far side she unpacks moon after moon, hundreds of them, and not a chip on any! She tries them all on at once, and the wood lights up like noon.
~ earn("focused")
-> END

=== p484 ===
> One moon slides off the top and breaks into a thousand wriggling pieces. "Never mind!" she shouts. "They all do that when it's windy!" You set down the rest on the far bank.
~ safe()
-> END

=== p485 ===
> Up go your feet, and up go the moons. They come down edge first, and the mill wheel comes after. "Only things!" she sings, sluicing you ashore, and as you pick the moonlight out of your arms you think, yes, why be careful of anything?
~ suffer("reckless")
-> END

=== p486 ===
> A roll in the mud, a wig of duckweed, and you strike a pose among the statues. Whoosh! You are up on her shoulder with a stone nymph's elbow in your ear. Nearly over, she stops. "Now, were you the one that does the fountain?"
-> by_rank("best", -> p489, -> p490, -> p491)

=== p487 ===
> TO WRITE.
-> by_rank("second", -> p489, -> p490, -> p491)

=== p488 ===
> You lie down stiffly in the way and try to look sunken. A gang of otters bowls you end over end into the pile for the rubbish, and she fishes you out by one leg. "Wait, wait! I might keep this, if it's the one that does the fountain."
-> by_rank("folly", -> p489, -> p490, -> p491)

=== p489 ===
> You have had a mouthful ready all along, and you deliver it in a lovely arc. "It's never worked before!" she shrieks. You are given pride of place on the far bank, and stroll off while she is fetching the neighbours.
~ earn("sly")
-> END

=== p490 ===
> You manage a dribble. "Wants a new washer," she says, and slings you over to the far side with the things to be seen to later.
~ safe()
-> END

=== p491 ===
> Nothing comes, so she tries to clear the blockage with half a ton of water. You cough. "It's a person!" she whoops, and flings you over the trees, calling to every brook in the forest to come and look.
~ suffer("exposed")
-> END

=== p492 ===
> The tail of one wave slaps past and you are off, over ringing gravel, with stranded minnows cheering you on. Three heartbeats, four! Then a shadow falls over you. She has decided to do the bridge in one trip.
-> by_rank("best", -> p495, -> p496, -> p497)

=== p493 ===
> TO WRITE.
-> by_rank("second", -> p495, -> p496, -> p497)

=== p494 ===
> You bolt just as she gets everything moving at once. Under the swans! Over the weir! Twice round a whirlpool, by mistake! You come up spouting with ten yards to go, and here is the stone bridge, all three arches, bearing down at a gallop.
-> by_rank("folly", -> p495, -> p496, -> p497)

=== p495 ===
> You turn, run straight at the bridge, and shoot through the middle arch with your hair on end. The wave behind it scoops you up, and you ride it ashore standing, yelling like a child on a tea tray.
~ earn("energetic")
-> END

=== p496 ===
> You dive for the bank. The bridge goes by so close that a woman on it, who has been trying to get to market since morning, has time to tell you all about it.
~ safe()
-> END

=== p497 ===
> The bridge gets you, and then the stepping stones, one by one. "Sorry! Sorry! Sorry!" Last comes the silt, and you are delivered to the far side with a fair share of it in each boot.
~ suffer("sluggish")
-> END

=== p498 ===
> "Source at the top!" you shout. "Then waterfall, then mill, and the marsh goes last!" Everything thunders into line and stands quivering, with a dry lane left for you. Then up come the otters with one bend left over.
-> by_rank("best", -> p501, -> p502, -> p503)

=== p499 ===
> TO WRITE.
-> by_rank("second", -> p501, -> p502, -> p503)

=== p500 ===
> You climb on a stump and start giving directions. She had a system, but she adores a new idea, and everything is dropped where it is. In no time she is flowing in a figure of eight, and the otters are holding one bend left over.
-> by_rank("poor", -> p501, -> p502, -> p503)

=== p501 ===
> You have it set down by itself in the meadow, and call it a lake. "A guest room!" she screams. "I've always wanted one!" She sweeps you across, and insists that you take a net, since she has cupboards full.
~ find("net")
-> END

=== p502 ===
> You try the bend this way, then that way, and at last round the back of yourself. She swings through it with a whoop, and you are on the other side without having moved.
~ safe()
-> END

=== p503 ===
> You join it to both ends. The river rushes round, meets herself coming, and takes you along for seventeen laps with the anvil from the old ford. When you fly off, the wood keeps going.
~ suffer("confused")
-> END

=== p504 ===
> "Is that a south-facing valley? With a gorge? And so handy for the sea!" She snatches the map, whistles up the swans, and wheels the whole household off to the left. You cross on damp grass. The man who is fishing gets a bite.
~ safe()
-> END
