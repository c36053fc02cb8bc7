INCLUDE rules.ink
-> p936

=== p936 ===
> The lane is plugged from bank to bank by a unicorn. He is the colour of a dishcloth, he smells like a drain, and his horn is stuck a foot deep in a crab apple tree. "Go on," he says, through a mouthful of windfalls. "Say something about maidens. I can still kick."
He charged the tree on Tuesday, drunk on its apples. Play him as a foul old carter. Under the muck he is the real thing: when it shows, drop the voice and mean every word.
{ side:
- north:
    > Something cracks each time he tugs, and he howls that he is delicate. Crumbs of rotten wood trickle off a horn as thick as a gatepost. His hooves skate in the porridge he has made. You are standing on a shelf of rock.
    Force suits: all that he lacks is someone with a footing. Care is the lure, but it is the tree that is cracking, and the horn would stand anything.
- east:
    > The horn is loose, the tail is handy, and some well-wisher has chalked PULL on the trunk. He has read it, and is pushing with all his might. A passing magpie advises him to keep still, and it rains apples.
    Guile suits: he does the opposite of whatever he is told. Force is the lure, but the harder anyone pulls, the harder he will push.
- south:
    > He is filthy all over, except for a scrap of old tapestry that he holds clear of the mud with his tail. It shows a white beast among lilies. Between curses he is humming what may once have been a fanfare.
    Style suits: he remembers what he was, and would rise to it if he were properly announced.
- west:
    > The tree is spindly, the ground is firm, and his tail hangs ready as a bell rope. "One good yank," he says. The groove of the horn winds round and round into the wood. When he tugs, something ticks, up by his forehead.
    Care suits: the horn is threaded like a screw, and must be turned out gently. Force is the lure, but that tick is a crack at the root.
}
+ [Ease the horn out # skill: care]
    { side == west: -> p937 }
    { side == south: -> p938 | -> p939 }
+ [Take hold and heave # skill: force]
    { side == north: -> p943 }
    { side == west: -> p944 | -> p945 }
+ [Trick him into freeing himself # skill: guile]
    { side == east: -> p949 }
    { side == north: -> p950 | -> p951 }
+ [Remind him what he is # skill: style]
    { side == south: -> p955 }
    { side == east: -> p956 | -> p957 }
+ [Rig him a tow line # item: rope]
    -> p961

=== p937 ===
> You pack the crack with clay and unscrew him, which means rolling him over, a leg at a time. There are things living on the underside. With one turn to go he is flat on his back, and your face is against a week of green apples, and they begin to rumble.
-> by_rank("best", -> p940, -> p941, -> p942)

=== p938 ===
> TO WRITE.
-> by_rank("second", -> p940, -> p941, -> p942)

=== p939 ===
> You pick at the bark a crumb at a time, though it is hardly that kind of job, and he passes the hour by eating. To get at the last splinter you have to lie underneath him. Your face is against a week of green apples, and they begin to rumble.
-> by_rank("poor", -> p940, -> p941, -> p942)

=== p940 ===
> It arrives, and lasts, and your hands never waver. The horn slides free. He rises and touches it to the wound in the tree, and every bough bursts into blossom, white on white, ringing with light, in the first morning of the world. "Better out than in," he says.
~ earn("focused")
-> END

=== p941 ===
> You finish the job with your eyes streaming and your collar over your nose. He inspects the horn in a puddle, says that it used to be straighter, and treads on your lunch as he leaves.
~ safe()
-> END

=== p942 ===
> You flinch, and jab him somewhere tender. He comes out by himself, and both hind hooves deliver you a good way up the lane. Having breathed that and lived, you see no point in being cautious about anything.
~ suffer("reckless")
-> END

=== p943 ===
> You plant your heels on the rock and wind his tail round your fists. It is like shaking hands with a bog. He calls you several things as you take the strain, and then the tree gives a long squeal, and half a ton of unicorn starts to come your way.
-> by_rank("best", -> p946, -> p947, -> p948)

=== p944 ===
> TO WRITE.
-> by_rank("second", -> p946, -> p947, -> p948)

=== p945 ===
> You grab his tail and haul, which is the last thing he wanted, and he says so with his feet. The mud takes you in to the shins and holds you there. Then the tree gives a long squeal, and half a ton of unicorn starts to come your way.
-> by_rank("folly", -> p946, -> p947, -> p948)

=== p946 ===
> You catch him, and he rears from your arms. The dirt falls off like a broken mould. He stands against the stars, so white that the owls cry out and every stream in the forest runs sweet, and you held that up. Then he finds a cowpat, and rolls.
~ earn("mighty")
-> END

=== p947 ===
> He comes out like a bung, and you turn him just enough to land beside you. You lie together in the ditch while it rains crab apples. "I'd loosened it," he says.
~ safe()
-> END

=== p948 ===
> He sits on you. It is the first sit he has had since Tuesday, and he makes the most of it, with a scratch. When he wanders off you peel yourself off the lane, with about as much spring in you as the cowpat next door.
~ suffer("weakened")
-> END

=== p949 ===
> You tell him that he looks very well there, and on no account to step backwards. "Don't you tell me," he says, and six inches of horn come out. Then he stops. One yellow eye rolls round to you. "Hang about. Do you want me out of this tree?"
-> by_rank("best", -> p952, -> p953, -> p954)

=== p950 ===
> TO WRITE.
-> by_rank("second", -> p952, -> p953, -> p954)

=== p951 ===
> You shout that there is a lion coming. He says good, it owes him money. You try a fire, and then a mare, and at the mare he does shift six inches. Then one yellow eye rolls round to you. "Hang about. Do you want me out of this tree?"
-> by_rank("poor", -> p952, -> p953, -> p954)

=== p952 ===
> You say that you have sold tickets. He tears loose in pure spite and leaps, and at the top of the leap he is moonlight, he is the thing that every child has stood at a window waiting for. He comes down in the nettles. "Refund them," he says.
~ earn("sly")
-> END

=== p953 ===
> You shrug, and start measuring him for a washing line. He has himself out before you can find the pegs, and stumps off, telling the hedge that he was leaving anyway.
~ safe()
-> END

=== p954 ===
> You say no, with a straight face. Unluckily a unicorn can smell a lie, even over himself. He rips free to get at you, and chases you up the lane with the horn in your ribs, bawling to the whole forest what you are.
~ suffer("exposed")
-> END

=== p955 ===
> You take up the fanfare where he left off, and proclaim him: Lord of the Lilies, Whom No King Could Bridle. His ears come up. He stops chewing. "That was a good while ago," he says, in a smaller voice. "You wouldn't know it to look at me. Would you?"
-> by_rank("best", -> p958, -> p959, -> p960)

=== p956 ===
> TO WRITE.
-> by_rank("second", -> p958, -> p959, -> p960)

=== p957 ===
> You hail him as the flower of all purity, just as he is lifting his tail. You have to wait, and then go on from a little further off. "I've had poets," he says. "I bit the last one. Come round here and look at me, and tell me what you see."
-> by_rank("folly", -> p958, -> p959, -> p960)

=== p958 ===
> You say that you would know him anywhere. He lifts his head, and the tree opens like a door. Light pours down him, and for one breath the whole forest kneels, and nothing in it has ever been hurt. Some of the shine stays on you. So does a flea.
~ earn("dashing")
-> END

=== p959 ===
> You say that he has still got the eyelashes. He snorts so hard that it blows him out of the tree. "I have, though," he says, and you leave him batting them at a ditch.
~ safe()
-> END

=== p960 ===
> You get as far as "fair", and then the wind changes, and you retch. He wrenches loose, hooks you through the collar, and mucks out the lane with you. You are left on the far hedge to dry.
~ suffer("dishevelled")
-> END

=== p961 ===
> You tie him to a bent birch and let it go. He leaves the tree with a pop and sails across the moon, mane streaming silver, your rope behind him like a comet's tail, so beautiful that it hurts. From far away come a splash and a short word.
~ safe()
-> END
