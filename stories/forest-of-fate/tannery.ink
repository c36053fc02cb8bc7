INCLUDE rules.ink
-> p583

=== p583 ===
> You smell the pits before you see them. The path runs through a yard of frames, and on each a shadow is stretched, scraped thin, its fingers still moving. The tanners have none of their own. They look only at the ground behind you, and one begins to whet a curved knife.
They cut at the heel, and the owner feels everything that is done afterwards. They wear what they cure, and it never lasts. Keep your voice low and practical. No jokes.
{ side:
- north:
    > The boards run clear to the gate, past one lamp on a pole. A rat races off down them, and screams. Another sits at the foot of the pole, washing. The men on this side are old, and their hooks are tied with string.
    Wits is best: directly under the lamp a shadow shrinks to nothing. Force can work: the men and their tackle are worn out. The clear boards tempt speed, but running from the light only gives them more to cut.
    Sorcerer notices: The rat under the lamp has no shadow to speak of, and the tanner beside it is patting the ground. That pole is loose.
    Warrior notices: These are the pensioners. Their hook poles are wormy, and it would take three of them to hold one of us.
    Ranger notices: The running rat's shadow grew longer with every yard from the lamp. They took it without getting up.
- east:
    > The rejects are heaped at this gate, limp and spotted. Some are still trying to follow people. A tanner turns one up with his boot, and they all draw back, leaving a lane beside the steaming pits.
    Guile is best: the tanners dread diseased stock, and a spoiled shadow would gladly be worn over yours. Speed can work: the lane is empty for a moment, and the steam blurs a shadow. The frames tempt wits, but there is no steady light to use.
    Shaman notices: The spoiled ones only want somebody to lie down behind. The tanners cover their mouths when one comes near.
    Ranger notices: In the steam along that lane, a shadow has no edge to cut. It blows clear again in about twenty strides.
    Sorcerer notices: The light here comes off the pits, from six places, and shifts. I could not say where a shadow would fall.
- south:
    > Only mud and a rotten fence lie ahead, ten strides at most, and a tin tray leans on the fence, full of moon. Someone has left a mallet by a peg. You go to cover your nose, and your wrist will not lift.
    Force is best: your shadow is pegged by the wrist, but mud and fence will both give. Wits can work: moonlight thrown from the tray would shift the shadow off the peg. The ten strides tempt speed, but you are caught already.
    Warrior notices: That peg is in soft mud, and the fence is touchwood. Neither would stand one honest heave.
    Thief notices: The tray is in reach of a foot. Where its gleam falls there is no shadow, and a peg cannot hold what is not there.
    Bard notices: They have left us those ten strides on purpose. The apprentices have come out to watch somebody reach the end of the tether.
- west:
    > Lamps hang within reach along the boardwalk, among strings of grey scraps. A small cloud is nearing the moon. When the last went over, the scraping stopped, and someone asked if this lot was sound.
    Speed is best: while the moon is hidden there is nothing to cut, but the cloud is small. Guile can work: the light is bad, and they have been sold bad stock before. The lamps tempt wits, but none has a wick.
    Bard notices: I counted six slow breaths while the last cloud was over, and no knife moved. The boardwalk is about six breaths long.
    Shaman notices: Those grey scraps rotted on the frame, and took a man with them. The tanners are afraid of buying another in this light.
    Thief notices: Not one of those lamps has a wick. They are hung there to make clever people stop.
}
Warrior notices: The biggest shadow on those frames was a wrestler's. There is no use hitting them; the ones behind you do the cutting.
Ranger notices: Many tracks come into this yard. The few that leave are dragging something, and the runners got least far.
Thief notices: They never look at a face or a purse. They did look, all together, at the place where one would hang a lantern.
Shaman notices: The owners of these are alive somewhere, and feel every stroke. The tanners were children when they lost their own.
Sorcerer notices: Moonlight gives them nothing, but a clean flame, set behind them, might. I doubt that they would think of us after that.
Bard notices: They are not even threatening us. That one is asking the other how many pairs of gloves.
{
- written("bead"):
    > The bead from the amber cliff glows with its own small sunset. Wherever you hold it, your shadow swings the other way. That could be used.
    ~ one_easier("wits")
- written("leak"):
    > The sunset that you let leak from the amber cliff is lying in these ruts. It shows your shadow long, rich and flawless, and nobody could take it for spoiled.
    ~ one_harder("guile")
}
{
- written("freedom"):
    > The freedom of Little Dawdling came with a silver glaze, and your shadow has it too. It slips over nails and splinters, and would not snag at a run.
    ~ one_easier("speed")
- written("holdup"):
    > A notice of your accident in Little Dawdling is nailed to the gate, with your outline, as it was found in the road. Someone has marked it into cuts.
}
{ quest == "barrow":
    > "That one has been under the hill," a tanner says. "There is queen on it." They put away the everyday knives.
}
+ [Tear your shadow from their grip # skill: force]
    { side == south: -> p584 }
    { side == north: -> p585 | -> p586 }
+ [Pass it off as spoiled goods # skill: guile]
    { side == east: -> p590 }
    { side == west: -> p591 | -> p592 }
+ [Outrun the knives # skill: speed]
    { side == west: -> p596 }
    { side == east: -> p597 | -> p598 }
+ [Turn the light against them # skill: wits]
    { side == north: -> p602 }
    { side == south: -> p603 | -> p604 }
+ [Give them shadows of their own # item: lantern]
    -> p608

=== p584 ===
> You lean, and the peg sucks out of the mud, and you put your shoulder through the fence. Then a long hook comes through the gap and takes your shadow under the ribs. You feel it go in. Three of them lay hold of the pole.
-> by_rank("best", -> p587, -> p588, -> p589)

=== p585 ===
> You walk straight down the boards, and the first hook that bites comes off its pole. So does the second. The old men are patient, and have plenty. At the gate a sound one takes your shadow under the ribs, and you feel it go in. Three of them lay hold.
-> by_rank("second", -> p587, -> p588, -> p589)

=== p586 ===
> You wade in among them, and it is like striking wet coats. While you do it they are kneeling behind you, quietly getting the hooks in. You reach the far fence with your shadow drawn out ten yards long, and three of them on the pole.
-> by_rank("folly", -> p587, -> p588, -> p589)

=== p587 ===
> You take your own darkness in both fists and haul. The tanners come off their feet and go into the lime, and a frame goes over with them. Your shadow comes back with the shoulders of a giant, and a small stray one riding on them.
~ earn("mighty")
~ write_down("stray")
-> END

=== p588 ===
> You pull until the hook tears out through the edge, with a scrap on it. There is no blood. But there is a notch in your shadow's side now, and when the wind blows you feel it there.
~ safe()
~ write_down("paring")
-> END

=== p589 ===
> It parts with a sound like wet linen. They keep one arm, from the shoulder, and you fall through into the nettles. Your own arm hangs whole and useless, and a mile on, you feel them start to scrape.
~ suffer("weakened")
~ write_down("paring")
-> END

=== p590 ===
> You stand by the heap until one of the ruined things creeps up and lies down over yours. It is clammy, and grateful. The tanners shrink from you all the way to the far gate, where the oldest kneels, and lifts a corner with her knife.
-> by_rank("best", -> p593, -> p594, -> p595)

=== p591 ===
> You wait for the cloud, and pull down a string of the grey scraps. When the moon comes back you are shedding them, and scratching. The tanners argue in whispers the length of the boardwalk, and send for the oldest. At the gate she kneels, and lifts a corner with her knife.
-> by_rank("second", -> p593, -> p594, -> p595)

=== p592 ===
> You hunch, and trail some rags, to make your shadow look diseased. There is nothing here to help the lie, but they pull out their pegs, and walk beside it down the yard, feeling the edges. At the gate the oldest kneels, and slides her knife beneath it.
-> by_rank("poor", -> p593, -> p594, -> p595)

=== p593 ===
> You murmur that it began with an itch, in the hand, after you touched someone else's. She drops the knife. When you look back the others have made a ring round her, and are studying her fingers. Nobody sees a stray shadow leave with you.
~ earn("sly")
~ write_down("stray")
-> END

=== p594 ===
> She puts a little of it to her tongue. You keep still, though you can feel how dry the tongue is. "Not this season," she says, and kicks a spoiled one out after you. "Take that too." It follows at a distance.
~ safe()
~ write_down("stray")
-> END

=== p595 ===
> "Prime, underneath," she says, and takes the top layer off in one pull. You scream, and get through the gate. What follows you now is pink and thin, and no darkness will cover it.
~ suffer("exposed")
~ write_down("paring")
-> END

=== p596 ===
> The cloud closes, and you run, past still figures and the breathing of the pits. Four breaths. Five. The moon slides out with the gate just ahead, and your shadow drops full length behind you, across the knees of a man with a knife.
-> by_rank("best", -> p599, -> p600, -> p601)

=== p597 ===
> You go while they are still backing away, down the lane and into the steam, where your shadow is only a stain. The edge of the pit crumbles under you. Then the steam blows clear, with the gate just ahead, and your shadow drops full length across the knees of a man with a knife.
-> by_rank("second", -> p599, -> p600, -> p601)

=== p598 ===
> You run in the full light, and your shadow comes tearing off whatever has hold of it, and catches on the next nail, and the next. They hardly need to move. The gate is just ahead when it drags, full length, across the knees of a man with a knife.
-> by_rank("folly", -> p599, -> p600, -> p601)

=== p599 ===
> The blade goes into his own apron, and through the cord of a frame. Your shadow is running too, out in front against the light, with a stray one by the hand. They pull you through the gate and far down the road before they dare lie flat.
~ earn("energetic")
~ write_down("stray")
-> END

=== p600 ===
> The knife comes down, and a line of cold crosses one ear. From beyond the gate you see him hold a dark paring up to the moon, no bigger than a leaf, and put it in his mouth.
~ safe()
~ write_down("paring")
-> END

=== p601 ===
> He gets it across both heels, and keeps the heels. You fall through the gate with the rest hanging by a string, and have to gather it up, warm and slithering, and carry it. You had never thought how much it would weigh.
~ suffer("sluggish")
~ write_down("paring")
-> END

=== p602 ===
> You walk in under the lamp, and your shadow draws beneath your soles. You work the pole loose and carry it upright, a small noon, while they pat the ground around you. Near the gate, one of them stops searching and lights a candle at floor level.
-> by_rank("best", -> p605, -> p606, -> p607)

=== p603 ===
> You tip the tray with your foot until its gleam falls on the peg, and your wrist comes free. You carry it low, washing out your shadow as you go, along the fence to the gate by the drying shed. There a tanner steps between you and the moon, and sets a candle at your feet.
-> by_rank("second", -> p605, -> p606, -> p607)

=== p604 ===
> You try to keep your shadow inside those of the frames, but the light here is never where you need it. The cured ones clutch at it as it passes. You have reached the last frame before the gate when a tanner stoops and sets a candle at your feet.
-> by_rank("poor", -> p605, -> p606, -> p607)

=== p605 ===
> You take one step to the left. The candle throws your shadow high on the drying shed, out of all reach, and its hand falls exactly on the latch. You lift your hand. Hundreds of them pour out, and turn towards the tanners. One small stray comes with you instead.
~ earn("sharp")
~ write_down("stray")
-> END

=== p606 ===
> You drop flat, so that there is no room between you and it for a blade. You go under the gate like that, face to face with it in the mud, and it holds on to you. So does a stray one, by the ankle.
~ safe()
~ write_down("stray")
-> END

=== p607 ===
> You step the wrong way, and it falls in the pit. The lime burns you from head to foot. You drag out what you can and run, but some is left behind, and some is not yours. It wears a bonnet, and you keep remembering its children.
~ suffer("confused")
~ write_down("paring")
-> END

=== p608 ===
> You set the lantern down behind the tanners, and by its clean light each has a shadow again, small and crouched, a child's. They stare. Then one reaches for his knife, and another for hers, and they begin to circle. You leave the light with them. A stray from the frames creeps out behind you.
~ safe()
~ write_down("stray")
-> END

=== epitaph ===
> The tannery smoke was still on the wind when the light went out for {fallen}. The grave was dug at the blackest hour, under a yew, where no shadow could be found and taken.
-> END

=== afterword ===
{
- written("bead") and written("stray"):
    > A gleam of the amber hour stayed in the tannery, and in that long light the shadows grew until their feet touched the ground. They walked off the frames, and have been going home ever since.
- written("leak") and written("paring"):
    > The tanners cured their piece of your shadow in the gold that leaked from the amber cliff. It is the first that has ever lasted, and they take turns to wear it.
- written("bead"):
    > The tanners saw a sunset in your bead of amber, and remembered playing out late. No work was done in the yard for three nights.
- written("leak"):
    > The leak from the amber cliff filled the tannery pits, and set. One tanner was stooping over them at the time, and has a fine long shadow now, and cannot turn to see it.
- written("freedom"):
    > Little Dawdling heard that its freemen had met with knives, and has altered course. The tannery will be flattened in eleven years, and the tanners can find no way to stop it.
- written("holdup"):
    > The tanners followed your slime back to Little Dawdling, and took the shadow of the Town Hall. It is so slow that it has not yet arrived, and they are still holding the frame.
}
-> END
