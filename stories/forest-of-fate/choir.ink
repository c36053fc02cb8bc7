INCLUDE rules.ink
-> p765

=== p765 ===
> You feel it in your ribs a mile away. Twelve trolls stand across the pass, tall as towers, their mouths open. The dawn turned them to stone one chord before the end of their hymn, and they are holding it still. The path goes between them, where the sound has ground the boulders to flour.
They saw the light coming, and chose to keep singing. They are awake in there. The hymn is the one that raised the mountains. Read slowly, and leave silences.
{ side:
- north:
    > A high rock stands empty before them, as if for a leader. Their eyes go past it to the cliff, where twelve lines of notches climb and fall together. Frost has taken the very end of the lowest.
    Wits suits: the cliff is their score, and the lost last note can be worked out from the other parts. Style is the lure, but none of them is watching the rock.
- east:
    > Here one note is wrong, the lowest, and the shudder of it splits the ground. You can almost hear what it should be. So can the singer, who strains towards it, with a fallen crag for a collar.
    Force suits: lift the crag from the throat of the bass and the chord comes true. Wits is the lure, but he knows his note already.
- south:
    > Here the stone flour lies in ridges, leaping and smoking. But one thread of it, no wider than a foot, winds through them perfectly still. A harebell is growing there, and does not tremble.
    Care suits: where the voices cancel there is a thread of silence, just wide enough to walk.
- west:
    > The hymn is carved on the cliff here, note by note, to the very last. Not one of them needs to look at it. Their eyes are on a high, bare rock, where two small hollows are worn side by side.
    Style suits: their leader stood in those hollows, and they are waiting for another to bring the hymn to its close. Wits is the lure, but no note is lost, and they have it by heart.
}
+ [Tread where the sound is least # skill: care]
    { side == south: -> p766 }
    { side == east: -> p767 | -> p768 }
+ [Set your strength against stone # skill: force]
    { side == east: -> p772 }
    { side == north: -> p773 | -> p774 }
+ [Find the note that comes next # skill: wits]
    { side == north: -> p778 }
    { side == west: -> p779 | -> p780 }
+ [Stand up and lead them # skill: style]
    { side == west: -> p784 }
    { side == south: -> p785 | -> p786 }
+ [Give the wind a voice # item: flute]
    -> p790

=== p766 ===
> You set one foot before the other on the thread, and the silence closes over you. A hand's breadth from each shoulder the air is roaring. In the midst of the choir the stillness narrows, and passes under the open mouth of the eldest.
-> by_rank("best", -> p769, -> p770, -> p771)

=== p767 ===
> TO WRITE.
-> by_rank("second", -> p769, -> p770, -> p771)

=== p768 ===
> You go in with your hand held out, feeling for slack places in the sound. They are few here, and they drift. With your teeth ringing you reach one last seam of quiet, narrower than your body, that passes under the open mouth of the eldest.
-> by_rank("poor", -> p769, -> p770, -> p771)

=== p769 ===
> You turn sideways, empty your lungs, and pass. At the very centre you hear what the twelve voices are built around: the hush that lay on the world before there were hills. It stays with you, behind every other sound.
~ earn("focused")
-> END

=== p770 ===
> The edge of the note touches your sleeve, and the hem falls away as dust. You do not flinch. Step by step the great faces go by overhead, until there is grass under you again.
~ safe()
-> END

=== p771 ===
> You sway by the width of a finger, and the whole hymn goes through you. You feel each of your bones named. You come out bleeding from the ears, and walk along the very lip of the ravine, for nothing seems large any more.
~ suffer("reckless")
-> END

=== p772 ===
> You climb the singer's breast and get your shoulders under the crag. It shifts. Beneath your feet a voice that has been stifled for an age begins to open, and the weight of the stone and the weight of the note bear down together.
-> by_rank("best", -> p775, -> p776, -> p777)

=== p773 ===
> TO WRITE.
-> by_rank("second", -> p775, -> p776, -> p777)

=== p774 ===
> You raise a slab for a shield and walk straight into the chord. It is like wading up a waterfall. Before the deepest singer you are driven to one knee, with the rock over your head, and the weight of the stone and the weight of the note bear down together.
-> by_rank("folly", -> p775, -> p776, -> p777)

=== p775 ===
> You stand, and hurl the stone into the valley. The bass rolls out unhindered, and peak after peak takes it up, as far as the sea. You walk down through the midst of them with the roots of the mountains sounding in your arms.
~ earn("mighty")
-> END

=== p776 ===
> You hold until the stone itself gives way, and pours over your shoulders as sand. For one breath the chord rings clean. In that breath you pass.
~ safe()
-> END

=== p777 ===
> Your arms fail. The stone bears you down, and the note rolls you over and over to the far end of the pass. It is morning before you can rise, and your limbs go on shaking at that one low pitch.
~ suffer("weakened")
-> END

=== p778 ===
> You trace the parts along the cliff, and see the law that moves them. The hymn is a likeness of the skyline, and they had one summit left to sing. You walk in beneath the twelve faces, and draw breath to give them the note.
-> by_rank("best", -> p781, -> p782, -> p783)

=== p779 ===
> TO WRITE.
-> by_rank("second", -> p781, -> p782, -> p783)

=== p780 ===
> With only your ears to guide you, you try to draw the twelve voices apart. Each time you have hold of one, it becomes another. You walk in beneath the faces with three notes in your mind, and breath enough for one.
-> by_rank("folly", -> p781, -> p782, -> p783)

=== p781 ===
> You sing the lowest note you have, and it is the true one. The chord leans, and comes home. Far to the north, under the stars, a mountain rises where there was none, and you understand why it must stand just there.
~ earn("sharp")
-> END

=== p782 ===
> Your note belongs to the hymn, though it does not end it. The voices part to make room, as they would for a child among them. You hold it all the way through the pass.
~ safe()
-> END

=== p783 ===
> Your note is false, and twelve voices close upon it like millstones. You are flung out on the farther scree. For miles afterwards, every thought you begin stops one step short of its end.
~ suffer("confused")
-> END

=== p784 ===
> You climb the rock and set your feet in the two hollows. When you lift your arms, lichen cracks along twelve brows. The chord swells until the stars shake in it, and all their waiting rests upon your hands.
-> by_rank("best", -> p787, -> p788, -> p789)

=== p785 ===
> TO WRITE.
-> by_rank("second", -> p787, -> p788, -> p789)

=== p786 ===
> You stand on the open path and lift your arms. Their eyes were set elsewhere, and it costs them dearly to turn; slabs fall from their necks. The chord swells, wounded and enormous, and they wait to see whether you are worth it.
-> by_rank("poor", -> p787, -> p788, -> p789)

=== p787 ===
> You hold them one moment longer, because it is beautiful. Then you close your hands. The last chord goes out over the world, and in the stillness after it, with the sound of an avalanche, the twelve bow their heads to you.
~ earn("dashing")
-> END

=== p788 ===
> You dare not end it. You lower your palms, and they follow you down, softer and softer, until the hymn would not wake a bird. They keep it so until you have gone by.
~ safe()
-> END

=== p789 ===
> Your hand wavers. Half of them follow it and half hold on, and the discord comes down the pass like a wall. It drags you through the stones to the far side, torn and grey with dust, while they gather up the chord again.
~ suffer("dishevelled")
-> END

=== p790 ===
> You wedge the flute in a cleft, and the night wind finds it. One thin note takes up the hymn and keeps its place. Then, for the first time since that dawn, the twelve breathe in. You cross in the hush, and leave it playing.
~ safe()
-> END
