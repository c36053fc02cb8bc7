INCLUDE rules.ink
-> p401

=== p401 ===
> The path crosses a pasture white with frost and sheep. A wolf stands over them, beside the crook of the man he ate. You can count his ribs, yet he has not lost a lamb in three winters. He has sworn off the flock. He has sworn nothing about you.
He ate their shepherd, who was the blind hedger's son, and then the lambs followed him, having no one else. He loves them and he is starving. Short sentences, low voice; never let him be comic.
{ side:
- north:
    > He looks as if a push would fell him. He steps round a sprung trap, moves a ram out of his way, and starts down. Below you the turf runs to a stile, and the flock is drifting the same way, close packed, with the wind in its face.
    Speed is best: he is lame from the trap, and the ground is good. Guile can work: the flock is bound for the gate, and he is upwind of it. His thinness is a lure for force, but he can still lift a ram.
    Ranger notices: His prints go three deep and one faint. There is grey fur in that trap, and the turf is firm all the way down.
    Thief notices: The wind blows from him to the flock. He cannot smell what is in the middle of it.
    Warrior notices: He did not nudge that ram aside. He picked it up by the scruff, and his neck never shook.
- east:
    > He stops, looks back, and comes on. He is counting under his breath, and at the end he starts again. A thin cry comes from three rocks at once, and each time he turns his whole body to it. The sheep stand well apart, between you and the wall.
    Wits is best: find his lost lamb, and he will listen to you. Speed can work: every cry turns him, and buys a few yards. His distraction is a lure for guile, but he is counting every back.
    Sorcerer notices: Two of those cries come a shade late. They are echoes, and one could work back from them to the lamb.
    Bard notices: The cry comes every ten beats, and he stands for three of them. Someone could cover a lot of ground in three.
    Shaman notices: He is one short, and has every face by heart. One too many would strike him at once.
- south:
    > Sheep crowd past you down a lane between two walls, their backs high enough to crouch behind. He comes after, naming each one, and then says, "And you." A ewe leans on him, and he stops. "Well?" he says. "People generally say something."
    Force is best: he weighs almost nothing, and the lane leaves him no room to circle. Wits can work: he is asking to be talked out of it. The crowding sheep are a lure for guile, but he has smelt you among them, and they block any run.
    Warrior notices: When that ewe leaned on him he had to find his feet. Between these walls he can only come from the front.
    Bard notices: That was no taunt. His voice went up at the end: he is hoping that you have an answer.
    Ranger notices: He names them by smell, without looking. He had you picked out before you reached the lane.
- west:
    > The stile looks near on this side, one short dash, with sheep wandering across the way. Fleece hangs thick on the thorns. He comes slowly, with a rest at the trough. A lamb brushes his face, and he shuts his eyes, and his ribs stop moving.
    Guile is best: he dares not look at his own sheep or smell them, so anything in wool may pass. Force can work: holding his breath among them leaves him winded. The near stile is a lure for speed, but he is sound and the sheep are in the way.
    Shaman notices: He dares not look at anything in wool, or breathe near it. He does not trust himself.
    Sorcerer notices: He has taken four breaths in crossing the whole flock. He will arrive with no wind left for a struggle.
    Thief notices: That stile is further than it looks, with a dozen sheep to trip over, and there is nothing wrong with his legs.
}
Warrior notices: There is a boar spear in the nettles, bitten through. Somebody better armed than you has tried this.
Ranger notices: There is grass in his droppings, and nothing else. No animal is more dangerous than this one, this week.
Thief notices: He has dragged a sack over to the crook, and tried to get it round his shoulders. He wants something to wear.
Shaman notices: The sheep have no fear of him at all. Anything among them that was afraid would stand out.
Sorcerer notices: No spell holds him off those lambs. He decides it afresh with every breath, and has nothing over for strangers.
Bard notices: He calls them in a man's accent, with a man's whistle. He would give anything to be taken for the shepherd.
{
- written("afloat"):
    > While Sir Gander was in the water, a fox crossed his bridge and came up here. The wolf has been turning over every fleece since, to see what is under it.
    ~ one_harder("guile")
- written("victor"):
    > "I heard the goose crowing over you," he says. "He was the shepherd's. He was told to hold that bridge until the man came back. I have not liked to tell him."
}
{
- written("hedged"):
    > He smells the blind hedger's sap on you. "Is he still listening for the gate? It was his son." He has wanted for three winters to talk to somebody.
    ~ one_easier("wits")
- written("strayed"):
    > A hare got out by the gap that you left in the blind man's hedges, and it came this way. There is fur on the frost, and a little strength back in his shoulders.
    ~ one_harder("force")
}
{ quest == "wyrm":
    > He smells the wyrm on the bell. "She sat on that all summer?" he says, and looks at the lambs. "And did you tell her? That was cruel."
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
> You wait until he has come through the thick of the flock, holding his breath, and you hit him before he can draw another. You get both hands in his ruff. Then he does breathe, and what he smells is you, and the teeth come on an inch at a time.
-> by_rank("second", -> p405, -> p406, -> p407)

=== p404 ===
> He has the whole field to choose from, and he takes you from the side. You get one hand in his ruff as you fall, and a knee under him. He has been saving himself for this since autumn, and the teeth come on an inch at a time.
-> by_rank("poor", -> p405, -> p406, -> p407)

=== p405 ===
> You turn him over and pin him, and feel his heart going under your wrist. The ewes close in and butt at your arms, trying to get you off him. "Don't hurt them," he says, "they don't know what I am." You lift him to his feet, and go.
~ earn("mighty")
~ write_down("shepherd")
-> END

=== p406 ===
> You lock your elbows and last longer than he does. He slides off and lies with his chin on the frost. As you climb the wall, the sheep are lying down round him, one by one, to keep him warm.
~ safe()
~ write_down("shepherd")
-> END

=== p407 ===
> Your arm folds. He takes one mouthful from the shoulder, and then sees a lamb watching, and stops. "Go," he says, with his eyes shut. You go, with the arm hanging.
~ suffer("weakened")
~ write_down("blooded")
-> END

=== p408 ===
> You drag fleece from the thorns, pull it over you and crawl in among the warm bodies. They carry you most of the way across. At the gate he is counting them through, by touch, with his face turned aside. His muzzle comes down on your back.
-> by_rank("best", -> p411, -> p412, -> p413)

=== p409 ===
> You go down on all fours in the middle of the flock, with the wind in your face, and drift as they drift. Their grease works into your clothes. But he has limped round to the gate to count them through, and there the wind drops. His muzzle comes down on your back.
-> by_rank("second", -> p411, -> p412, -> p413)

=== p410 ===
> You drop on all fours and push in among the sheep, with only a few wisps of wool to cover you. They draw away on both sides, and it is a long, cold crawl to the gate, where he is counting them through. His muzzle comes down on your back.
-> by_rank("folly", -> p411, -> p412, -> p413)

=== p411 ===
> You lean against him, as the others do, with no fear at all. Water runs from his jaws into your collar. "One more than I had," he whispers. "Go in, little one, nothing will get you here."
~ earn("sly")
~ write_down("shepherd")
-> END

=== p412 ===
> He stays there for ten breaths. He knows. But you have not moved, and you are among his sheep, and if he begins here he will not be able to stop. The muzzle lifts.
~ safe()
~ write_down("shepherd")
-> END

=== p413 ===
> You flinch. None of his has ever flinched from him. He drags you out by the thigh, and you kick free and fall through the gate, leaving a trail on the frost that anything could follow.
~ suffer("exposed")
~ write_down("blooded")
-> END

=== p414 ===
> You run, and behind you comes a beat with a gap in it, three feet and a gasp, and still it gains. The wall is fifty yards off, then twenty. You hear him put the bad foot down and use it.
-> by_rank("best", -> p417, -> p418, -> p419)

=== p415 ===
> You wait for the cry, and when he turns to it you run. It comes again, and he checks again, and the wall is forty yards off, then twenty. You listen for the next one. The lamb has stopped to get its breath.
-> by_rank("second", -> p417, -> p418, -> p419)

=== p416 ===
> You run, and there is no clear line from here. Sheep blunder across your knees. He does not even chase at first, only turns you, as he would a ewe, until you are blown. Twenty yards from the wall, he comes in flat and straight.
-> by_rank("folly", -> p417, -> p418, -> p419)

=== p417 ===
> You take the wall without touching it. He could follow, but a lamb calls, and he has turned before he knows it. You run on for a mile with the cold singing in your teeth, more alive than you have ever been.
~ earn("energetic")
~ write_down("shepherd")
-> END

=== p418 ===
> His jaws close on the air behind your heel, and you roll over the top stones. Through a chink you see him stand, heaving. Then he puts his head down and tries again to eat the grass.
~ safe()
~ write_down("shepherd")
-> END

=== p419 ===
> He has you by the calf as you climb. You pull, and he pulls, and you fall on the far side with less than you had. As you hobble away you can hear him washing his face in the trough, over and over, before he goes back to them.
~ suffer("sluggish")
~ write_down("blooded")
-> END

=== p420 ===
> You trace the echo back from rock to rock, and tell him where his lamb is. He brings it up in his jaws, unmarked, and sets it down, shaking from the taste. "Thank you," he says. "Now tell me how I get to spring."
-> by_rank("best", -> p423, -> p424, -> p425)

=== p421 ===
> You do say something. You ask what the ewes will make of it, here in the lane, when they cannot help but watch. He looks along their backs, and sits down on your foot. "Then I shall not eat," he says. "So tell me how I get to spring."
-> by_rank("second", -> p423, -> p424, -> p425)

=== p422 ===
> You tell him that a killing will bring hunters, and then who will keep the sheep? He has thought of that, night after night, and he puts a paw on your foot. "I shall be dead by the thaw," he says. "Tell me how I get to spring."
-> by_rank("poor", -> p423, -> p424, -> p425)

=== p423 ===
> You look at the flock, and see that one old ewe has weaned her lamb and is still heavy with milk. She has been following him about for days, and you tell him why. When you look back he is lying flat, like a cub, and she is standing over him.
~ earn("sharp")
~ write_down("shepherd")
-> END

=== p424 ===
> You tell him of beetles under bark, and eels in the ditch mud. It might come to a week. "A week," he says, and looks at the lambs, and lets you by.
~ safe()
~ write_down("shepherd")
-> END

=== p425 ===
> You say that he need only take one, the oldest, and that she would hardly know. He has been not thinking that for three winters. He takes you in his teeth and throws you at the wall, and you wake beyond it, bleeding, with the field going slowly round.
~ suffer("confused")
~ write_down("blooded")
-> END

=== p426 ===
> You hold out the cloak, and he stands still while you fasten it at his throat. It is what shepherds wear. He had not thought that anyone would ever take him for one. He draws himself up, starving, and sees you to the gate like a neighbour.
~ safe()
~ write_down("shepherd")
-> END

=== epitaph ===
> The frost closed over {fallen} under the wall of the wolf's pasture. He stood over the place all night, starving, and kept off the crows.
-> END

=== afterword ===
{
- written("hedged") and written("shepherd"):
    > In spring the wolf drove the flock down to the blind hedger's field, and said what he had done. The old man felt every ewe over, found them well kept, and let him take them home again.
- written("strayed") and written("blooded"):
    > What with you, and what got out of the hedger's field, the wolf learned to eat again. He still keeps the sheep, but he sleeps on the other side of the wall.
- written("victor") and written("shepherd"):
    > At the thaw the wolf went down to the bridge and told Sir Gander that the shepherd was not coming. He stood still for the beating, and they keep the flock between them now.
- written("afloat"):
    > The fox that crossed Sir Gander's empty bridge got as far as the wolf's lambing pen. It was the first meal in three winters that he did not have to be sorry for.
- written("victor"):
    > Every night the wolf hears Sir Gander holding the bridge for a man who will not come. Every night he decides to go down and tell him in the morning.
- written("hedged"):
    > A tuft of wool is left at the edge of the blind hedger's field each shearing time, one for every ewe living. The wolf is always gone before the old man can ask who it is.
- written("strayed"):
    > Things went on creeping out of the hedger's field all winter, too stiff to run, and their way lay over the wolf's pasture. He saw the spring, and so did every lamb.
}
-> END
