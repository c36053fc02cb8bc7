INCLUDE rules.ink
-> p479

=== p479 ===
> "Mind your backs!" A river has got out of her bed and is coming through the wood with everything she owns. There goes the mill wheel! There go the swans, stacked, and a man still fishing! It is all pouring across your path, and some of it has corners.
It is her first move since the ice, and she is having the time of her life. She never means harm and never looks where she is going. Read fast, and shout her lines.
{ side:
- north:
    > The ground lies bare between armfuls: for six heartbeats, then two, then four. A hare is thinking about it. "Mine, mine, mine!" Over go her statues, all mud and duckweed. Over goes a mossy boulder, mooing.
    Guile is best: she carries across anything that looks like hers, even a cow. Speed can work: the gaps are real, though they keep no time. The numbers tempt wits, but there is no pattern in them.
    Thief notices: She never checks what she picks up. If it is green and keeps still, it is hers.
    Ranger notices: The hare's mate is already on the other side, wet only at the tail.
    Sorcerer notices: Six, two, four, nine, one. You have tried every rule you know on those gaps, and there is none.
- east:
    > "Will nobody help me?" Crates marked FRAGILE are everywhere, and otters, and garden gods waiting in a row. The waterfall stands at the foot of the hill and the marsh at the top. "It all fitted in the old place!"
    Wits is best: her parts are in the wrong order, and nothing can move until they are sorted. Guile can work: the ornaments are being sent on ahead, but against a list. The crates tempt care, but each already has a porter.
    Sorcerer notices: She is trying to run uphill. Move three things, and all the rest would follow by itself.
    Bard notices: The otter calling the roll of garden gods has called one name twice, and there is an empty plinth.
    Warrior notices: Every crate has its porter. A badger who offered to help was loaded until his legs went.
- south:
    > The rush has dropped to a tiptoe, and there is a clear run over, right past one last crate packed in moss. The pike go by it empty, looking the other way. "But where will it go?" she wails. A leaf lands, and it tinkles.
    Care is best: the crate holds her best reflections, and nobody else dares lift it. Wits can work: she has left no still place to put them. The clear run tempts speed, but running feet would start the whole flood again.
    Shaman notices: There is moonlight leaking from that crate. She would stop the whole flood for anyone with steady arms.
    Bard notices: She has asked that question five times, in the voice of someone who would really take advice.
    Ranger notices: The clear run is only clear because she is holding her breath. One pounding footstep would make her jump.
- west:
    > Here she is moving in loads. A wave thunders by, the ground lies bare for five heartbeats, and down comes the next. A wagtail has just made it over, less one feather. An old vole plods across with a saucer, and is let by.
    Speed is best: there is a short, plain gap between loads, and good ground to sprint on. Care can work: she steps round a porter, as long as nothing is spilled. Lying still to be collected tempts guile, but strays go in the rubbish.
    Warrior notices: The loads come as regularly as volleys. The ground between is hard gravel, and four heartbeats wide.
    Shaman notices: The waves lift their hems for anyone who is carrying her things. They only wait while nothing spills.
    Thief notices: On this side everything of hers has a label. Whatever lies about without one is thrown on a heap, hard.
}
Warrior notices: She has a stone bridge to shift, and is swinging it about one-handed. It could be survived, once.
Ranger notices: Her trail wanders all over the wood. She has no idea where she is going, and would love to be shown.
Thief notices: She knows her own fountain has never worked, and keeps testing things to see whether they are it.
Shaman notices: There is no malice in her anywhere. She has drowned people, and thinks that they are staying with her.
Sorcerer notices: There is one more bend in this river than she has room for. Whoever takes charge will be handed it.
Bard notices: Whenever anything bolts, she thinks it is a race, and throws in everything she has.
{
- written("patron"):
    > "You're the heron's people! She says you're so refined!" Anything that you offer to carry will be handed to you nicely, and the right way up.
    ~ one_easier("care")
- written("barred"):
    > The heron has sent your description to every water in the forest, under the word BARRED. The otters have it, and are looking twice at the ornaments.
    ~ one_harder("guile")
}
{
- written("lull"):
    > "Was it you that quieted that belfry? I went through there once, years ago, and I've a feeling I left some water on."
- written("pew"):
    > Far off, the drowned belfry is still ringing for you. She has picked up the beat, and every gap in the traffic closes sooner than it should.
    ~ one_harder("speed")
}
{ quest == "surveyor":
    > One of Maud Tolliver's pegs sails by, marked RIVER, HERE. You hold her letter over your head. She will have to do that whole sheet again.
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
> You fall in behind the vole and are handed a tray. "My reflections!" she cries. "Every full moon I ever had!" The next wave rears up, and waits, trembling, for as long as you spill nothing. Halfway over, it starts to drip eels.
-> by_rank("second", -> p483, -> p484, -> p485)

=== p482 ===
> You offer to take one small thing. "Oh, you treasure!" she roars, and in one breath she piles you to the eyebrows with her best reflections, loose. You totter into the thick of the traffic, and tread on the eels.
-> by_rank("poor", -> p483, -> p484, -> p485)

=== p483 ===
> You glide through the eels without spilling a star. On the far side she unpacks moon after moon, hundreds of them, and not a chip on any! She tries them all on at once, and the wood lights up like noon. You are to come to the housewarming.
~ earn("focused")
~ write_down("housewarming")
-> END

=== p484 ===
> One moon slides off the top and breaks into a thousand wriggling pieces. "Never mind!" she shouts. "They all do that when it's windy!" You set down the rest on the far bank, and are asked to the housewarming.
~ safe()
~ write_down("housewarming")
-> END

=== p485 ===
> Up go your feet, and up go the moons. They come down edge first, and she drops a whole millpond trying to catch them. "Only things!" she sings, sluicing you ashore, and as you pick the moonlight out of your arms you think, yes, why be careful of anything?
~ suffer("reckless")
~ write_down("spillage")
-> END

=== p486 ===
> A roll in the mud, a wig of duckweed, and you strike a pose among the statues. Whoosh! You are up on her shoulder with a stone nymph's elbow in your ear. Nearly over, she stops. "Now, were you the one that does the fountain?"
-> by_rank("best", -> p489, -> p490, -> p491)

=== p487 ===
> You daub yourself green and step up on the empty plinth. An otter counts the garden gods, gets the right number for the first time today, and distrusts it. Whoosh! Nearly over, she holds you up to the light. "Are you the one that does the fountain?"
-> by_rank("second", -> p489, -> p490, -> p491)

=== p488 ===
> You lie down stiffly in the way and try to look sunken. A gang of otters bowls you end over end into the pile for the rubbish, and she fishes you out by one leg. "Wait, wait! I might keep this, if it's the one that does the fountain."
-> by_rank("folly", -> p489, -> p490, -> p491)

=== p489 ===
> You have had a mouthful ready all along, and you deliver it in a lovely arc. "It's never worked before!" she shrieks. "You must do that at the housewarming!" You are given pride of place on the far bank, and stroll off while she is telling the neighbours.
~ earn("sly")
~ write_down("housewarming")
-> END

=== p490 ===
> You manage a dribble. "Wants a new washer," she says, and slings you over to the far side with the things to be seen to later. It takes the hand that was holding the millpond, which goes everywhere.
~ safe()
~ write_down("spillage")
-> END

=== p491 ===
> Nothing comes, so she tries to clear the blockage with half a ton of water. You cough. "It's a person!" she whoops, and throws up her hands. Her load goes all over the wood, and you go through the top of an elm, with every brook in the forest called to come and look.
~ suffer("exposed")
~ write_down("spillage")
-> END

=== p492 ===
> The tail of one wave slaps past and you are off, over ringing gravel, with stranded minnows cheering you on. Three heartbeats, four! Then a shadow falls over you. She has decided to do the bridge in one trip.
-> by_rank("best", -> p495, -> p496, -> p497)

=== p493 ===
> You go when the hare goes, not knowing whether this is a six or a two. It is a three. You duck a statue, lose the hare, and are still on your feet with ten yards left, when the next armful turns out to be the bridge.
-> by_rank("second", -> p495, -> p496, -> p497)

=== p494 ===
> You bolt just as she gets everything moving at once. Under the swans! Over the weir! Twice round a whirlpool, by mistake! You come up spouting with ten yards to go, and here is the stone bridge, all three arches, bearing down at a gallop.
-> by_rank("folly", -> p495, -> p496, -> p497)

=== p495 ===
> You turn, run straight at the bridge, and shoot through the middle arch with your hair on end. The wave behind it scoops you up, and you ride it ashore standing, yelling like a child on a tea tray. "Do that at the housewarming!" she roars.
~ earn("energetic")
~ write_down("housewarming")
-> END

=== p496 ===
> You dive for the bank. She swerves to miss you, and slops a mile of herself into the bracken. The bridge goes by so close that a woman on it, who has been trying to get to market since morning, has time to tell you all about it.
~ safe()
~ write_down("spillage")
-> END

=== p497 ===
> The bridge gets you, and then the stepping stones, one by one. "Sorry! Sorry! Sorry!" She spills half her load in picking you up. Last comes the silt, and you are delivered to the far side with a fair share of it in each boot.
~ suffer("sluggish")
~ write_down("spillage")
-> END

=== p498 ===
> "Source at the top!" you shout. "Then waterfall, then mill, and the marsh goes last!" Everything thunders into line and stands quivering, with a dry lane left for you. Then up come the otters with one bend left over.
-> by_rank("best", -> p501, -> p502, -> p503)

=== p499 ===
> You tell her that reflections want a deep pool, and the pool wants to be under the willows, and so the weir must come forward. She follows every word. It all slides into place round the crate, and up come the otters with one bend left over.
-> by_rank("second", -> p501, -> p502, -> p503)

=== p500 ===
> You climb on a stump and start giving directions. She had a system, but she adores a new idea, and everything is dropped where it is. In no time she is flowing in a figure of eight, and the otters are holding one bend left over.
-> by_rank("poor", -> p501, -> p502, -> p503)

=== p501 ===
> You have it set down by itself in the meadow, and call it a lake. "A guest room!" she screams. "You can have it for the housewarming!" She sweeps you across, and insists that you take a net, since she has cupboards full.
~ find("net")
~ write_down("housewarming")
-> END

=== p502 ===
> You try the bend this way, then that way, and at last round the back of yourself. She swings through it with a whoop, and you are on the other side without having moved. She shouts back the date of the housewarming.
~ safe()
~ write_down("housewarming")
-> END

=== p503 ===
> You join it to both ends. The river rushes round, meets herself coming, and takes you along for seventeen laps with the anvil from the old ford, slopping over at every turn. When you fly off, the wood keeps going.
~ suffer("confused")
~ write_down("spillage")
-> END

=== p504 ===
> "Is that a south-facing valley? And so handy for the sea! You must come to the housewarming!" She snatches the map, whistles up the swans, and wheels the whole household off to the left. You cross on damp grass. The man who is fishing gets a bite.
~ safe()
~ write_down("housewarming")
-> END

=== epitaph ===
> The river came back for something she had left, and found {fallen} on the bank. She has made a pool there, under alders, and it is the one place where she is quiet.
-> END

=== afterword ===
{
- written("lull") and written("housewarming"):
    > Once she was settled, the river remembered the drowned village, and went back for her water. The people woke to sun on their ceilings, and were gone with the dew.
- written("pew") and written("spillage"):
    > What the river spilled ran down to the belfry, where they were ringing for you. They took it for an answer, and the lake is now in the next valley too.
- written("barred") and written("housewarming"):
    > The heron wrote to say that the river must choose between her and you. The river was thrilled to get a letter, and has seated you together.
- written("patron"):
    > The heron called on the river to say that they had acquaintance in common, and stayed to advise. The swans are now kept in order of precedence.
- written("barred"):
    > The heron's notice about you went all down the river and out to sea. There are whales who know that you are not to be given a lift.
- written("lull"):
    > The river still means to go back and see about that belfry. She has tied a bend in herself, so as not to forget.
- written("pew"):
    > The river never got the drowned bell out of her head. She rises a stair every evening, and cannot think who it is that she is expecting.
}
-> END
