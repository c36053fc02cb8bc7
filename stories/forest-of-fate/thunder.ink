INCLUDE rules.ink
-> p713

=== p713 ===
> The path tops the ridge and runs through a nest of whole pine trees. In it are five young thunderstorms, fat as haystacks, bawling for rain and spitting sparks! Your hair stands straight up. Out over the plain, a mile high and black, their mother has turned for home.
Nothing here is angry. It is all simply enormous and glad to be alive, and that can kill you. This is the night they fledge. Be as loud as the room will bear, and bang the table for the thunder.
{ side:
- north:
    > A gap winds away between the chicks, with hardly a spark in it! Ten eyes follow you towards it. You sneeze, and five sneezes bring down a scree. You stamp the wet off your boots, and the mountain jumps five times.
    Style suits: they copy whatever they are shown, and nobody has taught them a proper roar. Care is the lure, but all five are wide awake and watching.
- east:
    > Mother is miles off yet, and the path drops away like a chute! It leaves by the one gap in the rim. All you can see is the rump of the biggest chick there, and wings going like mad. A bent pine creaks against its chest.
    Force suits: the chick is ready to fly, and needs one tremendous shove. Speed is the lure, but it is plugging the only way out.
- south:
    > The chicks are all at the other rim, and lightning has fused the path into a long smooth straight, downhill. The gale is at your back. The mother flashes, and you count a good twenty before the boom.
    Speed suits: a clear course, a following wind, and the mother still four miles off.
- west:
    > The far rim is close, Mother is a long way off, and what a gale, full in your teeth! The bawling here has turned slow and regular. Sparks crawl over the wet logs between the chicks. A pipit is hopping about on the others.
    Care suits: the chicks are snoring, and the dry logs make a safe way through. Speed is the lure, but the wind is dead against you.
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
> TO WRITE.
-> by_rank("second", -> p717, -> p718, -> p719)

=== p716 ===
> You tiptoe into the middle of five wide awake thunderstorms, and they think it is the best game they have ever seen. They bounce! The whole nest bounces! The smallest shoves through the rest and drops a ball of lightning in your arms.
-> by_rank("folly", -> p717, -> p718, -> p719)

=== p717 ===
> You pass it from fingertip to fingertip, never twice in one place, while it sings like a wet glass. At the rim you lob it straight up. It bursts across the whole sky, and you see every raindrop in the world hanging still, and could count them.
~ earn("focused")
-> END

=== p718 ===
> You carry it at arm's length like a pan of boiling jam, and set it down on the last log. You are six steps down the hill when it goes off. Behind you, five voices roar for more.
~ safe()
-> END

=== p719 ===
> You hug it. BANG! You see your own bones, and the bones of the mountain, and you land a long way down the path with your boots on fire. It hurts terribly. You have never wanted so much to do something again.
~ suffer("reckless")
-> END

=== p720 ===
> You kick away the pine and sink both arms in cloud to the shoulder. Hail hammers on your skull! The chick bellows, and you bellow, and it tips out over a thousand feet of air, and at the last moment it loses its nerve and sits back on you.
-> by_rank("best", -> p723, -> p724, -> p725)

=== p721 ===
> TO WRITE.
-> by_rank("second", -> p723, -> p724, -> p725)

=== p722 ===
> You pick the nearest, which had no thought of going anywhere, and roll it uphill to the rim, booming with delight at every turn. It takes one look at a thousand feet of air. Then it sits back on you, with a whole summer's rain inside it.
-> by_rank("poor", -> p723, -> p724, -> p725)

=== p723 ===
> You straighten your legs and HURL it! It drops, it spreads, it catches the wind, and its first true thunderclap rolls from one end of the world to the other. The rest pour after it. You stand in the empty nest, streaming wet, roaring them on.
~ earn("mighty")
-> END

=== p724 ===
> You get a knee under it, and then a shoulder, and it topples off like a feather bed from a window. There is a dreadful hush. Then up it comes, wobbling and rumbling, and you dive through the gap where it was.
~ safe()
-> END

=== p725 ===
> It is like being sat on by a lake. You are pressed through two layers of pine, and then it gets over-excited and rains. The flood carries you down the far side of the ridge, over every boulder, and you come ashore with bones like boiled leeks.
~ suffer("weakened")
-> END

=== p726 ===
> You spread your arms and the gale fires you down the glassy path. Flash, and ten! Flash, and five! She has seen you, and she loves a race. She stoops with her wings across the whole sky, and the flash and the boom come together.
-> by_rank("best", -> p729, -> p730, -> p731)

=== p727 ===
> TO WRITE.
-> by_rank("second", -> p729, -> p730, -> p731)

=== p728 ===
> You charge over logs and under chicks, with the wind shoving you every way but forward. You are barely at the rim when the stars go out. She has seen you running, and she loves a race! The flash and the boom come together.
-> by_rank("poor", -> p729, -> p730, -> p731)

=== p729 ===
> Lightning strikes your footprint, and the next, and the next, and never the foot! You go down the mountain neck and neck with the rain, yelling, dry in front and drenched behind. At the treeline she pulls up, and her laughter shakes down every cone in the forest.
~ earn("energetic")
-> END

=== p730 ===
> You throw yourself flat on the wet grass and shoot down the hill like an otter. The bolt splits a crag behind you. She wheels back to her brood, trumpeting that she won.
~ safe()
-> END

=== p731 ===
> She wins. A hailstone like a turnip fells you, and she does a lap of honour with all the rest. You crawl out of the drift at the foot of the hill, blue and dented, and your legs are still thawing a mile later.
~ suffer("sluggish")
-> END

=== p732 ===
> You leap on a stump, fling out your arms and give them a BOOM. They give it back! You give them a crack and a long roll, and soon you have them in five parts, with the mountains coming in behind. Then a shadow falls. Mother is here, and it is your turn.
-> by_rank("best", -> p735, -> p736, -> p737)

=== p733 ===
> TO WRITE.
-> by_rank("second", -> p735, -> p736, -> p737)

=== p734 ===
> You strike an attitude and shout, and not one of them so much as turns round. You shout until you see spots. The only one who hears is their mother, who settles along the whole ridge, lowers an eye like a full moon, and waits for you to do it properly.
-> by_rank("folly", -> p735, -> p736, -> p737)

=== p735 ===
> You start in your boots, so low that the puddles shiver, and bring it up, and up, and let it GO! She throws back her head and joins in, and so do all five. You stride down the mountain through the applause of the rain, with blue fire streaming from your hair.
~ earn("dashing")
-> END

=== p736 ===
> You give it all you have, and it makes a decent rumble, such as might turn the milk. She takes you for the runt. You are given a fond, wet buffet of the wing, and sent out to play.
~ safe()
-> END

=== p737 ===
> Your voice cracks. Kindly, from a distance of six feet, she shows you how it is done. You come to in the next valley with your ears bleeding, your seams burst, and your hair in a shape that it will keep for days.
~ suffer("dishevelled")
-> END

=== p738 ===
> You let go of one corner, then the other, and up it goes, cracking its wings like a fledgling. If that can do it, so can they! All five tumble off the ridge after it, and the last you see of your cloak, it is leading a thunderstorm out to sea.
~ safe()
-> END
