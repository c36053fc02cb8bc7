INCLUDE rules.ink
-> p401

=== p401 ===
> The path crosses a bare pasture, white with frost and sheep. A wolf stands over them. You can count his ribs from here, and he has not lost a lamb in three winters. He has sworn off the flock, but he has sworn nothing about you, and he is starting down the hill.
He ate their shepherd, and then the lambs followed him, having no one else. He loves them and he is starving. Short sentences, low voice; never let him be comic.
{ side:
- north:
    > He looks as if a push would fell him. He lifts a ram out of his way by the scruff. The turf is short here, and slopes to a stile, and his prints are all over it, three deep and one faint. A sprung trap lies in the nettles.
    Speed suits: he is lame from the trap, and the ground is good. His thinness is a lure for force, but he can still lift a ram.
- east:
    > He stops, and looks back, and comes on. He is counting under his breath, and at the end he starts again. A thin cry comes from three rocks at once. His tracks go round and round all three.
    Wits suits: work out where the lost lamb really is, and he will want that more than meat.
- south:
    > Sheep crowd past you down a lane between two walls, their backs high enough to crouch behind. He names each one by its smell, and then says, "And you." A ewe leans on him in passing, and he has to find his feet.
    Force suits: there is no room to run, and he weighs almost nothing. The crowding sheep are a lure for guile, but he has already smelt you among them.
- west:
    > The stile is near on this side, one short dash, with sheep drifting across the way. He comes on four sound legs. Fleece hangs thick on the thorns. A lamb brushes his face, and he shuts his eyes, and his ribs stop moving.
    Guile suits: he dares not look at his own sheep or smell them, so anything in wool can pass. The near stile is a lure for speed, but he is sound and the sheep are in the way.
}
+ [Meet him head on # skill: force]
    { side == south: -> p402 }
    { side == west: -> p403 | -> p404 }
+ [Hide among the flock # skill: guile]
    { side == west: -> p408 }
    { side == north: -> p409 | -> p410 }
+ [Run for the far wall # skill: speed]
    { side == north: -> p414 }
    { side == east: -> p415 | -> p416 }
+ [Give him a reason to spare you # skill: wits]
    { side == east: -> p420 }
    { side == south: -> p421 | -> p422 }
+ [Give him the shepherd's due # item: cloak]
    -> p426

=== p402 ===
> He springs, and you catch him by the ruff. It is like catching a bundle of kindling. You go down together between the walls, and all the strength he has left goes into his neck, and the teeth come on an inch at a time.
-> by_rank("best", -> p405, -> p406, -> p407)

=== p403 ===
> TO WRITE.
-> by_rank("second", -> p405, -> p406, -> p407)

=== p404 ===
> He has the whole field to choose from, and he takes you from the side. You get one hand in his ruff as you fall. He has been saving himself for this since autumn, and the teeth come on an inch at a time.
-> by_rank("poor", -> p405, -> p406, -> p407)

=== p405 ===
> You turn him over and pin him, and feel his heart going under your wrist. The ewes close in and butt at your arms, trying to get you off him. "Don't hurt them," he says, "they don't know what I am." You lift him to his feet, and go.
~ earn("mighty")
-> END

=== p406 ===
> You lock your elbows and last longer than he does. He slides off and lies with his chin on the frost. As you climb the wall, the sheep are lying down round him, one by one, to keep him warm.
~ safe()
-> END

=== p407 ===
> Your arm folds. He takes one mouthful from the shoulder, and then sees a lamb watching, and stops. "Go," he says, with his eyes shut. You go, with the arm hanging.
~ suffer("weakened")
-> END

=== p408 ===
> You drag fleece from the thorns, pull it over you and crawl in among the warm bodies. They carry you most of the way across. At the gate he is counting them through, by touch, with his face turned aside. His muzzle comes down on your back.
-> by_rank("best", -> p411, -> p412, -> p413)

=== p409 ===
> TO WRITE.
-> by_rank("second", -> p411, -> p412, -> p413)

=== p410 ===
> You drop on all fours and push in among the sheep, with only a few wisps of wool to cover you. They draw away on both sides. He lets you crawl as far as the gate, where he counts them through. His muzzle comes down on your back.
-> by_rank("folly", -> p411, -> p412, -> p413)

=== p411 ===
> You lean against him, as the others do, with no fear at all. Water runs from his jaws into your collar. "One more than I had," he whispers. "Go in, little one, nothing will get you here."
~ earn("sly")
-> END

=== p412 ===
> He stays there for ten breaths. He knows. But you have not moved, and you are among his sheep, and if he begins here he will not be able to stop. The muzzle lifts.
~ safe()
-> END

=== p413 ===
> You flinch. None of his has ever flinched from him. He drags you out by the thigh, and you kick free and fall through the gate, leaving a trail on the frost that anything could follow.
~ suffer("exposed")
-> END

=== p414 ===
> You run, and behind you comes a beat with a gap in it, three feet and a gasp, and still it gains. The wall is fifty yards off, then twenty. You hear him put the bad foot down and use it.
-> by_rank("best", -> p417, -> p418, -> p419)

=== p415 ===
> TO WRITE.
-> by_rank("second", -> p417, -> p418, -> p419)

=== p416 ===
> You run, and there is no clear line from here. Sheep blunder across your knees. He does not even chase at first, only turns you, as he would a ewe, until you are blown. Twenty yards from the wall, he comes in flat and straight.
-> by_rank("folly", -> p417, -> p418, -> p419)

=== p417 ===
> You take the wall without touching it. He could follow, but a lamb calls, and he has turned before he knows it. You run on for a mile with the cold singing in your teeth, more alive than you have ever been.
~ earn("energetic")
-> END

=== p418 ===
> His jaws close on the air behind your heel, and you roll over the top stones. Through a chink you see him stand, heaving. Then he puts his head down and tries again to eat the grass.
~ safe()
-> END

=== p419 ===
> He has you by the calf as you climb. You pull, and he pulls, and you fall on the far side with less than you had. As you hobble away you can hear him washing his face in the trough, over and over, before he goes back to them.
~ suffer("sluggish")
-> END

=== p420 ===
> You trace the echo back from rock to rock, and tell him where his lamb is. He brings it up in his jaws, unmarked, and sets it down, shaking from the taste. "Thank you," he says. "Now tell me how I get to spring."
-> by_rank("best", -> p423, -> p424, -> p425)

=== p421 ===
> TO WRITE.
-> by_rank("second", -> p423, -> p424, -> p425)

=== p422 ===
> You tell him that a killing will bring hunters, and then who will keep the sheep? He has thought of that, night after night, and he puts a paw on your foot. "I shall be dead by the thaw," he says. "Tell me how I get to spring."
-> by_rank("poor", -> p423, -> p424, -> p425)

=== p423 ===
> You look at the flock, and see that one old ewe has weaned her lamb and is still heavy with milk. She has been following him about for days, and you tell him why. When you look back he is lying flat, like a cub, and she is standing over him.
~ earn("sharp")
-> END

=== p424 ===
> You tell him of beetles under bark, and eels in the ditch mud. It might come to a week. "A week," he says, and looks at the lambs, and lets you by.
~ safe()
-> END

=== p425 ===
> You say that he need only take one, the oldest, and that she would hardly know. He has been not thinking that for three winters. He throws you against the wall so hard that you wake beyond it, with the field going slowly round.
~ suffer("confused")
-> END

=== p426 ===
> You hold out the cloak, and he stands still while you fasten it at his throat. It is what shepherds wear. He had not thought that anyone would ever take him for one. He draws himself up, starving, and sees you to the gate like a neighbour.
~ safe()
-> END
