INCLUDE rules.ink
-> p713

=== p713 ===
> The path tops the ridge and runs through a nest of whole pine trees. In it are five young thunderstorms, fat as haystacks, spitting sparks! The last traveller's boots are still here, smoking. Out over the plain, a mile high and black, their mother has turned for home.
Nothing here is angry. It is all simply enormous and glad to be alive, and that can kill you. This is the night they fledge. Be as loud as the room will bear, and bang the table for the thunder.
{ side:
- north:
    > A gap winds away between the chicks, with hardly a spark in it, and ten eyes follow you towards it. You sneeze, and five sneezes bring down a scree! You freeze, and so do they. One of them is very near the edge.
    Style is best: they copy whatever they are shown, and nobody has taught them a proper roar. Care can work: they will copy a tiptoe too. The chick by the edge tempts force, but it is nowhere near ready.
    Bard notices: They copy everything, and in tune. Nobody has ever shown them a proper roar, and they are dying to learn.
    Thief notices: When you held your breath, so did they, and their sparks went out. They might copy a tiptoe.
    Ranger notices: The chick by the edge is still in its down, and has its claws sunk deep in the logs. It is going nowhere.
- east:
    > Mother is miles off yet, and the path drops away like a chute! It leaves by the one gap in the rim. The biggest chick is there, wings going like mad against a bent pine. The rest are squeaking it on, feebly.
    Force is best: the chick is ready to fly, and needs one tremendous shove. Style can work: the others want someone to lead the cheering. The chute tempts speed, but the chick is plugging it.
    Warrior notices: The big one has its weight over the edge already. Only that pine and its nerves are holding it back.
    Shaman notices: The other four keep looking round for somebody to start the cheering. They would follow any voice that was big enough.
    Thief notices: That chute is the only way out, and the chick fills it like a cork. A runner would just arrive sooner.
- south:
    > Lightning has fused the path into a long, glassy straight, and the gale is at your back! The chicks are jostling on the far rim, deaf with their own din. The mother flashes, and you count twenty to the boom.
    Speed is best: a clear course, a following wind, and the mother still four miles off. Force can work: one chick is teetering, and the gale will help. The din tempts style, but none of them would hear.
    Sorcerer notices: A count of twenty is four miles. Downhill, on glass, with this wind, the sum comes out just in your favour.
    Warrior notices: The outside chick is teetering on one foot, and the gale would be behind anyone who shoved it.
    Bard notices: You cannot hear your own voice here. The only one placed to hear a performance is the mother.
- west:
    > The bawling here has turned slow and regular, and what an echo! Sparks crawl over the wet logs, and a pipit hops about on the others. The far rim is close. The gale is full in your teeth, and drops, and comes again.
    Care is best: the chicks are snoring, and the dry logs make a safe way through. Speed can work: the gale is their snoring, and drops between breaths. The echo tempts style, but it would only fetch the mother.
    Ranger notices: That pipit keeps to the dry logs, and has not lost a feather. They make a crooked path right across.
    Sorcerer notices: The gale is their breath. It stops for a count of nine, each time, and the rim is about nine strides off.
    Shaman notices: All five are fast asleep, yawning with their eyes open. A shout would not wake them, but that echo would fetch their mother.
}
Warrior notices: There is a breastplate in the wall of the nest, melted to a dish. They were only playing with him.
Ranger notices: They are ready to fledge, and only need to see it done. Anything that flapped off on the wind would do.
Thief notices: The smallest is hiding a ball of lightning under its wing, and looking for somebody quiet to give it to.
Shaman notices: Nothing here is angry. They are all enormously glad to be alive, and have no idea that you can break.
Sorcerer notices: Every buckle in the party has begun to hum. One spark from these would split an oak, and they are the babies.
Bard notices: The mother has perfect pitch. Anyone who thunders without the chicks behind them will be given a lesson.
{
- written("lodestar"):
    > The star that you freed from the brambles comes out over the ridge. It lays its light on every log in the nest, and shows you just where to tread.
    ~ one_easier("care")
- written("flicker"):
    > The star that you frightened is flickering right over the nest. The mother takes it for a chick in trouble, and doubles her pace!
    ~ one_harder("speed")
}
{
- written("shipmate"):
    > Far below, the ship in the treetops is spreading every sail. "Send us down a big one, shipmate!" It is the captain, and you can hear her over the storms.
- written("jetsam"):
    > The chicks have been fed on what the treetop ship lost while you were aboard. A lot of it was ballast. They have never been so heavy!
    ~ one_harder("force")
}
{ quest == "wyrm":
    > Great Margery hums on her handcart. The chicks take her for an egg, and shuffle up to make room. You cannot face explaining it again.
}
+ [Thread your way between them # skill: care]
    { side == west: -> p714 }
    { side == north: -> p715 | -> p716 }
+ [Heave one into the sky # skill: force]
    { side == east: -> p720 }
    { side == south: -> p721 | -> p722 }
+ [Race their mother over the top # skill: speed]
    { side == south: -> p726 }
    { side == west: -> p727 | -> p728 }
+ [Out-thunder them # skill: style]
    { side == north: -> p732 }
    { side == east: -> p733 | -> p734 }
+ [Let the wind have it # item: cloak]
    -> p738

=== p714 ===
> You go from dry log to dry log, with blue fire fizzing on either hand and snores that shake your teeth. You are nearly through when the smallest rolls over, beams at you, and drops a ball of lightning in your arms. It wants you to hold it!
-> by_rank("best", -> p717, -> p718, -> p719)

=== p715 ===
> You put a finger to your lips, and five wings go to five beaks. You tiptoe down the gap, and they tiptoe after you, shaking the mountain. It is all too much for the smallest, who loves you, and drops a ball of lightning in your arms!
-> by_rank("second", -> p717, -> p718, -> p719)

=== p716 ===
> You tiptoe in among five wide awake thunderstorms, and they think it is the best game they have ever seen. They bounce! The whole nest bounces! The smallest shoves through the rest and drops a ball of lightning in your arms.
-> by_rank("folly", -> p717, -> p718, -> p719)

=== p717 ===
> You pass it from fingertip to fingertip, never twice in one place, while it sings like a wet glass. At the rim you lob it straight up. It bursts across the whole sky, and all five take wing after it. You see every raindrop in the world hanging still, and could count them.
~ earn("focused")
~ write_down("fledged")
-> END

=== p718 ===
> You carry it at arm's length like a pan of boiling jam, and set it down on the last log. You are six steps down the hill when it goes off. Five voices roar for more, and the smallest climbs out and follows you.
~ safe()
~ write_down("tagalong")
-> END

=== p719 ===
> You hug it. BANG! You see your own bones, and the bones of the mountain, and you land a long way down the path with your boots on fire. It hurts terribly. You have never wanted so much to do something again, and here comes the smallest, tumbling after you.
~ suffer("reckless")
~ write_down("tagalong")
-> END

=== p720 ===
> You kick away the pine and sink both arms in cloud to the shoulder. Hail hammers on your skull! The chick bellows, and you bellow, and it tips out over a thousand feet of air, and at the last moment it loses its nerve and sits back on you.
-> by_rank("best", -> p723, -> p724, -> p725)

=== p721 ===
> You take a run along the glass, with the gale behind you, and hit the outside chick amidships. In you go to the waist! It tips out over a thousand feet of air, and has a look at it, and sits back on you.
-> by_rank("second", -> p723, -> p724, -> p725)

=== p722 ===
> You pick the nearest, which had no thought of going anywhere, and roll it uphill to the rim, booming with delight at every turn. It takes one look at a thousand feet of air. Then it sits back on you, with a whole summer's rain inside it.
-> by_rank("poor", -> p723, -> p724, -> p725)

=== p723 ===
> You straighten your legs and HURL it! It drops, it spreads, it catches the wind, and its first true thunderclap rolls from one end of the world to the other. The rest pour after it. You stand in the empty nest, streaming wet, roaring them on.
~ earn("mighty")
~ write_down("fledged")
-> END

=== p724 ===
> You get a knee under it, and then a shoulder, and it topples off like a feather bed from a window. There is a dreadful hush. Then up it comes, wobbling and rumbling, and you dive down the path as the other four flap after it.
~ safe()
~ write_down("fledged")
-> END

=== p725 ===
> It is like being sat on by a lake. You are pressed through two layers of pine, and then it gets over-excited and rains. The flood carries you down the far side of the ridge, over every boulder, and you come ashore with bones like boiled leeks. The smallest has ridden down too, and means to stay with you.
~ suffer("weakened")
~ write_down("tagalong")
-> END

=== p726 ===
> You spread your arms and the gale fires you down the glassy path. Flash, and ten! Flash, and five! She has seen you, and she loves a race. She stoops with her wings across the whole sky, and the flash and the boom come together.
-> by_rank("best", -> p729, -> p730, -> p731)

=== p727 ===
> You wait for the snore to turn, and GO! Nine strides, over the rim, and the next breath blows you down the hill. But a running thing catches their mother's eye, and she loves a race. She stoops, and the flash and the boom come together.
-> by_rank("second", -> p729, -> p730, -> p731)

=== p728 ===
> You charge over logs and under chicks, with the wind shoving you every way but forward. You are barely at the rim when the stars go out. She has seen you running, and she loves a race! The flash and the boom come together.
-> by_rank("poor", -> p729, -> p730, -> p731)

=== p729 ===
> Lightning strikes your footprint, and the next, and the next, and never the foot! You go down the mountain neck and neck with the rain, yelling, dry in front and drenched behind. At the treeline she pulls up, and laughs, for all five have flown out to see the finish.
~ earn("energetic")
~ write_down("fledged")
-> END

=== p730 ===
> You throw yourself flat on the wet grass and shoot down the hill like an otter. The bolt splits a crag behind you. She wheels back to her brood, trumpeting that she won, and does not see the smallest set off after you for a turn.
~ safe()
~ write_down("tagalong")
-> END

=== p731 ===
> She wins. A hailstone like a turnip fells you, and she does a lap of honour with all the rest. You crawl out of the drift at the foot of the hill, blue and dented, and hobble on. The smallest has left the nest, and is following you, wanting a turn.
~ suffer("sluggish")
~ write_down("tagalong")
-> END

=== p732 ===
> You leap on a stump, fling out your arms and give them a BOOM. They give it back! You give them a crack and a long roll, and soon you have them in five parts, with the mountains coming in behind. Then a shadow falls. Mother is here, and it is your turn.
-> by_rank("best", -> p735, -> p736, -> p737)

=== p733 ===
> You climb on the rim and show the little ones how to cheer. BOOM! They try it. BOOM! The big one swells with pride, and joins in, and the noise carries for miles. Then a shadow falls. Mother has come to hear who is teaching her children.
-> by_rank("second", -> p735, -> p736, -> p737)

=== p734 ===
> You strike an attitude and shout, and not one of them so much as turns round. You shout until you see spots. The only one who hears is their mother, who settles along the whole ridge, lowers an eye like a full moon, and waits for you to do it properly.
-> by_rank("folly", -> p735, -> p736, -> p737)

=== p735 ===
> You start in your boots, so low that the puddles shiver, and bring it up, and up, and let it GO! She throws back her head and joins in, and all five go up on the noise, flying! You stride down the mountain through the applause of the rain, with blue fire streaming from your hair.
~ earn("dashing")
~ write_down("fledged")
-> END

=== p736 ===
> You give it all you have, and it makes a decent rumble, such as might turn the milk. She takes you for the runt. You are given a fond, wet buffet of the wing, and sent out to play, and the smallest is sent along with you.
~ safe()
~ write_down("tagalong")
-> END

=== p737 ===
> Your voice cracks. Kindly, from a distance of six feet, she shows you how it is done. You come to in the next valley with your ears bleeding, your seams burst, and your hair in a shape that it will keep for days. The smallest has come along to hear you do it again.
~ suffer("dishevelled")
~ write_down("tagalong")
-> END

=== p738 ===
> You let go of one corner, then the other, and up it goes, cracking its wings like a fledgling. If that can do it, so can they! All five tumble off the ridge after it, and the last you see of your cloak, it is leading a thunderstorm out to sea.
~ safe()
~ write_down("fledged")
-> END

=== epitaph ===
> Below the thunder's nest, the lightning has made a slab of clear glass over {fallen}. Storms that cross that ridge go over it in silence.
-> END

=== afterword ===
{
- written("shipmate") and written("fledged"):
    > The five young storms fell in with the Obstinate Anne, and take turns to blow her along. The captain has rated them midshipmen.
- written("lodestar") and written("tagalong"):
    > The smallest thunderstorm got lost, following you. The star from the brambles, who knew how that felt, came down as low as it dared and lit it home.
- written("flicker") and written("fledged"):
    > With her nest empty, the thunder took in the star that was hurt in the brambles. She keeps it under one wing, and it shakes less than it did.
- written("lodestar"):
    > The star from the brambles rises over the thunder's nest each evening. No chick hatched there has been afraid of the dark since.
- written("flicker"):
    > The thunder's chicks learned their lightning from the hurt star's flicker. You can tell them from other storms by the stammer.
- written("shipmate"):
    > The captain of the Obstinate Anne hailed the mother thunder one night, and was answered. Each thinks that the other could speak up.
- written("jetsam"):
    > The thunder has relined her nest with what fell off the Obstinate Anne. Next year's storms will smell of tar, and swear.
}
-> END
