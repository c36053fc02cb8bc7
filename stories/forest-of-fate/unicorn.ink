INCLUDE rules.ink
-> p936

=== p936 ===
> The lane is plugged from bank to bank by a unicorn. He is the colour of a dishcloth, he smells like a drain, and his horn is stuck a foot deep in a crab apple tree. "Go on," he says, through a mouthful of windfalls. "Say something about maidens. I can still kick."
He charged the tree on Tuesday, drunk on its apples. Play him as a foul old carter. Under the muck he is the real thing: when it shows, drop the voice and mean every word.
{ side:
- north:
    > Something cracks each time he tugs, and he howls that he is delicate, and that he used to have a man to announce him. His hooves skate in the porridge he has made. You are standing on a shelf of rock.
    Force is best: all that he lacks is someone with a footing. Style can work: he misses being announced, and the rock makes a platform. His howling tempts care, but it is the tree that is cracking, and the horn would stand anything.
    Warrior notices: He is pulling hard enough, and has nothing to stand on. You have, and his tail reaches this far.
    Bard notices: When he mentioned being announced, he arched his neck. He has left a pause for it.
    Sorcerer notices: It is the tree that is cracking. That horn would cut diamond, and picking round it would take until Friday.
- east:
    > The tail is handy, and some well-wisher has chalked PULL on the trunk. He has read it. Sap is running down the horn and dripping off his nose. A passing magpie advises him to keep still, and it rains apples.
    Guile is best: he does the opposite of whatever he is told. Care can work: the sap has softened the wood, and the horn could be worked out. The chalk tempts force, but the harder anyone pulls, the harder he will push.
    Shaman notices: There is no malice in him, only contrariness, all the way through. Tell him to breathe and he would suffocate.
    Thief notices: The sap has got in all round the horn. With a thin blade and a quiet hour, it would slide.
    Ranger notices: His hoofmarks all point inwards. Ever since he read that notice he has been pushing, and he outweighs the lot of you.
- south:
    > He is filthy all over, except for a scrap of old cloth that he holds clear of the mud with his tail. The lane drops steeply behind him. "And no tricks," he says. "I've heard them." Between curses, he hums.
    Style is best: he remembers what he was, and would rise to it if he were properly announced. Force can work: the slope is with anyone who hauls on his hind legs. His warning tempts guile, but he really has heard them.
    Bard notices: That hum is a royal fanfare. The cloth is tapestry, a white beast among lilies, and he keeps looking at it.
    Sorcerer notices: Half his weight is already hanging down the slope. About one more person's would do it.
    Thief notices: There is a fox in the hedge with a hoofprint on it. It had tried the best trick you know.
- west:
    > The tree is spindly, and his tail hangs ready as a bell rope. "One good yank," he says, twisting his whole head round after an apple that is rolling by. When he tugs, something ticks, and he pretends not to hear.
    Care is best: the horn is threaded like a screw, and must be turned out gently. Guile can work: he will twist after an apple, and could be led to unscrew himself. The tail tempts force, but that tick is a crack at the root.
    Ranger notices: The groove of the horn winds into the wood like a screw. Turned gently to the left, it would come out whole.
    Shaman notices: He is all belly. When he twisted after that apple the horn backed out half an inch, and he never noticed.
    Warrior notices: That tick is a crack, at the root of the horn. One hard pull and he will feel it, and so will you.
}
Warrior notices: He can reach everything behind him with those hooves. Haul on him without the ground on your side, and you will be underneath.
Ranger notices: There is a springy birch just up the lane. With a rope, it would do the whole job for you.
Thief notices: He has a long memory and a big mouth. Leave him sore, and the whole forest will hear about you.
Shaman notices: Where he dribbles, violets are coming up. Under the muck he is the real thing, and he is ashamed.
Sorcerer notices: He has eaten nothing but green apples since Tuesday. It is not likely to kill anyone, but do not bring a flame.
Bard notices: There is a poet's hat in the ditch, with a bite out of it. Praise him only if he is in the mood.
{
- written("aldith"):
    > You mention the boar, and the name that he gave you. "Aldith," says the unicorn. "She used to plait my mane." He stands straighter, and could bear to hear more.
    ~ one_easier("style")
- written("tenth"):
    > "Your boar's been by," he says, "looking for his tenth. Didn't look where he was going." The horn has been driven in tighter, and will take more pulling.
    ~ one_harder("force")
}
{
- written("tine"):
    > He sees the tine from the Hunt's crown. "That's off the old stag," he says. "Died in his sleep, purely to annoy them. I taught him that."
- written("halloo"):
    > The horn of the Hunt sounds, a long way back, still after you. "You've led them here?" he says. "Look at me. I'm as good as on the wall already."
}
{ quest == "fever":
    > "What's in the bottles?" You tell him. He stops chewing. "I used to do wells," he says. "Nine, is it? Then don't stand there."
}
+ [Ease the horn out # skill: care]
    { side == west: -> p937 }
    { side == east: -> p938 | -> p939 }
+ [Take hold and heave # skill: force]
    { side == north: -> p943 }
    { side == south: -> p944 | -> p945 }
+ [Trick him into freeing himself # skill: guile]
    { side == east: -> p949 }
    { side == west: -> p950 | -> p951 }
+ [Remind him what he is # skill: style]
    { side == south: -> p955 }
    { side == north: -> p956 | -> p957 }
+ [Rig him a tow line # item: rope]
    -> p961

=== p937 ===
> You pack the crack with clay and unscrew him, which means rolling him over, a leg at a time. There are things living on the underside. With one turn to go he is flat on his back, and your face is against a week of green apples, and they begin to rumble.
-> by_rank("best", -> p940, -> p941, -> p942)

=== p938 ===
> You work the sap in round the horn with a knife point, and ask him for nothing, in case he should refuse. It comes a hair at a time. For the last inch you have to brace from underneath, with your face against a week of green apples, and they begin to rumble.
-> by_rank("second", -> p940, -> p941, -> p942)

=== p939 ===
> You pick at the bark a crumb at a time, though it is hardly that kind of job, and he passes the hour by eating. To get at the last splinter you have to lie underneath him. Your face is against a week of green apples, and they begin to rumble.
-> by_rank("poor", -> p940, -> p941, -> p942)

=== p940 ===
> It arrives, and lasts, and your hands never waver. The horn slides free. He rises and touches it to the wound in the tree, and every bough bursts into blossom, white on white, ringing with light, in the first morning of the world. A hair of his forelock drifts into your hand. "Better out than in," he says.
~ earn("focused")
~ write_down("forelock")
-> END

=== p941 ===
> You finish the job with your eyes streaming and your collar over your nose. He inspects the horn in a puddle, and says that it used to be straighter. Then he tells you to pull a hair from his forelock, and not to go on about it. It is perfectly white.
~ safe()
~ write_down("forelock")
-> END

=== p942 ===
> You flinch, and jab him somewhere tender. He comes out by himself, and both hind hooves deliver you a good way up the lane, with your ribs in a new order. He goes off to tell everyone. Having breathed that and lived, you see no point in being cautious about anything.
~ suffer("reckless")
~ write_down("slander")
-> END

=== p943 ===
> You plant your heels on the rock and wind his tail round your fists. It is like shaking hands with a bog. He calls you several things as you take the strain, and then the tree gives a long squeal, and half a ton of unicorn starts to come your way.
-> by_rank("best", -> p946, -> p947, -> p948)

=== p944 ===
> You leave the tail to its cloth, take a hind leg under each arm, and lean out down the hill. He asks if you have been introduced. Then the tree gives a long squeal, and you remember what is at the bottom of the slope, as half a ton of unicorn starts to come your way.
-> by_rank("second", -> p946, -> p947, -> p948)

=== p945 ===
> You grab his tail and haul, and it goes badly for him at the other end, and he says so with his feet. You hang on, since it is safer than letting go. Then the tree gives a long squeal, and half a ton of unicorn starts to come your way.
-> by_rank("folly", -> p946, -> p947, -> p948)

=== p946 ===
> You catch him, and he rears from your arms. The dirt falls off like a broken mould. He stands against the stars, so white that the owls cry out and every stream in the forest runs sweet, and you held that up. He leaves a hair of his forelock on your sleeve. Then he finds a cowpat, and rolls.
~ earn("mighty")
~ write_down("forelock")
-> END

=== p947 ===
> He comes out like a bung, and you turn him just enough to land beside you. You lie together in the ditch while it rains crab apples. "I'd loosened it," he says. But he lets you keep a hair from his forelock, and it wipes clean, and shines.
~ safe()
~ write_down("forelock")
-> END

=== p948 ===
> He sits on you, and several things give way. It is the first sit he has had since Tuesday, and he makes the most of it. When he wanders off, to tell the forest that he was assaulted, you peel yourself off the lane with about as much spring in you as the cowpat next door.
~ suffer("weakened")
~ write_down("slander")
-> END

=== p949 ===
> You tell him that he looks very well there, and on no account to step backwards. "Don't you tell me," he says, and six inches of horn come out. Then he stops. One yellow eye rolls round to you. "Hang about. Do you want me out of this tree?"
-> by_rank("best", -> p952, -> p953, -> p954)

=== p950 ===
> You pass an apple under his chin, up the far side and over the top, and he follows it, with the rest of him scrambling after. Three apples bring out six inches of horn. Then he stops. One yellow eye rolls round to you. "Hang about. Do you want me out of this tree?"
-> by_rank("second", -> p952, -> p953, -> p954)

=== p951 ===
> You shout that there is a lion coming. He says good, it owes him money. You try a fire, and then a mare, and at the mare he does shift six inches. Then one yellow eye rolls round to you. "Hang about. Do you want me out of this tree?"
-> by_rank("poor", -> p952, -> p953, -> p954)

=== p952 ===
> You say that you have sold tickets. He tears loose in pure spite and leaps, and at the top of the leap he is moonlight, he is the thing that every child has stood at a window waiting for. One white hair of his forelock floats down to you. The rest of him comes down in the nettles. "Refund them," he says.
~ earn("sly")
~ write_down("forelock")
-> END

=== p953 ===
> You shrug, and start measuring him for a washing line. He has himself out before you can find the pegs, and stumps off, telling the hedge that he was leaving anyway, and what sort of people you are.
~ safe()
~ write_down("slander")
-> END

=== p954 ===
> You say no, with a straight face. Unluckily a unicorn can smell a lie, even over himself. He rips free to get at you, and chases you up the lane with the horn in your ribs, bawling to the whole forest what you are.
~ suffer("exposed")
~ write_down("slander")
-> END

=== p955 ===
> You take up the fanfare where he left off, and proclaim him: Lord of the Lilies, Whom No King Could Bridle. His ears come up. He stops chewing. "That was a good while ago," he says, in a smaller voice. "You wouldn't know it to look at me. Would you?"
-> by_rank("best", -> p958, -> p959, -> p960)

=== p956 ===
> You step to the edge of the rock and announce him, to the lane at large, with all the titles you can think of. His hooves stop skating. "You left out Terror of Lions," he says. And then, not so loudly, "Go on, then. You've got the view. How do I look?"
-> by_rank("second", -> p958, -> p959, -> p960)

=== p957 ===
> You hail him as the flower of all purity, just as he is lifting his tail. You have to wait, and then go on from a little further off. "I've had poets," he says. "I bit the last one. Come round here and look at me, and tell me what you see."
-> by_rank("folly", -> p958, -> p959, -> p960)

=== p958 ===
> You say that you would know him anywhere. He lifts his head, and the tree opens like a door. Light pours down him, and for one breath the whole forest kneels, and nothing in it has ever been hurt. One shining hair of his forelock stays on you. So does a flea.
~ earn("dashing")
~ write_down("forelock")
-> END

=== p959 ===
> You say that he has still got the eyelashes. He snorts so hard that it blows him out of the tree. "I have, though," he says, and gives you the one white hair in his forelock. You leave him batting them at a ditch.
~ safe()
~ write_down("forelock")
-> END

=== p960 ===
> You get as far as "fair", and then the wind changes, and you retch. He wrenches loose, hooks you through the collar, and mucks out the lane with you, stones and all. You are left bleeding on the far hedge, while he goes to tell the forest about your manners.
~ suffer("dishevelled")
~ write_down("slander")
-> END

=== p961 ===
> You tie him to a bent birch and let it go. He leaves the tree with a pop and sails across the moon, mane streaming silver, your rope behind him like a comet's tail, so beautiful that it hurts. From far away come a splash and a short word. The rest of his opinion of you he saves for everyone he meets.
~ safe()
~ write_down("slander")
-> END

=== epitaph ===
> Not far from the crab apple tree lies all that the forest left of {fallen}. Something comes there at night, very white, and stands with its head down, and says nothing at all.
-> END

=== afterword ===
{
- written("aldith") and written("forelock"):
    > The unicorn went to the boar's ground and asked which mound was Aldith's. He stood there until morning, with his mane combed, in case.
- written("tenth") and written("slander"):
    > The unicorn added the boar's bad driving to his grievance against you, and it now takes two hours to tell. Badgers have been known to move house.
- written("halloo") and written("forelock"):
    > When the Hunt came up the lane on your trail, the unicorn stood in it, white as the first morning, and told them where to go. They went.
- written("aldith"):
    > Word reached the unicorn that the boar had spoken of Aldith. He was off his apples for a week, and said that it was something he ate.
- written("tenth"):
    > The boar, seeking his tenth, considered the unicorn from behind, and decided against it. The unicorn tells this as a victory.
- written("tine"):
    > The unicorn heard that the Hunt had parted with a tine of the old stag's crown. He drank to him in windfalls, and charged another tree.
- written("halloo"):
    > The Hunt came down the unicorn's lane in full cry, and took him for a heap of sacks. He has never been so insulted, or kept so still.
}
-> END
