INCLUDE rules.ink
-> p609

=== p609 ===
> The path goes in at one end of a sawmill and out at the other. It has cut every tree it dared to, and then, by the boots, the miller. Iron hooks draw down the fog and the moonlight, and a blade as tall as a house saws them into planks.
The mill is asleep and dreams that it is in work. It will cut anything at all, except the old trees, of which it is terrified. Speak softly and evenly, and let the saw be the only sharp thing.
{ side:
- north:
    > The far door is barely ten strides off. A swift darts for it, and comes out as veneer. An oak leaf wanders in after, taking its time, and drifts the whole length of the track untouched. It is hard to say what it did right.
    Guile is best: the mill fears the old trees, and knows them only by their leaves. Care can work: the hooks strike at quick movement, and may overlook slow. The near door tempts speed, but they can catch a swift.
    Shaman notices: The hooks shrank back from that leaf. The mill is terrified of the old oaks, and a leaf is all it knows of them.
    Ranger notices: The hooks hunt as pike do, by sudden movement. A snail has got two thirds of the way along the bench.
    Warrior notices: You never saw the stroke that took the swift, and you were watching for it. Nothing on legs is quicker than that.
- east:
    > You can see straight down the track, over a swept floor, with a snug margin along the wall. After each plank the blade sinks out of sight, and the carriage labours back up its rails, groaning. Then the blade is there again.
    Speed is best: there is a clear run, and four breaths in which to make it. Force can work: the carriage can be held at the top of its rails, and the works with it. The margin tempts care, but the wall is on rollers.
    Bard notices: The saw's note drops out for four breaths after every plank. You have counted six times, and it has always been four.
    Sorcerer notices: Every gear waits on that carriage, and at the top of its rails it all but stalls. Held there, it would hold everything.
    Thief notices: That wall is on rollers. Anything that creeps along it will be delivered to the bench.
- south:
    > This is the store, where the mill puts what it has done with. Between racks of finished moonlight, each sheet with its chalk mark, an aisle runs to the door, wide and empty. A moth hurries down it, and goes on as two halves.
    Care is best: the aisle is full of sheets too thin to see edge on, which can be found and got round. Guile can work: the mill does not cut what is chalked as finished. The empty aisle tempts speed, and the moth tried it.
    Sorcerer notices: Your breath shows bright lines in the aisle: sheets of moonlight, edge on. They do not move, and there is room between them.
    Thief notices: The hooks pass over anything with a chalk mark on it. The chalk is hanging on a string.
    Ranger notices: There are halves of things all down that aisle, bats and martens mostly. Every one was going flat out.
- west:
    > The saw fills the doorway from post to post, and turns so lazily that you can count the teeth, and lose count, and start again. Beside you the millrace has dwindled to a thread. A heap of oak leaves lies by the step, neatly sliced.
    Force is best: the wheel is starved and can be held, though it has a great weight of gears behind it. Speed can work: two teeth are missing, and the gap comes round. The leaves tempt guile, but on this side the mill cuts without looking.
    Warrior notices: A frog landed on the wheel just now, and the whole mill faltered. There is firm footing in the race.
    Bard notices: There is a rest in the saw's tune, once every turn. Two teeth are gone, and the gap would just take a body.
    Shaman notices: The mill is blind at this end. It cut those leaves without knowing what they were, and it would not know you.
}
Warrior notices: That is the best edge you have ever seen. Lay hold of this machine in the wrong place and it will not even slow.
Ranger notices: Deer go four miles round to avoid this place. The stumps are all of saplings: it has never touched an old tree.
Thief notices: There are brass callipers over the bench. It measures everything, and a disguise that does not frighten it will only get you there sooner.
Shaman notices: The mill is asleep, and dreams that it is in work. It is starving. One taste of anything solid would wake it.
Sorcerer notices: An edge that can split moonlight will not notice bone. There is no safe way through this, only some that are less certain.
Bard notices: It is singing about ash wood, straight in the grain. It would give anything for as much as an axe handle.
{
- written("acorn"):
    > The sleepwalking oak's acorn rolls over in your pocket, and the nearest hook flinches. Carrying that, you might pass for one of the family.
    ~ one_easier("guile")
- written("linnet"):
    > Miles off, the oak that you woke is crashing about after its Linnet. The mill feels it through the floor, and saws faster than you would like to race.
    ~ one_harder("speed")
}
{
- written("banked"):
    > You left Edda's fire quiet, and she has found time to dam the stream for her buckets. It is the same stream. The works have less weight behind them tonight.
    ~ one_easier("force")
- written("cinder"):
    > The cinder from Edda's mound has got here first. It lies in the silver sawdust, trying one voice after another, and asking where the real wood is kept.
}
{ quest == "wyrm":
    > Great Margery picks up the note of the saw, and hums it on her cart. A hook comes down, taps the bronze once, and goes to look for a harder blade.
}
+ [Inch past the sharp edges # skill: care]
    { side == south: -> p610 }
    { side == north: -> p611 | -> p612 }
+ [Bring the works to a stop # skill: force]
    { side == west: -> p616 }
    { side == east: -> p617 | -> p618 }
+ [Pass for something it won't cut # skill: guile]
    { side == north: -> p622 }
    { side == south: -> p623 | -> p624 }
+ [Dash past the blade # skill: speed]
    { side == east: -> p628 }
    { side == west: -> p629 | -> p630 }
+ [Feed it some real wood # item: axe]
    -> p634

=== p610 ===
> You go down the aisles sideways, breathing on the air ahead so that the edges show. The stacks chime as you pass. At the door a last sheet of moonlight slips from its rack and comes sailing down at you, side to side, like a feather.
-> by_rank("best", -> p613, -> p614, -> p615)

=== p611 ===
> You go in at the pace of the leaf, a finger's length at a time. The hooks hang by your ears, and turn a little, and are not sure. You have reached the end of the bench when a sheet of moonlight slides off it and comes rocking down at you, edge first.
-> by_rank("second", -> p613, -> p614, -> p615)

=== p612 ===
> You creep along the wall, which would do very well if the wall kept still. It is on rollers. It delivers you under the end of the saw bench just as a sheet of moonlight slides off, thin as a razor, and comes rocking down through the air.
-> by_rank("poor", -> p613, -> p614, -> p615)

=== p613 ===
> You put up both palms and catch it by its faces. It is cold, and hums, and there is a small piece of a hare in the grain. You lean it by the door, and keep an offcut, and outside you can see the edge of every blade of grass.
~ earn("focused")
~ write_down("offcut")
-> END

=== p614 ===
> You bend back, and further back, and it passes over your face like a pond closing. It goes into the floor without a sound. You snap off the corner that still shows, and leave with an offcut of moonlight and somewhat shorter eyelashes.
~ safe()
~ write_down("offcut")
-> END

=== p615 ===
> You feel nothing at all, and are well down the path before your sleeve falls off and the arm inside it begins to bleed. The cut is deep and shines a little. You watch it with interest, as though it were happening in a dream, where nothing counts. Behind you the mill finds the drops, and wakes up hungry.
~ suffer("reckless")
~ write_down("whetted")
-> END

=== p616 ===
> You step into the race and take a paddle of the wheel on your shoulder. It stops. Indoors the gears go on winding, each against the next, until the whole night's work is stored up in the shaft and leaning on you.
-> by_rank("best", -> p619, -> p620, -> p621)

=== p617 ===
> You meet the carriage at the top of its rails, and get your back against it and your feet against a post. It stops. Under the floor the gears go on winding, and the rails begin to bow, and one after another every wheel in the mill comes to lean on you.
-> by_rank("second", -> p619, -> p620, -> p621)

=== p618 ===
> The wheel is out of reach, so you lay hold of the great belt, where it runs fastest. It takes you twice round the rafters before you can hook your heels under a beam. The belt stretches, and every gear in the mill begins to lean on you.
-> by_rank("folly", -> p619, -> p620, -> p621)

=== p619 ===
> You take one step forward, and the mill runs backwards. Planks fly up the bench and heal. The saw unsings its note, a whole round moonbeam rolls out across the floor, and you walk through behind it with oak teeth pattering down around you. You pocket an offcut that had nowhere to go back to.
~ earn("mighty")
~ write_down("offcut")
-> END

=== p620 ===
> The blade slows until you can see the teeth, each with its bead of dew. You let go and scramble through. By the time the mill has remembered what it was doing, you are on the path beyond, with an offcut of moonlight stuck in your boot.
~ safe()
~ write_down("offcut")
-> END

=== p621 ===
> It takes you in as gently as a mangle takes a sheet. You go between the big wheel and the small, and between the small and the smaller. You are laid out on the far side to season, thin and pliable, and for days you bend in any breeze. The mill has had something solid at last, and screams for more.
~ suffer("weakened")
~ write_down("whetted")
-> END

=== p622 ===
> You fill your collar and cuffs with oak leaves and walk in slowly, creaking. The hooks flatten themselves to let you by. But at the very edge of the blade a pair of brass callipers comes down, trembling, to take your girth.
-> by_rank("best", -> p625, -> p626, -> p627)

=== p623 ===
> You chalk yourself as best seasoned, and lie stiffly on a rack. The hooks bear you round by the wall, with the rest of the order. But the way to the door lies over the saw bench, and there a pair of brass callipers comes down to check the size.
-> by_rank("second", -> p625, -> p626, -> p627)

=== p624 ===
> You lie down on the carriage and try to seem like a thing of no value. The mill has been making do with fog for years, and has never been offered anything so solid. It hurries you up to the blade, and brass callipers come down to take your girth.
-> by_rank("folly", -> p625, -> p626, -> p627)

=== p625 ===
> You swell your chest and make the noise of a very old root turning over under a foundation. The callipers fly open. The blade stops dead, and lies down flat, and you cross it like a drawbridge. At the door a hook offers you an offcut of moonlight, with the compliments of the house.
~ earn("sly")
~ write_down("offcut")
-> END

=== p626 ===
> You go hollow where they pinch, and crumble a crust out of your sleeve like woodworm. A brush dabs a red cross on your forehead. You are tipped down a chute into the open air, with a lapful of moonlight offcuts, and you keep the best.
~ safe()
~ write_down("offcut")
-> END

=== p627 ===
> They find a pulse. The saw takes one thin slice from shoulder to heel, and your shadow comes away with it. You stagger out bleeding into the trees, and wherever you stand the moon shines full on you. The mill, having had a taste, is wide awake.
~ suffer("exposed")
~ write_down("whetted")
-> END

=== p628 ===
> The blade sinks, and you go. One breath, two, and your feet make no sound in the silver sawdust. On the third the floor starts rolling the other way, as floors do in dreams, and the teeth begin to rise between you and the door.
-> by_rank("best", -> p631, -> p632, -> p633)

=== p629 ===
> You let the gap in the teeth go by twice, and on the third turn you dive through it. Inside, the floor is rolling backwards, as floors do in dreams. You are up and running before you see that there is a second blade, rising between you and the door.
-> by_rank("second", -> p631, -> p632, -> p633)

=== p630 ===
> You run in, and something that you never saw takes off a button and sends you sideways. You duck a hook, hurdle a belt and climb a stair that turns out to be a cog. It sets you on a floor that is rolling backwards, with the teeth rising between you and the door.
-> by_rank("poor", -> p631, -> p632, -> p633)

=== p631 ===
> You put a foot on the flat of one tooth, and the next on the next, and run up the rim of the saw as it turns. It throws you out through the loft door. You land on stacked fog, which is very well sprung, and it sends you on your way. You have an offcut of moonlight in your hair.
~ earn("energetic")
~ write_down("offcut")
-> END

=== p632 ===
> You dive, and the teeth comb the length of your back. Behind you the sound of your shout is cut into six even lengths and stacked by the door. You take an offcut of moonlight in payment.
~ safe()
~ write_down("offcut")
-> END

=== p633 ===
> You run and run and the door stays where it is. The saw opens your calf and flings you out into the yard, where a ton of fog is unloaded on top of you. It gets into the wound, and afterwards every step is like wading. You can hear the mill licking its teeth, wide awake.
~ suffer("sluggish")
~ write_down("whetted")
-> END

=== p634 ===
> You lay the axe on the carriage. The mill feels along the handle, and shudders: ash, real ash, straight in the grain. It slows the blade right down to make it last, and is still on the first inch when you stroll out at the other end. But it has the taste again now, and it will want more.
~ safe()
~ write_down("whetted")
-> END

=== epitaph ===
> The last that was heard of {fallen} was within sound of the sawmill. By morning the hooks had left planks of moonlight there, cut exactly to length.
-> END

=== afterword ===
{
- written("cinder") and written("whetted"):
    > The sawmill, awake and starving, snatched at the cinder from Edda's mound. They were seen from three counties, eating each other.
- written("acorn") and written("offcut"):
    > The sleepwalking oak's friends were let through the sawmill whole, and the old trees drew their conclusions. They stand all round it now, and it saws very quietly.
- written("linnet") and written("whetted"):
    > The hungry sawmill got a hook into the oak as it came by, looking for Linnet. It took one bough. The oak, not noticing, took the roof.
- written("acorn"):
    > The sawmill smelt the sleepwalker's acorn going by, and now dreams of a sapling coming up through the floor. It has stopped work twice to look.
- written("linnet"):
    > For a long while the woken oak came by the sawmill every night, and looked in at the loft window for Linnet. Not one straight plank was cut.
- written("banked"):
    > With her fire quiet, Edda turned the whole stream into a moat. The sawmill ran down by degrees, and there has been a good deal more moonlight since.
- written("cinder"):
    > The cinder from Edda's mound spent a winter in the sawmill, trying to set light to fog. The damp got into its voices, and they coughed till spring.
}
-> END
