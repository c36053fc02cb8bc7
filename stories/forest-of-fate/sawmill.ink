INCLUDE rules.ink
-> p609

=== p609 ===
> The path goes in at one end of a sawmill and out at the other. It has cut every tree it dared to, and the miller is long gone, but the wheel turns. Iron hooks draw down the fog and the moonlight, and a blade as tall as a house saws them into planks.
The mill is asleep and dreams that it is in work. It will cut anything at all, except the old trees, of which it is terrified. Speak softly and evenly, and let the saw be the only sharp thing.
{ side:
- north:
    > The blade is slow on this side, and the far door barely ten strides off. A swift darts for it, and comes out as veneer. An oak leaf wanders in after, and drifts the whole length of the track, between hooks that have drawn back to the wall.
    Guile suits: the mill fears the old trees, and knows them only by their leaves. Speed is the lure, but the hooks can catch a swift.
- east:
    > You can see straight down the track to the far door, over a swept floor. After each plank the blade sinks out of sight while the carriage rolls back. You breathe four times before it rises.
    Speed suits: there is a clear run, and four breaths in which to make it.
- south:
    > The saw is far off on this side, and nothing moves. Between the racks of finished moonlight an aisle runs straight to the door, wide and, so far as you can see, empty. A moth hurries down it, and goes on as two halves.
    Care suits: the aisle is full of sheets too thin to see edge on, which hurt only those who hurry. Speed is the lure, and the moth tried it.
- west:
    > The saw turns so lazily here that you can count the teeth. It fills the doorway from post to post. Beside you the millrace has dwindled to a thread. A frog lands on the wheel, and the long note droops until it hops off.
    Force suits: a frog can slow the wheel, so you can hold it, though it has a great weight of gears behind it. Speed is the lure, but the blade leaves no gap.
}
+ [Inch past the sharp edges # skill: care]
    { side == south: -> p610 }
    { side == east: -> p611 | -> p612 }
+ [Bring the works to a stop # skill: force]
    { side == west: -> p616 }
    { side == south: -> p617 | -> p618 }
+ [Pass for something it won't cut # skill: guile]
    { side == north: -> p622 }
    { side == west: -> p623 | -> p624 }
+ [Dash past the blade # skill: speed]
    { side == east: -> p628 }
    { side == north: -> p629 | -> p630 }
+ [Feed it some real wood # item: axe]
    -> p634

=== p610 ===
> You go down the aisles sideways, breathing on the air ahead so that the edges show. The stacks chime as you pass. At the door a last sheet of moonlight slips from its rack and comes sailing down at you, side to side, like a feather.
-> by_rank("best", -> p613, -> p614, -> p615)

=== p611 ===
> TO WRITE.
-> by_rank("second", -> p613, -> p614, -> p615)

=== p612 ===
> You creep along the wall, which would do very well if the wall kept still. It is on rollers. It delivers you under the end of the saw bench just as a sheet of moonlight slides off, thin as a razor, and comes rocking down through the air.
-> by_rank("poor", -> p613, -> p614, -> p615)

=== p613 ===
> You put up both palms and catch it by its faces. It is cold, and hums, and there is a small piece of a hare in the grain. You lean it by the door without a chip, and outside you can see the edge of every blade of grass.
~ earn("focused")
-> END

=== p614 ===
> You bend back, and further back, and it passes over your face like a pond closing. It goes into the floor without a sound. You step round it and leave, with somewhat shorter eyelashes.
~ safe()
-> END

=== p615 ===
> You feel nothing at all, and are well down the path before your sleeve falls off and the arm inside it begins to bleed. The cut is deep and shines a little. You watch it with interest, as though it were happening in a dream, where nothing counts.
~ suffer("reckless")
-> END

=== p616 ===
> You step into the race and take a paddle of the wheel on your shoulder. It stops. Indoors the gears go on winding, each against the next, until the whole night's work is stored up in the shaft and leaning on you.
-> by_rank("best", -> p619, -> p620, -> p621)

=== p617 ===
> TO WRITE.
-> by_rank("second", -> p619, -> p620, -> p621)

=== p618 ===
> The wheel is out of reach, so you lay hold of the great belt, where it runs fastest. It takes you twice round the rafters before you can hook your heels under a beam. The belt stretches, and every gear in the mill begins to lean on you.
-> by_rank("folly", -> p619, -> p620, -> p621)

=== p619 ===
> You take one step forward, and the mill runs backwards. Planks fly up the bench and heal. The saw unsings its note, a whole round moonbeam rolls out across the floor, and you walk through behind it with oak teeth pattering down around you.
~ earn("mighty")
-> END

=== p620 ===
> The blade slows until you can see the teeth, each with its bead of dew. You let go and roll under the bench. By the time the mill has remembered what it was doing, you are on the path beyond.
~ safe()
-> END

=== p621 ===
> It takes you in as gently as a mangle takes a sheet. You go between the big wheel and the small, and between the small and the smaller. You are laid out on the far side to season, thin and pliable, and for days you bend in any breeze.
~ suffer("weakened")
-> END

=== p622 ===
> You fill your collar and cuffs with oak leaves and walk in slowly, creaking. The hooks flatten themselves to let you by. But at the very edge of the blade a pair of brass callipers comes down, trembling, to take your girth.
-> by_rank("best", -> p625, -> p626, -> p627)

=== p623 ===
> TO WRITE.
-> by_rank("second", -> p625, -> p626, -> p627)

=== p624 ===
> You lie down on the carriage and try to seem like a thing of no value. The mill has been making do with fog for years, and has never been offered anything so solid. It hurries you up to the blade, and brass callipers come down to take your girth.
-> by_rank("folly", -> p625, -> p626, -> p627)

=== p625 ===
> You swell your chest and make the noise of a very old root turning over under a foundation. The callipers fly open. The blade stops dead, and lies down flat, and you cross it like a drawbridge.
~ earn("sly")
-> END

=== p626 ===
> You go hollow where they pinch, and crumble a crust out of your sleeve like woodworm. A brush dabs a red cross on your forehead. You are tipped down a chute with the offcuts, into the open air.
~ safe()
-> END

=== p627 ===
> They find a pulse. The saw takes one thin slice from shoulder to heel, and your shadow comes away with it. You stagger out bleeding into the trees, and wherever you stand the moon shines full on you.
~ suffer("exposed")
-> END

=== p628 ===
> The blade sinks, and you go. One breath, two, and your feet make no sound in the silver sawdust. On the third the floor starts rolling the other way, as floors do in dreams, and the teeth begin to rise between you and the door.
-> by_rank("best", -> p631, -> p632, -> p633)

=== p629 ===
> TO WRITE.
-> by_rank("second", -> p631, -> p632, -> p633)

=== p630 ===
> You run in, and there is no straight way to run. You duck a hook, hurdle a belt and climb a stair that turns out to be a cog. It sets you on a floor that is rolling backwards, with the teeth rising between you and the door.
-> by_rank("poor", -> p631, -> p632, -> p633)

=== p631 ===
> You put a foot on the flat of one tooth, and the next on the next, and run up the rim of the saw as it turns. It throws you out through the loft door. You land on stacked fog, which is very well sprung, and it sends you on your way.
~ earn("energetic")
-> END

=== p632 ===
> You dive, and the teeth comb the length of your back. Behind you the sound of your shout is cut into six even lengths and stacked by the door.
~ safe()
-> END

=== p633 ===
> You run and run and the door stays where it is. The saw opens your calf and flings you out into the yard, where a ton of fog is unloaded on top of you. It gets into the wound, and afterwards every step is like wading.
~ suffer("sluggish")
-> END

=== p634 ===
> You lay the axe on the carriage. The mill feels along the handle, and shudders: ash, real ash, straight in the grain. It slows the blade right down to make it last, and is still on the first inch when you stroll out at the other end.
~ safe()
-> END
